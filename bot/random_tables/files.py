"""From a file or pasted text to a checked table, and back to text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count, groupby

from bot import dice
from bot.core.markdown import code, one_line, shorten
from bot.core.names import MAX_NAME, checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, lines
from bot.core.uploads import Upload, unfenced
from bot.random_tables import columns, foundry, lists, numbering
from bot.random_tables.rows import MAX_ENTRIES, Listing, check_count, usual_dice
from bot.random_tables.table import INSERT, OPEN, Entry, RandomTable, dice_in, span

MAX_ENTRY = 1500
MAX_CHARACTERS = 200_000
MAX_LINKS = 100
MAX_INSERTS = 5000
MAX_DICE_LENGTH = 100
_MAX_LINES = 10 * MAX_ENTRIES
_JSON = re.compile(r'\A\s*+(?:\{\s*+["}]|\[\s*+\{)|^[ \t]*+"results" ?:', re.MULTILINE)
_BY_DIGITS = re.compile(r"1?d\(?(44|66|88|666)\)?")
_NAMED = 8


@dataclass(frozen=True)
class Imported:
    """A table, with what its GM should know about how it was read."""

    table: RandomTable
    faults: tuple[Words, ...]
    passed_over: tuple[str, ...]
    joined: int


def read(upload: Upload, name: str = "") -> Imported:
    """Some dice take long to check, so this belongs in a worker."""
    listing = _listing(upload)
    check_count(len(listing.entries))
    if not listing.entries:
        raise Refusal("tables-empty")
    if not (name := name.strip() or listing.title.strip() or upload.stem):
        raise Refusal("tables-no-name")
    notation = _dice_for(listing)
    odds = _odds(notation)
    totals = list(odds.ways)
    entries = sorted(_placed(listing, totals), key=lambda each: (each.low, each.high))
    _check_lengths(entries)
    inserts = dict.fromkeys(m[1].strip() for each in entries for m in INSERT.finditer(each.text))
    notations = {insert: dice_in(insert) for insert in inserts}
    links = [insert for insert in inserts if not notations[insert]]
    if len(links) > MAX_LINKS:
        raise Refusal("tables-too-many-links", limit=MAX_LINKS)
    is_exact = not (odds.samples or odds.cut)
    faults = (
        fault("gaps", _runs(totals, entries, range(1))),
        fault("overlaps", _runs(totals, entries, range(2, MAX_ENTRIES + 1))),
        fault("unreachable", _unreachable(totals, entries) if is_exact else ()),
        fault("dice", [each for each in notations.values() if each and not _is_valid(each)]),
    )
    links = [shorten(each, MAX_NAME + 1) for each in links]
    table = RandomTable(checked_name(name), odds.notation, tuple(entries), tuple(links))
    passed_over = tuple(shorten(each, MAX_NAME) for each in listing.passed_over)
    return Imported(table, tuple(filter(None, faults)), passed_over, listing.joined)


def written(table: RandomTable) -> str:
    """A colon after every range leaves no doubt where an entry's text begins."""
    entries = (f"{span(each.low, each.high)}: {each.text}\n" for each in table.entries)
    return f"# {table.name} ({table.dice})\n{''.join(entries)}"


def fault(kind: str, items: Sequence[str], between: str = ", ") -> Text | None:
    shown = [code(shorten(each, 50)) for each in items[:_NAMED]]
    listed = join(between, (*shown, "…" if items[_NAMED:] else None))
    return Text(f"tables-fault.{kind}", items=listed) if items else None


def cycle(table: RandomTable, tables: Mapping[str, RandomTable]) -> list[str]:
    """The names on the shortest way from a table back to itself, if there is one."""
    paths, seen = [[table]], set[str]()
    for path in paths:
        for key in map(name_key, path[-1].links):
            if key == name_key(table.name):
                return [*(each.name for each in path), table.name]
            if key in tables and key not in seen:
                seen.add(key)
                paths.append([*path, tables[key]])
    return []


