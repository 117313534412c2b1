"""What stands on a die: a number, or icons, most of which the font lacks."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from bot.drawing.canvas import Canvas, Point, corners

_MOST = 4
_A_LETTER = 0.53  # Its width, as a share of the font's size.
_IN_THE_FONT = " -~¡-ſЀ-џ−"


def _star(points: int, canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    tips, dents = corners(at, radius * 1.1, points), corners(at, radius / 2, 2 * points)[1::2]
    canvas.polygon([point for pair in zip(tips, dents, strict=True) for point in pair], ink)


def _cross(canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    ends = corners(at, radius, 8)[1::2]
    for stroke in (ends[::2], ends[1::2]):
        canvas.line(stroke, ink, radius * 0.45)


def _bars(count: int, canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    top, right, bottom, left = corners(at, radius * 1.2, 4)
    for stroke in ((left, right), (top, bottom))[:count]:
        canvas.line(stroke, ink, radius * 0.55)


def _triangle(way: int, canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    canvas.polygon(corners((at[0], at[1] + way * radius / 4), way * radius * 1.1, 3), ink)


def _disc(canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    canvas.circle(at, radius * 0.9, ink)


def _ring(canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    canvas.circle(at, radius, None, ink, radius / 5)


def _ringed(inner: str, canvas: Canvas, at: Point, radius: float, ink: str) -> None:
    _ring(canvas, at, radius * 1.15, ink)
    _ICONS[inner](canvas, at, radius * 0.75, ink)


_ICONS: dict[str, Callable[[Canvas, Point, float, str], None]] = {
    "★": partial(_star, 5),
    "✶": partial(_star, 6),
    "✕": _cross,
    "✖": _cross,
    "▬": partial(_bars, 1),
    "✚": partial(_bars, 2),
    "▲": partial(_triangle, 1),
    "▼": partial(_triangle, -1),
    "●": _disc,
    "○": _ring,
    "✪": partial(_ringed, "★"),
    "⊗": partial(_ringed, "✕"),
}
_PART = re.compile(f"[{''.join(_ICONS)}]|[^{''.join(_ICONS)}]+")
_DRAWABLE = re.compile(f"[{''.join(_ICONS)}{_IN_THE_FONT}]+")


def can_draw(icon: str) -> bool:
    return bool(_DRAWABLE.fullmatch(icon))


def draw(
    canvas: Canvas, signs: Sequence[str], at: Point, width: float, height: float, ink: str
) -> None:
    """Two to a row, as large as fits."""
    parts = [part for sign in signs for part in _PART.findall(sign)]
    if len(parts) > _MOST:
        parts[_MOST - 1 :] = ["…"]
    rows = [parts[start : start + 2] for start in range(0, len(parts), 2)]
    for down, row in enumerate(rows):
        cell = width / len(rows[0])
        size = min(cell, height * 0.8)
        for across, part in enumerate(row):
            x = at[0] + cell * (across - (len(row) - 1) / 2)
            y = at[1] + size * (down - (len(rows) - 1) / 2)
            if icon := _ICONS.get(part):
                icon(canvas, (x, y), size * 0.44, ink)
            else:
                points = min(height * 0.84, cell / (_A_LETTER * len(part)))
                canvas.text((x, y - points / 25), part, max(round(points), 1), ink, bold=True)
