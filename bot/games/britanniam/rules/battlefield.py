"""What the map decides: where a unit can go, whom it can attack, and what is near it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bot.core import budget
from bot.games.britanniam.rules import combat, grid
from bot.games.britanniam.rules.battle import (
    ARTILLERY_RANGE,
    CAMPAIGN_MOVES,
    TERRAIN_COSTS,
    Battle,
    Role,
    Ruleset,
    Side,
    Terrain,
    Unit,
)
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.grid import STEPS, Arc, Cells, Facing, Point, turn_between

_COSTS = {
    Terrain.BEACH: TERRAIN_COSTS["beach"],
    Terrain.SHALLOWS_A: TERRAIN_COSTS["shallows-a"],
    Terrain.SHALLOWS_B: TERRAIN_COSTS["shallows-b"],
}
_FRONT = {facing: [each for each in Facing if turn_between(facing, each) <= 1] for facing in Facing}
_TWO_WIDTHS = 3
_STEPS_A_POINT = 20


@dataclass(frozen=True)
class _Way:
    """The cells that a unit can arrive on with this facing, and this much movement left."""

    cells: Cells
    facing: Facing
    left: int


@dataclass(frozen=True)
class Reachable:
    """Where one move can take a unit, and which way it then faces."""

    ways: tuple[_Way, ...]
    taken: Cells

    @property
    def points(self) -> list[Point]:
        return grid.points_in(reduce(or_, (way.cells for way in self.ways)) & ~self.taken)

    def arrivals(self, at: Point) -> dict[Facing, int]:
        """The ways to face on arriving, each with the most movement that is then left."""
        cell = grid.cell_set([at]) & ~self.taken
        found = sorted((way.left, way.facing) for way in self.ways if way.cells & cell)
        return {facing: left for left, facing in found}


def allowance(battle: Battle, unit: Unit) -> int:
    """Its movement points for a turn."""
    kind = battle.kind(unit)
    if battle.ruleset is Ruleset.CAMPAIGN:
        return zone(battle, unit) if unit.supplied else CAMPAIGN_MOVES["unsupplied"]
    return kind.move if battle.ruleset is Ruleset.LANDING else 1 + kind.cavalry


def zone(battle: Battle, unit: Unit) -> int:
    """The radius of its zone of supply, which is also its move in the campaign."""
    return CAMPAIGN_MOVES["cavalry" if battle.kind(unit).cavalry else "infantry"]


def may_stand_on(battle: Battle, unit: Unit, terrain: Terrain) -> bool:
    if battle.kind(unit).ship:
        return terrain.is_water
    if battle.ruleset is Ruleset.LANDING:
        return terrain is not Terrain.DEEP
    return not terrain.is_water


def reachable(battle: Battle, unit: Unit, leaving: Collection[str] = ()) -> Reachable:
    """Through friends but not enemies. `leaving` names the friends who move away with it."""
    budget.spend(len(battle.units) // 2 + _STEPS_A_POINT * allowance(battle, unit))
    enemies = grid.cell_set(each.at for each in battle.fielded(unit.side.other))
    staying = {each.id: each.at for each in battle.fielded(unit.side)}
    for name in (unit.id, *leaving):
        staying.pop(name, None)
    costs = TERRAIN_COSTS.values() if battle.ruleset is Ruleset.LANDING else ()
    ways = (way for worst in {0, *costs} for way in _ways(battle, unit, worst, enemies))
    return Reachable(tuple(ways), grid.cell_set(staying.values()))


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
        and _step_cost(battle, battle.terrain(ship), terrain) < allowance(battle, unit)
    ]


def ships_to_board(battle: Battle, unit: Unit) -> list[Unit]:
    ships = [] if battle.kind(unit).ship else battle.empty_ships(unit.side)
    return [each for each in ships if grid.distance(each.at, unit.at) == 1]


def flight(battle: Battle, unit: Unit, enemy: Unit) -> Point | None:
    """As far from the enemy as a full move takes it, and as straight. `None` if it is trapped."""
    away = grid.bearing(enemy.at, unit.at)

    def safety(at: Point) -> tuple[int, int, int]:
        swerve = abs((at[0] - unit.at[0]) * STEPS[away][1] - (at[1] - unit.at[1]) * STEPS[away][0])
        return grid.distance(at, enemy.at), grid.distance(at, unit.at), -swerve

    return max(
        (at for at in reachable(battle, unit).points if at != unit.at), key=safety, default=None
    )


def _ways(battle: Battle, unit: Unit, worst: int, enemies: Cells) -> Iterator[_Way]:
    """Over ground that takes at most `worst` from the move, one point of movement at a time."""
    ground = ~enemies & sum(
        grid.cells_marked(battle.map, terrain)
        for terrain in Terrain
        if may_stand_on(battle, unit, terrain) and terrain_cost(battle, terrain) <= worst
    )
    hills = 0 if battle.kind(unit).ship else grid.cells_marked(battle.map, Terrain.HILL) & ~enemies
    now, turned = dict.fromkeys(Facing, 0) | {unit.facing: grid.cell_set([unit.at])}, 0
    for left in range(allowance(battle, unit) - worst, -1, -1):
        yield from (_Way(reached, facing, left) for facing, reached in now.items() if reached)
        anywhere, onward = reduce(or_, now.values()), {}
        if battle.ruleset is Ruleset.CAMPAIGN:  # Turning is free.
            turned = anywhere
        for facing, front in _FRONT.items():
            origins = reduce(or_, (now[each] for each in front), turned)
            along_a_hill = grid.step_all(origins & hills, facing) & hills
            onward[facing] = grid.step_all(origins, facing) & ground | along_a_hill
        now, turned = onward, anywhere


def terrain_cost(battle: Battle, terrain: Terrain) -> int:
    """On entering it from level ground."""
    return _step_cost(battle, None, terrain)


def _step_cost(battle: Battle, left: Terrain | None, entered: Terrain | None) -> int:
    if battle.ruleset is not Ruleset.LANDING or entered is None:
        return 0
    if entered is Terrain.HILL and left is not Terrain.HILL:
        return TERRAIN_COSTS["uphill"]
    return _COSTS.get(entered, 0)


def situation(battle: Battle, attacker: Unit, defender: Unit) -> Situation:
    return Situation(
        arc=grid.arc(defender.at, defender.facing, attacker.at),
        distance=grid.distance(attacker.at, defender.at),
        leader=int(_is_led(battle, attacker)),
        enemy_leader=_is_led(battle, defender),
        supported=_is_supported(battle, attacker),
        enemy_supported=_is_supported(battle, defender),
    )


def faces(battle: Battle, attacker: Unit, defender: Unit) -> bool:
    all_round = battle.ruleset is Ruleset.CAMPAIGN or battle.kind(attacker).ship
    return all_round or grid.arc(attacker.at, attacker.facing, defender.at) is Arc.FRONT


def targets(battle: Battle, attacker: Unit) -> list[Unit]:
    """The nearest first, and among those the one straight ahead."""
    most = combat.attack_range(battle.ruleset, battle.kind(attacker))

    def closeness(enemy: Unit) -> tuple[int, int]:
        turn = turn_between(attacker.facing, grid.bearing(attacker.at, enemy.at))
        return grid.distance(attacker.at, enemy.at), turn

    in_range = _within(most, attacker, battle.fielded(attacker.side.other))
    return sorted((each for each in in_range if faces(battle, attacker, each)), key=closeness)


def in_supply(battle: Battle, side: Side) -> set[str]:
    """The units whose zones touch or overlap in a chain to a base."""
    cut_off = battle.army(side)
    if not battle.bases.get(side):
        return {unit.id for unit in cut_off}
    supplied: set[str] = set()
    zones = [(grid.point(cell), CAMPAIGN_MOVES["infantry"]) for cell in battle.bases[side]]
    while zones:
        centre, radius = zones.pop()
        linked = [
            each
            for each in cut_off
            if grid.distance(centre, each.at) <= radius + zone(battle, each)
        ]
        supplied |= {each.id for each in linked}
        cut_off = [each for each in cut_off if each.id not in supplied]
        zones += ((each.at, zone(battle, each)) for each in linked)
    return supplied


def touching(units: list[Unit]) -> list[Unit]:
    """The first, and those whom a chain of neighbours joins to it."""
    joined, others = units[:1], units[1:]
    for unit in joined:
        joined += (each for each in others if grid.distance(each.at, unit.at) == 1)
        others = [each for each in others if grid.distance(each.at, unit.at) > 1]
    return joined


def is_far_from_the_enemy(battle: Battle, unit: Unit) -> bool:
    enemies = battle.fielded(unit.side.other)
    return all(grid.distance(unit.at, each.at) >= _TWO_WIDTHS for each in enemies)


def has_enemy_behind(battle: Battle, unit: Unit) -> bool:
    enemies = _within(1, unit, battle.fielded(unit.side.other))
    return any(grid.arc(unit.at, unit.facing, each.at) is Arc.REAR for each in enemies)


def _is_led(battle: Battle, unit: Unit) -> bool:
    leaders = (each for each in battle.fielded(unit.side) if battle.kind(each).leads)
    return bool(_within(1, unit, leaders))


def _is_supported(battle: Battle, unit: Unit) -> bool:
    guns = (each for each in battle.fielded(unit.side) if each.role is Role.SUPPORT)
    return bool(_within(ARTILLERY_RANGE, unit, guns))


def _within(steps: int, unit: Unit, others: Iterable[Unit]) -> list[Unit]:
    """Those of the others that stand this near the unit, which is never among them itself."""
    at = unit.at
    return [each for each in others if 0 < grid.distance(at, each.at) <= steps]
