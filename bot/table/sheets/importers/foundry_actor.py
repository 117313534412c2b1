"""A Foundry dnd5e actor's stored values, as its active effects change them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bot.table.sheets.importers.dnd5e import DndBuilder
from bot.table.sheets.importers.formulas import MAX_FORMULA, Unsolved, plus, simplify
from bot.table.sheets.importers.nodes import Node, limited

_MODES = {"0": "custom", "1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade"}
_OPERATIONS = {
    "multiply": "({})*({})",
    "subtract": "({})-({})",
    "downgrade": "min({},{})",
    "upgrade": "max({},{})",
}
_MOVED = {
    r"bonuses\.abilities\.(\w+)": r"rolls.ability.\1.bonus",
    r"bonuses\.(\w+)\.(attack|damage)": r"rolls.\2.\1.bonus",
    r"(abilities\.\w+)\.bonuses\.(\w+)": r"\1.\2.roll.bonus",
    r"(skills\.\w+)\.bonuses\.check": r"\1.roll.bonus",
    r"attributes\.init\.bonus": "attributes.init.roll.bonus",
}
"""Where dnd5e 6 has them. Its effects may use either path."""
_ON_THE_SHEET = re.compile(
    r"(abilities|skills|spells|rolls|attributes\.(ac|hp|init|prof)|traits\.d[irvm])\b"
    r"(?!.*\b(mode|passive|min|max)\b)"
)


class Item(NamedTuple):
    """Anything that an actor has: a class, a weapon, a feature or a spell."""

    name: str
    type: str
    system: Node
    effects: Node

    @property
    def category(self) -> str:
        """Such as `heavy` or `martialR`."""
        return self.system.first("type.value", "weaponType", "armor.type").text

    @property
    def identifier(self) -> str:
        return self.system["identifier"].text or self.name.lower().replace(" ", "-")

    @property
    def spell_level(self) -> int:
        return self.system["level"].number if self.type == "spell" else 0

    @property
    def is_revised(self) -> bool:
        """Whether it follows the rules of 2024."""
        source = self.system["source"]
        return isinstance(source.value, dict) and source["rules"].text == "2024"

    @property
    def has_magic(self) -> bool:
        """Unless it waits to be attuned."""
        needs_attunement = self.system["attunement"].text in ("1", "required")
        return not needs_attunement or self.system["attuned"].flag

    @property
    def is_worn(self) -> bool:
        """What cannot be taken off always is."""
        return self.system["equipped"].flag or not self.system["equipped"]


class Change(NamedTuple):
    """What an effect does to one value."""

    priority: float
    mode: str
    value: str
    effect: str


class Actor:
    """Reads by Foundry's own paths, such as `attributes.ac.bonus`."""

    def __init__(self, sheet: DndBuilder, file: Node) -> None:
        self.sheet, self.system, self._flags = sheet, file.first("system", "data"), file["flags"]
        self.is_npc = file["type"].text == "npc"
        self.items = [
            Item(
                each["name"].text, each["type"].text, each.first("system", "data"), each["effects"]
            )
            for each in file["items"]
        ]
        self.known: dict[str, str | int] = {}
        """What each `@name` in a formula stands for, as far as it is worked out."""
        self.level = 0
        self.in_effect = set[str]()
        """The items whose effects apply, by name."""
        self.casting: dict[str, str] = {}
        """The spellcasting ability of each class, and the actor's own under an empty name."""
        self._changes = defaultdict[str, list[Change]](list)
        self._read = set[str]()
        for effect in self._effects(file):
            for each in _changes_in(effect):
                self._note(each, effect.first("name", "label").text)

    def of_type(self, *types: str) -> list[Item]:
        return [each for each in self.items if each.type in types]

    def formula(self, path: str, base: str | int | None = None) -> str:
        """`base` stands in for what is stored."""
        text = self.system.first(path, _newest(path)).text if base is None else str(base)
        for change in self._changes_of(path):
            if change.mode in _OPERATIONS:
                text = _OPERATIONS[change.mode].format(plus(text) or 0, plus(change.value))
            elif change.mode == "override" or not text:
                text = change.value
            else:
                text = f"{text}+{plus(change.value) or 0}"
            text = text[: MAX_FORMULA + 1]
        return text

    def solve(self, formula: str) -> int:
        if (found := simplify(formula, self.known)).dice:
            raise Unsolved(formula)
        return found.number

    def number(self, path: str, base: int | None = None) -> int:
        """One that can be done without. Its dice, or all that is unclear, are reported."""
        with self.sheet.trying(path):
            found = simplify(self.formula(path, base), self.known)
            if found.dice:
                self.sheet.report(path, found.dice)
            return found.number
        return base or 0

    def total(self, *paths: str) -> int:
        return sum(map(self.number, paths))

    def times(self, path: str) -> float:
        """A proficiency, which may be a half."""
        stored = self.system[path].decimal
        with self.sheet.trying(path):
            return self.solve(f"2*({self.formula(path, str(stored))})") / 2
        return stored

    def word(self, path: str) -> str:
        """A choice or a flag, which an effect can only replace."""
        if changes := self._changes_of(path):
            return changes[-1].value
        node = self._flags[path[6:]] if path.startswith("flags.") else self.system[path]
        return str(node.value).lower() if isinstance(node.value, bool) else node.text

    def has(self, flag: str) -> bool:
        return self.word(f"flags.dnd5e.{flag}") not in ("", "0", "false")

    def words(self, path: str) -> list[str]:
        found = dict.fromkeys(self.system[path].texts)
        for change in self._changes_of(path):
            found.pop(change.value.removeprefix("-"), None)
            if not change.value.startswith("-"):
                found[change.value] = None
        return [*found]

    def report_other_effects(self) -> None:
        """Those that change a number of the sheet in a way that nothing has asked for."""
        for path, changes in self._changes.items():
            if path not in self._read and _ON_THE_SHEET.match(path):
                self.sheet.report(changes[0].effect, path)

    def _changes_of(self, path: str) -> list[Change]:
        self._read.add(path := _newest(path))
        return sorted(limited(self._changes.get(path, [])), key=lambda each: each.priority)

    def _effects(self, file: Node) -> Iterator[Node]:
        """Before dnd5e 3, an actor held a copy of each effect of its items."""
        own = [*file["effects"]]
        copied = set(map(_signature, own))
        off = {
            each["_id"].text
            for each, item in zip(file["items"], self.items, strict=True)
            if not (item.is_worn and item.has_magic)
        } - {""}
        for effect in own:
            if not (effect["disabled"].flag or effect["origin"].text.rpartition(".")[2] in off):
                yield effect
        for item in self.items:
            for effect in item.effects if item.is_worn and item.has_magic else ():
                if effect["disabled"].flag or _signature(effect) in copied:
                    continue
                if effect["type"].text == "enchantment":
                    if item.type in ("weapon", "equipment"):
                        self.sheet.report(item.name, effect["name"].text)
                elif effect["transfer"].flag:
                    self.in_effect.add(item.name)
                    yield effect

    def _note(self, change: Node, effect: str) -> None:
        path, value = re.sub(r"^(system|data)\.", "", change["key"].text[:100]), change["value"]
        number = change["mode"].number if change["mode"] else 2
        mode = change["type"].text or _MODES.get(str(number), "override")
        priority = change["priority"].decimal if change["priority"] else 10 * number
        # Modules store whole objects here, for paths of their own.
        text = value.text if isinstance(value.value, str) else str(value.value or 0).lower()
        if change["conditions"].value in (None, "", "{}", {}, []):
            self._changes[_newest(path)].append(Change(priority, mode, text, effect))
        else:
            self.sheet.report(effect, path)


def _signature(effect: Node) -> tuple[str, ...]:
    keys = (each["key"].text + str(each["value"].value) for each in _changes_in(effect))
    return (effect.first("name", "label").text, *keys)


def _changes_in(effect: Node) -> Node:
    return effect.first("changes", "system.changes")


def _newest(path: str) -> str:
    moves = ((re.fullmatch(old, path), new) for old, new in _MOVED.items())
    return next((found.expand(new) for found, new in moves if found), path)
