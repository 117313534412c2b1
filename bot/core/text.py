"""Text that is not yet in any language."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.markdown import Markup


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
