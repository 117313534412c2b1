"""A progress clock as a picture."""

import math
from dataclasses import dataclass

from bot.core.reply import Say
from bot.core.text import Words
from bot.drawing.canvas import BACKGROUND, INK, PANEL, Canvas, Point

_SIZE = 160
_CENTRE = (_SIZE / 2, _SIZE / 2)
_RADIUS = 70
_FILLED, _FULL = "#f0b232", "#d83c3e"


@dataclass(frozen=True)
class ClockFace:
    """It fills clockwise from the top."""

    segments: int
    filled: int
    description: Words

    def draw(self, say: Say) -> bytes:
        canvas = Canvas(_SIZE, _SIZE)
        canvas.circle(_CENTRE, _RADIUS, PANEL)
        if self.filled:
            arc = map(_on_rim, range(360 * self.filled // self.segments + 1))
            canvas.polygon([_CENTRE, *arc], _FULL if self.filled == self.segments else _FILLED)
        for segment in range(self.segments):
            canvas.line([_CENTRE, _on_rim(360 * segment / self.segments)], BACKGROUND, 4)
        canvas.circle(_CENTRE, _RADIUS + 2, None, INK, 3)
        return canvas.png()


def _on_rim(degrees: float) -> Point:
    x, y = _CENTRE
    angle = math.radians(degrees)
    return x + _RADIUS * math.sin(angle), y - _RADIUS * math.cos(angle)
