"""Carries out the two orders that units take: to move and to attack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core import budget
from bot.core.formats import fingerprint
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import battlefield, combat, grid
from bot.games.britanniam.rules.battle import MAX_COUNT, Battle, Role, Ruleset, State, Unit
from bot.games.britanniam.rules.combat import Outcome, Plan, Situation, check_stated
from bot.games.britanniam.rules.grid import Facing, Point
from bot.games.britanniam.rules.orders import Attack, March
from bot.games.britanniam.rules.referee import Fought, Happened, Marched, Referee

MAX_ATTACKS = 8
"""The chances of so many fit one message. The rest of a group attack with the next order."""
_STEPS_A_PLAN = 50
_DASHES = ("-", "–", "—")


def march(referee: Referee, order: March) -> None:
    units = referee.activate(referee.ordered(order.units))
    for unit in units:
        if unit.moved or unit.attacked:
            raise Refusal(
                "wargame-attacked-already" if unit.attacked else "wargame-moved-already",
                unit=unit.tag,
            )
    to, battle = order.to.strip().upper(), referee.battle
    ships = (
        each for each in battle.fielded(battle.turn) if battle.kind(each).ship and each not in units
    )
    # On the board a ship goes by its cell, since its id could be the name of another cell.
    names = ((each, (each.cell,) if referee.war.on_board else each.spellings) for each in ships)
    if ship := next((each for each, spellings in names if to in spellings), None):
        _embark(referee, units, ship)
    elif not referee.war.on_board:
        if to:
            raise Refusal("wargame-no-map")
        referee.update(*(replace(unit, moved=True, aboard=None) for unit in units))
        referee.events.append(Happened("moved", tuple(units)))
    else:
        _move_on_board(referee, units, to, order.facing)


def destinations(battle: Battle, units: list[Unit]) -> list[Point]:
    """Where the first of these can be sent, so that all can keep their places beside it."""
    lead = units[0]
    if any(unit.aboard for unit in units):
        ship = battle.whereabouts(lead)
        return [] if units[1:] else battlefield.landing_cells(battle, lead, ship)
    leaving = [unit.id for unit in units]
    shifts = [
        {
            (x - unit.at[0], y - unit.at[1])
            for x, y in battlefield.reachable(battle, unit, leaving).points
        }
        for unit in units
    ]
    cells = [(lead.at[0] + dx, lead.at[1] + dy) for dx, dy in set.intersection(*shifts) - {(0, 0)}]
    ships = [] if units[1:] else battlefield.ships_to_board(battle, lead)
    return [*cells, *(ship.at for ship in ships)]


def _move_on_board(referee: Referee, units: list[Unit], to: str, facing: Facing | None) -> None:
    battle, lead = referee.battle, units[0]
    if to and not (grid.is_cell(to) and battle.terrain(grid.point(to))):
        raise Refusal("wargame-no-such-cell", cell=to[:20])
    if any(unit.aboard for unit in units):
        moved = [_landed(battle, units, to, facing)]
    else:
        target = grid.point(to) if to else lead.at
        shift = (target[0] - lead.at[0], target[1] - lead.at[1])
        if shift == (0, 0) and all(facing in (None, unit.facing) for unit in units):
            raise Refusal("wargame-where-to")
        moved = [_shifted(battle, unit, shift, facing, units) for unit in units]
    referee.update(*moved)
    referee.events += map(Marched, units, moved)


def _shifted(
    battle: Battle, unit: Unit, shift: Point, facing: Facing | None, group: list[Unit]
) -> Unit:
    to = (unit.at[0] + shift[0], unit.at[1] + shift[1])
    if (terrain := battle.terrain(to)) is None:
        raise Refusal("wargame-off-the-map", unit=unit.tag)
    cell, leaving = grid.cell_at(to), [each.id for each in group]
    for holder in battle.units:
        if holder.cell == cell and holder.alive and holder.id not in leaving:
            raise Refusal("wargame-cell-taken", cell=cell, unit=holder.tag)
    if not battlefield.may_stand_on(battle, unit, terrain):
        key = "wargame-ships-swim" if battle.kind(unit).ship else "wargame-too-deep"
        raise Refusal(key, unit=unit.tag, cell=cell)
    if not (arrivals := battlefield.reachable(battle, unit, leaving).arrivals(to)):
        move = battlefield.allowance(battle, unit)
        raise Refusal(f"wargame-too-far.{battle.ruleset}", unit=unit.tag, cell=cell, move=move)
    if (final := battlefield.final_facing(battle, unit, to, arrivals, facing)) is None:
        raise Refusal("wargame-cannot-turn", unit=unit.tag)
    return replace(unit, cell=cell, facing=final, moved=True)


def _landed(battle: Battle, units: list[Unit], to: str, facing: Facing | None) -> Unit:
    if not to or grid.point(to) not in destinations(battle, units):
        raise Refusal("wargame-cannot-land")
    ashore = grid.bearing(battle.whereabouts(units[0]), grid.point(to))
    if facing not in (None, ashore):
        raise Refusal("wargame-cannot-turn", unit=units[0].tag)
    return replace(units[0], cell=to, facing=ashore, aboard=None, moved=True)


def _embark(referee: Referee, units: list[Unit], ship: Unit) -> None:
    battle, unit = referee.battle, units[0]
    is_beside = not referee.war.on_board or ship in battlefield.ships_to_board(battle, unit)
    can_board = not (units[1:] or unit.aboard or battle.kind(unit).ship)
    if not (can_board and is_beside) or battle.passenger(ship):
        raise Refusal("wargame-cannot-embark", ship=ship.tag)
    referee.update(replace(unit, cell=None, aboard=ship.id, moved=True))
    referee.events.append(Happened("embarked", (unit,), name=ship.tag))


@dataclass(frozen=True)
class PlannedAttack:
    """Who would attack whom, and with what dice."""

    attacker: Unit
    defender: Unit
    plan: Plan


def planned_attacks(referee: Referee, order: Attack) -> list[PlannedAttack]:
    """Who would attack whom. It activates the units, so a preview must not keep the referee."""
    if order.stated and referee.war.on_board:
        raise Refusal("wargame-board-knows")
    check_stated(referee.battle.ruleset, order.stated or Situation())
    if order.stated and order.stated.leader and referee.battle.ruleset is Ruleset.BATTLE:
        raise Refusal("wargame-leader-is-listed")
    named = referee.ordered(order.units)
    targets = _targets(referee, order.targets)
    units = referee.activate(named)
    if not referee.war.on_board and len(targets) != len(units):
        units = units[: len(named)]  # Only the table knows who else is in reach, and in which arc.
    if targets and not any(targets):
        raise Refusal("wargame-name-target", unit=units[0].tag)
    if targets[1:] and len(targets) != len(units):
        raise Refusal("wargame-a-target-each", count=len(units))
    if targets[1:]:
        # Those who attacked under an earlier order are passed over, unless all have.
        given = [pair for pair in zip(units, targets, strict=True) if pair[1]]
        waiting = [pair for pair in given if not pair[0].attacked] or given
        return [_aim(referee, *pair, order) for pair in waiting][:MAX_ATTACKS]
    return _aim_group(referee, units, targets[0] if targets else None, order)[:MAX_ATTACKS]


def plans_fingerprint(found: Sequence[PlannedAttack]) -> str:
    """Lets a button tell whether the attacks are still those that were shown."""
    return fingerprint([(each.attacker.id, each.defender.id, each.plan) for each in found])


def attack(referee: Referee, order: Attack) -> None:
    found = planned_attacks(referee, order)
    if order.shown and order.shown != plans_fingerprint(found):
        raise Refusal("wargame-odds-changed")
    roll_attacks(referee, found, order.stated)


def roll_attacks(
    referee: Referee, found: Sequence[PlannedAttack], stated: Situation | None = None
) -> None:
    standing_by = []
    for each in found:
        attacker, defender = referee.current(each.attacker), referee.current(each.defender)
        try:  # An earlier attack of the group may have worn the defender down, or removed it.
            planned = plan(referee, attacker, defender, stated)
        except Refusal:
            standing_by.append(attacker)
            continue
        clash = combat.roll(planned, referee.dice)
        referee.events.append(Fought(attacker, defender, clash))
        referee.update(attacker := replace(attacker, attacked=True))
        _apply_outcome(referee, attacker, defender, clash.outcome)
    if standing_by:
        referee.events.append(Happened("stood-by", tuple(standing_by)))


def _targets(referee: Referee, typed: str) -> list[Unit | None]:
    """A dash in place of a target lets that unit stand by."""
    side, found = referee.battle.turn, list[Unit | None]()
    for name in typed.split(","):
        found += [None] if name.strip() in _DASHES else referee.named(name, side.other)
    if any(each and each.side is side for each in found):
        raise Refusal("wargame-same-side")
    return found


def _aim_group(
    referee: Referee, units: list[Unit], target: Unit | None, order: Attack
) -> list[PlannedAttack]:
    """Whoever cannot attack the group's target takes their own nearest, or else stands by."""
    found, others, faults = [], [], []
    for unit in units:
        try:
            found.append(_aim(referee, unit, target, order))
        except Refusal as refusal:
            others.append(unit)
            faults.append(refusal)
        if len(found) == MAX_ATTACKS:
            return found
    if not found:
        raise faults[0]
    for unit in others if target else ():
        with suppress(Refusal):
            found.append(_aim(referee, unit, None, order))
    return found


