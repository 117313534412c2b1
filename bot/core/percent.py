"""Fractional numbers, which each language writes in its own way."""

from fractions import Fraction

from bot.core.markdown import Markup
from bot.core.text import Text, Words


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
