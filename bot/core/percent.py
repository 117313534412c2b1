from fractions import Fraction

from bot.core.markdown import Markup


def percent(chance: Fraction | float) -> Markup:
    """To one decimal. What is merely unlikely never reads as impossible, nor likely as sure."""
    text = f"{float(chance) * 100:.1f}".removesuffix(".0")
    if 0 < chance < 1 and text in ("0", "100"):
        text = "< 0.1" if text == "0" else "> 99.9"
    return Markup(f"{text}%")