def _aim(referee: Referee, unit: Unit, target: Unit | None, order: Attack) -> PlannedAttack:
    if unit.aboard:
        raise Refusal("wargame-passenger")
    if target is None and referee.war.on_board:
        target = next(iter(battlefield.targets(referee.battle, unit)), None)
    if target is None:
        raise Refusal(
            "wargame-no-target" if referee.war.on_board else "wargame-name-target", unit=unit.tag
        )
    return PlannedAttack(unit, target, plan(referee, unit, target, order.stated))


def plan(referee: Referee, attacker: Unit, defender: Unit, stated: Situation | None = None) -> Plan:
    battle, on_board = referee.battle, referee.war.on_board
    budget.spend(_STEPS_A_PLAN + len(battle.units) // 2)
    if attacker.attacked:
        raise Refusal("wargame-attacked-already", unit=attacker.tag)
    if defender.aboard or not defender.alive:
        raise Refusal("wargame-passenger")
    if attacker.role is Role.SUPPORT:
        raise Refusal("wargame-support-never-attacks", unit=attacker.tag)
    seen = battlefield.situation(battle, attacker, defender) if on_board else stated or Situation()
    for side, claimed in ((attacker.side, seen.supported), (defender.side, seen.enemy_supported)):
        if claimed and not any(each.role is Role.SUPPORT for each in battle.army(side)):
            raise Refusal("wargame-no-support", side=side.words)
    known = replace(
        seen,
        worn=defender.worn,
        leader=(attacker.leader or 0) if battle.ruleset is Ruleset.BATTLE else seen.leader,
        unsupplied=not attacker.supplied,
        enemy_unsupplied=not defender.supplied,
        moved=attacker.moved or seen.moved,
        shaken=attacker.state is State.SHAKEN,
        legionaries=defender.legionaries,
    )
    planned = combat.plan_attack(
        battle.ruleset,
        battle.kind(attacker),
        battle.kind(defender),
        known,
        leaders_add_dice=referee.options.leaders_add_dice,
    )
    if on_board and not battlefield.faces(battle, attacker, defender):
        raise Refusal("wargame-not-in-front", unit=attacker.tag, target=defender.tag)
    return planned


def _apply_outcome(referee: Referee, attacker: Unit, defender: Unit, outcome: Outcome) -> None:
    match outcome:
        case Outcome.WORN:
            referee.update(replace(defender, worn=min(defender.worn + 1, MAX_COUNT)))
        case Outcome.HIT if defender.state is State.STEADY:
            referee.update(replace(defender, state=State.SHAKEN))
            referee.events.append(Happened("shaken", (defender,)))
        case Outcome.HIT:
            referee.destroy(defender)
            referee.events.append(Happened("destroyed", (defender,)))
        case Outcome.SHATTERED | Outcome.DESTROYED:
            referee.destroy(defender)
        case Outcome.ATTACKER_LOST:
            referee.destroy(attacker)
        case Outcome.ROUTED:
            _flee(referee, defender, attacker)
        case Outcome.ATTACKER_ROUTED:
            _flee(referee, attacker, defender)


def _flee(referee: Referee, unit: Unit, enemy: Unit) -> None:
    if not referee.war.on_board:
        move = battlefield.allowance(referee.battle, unit)
        referee.events.append(Happened("must-flee", (unit,), number=move))
    elif to := battlefield.flight(referee.battle, unit, enemy):
        fled = replace(unit, cell=grid.cell_at(to), facing=grid.bearing(unit.at, to))
        referee.update(fled)
        referee.events.append(Marched(unit, fled, fled=True))
    else:
        referee.destroy(unit)
        referee.events.append(Happened("trapped", (unit,)))