def _listing(upload: Upload) -> Listing:
    text = unfenced(upload.text)
    if text.count("[[") > MAX_INSERTS:
        raise Refusal("tables-too-many-inserts", limit=MAX_INSERTS)
    if _JSON.search(text) or upload.name.lower().endswith(".json"):
        return foundry.read(text)
    if len(text) > 2 * MAX_CHARACTERS:
        raise Refusal("tables-too-long", limit=MAX_CHARACTERS)
    every_line = text.splitlines() or [""]
    check_count(sum(map(bool, every_line)), _MAX_LINES)
    is_csv = upload.name.lower().endswith((".csv", ".tsv"))
    if not is_csv:
        every_line = numbering.normalised(every_line)
    numbered, below = columns.as_list(every_line, is_csv)
    listing = lists.read(numbered, upload.stem)
    listing.passed_over += below
    return listing


def _dice_for(listing: Listing) -> str:
    """Those that it names, or else the ones that its ranges call for."""
    named = re.sub(r"(?<=\D)00$", "100", re.sub("[−–]", "-", one_line(listing.dice)))
    ranged = [each for each in listing.entries if isinstance(each, Entry)]
    ends = [end for each in ranged for end in (each.low, each.high) if abs(end) < OPEN]
    if not ends:
        return named or f"d({len(listing.entries)})"
    low, high = min(ends), max(ends)
    if not (named := named or usual_dice(low, high)):
        first = min(low, 1)
        return f"d({max(high, first) - first + 1})" + f"{first - 1}" * (first < 1)
    notation = _odds(named).notation
    if digits := _BY_DIGITS.fullmatch(notation):
        return _by_digits(digits[1]) if len(str(low)) == len(digits[1]) else f"d({digits[1]})"
    # The faces of a d10 or a d100 can be read from 0.
    from_zero = low == 0 and high in (9, 99) and notation == f"1d{high + 1}"
    return f"{notation}-1" if from_zero else notation


def _by_digits(sides: str) -> str:
    """One die for each digit. The notation has a name only for the d66."""
    places = (f"*{10**power}" * bool(power) for power in reversed(range(len(sides))))
    return "d66" if sides == "66" else "+".join(f"d{sides[0]}{place}" for place in places)


def _odds(notation: str) -> dice.Odds:
    refusal = Refusal("tables-bad-dice", dice=code(shorten(notation, 40)), limit=MAX_DICE_LENGTH)
    try:
        odds = dice.odds(notation) if len(notation) <= MAX_DICE_LENGTH else None
    except dice.DiceError as error:
        refusal.text = lines(refusal.text, error.reason)
        raise refusal from None
    if not (odds and dice.is_everyday(notation)):
        raise refusal
    return odds


def _placed(listing: Listing, totals: list[int]) -> Iterator[Entry]:
    for each, total in zip(listing.entries, chain(totals, count(totals[-1] + 1)), strict=False):
        yield each if isinstance(each, Entry) else Entry(total, total, each)


def _check_lengths(entries: list[Entry]) -> None:
    for each in entries:
        if len(each.text) > MAX_ENTRY:
            raise Refusal("tables-long-entry", range=span(each.low, each.high), limit=MAX_ENTRY)
    if sum(len(each.text) for each in entries) > MAX_CHARACTERS:
        raise Refusal("tables-too-long", limit=MAX_CHARACTERS)


def _runs(totals: list[int], entries: list[Entry], wanted: range) -> list[str]:
    """The stretches of totals for which the number of entries is in `wanted`."""
    lows, highs = sorted(each.low for each in entries), sorted(each.high for each in entries)
    runs = groupby(totals, lambda n: bisect_right(lows, n) - bisect_left(highs, n) in wanted)
    found = [list(run) for is_wanted, run in runs if is_wanted]
    return [span(run[0], run[-1]) for run in found]


def _unreachable(totals: list[int], entries: list[Entry]) -> list[str]:
    missed = [e for e in entries if bisect_left(totals, e.low) == bisect_right(totals, e.high)]
    return [span(each.low, each.high) for each in missed]


def _is_valid(notation: str) -> bool:
    try:
        dice.validate(notation)
    except dice.DiceError:
        return False
    return True
