"""A turn belongs to a fighter, not a position: the next is the first who has not yet acted."""

from contextlib import suppress
from dataclasses import replace

from bot.core.actor import ONLOOKER
from bot.core.refusal import Refusal
from bot.dice import DiceError
from bot.games.initiative.rules import conditions
from bot.games.initiative.rules.events import Rerolled, RoundBegan, TurnEnded, WentBack
from bot.games.initiative.rules.fight import Fight, Fighter, Turn
from bot.games.initiative.rules.moves import Next
from bot.games.initiative.rules.referee import Referee

_ROUNDS_BACK = 2


def advance(referee: Referee, move: Next) -> None:
    fight, actor = referee.fight, referee.actor
    turn = (fight.turn(ONLOOKER) if move.in_public else None) or fight.turn(actor)
    if move.expected not in (None, turn):
        raise Refusal("match-turn-over")
    if turn is None or (fight.between_rounds and move.in_public):
        _begin(referee)
        return
    fighter = fight.fighter(turn.fighter_id)
    if not fighter.controlled_by(actor):
        raise Refusal("init-not-your-turn", name=fighter.name)
    for earlier in fight.up[: fight.up.index(turn) + 1]:
        _end(referee, earlier)


def skip(referee: Referee) -> None:
    referee.require_runner()
    if referee.fight.turn(ONLOOKER) is None:
        raise Refusal("init-nobody-up")
    advance(referee, Next(in_public=True))


def go_back(referee: Referee) -> None:
    referee.require_runner()
    fight = referee.fight
    standing = {fighter.id for fighter in fight.standing(referee.actor)}
    turn = next((turn for turn in reversed(fight.done) if turn.fighter_id in standing), None)
    if turn is None:
        raise Refusal("init-no-way-back")
    at, fighter = fight.done.index(turn), fight.fighter(turn.fighter_id)
    if fighter.hidden:  # The players' turn and round stay as they are.
        done = fight.done[:at] + fight.done[at + 1 :]
        referee.fight = replace(fight, up=(turn, *fight.up), done=done)
        conditions.untick(referee, [turn], fight.round)
    else:
        referee.fight = replace(fight, round=turn.round, up=(turn,), done=fight.done[:at])
        conditions.untick(referee, fight.done[at:], turn.round)
    referee.events.append(WentBack(fighter))


def settle(referee: Referee, *, into_new_round: bool) -> None:
    """After any move: pass the turn on if its fighter is gone or down, until someone is up."""
    if referee.fight.round == 0:
        return
    present = {fighter.id: fighter for fighter in referee.fight.fighters}
    referee.fight = replace(
        referee.fight, up=tuple(turn for turn in referee.fight.up if turn.fighter_id in present)
    )
    for turn in referee.fight.up:
        if present[turn.fighter_id].defeated:
            _close(referee, turn)
    while (fight := referee.fight).turn(ONLOOKER) is None:
        if waiting := _waiting(fight):
            referee.fight = replace(fight, up=(*fight.up, Turn(waiting[0].id, fight.round)))
        elif into_new_round and fight.standing(ONLOOKER):
            _new_round(referee)
        else:  # A round that began by itself would show that someone hidden is left.
            return


def _begin(referee: Referee) -> None:
    if not referee.fight.standing(referee.actor):
        raise Refusal("init-nobody-can-act")
    if not (referee.fight.between_rounds and referee.own()):
        referee.require_runner()
    _new_round(referee)


def _waiting(fight: Fight) -> list[Fighter]:
    served = {turn.fighter_id for turn in (*fight.done, *fight.up) if turn.round == fight.round}
    return [fighter for fighter in fight.standing() if fighter.id not in served]


def _end(referee: Referee, turn: Turn) -> None:
    fighter, actor = referee.fight.fighter(turn.fighter_id), referee.actor
    referee.events.append(TurnEnded(fighter, None if actor.id == fighter.owner_id else actor.name))
    overtaken_in = None if fighter.seen_by(actor) else turn.round
    referee.fight = referee.fight.with_fighter(replace(fighter, overtaken_in=overtaken_in))
    _close(referee, turn)


def _close(referee: Referee, turn: Turn) -> None:
    fight = referee.fight
    up = tuple(each for each in fight.up if each != turn)
    referee.fight = replace(fight, up=up, done=(*fight.done, turn))
    conditions.tick(referee, fight.fighter(turn.fighter_id), turn.round)


def _new_round(referee: Referee) -> None:
    fight = referee.fight
    for fighter in fight.fighters:
        if fighter.defeated and fight.round:  # They get no turn, but time passes for them too.
            conditions.tick(referee, fighter, fight.round)
    number = fight.round + 1
    rerolled = referee.rerolls and number > max(fight.furthest_round, 1)
    oldest = number - _ROUNDS_BACK
    fighters = (conditions.tidied(fighter, oldest) for fighter in referee.fight.fighters)
    referee.fight = replace(
        referee.fight,
        fighters=tuple(_rerolled(referee, each) if rerolled else each for each in fighters),
        round=number,
        furthest_round=max(number, fight.furthest_round),
        done=tuple(turn for turn in fight.done if turn.round >= oldest),
    )
    referee.events.append(RoundBegan(number, rerolled))


def _rerolled(referee: Referee, fighter: Fighter) -> Fighter:
    if not fighter.defeated:
        with suppress(DiceError):  # One fighter's odd dice must not stop everyone's round.
            roll = referee.roll(fighter.dice)
            fighter = replace(fighter, reaction=roll.total)
            referee.events.append(Rerolled(fighter, roll))
    return fighter
