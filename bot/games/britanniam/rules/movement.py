"""Where a unit can go on the board, and which way it then faces."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bot.games.britanniam.rules import cells, grid
from bot.games.britanniam.rules.battle import Battle, Terrain, Unit
from bot.games.britanniam.rules.cells import Cells
from bot.games.britanniam.rules.grid import STEPS, Facing, Point, turn_between
from bot.games.britanniam.rules.tables import CAMPAIGN_MOVES, TERRAIN_COSTS, Ruleset

_COSTS = {
    Terrain.BEACH: TERRAIN_COSTS["beach"],
    Terrain.SHALLOWS_A: TERRAIN_COSTS["shallows-a"],
    Terrain.SHALLOWS_B: TERRAIN_COSTS["shallows-b"],
}
_FRONT = {facing: [each for each in Facing if turn_between(facing, each) <= 1] for facing in Facing}


@dataclass(frozen=True)
class _Way:
    """The cells that a unit can arrive on with this facing, and this much movement left."""

    cells: Cells
    facing: Facing
    left: int


@dataclass(frozen=True)
class Reach:
    ways: tuple[_Way, ...]
    taken: Cells

    @property
    def points(self) -> list[Point]:
        return cells.points(reduce(or_, (way.cells for way in self.ways)) & ~self.taken)

    def arrivals(self, at: Point) -> dict[Facing, int]:
        """The ways to face on arriving, each with the most movement that is then left."""
        cell = cells.of([at]) & ~self.taken
        found = sorted((way.left, way.facing) for way in self.ways if way.cells & cell)
        return {facing: left for left, facing in found}


def allowance(battle: Battle, unit: Unit) -> int:
    kind = battle.kind(unit)
    if battle.ruleset is Ruleset.CAMPAIGN:
        return zone(battle, unit) if unit.supplied else CAMPAIGN_MOVES["unsupplied"]
    return kind.move if battle.ruleset is Ruleset.LANDING else 1 + kind.cavalry


def zone(battle: Battle, unit: Unit) -> int:
    return CAMPAIGN_MOVES["cavalry" if battle.kind(unit).cavalry else "infantry"]


def may_stand_on(battle: Battle, unit: Unit, terrain: Terrain) -> bool:
    if battle.kind(unit).ship:
        return terrain.is_water
    return (
        terrain is not Terrain.DEEP if battle.ruleset is Ruleset.LANDING else not terrain.is_water
    )


def reach(battle: Battle, unit: Unit, leaving: Collection[str] = ()) -> Reach:
    """Through friends but not enemies. `leaving` names the friends who move away with it."""
    enemies = cells.of(each.at for each in battle.fielded(unit.side.other))
    staying = {each.id: each.at for each in battle.fielded(unit.side)}
    for name in (unit.id, *leaving):
        staying.pop(name, None)
    costs = TERRAIN_COSTS.values() if battle.ruleset is Ruleset.LANDING else ()
    ways = (way for worst in {0, *costs} for way in _ways(battle, unit, worst, enemies))
    return Reach(tuple(ways), cells.of(staying.values()))


def final_facing(
    battle: Battle, unit: Unit, to: Point, arrivals: dict[Facing, int], wanted: Facing | None
) -> Facing | None:
    """The way of its last step, unless it has the movement left to turn. `None` if it has not."""
    if wanted is None:
        ahead = grid.bearing(unit.at, to) if to != unit.at else unit.facing
        return min(arrivals, key=lambda facing: (turn_between(facing, ahead), -arrivals[facing]))
    is_slight = wanted in _FRONT[unit.facing] and not arrivals.keys().isdisjoint(_FRONT[wanted])
    is_free = wanted in arrivals or (is_slight and battle.ruleset is Ruleset.BATTLE)
    return wanted if is_free or max(arrivals.values()) >= 1 else None


def landing_cells(battle: Battle, unit: Unit, ship: Point) -> list[Point]:
    taken = {each.at for each in battle.units if each.alive and each.cell}
    around = ((ship[0] + dx, ship[1] + dy) for dx, dy in STEPS.values())
    return [
        at
        for at in around
        if at not in taken
        and (terrain := battle.terrain(at))
        and may_stand_on(battle, unit, terrain)
        and _hindrance(battle, battle.terrain(ship), terrain) < allowance(battle, unit)
    ]


def ships_to_board(battle: Battle, unit: Unit) -> list[Unit]:
    ships = (
        each
        for each in battle.fielded(unit.side)
        if battle.kind(each).ship and not battle.passenger(each)
    )
    return (
        []
        if battle.kind(unit).ship
        else [each for each in ships if grid.distance(each.at, unit.at) == 1]
    )


def flight(battle: Battle, unit: Unit, enemy: Unit) -> Point | None:
    """As far from the enemy as a full move takes it, and as straight. `None` if it is trapped."""
    away = grid.bearing(enemy.at, unit.at)

    def safety(at: Point) -> tuple[int, int, int]:
        swerve = abs((at[0] - unit.at[0]) * STEPS[away][1] - (at[1] - unit.at[1]) * STEPS[away][0])
        return grid.distance(at, enemy.at), grid.distance(at, unit.at), -swerve

    return max((at for at in reach(battle, unit).points if at != unit.at), key=safety, default=None)


def _ways(battle: Battle, unit: Unit, worst: int, enemies: Cells) -> Iterator[_Way]:
    """Over ground that takes at most `worst` from the move, one point of movement at a time."""
    ground = ~enemies & sum(
        cells.marked(battle.map, terrain)
        for terrain in Terrain
        if may_stand_on(battle, unit, terrain) and terrain_cost(battle, terrain) <= worst
    )
    hills = 0 if battle.kind(unit).ship else cells.marked(battle.map, Terrain.HILL) & ~enemies
    now, turned = dict.fromkeys(Facing, 0) | {unit.facing: cells.of([unit.at])}, 0
    for left in range(allowance(battle, unit) - worst, -1, -1):
        yield from (_Way(reached, facing, left) for facing, reached in now.items() if reached)
        anywhere, onward = reduce(or_, now.values()), {}
        if battle.ruleset is Ruleset.CAMPAIGN:  # Turning is free.
            turned = anywhere
        for facing, front in _FRONT.items():
            origins = reduce(or_, (now[each] for each in front), turned)
            along_a_hill = cells.stepped(origins & hills, facing) & hills
            onward[facing] = cells.stepped(origins, facing) & ground | along_a_hill
        now, turned = onward, anywhere


def terrain_cost(battle: Battle, terrain: Terrain) -> int:
    """On entering it from level ground."""
    return _hindrance(battle, None, terrain)


def _hindrance(battle: Battle, left: Terrain | None, entered: Terrain | None) -> int:
    if battle.ruleset is not Ruleset.LANDING or entered is None:
        return 0
    return (
        TERRAIN_COSTS["uphill"]
        if entered is Terrain.HILL and left is not Terrain.HILL
        else _COSTS.get(entered, 0)
    )
