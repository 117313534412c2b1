"""The picture of the arena, with life, Ki and Fury."""

from dataclasses import dataclass

from bot.core.reply import Say
from bot.core.text import Text, Words, join
from bot.drawing.canvas import BACKGROUND, FAINT, INK, PANEL, Canvas, Point
from bot.games.dbj.present.view import Corner
from bot.games.dbj.rules.house import HOUSE

_WIDTH, _HEIGHT, _MARGIN = 720, 340, 18
_CELL = (_WIDTH - 2 * _MARGIN) / HOUSE.spaces
_HALF = (_WIDTH - 3 * _MARGIN) / 2
_FLOOR = 290
_GAUGE_NAME = 128
_COLOURS = ("#ff922b", "#4dabf7")
_LIFE, _KI, _FURY = "#2f9e44", "#66d9e8", "#ff6b6b"


@dataclass(frozen=True)
class Arena:
    corners: tuple[Corner, Corner]

    @property
    def description(self) -> Words:
        return join(
            " ",
            (
                Text(
                    "dbj-picture",
                    name=each.name,
                    space=each.space,
                    life=each.life,
                    ki=each.ki,
                    fury=each.fury,
                )
                for each in self.corners
            ),
        )

    def draw(self, say: Say) -> bytes:
        canvas = Canvas(_WIDTH, _HEIGHT)
        for space in range(1, HOUSE.spaces + 1):
            x = _centre(space)
            canvas.box((x - _CELL / 2 + 2, _FLOOR, x + _CELL / 2 - 2, _FLOOR + 34), PANEL, radius=5)
            canvas.text((x, _FLOOR + 17), str(space), 24, FAINT)
        for side, corner in enumerate(self.corners):
            _status(canvas, say, corner, side)
            _figure(canvas, corner, side, 1 if self.corners[1 - side].space > corner.space else -1)
        return canvas.png()


def _centre(space: int) -> float:
    return _MARGIN + (space - 0.5) * _CELL


def _badge(canvas: Canvas, centre: Point, radius: float, side: int) -> None:
    """A disc or a square, so that the sides differ by more than colour."""
    x, y = centre
    if side:
        canvas.box((x - radius, y - radius, x + radius, y + radius), _COLOURS[side], radius=3)
    else:
        canvas.circle(centre, radius, _COLOURS[side])


def _status(canvas: Canvas, say: Say, corner: Corner, side: int) -> None:
    left = _MARGIN + side * (_HALF + _MARGIN)
    _badge(canvas, (left + 12, 28), 11, side)
    canvas.text(
        (left + 32, 28),
        f"{say(corner.name)} · {say(corner.player)}",
        26,
        anchor="lm",
        bold=True,
        room=_HALF - 32,
    )
    canvas.box((left, 50, left + _HALF, 80), PANEL, radius=6)
    canvas.box((left, 50, left + _HALF * corner.life / corner.full_life, 80), _LIFE, radius=6)
    canvas.text((left + _HALF / 2, 65), f"{corner.life} / {corner.full_life}", 24, bold=True)
    _gauges(canvas, say, corner, left)
    notes = say(join(", ", corner.notes))
    canvas.text((left, 162), notes, 24, _COLOURS[side], anchor="lm", room=_HALF)


def _gauges(canvas: Canvas, say: Say, corner: Corner, left: float) -> None:
    gauges = (("ki", corner.ki, HOUSE.most_ki, _KI), ("fury", corner.fury, HOUSE.most_fury, _FURY))
    for row, (name, amount, most, colour) in enumerate(gauges):
        y, step = 100 + 30 * row, (_HALF - _GAUGE_NAME) / most
        canvas.text((left, y), f"{say(Text(f'dbj-gauge.{name}'))} {amount}", 26, anchor="lm")
        for pip in range(most):
            x = left + _GAUGE_NAME + pip * step
            canvas.box(
                (x + 1, y - 8, x + step - 2, y + 8), colour if pip < amount else PANEL, radius=3
            )


def _figure(canvas: Canvas, corner: Corner, side: int, facing: int) -> None:
    x, colour = _centre(corner.space), _COLOURS[side]
    if not corner.life:
        canvas.line([(x + facing * 30, _FLOOR - 8), (x - facing * 8, _FLOOR - 8)], colour, 12)
        _badge(canvas, (x - facing * 20, _FLOOR - 16), 14, side)
        return
    hip, neck = (x, _FLOOR - 36), (x + facing * 4, _FLOOR - 70)
    canvas.line([(x - 18, _FLOOR - 2), hip, (x + 18, _FLOOR - 2)], colour, 9)
    canvas.line([hip, neck], colour, 14)
    canvas.line(
        [(x, _FLOOR - 62), (x + facing * 20, _FLOOR - 52), (x + facing * 30, _FLOOR - 68)],
        colour,
        8,
    )
    canvas.circle((x + facing * 30, _FLOOR - 70), 7, INK)
    _badge(canvas, (neck[0], _FLOOR - 90), 17, side)
    canvas.circle((neck[0] + facing * 7, _FLOOR - 93), 3, BACKGROUND)
