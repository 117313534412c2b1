"""The bot as a duelist. It tries each of its options against what the other could do."""

from dataclasses import dataclass
from statistics import fmean

from bot.dice import Dice
from bot.games.dbj.rules import actions, turn
from bot.games.dbj.rules.duel import BURST, Action, Answer, Choice, Deed, Duel, Duelist, Job
from bot.games.dbj.rules.fighter import Modifier
from bot.games.dbj.rules.referee import Referee

_CAUTION = 0.25
"""How much the worst case counts, beside the average."""
_AS_GOOD = 0.5
"""It picks by lot among options this close to the best, so that it cannot be read."""
_KI, _FURY, _FORM, _BURST, _LOST_TURN, _IN_REACH, _WIN = 0.4, 0.3, 6, 2, 5, 1, 30
_STEPS_TO_DECLARE = 5000
"""Shared evenly among the pairs of actions. The shipped fighters seldom need their share."""
_STEPS_TO_ANSWER = 2000
_STEPS_AN_ANSWER = 50


@dataclass
class Patience:
    """The steps left for the bot's choices within one move, of which there may be hundreds."""

    steps: int = _STEPS_TO_ANSWER


class _Coin:
    def __init__(self, first: int) -> None:
        self._first = first

    def roll(self, sides: int) -> int:
        return self._first + 1


def declaration(duel: Duel, side: int, dice: Dice) -> Action:
    """Whatever the other has declared is overwritten before anything is looked at."""
    options = [each for each in _worth_trying(duel, side) if each]
    guesses = _worth_trying(duel, 1 - side) or [None]
    steps = _STEPS_TO_DECLARE // (len(options) * len(guesses))
    values = {}
    for action in options:
        outcomes = [_outcome(duel, side, action, guess, steps) for guess in guesses]
        values[action] = (1 - _CAUTION) * fmean(outcomes) + _CAUTION * min(outcomes)
    best = [action for action, value in values.items() if value >= max(values.values()) - _AS_GOOD]
    return best[dice.roll(len(best)) - 1] if best[1:] else best[0]


def answer(duel: Duel, side: int, answers: list[Answer], patience: Patience) -> Answer:
    if (needed := _STEPS_AN_ANSWER * len(answers)) > patience.steps:
        return _by_habit(Referee(duel), answers)
    patience.steps -= needed

    def value(candidate: Answer) -> float:
        referee = Referee(duel)
        turn.choose(referee, candidate)
        return _played_out(referee, side, _STEPS_AN_ANSWER)

    return max(answers, key=value)


def _worth_trying(duel: Duel, side: int) -> list[Action | None]:
    """Of the Dashes, only the longest each way, which keeps the work for a turn small."""
    legal = actions.legal(duel, side)
    dashes = [each.number for each in legal if each.deed is Deed.DASH]
    return [
        each
        for each in legal
        if each.deed is not Deed.DASH or each.number in (min(dashes), max(dashes))
    ]


def _outcome(duel: Duel, side: int, action: Action, guess: Action | None, steps: int) -> float:
    referee = Referee(duel)
    referee.change(side, declared=action)
    referee.change(1 - side, declared=guess)
    actions.reveal(referee, _Coin(1 - side))
    return _played_out(referee, side, steps)


def _played_out(referee: Referee, side: int, steps: int) -> float:
    """A turn that takes more steps is judged as it then stands."""
    for _ in range(steps):
        if not turn.goes_on(referee):
            break
        if answers := turn.step(referee):
            turn.choose(referee, _by_habit(referee, answers))
    ours, theirs = (_standing(referee, referee[each]) for each in (side, 1 - side))
    return ours - theirs


def _by_habit(referee: Referee, answers: list[Answer]) -> Answer:
    """Later choices in a turn are only guessed: the hardest blow, and no defensive Burst."""
    task = referee.agenda[0]
    if task.job is Job.REACT:
        return answers[-1]
    attacks = referee[task.side].fighter.attacks

    def harm(candidate: Answer) -> int:
        attack = attacks[candidate.attack]
        reaches = candidate.choice is Choice.ATTACK and attack.covers(referee.distance)
        return attack.damage if reaches else 0

    return max(answers, key=harm)


def _standing(referee: Referee, own: Duelist) -> float:
    if own.life == 0:
        return -_WIN
    attacks = (
        own.fighter.attacks[each] for each in actions.usable_attacks(own, referee.turn + 1, own.ki)
    )
    gap = min(
        (
            max(each.reach[0] - referee.distance, referee.distance - each.reach[1], 0)
            for each in attacks
        ),
        default=3,
    )
    return (
        own.life
        + _KI * min(own.ki, 2 * own[Modifier.SPIRIT] + 2)
        + _FURY * own.fury
        + _FORM * len(own.forms)
        + _BURST * (not own.wait(BURST, referee.turn))
        - _LOST_TURN * (own.vulnerable_in > referee.turn)
        - _IN_REACH * gap
    )
