"""What every reader of a table produces, and how people write ranges and dice."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from bot.core.refusal import Refusal
from bot.random_tables.table import OPEN, Entry

MAX_ENTRIES = 1000
_NUMBER = r"[-−–+]?\d{1,7}"
OR = r"(?:or|and|oder|und|eller|och|ou|e|или|и)"
RANGE = (
    rf"(?:(?P<sign>[<>]=?|[≤≥]) ?)?(?P<low>{_NUMBER})"
    rf"(?:(?: ?(?:[-‐‑‒–—−~…]|\.\.\.?) ?| (?:to|bis|till|(?-i:a)|até|до) )(?P<high>{_NUMBER}))?"
    rf"(?:(?P<less> {OR} (?:less|lower|below|under|weniger|mindre|lägre|menos|меньше|ниже))"
    rf"|(?P<more>\+| {OR} (?:more|higher|above|over|up|mehr|höher|mer|högre|mais|больше|выше)))?"
)
_DIE = r"\d{0,2}[dwtкд](?:\d{1,7}|%)"
DICE = re.compile(rf"(?<!\w){_DIE}(?: ?[-−–+] ?(?:{_DIE}|\d{{1,7}}))*(?!\w)", re.IGNORECASE)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_MOST_DICE = 4


@dataclass
class Listing:
    """A table as its file has it. Without a range, an entry takes the next total of the dice."""

    entries: list[Entry | str]
    title: str = ""
    dice: str = ""
    passed_over: list[str] = field(default_factory=list)
    joined: int = 0
    """How many lines were taken to go on from the one above."""


def bounds(found: re.Match[str]) -> tuple[int, int]:
    """Of a `RANGE`. Percentile dice show 100 as `00`, and a d10 shows 10 as `0`."""
    first, last = found["low"], found["high"] or found["low"]
    low, high = (int(re.sub("[−–]", "-", each)) for each in (first, last))
    if not last.strip("0") and (low > 0 or (len(last) > 1 and not found["high"])):
        high = 10 ** len(last)
        low = low or high
    sign = found["sign"] or ""
    if found["less"] or sign in ("<", "<=", "≤"):
        return -OPEN, high - (sign == "<")
    if found["more"] or sign:
        return low + (sign == ">"), OPEN
    return low, high


def follows(low: int, high: int) -> bool:
    """Whether `low` is the next total after `high`. After 16, a d66 goes on at 21."""
    return low - high == 1 or (high > 10 and high % 10 == 6 and low - high in (5, 45))


def in_turn(ranges: Sequence[tuple[int, int]]) -> bool:
    """Whether there are several, and each begins where the one before it ends."""
    return len(ranges) > 1 and all(follows(b[0], a[1]) for a, b in pairwise(ranges))


def weighted(pairs: Iterable[tuple[int, str]]) -> list[Entry]:
    """Each text gets as many totals as its weight."""
    kept = [(weight, text) for weight, text in pairs if weight > 0]
    highs = accumulate(weight for weight, _ in kept)
    return [Entry(high - n + 1, high, text) for high, (n, text) in zip(highs, kept, strict=True)]


def usual_dice(low: int, high: int) -> str:
    """Those that a table from `low` to `high` is known to be for, if any."""
    if (low, high) in ((11, 66), (111, 666)):
        return f"d{high}"
    if (low, high) == (6, 10):  # A move's 6 or less, 7 to 9, and 10 or more.
        return "2d6"
    if 1 < low <= _MOST_DICE and high / low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return ""


def check_count(count: int, limit: int = MAX_ENTRIES) -> None:
    if count > limit:
        raise Refusal("tables-too-many-entries", limit=MAX_ENTRIES)
