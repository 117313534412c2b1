"""Sets of cells as the bits of a number, so that all of them take a step at once."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from bot.games.britanniam.rules.grid import MAX_COLUMNS, STEPS, Facing, Point

Cells: TypeAlias = int

_ROW = MAX_COLUMNS + 1  # The spare column keeps a step off one edge from coming in at the other.


def of(points: Iterable[Point]) -> Cells:
    return sum(1 << y * _ROW + x for x, y in set(points))


@lru_cache(maxsize=256)
def marked(rows: tuple[str, ...], sign: str) -> Cells:
    return of((x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == sign)


def points(cells: Cells) -> list[Point]:
    bits = enumerate(reversed(f"{cells:b}"))
    return [(at % _ROW, at // _ROW) for at, bit in bits if bit == "1"]


def stepped(cells: Cells, facing: Facing) -> Cells:
    """It may hold cells that are off the map."""
    dx, dy = STEPS[facing]
    shift = dy * _ROW + dx
    return cells << shift if shift > 0 else cells >> -shift
