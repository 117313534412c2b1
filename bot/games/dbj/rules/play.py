"""The moves that people make, and what follows by itself: (duel, move, dice) -> report."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.core.actor import Actor
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.dbj.rules import opponent, turn
from bot.games.dbj.rules.duel import (
    ActionKind,
    Declaration,
    Duel,
    Duelist,
    Event,
    EventKind,
    Prompt,
    Referee,
    Report,
    Status,
)
from bot.games.dbj.rules.fighter import Fighter


@dataclass(frozen=True)
class Challenge:
    """Opens a duel against a player, or with no `opponent_id` against the bot."""

    fighter: Fighter
    opponent_id: int | None
    opponent_name: str
    opponent_fighter: Fighter
    """The bot's; a player replaces it on accepting."""


@dataclass(frozen=True)
class Accept:
    """The challenged player enters with this fighter."""

    fighter: Fighter


@dataclass(frozen=True)
class Declare:
    """Sets or changes a secret action for this turn."""

    action: Declaration


@dataclass(frozen=True)
class Choose:
    """The place of one of the prompt's answers."""

    number: int


@dataclass(frozen=True)
class Skip:
    """A GM moves for whoever is absent: they concentrate, or take the last answer but a Burst."""


@dataclass(frozen=True)
class Concede:
    """Before the duel, this declines or withdraws the challenge."""


@dataclass(frozen=True)
class End:
    """Calls the duel off, with no winner."""


Move: TypeAlias = Challenge | Accept | Declare | Choose | Skip | Concede | End


def challenge(move: Challenge, actor: Actor, dice: Dice) -> Report:
    if move.opponent_id == actor.id:
        raise Refusal("dbj-not-yourself")
    challenger = Duelist.entering(actor.id, actor.name, move.fighter, 0)
    challenged = Duelist.entering(move.opponent_id, move.opponent_name, move.opponent_fighter, 1)
    duel = Duel((challenger, challenged))
    return Report(duel, (Event(EventKind.CHALLENGED),)) if move.opponent_id else _begin(duel, dice)


def rematch(ended: Duel, user_id: int) -> Challenge:
    side = seat_of(ended, user_id)
    own, other = ended.duelists[side], ended.duelists[1 - side]
    return Challenge(own.fighter, other.user_id, other.player, other.fighter)


def play(duel: Duel, move: Move, actor: Actor, dice: Dice) -> Report:
    match move:
        case End():
            return _end(duel, actor)
        case Skip():
            return _skip(duel, actor, dice)
        case Concede():
            return _concede(duel, seat_of(duel, actor.id))
        case Declare():
            return _declare(duel, actor, move.action, dice)
        case Choose():
            return _choose(duel, seat_of(duel, actor.id), move.number, dice)
        case Accept():
            return _accept(duel, actor, move.fighter, dice)
    raise Refusal("match-dbj.running")


def seat_of(duel: Duel, user_id: int) -> int:
    if (side := duel.side_of(user_id)) is None:
        raise Refusal("dbj-not-in-duel")
    return side


def require_declaring(duel: Duel, side: int) -> None:
    if duel.stage is not Status.FIGHTING or duel.prompt:
        raise Refusal("dbj-not-declaring")
    if duel.is_vulnerable(side):
        raise Refusal("dbj-vulnerable-now")


def _accept(duel: Duel, actor: Actor, fighter: Fighter, dice: Dice) -> Report:
    if seat_of(duel, actor.id) != 1 or duel.stage is not Status.CHALLENGE:
        raise Refusal("dbj-not-challenged")
    challenged = Duelist.entering(actor.id, actor.name, fighter, 1)
    return _begin(replace(duel, duelists=(duel.duelists[0], challenged)), dice)


def _declare(duel: Duel, actor: Actor, action: Declaration, dice: Dice) -> Report:
    side = seat_of(duel, actor.id)
    require_declaring(duel, side)
    if action not in turn.legal_actions(duel, side):
        raise Refusal("dbj-illegal")
    referee = Referee(duel)
    referee.change(side, declared=action)
    report = _advance(referee, dice, mid_turn=False)
    return report if report.events else replace(report, secret=(actor.id, action))


def _choose(duel: Duel, side: int, number: int, dice: Dice) -> Report:
    if duel.prompt is None or duel.prompt.side != side or number >= len(duel.prompt.answers):
        raise Refusal("dbj-not-your-choice")
    referee = Referee(duel)
    turn.choose(referee, duel.prompt.answers[number])
    return _advance(referee, dice, mid_turn=True)


