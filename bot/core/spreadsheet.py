"""CSV that spreadsheets open as text, never as formulas."""

import csv
import io
from collections.abc import Iterable

BOM = "\ufeff".encode()  # Without it, Excel reads UTF-8 as the system's code page.
_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_line(cells: Iterable[str | int]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(map(_inert, cells))
    return line.getvalue().encode()


def _inert(cell: str | int) -> str | int:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
