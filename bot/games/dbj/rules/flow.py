"""What follows a move by itself: reveals, the bot's moves, the next turn and the end."""

from dataclasses import replace

from bot.dice import Dice
from bot.games.dbj.rules import actions, opponent, turn
from bot.games.dbj.rules.duel import Duel, Prompt, Status
from bot.games.dbj.rules.events import Event, Report, What
from bot.games.dbj.rules.referee import Referee


def begin(duel: Duel, dice: Dice) -> Report:
    referee = Referee(replace(duel, stage=Status.FIGHTING, turn=1))
    referee.tell(What.BEGAN)
    return carry_on(referee, dice, mid_turn=False)


def carry_on(referee: Referee, dice: Dice, *, mid_turn: bool) -> Report:
    """Play on until a person has to decide something."""
    patience = opponent.Patience()
    while mid_turn or _reveal(referee, dice):
        if prompt := _next_prompt(referee, patience):
            waiting = replace(referee.duel, prompt=prompt, prompts=prompt.number)
            return Report(waiting, tuple(referee.events))
        if (loser := turn.loser(referee)) is not None:
            return over(referee.duel, 1 - loser, *referee.events, Event(What.WON, 1 - loser))
        turn.begin_next(referee)
        mid_turn = False
    return Report(referee.duel, tuple(referee.events))


def over(duel: Duel, winner: int | None, *events: Event) -> Report:
    ended = replace(undeclared(duel), stage=Status.OVER, winner=winner, agenda=(), prompt=None)
    return Report(ended, events)


def undeclared(duel: Duel) -> Duel:
    first, second = (replace(each, declared=None) for each in duel.duelists)
    return replace(duel, duelists=(first, second))


def left_to_the_bot(duel: Duel, side: int, dice: Dice) -> Duel | None:
    """`None` if that leaves no duel for a person to play."""
    if duel.stage is not Status.FIGHTING or duel.duelists[1 - side].user_id is None:
        return None
    referee = Referee(duel)
    fighter = referee[side].fighter
    nameless = fighter if fighter.shipped else replace(fighter, name="?")
    referee.change(side, user_id=None, player="", fighter=nameless)
    # The other declares again, so that no turn is revealed with nobody there to be told.
    referee.change(1 - side, declared=None)
    duel = carry_on(referee, dice, mid_turn=duel.prompt is not None).duel
    return duel if duel.stage is Status.FIGHTING else None


def _reveal(referee: Referee, dice: Dice) -> bool:
    """Whether all have declared. The bot does so as the turn begins, with nothing to peek at."""
    for side in referee.duel.awaited:
        if referee[side].user_id is None:
            referee.change(side, declared=opponent.declaration(referee.duel, side, dice))
    if referee.duel.awaited:
        return False
    referee.tell(What.TURN, amount=referee.turn)
    actions.reveal(referee, dice)
    return True


def _next_prompt(referee: Referee, patience: opponent.Patience) -> Prompt | None:
    """The turn runs up to a player's choice. The bot makes its own on the way."""
    while answers := turn.run(referee):
        side, duel = referee.agenda[0].side, referee.duel
        if referee[side].user_id is not None:
            return Prompt(side, tuple(answers), duel.prompts + 1)
        turn.choose(referee, opponent.answer(duel, side, answers, patience))
    return None
