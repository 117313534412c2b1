"""Fields and values, as spreadsheets save them, under headings in any language."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, zip_longest

from bot.core.fields import MAX_VALUE
from bot.core.markdown import code, one_line, shorten
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal

NAME = frozenset(("name", "namn", "nome", "имя"))
FIELD = NAME | {
    *("field", "key", "attribute", "stat", "ability", "skill", "trait", "property"),
    *("fields", "attributes", "stats", "abilities", "skills", "traits"),
    *("feld", "attribut", "eigenschaft", "fertigkeit"),
    *("fält", "egenskap", "färdighet"),
    *("campo", "atributo", "perícia", "habilidade"),
    *("поле", "характеристика", "навык", "параметр"),
}
_SCORE = frozenset(("value", "score", "wert", "värde", "valor", "значение"))
VALUE = _SCORE | {
    *("bonus", "modifier", "mod", "rank", "ranks", "level", "rating"),
    *("values", "total", "points", "dice", "roll", "damage", "save", "current"),
    *("modifikator", "rang", "stufe", "punkte", "würfel", "schaden"),
    *("modifikation", "nivå", "poäng", "tärningar", "skada"),
    *("bônus", "modificador", "nível", "pontos", "dados", "dano"),
    *("бонус", "модификатор", "ранг", "уровень", "очки", "урон"),
}
GOODS = frozenset(
    (
        *("item", "loot", "treasure", "qty", "quantity", "amount", "price", "cost"),
        *("gegenstand", "beute", "anzahl", "menge", "preis"),
        *("föremål", "antal", "pris"),
        *("tesouro", "quantidade", "preço"),
        *("предмет", "добыча", "количество", "цена"),
    )
)
"""They head a list of things, which may be part of a sheet but is not one."""
USUAL_FIELDS = frozenset(
    (
        *("str", "dex", "con", "int", "wis", "cha", "constitution", "intelligence"),
        *("hp", "hit points", "ac", "init", "initiative", "speed", "class", "race", "level"),
        *("luck", "sanity", "stress", "armor", "armour", "wounds", "xp"),
        *("stärke", "größe", "athletik", "waffenlos", "klasse", "volk", "stufe"),
        *("storlek", "atletik", "obeväpnad", "klass", "nivå"),
        *("força", "tamanho", "atletismo", "desarmado", "reação", "classe", "raça", "nível"),
        *("реакция", "класс", "раса", "уровень"),
    )
)
"""Beside those that a game's `SheetType` knows."""

