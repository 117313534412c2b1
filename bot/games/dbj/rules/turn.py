"""Working through a turn's tasks, as far as needs nobody's choice."""

from bot.games.dbj.rules import actions, attacks, combos
from bot.games.dbj.rules.duel import SIDES, Answer, Job, Task
from bot.games.dbj.rules.referee import Referee


def run(referee: Referee) -> list[Answer]:
    """Returns the answers to the first task if it is a real choice, else none: the turn is over."""
    while goes_on(referee):
        if answers := step(referee):
            return answers
    return []


def goes_on(referee: Referee) -> bool:
    return bool(referee.agenda) and loser(referee) is None


def step(referee: Referee) -> list[Answer]:
    """Does the first task, or returns its answers if it is a real choice."""
    possible = _answers(referee, referee.agenda[0])
    if possible is None:
        _do(referee, referee.agenda.pop(0))
    elif len(possible) > 1:
        return possible
    elif possible:
        choose(referee, possible[0])
    else:
        del referee.agenda[0]
    return []


def choose(referee: Referee, answer: Answer) -> None:
    task = referee.agenda.pop(0)
    if task.clause:
        attacks.apply_clause(referee, task, task.clause, answer)
    elif task.job is Job.REACT:
        combos.react(referee, task.side, answer)
    else:
        combos.declare(referee, task, answer)


def loser(referee: Referee) -> int | None:
    return next((side for side in SIDES if referee[side].life == 0), None)


def begin_next(referee: Referee) -> None:
    referee.turn += 1
    for side in SIDES:
        referee.change(side, standing=(), shielded=False, knocked_down=False)


def _answers(referee: Referee, task: Task) -> list[Answer] | None:
    if task.clause:
        return attacks.answers(referee, task, task.clause)
    if task.job is Job.REACT:
        return combos.reactions(referee, task.side)
    return combos.answers(referee, task, referee[task.side].ki) if task.job is Job.COMBO else None


def _do(referee: Referee, task: Task) -> None:
    match task:
        case Task(job=Job.ACT, action=action) if action:
            actions.carry_out(referee, task.side, action)
        case Task(job=Job.ATTACK):
            attacks.begin(referee, task)
        case Task(job=Job.RANGE):
            attacks.check_range(referee, task)
        case Task(job=Job.DAMAGE):
            attacks.deal_damage(referee, task)
        case Task(job=Job.BURST):
            combos.burst_onward(referee, task.side)
        case Task(job=Job.FURY):
            referee.gain_fury(task.side)
