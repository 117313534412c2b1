"""Shapes and text on a picture. Everything is drawn larger and then reduced, for smooth edges."""

import io
import math
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from threading import get_ident
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # Only workers draw, so the main process does without Pillow's memory.
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""

BACKGROUND, PANEL, INK, FAINT = "#1e1f22", "#383a40", "#f2f3f5", "#a0a4ab"
_SCALE = 2


@lru_cache(maxsize=128)
def _font(size: int, bold: bool, _thread: int) -> "FreeTypeFont":
    """Pillow's own font has no Cyrillic or accents. Threads must not share a FreeType face."""
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    path = str(files("font_source_sans_pro") / "files" / name)
    from PIL import ImageFont

    return ImageFont.truetype(path, size * _SCALE, layout_engine=ImageFont.Layout.BASIC)


class Canvas:
    """A picture in the making, which ends as a PNG."""

    def __init__(self, width: int, height: int, colour: str | None = BACKGROUND) -> None:
        """Without a colour, it is transparent."""
        self.width, self.height = width, height
        from PIL import Image, ImageDraw

        size = (width * _SCALE, height * _SCALE)
        self._image = Image.new("RGB" if colour else "RGBA", size, colour or 0)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self,
        box: Box,
        fill: str | None,
        outline: str | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        if box[2] > box[0] and box[3] > box[1]:
            self._pen.rounded_rectangle(
                _scaled(box), radius * _SCALE, fill, outline, round(width * _SCALE)
            )

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        width: float = 1,
    ) -> None:
        x, y = centre
        self._pen.ellipse(
            _scaled((x - radius, y - radius, x + radius, y + radius)),
            fill,
            outline,
            round(width * _SCALE),
        )

    def polygon(self, points: Iterable[Point], fill: str) -> None:
        self._pen.polygon([_scaled(point) for point in points], fill)

    def line(self, points: Iterable[Point], colour: str, width: float = 1) -> None:
        self._pen.line([_scaled(point) for point in points], colour, round(width * _SCALE))

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str = INK,
        *,
        anchor: str = "mm",
        bold: bool = False,
        room: float | None = None,
    ) -> None:
        """`anchor` is Pillow's. Text wider than `room` is cut short."""
        font = _font(size, bold, get_ident())
        while room is not None and len(text) > 1 and font.getlength(text) > room * _SCALE:
            text = text[:-2] + "…"
        x, y = _scaled(at)
        self._pen.text((x, y), text, colour, font, anchor)

    def image(self) -> "Image":
        return self._image.reduce(_SCALE)

    def png(self) -> bytes:
        return png_of(self.image())


def png_of(image: "Image", effort: int = 2) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def corners(centre: Point, radius: float, count: int) -> list[Point]:
    """Of a regular polygon, clockwise from the top."""
    x, y = centre
    angles = (math.tau * at / count for at in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def mixed(colour: str, other: str, share: float) -> str:
    """With this share of the other. Both are written as `#rrggbb`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _scaled(numbers: Iterable[float]) -> tuple[float, ...]:
    return tuple(number * _SCALE for number in numbers)
