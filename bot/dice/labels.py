"""Making sure that words taken as a label or a tag hide no mechanics."""

import re

from bot.dice.errors import quote
from bot.dice.modifiers import NAME, NUMBER_OPTIONAL
from bot.dice.plain_words import spelled_out
from bot.dice.references import FIELD, References
from bot.dice.scanner import COMPARISON, DIE_LETTER, Scanner

ADVANTAGE_END = r"(?![\w'’]|-[^\W\d])"

_NUMBERED = rf"(?:{NAME}|{COMPARISON}){COMPARISON}?[0-9]+"
_DICE = rf"(?<!\w)(?:ob)?[0-9]*{DIE_LETTER}(?:[0-9]|%|f\b)|[0-9]{DIE_LETTER}[0-9(@]|(?<=\))d[0-9]"
_SECOND_ROLL = re.compile(_DICE)
_TIMES = re.compile(r"(?<!\w)[xх] ?[0-9]+(?!\w)")
_MODIFIER_FIRST = re.compile(
    rf"""
      (?:{"|".join(sorted(NUMBER_OPTIONAL))})$
    | (?:kh|kl|dh|dl|!!|!p)(?!\w)
    | {NAME}\ {COMPARISON}?\ ?[0-9]+$
    | (?:{NAME})?(?![<>=≥≤]){_NUMBERED}(?:{_NUMBERED}|{NAME})*+(?!\w)
    | !+(?![^\W\d]) | !(?:{NAME})$
    """,
    re.VERBOSE,
)
_MODIFIER_LATER = re.compile(r"(?<!\w)(?:kh|kl|dh|dl|ph|pl|r[ro]|i[re]|xo|min?|max?)[0-9]+(?!\w)")
_MECHANICS = re.compile(
    rf"""
      (?:[-+*/%^<>=≥≤≠±·∙⋅∗➕➖✖➗‐‒—―﹢﹣]\ufe0f?)[ (]*\.?\d
    | (?<![\w-])(?:adv|dis){ADVANTAGE_END}
    | (?<!\w)(?:vs\b.*?(?<!\w)|(?:vs|dc)\W*)\d
    """,
    re.VERBOSE,
)
_LOOSE_END = re.compile(rf"[)}}\],]|{COMPARISON}(?![@#:a])|(?:vs|dc)$")
_LAST_NUMBER = re.compile(r"(?<!\w)[0-9]+$")
_LAST_SIGN = re.compile(r"[-+*/%^<>=≥≤({]$")


def check_words(scanner: Scanner, start: int, end: int, references: References) -> None:
    text = scanner.text
    if found := _TIMES.search(text, start, end):
        raise scanner.error("dice-ambiguous-x", found.start())
    if found := _SECOND_ROLL.search(text, start, end):
        raise scanner.error_about_word("dice-second-roll", _word_start(text, found.start(), start))
    if found := _MODIFIER_FIRST.match(text, start, end) or _MODIFIER_LATER.search(text, start, end):
        raise scanner.error_about_word("dice-loose-modifier", found.start())
    if _LOOSE_END.match(text, start, end):
        raise scanner.error_about_word("dice-unexpected", start)
    if found := _MECHANICS.search(text, start, end):
        raise scanner.error_about_word("dice-label-mechanics", found.start())
    if _is_number_like(text[start:end]):
        raise scanner.error_about_word("dice-label-number", start)
    for field in FIELD.finditer(text, start, end):
        if field["braced"] or references.has_field(field["bare"] or ""):
            raise scanner.error_about_word("dice-label-mechanics", field.start())
    if phrase := spelled_out(text, start, end):
        key, found = phrase
        raise scanner.error(key, found.start(), text=quote(scanner.typed[slice(*found.span())]))


def check_tag(scanner: Scanner, start: int, end: int) -> None:
    """In `1d20 bonus 2 + 3`, the 2 may well be meant to count."""
    if found := _LAST_NUMBER.search(scanner.text, start, end):
        raise scanner.error_about_word("dice-label-number", found.start())
    if found := _LAST_SIGN.search(scanner.text, start, end):
        raise scanner.error_about_word("dice-label-mechanics", found.start())


def _is_number_like(words: str) -> bool:
    if words[0].isdigit() or (words[0].isnumeric() and not words[0].isalpha()):
        return True
    if words.startswith(("<@", "<#")):
        return False
    return any(map(str.isdigit, words)) and not any(map(str.isalpha, words))


def _word_start(text: str, at: int, earliest: int) -> int:
    return max(earliest, text.rfind(" ", 0, at) + 1)
