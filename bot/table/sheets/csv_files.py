"""Two columns of fields and values, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from bot.core.markdown import code, one_line, shorten
from bot.core.names import name_key
from bot.core.refusal import Refusal

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?\r?\n', re.IGNORECASE)
_FIELD_HEADS = {
    *("field", "key", "name", "attribute", "stat", "ability", "skill"),
    *("feld", "attribut", "eigenschaft", "fertigkeit"),
    *("fält", "egenskap", "färdighet"),
    *("campo", "atributo", "perícia"),
    *("поле", "характеристика", "навык"),
}
NAME_ROWS = ("name", "namn", "nome", "имя")
_VALUE_HEADS = {"value", "score", "wert", "värde", "valor", "значение"}
_FAILED_FORMULA = re.compile(r"#[^\W\d][\w/]*[?!]|#N/A|#NV|Err:\d+")
_AMOUNT = re.compile(r"'?[-+−]?(?:\d+|\d*[dtw]\d.*)", re.IGNORECASE)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[ '’]\d{3})+(?:[.,]\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]

    @property
    def filled(self) -> set[int]:
        return {index for index, cell in enumerate(self.cells) if cell}


@dataclass(frozen=True)
class _Columns:
    name: int
    value: int
    known: set[int]
    """These two, and any others that have a heading, such as notes."""


def pairs(text: str) -> list[tuple[str, str]]:
    """Titles and section headings, which fill one cell, are passed over, as are empty rows."""
    rows = [row for row in _table(text) if len(row.filled) > 1]
    rows = [row for row in rows if not row.cells[0].startswith("# ")]
    headers = [row for row in rows if _is_header(row)]
    if headers:
        above = [row for row in rows if row.line < headers[0].line]
        titles = _titles(above, _named_columns(headers[0]))
        lines = {row.line for row in (*titles, *headers)}
        rows = [row for row in rows if row.line not in lines]
    if not rows:
        raise Refusal("csv-no-fields")
    columns = _named_columns(headers[0]) if headers else _two_columns(rows[0])
    return [_pair(row, columns) for row in rows]


def _table(text: str) -> list[_Row]:
    if declared := _DECLARED.match(text):
        return list(_rows("\n" + text[declared.end() :], declared[1], strict=True))

    def fit(separator: str) -> tuple[int, int]:
        widths = [len(row.filled) for row in _rows(text, separator, strict=False)]
        return widths.count(2), sum(width > 2 for width in widths)

    # On a tie the comma loses: it is the one that also turns up inside values.
    return list(_rows(text, max(reversed(_SEPARATORS), key=fit), strict=True))


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[_Row]:
    if strict:  # A space after a closing quote is harmless, but the strict reader refuses it.
        text = re.sub(rf'" +(?={re.escape(separator)}|\r|\n|$)', '"', text)
    source = io.StringIO(text, newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield _Row(line, [one_line(cell) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise Refusal("csv-quotes", line=line) from None


def _heads(row: _Row) -> list[str]:
    return [name_key(cell).rstrip(":") for cell in row.cells]


def _is_header(row: _Row) -> bool:
    return not _FIELD_HEADS.isdisjoint(_heads(row)) and not _VALUE_HEADS.isdisjoint(_heads(row))


def _titles(above: list[_Row], columns: _Columns) -> list[_Row]:
    """Not all that stands above the header is a title: the header may be a later section's."""

    def is_field(row: _Row) -> bool:
        if not {columns.name, columns.value} <= row.filled <= columns.known:
            return False
        is_about_sheet = _heads(row)[columns.name] in (*NAME_ROWS, "system")
        return is_about_sheet or _AMOUNT.fullmatch(row.cells[columns.value]) is not None

    return list(takewhile(lambda row: not is_field(row), above))


def _named_columns(header: _Row) -> _Columns:
    heads = _heads(header)
    names = [index for index, head in enumerate(heads) if head in _FIELD_HEADS]
    values = [index for index, head in enumerate(heads) if head in _VALUE_HEADS]
    if len(names) + len(values) > 2:
        raise Refusal("csv-columns", line=header.line)
    return _Columns(names[0], values[0], header.filled)


def _two_columns(first: _Row) -> _Columns:
    name, value, *_ = sorted(first.filled)
    return _Columns(name, value, {name, value})


def _pair(row: _Row, columns: _Columns) -> tuple[str, str]:
    if not row.filled <= columns.known:
        raise Refusal("csv-columns", line=row.line)
    cells = dict(enumerate(row.cells))
    name, value = cells.get(columns.name, ""), cells.get(columns.value, "")
    if value and not name:
        raise Refusal("csv-columns", line=row.line)
    return name.removesuffix(":"), _value(value, row.line)


def _value(cell: str, line: int) -> str:
    # Both are how people stop a spreadsheet from taking `+2` for a formula.
    cell = re.sub(r"""^'(?=[-+=@\d])|^="(.*)"$""", lambda found: found[1] or "", cell)
    if _FAILED_FORMULA.fullmatch(cell):
        raise Refusal("csv-formula", line=line, value=code(shorten(cell, 40)))
    if _EITHER_WAY.fullmatch(cell):
        raise Refusal("csv-number", line=line, value=code(cell))
    if _GROUPED.fullmatch(cell):
        cell = re.sub("[ '’]", "", cell)
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
