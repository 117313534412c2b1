"""The map as a picture, with its legend. Nothing is told apart by colour alone."""

from dataclasses import dataclass
from math import hypot
from typing import TypeAlias

from bot.core.reply import Say
from bot.core.text import Text, Words, join, signed
from bot.drawing.canvas import BACKGROUND, FAINT, INK, Canvas, Point
from bot.games.britanniam.present.units import terrain_words
from bot.games.britanniam.rules import battlefield, grid
from bot.games.britanniam.rules.battle import Battle, Role, Side, State, Terrain, Unit, type_words
from bot.games.britanniam.rules.grid import Facing

ARMIES = {Side.ROMANS: "#b3261e", Side.BRITONS: "#1b3a8c"}
YELLOW, GOAL, _ARROW = "#ffd43b", "#862e9c", "#d9480f"
_WIDTH, _LEGEND_WIDTH, _EDGE = 900, 840, 32
_ROW, _COLUMNS = 34, 3
_NUMBER_SIZES = (0.72, 0.62, 0.42, 0.32)
"""In cells, for one to four characters."""
_GROUND = {
    Terrain.GRASS: ("#b7d69a", "#9cbf7c"),
    Terrain.BEACH: ("#f0dfa8", "#b59b4d"),
    Terrain.HILL: ("#9fb06f", "#5f6e38"),
    Terrain.SHALLOWS_A: ("#c4e8f2", "#5aa3bd"),
    Terrain.SHALLOWS_B: ("#8fcbe6", "#3d87ab"),
    Terrain.DEEP: ("#5b9bd0", "#2c679b"),
}
_WAVES = {Terrain.SHALLOWS_A: 1, Terrain.SHALLOWS_B: 2, Terrain.DEEP: 3}
Symbol: TypeAlias = Terrain | Unit | str
Legend: TypeAlias = list[tuple[Symbol, Words]]


