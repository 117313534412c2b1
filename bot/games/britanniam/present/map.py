"""The board as a picture. Nothing on it is told apart by colour alone."""

from dataclasses import dataclass
from math import hypot

from bot.core.reply import Say
from bot.core.text import Text, Words
from bot.drawing.canvas import BACKGROUND, FAINT, INK, Canvas, Point
from bot.games.britanniam.rules import grid
from bot.games.britanniam.rules.battle import Battle, Role, State, Terrain, Unit
from bot.games.britanniam.rules.tables import Side, type_words

_WIDTH, _EDGE, _LEGEND_ROW, _LEGEND_COLUMNS = 900, 32, 34, 3
_GROUND = {
    Terrain.GRASS: ("#b7d69a", "#9cbf7c"),
    Terrain.BEACH: ("#f0dfa8", "#b59b4d"),
    Terrain.HILL: ("#9fb06f", "#5f6e38"),
    Terrain.SHALLOWS_A: ("#c4e8f2", "#5aa3bd"),
    Terrain.SHALLOWS_B: ("#8fcbe6", "#3d87ab"),
    Terrain.DEEP: ("#5b9bd0", "#2c679b"),
}
_WAVES = {Terrain.SHALLOWS_A: 1, Terrain.SHALLOWS_B: 2, Terrain.DEEP: 3}
_ARMIES = {Side.ROMANS: "#b3261e", Side.BRITONS: "#1b3a8c"}
_WARNING, _GOAL = "#ffd43b", "#862e9c"


