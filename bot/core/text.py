"""Text that is not yet in any language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.markdown import Markup, escape

_A_SENTENCE = 50
_A_TERM = 20  # Attributes of a message are mostly names for things.


@dataclass(frozen=True, init=False)
class Text:
    """A Fluent message and its arguments. `key.attribute` names a message's attribute."""

    key: str
    args: "dict[str, Words | int]"

    def __init__(self, key: str, /, **args: "Words | int") -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", args)


@dataclass(frozen=True)
class Joined:
    separator: str
    parts: "tuple[Words, ...]"

    def __bool__(self) -> bool:
        return bool(self.parts)


Words: TypeAlias = str | Text | Joined
"""Anything that can be shown. A plain `str` is a user's text; `Markup` is Alea's Markdown."""


def join(separator: str, parts: Iterable[Words | None]) -> Joined:
    """Join the parts that are there, so that an optional one can be `None` or empty."""
    return Joined(separator, tuple(part for part in parts if part))


def lines(*parts: Words | None) -> Joined:
    return join("\n", parts)


def bold(words: Words) -> Joined:
    return Joined("", (Markup("**"), words, Markup("**")))


def heading(words: Words) -> Joined:
    return Joined("", (Markup("## "), words))


def small(words: Words) -> Joined:
    return Joined("", (Markup("-# "), words))


def weight(words: Words | int | None) -> int:
    """A generous guess at the length in any language, for deciding how much fits a message."""
    if isinstance(words, Joined):
        return sum(weight(part) + len(words.separator) for part in words.parts)
    if isinstance(words, Text):
        return (_A_TERM if "." in words.key else _A_SENTENCE) + sum(
            map(weight, words.args.values())
        )
    if isinstance(words, str) and not isinstance(words, Markup):
        return len(escape(words))
    return len(str(words or ""))
