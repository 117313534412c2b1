"""The signs on the map and in its legend. Nothing is told apart by colour alone."""

from bot.core.reply import Say
from bot.core.text import Text
from bot.drawing.canvas import BACKGROUND, INK, Canvas, Point
from bot.games.britanniam.rules.battle import Battle, Role, State, Terrain, Unit
from bot.games.britanniam.rules.tables import Side

ARMIES = {Side.ROMANS: "#b3261e", Side.BRITONS: "#1b3a8c"}
YELLOW, GOAL = "#ffd43b", "#862e9c"
_GROUND = {
    Terrain.GRASS: ("#b7d69a", "#9cbf7c"),
    Terrain.BEACH: ("#f0dfa8", "#b59b4d"),
    Terrain.HILL: ("#9fb06f", "#5f6e38"),
    Terrain.SHALLOWS_A: ("#c4e8f2", "#5aa3bd"),
    Terrain.SHALLOWS_B: ("#8fcbe6", "#3d87ab"),
    Terrain.DEEP: ("#5b9bd0", "#2c679b"),
}
_WAVES = {Terrain.SHALLOWS_A: 1, Terrain.SHALLOWS_B: 2, Terrain.DEEP: 3}


def ground(canvas: Canvas, terrain: Terrain, centre: Point, size: float) -> None:
    (x, y), (fill, ink), unit = centre, _GROUND[terrain], size / 8
    canvas.box(square(centre, size), fill, ink, 0.5)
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


def flag(canvas: Canvas, centre: Point, size: float, colour: str) -> None:
    (x, y), unit = centre, size / 8
    canvas.line([(x - 2 * unit, y + 3 * unit), (x - 2 * unit, y - 3 * unit)], colour, 3)
    canvas.polygon(
        [(x - 2 * unit, y - 3 * unit), (x + 3 * unit, y - 1.5 * unit), (x - 2 * unit, y)], colour
    )


def token(canvas: Canvas, side: Side, centre: Point, radius: float) -> None:
    """Romans are square, and Britons round."""
    if side is Side.ROMANS:
        canvas.box(square(centre, 2 * radius), ARMIES[side], INK, 1.5)
    else:
        canvas.circle(centre, radius * 1.1, ARMIES[side], INK, 1.5)


def badge(canvas: Canvas, say: Say, name: str, centre: Point, radius: float) -> None:
    text = say(Text(f"wargame-badge.{name}"))
    canvas.circle(centre, radius, YELLOW, BACKGROUND, 1.5)
    canvas.text(centre, text, round(radius * 1.7), BACKGROUND, bold=True)


def badges(battle: Battle, unit: Unit) -> list[str]:
    applying = {
        "shaken": unit.state is State.SHAKEN,
        "unsupplied": not unit.supplied,
        "worn": unit.worn > 0,
        "carrying": battle.kind(unit).ship and battle.passenger(unit) is not None,
        "support": unit.role is Role.SUPPORT,
    }
    return [name for name, applies in applying.items() if applies]


def letters(say: Say, unit: Unit) -> str:
    return say(Text(f"wargame-mark.{unit.type}"))


def square(centre: Point, size: float) -> tuple[float, float, float, float]:
    x, y = centre
    return x - size / 2, y - size / 2, x + size / 2, y + size / 2