@dataclass(frozen=True)
class Map:
    battle: Battle

    @property
    def description(self) -> Words:
        return Text("wargame-picture")

    def draw(self, say: Say) -> bytes:
        battle = self.battle
        columns, rows = len(battle.map[0]), len(battle.map)
        size = min(max((_WIDTH - _EDGE) // columns, 44), 76)
        legend = _legend(battle, say)
        top = _EDGE + rows * size + 8
        canvas = Canvas(
            max(_EDGE + columns * size + 4, 720),
            top + -(-len(legend) // _LEGEND_COLUMNS) * _LEGEND_ROW + 6,
        )
        _board(canvas, battle, size)
        for side in Side:
            for unit in battle.fielded(side):
                _unit(canvas, say, battle, unit, size)
        width = canvas.width / _LEGEND_COLUMNS
        for at, (sign, meaning) in enumerate(legend):
            x, y = (
                at % _LEGEND_COLUMNS * width + 24,
                top + (at // _LEGEND_COLUMNS + 0.5) * _LEGEND_ROW,
            )
            _sign(canvas, say, sign, (x, y))
            canvas.text((x + 22, y), meaning, 22, anchor="lm", room=width - 50)
        return canvas.png()


def _centre(at: grid.Point, size: int) -> Point:
    return _EDGE + (at[0] + 0.5) * size, _EDGE + (at[1] + 0.5) * size


def _board(canvas: Canvas, battle: Battle, size: int) -> None:
    for y, row in enumerate(battle.map):
        canvas.text((_EDGE / 2, _centre((0, y), size)[1]), str(y + 1), 24, bold=True)
        for x, sign in enumerate(row):
            _ground(canvas, Terrain(sign), _centre((x, y), size), size)
    for x in range(len(battle.map[0])):
        canvas.text((_centre((x, 0), size)[0], _EDGE / 2), grid.cell_at((x, 0))[0], 24, bold=True)
    for side, cells in battle.bases.items():
        for cell in cells:
            _flag(canvas, _centre(grid.point(cell), size), size, _ARMIES[side])
    if battle.objective:
        xs, ys = zip(
            *(_centre(grid.point(cell), size) for cell in battle.objective.area.split(":")),
            strict=True,
        )
        canvas.box(
            (min(xs) - size / 2, min(ys) - size / 2, max(xs) + size / 2, max(ys) + size / 2),
            None,
            _GOAL,
            4,
        )


def _ground(canvas: Canvas, terrain: Terrain, centre: Point, size: float) -> None:
    (x, y), (fill, ink), unit = centre, _GROUND[terrain], size / 8
    canvas.box((x - size / 2, y - size / 2, x + size / 2, y + size / 2), fill, ink, 0.5)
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


def _flag(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    (x, y), unit = centre, size / 8
    canvas.line([(x - 2 * unit, y + 3 * unit), (x - 2 * unit, y - 3 * unit)], colour, 3)
    canvas.polygon(
        [(x - 2 * unit, y - 3 * unit), (x + 3 * unit, y - 1.5 * unit), (x - 2 * unit, y)], colour
    )


def _token(canvas: Canvas, side: Side, centre: Point, radius: float) -> None:
    """Romans are square, and Britons round."""
    x, y = centre
    if side is Side.ROMANS:
        canvas.box((x - radius, y - radius, x + radius, y + radius), _ARMIES[side], INK, 1.5)
    else:
        canvas.circle(centre, radius * 1.1, _ARMIES[side], INK, 1.5)


def _badge(canvas: Canvas, centre: Point, radius: float, text: str) -> None:
    canvas.circle(centre, radius, _WARNING, BACKGROUND, 1.5)
    canvas.text(centre, text, round(radius * 1.7), BACKGROUND, bold=True)


def _unit(canvas: Canvas, say: Say, battle: Battle, unit: Unit, size: int) -> None:
    x, y = _centre(unit.at, size)
    dx, dy = grid.STEPS[unit.facing]
    length = hypot(dx, dy)
    tip, across = size * (0.6 if length == 1 else 0.52), size * 0.3 / length
    base = (x + dx * size * 0.26 / length, y + dy * size * 0.26 / length)
    canvas.polygon(
        [
            (x + dx * tip, y + dy * tip),
            (base[0] - dy * across, base[1] + dx * across),
            (base[0] + dy * across, base[1] - dx * across),
        ],
        BACKGROUND,
    )
    _token(canvas, unit.side, (x, y), size * 0.36)
    canvas.text(
        (x, y - size * 0.14), unit.id, round(size * (0.37 if len(unit.id) < 4 else 0.28)), bold=True
    )
    canvas.text(
        (x, y + size * 0.18),
        _mark(say, unit.type) + "+" * (unit.leader is not None),
        round(size * 0.3),
    )
    for at, (badge, _) in enumerate(_badges(battle, unit)):
        _badge(canvas, (x + size * (0.36 - 0.72 * (at % 2)), y + size * 0.34), size * 0.17, badge)


def _badges(battle: Battle, unit: Unit) -> list[tuple[str, str]]:
    found = (
        ("!", "shaken", unit.state is State.SHAKEN),
        ("×", "unsupplied", not unit.supplied),
        ("−", "worn", unit.worn > 0),
        ("P", "carrying", battle.kind(unit).ship and battle.passenger(unit) is not None),
        ("S", "support", unit.role is Role.SUPPORT),
    )
    return [(badge, name) for badge, name, applies in found if applies]


def _mark(say: Say, type_name: str) -> str:
    return say(Text(f"wargame-mark.{type_name}"))


def _legend(battle: Battle, say: Say) -> list[tuple[Terrain | Unit | str, str]]:
    units = [unit for side in Side for unit in battle.army(side)]
    signs = {sign for row in battle.map for sign in row}
    badges = dict(badge for unit in units for badge in _badges(battle, unit))
    extras = {"goal": battle.objective, "base": any(battle.bases.values())}
    return [
        *(
            (unit, say(type_words(name)))
            for name, unit in {unit.type: unit for unit in units}.items()
        ),
        *(
            (each, say(Text(f"wargame-terrain.{each.name.lower()}")))
            for each in Terrain
            if each in signs
        ),
        *((badge, say(Text(f"wargame-note.{name}"))) for badge, name in badges.items()),
        *((name, say(Text(f"wargame-note.{name}"))) for name, shown in extras.items() if shown),
    ]


def _sign(canvas: Canvas, say: Say, sign: Terrain | Unit | str, centre: Point) -> None:
    x, y = centre
    if isinstance(sign, Unit):
        _token(canvas, sign.side, centre, 14)
        canvas.text(centre, _mark(say, sign.type), 18)
    elif isinstance(sign, Terrain):
        _ground(canvas, sign, centre, 30)
    elif sign == "goal":
        canvas.box((x - 13, y - 13, x + 13, y + 13), _GROUND[Terrain.GRASS][0], _GOAL, 4)
    elif sign == "base":
        _flag(canvas, centre, 34, FAINT)
    else:
        _badge(canvas, centre, 12, sign)
