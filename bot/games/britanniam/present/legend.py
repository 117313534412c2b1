"""The legend under the map, of only what is on it."""

from typing import TypeAlias

from bot.core.reply import Say
from bot.core.text import Text, Words, join
from bot.drawing.canvas import FAINT, Canvas, Point
from bot.games.britanniam.present import signs
from bot.games.britanniam.present.names import signed, terrain_words
from bot.games.britanniam.rules import movement
from bot.games.britanniam.rules.battle import Battle, Terrain, Unit
from bot.games.britanniam.rules.tables import Side, type_words

Sign: TypeAlias = Terrain | Unit | str
Entries: TypeAlias = list[tuple[Sign, Words]]

_ROW, _COLUMNS = 34, 3


def entries(battle: Battle) -> Entries:
    units = [unit for side in Side for unit in battle.army(side)]
    terrains = [each for each in Terrain if any(each in row for row in battle.map)]
    notes = [name for unit in units for name in signs.badges(battle, unit)]
    notes += ["goal"] * bool(battle.objective) + ["base"] * any(battle.bases.values())
    return [
        *((unit, type_words(name)) for name, unit in {unit.type: unit for unit in units}.items()),
        *((each, _terrain(battle, each)) for each in terrains),
        *((name, Text(f"wargame-note.{name}")) for name in dict.fromkeys(notes)),
    ]


def height(listed: Entries) -> int:
    return -(-len(listed) // _COLUMNS) * _ROW


def draw(canvas: Canvas, say: Say, listed: Entries, top: int) -> None:
    width = canvas.width / _COLUMNS
    for at, (sign, meaning) in enumerate(listed):
        x, y = at % _COLUMNS * width + 24, top + (at // _COLUMNS + 0.5) * _ROW
        _sign(canvas, say, sign, (x, y))
        canvas.text((x + 22, y), say(meaning), 22, anchor="lm", room=width - 50)


def _terrain(battle: Battle, terrain: Terrain) -> Words:
    cost = movement.terrain_cost(battle, terrain)
    return join(" ", (terrain_words(terrain), signed(-cost) if cost else None))


def _sign(canvas: Canvas, say: Say, sign: Sign, centre: Point) -> None:
    if isinstance(sign, Unit):
        signs.token(canvas, sign.side, centre, 14)
        canvas.text(centre, signs.letters(say, sign), 18)
    elif isinstance(sign, Terrain):
        signs.ground(canvas, sign, centre, 30)
    elif sign == "goal":
        signs.ground(canvas, Terrain.GRASS, centre, 26)
        canvas.box(signs.square(centre, 26), None, signs.GOAL, 4)
    elif sign == "base":
        signs.flag(canvas, centre, 34, FAINT)
    else:
        signs.badge(canvas, say, sign, centre, 12)
