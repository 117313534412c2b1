"""Filling a sheet with what an importer finds, within the limits that typing it would have."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.core.damage import MAX_ATTACKS, SheetAttack
from bot.core.fields import MAX_FIELDS, checked_field, checked_value
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal
from bot.table.sheets import attacks, counters
from bot.table.sheets.importers.formulas import Unsolved
from bot.table.sheets.sheet import CounterRule
from bot.table.sheets.types import SheetType

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
MAX_USES = 25
"""Counters for features with limited uses."""


class Builder:
    """A sheet in the making. What does not fit is listed, and does not stop the import."""

    def __init__(self, kind: SheetType, name: str) -> None:
        self.kind, self.name, self.content = kind, name, kind.blank()
        self.skipped: dict[str, None] = {}
        self.unsolved: dict[str, None] = {}

    def skip(self, *names: str) -> None:
        self.skipped |= dict.fromkeys(each[:MAX_NAME] for each in names if each)

    def report(self, name: str, *details: object) -> None:
        self.unsolved[": ".join(str(e)[:MAX_NAME] for e in (name, *details) if e) or "?"] = None

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        try:
            yield
        except Unsolved as error:
            self.report(name, *error.args)

    def set(self, field: str, value: str | int) -> None:
        if value == "":
            return
        if len(self.content.fields) >= MAX_FIELDS // 2:  # The rest is the player's.
            self.skip(field)
            return
        try:
            field = checked_field(field)
            text = checked_value(field, str(value))
            self.content = self.kind.with_field(self.content, field, text)
        except Refusal:
            self.report(field, str(value))

    def set_list(self, field: str, options: Iterable[str]) -> None:
        self.set(field, ", ".join(dict.fromkeys(filter(None, options))))

    def override(self, field: str, value: int) -> None:
        """Set it only if the sheet works out something else, so that it follows a later change."""
        if self.kind.derived(self.content).get(field) not in (f"{value}", f"{value:+}"):
            self.set(field, value)

    def set_counter(self, field: str, left: int, full: int) -> None:
        if not 0 <= full <= counters.MAX_VALUE:
            self.report(field, str(full))
        elif full:
            self.set(field, f"{min(max(left, 0), full)}/{full}")

    def add_counter(self, name: str, left: int, full: int, rest: str) -> str:
        """A counter of the character's own. Its field, if it has one now."""
        before = self.content
        is_free = not self.kind.find(before, name) and counters.can_count(self.kind, before, name)
        if is_free and len(before.counters) < MAX_USES:
            self.set_counter(name, left, full)
        if not (new := self.content.fields.keys() - before.fields.keys()):
            return ""
        rule = CounterRule(new.pop(), reset=rest)
        self.content = replace(self.content, counters=(*before.counters, rule))
        return rule.field

    def add_attack(self, attack: SheetAttack) -> None:
        """The first of a name counts, as do the first that fill the menu."""
        held = {name_key(each.name): each for each in self.content.attacks}
        if namesake := held.get(name_key(attack.name)):
            self.skip("" if namesake == attack else f"{attack.name}: {attack.damage}")
        elif len(held) >= MAX_ATTACKS:
            self.skip(attack.name)
        else:
            try:
                attack = attacks.tidied(attack)
                # The game's own counters are none until the sheet is saved.
                attacks.require_usable(self.kind, self.content, replace(attack, cost=""))
                self.content = attacks.with_attacks(self.content, [attack])
            except Refusal:
                self.report(attack.name, attack.damage)
