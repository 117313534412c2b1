"""Matching the names that people type. A near miss gets a suggestion, never a guess."""

import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process

from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.core.text import Text, lines

MAX_NAME = 100
_CLOSE_ENOUGH = 65


def name_key(name: str) -> str:
    """What two spellings of one name have in common, in any script and case."""
    return one_line(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()))


def checked_name(typed: str) -> str:
    name = one_line(typed)
    if all(unicodedata.category(character)[0] in "CMZ" for character in name):
        raise Refusal("name-empty")
    if len(name) > MAX_NAME:
        raise Refusal("name-too-long", limit=MAX_NAME)
    return name


def nearest(typed: str, names: Iterable[str]) -> str | None:
    best = process.extractOne(
        typed, list(names), scorer=fuzz.WRatio, processor=name_key, score_cutoff=_CLOSE_ENOUGH
    )
    return best[0] if best else None


def completions(typed: str, names: Iterable[str]) -> list[str]:
    """The names that start with what was typed, then those that hold it, else the nearest."""
    key = name_key(typed)
    known = list(names)
    found = [name for name in known if key in name_key(name)]
    if not found and (near := nearest(typed, known)):
        return [near]
    return sorted(found, key=lambda name: not name_key(name).startswith(key))


class UnknownName(Refusal):
    """The message `key` about `$name`, followed by the nearest known name if one is close."""

    def __init__(self, key: str, typed: str, known: Iterable[str]) -> None:
        super().__init__(key, name=typed[:MAX_NAME])
        if near := nearest(typed, known):
            self.text = lines(self.text, Text("name-suggestion", name=near))
