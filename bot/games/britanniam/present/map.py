"""The board as a picture."""

from dataclasses import dataclass
from math import hypot

from bot.core.reply import Say
from bot.core.text import Text, Words
from bot.drawing.canvas import BACKGROUND, INK, Canvas, Point
from bot.games.britanniam.present import legend, signs
from bot.games.britanniam.rules import grid
from bot.games.britanniam.rules.battle import Battle, Terrain, Unit
from bot.games.britanniam.rules.grid import Facing
from bot.games.britanniam.rules.tables import Side

_WIDTH, _LEGEND_WIDTH, _EDGE = 900, 840, 32


@dataclass(frozen=True)
class Map:
    battle: Battle
    legend: bool = True
    ringed: tuple[grid.Point, ...] = ()
    """Where the units stand that an order is about."""
    lit: tuple[grid.Point, ...] = ()
    """The cells that they can go to, each shown with its name."""

    @property
    def description(self) -> Words:
        return Text("wargame-picture")

    def draw(self, say: Say) -> bytes:
        battle = self.battle
        columns, rows = len(battle.map[0]), len(battle.map)
        size = min(max((_WIDTH - _EDGE) // columns, 44), 76)
        listed = legend.entries(battle) if self.legend else []
        width, top = _EDGE + columns * size + 4, _EDGE + rows * size + 8
        canvas = Canvas(max(width, _LEGEND_WIDTH), top + legend.height(listed) + 6)
        _cells(canvas, battle, size)
        _goals(canvas, battle, size)
        self._highlight(canvas, size)
        for unit in (unit for side in Side for unit in battle.fielded(side)):
            _unit(canvas, say, battle, unit, size)
        legend.draw(canvas, say, listed, top)
        return canvas.png()

    def _highlight(self, canvas: Canvas, size: int) -> None:
        for at in self.lit:
            canvas.box(signs.square(centre := _centre(at, size), size * 0.86), INK, radius=size / 6)
            canvas.text(centre, grid.cell_at(at), round(size * 0.44), BACKGROUND, bold=True)
        for at in self.ringed:
            canvas.box(signs.square(_centre(at, size), size), signs.YELLOW, BACKGROUND, 2)


def _centre(at: grid.Point, size: int) -> Point:
    return _EDGE + (at[0] + 0.5) * size, _EDGE + (at[1] + 0.5) * size


def _cells(canvas: Canvas, battle: Battle, size: int) -> None:
    for y, row in enumerate(battle.map):
        canvas.text((_EDGE / 2, _centre((0, y), size)[1]), str(y + 1), 24, bold=True)
        for x, sign in enumerate(row):
            signs.ground(canvas, Terrain(sign), _centre((x, y), size), size)
    for x in range(len(battle.map[0])):
        canvas.text((_centre((x, 0), size)[0], _EDGE / 2), grid.cell_at((x, 0))[0], 24, bold=True)


def _goals(canvas: Canvas, battle: Battle, size: int) -> None:
    for side, cells in battle.bases.items():
        for cell in cells:
            signs.flag(canvas, _centre(grid.point(cell), size), size, signs.ARMIES[side])
    if battle.objective:
        corners = (_centre(grid.point(cell), size) for cell in battle.objective.area.split(":"))
        (xs, ys), half = zip(*corners, strict=True), size / 2
        area = (min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half)
        canvas.box(area, None, signs.GOAL, 4)


def _unit(canvas: Canvas, say: Say, battle: Battle, unit: Unit, size: int) -> None:
    x, y = _centre(unit.at, size)
    _point(canvas, (x, y), unit.facing, size)
    signs.token(canvas, unit.side, (x, y), size * 0.36)
    id_size = round(size * (0.37 if len(unit.id) < 4 else 0.28))
    canvas.text((x, y - size * 0.14), unit.id, id_size, bold=True)
    letters = signs.letters(say, unit) + "+" * (unit.leader is not None)
    canvas.text((x, y + size * 0.18), letters, round(size * 0.3))
    for at, name in enumerate(signs.badges(battle, unit)):
        corner = (x + size * (0.36 - 0.72 * (at % 2)), y + size * 0.34)
        signs.badge(canvas, say, name, corner, size * 0.17)


def _point(canvas: Canvas, centre: Point, facing: Facing, size: int) -> None:
    (x, y), (dx, dy) = centre, grid.STEPS[facing]
    length = hypot(dx, dy)
    tip, across = size * (0.6 if length == 1 else 0.52), size * 0.3 / length
    base_x, base_y = x + dx * size * 0.26 / length, y + dy * size * 0.26 / length
    left, right = ((base_x + way * dy * across, base_y - way * dx * across) for way in (1, -1))
    canvas.polygon([(x + dx * tip, y + dy * tip), left, right], BACKGROUND)
