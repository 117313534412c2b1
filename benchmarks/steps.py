"""What a member can send, as data that becomes an interaction when its turn comes."""

from copy import copy
from dataclasses import dataclass, field

from discord import AppCommandOptionType, AppCommandType, InteractionType

from tests.process.interaction import Interaction, command, typing
from tests.process.loopback import Loopback
from tests.process.world import User, new_id

MEMBER = User("ﷺ" * 32, manages_server=True)
OTHER = User("Other")
"""For what one member cannot set up alone."""


@dataclass
class Seat:
    """Who `MEMBER` and `OTHER` are just now, and what has been sent and uploaded."""

    discord: Loopback
    files: dict
    files_url: str
    users: dict = field(default_factory=lambda: {MEMBER: MEMBER, OTHER: OTHER})
    sent: list = field(default_factory=list)

    def now(self, value):
        return self.users.get(value, value)

    @property
    def answers(self):
        return [each for sent in self.sent for each in (sent.reply, *sent.followups) if each]

    def control(self, action):
        """The newest message that has this button or menu, and that control."""
        answers = self.answers
        for message in reversed(answers):
            for control in message.controls:
                if control.get("custom_id", "").split(":")[0] == action and not control.get(
                    "disabled"
                ):
                    return copy(message), control
        raise AssertionError(f"No message offers {action}. The last is {answers[-1]}")


class Step:
    """`refusal` is part of the one expected. Without one, it must get none but the budget's."""

    def __init__(self, name, /, refusal="", by=MEMBER, **options):
        self.name, self.refusal, self.by, self.options = name, refusal, by, options

    def __str__(self):
        texts = (each for each in self.options.values() if isinstance(each, str | bytes))
        return " ".join([type(self).__name__, self.name, *(ascii(each[:12]) for each in texts)])


class Use(Step):
    """A slash command. Its option `file` is the bytes of an attachment."""

    def interaction(self, seat):
        options = {k: seat.now(v) for k, v in self.options.items()}
        content = options.pop("file", None)
        sent = command(seat.now(self.by), seat.discord.channel, self.name, **options)
        if content is not None:
            seat.files[key := new_id()] = content
            url, data = f"{seat.files_url}/{key}", sent.json()["data"]
            file = {"id": key, "filename": "file", "size": len(content), "url": url}
            data["resolved"]["attachments"] = {key: file | {"proxy_url": url}}
            option = {"type": AppCommandOptionType.attachment.value, "name": "file", "value": key}
            data["options"][0]["options"].append(option)
        return sent


class Type(Step):
    """Autocomplete of the last option."""

    def interaction(self, seat):
        return typing(seat.now(self.by), seat.discord.channel, self.name, **self.options)


class Click(Step):
    """A button, or a menu's first choice, by its action."""

    def interaction(self, seat):
        message, control = seat.control(self.name)
        message.body = dict(message.body)  # An answer that edits it must not spoil the next trial.
        data = {"component_type": control["type"], "custom_id": control["custom_id"]}
        data["values"] = [each["value"] for each in control.get("options", ())[:1]]
        user, channel = seat.now(self.by), seat.discord.channel
        return Interaction(user, channel, InteractionType.component, data, message)


class Submit(Step):
    """The newest form, with `text` in its first box."""

    def interaction(self, seat):
        opened = next(each for each in reversed(seat.sent) if each.callback["type"] == 9)
        sent = opened.submit(self.options["text"])
        sent.user = seat.now(self.by)
        return sent


class OnMessage(Step):
    """A command from the menu of the newest message that has the button `having`."""

    def interaction(self, seat):
        message, _ = seat.control(self.options["having"])
        data = {"id": new_id(), "type": AppCommandType.message.value, "name": self.name}
        data |= {"target_id": message.id, "resolved": {"messages": {message.id: message.json()}}}
        return Interaction(
            seat.now(self.by), message.channel, InteractionType.application_command, data
        )


class Stage:
    """`setup` stays for the stages after it. A case is a step, or a list whose last is measured."""

    def __init__(self, setup, *cases):
        self.setup = setup
        self.cases = [case if isinstance(case, list) else [case] for case in cases]
