"""(war, order, dice) -> (war, events), all held by a `Referee`."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import fighting, marching, mustering, orders, rounds
from bot.games.britanniam.rules.battle import Stage, State, War
from bot.games.britanniam.rules.events import Happened
from bot.games.britanniam.rules.orders import Mark
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.tables import Ruleset, Side


def start(order: orders.Start, actor: Actor) -> War:
    battle = order.battle
    if order.on_board and not battle.map:
        raise Refusal("wargame-needs-map")
    if not order.on_board:  # The tokens are on the players' table, so Alea's cells would mislead.
        battle = replace(
            battle, map=(), units=tuple(replace(unit, cell=None) for unit in battle.units)
        )
    opponent = {order.side.other: order.opponent_id} if order.opponent_id else {}
    return War(battle, order.on_board, {order.side: actor.id, **opponent})


def play(referee: Referee, order: orders.Order) -> None:
    _apply(referee, order)
    if referee.war.stage is Stage.ORDERS:
        rounds.end_if_wiped_out(referee)


def _apply(referee: Referee, order: orders.Order) -> None:  # noqa: C901 (one line for each order)
    match order:
        case orders.Command():
            mustering.take_command(referee, order.side)
        case orders.Enlist():
            mustering.enlist(referee, order)
        case orders.Assign():
            mustering.assign(referee, order)
        case orders.Begin():
            mustering.begin(referee)
        case orders.March():
            marching.march(referee, order)
        case orders.Attack():
            fighting.attack(referee, order)
        case orders.Report():
            _report(referee, order)
        case orders.EndTurn():
            rounds.end_turn(referee)
        case orders.TestMorale():
            _test_morale(referee, order)
        case orders.Verdict():
            referee.require_stage(Stage.VERDICT)
            referee.require_commander()
            rounds.end_at_limit(referee, held=order.held)
        case orders.Concede():
            _concede(referee)
        case orders.End():
            if not referee.actor.runs:
                raise Refusal("wargame-runner-only")
            rounds.end(referee, None, "called-off")


def _report(referee: Referee, order: orders.Report) -> None:
    referee.require_commander()
    if referee.war.on_board:
        raise Refusal("wargame-board-knows")
    belongs = {
        Mark.UNSUPPLIED: Ruleset.CAMPAIGN,
        Mark.SUPPLIED: Ruleset.CAMPAIGN,
        Mark.SHAKEN: Ruleset.BATTLE,
        Mark.STEADY: Ruleset.BATTLE,
    }
    if belongs.get(order.mark, referee.battle.ruleset) is not referee.battle.ruleset:
        raise Refusal("wargame-other-ruleset", option=code(order.mark.value))
    if not (units := list(dict.fromkeys(referee.named(order.units)))):
        raise Refusal("wargame-unknown-unit", name=order.units)
    if order.mark is Mark.DESTROYED and not referee.battle.round:
        mustering.withdraw(referee, units)
        return
    referee.events.append(Happened(order.mark.value, tuple(units)))
    for unit in units:
        if order.mark is Mark.DESTROYED:
            referee.destroy(unit)
        elif order.mark in (Mark.SUPPLIED, Mark.UNSUPPLIED):
            referee.update(replace(unit, supplied=order.mark is Mark.SUPPLIED))
        else:
            referee.update(replace(unit, state=State(order.mark)))


def _test_morale(referee: Referee, order: orders.TestMorale) -> None:
    referee.require_stage(Stage.MORALE)
    referee.require_commander()
    far, flanked = (
        {unit.id for unit in referee.named(typed)} for typed in (order.far, order.flanked)
    )
    if both := far & flanked:
        raise Refusal("wargame-far-and-flanked", unit=min(both))
    rounds.test_morale(referee, far, flanked)


def _concede(referee: Referee) -> None:
    """Someone who plays both sides concedes for the one whose turn it is."""
    turn = referee.battle.turn
    own: list[Side] = [
        side for side in (turn, turn.other) if referee.war.commanders.get(side) == referee.actor.id
    ]
    if not own:
        raise Refusal("wargame-not-playing")
    rounds.end(referee, own[0].other, "conceded")
