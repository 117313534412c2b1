"""Combos, and the Ki Burst that extends one or breaks it."""

from dataclasses import replace

from bot.games.dbj.rules import actions
from bot.games.dbj.rules.duel import BURST, SIDES, Action, Answer, Choice, Deed, Job, Task
from bot.games.dbj.rules.events import What
from bot.games.dbj.rules.fighter import Modifier
from bot.games.dbj.rules.house import HOUSE
from bot.games.dbj.rules.referee import Referee


def answers(referee: Referee, task: Task, ki: int) -> list[Answer]:
    """What the Combo's attack could be, with this much Ki left."""
    if ki < 0:
        return []
    own = referee[task.side]
    slowest = 0 if task.any_speed else referee.attack(task).speed
    attacks = (
        (number, own.fighter.attacks[number])
        for number in actions.usable_attacks(own, referee.turn, ki)
    )
    found = [
        Answer(Choice.ATTACK, attack=number)
        for number, each in attacks
        if each.speed > slowest and not each.is_super
    ]
    return found if own.wait(BURST, referee.turn) else [*found, Answer(Choice.BURST)]


def begin(referee: Referee, task: Task, cost: int) -> None:
    """Its Ki is paid before the opponent may react."""
    referee.change(task.side, ki=referee[task.side].ki - cost)
    referee.tell(What.COMBO, task.side, cost)
    referee.next(Task(Job.REACT, 1 - task.side), Task(Job.COMBO, task.side, task.attack))


def reactions(referee: Referee, side: int) -> list[Answer]:
    can_burst = not (referee[side].knocked_down or referee[side].wait(BURST, referee.turn))
    return [Answer(Choice.BURST), Answer(Choice.DECLINE)] if can_burst else []


def burst_would_hit(referee: Referee, side: int) -> bool:
    """Its speed is infinite, so whatever dodges fast attacks dodges it."""
    return referee.distance == 1 and not any(each.dodges for each in referee[1 - side].stances)


def react(referee: Referee, side: int, answer: Answer) -> None:
    if answer.choice is not Choice.BURST:
        return
    _spend_burst(referee, side)
    if not burst_would_hit(referee, side):
        referee.tell(What.BURST_MISSED, side)
        referee.make_vulnerable(side)
        referee.gain_fury(side)
        return
    referee.tell(What.BURST_HIT, side)
    referee.agenda.clear()
    for each in SIDES:
        referee.move(each, -HOUSE.spaces * referee.toward(each), "retreat", passes=False)


def declare(referee: Referee, task: Task, answer: Answer) -> None:
    """The Combo's attack goes on cooldown now, and runs when the current one has ended."""
    if answer.choice is Choice.BURST:
        _spend_burst(referee, task.side)
        follow_up = Task(Job.BURST, task.side)
    else:
        referee.ready_attack(task.side, answer.attack)
        referee.tell(What.CHAINED, task.side, action=Action(Deed.ATTACK, answer.attack))
        follow_up = Task(Job.ATTACK, task.side, answer.attack)
    end = next(at for at, each in enumerate(referee.agenda) if each.job is Job.FURY)
    chained = referee.agenda[end].chained + 1
    referee.agenda[end] = replace(referee.agenda[end], chained=chained)
    referee.agenda.insert(end + chained, follow_up)


def burst_onward(referee: Referee, side: int) -> None:
    """It cannot miss. Its follow-up costs no Combo Ki and allows no second reaction."""
    referee.change(side, ready_in={BURST: referee[side].ready_in[BURST]})
    referee.tell(What.BURST_RESET, side)
    referee.next(Task(Job.COMBO, side, any_speed=True), Task(Job.FURY, side))


def _spend_burst(referee: Referee, side: int) -> None:
    referee.use(side, BURST, HOUSE.burst_cooldown - referee[side][Modifier.WILL])
