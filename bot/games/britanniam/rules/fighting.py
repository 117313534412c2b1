"""The order to attack, and what its outcome does to the units."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core.formats import fingerprint
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import combat, grid, movement, survey
from bot.games.britanniam.rules.battle import MAX_COUNT, Role, State, Unit
from bot.games.britanniam.rules.combat import Outcome, Plan
from bot.games.britanniam.rules.events import Fought, Happened, Marched
from bot.games.britanniam.rules.orders import Attack
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.situations import Situation, check_stated
from bot.games.britanniam.rules.tables import Ruleset

MAX_ATTACKS = 8
"""The chances of so many fit one message. The rest of a group attack with the next order."""
_DASHES = ("-", "–", "—")


@dataclass(frozen=True)
class Intent:
    attacker: Unit
    defender: Unit
    plan: Plan


def intents(referee: Referee, order: Attack) -> list[Intent]:
    """Who would attack whom. It activates the units, so a preview must not keep the referee."""
    if order.stated and referee.war.on_board:
        raise Refusal("wargame-board-knows")
    check_stated(referee.battle.ruleset, order.stated or Situation())
    if order.stated and order.stated.leader and referee.battle.ruleset is Ruleset.BATTLE:
        raise Refusal("wargame-leader-is-listed")
    named = referee.ordered(order.units)
    targets = _targets(referee, order.targets)
    units = referee.activated(named)
    if not referee.war.on_board and len(targets) != len(units):
        units = units[: len(named)]  # Only the table knows who else is in reach, and in which arc.
    if targets and not any(targets):
        raise Refusal("wargame-name-target", unit=units[0].id)
    if targets[1:] and len(targets) != len(units):
        raise Refusal("wargame-a-target-each", count=len(units))
    if targets[1:]:
        # Those who attacked under an earlier order are passed over, unless all have.
        given = [pair for pair in zip(units, targets, strict=True) if pair[1]]
        waiting = [pair for pair in given if not pair[0].attacked] or given
        return [_intent(referee, *pair, order) for pair in waiting][:MAX_ATTACKS]
    return _shared(referee, units, targets[0] if targets else None, order)[:MAX_ATTACKS]


def mark(found: Sequence[Intent]) -> str:
    return fingerprint([(each.attacker.id, each.defender.id, each.plan) for each in found])


def attack(referee: Referee, order: Attack) -> None:
    found = intents(referee, order)
    if order.shown and order.shown != mark(found):
        raise Refusal("wargame-odds-changed")
    standing_by = []
    for intent in found:
        attacker, defender = referee.fresh(intent.attacker), referee.fresh(intent.defender)
        try:  # An earlier attack of the group may have worn the defender down, or removed it.
            planned = _plan(referee, attacker, defender, order)
        except Refusal:
            standing_by.append(attacker)
            continue
        clash = combat.roll(planned, referee.dice)
        referee.events.append(Fought(attacker, defender, clash))
        referee.update(attacker := replace(attacker, attacked=True))
        _suffer(referee, attacker, defender, clash.outcome)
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


def _shared(
    referee: Referee, units: list[Unit], target: Unit | None, order: Attack
) -> list[Intent]:
    """Whoever cannot attack the group's target takes their own nearest, or else stands by."""
    found, others, faults = [], [], []
    for unit in units:
        try:
            found.append(_intent(referee, unit, target, order))
        except Refusal as refusal:
            others.append(unit)
            faults.append(refusal)
        if len(found) == MAX_ATTACKS:
            return found
    if not found:
        raise faults[0]
    for unit in others if target else ():
        with suppress(Refusal):
            found.append(_intent(referee, unit, None, order))
    return found


def _intent(referee: Referee, unit: Unit, target: Unit | None, order: Attack) -> Intent:
    if unit.aboard:
        raise Refusal("wargame-passenger")
    if target is None and referee.war.on_board:
        target = next(iter(survey.targets(referee.battle, unit)), None)
    if target is None:
        raise Refusal(
            "wargame-no-target" if referee.war.on_board else "wargame-name-target", unit=unit.id
        )
    return Intent(unit, target, _plan(referee, unit, target, order))


def _plan(referee: Referee, attacker: Unit, defender: Unit, order: Attack) -> Plan:
    battle, on_board = referee.battle, referee.war.on_board
    if attacker.attacked:
        raise Refusal("wargame-attacked-already", unit=attacker.id)
    if defender.aboard or not defender.alive:
        raise Refusal("wargame-passenger")
    if attacker.role is Role.SUPPORT:
        raise Refusal("wargame-support-never-attacks", unit=attacker.id)
    seen = survey.situation(battle, attacker, defender) if on_board else order.stated or Situation()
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
    planned = combat.plan(
        battle.ruleset,
        battle.kind(attacker),
        battle.kind(defender),
        known,
        leaders_add_dice=referee.options.leaders_add_dice,
    )
    if on_board and not survey.faces(battle, attacker, defender):
        raise Refusal("wargame-not-in-front", unit=attacker.id, target=defender.id)
    return planned


def _suffer(referee: Referee, attacker: Unit, defender: Unit, outcome: Outcome) -> None:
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
        referee.events.append(
            Happened("must-flee", (unit,), number=movement.allowance(referee.battle, unit))
        )
    elif to := movement.flight(referee.battle, unit, enemy):
        referee.update(
            fled := replace(unit, cell=grid.cell_at(to), facing=grid.bearing(unit.at, to))
        )
        referee.events.append(Marched(unit, fled, fled=True))
    else:
        referee.destroy(unit)
        referee.events.append(Happened("trapped", (unit,)))
