"""The cells of an xlsx or ods workbook as text, within limits. For a worker process."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from bot.core.refusal import Refusal

MAX_UNPACKED_MIB = 32
MAX_WORKSHEETS = 100
MAX_CELLS = 100_000
MAX_ELEMENTS = 1_000_000
"""Of XML, which a cell has even if it is only coloured."""
MAX_AREA = 2_000_000
"""From A1 to the last filled row and column, of all worksheets together."""
_CONTENTS = {"xl/workbook.xml", "content.xml"}
_ADDRESS = re.compile(r"([A-Za-z]{1,9})([0-9]+)")
_BROKEN = (zipfile.BadZipFile, zlib.error, expat.ExpatError, RuntimeError, EOFError, OSError)


@dataclass(frozen=True)
class Worksheet:
    """One tab, from A1 on. A hidden one has no rows."""

    title: str
    rows: list[list[str]]


def worksheets(content: bytes) -> Iterator[Worksheet]:
    import python_calamine as calamine  # Only a process that reads files should hold it.

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        if len(book.sheet_names) > MAX_WORKSHEETS:
            raise Refusal("workbook-too-many-sheets", limit=MAX_WORKSHEETS)
        for each in book.sheets_metadata:
            is_shown = each.visible == calamine.SheetVisibleEnum.Visible
            has_cells = is_shown and each.typ == calamine.SheetTypeEnum.WorkSheet
            rows = book.get_sheet_by_name(each.name).to_python(False) if has_cells else []
            yield Worksheet(each.name, [[_text(cell) for cell in row] for row in rows])
    except (*_BROKEN, ValueError, LookupError, calamine.CalamineError):
        raise Refusal("workbook-unreadable") from None


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # With a fourth decimal, nobody takes 1.125 for thousands.
        return re.sub(r"^-?[1-9]\d*\.\d{3}$", r"\g<0>0", f"{cell:.15g}")
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)


def _check_size(archive: zipfile.ZipFile) -> None:
    """calamine would set aside memory for every cell of the area, filled or not."""
    if _CONTENTS.isdisjoint(archive.namelist()):
        raise Refusal("workbook-unreadable")
    if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_MIB * 2**20:
        raise Refusal("workbook-too-large", limit=MAX_UNPACKED_MIB)
    area = _Area()
    for each in archive.infolist():
        part = archive.open(each).read(each.file_size + 1)  # Fails if that size was false.
        if each.filename.endswith(".xml") and part:
            parser = expat.ParserCreate()
            parser.StartElementHandler = area.enter
            parser.Parse(part, True)


class _Area:
    """Follows the elements of both formats, and refuses once the filled cells reach too far."""

    def __init__(self) -> None:
        self.filled = self.earlier = self.height = self.width = self.row = self.column = 0
        self.elements = 0
        self.rows = self.columns = 1  # An ods file writes a run of equal ones once.

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        self.elements += 1
        if self.elements > MAX_ELEMENTS:
            raise Refusal("workbook-too-elaborate")
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self.earlier += self.height * self.width
                self.height = self.width = self.row = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c":
                self.column += 1
                if address := _ADDRESS.fullmatch(attributes.get("r", "")):
                    letters = enumerate(reversed(address[1]))
                    self.column = sum((int(each, 36) - 9) * 26**at for at, each in letters)
                    self.row = int(address[2])
            case "v" | "is":
                self._fill()
            case "table-row":
                self.rows = int(attributes.get("table:number-rows-repeated", 1))
                self.row, self.column = self.row + self.rows, 0
            case "table-cell" | "covered-table-cell":
                self.columns = int(attributes.get("table:number-columns-repeated", 1))
                self.column += self.columns
                if "office:value-type" in attributes:
                    self._fill()

    def _fill(self) -> None:
        self.filled += self.rows * self.columns
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.earlier + self.height * self.width > MAX_AREA:
            raise Refusal("workbook-sparse", row=self.height, column=self.width, limit=MAX_AREA)
        if self.filled > MAX_CELLS:
            raise Refusal("csv-too-many-cells", limit=MAX_CELLS)
