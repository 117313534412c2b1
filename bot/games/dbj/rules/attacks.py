"""An attack's phases: Before, the range check, Hit and damage or Miss, After, and Fury."""

from bot.games.dbj.rules import actions, combos
from bot.games.dbj.rules.duel import Action, Answer, Choice, Deed, Job, Task
from bot.games.dbj.rules.events import What
from bot.games.dbj.rules.fighter import Clause, Effect, Trigger, Verb
from bot.games.dbj.rules.referee import Referee


def begin(referee: Referee, task: Task) -> None:
    action = Action(Deed.ATTACK, task.attack)
    if referee[task.side].knocked_down:
        referee.tell(What.CANCELLED, task.side, action=action)
        return
    referee.tell(What.STRIKES, task.side, action=action)
    referee.next(
        *_trigger(referee, task, Trigger.BEFORE),
        Task(Job.RANGE, task.side, task.attack),
        *_trigger(referee, task, Trigger.AFTER),
        Task(Job.FURY, task.side, task.attack),
    )


def check_range(referee: Referee, task: Task) -> None:
    attack, target = referee.attack(task), referee[1 - task.side]
    in_range = attack.covers(referee.distance)
    dodged = any(each.dodges is not None and attack.speed >= each.dodges for each in target.stances)
    referee.tell(
        What.MISSED if not in_range else What.DODGED if dodged else What.HIT,
        task.side,
        referee.distance,
    )
    if in_range and not dodged:
        referee.next(
            *_trigger(referee, task, Trigger.HIT), Task(Job.DAMAGE, task.side, task.attack)
        )
    else:
        referee.next(*_trigger(referee, task, Trigger.MISS))


def deal_damage(referee: Referee, task: Task) -> None:
    side, target = 1 - task.side, referee[1 - task.side]
    if not (harm := referee[task.side].harm_of(referee.attack(task))):
        return
    if target.shielded:
        absorbed = min(actions.barrier_strength(target), harm)
        referee.tell(What.ABSORBED, side, absorbed)
        harm -= absorbed
    referee.change(side, life=max(target.life - harm, 0))
    referee.tell(What.DAMAGED, side, harm, referee[side].life)


def answers(referee: Referee, task: Task, clause: Clause) -> list[Answer]:
    """An Overload may be declined, and so may a Combo whose only attack would be a Burst."""
    ki = referee[task.side].ki - (clause.overload or 0)
    possible = [
        each
        for each in clause.options
        if ki >= 0
        and (each.verb is not Verb.COMBO or combos.answers(referee, task, ki - each.amount))
    ]
    found = [Answer(Choice.EFFECT, each) for each in possible]
    if found and all(_hindrance(referee, task.side, each.verb) for each in possible):
        return [Answer(Choice.DECLINE)] if clause.overload else found[:1]  # Not worth asking.
    optional = clause.overload or all(spends_burst(referee, task, each) for each in found)
    return [*found, Answer(Choice.DECLINE)] if optional else found


def spends_burst(referee: Referee, task: Task, answer: Answer) -> bool:
    """It is a Burst, or a Combo that could go on with nothing else."""
    if not (task.clause and answer.effect and answer.effect.verb is Verb.COMBO):
        return answer.choice is Choice.BURST
    ki = referee[task.side].ki - (task.clause.overload or 0) - answer.effect.amount
    return combos.answers(referee, task, ki) == [Answer(Choice.BURST)]


def apply_clause(referee: Referee, task: Task, clause: Clause, answer: Answer) -> None:
    if answer.effect is None:
        if not clause.overload:
            referee.tell(What.NO_COMBO, task.side)
        return
    if clause.overload:
        referee.change(task.side, ki=referee[task.side].ki - clause.overload)
        referee.tell(What.OVERLOADED, task.side, clause.overload)
    _apply(referee, task, answer.effect)


def _trigger(referee: Referee, task: Task, trigger: Trigger) -> list[Task]:
    clauses = referee.attack(task).triggers.get(trigger, ())
    return [
        Task(Job.CLAUSE, task.side, task.attack, clause=clause, trigger=trigger)
        for clause in clauses
    ]


def _apply(referee: Referee, task: Task, effect: Effect) -> None:
    side, other = task.side, 1 - task.side
    match effect.verb:
        case Verb.COMBO:
            combos.begin(referee, task, effect.amount)
        case Verb.KNOCK_DOWN:
            _knock_down(referee, other)
        case Verb.EXPOSE if referee[other].vulnerable_in == referee.turn:
            # Or one attack could keep them from ever declaring again.
            referee.tell(What.RECOVERING, other)
        case Verb.VULNERABLE | Verb.EXPOSE:
            referee.make_vulnerable(side if effect.verb is Verb.VULNERABLE else other)
        case Verb.IGNORE:
            while referee.agenda[0].trigger is task.trigger:
                del referee.agenda[0]
            referee.tell(What.IGNORED, side)
        case _:
            _move(referee, side, effect)


def _move(referee: Referee, side: int, effect: Effect) -> None:
    verb = effect.verb
    mover = 1 - side if verb in (Verb.PUSH, Verb.PULL) else side
    if hindrance := _hindrance(referee, side, verb):
        referee.tell(hindrance, mover)
    else:
        direction = -1 if verb in (Verb.RETREAT, Verb.PUSH) else 1
        referee.move(
            mover,
            effect.amount * direction * referee.toward(mover),
            verb,
            passes=verb is not Verb.APPROACH,
        )


def _hindrance(referee: Referee, side: int, verb: Verb) -> What | None:
    theirs = referee[1 - side].stances
    if verb in (Verb.PUSH, Verb.PULL) and any(each.immovable for each in theirs):
        return What.IMMOVABLE
    if verb in (Verb.ADVANCE, Verb.RETREAT) and any(each.roots for each in theirs):
        return What.ROOTED
    return None


def _knock_down(referee: Referee, side: int) -> None:
    """It cancels only what has not yet happened, and that attack's standing text with it."""
    waiting = [
        task.attack for task in referee.agenda if task.side == side and task.job is Job.ATTACK
    ]
    standing = tuple(each for each in referee[side].standing if each not in waiting)
    referee.change(side, knocked_down=True, standing=standing)
    referee.tell(What.KNOCKED_DOWN, side)
