"""(duel, move, dice) -> report"""

from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.core.actor import Actor
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.dbj.rules import actions, attacks, opponent, turn
from bot.games.dbj.rules.duel import SIDES, Action, Deed, Duel, Duelist, Prompt, Stage
from bot.games.dbj.rules.events import Event, Report, What
from bot.games.dbj.rules.fighter import Fighter
from bot.games.dbj.rules.referee import Referee


@dataclass(frozen=True)
class Challenge:
    fighter: Fighter
    opponent_id: int | None
    opponent_name: str
    opponent_fighter: Fighter
    """The bot's; a player replaces it on accepting."""


@dataclass(frozen=True)
class Accept:
    fighter: Fighter


@dataclass(frozen=True)
class Declare:
    action: Action


@dataclass(frozen=True)
class Choose:
    """The place of one of the prompt's answers."""

    number: int


@dataclass(frozen=True)
class Skip:
    """A GM moves for whoever is absent: they concentrate, or take the last answer but a Burst."""


@dataclass(frozen=True)
class Resign:
    """Before the duel, this declines or withdraws the challenge."""


@dataclass(frozen=True)
class End:
    pass


Move: TypeAlias = Challenge | Accept | Declare | Choose | Skip | Resign | End


def challenge(move: Challenge, actor: Actor, dice: Dice) -> Report:
    if move.opponent_id == actor.id:
        raise Refusal("dbj-not-yourself")
    duel = Duel(
        (
            Duelist.entering(actor.id, actor.name, move.fighter, 0),
            Duelist.entering(move.opponent_id, move.opponent_name, move.opponent_fighter, 1),
        )
    )
    return Report(duel, (Event(What.CHALLENGED),)) if move.opponent_id else _begin(duel, dice)


def play(duel: Duel, move: Move, actor: Actor, dice: Dice) -> Report:
    side = duel.side_of(actor.id)
    if isinstance(move, End):
        if not actor.is_gm and not (
            actor.started and (duel.stage is Stage.CHALLENGE or duel.duelists[1].user_id is None)
        ):
            raise Refusal("dbj-not-yours-to-end" if side is None else "dbj-gm-ends")
        return _over(duel, None, Event(What.CALLED_OFF, how=actor.name))
    if isinstance(move, Skip):
        return _skip(duel, actor, dice)
    if side is None:
        raise Refusal("dbj-not-in-duel")
    match move:
        case Resign() if duel.stage is Stage.CHALLENGE:
            return _over(duel, None, Event(What.DECLINED, side))
        case Resign():
            return _over(duel, 1 - side, Event(What.RESIGNED, side), Event(What.WON, 1 - side))
        case Accept() if duel.stage is Stage.CHALLENGE and side == 1:
            return _begin(
                replace(
                    duel,
                    duelists=(
                        duel.duelists[0],
                        Duelist.entering(actor.id, actor.name, move.fighter, 1),
                    ),
                ),
                dice,
            )
        case Declare():
            return _declare(duel, side, move.action, dice)
        case Choose():
            return _choose(duel, side, move.number, dice)
    raise Refusal("dbj-not-challenged")


def left_to_the_bot(duel: Duel, side: int, dice: Dice) -> Duel | None:
    """`None` if that leaves no duel for a person to play."""
    if duel.stage is not Stage.FIGHTING or duel.duelists[1 - side].user_id is None:
        return None
    referee = Referee(duel)
    fighter = referee[side].fighter
    referee.change(
        side,
        user_id=None,
        player="",
        fighter=fighter if fighter.shipped else replace(fighter, name="?"),
    )
    # The other declares again, so that no turn is revealed with nobody there to be told.
    referee.change(1 - side, declared=None)
    duel = _carry_on(referee, dice, mid_turn=duel.prompt is not None).duel
    return duel if duel.stage is Stage.FIGHTING else None


def require_declaring(duel: Duel, side: int) -> None:
    if duel.stage is not Stage.FIGHTING or duel.prompt:
        raise Refusal("dbj-not-declaring")
    if duel.is_vulnerable(side):
        raise Refusal("dbj-vulnerable-now")


def _begin(duel: Duel, dice: Dice) -> Report:
    referee = Referee(replace(duel, stage=Stage.FIGHTING, turn=1))
    referee.tell(What.BEGAN)
    return _carry_on(referee, dice, mid_turn=False)


def _declare(duel: Duel, side: int, action: Action, dice: Dice) -> Report:
    require_declaring(duel, side)
    if action not in actions.legal(duel, side):
        raise Refusal("dbj-illegal")
    referee = Referee(duel)
    referee.change(side, declared=action)
    report = _carry_on(referee, dice, mid_turn=False)
    return (
        report
        if report.events
        else replace(report, secret=(duel.duelists[side].user_id or 0, action))
    )


def _choose(duel: Duel, side: int, number: int, dice: Dice) -> Report:
    if duel.prompt is None or duel.prompt.side != side or number >= len(duel.prompt.answers):
        raise Refusal("dbj-not-your-choice")
    referee = Referee(duel)
    turn.choose(referee, duel.prompt.answers[number])
    return _carry_on(referee, dice, mid_turn=True)


def _skip(duel: Duel, actor: Actor, dice: Dice) -> Report:
    if not actor.is_gm or duel.side_of(actor.id) is not None:
        raise Refusal("dbj-neutral-gm")
    if duel.stage is not Stage.FIGHTING:
        raise Refusal("dbj-not-declaring")
    referee = Referee(duel)
    for side in duel.awaited:
        referee.tell(What.SKIPPED, side, how=actor.name)
        if duel.prompt:
            task, answers = duel.agenda[0], duel.prompt.answers
            thrifty = [each for each in answers if not attacks.spends_burst(referee, task, each)]
            turn.choose(referee, thrifty[-1])
        else:
            referee.change(side, declared=Action(Deed.CONCENTRATE))
    return _carry_on(referee, dice, mid_turn=duel.prompt is not None)


def _carry_on(referee: Referee, dice: Dice, *, mid_turn: bool) -> Report:
    """Play on until a person has to decide something."""
    patience = opponent.Patience()
    while True:
        if not mid_turn:
            _let_the_bot_declare(referee, dice)
            if referee.duel.awaited:
                return Report(referee.duel, tuple(referee.events))
            referee.tell(What.TURN, amount=referee.turn)
            actions.reveal(referee, dice)
        while answers := turn.run(referee):
            side, duel = referee.agenda[0].side, referee.duel
            if referee[side].user_id is not None:
                prompt = Prompt(side, tuple(answers), duel.prompts + 1)
                return Report(
                    replace(duel, prompt=prompt, prompts=prompt.number), tuple(referee.events)
                )
            turn.choose(referee, opponent.answer(duel, side, answers, patience))
        if (loser := turn.loser(referee)) is not None:
            return _over(referee.duel, 1 - loser, *referee.events, Event(What.WON, 1 - loser))
        turn.begin_next(referee)
        mid_turn = False


def _let_the_bot_declare(referee: Referee, dice: Dice) -> None:
    """As the turn begins, when there is no other declaration that it could see."""
    for side in referee.duel.awaited:
        if referee[side].user_id is None:
            referee.change(side, declared=opponent.declaration(referee.duel, side, dice))


def _over(duel: Duel, winner: int | None, *events: Event) -> Report:
    first, second = (replace(duel.duelists[side], declared=None) for side in SIDES)
    return Report(
        replace(
            duel, duelists=(first, second), stage=Stage.OVER, winner=winner, agenda=(), prompt=None
        ),
        events,
    )
