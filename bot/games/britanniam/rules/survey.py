"""What the board shows of a unit's situation. A referee has to be told these things."""

from bot.games.britanniam.rules import combat, grid, movement
from bot.games.britanniam.rules.battle import Battle, Role, Unit
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.situations import Situation
from bot.games.britanniam.rules.tables import ARTILLERY_RANGE, CAMPAIGN_MOVES, Ruleset, Side

_TWO_WIDTHS = 3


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
    most = combat.reach(battle.ruleset, battle.kind(attacker))

    def closeness(enemy: Unit) -> tuple[int, int]:
        return grid.distance(attacker.at, enemy.at), grid.turn_between(
            attacker.facing, grid.bearing(attacker.at, enemy.at)
        )

    at, enemies = attacker.at, battle.fielded(attacker.side.other)
    in_range = (each for each in enemies if grid.distance(at, each.at) <= most)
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
            if grid.distance(centre, each.at) <= radius + movement.zone(battle, each)
        ]
        supplied |= {each.id for each in linked}
        cut_off = [each for each in cut_off if each.id not in supplied]
        zones += ((each.at, movement.zone(battle, each)) for each in linked)
    return supplied


def touching(units: list[Unit]) -> list[Unit]:
    """The first, and those whom a chain of neighbours joins to it."""
    joined, others = units[:1], units[1:]
    for unit in joined:
        joined += (each for each in others if grid.distance(each.at, unit.at) == 1)
        others = [each for each in others if grid.distance(each.at, unit.at) > 1]
    return joined


def is_far_from_the_enemy(battle: Battle, unit: Unit) -> bool:
    return all(
        grid.distance(unit.at, each.at) >= _TWO_WIDTHS for each in battle.fielded(unit.side.other)
    )


def has_enemy_behind(battle: Battle, unit: Unit) -> bool:
    neighbours = (
        each for each in battle.fielded(unit.side.other) if grid.distance(unit.at, each.at) == 1
    )
    return any(grid.arc(unit.at, unit.facing, each.at) is Arc.REAR for each in neighbours)


def _is_led(battle: Battle, unit: Unit) -> bool:
    return any(
        battle.kind(each).leads and grid.distance(each.at, unit.at) == 1
        for each in battle.fielded(unit.side)
    )


def _is_supported(battle: Battle, unit: Unit) -> bool:
    guns = (
        each
        for each in battle.fielded(unit.side)
        if each.role is Role.SUPPORT and each.id != unit.id
    )
    return any(grid.distance(each.at, unit.at) <= ARTILLERY_RANGE for each in guns)
