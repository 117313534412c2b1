"""Applies an order, and itself handles the set-up and what players report from their own table."""

from dataclasses import replace
from itertools import count, islice

from bot.core.actor import Actor
from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.games.britanniam.rules import orders, rounds, scenarios, side_orders, tactics, unit_orders
from bot.games.britanniam.rules.battle import (
    MAX_UNITS,
    Role,
    Ruleset,
    Side,
    Stage,
    State,
    Unit,
    War,
    type_named,
)
from bot.games.britanniam.rules.orders import Assign, Enlist, Mark
from bot.games.britanniam.rules.referee import Happened, Referee

_SUPPLY = (Mark.SUPPLIED, Mark.UNSUPPLIED)
_RULESET_OF = {
    Mark.UNSUPPLIED: Ruleset.CAMPAIGN,
    Mark.SUPPLIED: Ruleset.CAMPAIGN,
    Mark.SHAKEN: Ruleset.BATTLE,
    Mark.STEADY: Ruleset.BATTLE,
}


def start(order: orders.Start, actor: Actor) -> War:
    battle = order.battle
    if order.on_board and not battle.map:
        raise Refusal("wargame-needs-map")
    if not order.on_board:  # The tokens are on the players' table, so Alea's cells would mislead.
        units = tuple(replace(unit, cell=None) for unit in battle.units)
        battle = replace(battle, map=(), units=units)
    opponent = {order.side.other: order.opponent_id} if order.opponent_id else {}
    return War(battle, order.on_board, {order.side: actor.id, **opponent})


def play(referee: Referee, order: orders.Order) -> None:
    _apply(referee, order)
    if referee.war.stage is Stage.ORDERS:
        rounds.end_if_wiped_out(referee)
    if referee.war.stage is Stage.ORDERS and referee.battle.turn is referee.war.automated:
        tactics.play_turn(referee)


def _apply(referee: Referee, order: orders.Order) -> None:  # noqa: C901 (one line for each order)
    match order:
        case orders.Command():
            _take_command(referee, order.side)
        case orders.FaceAlea():
            _face_alea(referee)
        case orders.Enlist():
            _enlist(referee, order)
        case orders.Assign():
            _assign(referee, order)
        case orders.Begin():
            _begin(referee)
        case orders.March():
            unit_orders.march(referee, order)
        case orders.Attack():
            unit_orders.attack(referee, order)
        case orders.OrderAll():
            side_orders.carry_out(referee, order)
        case orders.Report():
            _report(referee, order)
        case orders.EndTurn():
            rounds.end_turn(referee)
        case orders.Delegate():
            tactics.delegate(referee)
        case orders.Skip():
            rounds.skip_turn(referee)
        case orders.TestMorale():
            _test_morale(referee, order)
        case orders.Verdict():
            _verdict(referee, order)
        case orders.Concede():
            _concede(referee)
        case orders.End():
            _call_off(referee)


def _call_off(referee: Referee) -> None:
    """Nobody is losing a battle that has not begun."""
    war, actor = referee.war, referee.actor
    if not (actor.referees(war.commanders.values()) or (actor.runs and not war.battle.round)):
        raise Refusal("wargame-runner-only")
    rounds.end(referee, None, "called-off")


def _concede(referee: Referee) -> None:
    """Someone who plays both sides concedes for the one whose turn it is."""
    turn = referee.battle.turn
    own: list[Side] = [
        side for side in (turn, turn.other) if referee.war.commanders.get(side) == referee.actor.id
    ]
    if not own:
        raise Refusal("wargame-not-playing")
    rounds.end(referee, own[0].other, "conceded")


def _take_command(referee: Referee, side: Side) -> None:
    """A GM can take over from someone who has left."""
    war = referee.war
    if side not in war.open_sides and not referee.actor.is_gm:
        raise Refusal("wargame-side-taken", side=side.words)
    automated = None if side is war.automated else war.automated
    commanders = war.commanders | {side: referee.actor.id}
    referee.war = replace(war, commanders=commanders, automated=automated)
    referee.events.append(Happened("commands", side=side, name=referee.actor.name))


def _face_alea(referee: Referee) -> None:
    """Nobody else is awaited, so the battle begins unless the artillery still needs its role."""
    referee.require_stage(Stage.MUSTER)
    referee.require_commander()
    tactics.check_playable(referee.war)
    if not referee.war.open_sides:
        raise Refusal("wargame-no-open-side")
    side = referee.war.open_sides[0]
    referee.war = replace(referee.war, automated=side)
    referee.events.append(Happened("commands", side=side, name=tactics.ALEA.name))
    if side is Side.ROMANS and (idle := referee.battle.unassigned_guns):
        _give_role(referee, idle, Role.SUPPORT)
    if not referee.battle.unassigned_guns:
        _begin(referee)