_LONGEST = 40
MAX_CELLS = 5000
SAMPLE_ROWS = 20
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_FILLED_LINE = re.compile(r"^[ ,;\t|]*+[^\n]+", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r":?-+:?")
_DATE = re.compile(r"\d{1,4}([-./])\d{1,2}\1\d{1,4}")
_FAILED_FORMULA = re.compile(r"#[^\W\d][\w/]*[?!]|#N/A|#NV|Err:\d+")
_AMOUNT = re.compile(r"'?[-+−]?(?:\d+(?:[.,]\d+)?|\d*[dtw]\d.*)", re.IGNORECASE)
_UNSPLIT = re.compile(r"[,;\t|]\S|[,;\t|:=] ?[-+−]?(?:\d+$|\d*[dtw]\d)", re.IGNORECASE)
_SPLIT_AT_DECIMAL = re.compile(r"[;\t|] ?[-+−]?\d+$")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[ '’]\d{3})+(?:[.,]\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
_AMBIGUOUS_NUMBER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def word(cell: str) -> str:
    """A cell as these lists would spell it."""
    start = unicodedata.normalize("NFKD", cell[:_LONGEST])[:_LONGEST]
    return name_key(start.replace("_", " ")).strip(":* ")


@dataclass
class Listing:
    """The names and values in a file, and the text in it that is neither."""

    pairs: list[tuple[str, str]] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Row:
    """A line of a table that is not empty."""

    line: int
    cells: dict[int, str]
    """Those that are filled, by column."""
    width: int
    raw_start: str = ""
    """In a CSV file, the first of them, with any tabs still in it."""

    @cached_property
    def texts(self) -> list[str]:
        return list(self.cells.values())

    @cached_property
    def words(self) -> list[str]:
        return [word(cell) for cell in self.texts]

    @property
    def text(self) -> str:
        return ", ".join(self.texts)

    @property
    def has_amount(self) -> bool:
        return any(map(_AMOUNT.fullmatch, self.texts[1:]))

    @property
    def is_rule(self) -> bool:
        return len(self.cells) > 1 and all(map(_MARKDOWN_RULE.fullmatch, self.texts))

    @property
    def is_comment(self) -> bool:
        """`# of attacks,2` is a field."""
        is_field = len(self.cells) == 2 and (self.has_amount or self.words[0].startswith("# of "))
        return self.texts[0].startswith("# ") and not is_field

    def columns_with(self, words: frozenset[str]) -> list[int]:
        return [at for at, word in zip(self.cells, self.words, strict=True) if word in words]

    def refusal(self, key: str) -> Refusal:
        return Refusal(key, line=self.line, text=code(shorten(self.text, 40)))


@dataclass(frozen=True)
class _Columns:
    name: int
    value: int
    further: dict[int, str] = field(default_factory=dict)
    """The headings of any others, such as a modifier or notes."""


def listing(every_row: list[Row], is_game_field: Callable[[str], bool]) -> Listing:
    """A field in each row, under any headers; or one character in a row under its fields."""

    def is_known(word: str) -> bool:
        return word in NAME or word in USUAL_FIELDS or is_game_field(word)

    if sum(len(row.cells) for row in every_row) > MAX_CELLS:
        raise Refusal("csv-too-many-cells", limit=MAX_CELLS)
    rows = [row for row in every_row if len(row.cells) > 1 and not (row.is_comment or row.is_rule)]
    if not rows:
        raise Refusal("csv-no-fields")
    for row in every_row:
        _check_separator(row)
    ruled = {row.line - 1 for row in every_row if row.is_rule}
    if _is_horizontal(rows, is_known):
        found, used = _read_horizontal(rows), {row.line for row in rows}
    else:
        found, used = _read_vertical(rows, _headers(rows, ruled, is_known))
    unused = [row.text for row in every_row if row.line not in used and not row.is_rule]
    return Listing(found.pairs, [*unused, *dict.fromkeys(found.passed_over)])


def rows_of(cells: list[list[str]]) -> list[Row]:
    rows = (Row(line, _filled(row), len(row)) for line, row in enumerate(cells, 1) if any(row))
    return [row for row in rows if row.cells]


def _filled(cells: list[str]) -> dict[int, str]:
    return {at: cell for at, each in enumerate(cells) if each and (cell := one_line(each))}


def read_rows(text: str, limit: int = MAX_CELLS) -> list[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if declared := _DECLARED.match(text):
        return list(_rows("\n" + text[declared.end() :], declared[1], limit))
    sample = [line[0] for line in islice(_FILLED_LINE.finditer(text), MAX_CELLS)]

    def fit(separator: str) -> tuple[int, int]:
        widths = []
        with suppress(csv.Error):
            for cells in csv.reader(sample, delimiter=separator, skipinitialspace=True):
                widths.append(sum(map(bool, map(str.strip, cells))))
        return sum(width > 1 for width in widths), widths.count(2)

    # On a tie the comma loses: it is the one that also turns up inside values.
    return list(_rows(text, max(reversed(_SEPARATORS), key=fit), limit))


def _rows(text: str, separator: str, limit: int) -> Iterator[Row]:
    # A space after a closing quote is harmless, but the strict reader refuses it.
    text = re.sub(rf'" +(?={re.escape(separator)}|\n|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line, count = 1, 0
    try:
        for raw in reader:
            if any(raw):
                if (count := count + len(raw) - raw.count("")) > limit:
                    raise Refusal("csv-too-many-cells", limit=limit)
                if cells := _filled(raw):
                    yield Row(line, cells, len(raw), raw[min(cells)].strip())
            line = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise Refusal("csv-long-cell", line=line, limit=MAX_VALUE) from None
        raise Refusal("csv-quotes", line=line) from None


def _check_separator(row: Row) -> None:
    pattern = _UNSPLIT if len(row.cells) == 1 else _SPLIT_AT_DECIMAL
    if pattern.search(row.raw_start) and not row.is_comment:
        raise row.refusal("csv-separator")


def _is_horizontal(rows: list[Row], is_known: Callable[[str], bool]) -> bool:
    """`Name,Will` above `Body,3` and `Mind,2` is someone called Will."""
    first, *others = rows[:SAMPLE_ROWS]
    if first.has_amount or not others or sum(map(is_known, first.words)) < 2:
        return False
    if first.words[0] not in NAME and first.words[0] in FIELD:
        return False
    return 2 * sum(is_known(row.words[0]) for row in others) <= len(others)


def _read_horizontal(rows: list[Row]) -> Listing:
    header, row, *more = rows
    if more or not header.columns_with(NAME):
        raise header.refusal("csv-sideways")
    if not row.cells.keys() <= header.cells.keys():
        raise Refusal("csv-columns", line=row.line)
    return Listing([_pair(name, row, at) for at, name in header.cells.items()])


def _headers(rows: list[Row], ruled: set[int], is_known: Callable[[str], bool]) -> set[int]:
    """Their lines. Refuses a file that is a table of something other than fields."""
    lines: set[int] = set()
    last_line = -1
    for row, below in zip_longest(rows, rows[1:]):
        of_fields, of_goods = row.columns_with(FIELD), row.columns_with(GOODS)
        heads_values = not {*row.words[1:]}.isdisjoint(VALUE | GOODS)
        heads_section = row.line > last_line + 1 and below is not None and below.has_amount
        has_headings = not row.has_amount and (
            (of_fields and (heads_values or row.columns_with(VALUE)))
            or (heads_values and not is_known(row.words[0]))
            or (heads_section and row.words[0] in FIELD - NAME)
        )
        if has_headings or row.line in ruled:
            is_of_fields = (of_fields and row.columns_with(VALUE)) or row.line not in ruled
            if (of_goods and row is rows[0]) or not is_of_fields:
                raise row.refusal("csv-other-table")
            lines.add(row.line)
        last_line = row.line
    return lines


def _read_vertical(rows: list[Row], headers: set[int]) -> tuple[Listing, set[int]]:
    """Also returns the lines that held fields."""
    numbered = [row for row in rows if _AMOUNT.fullmatch(row.texts[0]) and not row.has_amount]
    if not headers and 2 * len(numbered) > len(rows):
        raise Refusal("csv-reversed", line=numbered[0].line)
    found, used = Listing(), set[int]()
    columns = None
    for row in rows:
        if row.line in headers:
            columns = _named_columns(row)
        elif columns or not (headers and _is_title(row)):
            name, value, *_ = row.cells
            columns = columns or _Columns(name, value)
            _read_row(row, columns, found)
            used.add(row.line)
    if not used:
        raise Refusal("csv-no-fields")
    return found, used


def _is_title(row: Row) -> bool:
    return bool(_DATE.search(row.text)) or (len(row.cells) > 2 and not row.has_amount)


def _named_columns(header: Row) -> _Columns:
    names = header.columns_with(FIELD) or list(header.cells)[:1]
    others = [at for at in header.cells if at != names[0]]
    values = (*header.columns_with(_SCORE), *header.columns_with(VALUE))
    value = next((at for at in values if at != names[0]), others[0])
    if names[0] < value < names[-1]:  # Two lists side by side.
        raise Refusal("csv-columns", line=header.line)
    return _Columns(names[0], value, {at: header.cells[at] for at in others if at != value})


def _read_row(row: Row, columns: _Columns, found: Listing) -> None:
    further = [at for at in row.cells if at not in (columns.name, columns.value)]
    name = row.cells.get(columns.name, "")[: 2 * MAX_NAME].removesuffix(":")
    if not name or any(at not in columns.further for at in further):
        raise Refusal("csv-columns", line=row.line)
    found.pairs.append(_pair(name, row, columns.value))
    for at in further:
        if word(heading := columns.further[at]) in VALUE:
            found.pairs.append(_pair(f"{name} {heading}", row, at))
        else:
            found.passed_over.append(f"{shorten(heading, 20)}: {row.cells[at]}")


def _pair(name: str, row: Row, column: int) -> tuple[str, str]:
    return name.removesuffix(":"), value_of(row.cells.get(column, ""), row.line)


def value_of(cell: str, line: int) -> str:
    # Both are how people stop a spreadsheet from taking `+2` for a formula.
    cell = re.sub(r"""^'(?=[-+=@\d])|^="(.*)"$""", lambda found: found[1] or "", cell)
    if _FAILED_FORMULA.fullmatch(cell):
        raise Refusal("csv-formula", line=line, value=code(shorten(cell, 40)))
    if _AMBIGUOUS_NUMBER.fullmatch(cell):
        raise Refusal("csv-number", line=line, value=code(cell))
    if _GROUPED.fullmatch(cell):
        cell = re.sub("[ '’]", "", cell)
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
