"""A finished roll, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.markdown import Markup, code, escape, shorten
from bot.core.text import Text
from bot.dice.english import english
from bot.dice.tree import Reading, Sides

_LINE_LABEL = 200
_LINE_NOTATION = 300
_LINE_DETAIL = 1000


class Die(NamedTuple):
    """One die, and what became of it."""

    sides: Sides
    face: int
    """A Fudge die shows −1, 0 or 1."""
    value: int
    """The face after compounding, penetration and clamping. An implosion's is negative."""
    kept: bool = True
    exploded: bool = False
    rerolled: tuple[int, ...] = ()
    """The faces that it showed before."""
    compounded: tuple[int, ...] = ()
    """The faces that were added to it."""
    score: int = 0
    """In a count: 1 for a success, 2 for a double one and −1 for a failure."""
    marked: bool = False
    """It is in a range that was asked to stand out, such as criticals from 18."""


class Term(NamedTuple):
    """The dice of one term, such as `4d6kh3`. Spare dice come first, and added ones last."""

    dice: tuple[Die, ...]
    tag: str = ""
    counted: bool = False
    """It is worth its dice's scores, and not their values."""
    in_total: bool = True
    """False if a group dropped or counted it, or if it gave another term its size."""
    dropped: bool = False
    """By a group."""


@dataclass(frozen=True)
class Roll:
    """The result of one roll."""

    total: int
    label: str = ""
    success: bool | None = None
    """`None` when there was no target."""
    notation: str = ""
    """How the input was read, without the label."""
    working: str = ""
    """Markdown that shows each die. It can be cut at any space."""
    exact: str = ""
    """The fraction, such as `5/2`, if the total was rounded down."""
    counted: bool = False
    """The total is a number of successes."""
    target: str = ""
    """Such as `≥ 15`."""
    natural: int | None = None
    """20 or 1, if exactly one d20 was kept and it shows that."""
    faces: tuple[tuple[int, int], ...] = ()
    """The sides and the face of every die drawn, in order."""
    terms: tuple[Term, ...] = field(default=(), compare=False, repr=False)
    """In the order in which they were thrown. Rolls stored before this existed have none."""
    readings: tuple[Reading, ...] = field(default=(), compare=False, repr=False)
    """How Alea's own dialect read what another reads differently."""

    def detail(self, limit: int) -> Markup:
        """The working, in at most `limit` characters."""
        return Markup(self._cut(limit))

    def __str__(self) -> str:
        return self.line(english)

    def line(self, say: Callable[[Text], str]) -> str:
        """One line of Markdown, in the language that `say` speaks."""
        label = f"{escape(shorten(self.label, _LINE_LABEL))}: " if self.label else ""
        notation = code(shorten(self.notation, _LINE_NOTATION))
        return f"{label}{notation} {self._cut(_LINE_DETAIL)} = {self._outcome(say)}"

    def _cut(self, limit: int) -> str:
        working = self.working
        if len(working) <= limit:
            return working
        return working[: working.rfind(" ", 0, limit - 1) + 1] + "…" if limit > 0 else ""

    def _outcome(self, say: Callable[[Text], str]) -> str:
        total = say(Text("dice-line-successes", count=self.total)) if self.counted else self.total
        shown = f"**{total}**"
        if self.exact:
            shown += " " + say(Text("dice-line-rounded", exact=self.exact))
        if self.success is not None:
            key = "dice-line-success" if self.success else "dice-line-failure"
            shown += " " + say(Text(key, target=self.target))
        return shown
