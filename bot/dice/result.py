"""A finished roll, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.core.markdown import Markup, code, escape, shorten
from bot.core.text import Text
from bot.dice.english import english

_LINE_LABEL = 200
_LINE_NOTATION = 300
_LINE_DETAIL = 1000


@dataclass(frozen=True)
class Roll:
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

    def detail(self, limit: int) -> Markup:
        """The working, in at most `limit` characters."""
        if len(self.working) <= limit:
            return Markup(self.working)
        if limit < 1:
            return Markup("")
        return Markup(self.working[: self.working.rfind(" ", 0, limit - 1) + 1] + "…")

    def __str__(self) -> str:
        return self.line(english)

    def line(self, say: Callable[[Text], str]) -> str:
        """One line of Markdown, in the language that `say` speaks."""
        label = f"{escape(shorten(self.label, _LINE_LABEL))}: " if self.label else ""
        notation = code(shorten(self.notation, _LINE_NOTATION))
        return f"{label}{notation} {self.detail(_LINE_DETAIL)} = {self._outcome(say)}"

    def _outcome(self, say: Callable[[Text], str]) -> str:
        total = str(self.total)
        if self.counted:
            total = say(Text("dice-line-successes", count=self.total))
        shown = f"**{total}**"
        if self.exact:
            shown += " " + say(Text("dice-line-rounded", exact=self.exact))
        if self.success is not None:
            key = "dice-line-success" if self.success else "dice-line-failure"
            shown += " " + say(Text(key, target=self.target))
        return shown
