"""A square grid with eight facings, where a step in any direction counts 1."""

import math
import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

MAX_COLUMNS, MAX_ROWS = 26, 40
CELL = "[A-Z][1-9][0-9]?"
_ROW = MAX_COLUMNS + 1  # The spare column keeps a step off one edge from coming in at the other.
Point: TypeAlias = tuple[int, int]
"""Column and row from 0, with north at the top."""
Cells: TypeAlias = int
"""A set of cells as the bits of a number, so that all of them take a step at once."""


class Arc(StrEnum):
    """The side of a unit on which something lies."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Facing(StrEnum):
    """The eight points of the compass."""

    N = "N"
    NE = "NE"
    E = "E"
    SE = "SE"
    S = "S"
    SW = "SW"
    W = "W"
    NW = "NW"


FACINGS = tuple(Facing)
_STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
STEPS = dict(zip(FACINGS, _STEPS, strict=True))


@lru_cache(maxsize=64)
def turn_between(first: Facing, second: Facing) -> int:
    """In eighths of a circle, the short way round."""
    eighths = (FACINGS.index(first) - FACINGS.index(second)) % len(FACINGS)
    return min(eighths, len(FACINGS) - eighths)


@lru_cache(maxsize=MAX_COLUMNS * MAX_ROWS)
def point(cell: str) -> Point:
    return ord(cell[0]) - ord("A"), int(cell[1:]) - 1


def cell_at(at: Point) -> str:
    return f"{chr(ord('A') + at[0])}{at[1] + 1}"


def is_cell(text: str) -> bool:
    return re.fullmatch(CELL, text) is not None


def distance(first: Point, second: Point) -> int:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def bearing(origin: Point, target: Point) -> Facing:
    """The nearest of the eight directions."""
    angle = math.atan2(target[0] - origin[0], origin[1] - target[1])
    return FACINGS[round(angle / (math.pi / 4)) % len(FACINGS)]


def arc(origin: Point, facing: Facing, target: Point) -> Arc:
    eighths = turn_between(facing, bearing(origin, target))
    return Arc.FRONT if eighths <= 1 else Arc.FLANK if eighths == 2 else Arc.REAR


def nearest_in(area: str, at: Point) -> Point:
    """`area` is two corners, such as `A1:F11`."""
    first, second = map(point, area.split(":"))
    x, y = (sorted(along)[1] for along in zip(first, second, at, strict=True))
    return x, y


def within(area: str, at: Point) -> bool:
    return nearest_in(area, at) == at


def cell_set(points: Iterable[Point]) -> Cells:
    return sum(1 << y * _ROW + x for x, y in set(points))


@lru_cache(maxsize=256)
def cells_marked(rows: tuple[str, ...], sign: str) -> Cells:
    return cell_set(
        (x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == sign
    )


def points_in(cells: Cells) -> list[Point]:
    bits = enumerate(reversed(f"{cells:b}"))
    return [(at % _ROW, at // _ROW) for at, bit in bits if bit == "1"]


def step_all(cells: Cells, facing: Facing) -> Cells:
    """It may hold cells that are off the map."""
    dx, dy = STEPS[facing]
    shift = dy * _ROW + dx
    return cells << shift if shift > 0 else cells >> -shift
