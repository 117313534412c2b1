"""Turns the rows of a Markdown table or a CSV file into the lines of a list."""

import csv
import math
import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile

from bot.core.markdown import code, one_line, shorten
from bot.core.refusal import Refusal
from bot.random_tables.rows import DICE, RANGE, bounds, check_count, in_turn, weighted
from bot.random_tables.table import span

_SEPARATORS = "\t;|,"
_HEADER_WITHIN = 8
_WIDEST = 24
_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+")
_DECLARED = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
_RANGE_CELL = re.compile(rf"""[*_`'="]*{RANGE}(?:\.0|[.):-])?[*_`"]*""", re.IGNORECASE)
_WEIGHT_CELL = re.compile(r"(\d{1,7}(?:\.\d{1,3}|,\d\d?)?) ?%?")
_BEFORE_SEPARATOR = re.compile(rf'[ \t;|,]*+"?{RANGE}"? *(?P<by>[\t;|]|,(?!\d{{3}}\b))', re.I)
_ROLL = {"roll", "range", "wurf", "slag", "rolagem", "бросок"}
_WEIGHT = {"weight", "gewicht", "vikt", "peso", "вес"}
_CHANCE = {"chance", "chans", "шанс"}
_TOTAL = {"total", "sum", "summe", "summa", "итого"}
_RESULT = {"result", "ergebnis", "resultat", "resultado", "результат"}
_TEXT = {"entry", "text", "name", "item", "description", "eintrag", "namn", "nome", "название"}
_HEADINGS = _ROLL | _WEIGHT | _CHANCE | _RESULT | _TEXT


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def range(self, column: int) -> tuple[int, int] | None:
        found = _RANGE_CELL.fullmatch(self.cell(column))
        return bounds(found) if found else None

    def weight(self, column: int) -> Fraction | None:
        found = _WEIGHT_CELL.fullmatch(self.cell(column).strip("*_"))
        return Fraction(found[1].replace(",", ".")) if found else None

    @property
    def words(self) -> list[str]:
        return [cell.strip("*_: ").casefold() for cell in self.cells]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def as_list(lines: list[str], is_csv: bool) -> tuple[list[tuple[int, str]], list[str]]:
    """Lines with their numbers, and the text that was passed over. Other text stays as it is."""
    rules = [at for at, line in enumerate(lines) if _RULE.fullmatch(line)]
    if rules or sum(line.lstrip().startswith("|") for line in lines) > 1:
        rows = [_Row(at + 1, _piped(line)) for at, line in enumerate(lines) if at not in rules[:1]]
    elif separator := _separator(lines, is_csv):
        rows = _separated(lines, separator)
    else:
        return list(enumerate(lines, 1)), []
    if rules[1:]:
        raise Refusal("tables-several", line=rules[1])
    rows = [row for row in rows if any(row.cells)]
    if _has_index(rows):
        rows = [_Row(row.line, row.cells[1:]) for row in rows]
        rows = [row for row in rows if any(row.cells)]
    margin = min((next(at for at, cell in enumerate(r.cells) if cell) for r in rows), default=0)
    return _listed([_Row(row.line, row.cells[margin:]) for row in rows], rules[0] if rules else 0)


def _has_index(rows: list[_Row]) -> bool:
    """As pandas writes one: with no heading, and counting from 0."""
    return rows[2:] != [] and [row.cell(0) for row in rows] == ["", *map(str, range(len(rows) - 1))]


