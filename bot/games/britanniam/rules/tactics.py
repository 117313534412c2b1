"""Alea as a commander. It gives the orders that a player could, and looks no further than each."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.core.actor import Actor
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import battlefield, grid, rounds, unit_orders
from bot.games.britanniam.rules.battle import (
    Battle,
    Role,
    Ruleset,
    Side,
    Stage,
    Unit,
    War,
    can_move,
)
from bot.games.britanniam.rules.combat import REVERSES, SUCCESSES, Outcome, Plan
from bot.games.britanniam.rules.grid import Point
from bot.games.britanniam.rules.orders import March
from bot.games.britanniam.rules.referee import Happened, Marched, Referee
from bot.games.britanniam.rules.unit_orders import PlannedAttack

ALEA = Actor(0, "Alea", is_gm=True)
MAX_ARMY = 15
"""A whole turn is one move, so it must be quick, and short enough to be read."""
_WORTH_OF_WEAR = Fraction(1, 20)


def delegate(referee: Referee) -> None:
    referee.require_turn()
    check_playable(referee.war)
    referee.events.append(Happened("delegated", side=referee.battle.turn, name=referee.actor.name))
    play_turn(referee)


def play_turn(referee: Referee) -> None:
    alea = replace(referee, actor=ALEA)
    for group in groups(alea.battle):
        if alea.current(group[0]).alive:  # Its ship may have been lost in an earlier attack.
            _command(alea, group)
        rounds.end_if_wiped_out(alea)
        if alea.war.stage is Stage.OVER:
            break
    else:
        rounds.end_turn(alea)
    referee.war = alea.war


def _command(referee: Referee, group: list[Unit]) -> None:
    advance(referee, [*map(referee.current, group)])
    group = [*map(referee.current, group)]
    if attacks := best_attacks(referee, group, {}):
        referee.activate(group)
        unit_orders.roll_attacks(referee, attacks)


def can_play(war: War) -> bool:
    return war.on_board and all(len(war.battle.army(side)) <= MAX_ARMY for side in Side)


def check_playable(war: War) -> None:
    if not can_play(war):
        raise Refusal("wargame-alea-cannot", limit=MAX_ARMY)


def groups(battle: Battle) -> list[list[Unit]]:
    """Nearest the enemy first, and passengers after their ships. Points go further on groups."""
    found = []
    army = [unit for unit in battle.army(battle.turn) if unit.role is not Role.SUPPORT]
    army.sort(key=lambda unit: (bool(unit.aboard), _distance_to_enemy(battle, unit)))
    while army:
        group = _activation_group(army) if battle.ruleset is Ruleset.BATTLE else army[:1]
        found.append(group)
        army = [unit for unit in army if unit not in group]
    return found


def _activation_group(army: list[Unit]) -> list[Unit]:
    """The first, and those who were or could be activated with it."""
    first = army[0]
    alike = [unit for unit in army if unit.activation == first.activation]
    if first.activation:
        return alike
    if not first.formation:
        return [first]
    return battlefield.touching([unit for unit in alike if unit.formation == first.formation])


def advance(referee: Referee, group: list[Unit]) -> None:
    """A group that can fight where it stands keeps its command point for that."""
    if aim := _way_ahead(referee, group):
        _march(referee, group, aim)
    elif best_attacks(referee, group, {}):
        referee.activate(group)


def would_move(referee: Referee, group: list[Unit]) -> bool:
    advance(trial := replace(referee, events=[]), group)
    return any(isinstance(each, Marched) for each in trial.events)


def _way_ahead(referee: Referee, group: list[Unit]) -> Point | None:
    """Where it would head. Only ground to take draws it away from an attack that it can make."""
    battle, lead = referee.battle, group[0]
    if not (can_move(group) and _takes_orders(referee, group)):
        return None
    aim = _aim(battle, lead)
    if aim is None or _heads_for_objective(battle, lead):
        return aim
    is_there = grid.distance(lead.at, aim) == 1 and grid.bearing(lead.at, aim) is lead.facing
    return None if (is_there and not lead.aboard) or best_attacks(referee, group, {}) else aim


def best_attacks(
    referee: Referee, group: list[Unit], standing: Mapping[str, Fraction]
) -> list[PlannedAttack]:
    """One for each unit that has an attack which can succeed, and is likelier to help than harm.

    `standing` has the chance that an enemy is still there after the attacks planned so far.
    """
    found = []
    for unit in group if _takes_orders(referee, group) else ():
        worth = {
            each: gain * standing.get(each.defender.id, 1)
            for each in _attacks(referee, unit)
            if not each.plan.is_hopeless and (gain := _worth(each.plan)) > 0
        }
        if worth:
            found.append(max(worth, key=worth.__getitem__))
    return found


def _takes_orders(referee: Referee, group: list[Unit]) -> bool:
    with suppress(Refusal):
        return bool(referee.group_of(group))
    return False


def _attacks(referee: Referee, unit: Unit) -> list[PlannedAttack]:
    enemies = [] if unit.aboard or unit.attacked else battlefield.targets(referee.battle, unit)
    return [PlannedAttack(unit, each, unit_orders.plan(referee, unit, each)) for each in enemies]


def _worth(plan: Plan) -> Fraction:
    wear = plan.chance_of([Outcome.WORN]) * _WORTH_OF_WEAR
    return plan.chance_of(SUCCESSES) + wear - plan.chance_of(REVERSES)


def _march(referee: Referee, group: list[Unit], aim: Point) -> None:
    battle, lead, names = referee.battle, group[0], ", ".join(unit.id for unit in group)
    ships = {ship.at for ship in battlefield.ships_to_board(battle, lead) if not lead.aboard}
    cells = sorted(set(unit_orders.destinations(battle, group)) - ships)
    staying = [] if lead.aboard else [lead.at]
    if to := min((*staying, *cells), key=lambda at: _remoteness(at, aim), default=None):
        cell = grid.cell_at(to)
        if to == aim or not _try_march(referee, March(names, cell, grid.bearing(to, aim))):
            _try_march(referee, March(names, cell))


def _try_march(referee: Referee, order: March) -> bool:
    trial = replace(referee, events=[])
    try:
        unit_orders.march(trial, order)
    except Refusal:
        return False
    referee.war = trial.war
    referee.events += trial.events
    return True


def _aim(battle: Battle, unit: Unit) -> Point | None:
    """The objective for those who are to take it, and for the rest the nearest enemy."""
    at = battle.whereabouts(unit)
    if (objective := battle.objective) and objective.side is unit.side:
        return grid.nearest_in(objective.area, at) if _heads_for_objective(battle, unit) else None
    enemies = battle.fielded(unit.side.other)
    ashore = [each for each in enemies if not battle.kind(each).ship]
    cells = (each.at for each in ashore or enemies)
    return min(cells, key=lambda to: _remoteness(at, to), default=None)


def _heads_for_objective(battle: Battle, unit: Unit) -> bool:
    """Whether it, or its passenger, has yet to reach its side's objective."""
    if (objective := battle.objective) is None or objective.side is not unit.side:
        return False
    if battle.kind(unit).ship:
        return battle.passenger(unit) is not None
    return bool(unit.aboard) or not grid.within(objective.area, unit.at)


def _distance_to_enemy(battle: Battle, unit: Unit) -> int:
    at, enemies = battle.whereabouts(unit), battle.fielded(unit.side.other)
    return min((grid.distance(at, each.at) for each in enemies), default=0)


def _remoteness(at: Point, aim: Point) -> tuple[int, int]:
    """Among cells that are equally many steps away, the one in a straight line is nearer."""
    return grid.distance(at, aim), abs(at[0] - aim[0]) + abs(at[1] - aim[1])
