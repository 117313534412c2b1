"""Mechanics written out in English. `keep 3` is one, and `keep watch` is a label."""

import re

_NUMBER = r"(?:[0-9]+|one|two|three|four|five|six|seven|eight|nine|ten)\b"
_FACES = r"(?:[0-9]+(?:['’]?s)?|ones|twos|fives|sixes|tens)\b"
_UNIT = r" *(?:feet|foot|ft|m|met(?:er|re)s?|yards?|floors?|stor(?:ey|ie)s|rounds?|hp)\b"
_EXTREME = r"(?:highest|lowest)\b"
_BETTER = r"(?:highest|lowest|higher|lower|best|worst)\b"
_DONE = rf"(?= *$| *,| +(?:{_NUMBER}|(?:die|dice|rolls?|of|and|for)\b))"
_WHICH = rf"(?:the +)?(?:{_NUMBER} +)?"

# For each refusal: what is mechanics as the first words, and what is so anywhere.
_PHRASES = {
    "dice-words-keep": (
        rf"(?:keep|drop) *[0-9]+\b(?!{_UNIT})|(?:keep|drop) +{_NUMBER}{_DONE}"
        rf"|{_BETTER}(?: +{_NUMBER})?$",
        rf"(?:keep(?:ing)?|drop(?:ping)?|discard)[ -]*{_WHICH}{_EXTREME}"
        rf"|(?:keep|drop|discard|take|remove) +{_WHICH}{_BETTER}{_DONE}"
        rf"|(?:keep|drop|take) +(?:the +)?(?:top|bottom|high|low) +{_NUMBER}(?!{_UNIT})",
    ),
    "dice-words-reroll": (
        rf"re-?roll +{_NUMBER}{_DONE}",
        rf"re-?roll(?:ing)? *(?:(?:the|an?|any|all|on|below|under) +)*(?:{_FACES}|{_EXTREME})",
    ),
    "dice-words-explode": (
        r"explod(?:e|es|ing)(?: +dice)?$",
        rf"explod(?:e|es|ing) +(?:(?:on|a) +)*{_FACES}(?!{_UNIT})",
    ),
    "dice-words-arithmetic": (
        rf"(?:plus|minus) +\S+|(?:add|subtract|times) +{_NUMBER}|(?:halved|doubled)$",
        rf"(?:plus|minus|(?:divided|multiplied) +by) *{_NUMBER}",
    ),
}
_PATTERNS = {
    key: (re.compile(first), re.compile(rf"(?<![\w-])(?:{anywhere})"))
    for key, (first, anywhere) in _PHRASES.items()
}


def spelled_out(text: str, start: int, end: int) -> tuple[str, re.Match[str]] | None:
    """The key of the refusal that gives the notation, and the words that it is about."""
    for key, (first, anywhere) in _PATTERNS.items():
        if found := first.match(text, start, end) or anywhere.search(text, start, end):
            return key, found
    return None
