"""A random table, the dice and tables that its entries hold, and rolling on it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot import dice
from bot.core import budget
from bot.core.markdown import shorten
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice.limits import MAX_VALUE

MAX_COUNT = 20
MAX_DEPTH = 20
MAX_ROLLS = 1000
"""In one command: those on tables, and the dice in their entries."""
OPEN = MAX_VALUE
"""The far end of `12 or more`, and its negative that of `1 or less`."""
INSERT = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*+\])++)\]\]")
ROLL_COMMAND = re.compile(r"/(?:r|roll|(?:gm|b|s|p)r|(?:gm|blind|self|public)roll) +", re.I)
_ENTRIES_A_STEP = 20
_CHARACTERS_A_STEP = 20
_STEPS_AN_INSERT = 20
_LONGEST_WORKING = 120


@dataclass(frozen=True, slots=True)
class Entry:
    """What the totals from `low` to `high` give."""

    low: int
    high: int
    text: str


@dataclass(frozen=True)
class RandomTable:
    """Its entries are in the order of their totals."""

    name: str
    dice: str
    entries: tuple[Entry, ...]
    links: tuple[str, ...] = ()
    """The tables that its entries name, so that no roll has to search for them."""


@dataclass(frozen=True)
class Draw:
    """What one roll on a table gave, which is no text if it fell in a gap."""

    text: str
    working: str = ""
    """The rolls that its entry called for."""


def span(low: int, high: int) -> str:
    if low == -OPEN:
        return f"≤{high}"
    if high == OPEN:
        return f"{low}+"
    return str(low) if low == high else f"{low}–{high}"


def dice_in(insert: str) -> str | None:
    """The dice that `[[insert]]` stands for. Without any, it is the name of a table."""
    if command := ROLL_COMMAND.match(insert):
        return insert[command.end() :]
    return insert if dice.is_everyday(insert) else None


@dataclass
class Roller:
    """Makes one command's rolls. An insert that cannot be rolled stays as it is written."""

    source: dice.Dice
    tables: Mapping[str, RandomTable]
    """By the keys of their names."""
    _made: list[str] = field(default_factory=list)

    def draw(self, table: RandomTable) -> tuple[dice.Roll, Draw]:
        start = len(self._made) + 1
        roll, text = self._on(table, 0)
        return roll, Draw(text, shorten(" · ".join(self._made[start:]), _LONGEST_WORKING))

    def _on(self, table: RandomTable, depth: int) -> tuple[dice.Roll, str]:
        if depth > MAX_DEPTH:
            raise Refusal("tables-too-deep", name=table.name, limit=MAX_DEPTH)
        (roll,) = self._roll(table.dice, table.name)
        found = [each.text for each in table.entries if each.low <= roll.total <= each.high]
        text = " · ".join(found)
        budget.spend(len(table.entries) // _ENTRIES_A_STEP + len(text) // _CHARACTERS_A_STEP)
        return roll, INSERT.sub(lambda insert: self._filled(insert, depth), text)

    def _filled(self, insert: re.Match[str], depth: int) -> str:
        budget.spend(_STEPS_AN_INSERT)
        if notation := dice_in(inside := insert[1].strip()):
            try:
                return ", ".join(str(roll.total) for roll in self._roll(notation, notation))
            except dice.DiceError:
                return insert[0]
        if table := self.tables.get(name_key(inside)):
            return self._on(table, depth + 1)[1] or "—"
        return insert[0]

    def _roll(self, notation: str, name: str) -> list[dice.Roll]:
        if len(self._made) >= MAX_ROLLS:
            raise Refusal("tables-too-many-rolls", limit=MAX_ROLLS)
        rolls = dice.roll(notation, self.source)
        self._made += (f"{name} → {roll.total}" for roll in rolls)
        return rolls
