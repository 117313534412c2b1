"""Refusing notation, and pointing at the place."""

import re
import unicodedata

from bot.core.markdown import Markup, code, shorten
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, lines
from bot.dice.english import english

_CONTEXT = 20
_QUOTE = 30
_MASS_MENTION = re.compile("@(?=everyone|here)")


class DiceError(Refusal):
    """Notation that cannot be rolled. `position` is an index into the text that was typed."""

    def __init__(self, key: str, position: int | None = None, /, **args: Words | int) -> None:
        super().__init__(key, **args)
        self.position = position
        self.reason = Text(key, **args)

    def __str__(self) -> str:
        return english(self.reason)

    def explain(self, reason: Text) -> None:
        """Say more about the same fault."""
        self.text = self.reason = reason

    def point_into(self, typed: str) -> None:
        if self.position is not None and typed.strip():
            self.text = lines(self.reason, _pointer(typed, self.position))


def quote(typed: str) -> Markup:
    return code(shorten(typed, _QUOTE))


def _pointer(typed: str, position: int) -> Markup:
    start, end = max(0, position - _CONTEXT), position + _CONTEXT
    before = ("…" if start else "") + _printable(typed[start:position])
    after = _printable(typed[position:end]) + ("…" if end < len(typed) else "")
    return Markup(f"```\n{before}{after}\n{' ' * sum(map(_columns, before))}^\n```")


def _printable(text: str) -> str:
    shown = "".join(character if character.isprintable() else " " for character in text)
    return _MASS_MENTION.sub("@\u200b", shown.replace("`", "ˋ"))


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
