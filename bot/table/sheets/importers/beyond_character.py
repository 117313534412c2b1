"""A D&D Beyond character's modifiers and hand-made adjustments, from which its numbers follow."""

import re
from collections import defaultdict
from collections.abc import Iterator

from bot.table.sheets.importers.builder import ABILITIES
from bot.table.sheets.importers.dnd5e import DndBuilder
from bot.table.sheets.importers.nodes import Node

_IN_FULL = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
NAMES = dict(zip(ABILITIES, _IN_FULL, strict=True))
_PROFICIENCY_BONUS = "1"
_ALWAYS = ("", "if not already higher")
_ON_THE_SHEET = re.compile(
    r"-score$|armor-class|saving-throws|ability-checks|attacks$|^initiative|spell-save-dc|hit-points"
)


def ability_of(id: Node) -> str:
    return ABILITIES[id.number - 1] if 1 <= id.number <= len(ABILITIES) else ""


def slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.lower())


def _is_in_use(item: Node) -> bool:
    """What cannot be equipped, such as a charm, works by being carried."""
    is_held = item["equipped"].flag or item["definition.canEquip"].value is False
    return is_held and not item["definition.isConsumable"].flag


def _is_attuned(item: Node) -> bool:
    return item["isAttuned"].flag or not item["definition.canAttune"].flag


class Character:
    """Finds what applies by a modifier's type and subtype, such as `bonus` and `armor-class`."""

    def __init__(self, sheet: DndBuilder, file: Node) -> None:
        self.sheet, self.file = sheet, file
        self.classes, self.items = [*file["classes"].required], [*file["inventory"]]
        self.level = sum(each["level"].required.number for each in self.classes)
        self.features: dict[str, Node] = {}
        """The class features that it has reached, by name."""
        self._class_of: dict[str, Node] = {}
        replaced = (each["affectedClassFeatureId"].text for each in file["optionalClassFeatures"])
        self._lacking = set(filter(None, replaced))
        """The class features that it has not reached, or has traded for others."""
        for each in self.classes:
            self._note_features(each)
        self._modifiers = defaultdict[tuple[str, str], list[Node]](list)
        self._read = set[tuple[str, str]]()
        for each in self._active():
            self._modifiers[each["type"].text, each["subType"].text].append(each)
        self._adjustments = {
            (each["typeId"].number, each["valueId"].text): each["value"]
            for each in file["characterValues"]
        }

    def modifiers(self, type: str, *subtypes: str) -> list[Node]:
        """Without those that hold only at times, which are reported."""
        found = []
        for subtype in subtypes:
            self._read.add((type, subtype))
            for each in self._modifiers.get((type, subtype), ()):
                if (restriction := each["restriction"].text).lower() in _ALWAYS:
                    found.append(each)
                else:
                    self.sheet.report(subtype, restriction)
        return found

    def amount(self, modifier: Node) -> int:
        """Its number, and any ability's modifier or proficiency bonus that it adds."""
        if dice := modifier["dice.diceString"].text:
            self.sheet.report(modifier["subType"].text, dice)
            return 0
        kinds = modifier["bonusTypes"]
        prof = self.sheet.prof if kinds and _PROFICIENCY_BONUS in kinds.texts else 0
        mod = self.sheet.mods.get(ability_of(modifier["statId"]), 0)
        return modifier.first("value", "fixedValue").number + mod + prof

    def bonus(self, *subtypes: str) -> int:
        return sum(map(self.amount, self.modifiers("bonus", *subtypes)))

    def levels_for(self, modifier: Node) -> int:
        """Those in the class that gave it, or else all."""
        own = self._class_of.get(modifier["componentId"].text)
        return own["level"].number if own and ".class." in f".{modifier.place}" else self.level

    def adjustment(self, type: int, of: str | int = "") -> Node:
        """What the player has customised, by D&D Beyond's number for it."""
        return self._adjustments.get((type, str(of)), Node(None))

    def granted_by(self, item: Node) -> list[Node]:
        definition, is_attuned = item["definition"], _is_attuned(item)
        granted = definition["grantedModifiers"]
        return [e for e in granted if is_attuned or e["requiresAttunement"].value is False]

    def idle_items(self) -> set[str]:
        """The ids of those that give no spell now."""
        works = {e["definition.id"].text for e in self.items if _is_in_use(e) and _is_attuned(e)}
        return {each["definition.id"].text for each in self.items} - works

    def report_other_modifiers(self) -> None:
        for (type, subtype), found in self._modifiers.items():
            is_number = type in ("bonus", "set", "stacking-bonus") and found[0]["value"]
            if is_number and (type, subtype) not in self._read and _ON_THE_SHEET.search(subtype):
                self.sheet.report(subtype, found[0]["value"].text)

    def _note_features(self, own: Node) -> None:
        for feature in own["classFeatures"]:
            definition = feature["definition"]
            self._class_of[definition["id"].text] = own
            if definition["requiredLevel"].number > own["level"].number:
                self._lacking.add(definition["id"].text)
            else:
                self.features[definition["name"].text] = feature
        self._class_of.pop("", None)

    def _active(self) -> Iterator[Node]:
        stored = self.file["modifiers"]
        for source in ("race", "background", "feat", "condition"):
            yield from stored[source]
        for each in stored["class"]:
            own = self._class_of.get(feature := each["componentId"].text)
            is_later_class = own and own["isStartingClass"].value is False
            is_withheld = is_later_class and each["availableToMulticlass"].value is False
            if not (is_withheld or feature in self._lacking):
                yield each
        # The file lists the modifiers of items that are packed away too.
        listed = defaultdict[str, list[Node]](list)
        for each in stored["item"]:
            listed[each["componentId"].text].append(each)
        for item in self.items:
            definition = item["definition"]
            if _is_in_use(item):
                if definition["grantedModifiers"]:
                    yield from self.granted_by(item)
                elif _is_attuned(item):
                    yield from listed.pop(definition["id"].text, ())