def _skip(duel: Duel, actor: Actor, dice: Dice) -> Report:
    if not actor.is_gm or duel.side_of(actor.id) is not None:
        raise Refusal("dbj-neutral-gm")
    if duel.stage is not Status.FIGHTING:
        raise Refusal("dbj-not-accepted")
    referee = Referee(duel)
    for side in duel.awaited_players:
        referee.record(EventKind.SKIPPED, side, how=actor.name)
        if duel.prompt:
            task, answers = duel.agenda[0], duel.prompt.answers
            thrifty = [each for each in answers if not turn.spends_burst(referee, task, each)]
            turn.choose(referee, thrifty[-1])
        else:
            referee.change(side, declared=Declaration(ActionKind.CONCENTRATE))
    return _advance(referee, dice, mid_turn=duel.prompt is not None)


def _concede(duel: Duel, side: int) -> Report:
    if duel.stage is Status.CHALLENGE:
        return _finish(duel, None, Event(EventKind.DECLINED, side))
    return _finish(duel, 1 - side, Event(EventKind.RESIGNED, side), Event(EventKind.WON, 1 - side))


def _end(duel: Duel, actor: Actor) -> Report:
    playing = duel.duelists[:1] if duel.stage is Status.CHALLENGE else duel.duelists
    if not actor.referees(each.user_id for each in playing if each.user_id):
        raise Refusal("dbj-not-yours-to-end" if duel.side_of(actor.id) is None else "dbj-gm-ends")
    return _finish(duel, None, Event(EventKind.CALLED_OFF, how=actor.name))


def _begin(duel: Duel, dice: Dice) -> Report:
    referee = Referee(replace(duel, stage=Status.FIGHTING, turn=1))
    referee.record(EventKind.BEGAN)
    return _advance(referee, dice, mid_turn=False)


def _advance(referee: Referee, dice: Dice, *, mid_turn: bool) -> Report:
    """Play on until a person has to decide something."""
    budget = opponent.StepBudget()
    while mid_turn or _reveal(referee, dice):
        if prompt := _next_prompt(referee, budget):
            waiting = replace(referee.duel, prompt=prompt, prompts=prompt.number)
            return Report(waiting, tuple(referee.events))
        if (loser := turn.loser(referee)) is not None:
            winner = 1 - loser
            return _finish(referee.duel, winner, *referee.events, Event(EventKind.WON, winner))
        turn.begin_next(referee)
        mid_turn = False
    return Report(referee.duel, tuple(referee.events))


def _finish(duel: Duel, winner: int | None, *events: Event) -> Report:
    ended = replace(
        without_declarations(duel), stage=Status.OVER, winner=winner, agenda=(), prompt=None
    )
    return Report(ended, events)


def without_declarations(duel: Duel) -> Duel:
    first, second = (replace(each, declared=None) for each in duel.duelists)
    return replace(duel, duelists=(first, second))


def hand_to_bot(duel: Duel, side: int, dice: Dice) -> Duel | None:
    """`None` if that leaves no duel for a person to play."""
    if duel.stage is not Status.FIGHTING or duel.duelists[1 - side].user_id is None:
        return None
    referee = Referee(duel)
    fighter = referee[side].fighter
    nameless = fighter if fighter.shipped else replace(fighter, name="?")
    referee.change(side, user_id=None, player="", fighter=nameless)
    # The other declares again, so that no turn is revealed with nobody there to be told.
    referee.change(1 - side, declared=None)
    duel = _advance(referee, dice, mid_turn=duel.prompt is not None).duel
    return duel if duel.stage is Status.FIGHTING else None


def _reveal(referee: Referee, dice: Dice) -> bool:
    """Whether all have declared. The bot does so as the turn begins, with nothing to peek at."""
    for side in referee.duel.awaited:
        if referee[side].user_id is None:
            referee.change(side, declared=opponent.choose_action(referee.duel, side, dice))
    if referee.duel.awaited:
        return False
    referee.record(EventKind.TURN, amount=referee.turn)
    turn.reveal(referee, dice)
    return True


def _next_prompt(referee: Referee, budget: opponent.StepBudget) -> Prompt | None:
    """The turn runs up to a player's choice. The bot makes its own on the way."""
    while turn.is_running(referee):
        if not (answers := turn.step(referee)):
            continue
        side, duel = referee.agenda[0].side, referee.duel
        if referee[side].user_id is not None:
            return Prompt(side, tuple(answers), duel.prompts + 1)
        turn.choose(referee, opponent.choose_answer(duel, side, answers, budget))
    return None
