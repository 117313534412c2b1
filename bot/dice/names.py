"""The fields and macros that notation can name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.names import MAX_NAME, name_key
from bot.dice.scanner import DIE_LETTER, fold

_LIKE_NOTATION = re.compile(
    rf"""
      [+*/%;\#@\[\](){{}}<>=≥≤!,]
    | (?<!\w)- | -(?![^\W\d])
    | ^[\d.]
    | ^(?:ob)?{DIE_LETTER}f
    | (?<!\w)(?:ob)?\d*{DIE_LETTER}(?:\d|f\b)
    | ^(?:adv|dis|floor|ceil|round|abs|min|max)$
    | ^(?:vs|dc)(?:$|\W*\d)
    """,
    re.VERBOSE,
)
_NO_PART_OF_A_NAME = re.compile(r"@[a-z]+|d?[0-9]+|[-+*/() ]")


@dataclass(frozen=True)
class Names:
    """Both mappings go from `name_key(name)` to notation."""

    fields: Mapping[str, str] | None = None
    """`None` when no sheet is active."""
    macros: Mapping[str, str] = field(default_factory=dict)
    any_field: bool = False
    """Lets `validate` accept fields that no sheet has yet."""


def is_macro_name(name: str) -> bool:
    """Whether `name` can stand in a roll without being mistaken for notation."""
    key = fold(name_key(name))
    return 0 < len(key) <= MAX_NAME and not _LIKE_NOTATION.search(key)


def may_name_macros(text: str) -> bool:
    """False for dice, numbers and fields with arithmetic between them: `1d20+1d4+@str`."""
    return bool(_NO_PART_OF_A_NAME.sub("", text))
