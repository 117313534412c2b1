"""A turn belongs to a fighter, not a position: the next is the first who has not yet acted."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.actor import ONLOOKER
from bot.core.refusal import Refusal
from bot.games.initiative.rules import conditions, order
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.events import RoundBegan, TurnEnded, WentBack
from bot.games.initiative.rules.fight import Turn
from bot.games.initiative.rules.moves import Next

_ROUNDS_BACK = 2


def advance(context: MoveContext, move: Next) -> None:
    fight, actor = context.fight, context.actor
    turn = (fight.turn(ONLOOKER) if move.in_public else None) or fight.turn(actor)
    if move.expected not in (None, turn):
        raise Refusal("match-turn-over")
    if turn is None or (fight.between_rounds and move.in_public):
        _begin(context)
        return
    fighter = fight.fighter(turn.fighter_id)
    if not fighter.controlled_by(actor):
        raise Refusal("init-not-your-turn", name=fighter.name)
    _end(context, fight.up[: fight.up.index(turn) + 1])


def skip(context: MoveContext) -> None:
    context.require_gm()
    if context.fight.turn(ONLOOKER) is None:
        raise Refusal("init-nobody-up")
    advance(context, Next(in_public=True))


def go_back(context: MoveContext) -> None:
    context.require_gm()
    fight = context.fight
    standing = {fighter.id for fighter in fight.standing(context.actor)}
    turn = next((turn for turn in reversed(fight.done) if turn.fighter_id in standing), None)
    if turn is None:
        raise Refusal("init-no-way-back")
    at, fighter = fight.done.index(turn), fight.fighter(turn.fighter_id)
    if fighter.hidden:  # The players' turn and round stay as they are.
        done = fight.done[:at] + fight.done[at + 1 :]
        context.fight = replace(fight, up=(turn, *fight.up), done=done)
        conditions.untick(context, [turn], fight.round)
    else:
        context.fight = replace(fight, round=turn.round, up=(turn,), done=fight.done[:at])
        conditions.untick(context, fight.done[at:], turn.round)
    context.events.append(WentBack(fighter))


def pass_turn_on(context: MoveContext, *, into_new_round: bool) -> None:
    """After any move: pass the turn on if its fighter is gone or down, until someone is up."""
    if context.fight.round == 0:
        return
    fight = context.fight
    _close(context, [turn for turn in fight.up if fight.fighter(turn.fighter_id).defeated])
    _queue_turns(context)
    # A round that began by itself with nobody in view would show that someone hidden is left.
    if into_new_round and context.fight.between_rounds:
        _new_round(context)
        _queue_turns(context)


def _begin(context: MoveContext) -> None:
    """It takes nothing from anyone, so whoever started the fight need not wait for a GM."""
    fight, actor = context.fight, context.actor
    if not fight.standing(actor):
        raise Refusal("init-nobody-can-act")
    if not (actor.runs or actor.started or (fight.between_rounds and context.own())):
        raise Refusal("init-starter-only")
    _new_round(context)


def _queue_turns(context: MoveContext) -> None:
    """Those who have yet to act in this round, as far as the first whom the players see."""
    fight = context.fight
    if fight.turn(ONLOOKER):
        return
    up, served = list(fight.up), {*fight.done, *fight.up}
    for fighter in fight.standing():
        if (turn := Turn(fighter.id, fight.round)) not in served:
            up.append(turn)
            if not fighter.hidden:
                break
    context.fight = replace(fight, up=tuple(up))
    conditions.tick(context, up[len(fight.up) :], starting=True)


def _end(context: MoveContext, turns: Sequence[Turn]) -> None:
    actor, ended = context.actor, []
    for turn in turns:
        fighter = context.fight.fighter(turn.fighter_id)
        fighter = replace(fighter, overtaken_in=None if fighter.seen_by(actor) else turn.round)
        ended.append(TurnEnded(fighter, None if actor.id == fighter.owner_id else actor.name))
    context.record(*ended)
    _close(context, turns)


def _close(context: MoveContext, turns: Sequence[Turn]) -> None:
    fight, closed = context.fight, set(turns)
    up = tuple(each for each in fight.up if each not in closed)
    context.fight = replace(fight, up=up, done=(*fight.done, *turns))
    conditions.tick(context, turns)


def _new_round(context: MoveContext) -> None:
    fight = context.fight
    number = fight.round + 1
    oldest = number - _ROUNDS_BACK
    # Hidden turns would pile up for as long as the others end by defeat and never by Next.
    _close(context, [turn for turn in fight.up if turn.round < oldest])
    if fight.round:  # The defeated get no turn, but time passes for them too.
        missed = [Turn(each.id, fight.round) for each in fight.fighters if each.defeated]
        conditions.tick(context, missed)
    context.fight = replace(
        context.fight,
        fighters=tuple(conditions.pruned(each, oldest) for each in context.fight.fighters),
        round=number,
        furthest_round=max(number, fight.furthest_round),
        done=tuple(turn for turn in context.fight.done if turn.round >= oldest),
    )
    rerolled = bool(context.rerolls or fight.deck) and number > max(fight.furthest_round, 1)
    context.events.append(RoundBegan(number, rerolled))
    if rerolled:
        order.reroll(context)