def _piped(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [one_line(re.sub(r"<br ?/?>", " ", cell).replace("\\|", "|")) for cell in cells]


def _separator(lines: list[str], is_csv: bool) -> str | None:
    if declared := _DECLARED.fullmatch(lines[0]):
        return declared[1]
    filled = [line for line in lines if line.strip(_SEPARATORS + ' "')]
    after_ranges = [found["by"] for line in filled if (found := _BEFORE_SEPARATOR.match(line))]
    if 2 * len(after_ranges) > len(filled) or (is_csv and after_ranges[1:]):
        return max(_SEPARATORS, key=after_ranges.count)
    if not is_csv:
        return None
    bare = [re.sub('"[^"]*"', "", line) for line in filled]
    return max(_SEPARATORS, key=lambda each: (sum(each in line for line in bare), each == ","))


def _separated(lines: list[str], separator: str) -> list[_Row]:
    ended = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(_Row(line, [*map(one_line, cells)]))
            line = reader.line_num + 1
    except csv.Error:
        if separator in ",;":  # Where tabs or bars separate, a quotation mark is usually speech.
            raise Refusal("csv-quotes", line=line) from None
        rows = [_Row(n, [*map(one_line, each.split(separator))]) for n, each in enumerate(lines, 1)]
    return rows[bool(_DECLARED.fullmatch(lines[0])) :]


def _listed(rows: list[_Row], header_line: int) -> tuple[list[tuple[int, str]], list[str]]:
    header = _header(rows, header_line)
    above = [(row.line, row.text) for row in rows if row.line < header.line]
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    words = header.words
    keys = [at for at, word in enumerate(words) if word in _ROLL or DICE.search(word)]
    key = next((at for at in (0, *keys[:2]) if 2 * len(_ranged(body, at)) > len(body)), 0)
    if named := DICE.search(header.cell(key)):
        above.append((header.line, f"{named[0]} {header.cell(key + 1)}"))
    ranged = _ranged(body, key)
    column = _weight_column(body, words)
    if column is not None and (column == key or 2 * len(ranged) <= len(body)):
        entries, others = _by_weight(body, header, column)
        return [*above, *entries], others
    if not (key in keys and ranged) and 2 * len(ranged) <= len(body):
        return [*above, *((row.line, f"- {_text(row, header, ())}") for row in body)], []
    # A title above the entries and a note below them each fill one cell.
    full = [row.line for row in body if row.range(key) or row.text not in row.cells]
    first, last = full[0], full[-1]
    for row in body:
        last += row.line == last + 1 and row.text[0].islower()  # The last entry wraps.
    above += [(row.line, row.text) for row in body if row.line < first]
    below = [row.text for row in body if row.line > last]
    body = [row for row in body if first <= row.line <= last]
    # Books save room by setting a table's halves side by side.
    starts = [at for at in keys if key in keys and words[at] == words[key]]
    starts = starts if starts[1:] else _continuing(body, key)
    if len(starts) > 1:
        check_count((len(body) - 1) * len(starts))
        halves = [slice(*each) for each in pairwise([*starts, None])]
        body = [_Row(row.line, row.cells[half]) for half in halves for row in body]
        header, key = _Row(header.line, header.cells[halves[0]]), 0
    has_end = _has_end_column(ranged, key)
    return [*above, *((r.line, _line(r, header, key, has_end)) for r in body if r.text)], below


def _weight_column(rows: list[_Row], headings: list[str]) -> int | None:
    """`Chance` may also head ranges, which follow one another."""
    at = next((at for at, word in enumerate(headings) if word in _WEIGHT | _CHANCE), None)
    if at is None or 2 * sum(row.weight(at) is not None for row in rows) <= len(rows):
        return None
    ranges = [found for row in rows if (found := row.range(at))]
    return None if in_turn(ranges) and headings[at] in _CHANCE else at


def _by_weight(
    rows: list[_Row], header: _Row, column: int
) -> tuple[list[tuple[int, str]], list[str]]:
    """Also returns the rows that cannot come up: those without a weight, and a total."""
    pairs, others = [], []
    for row in rows:
        weight, text = row.weight(column), _text(row, header, (column,))
        if weight is None and row.cell(column) not in ("", row.text):
            cell = code(shorten(row.cell(column), 40))
            raise Refusal("tables-bad-weight", line=row.line, text=cell)
        if weight and text and text.strip("*_: ").casefold() not in _TOTAL:
            pairs.append((weight, text))
        else:
            others.append(row.text)
    scale = math.lcm(*(weight.denominator for weight, _ in pairs))
    entries = weighted((int(weight * scale), text) for weight, text in pairs)
    return [(0, f"{span(each.low, each.high)}: {each.text}") for each in entries], others


def _ranged(rows: list[_Row], column: int) -> list[_Row]:
    return [row for row in rows if row.range(column) and row.text != row.cell(column)]


def _continuing(rows: list[_Row], key: int) -> list[int]:
    """The columns in which the ranges go on, where no headings say so."""
    starts, ranges = [key], [_range(row, key) for row in _ranged(rows, key)]
    for at in range(key + 2, min(len(rows[0].cells), _WIDEST)):
        more = [found for row in rows if row.cell(at + 1) and (found := row.range(at))]
        if more[1:] and in_turn(ranges + more):
            starts.append(at)
            ranges += more
    return starts


def _header(rows: list[_Row], line: int) -> _Row:
    """The row of headings, or else an empty one above all others."""
    if line:
        return next((row for row in rows if row.line == line), _Row(line, []))
    above = [*takewhile(lambda row: not (row.range(0) and row.cell(1)), rows)]
    for row in above[:_HEADER_WITHIN]:
        is_title = row.text in row.cells and any(each.cell(1) for each in rows)
        if not is_title and any(word in _HEADINGS or DICE.fullmatch(word) for word in row.words):
            return row
    headings = [row for row in above if row.cell(1) and not re.search(r"\d", row.cell(0))]
    return headings[-1] if headings and above != rows else _Row(0, [])


def _has_end_column(rows: list[_Row], key: int) -> bool:
    """As in `1,5,text` above `6,10,text`."""
    ends = [end[1] for row in rows if row.cell(key + 2) and (end := row.range(key + 1))]
    follow = [_range(row, key)[0] == end + 1 for row, end in zip(rows[1:], ends, strict=False)]
    return len(ends) == len(rows) and 2 * sum(follow) > len(follow)


def _line(row: _Row, header: _Row, key: int, has_end: bool) -> str:
    if not row.cell(key) or (row.text in row.cells and not row.range(key)):
        return row.text
    low, high = _range(row, key)[0], _range(row, key + has_end)[1]
    dash = "-" * (low == high and row.cell(key).strip("*_").endswith("-"))  # It may be "or less".
    return f"{span(low, high)}{dash}: {_text(row, header, (key, key + has_end))}"


def _range(row: _Row, column: int) -> tuple[int, int]:
    if (found := row.range(column)) is None:
        raise Refusal("tables-bad-range", line=row.line, text=code(shorten(row.cell(column), 40)))
    return found


def _text(row: _Row, header: _Row, without: tuple[int, ...]) -> str:
    """A further column is told with its heading. One that has none was cut off at a comma."""
    text = ""
    cells = [(header.cell(at).strip("*_: "), at, cell) for at, cell in enumerate(row.cells)]
    first = next((at for heading, at, _ in cells if heading.casefold() in _RESULT), 0)
    for heading, at, cell in sorted(cells, key=lambda each: each[1] != first):
        if cell and at not in without:
            text += cell if not text else f" · {heading}: {cell}" if heading else f", {cell}"
    return text
