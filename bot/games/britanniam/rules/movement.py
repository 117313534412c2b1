"""Where a unit can go on the board, and which way it then faces."""

import heapq
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from bot.games.britanniam.rules import grid
from bot.games.britanniam.rules.battle import Battle, Terrain, Unit
from bot.games.britanniam.rules.grid import STEPS, Facing, Point, turn_between
from bot.games.britanniam.rules.tables import CAMPAIGN_MOVES, TERRAIN_COSTS, Ruleset

Reach: TypeAlias = dict[Point, dict[Facing, int]]
"""For each cell, the ways to arrive there, each with the movement that is then left."""

_COSTS = {
    Terrain.BEACH: TERRAIN_COSTS["beach"],
    Terrain.SHALLOWS_A: TERRAIN_COSTS["shallows-a"],
    Terrain.SHALLOWS_B: TERRAIN_COSTS["shallows-b"],
}


@dataclass(frozen=True, order=True)
class _Way:
    spent: int
    worst: int
    at: Point
    facing: Facing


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
    enemies = {each.at for each in battle.fielded(unit.side.other)}
    most, found = allowance(battle, unit), Reach()
    passable = {terrain for terrain in Terrain if may_stand_on(battle, unit, terrain)}
    queue, settled = [_Way(0, 0, unit.at, unit.facing)], dict[tuple[Point, Facing], int]()
    while queue:
        way = heapq.heappop(queue)
        if settled.get((way.at, way.facing), most + 1) <= way.worst:
            continue  # It was reached as cheaply over ground that was no worse.
        settled[way.at, way.facing] = way.worst
        arrivals = found.setdefault(way.at, {})
        arrivals[way.facing] = max(arrivals.get(way.facing, 0), most - way.spent - way.worst)
        here = battle.terrain(way.at)
        for facing, (dx, dy) in STEPS.items():
            at = (way.at[0] + dx, way.at[1] + dy)
            if at in enemies or (terrain := battle.terrain(at)) not in passable:
                continue
            turning = (
                battle.ruleset is not Ruleset.CAMPAIGN and turn_between(way.facing, facing) > 1
            )
            onward = _Way(
                way.spent + 1 + turning,
                max(way.worst, _hindrance(battle, here, terrain)),
                at,
                facing,
            )
            if onward.spent + onward.worst <= most:
                heapq.heappush(queue, onward)
    taken = {each.at for each in battle.fielded(unit.side) if each.id not in (unit.id, *leaving)}
    return {at: arrivals for at, arrivals in found.items() if at not in taken}


def final_facing(
    unit: Unit, to: Point, arrivals: dict[Facing, int], wanted: Facing | None
) -> Facing | None:
    """The way of its last step, unless it has the movement left to turn. `None` if it has not."""
    if wanted is None:
        ahead = grid.bearing(unit.at, to) if to != unit.at else unit.facing
        return min(arrivals, key=lambda facing: turn_between(facing, ahead))
    return wanted if wanted in arrivals or max(arrivals.values()) >= 1 else None


def landing_cells(battle: Battle, unit: Unit, ship: Unit) -> list[Point]:
    taken = {each.at for each in battle.units if each.alive and each.cell}
    around = ((ship.at[0] + dx, ship.at[1] + dy) for dx, dy in STEPS.values())
    return [
        at
        for at in around
        if at not in taken
        and (terrain := battle.terrain(at))
        and may_stand_on(battle, unit, terrain)
        and _hindrance(battle, battle.terrain(ship.at), terrain) < allowance(battle, unit)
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

    return max((at for at in reach(battle, unit) if at != unit.at), key=safety, default=None)


def _hindrance(battle: Battle, left: Terrain | None, entered: Terrain | None) -> int:
    if battle.ruleset is not Ruleset.LANDING or entered is None:
        return 0
    return (
        TERRAIN_COSTS["uphill"]
        if entered is Terrain.HILL and left is not Terrain.HILL
        else _COSTS.get(entered, 0)
    )
