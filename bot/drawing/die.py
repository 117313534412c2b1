"""One die as a small picture: its shape, what it shows, and its marks."""

import math
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bot.drawing import symbols
from bot.drawing.canvas import Canvas, Point, corners, mixed

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_CACHED = 512
_WHITE, _BLACK, _DROPPED = "#ffffff", "#17181b", "#8a8e96"
_COLOURS = {
    "red": "#cf3a3f",
    "orange": "#d9691a",
    "yellow": "#f2c230",
    "green": "#24934f",
    "teal": "#14909c",
    "blue": "#2f7de1",
    "indigo": "#5560ec",
    "purple": "#8e4ad8",
    "pink": "#cf3f8e",
    "grey": "#5f6b80",
    "black": "#2a2c31",
    "white": "#eceef1",
}
_PALE = {"yellow", "white"}


class Badge(Enum):
    """A sign in a corner of a die."""

    SUCCESS = auto()
    DOUBLE = auto()
    FAILURE = auto()
    EXPLODED = auto()
    STAR = auto()


class Face(NamedTuple):
    """All that decides how a die looks."""

    sides: int
    """Which chooses the shape. One that has none of its own is round."""
    signs: tuple[str, ...]
    """A number, or the icons of its symbols."""
    caption: str = ""
    colour: str = ""
    """By its English name. Any other word gives the shape's own colour."""
    dropped: bool = False
    badges: tuple[Badge, ...] = ()


class _Shape(NamedTuple):
    """Around (0, 0), within a radius of about 1."""

    colour: str
    rim: list[Point]
    front: list[Point]
    edges: int
    """How many run from each corner of the front to the nearest corners of the rim."""
    room: float
    """The width that signs can take."""
    middle: float = 0


def _square(half: float, cut: float) -> list[Point]:
    """With round corners."""
    near = half - cut
    centres = ((near, -near), (near, near), (-near, near), (-near, -near))
    circles = (corners(centre, cut, 24) for centre in centres)
    return [each[(6 * n + at) % 24] for n, each in enumerate(circles) for at in range(7)]


_O = (0, 0)
_D10_RIM: list[Point] = [(0, -1), (0.97, -0.14), (0.97, 0.3), (0, 1), (-0.97, 0.3), (-0.97, -0.14)]
_D10_FRONT: list[Point] = [(0, -1), (0.64, 0.28), (0, 0.64), (-0.64, 0.28)]
_D8_RIM: list[Point] = [(0, -1.04), (0.94, 0), (0.8, 0.42), (0, 1.04), (-0.8, 0.42), (-0.94, 0)]
_SHAPES = {
    4: _Shape("teal", corners((0, 0.27), 1.19, 3), corners((0, 0.27), 0.92, 3), 1, 0.85, 0.24),
    6: _Shape("blue", _square(0.86, 0.26), _square(0.7, 0.16), 0, 1.25),
    8: _Shape("green", _D8_RIM, [(0, -1.04), (0.8, 0.42), (-0.8, 0.42)], 0, 1, -0.04),
    10: _Shape("pink", _D10_RIM, _D10_FRONT, 2, 1, 0.04),
    12: _Shape("orange", corners(_O, 1, 10), corners(_O, 0.72, 5), 1, 1.1),
    20: _Shape("indigo", corners(_O, 1.04, 6), corners(_O, 0.78, 3), 3, 1),
    100: _Shape("purple", corners(_O, 0.98, 16), corners(_O, 0.76, 8), 3, 1.2),
}
_ROUND = _Shape("grey", corners(_O, 0.96, 60), corners(_O, 0.8, 60), 0, 1.35)
_BADGES: dict[Badge, tuple[Point, str, str, str]] = {
    Badge.SUCCESS: ((1, -1), "✓", "#1f9d55", _WHITE),
    Badge.DOUBLE: ((1, -1), "×2", "#1f9d55", _WHITE),
    Badge.FAILURE: ((1, -1), "✖", "#d83c3e", _WHITE),
    Badge.EXPLODED: ((-1, -1), "!", "#f58a1f", _BLACK),
    Badge.STAR: ((1, 1), "★", "#f7c531", _BLACK),
}


@lru_cache(maxsize=MAX_CACHED)
def drawn(face: Face, size: int) -> "Image":
    """A square of this many pixels, on no background. It is shared: never draw on it."""
    canvas, shape, unit = Canvas(size, size, None), _SHAPES.get(face.sides, _ROUND), size * 0.43

    def placed(x: float, y: float) -> Point:
        return size / 2 + x * unit, size / 2 + y * unit

    name = face.colour if face.colour in _COLOURS else shape.colour
    colour = _DROPPED if face.dropped else _COLOURS[name]
    ink = _BLACK if name in _PALE and not face.dropped else _WHITE
    rim, front = ([placed(*point) for point in each] for each in (shape.rim, shape.front))
    edge, thin = mixed(colour, ink, 0.3), size / 56
    canvas.polygon(rim, mixed(colour, _BLACK, 0.24))
    canvas.polygon(front, colour)
    for corner in front:
        for end in sorted(rim, key=lambda each: math.dist(each, corner))[: shape.edges]:
            canvas.line([corner, end], edge, thin)
    for outline in (front, rim):
        canvas.line([*outline, outline[0]], edge, thin)
    if face.dropped:
        canvas.line([placed(-0.9, 0.9), placed(0.9, -0.9)], "#d83c3e", size / 16)
    lift = 0.14 if face.caption else 0
    symbols.draw(canvas, face.signs, placed(0, shape.middle - lift), shape.room * unit, unit, ink)
    if face.caption:
        canvas.text(placed(0, 0.44), face.caption, round(unit * 0.36), ink, room=unit * 1.2)
    for (x, y), sign, fill, sign_ink in map(_BADGES.__getitem__, face.badges):
        at = placed(x * 0.76, y * 0.76)
        canvas.circle(at, unit * 0.38, fill, _WHITE, thin)
        symbols.draw(canvas, (sign,), at, unit * 0.54, unit * 0.62, sign_ink)
    return canvas.image()