def _enlist(referee: Referee, order: Enlist) -> None:
    referee.require_stage(Stage.MUSTER)
    referee.require_commander()
    battle = referee.battle
    if referee.war.on_board:
        raise Refusal("wargame-roster-from-file")
    if len(battle.units) + order.count > MAX_UNITS:
        raise Refusal("wargame-too-many-units", limit=MAX_UNITS)
    unit = replace(order.unit, type=type_named(battle.ruleset, order.unit.type).name)
    referee.require_say_over(unit.side)
    if len(unit.formation) > 30 or set(",|") & set(unit.formation):
        raise Refusal("wargame-bad-formation")
    if fault := scenarios.trait_fault(battle, unit):
        raise Refusal("wargame-bad-unit", reason=fault)
    taken = {each.id for each in battle.units}
    ids = (f"{unit.type[0].upper()}{number}" for number in count(1))
    free = (each for each in ids if each not in taken)
    new = tuple(replace(unit, id=each) for each in islice(free, order.count))
    if scenarios.hidden_formation((*battle.units, *new)) is not None:
        raise Refusal("wargame-bad-unit", reason=Text("wargame-fault.formation"))
    referee.update_battle(units=(*battle.units, *new))
    referee.events.append(Happened("enlisted", new))


def _withdraw(referee: Referee, units: list[Unit]) -> None:
    """Before round 1 nobody is a loss. The passenger of a withdrawn ship stays, ashore."""
    gone = {unit.id for unit in units}
    staying = (unit for unit in referee.battle.units if unit.id not in gone)
    kept = (replace(each, aboard=None) if each.aboard in gone else each for each in staying)
    referee.update_battle(units=tuple(kept))
    referee.events.append(Happened("withdrawn", tuple(units)))


def _assign(referee: Referee, order: Assign) -> None:
    if referee.battle.round:
        raise Refusal("wargame-role-is-final")
    referee.require_commander(Side.ROMANS)
    chosen = referee.named(order.units, Side.ROMANS) or referee.battle.guns
    if not chosen or not set(chosen) <= set(referee.battle.guns):
        raise Refusal("wargame-not-artillery")
    _give_role(referee, chosen, order.role)


def _begin(referee: Referee) -> None:
    referee.require_stage(Stage.MUSTER)
    referee.require_commander()
    battle = referee.battle
    if open_sides := referee.war.open_sides:
        raise Refusal("wargame-needs-commander", side=open_sides[0].words)
    if not battle.round and not all(battle.army(side) for side in Side):
        raise Refusal("wargame-needs-armies")
    if battle.round:  # An exported battle goes on where it was.
        referee.war = replace(referee.war, stage=Stage.ORDERS)
        referee.events.append(Happened("round", number=battle.round))
    elif battle.unassigned_guns:
        raise Refusal("wargame-needs-role")
    else:
        rounds.begin_round(referee)


def _give_role(referee: Referee, units: list[Unit], role: Role) -> None:
    referee.update(*(replace(unit, role=role) for unit in units))
    referee.events.append(Happened(f"role-{role}", tuple(units)))


def _report(referee: Referee, order: orders.Report) -> None:
    referee.require_commander()
    if referee.war.on_board:
        raise Refusal("wargame-board-knows")
    if _RULESET_OF.get(order.mark, referee.battle.ruleset) is not referee.battle.ruleset:
        raise Refusal("wargame-other-ruleset", option=code(order.mark.value))
    if not (units := list(dict.fromkeys(referee.named(order.units)))):
        raise Refusal("wargame-unknown-unit", name=order.units)
    if order.mark not in _SUPPLY:  # Either side can measure that.
        for unit in units:
            referee.require_say_over(unit.side)
    if order.mark is Mark.DESTROYED and not referee.battle.round:
        _withdraw(referee, units)
        return
    referee.events.append(Happened(order.mark.value, tuple(units)))
    for unit in units:
        _mark(referee, unit, order.mark)


def _test_morale(referee: Referee, order: orders.TestMorale) -> None:
    referee.require_stage(Stage.MORALE)
    referee.require_commander()
    far, flanked = (
        {unit.id: unit for unit in referee.named(typed)} for typed in (order.far, order.flanked)
    )
    if both := far.keys() & flanked.keys():
        raise Refusal("wargame-far-and-flanked", unit=far[min(both)].tag)
    rounds.test_morale(referee, far, flanked)


def _verdict(referee: Referee, order: orders.Verdict) -> None:
    """It takes the word of the side that it goes against, or a GM's."""
    referee.require_stage(Stage.VERDICT)
    referee.require_commander()
    winner = rounds.winner_at_limit(referee.battle, held=order.held)
    other = rounds.winner_at_limit(referee.battle, held=not order.held)
    worse_off = winner.other if winner else other
    if worse_off and winner is not other and not referee.commands(worse_off):
        raise Refusal("wargame-opponent-confirms", side=worse_off.words)
    rounds.end_at_limit(referee, held=order.held)


def _mark(referee: Referee, unit: Unit, mark: Mark) -> None:
    if mark is Mark.DESTROYED:
        referee.destroy(unit)
    elif mark in _SUPPLY:
        referee.update(replace(unit, supplied=mark is Mark.SUPPLIED))
    else:
        referee.update(replace(unit, state=State(mark)))
