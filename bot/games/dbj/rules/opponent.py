"""Looks ahead in a turn, to choose the bot's moves and to suggest a player's."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.dice import Dice
from bot.games.dbj.rules import turn
from bot.games.dbj.rules.duel import (
    BURST,
    ActionKind,
    Answer,
    AnswerKind,
    Declaration,
    Duel,
    Duelist,
    Referee,
    Task,
    TaskKind,
    walk,
)
from bot.games.dbj.rules.fighter import Modifier

_CAUTION = 0.25
"""How much the worst case counts, beside the average."""
_AS_GOOD = 0.5
"""It picks by lot among options this close to the best, so that it cannot be read."""
_KI, _FURY, _FORM, _BURST, _LOST_TURN, _IN_REACH, _WIN = 0.4, 0.3, 6, 2, 5, 1, 30
_IMPATIENCE = 2
"""For each space beyond both fighters' reach. Without it, neither gains by walking up."""
_STEPS_TO_DECLARE = 5000
"""Shared evenly among the pairs of actions. The shipped fighters seldom need their share."""
_STEPS_TO_ANSWER = 2000
_STEPS_AN_ANSWER = 50


@dataclass
class StepBudget:
    """The steps left for the bot's choices within one move, of which there may be hundreds."""

    steps: int = _STEPS_TO_ANSWER


class _FixedCoin:
    def __init__(self, first: int) -> None:
        self._first = first

    def roll(self, sides: int) -> int:
        return self._first + 1


def choose_action(duel: Duel, side: int, dice: Dice) -> Declaration:
    """Try each option against all that the other could do, never against what they declared."""
    options = _worth_trying(duel, side)
    guesses: Sequence[Declaration | None] = _worth_trying(duel, 1 - side) or [None]
    steps = _STEPS_TO_DECLARE // (len(options) * len(guesses))
    values = {}
    for action in options:
        outcomes = [_outcome(duel, side, action, guess, steps) for guess in guesses]
        values[action] = (1 - _CAUTION) * fmean(outcomes) + _CAUTION * min(outcomes)
    best = [action for action, value in values.items() if value >= max(values.values()) - _AS_GOOD]
    return best[dice.roll(len(best)) - 1] if best[1:] else best[0]


def choose_answer(duel: Duel, side: int, answers: list[Answer], budget: StepBudget) -> Answer:
    if (needed := _STEPS_AN_ANSWER * len(answers)) > budget.steps:
        return _default_answer(Referee(duel), answers)
    budget.steps -= needed

    def value(candidate: Answer) -> float:
        referee = Referee(duel)
        turn.choose(referee, candidate)
        return _simulate(referee, side, _STEPS_AN_ANSWER)

    return max(answers, key=value)


def _worth_trying(duel: Duel, side: int) -> list[Declaration]:
    """Of the Dashes, only the longest each way, which keeps the work for a turn small."""
    legal = turn.legal_actions(duel, side)
    dashes = [each.number for each in legal if each.deed is ActionKind.DASH]
    return [
        each
        for each in legal
        if each.deed is not ActionKind.DASH or each.number in (min(dashes), max(dashes))
    ]


def _outcome(
    duel: Duel, side: int, action: Declaration, guess: Declaration | None, steps: int
) -> float:
    referee = Referee(duel)
    referee.change(side, declared=action)
    referee.change(1 - side, declared=guess)
    turn.reveal(referee, _FixedCoin(1 - side))
    return _simulate(referee, side, steps)


def _simulate(referee: Referee, side: int, steps: int) -> float:
    """A turn that takes more steps is judged as it then stands."""
    for _ in range(steps):
        if not turn.is_running(referee):
            break
        if answers := turn.step(referee):
            turn.choose(referee, _default_answer(referee, answers))
    ours, theirs = (_score(referee, referee[each]) for each in (side, 1 - side))
    return ours - theirs - _IMPATIENCE * _out_of_reach(referee)


def _out_of_reach(referee: Referee) -> int:
    attacks = (each for own in referee.duelists for each in own.fighter.attacks)
    return max(referee.distance - max(each.reach[1] for each in attacks if not each.is_super), 0)


def _default_answer(referee: Referee, answers: list[Answer]) -> Answer:
    """Later choices in a turn are only guessed: the hardest blow, and no defensive Burst."""
    task = referee.agenda[0]
    if task.job is TaskKind.REACT:
        return answers[-1]
    attacks = referee[task.side].fighter.attacks

    def harm(candidate: Answer) -> int:
        attack = attacks[candidate.attack]
        reaches = candidate.choice is AnswerKind.ATTACK and attack.covers(referee.distance)
        return attack.damage if reaches else 0

    return max(answers, key=harm)


def _score(referee: Referee, own: Duelist) -> float:
    if own.life == 0:
        return -_WIN
    usable = turn.usable_attacks(own, referee.turn + 1, own.ki)
    ranges, distance = (own.fighter.attacks[each].reach for each in usable), referee.distance
    gap = min((max(least - distance, distance - most, 0) for least, most in ranges), default=3)
    return (
        own.life
        + _KI * min(own.ki, 2 * own[Modifier.SPIRIT] + 2)
        + _FURY * own.fury
        + _FORM * len(own.forms)
        + _BURST * (not own.wait(BURST, referee.turn))
        - _LOST_TURN * (own.vulnerable_in > referee.turn)
        - _IN_REACH * gap
    )


def reaches(duel: Duel, side: int, action: Declaration) -> bool:
    """Whether it is an attack that is in range after its Before, if the opponent stands still."""
    if action.deed is not ActionKind.ATTACK:
        return False
    referee = Referee(duel)
    referee.agenda = [Task(TaskKind.ATTACK, side, action.number)]
    while referee.agenda[0].job is not TaskKind.RANGE:
        if answers := turn.step(referee):
            turn.choose(referee, answers[-1])
    return referee[side].fighter.attacks[action.number].covers(referee.distance)


def is_blocked(duel: Duel, side: int, action: Declaration) -> bool:
    """Whether it is a Move or Dash that goes nowhere if the opponent stands still."""
    if action.deed not in (ActionKind.MOVE, ActionKind.DASH):
        return False
    own, theirs = duel.duelists[side].space, duel.duelists[1 - side].space
    return walk(own, theirs, action.number, passes=action.deed is ActionKind.DASH) == own


def likely_actions(duel: Duel, side: int) -> list[Declaration]:
    """Attacks that reach, hardest first, or else steps closer; transformations; Concentrate."""
    legal = turn.legal_actions(duel, side)
    strikes = [each for each in legal if reaches(duel, side, each)]
    strikes.sort(key=lambda each: -duel.duelists[side].fighter.attacks[each.number].damage)
    forms = [each for each in legal if each.deed is ActionKind.TRANSFORM]
    first = strikes or _steps_closer(duel, side, legal)
    return [*first, *forms, Declaration(ActionKind.CONCENTRATE)]


def _steps_closer(duel: Duel, side: int, legal: list[Declaration]) -> list[Declaration]:
    """The longest Dash that outdoes a Move and stops short of the opponent, and the Move."""
    direction = Referee(duel).toward(side)
    dashes = [
        Declaration(ActionKind.DASH, direction * length) for length in range(2, duel.distance)
    ]
    moves = [Declaration(ActionKind.MOVE, direction)] if duel.distance > 1 else []
    return [each for each in dashes if each in legal][-1:] + moves