@dataclass(frozen=True)
class Map:
    """A battle's terrain, objectives and units, for a worker to draw."""

    battle: Battle
    with_legend: bool = True
    ringed: tuple[grid.Point, ...] = ()
    """Where the units stand that an order is about."""
    lit: tuple[grid.Point, ...] = ()
    """The cells that they can go to, each shown with its name."""
    arrows: tuple[tuple[grid.Point, grid.Point], ...] = ()
    """The moves or attacks that are proposed."""

    @property
    def description(self) -> Words:
        return Text("wargame-picture")

    def draw(self, say: Say) -> bytes:
        battle = self.battle
        columns, rows = len(battle.map[0]), len(battle.map)
        size = min(max((_WIDTH - _EDGE) // columns, 44), 76)
        listed = legend(battle) if self.with_legend else []
        width, top = _EDGE + columns * size + 4, _EDGE + rows * size + 8
        canvas = Canvas(max(width, _LEGEND_WIDTH), top + _legend_height(listed) + 6)
        _draw_cells(canvas, battle, size)
        _draw_goals(canvas, battle, size)
        self._highlight(canvas, size)
        units = [unit for side in Side for unit in battle.fielded(side)]
        for unit in units:
            _draw_unit(canvas, say, battle, unit, size)
        for unit in units:  # A point reaches into the next cell, where no token may hide it.
            _draw_facing(canvas, _centre(unit.at, size), unit.facing, size)
        _draw_legend(canvas, say, listed, top)
        return canvas.png()

    def _highlight(self, canvas: Canvas, size: int) -> None:
        for at in self.lit:
            canvas.box(_square(centre := _centre(at, size), size * 0.86), INK, radius=size / 6)
            canvas.text(centre, grid.cell_at(at), round(size * 0.44), BACKGROUND, bold=True)
        for at in self.ringed:
            canvas.box(_square(_centre(at, size), size), YELLOW, BACKGROUND, 2)
        for start, end in (each for each in self.arrows if each[0] != each[1]):
            _draw_arrow(canvas, _centre(start, size), _centre(end, size), size)


def _centre(at: grid.Point, size: int) -> Point:
    return _EDGE + (at[0] + 0.5) * size, _EDGE + (at[1] + 0.5) * size


def _draw_cells(canvas: Canvas, battle: Battle, size: int) -> None:
    for y, row in enumerate(battle.map):
        canvas.text((_EDGE / 2, _centre((0, y), size)[1]), str(y + 1), 28, bold=True)
        for x, sign in enumerate(row):
            _draw_terrain(canvas, Terrain(sign), _centre((x, y), size), size)
    for x in range(len(battle.map[0])):
        canvas.text((_centre((x, 0), size)[0], _EDGE / 2), grid.cell_at((x, 0))[0], 28, bold=True)


def _draw_goals(canvas: Canvas, battle: Battle, size: int) -> None:
    for side, cells in battle.bases.items():
        for cell in cells:
            _draw_flag(canvas, _centre(grid.point(cell), size), size, ARMIES[side])
    if battle.objective:
        corners = (_centre(grid.point(cell), size) for cell in battle.objective.area.split(":"))
        (xs, ys), half = zip(*corners, strict=True), size / 2
        area = (min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half)
        canvas.box(area, None, GOAL, 4)


def _draw_unit(canvas: Canvas, say: Say, battle: Battle, unit: Unit, size: int) -> None:
    x, y = _centre(unit.at, size)
    _draw_token(canvas, unit.side, (x, y), size * 0.42)
    number_size = round(size * _NUMBER_SIZES[len(unit.number) - 1])
    canvas.text((x, y - size * 0.13), unit.number, number_size, bold=True)
    letters = _letters(say, unit) + "+" * (unit.leader is not None)
    canvas.text((x, y + size * 0.27), letters, round(size * 0.28))
    for at, name in enumerate(_badges(battle, unit)):
        corner = (x + size * (0.38 - 0.76 * (at % 2)), y + size * 0.36)
        _draw_badge(canvas, say, name, corner, size * 0.17)


def _draw_arrow(canvas: Canvas, start: Point, end: Point, size: int) -> None:
    """It stops at the edge of the token that it points to."""
    scale = size / hypot(end[0] - start[0], end[1] - start[1])
    dx, dy = (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    tip, (x, y) = ((end[0] - dx * back, end[1] - dy * back) for back in (0.45, 0.8))
    canvas.line([start, (x, y)], _ARROW, size / 10)
    canvas.polygon([tip, (x + dy / 5, y - dx / 5), (x - dy / 5, y + dx / 5)], _ARROW)


def _draw_facing(canvas: Canvas, centre: Point, facing: Facing, size: int) -> None:
    (x, y), (dx, dy) = centre, grid.STEPS[facing]
    length = hypot(dx, dy)
    tip, across = size * (0.62 if length == 1 else 0.52), size * 0.2 / length
    base_x, base_y = x + dx * size * 0.4 / length, y + dy * size * 0.4 / length
    left, right = ((base_x + way * dy * across, base_y - way * dx * across) for way in (1, -1))
    canvas.polygon(corners := [left, (x + dx * tip, y + dy * tip), right], BACKGROUND)
    canvas.line(corners, INK, 1.5)


def legend(battle: Battle) -> Legend:
    """Only what is on this map."""
    units = [unit for side in Side for unit in battle.army(side)]
    terrains = [each for each in Terrain if any(each in row for row in battle.map)]
    notes = [name for unit in units for name in _badges(battle, unit)]
    notes += ["goal"] * bool(battle.objective) + ["base"] * any(battle.bases.values())
    return [
        *((unit, type_words(name)) for name, unit in {unit.type: unit for unit in units}.items()),
        *((each, _terrain_entry(battle, each)) for each in terrains),
        *((name, Text(f"wargame-note.{name}")) for name in dict.fromkeys(notes)),
    ]


def _legend_height(listed: Legend) -> int:
    return -(-len(listed) // _COLUMNS) * _ROW


def _draw_legend(canvas: Canvas, say: Say, listed: Legend, top: int) -> None:
    width = canvas.width / _COLUMNS
    for at, (sign, meaning) in enumerate(listed):
        x, y = at % _COLUMNS * width + 24, top + (at // _COLUMNS + 0.5) * _ROW
        _draw_symbol(canvas, say, sign, (x, y))
        canvas.text((x + 22, y), say(meaning), 22, anchor="lm", room=width - 50)


def _terrain_entry(battle: Battle, terrain: Terrain) -> Words:
    cost = battlefield.terrain_cost(battle, terrain)
    return join(" ", (terrain_words(terrain), signed(-cost) if cost else None))


def _draw_symbol(canvas: Canvas, say: Say, sign: Symbol, centre: Point) -> None:
    if isinstance(sign, Unit):
        _draw_token(canvas, sign.side, centre, 14)
        canvas.text(centre, _letters(say, sign), 18)
    elif isinstance(sign, Terrain):
        _draw_terrain(canvas, sign, centre, 30)
    elif sign == "goal":
        _draw_terrain(canvas, Terrain.GRASS, centre, 26)
        canvas.box(_square(centre, 26), None, GOAL, 4)
    elif sign == "base":
        _draw_flag(canvas, centre, 34, FAINT)
    else:
        _draw_badge(canvas, say, sign, centre, 12)


def _draw_terrain(canvas: Canvas, terrain: Terrain, centre: Point, size: float) -> None:
    (x, y), (fill, ink), unit = centre, _GROUND[terrain], size / 8
    canvas.box(_square(centre, size), fill, ink, 0.5)
    if terrain is Terrain.HILL:
        canvas.line(
            [(x - 2 * unit, y + unit), (x, y - 1.5 * unit), (x + 2 * unit, y + unit)], ink, 2
        )
    elif terrain is Terrain.BEACH:
        for dx, dy in ((-1.5, 1), (0, -1.5), (1.5, 1)):
            canvas.circle((x + dx * unit, y + dy * unit), 2, ink)
    waves = _WAVES.get(terrain, 0)
    for wave in range(waves):
        level = y + (wave - (waves - 1) / 2) * 1.6 * unit
        canvas.line(
            [(x + (step - 2) * unit, level + step % 2 * unit / 2) for step in range(5)], ink, 2
        )


def _draw_flag(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    (x, y), unit = centre, size / 8
    canvas.line([(x - 2 * unit, y + 3 * unit), (x - 2 * unit, y - 3 * unit)], colour, 3)
    canvas.polygon(
        [(x - 2 * unit, y - 3 * unit), (x + 3 * unit, y - 1.5 * unit), (x - 2 * unit, y)], colour
    )


def _draw_token(canvas: Canvas, side: Side, centre: Point, radius: float) -> None:
    """Romans are square, and Britons round."""
    if side is Side.ROMANS:
        canvas.box(_square(centre, 2 * radius), ARMIES[side], INK, 1.5)
    else:
        canvas.circle(centre, radius * 1.1, ARMIES[side], INK, 1.5)


def _draw_badge(canvas: Canvas, say: Say, name: str, centre: Point, radius: float) -> None:
    text = say(Text(f"wargame-badge.{name}"))
    canvas.circle(centre, radius, YELLOW, BACKGROUND, 1.5)
    canvas.text(centre, text, round(radius * 1.7), BACKGROUND, bold=True)


def _badges(battle: Battle, unit: Unit) -> list[str]:
    applying = {
        "shaken": unit.state is State.SHAKEN,
        "unsupplied": not unit.supplied,
        "worn": unit.worn > 0,
        "carrying": battle.kind(unit).ship and battle.passenger(unit) is not None,
        "support": unit.role is Role.SUPPORT,
    }
    return [name for name, applies in applying.items() if applies]


def _letters(say: Say, unit: Unit) -> str:
    return say(Text(f"wargame-mark.{unit.type}"))


def _square(centre: Point, size: float) -> tuple[float, float, float, float]:
    x, y = centre
    return x - size / 2, y - size / 2, x + size / 2, y + size / 2
