"""Text that is not yet in any language: building it, numbers in it, and storing it as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, TypeAlias

from pydantic import JsonValue, PlainSerializer, PlainValidator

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
    """Several `Words` in a row."""

    separator: str
    parts: "tuple[Words, ...]"

    def __bool__(self) -> bool:
        return bool(self.parts)


@dataclass(frozen=True)
class Translated:
    """A user's text in several languages, by their two-letter codes."""

    texts: dict[str, str]
    otherwise: "Words"


Words: TypeAlias = str | Text | Joined | Translated
"""Anything that can be shown. A plain `str` is a user's text; `Markup` is Alea's Markdown."""


def join(separator: str, parts: Iterable[Words | None]) -> Joined:
    """Join the parts that are there, so that an optional one can be `None` or empty."""
    return Joined(separator, tuple(filter(None, parts)))


def lines(*parts: Words | None) -> Joined:
    return join("\n", parts)


def abridged(parts: Sequence[Words], most: int) -> Sequence[Words]:
    """The first of them, with a sign if there are more."""
    return [*parts[:most], Markup("…")] if len(parts) > most else parts


def first_lines(words: Words, most: int) -> Joined:
    """Of what `lines` has joined, with a sign that there is more."""

    def unpacked(part: Words) -> list[Words]:
        if isinstance(part, Joined) and part.separator == "\n":
            return [line for each in part.parts for line in unpacked(each)]
        return [part]

    return lines(*abridged(unpacked(words), most))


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
    if isinstance(words, Translated):
        return max(map(weight, (words.otherwise, *words.texts.values())))
    if isinstance(words, str) and not isinstance(words, Markup):
        return len(escape(words))
    return len(str(words or ""))


def signed(number: int) -> Markup:
    return Markup(f"{number:+}".replace("-", "−"))


def decimal(digits: str) -> Words:
    """A number as Python writes it, such as `3.5`, with the reader's decimal mark."""
    whole, _, fraction = digits.partition(".")
    if not fraction:
        return Markup(whole)
    return Text("number.decimal", whole=Markup(whole), fraction=Markup(fraction))


def per_hundred(digits: str) -> Text:
    return Text("number.percent", number=decimal(digits))


def percent(chance: Fraction | float) -> Text:
    return per_hundred(percent_digits(chance))


def percent_digits(chance: Fraction | float) -> str:
    """To one decimal. What is merely unlikely never reads as impossible, nor likely as sure."""
    digits = f"{float(chance) * 100:.1f}".removesuffix(".0")
    if 0 < chance < 1 and digits in ("0", "100"):
        return "< 0.1" if digits == "0" else "> 99.9"
    return digits


def dump_words(words: Words | int | None) -> JsonValue:
    if isinstance(words, Text):
        return {"key": words.key, "args": {k: dump_words(v) for k, v in words.args.items()}}
    if isinstance(words, Joined):
        return {"between": words.separator, "parts": [dump_words(part) for part in words.parts]}
    if isinstance(words, Translated):
        return {"texts": {**words.texts}, "otherwise": dump_words(words.otherwise)}
    return {"markup": str(words)} if isinstance(words, Markup) else words


def load_words(stored: JsonValue) -> Words:
    match stored:
        case {"key": str(key), "args": dict(args)}:
            return Text(
                key, **{k: v if isinstance(v, int) else load_words(v) for k, v in args.items()}
            )
        case {"between": str(separator), "parts": list(parts)}:
            return Joined(separator, tuple(map(load_words, parts)))
        case {"texts": dict(texts), "otherwise": otherwise}:
            return Translated({k: str(v) for k, v in texts.items()}, load_words(otherwise))
        case {"markup": str(markup)}:
            return Markup(markup)
    return str(stored or "")


StoredWords: TypeAlias = Annotated[Words, PlainValidator(load_words), PlainSerializer(dump_words)]
"""For a field of a dataclass that a `Format` stores."""
