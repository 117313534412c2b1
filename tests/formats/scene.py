"""One channel's play, and what is kept of it."""

from tests.formats.server import PEOPLE


class Scene:
    def __init__(self, server, name, files):
        self.server = server
        self.name = name
        self.files = files
        self.people = {each: server.person(each, name) for each in PEOPLE}
        self.gm, self.ann, self.bob, self.manager = self.people.values()
        self.due = []

    async def keep(self, path, seen):
        self.files[path] = (await seen.file())[1]

    def given(self, name, text):
        """A file that a user wrote, kept under `uploads/`."""
        self.files[f"uploads/{name}"] = text.encode()
        return name, text.encode()

    def newest(self, person, label):
        return [seen for seen in person.sees if label in seen.buttons][-1]

    async def press(self, person, label):
        await person.press(self.newest(person, label), label)

    def leave(self, person, label=None, *, menu=None, value=None):
        """Leave a click or a choice undone, for a later release to carry out."""
        seen = menu or self.newest(person, label)
        (name,) = [name for name, each in self.people.items() if each is person]
        self.due.append({"by": name, "label": label, "value": value, "rows": _rows(seen)})

    def manifest(self):
        """One control for each action, with someone who saw it."""
        controls = {
            control.custom_id.partition(":")[0]: {"by": name, "control": _brief(control)}
            for name in ("Ann", "Gina")
            for seen in self.people[name].sees
            for control in seen.controls
        }
        return {"due": self.due, "posted": list(controls.values())}

    def refusals(self):
        return [seen for each in self.people.values() for seen in each.sees if "⚠️" in seen]


def _rows(seen):
    return [
        {"type": 1, "components": [_brief(control) for control in row.children]}
        for row in seen.message.components
    ]


def _brief(control):
    whole = control.to_dict()
    brief = {key: whole[key] for key in ("type", "style", "label", "custom_id") if key in whole}
    if "options" in whole:
        brief["options"] = [{"label": each.label, "value": each.value} for each in control.options]
    return brief if "options" in whole else {"label": brief["custom_id"][:80]} | brief
