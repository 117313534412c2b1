"""One turn: what may be declared, who goes first, and how actions, attacks and Combos resolve."""

from dataclasses import replace

from bot.dice import Dice
from bot.games.dbj.rules.duel import (
    BARRIER,
    BURST,
    SIDES,
    ActionKind,
    Answer,
    AnswerKind,
    Declaration,
    Duel,
    Duelist,
    EventKind,
    Referee,
    Task,
    TaskKind,
)
from bot.games.dbj.rules.fighter import HOUSE, Clause, Effect, Modifier, Trigger, Verb


def legal_actions(duel: Duel, side: int) -> list[Declaration]:
    """It depends on nothing that the opponent has declared."""
    own = duel.duelists[side]
    if duel.is_vulnerable(side):
        return []
    found = [
        Declaration(ActionKind.ATTACK, number) for number in usable_attacks(own, duel.turn, own.ki)
    ]
    for number, form in enumerate(own.fighter.transformations):
        if number not in own.forms and form.ki <= own.ki and form.fury <= own.fury:
            found.append(Declaration(ActionKind.TRANSFORM, number))
    if own.ki >= HOUSE.barrier_cost and not own.wait(BARRIER, duel.turn):
        found.append(Declaration(ActionKind.BARRIER))
    found.append(Declaration(ActionKind.CONCENTRATE))
    for direction, room in ((-1, own.space - 1), (1, HOUSE.spaces - own.space)):
        found += [Declaration(ActionKind.MOVE, direction)] * (room > 0)
        lengths = range(1, min(own[Modifier.DEXTERITY], own.ki, room) + 1)
        found += (Declaration(ActionKind.DASH, direction * length) for length in lengths)
    return found


def usable_attacks(own: Duelist, turn: int, ki: int) -> list[int]:
    attacks = enumerate(own.fighter.attacks)
    return [
        number
        for number, each in attacks
        if not own.wait(number, turn) and each.ki <= ki and each.fury <= own.fury
    ]


def reveal(referee: Referee, dice: Dice) -> None:
    """Pay for both declarations, and lay out the turn."""
    declared = {side: action for side in SIDES if (action := referee[side].declared)}
    for side in SIDES:
        kind = EventKind.REVEALED if side in declared else EventKind.IDLE
        referee.record(kind, side, action=declared.get(side))
    for side, action in declared.items():
        referee.change(side, declared=None)
        _pay(referee, side, action)
    places = {side: _priority(referee[side], action) for side, action in declared.items()}
    order = sorted(declared, key=places.__getitem__)
    simultaneous = (ActionKind.CONCENTRATE, ActionKind.BARRIER)
    if len(order) == len(SIDES) and places[0] == places[1] and declared[0].deed not in simultaneous:
        first = dice.roll(2) - 1
        order = [first, 1 - first]
        referee.record(EventKind.COIN, first, first + 1)
    for side in order:
        action = declared[side]
        job = TaskKind.ATTACK if action.deed is ActionKind.ATTACK else TaskKind.ACT
        referee.agenda.append(Task(job, side, action.number, action))


def _pay(referee: Referee, side: int, action: Declaration) -> None:
    own = referee[side]
    if action.deed is ActionKind.ATTACK:
        referee.commit_attack(side, action.number)
    elif action.deed is ActionKind.BARRIER:
        referee.use(side, BARRIER, HOUSE.barrier_cooldown, HOUSE.barrier_cost)
    elif action.deed is ActionKind.DASH:
        referee.change(side, ki=own.ki - abs(action.number))
    elif action.deed is ActionKind.TRANSFORM:
        form = own.fighter.transformations[action.number]
        referee.change(side, ki=own.ki - form.ki, fury=own.fury - form.fury)


def _priority(own: Duelist, action: Declaration) -> tuple[int, ...]:
    """The lower goes first: the step of the turn, then what decides within it."""
    dexterity = -own[Modifier.DEXTERITY]
    if action.deed in (ActionKind.MOVE, ActionKind.DASH):
        return 1, dexterity
    if action.deed in (ActionKind.BARRIER, ActionKind.CONCENTRATE):
        return (2,) if action.deed is ActionKind.BARRIER else (5,)
    if action.deed is ActionKind.TRANSFORM or own.fighter.attacks[action.number].is_super:
        return 3, -own[Modifier.MIND], dexterity
    return 4, -own.fighter.attacks[action.number].speed, dexterity


def is_running(referee: Referee) -> bool:
    return bool(referee.agenda) and loser(referee) is None


def step(referee: Referee) -> list[Answer]:
    """Does the first task, or returns its answers if it is a real choice."""
    possible = _answers(referee, referee.agenda[0])
    if possible is None:
        _perform(referee, referee.agenda.pop(0))
    elif len(possible) > 1:
        return possible
    elif possible:
        choose(referee, possible[0])
    else:
        del referee.agenda[0]
    return []


def choose(referee: Referee, answer: Answer) -> None:
    """Do the first task with this answer."""
    task = referee.agenda.pop(0)
    if task.clause:
        _apply_clause(referee, task, task.clause, answer)
    elif task.job is TaskKind.REACT:
        _react(referee, task.side, answer)
    else:
        _chain_attack(referee, task, answer)


def loser(referee: Referee) -> int | None:
    return next((side for side in SIDES if referee[side].life == 0), None)


def begin_next(referee: Referee) -> None:
    referee.turn += 1
    for side in SIDES:
        referee.change(side, standing=(), shielded=False, knocked_down=False)


def _answers(referee: Referee, task: Task) -> list[Answer] | None:
    """`None` if the task involves no choice."""
    if task.clause:
        return _clause_answers(referee, task, task.clause)
    if task.job is TaskKind.REACT:
        return _reactions(referee, task.side)
    if task.job is TaskKind.COMBO:
        return _combo_answers(referee, task, referee[task.side].ki)
    return None


def _perform(referee: Referee, task: Task) -> None:
    match task:
        case Task(job=TaskKind.ACT, action=action) if action:
            _carry_out(referee, task.side, action)
        case Task(job=TaskKind.ATTACK):
            _begin_attack(referee, task)
        case Task(job=TaskKind.RANGE):
            _check_range(referee, task)
        case Task(job=TaskKind.DAMAGE):
            _deal_damage(referee, task)
        case Task(job=TaskKind.BURST):
            _continue_burst(referee, task.side)
        case Task(job=TaskKind.FURY):
            referee.gain_fury(task.side)


def _carry_out(referee: Referee, side: int, action: Declaration) -> None:
    own = referee[side]
    if own.knocked_down:
        referee.record(EventKind.CANCELLED, side, action=action)
    elif action.deed in (ActionKind.MOVE, ActionKind.DASH):
        referee.move(side, action.number, action.deed, passes=action.deed is ActionKind.DASH)
    elif action.deed is ActionKind.BARRIER:
        referee.change(side, shielded=True)
        referee.record(EventKind.SHIELDED, side, own.barrier_strength)
        referee.gain_fury(side)
    elif action.deed is ActionKind.TRANSFORM:
        referee.change(side, forms=(*own.forms, action.number))
        referee.change(side, life=own.life + referee[side].full_life - own.full_life)
        referee.record(EventKind.TRANSFORMED, side, action=action)
    else:
        referee.change(side, ki=min(own.ki + own[Modifier.SPIRIT], HOUSE.most_ki))
        referee.record(EventKind.CONCENTRATED, side, referee[side].ki - own.ki, referee[side].ki)


def _begin_attack(referee: Referee, task: Task) -> None:
    """Schedule its phases: Before, the range check with Hit or Miss, After, and Fury."""
    action = Declaration(ActionKind.ATTACK, task.attack)
    if referee[task.side].knocked_down:
        referee.record(EventKind.CANCELLED, task.side, action=action)
        return
    referee.record(EventKind.STRIKES, task.side, action=action)
    referee.schedule(
        *_trigger_tasks(referee, task, Trigger.BEFORE),
        Task(TaskKind.RANGE, task.side, task.attack),
        *_trigger_tasks(referee, task, Trigger.AFTER),
        Task(TaskKind.FURY, task.side, task.attack),
    )


def _check_range(referee: Referee, task: Task) -> None:
    attack, target = referee.attack(task), referee[1 - task.side]
    in_range = attack.covers(referee.distance)
    dodged = any(each.dodges is not None and attack.speed >= each.dodges for each in target.stances)
    kind = EventKind.MISSED if not in_range else EventKind.DODGED if dodged else EventKind.HIT
    action = Declaration(ActionKind.ATTACK, task.attack)
    referee.record(kind, task.side, referee.distance, action=action)
    if in_range and not dodged:
        referee.schedule(
            *_trigger_tasks(referee, task, Trigger.HIT),
            Task(TaskKind.DAMAGE, task.side, task.attack),
        )
    else:
        referee.schedule(*_trigger_tasks(referee, task, Trigger.MISS))


def _deal_damage(referee: Referee, task: Task) -> None:
    side, target = 1 - task.side, referee[1 - task.side]
    if not (harm := referee[task.side].harm_of(referee.attack(task))):
        return
    if target.shielded:
        absorbed = min(target.barrier_strength, harm)
        referee.record(EventKind.ABSORBED, side, absorbed)
        harm -= absorbed
    referee.change(side, life=max(target.life - harm, 0))
    referee.record(EventKind.DAMAGED, side, harm, referee[side].life)


def _clause_answers(referee: Referee, task: Task, clause: Clause) -> list[Answer]:
    """An Overload may be declined, and so may a Combo whose only attack would be a Burst."""
    ki = referee[task.side].ki - (clause.overload or 0)
    possible = [
        each
        for each in clause.options
        if ki >= 0
        and (each.verb is not Verb.COMBO or _combo_answers(referee, task, ki - each.amount))
    ]
    found = [Answer(AnswerKind.EFFECT, each) for each in possible]
    if found and all(_blocker(referee, task.side, each.verb) for each in possible):
        return [Answer(AnswerKind.DECLINE)] if clause.overload else found[:1]  # Not worth asking.
    optional = clause.overload or all(spends_burst(referee, task, each) for each in found)
    return [*found, Answer(AnswerKind.DECLINE)] if optional else found


def spends_burst(referee: Referee, task: Task, answer: Answer) -> bool:
    """It is a Burst, or a Combo that could go on with nothing else."""
    if not (task.clause and answer.effect and answer.effect.verb is Verb.COMBO):
        return answer.choice is AnswerKind.BURST
    ki = referee[task.side].ki - (task.clause.overload or 0) - answer.effect.amount
    return _combo_answers(referee, task, ki) == [Answer(AnswerKind.BURST)]


def _apply_clause(referee: Referee, task: Task, clause: Clause, answer: Answer) -> None:
    if answer.effect is None:
        if not clause.overload:
            referee.record(EventKind.NO_COMBO, task.side)
        return
    if clause.overload:
        referee.change(task.side, ki=referee[task.side].ki - clause.overload)
        referee.record(EventKind.OVERLOADED, task.side, clause.overload)
    _apply_effect(referee, task, answer.effect)


def _trigger_tasks(referee: Referee, task: Task, trigger: Trigger) -> list[Task]:
    clauses = referee.attack(task).triggers.get(trigger, ())
    return [
        Task(TaskKind.CLAUSE, task.side, task.attack, clause=clause, trigger=trigger)
        for clause in clauses
    ]


def _apply_effect(referee: Referee, task: Task, effect: Effect) -> None:
    side, other = task.side, 1 - task.side
    match effect.verb:
        case Verb.COMBO:
            _begin_combo(referee, task, effect.amount)
        case Verb.KNOCK_DOWN:
            _knock_down(referee, other)
        case Verb.EXPOSE if referee[other].vulnerable_in == referee.turn:
            # Or one attack could keep them from ever declaring again.
            referee.record(EventKind.RECOVERING, other)
        case Verb.VULNERABLE | Verb.EXPOSE:
            referee.make_vulnerable(side if effect.verb is Verb.VULNERABLE else other)
        case Verb.IGNORE:
            while referee.agenda[0].trigger is task.trigger:
                del referee.agenda[0]
            referee.record(EventKind.IGNORED, side)
        case _:
            _move(referee, side, effect)


def _move(referee: Referee, side: int, effect: Effect) -> None:
    verb = effect.verb
    mover = 1 - side if verb in (Verb.PUSH, Verb.PULL) else side
    if blocker := _blocker(referee, side, verb):
        referee.record(blocker, mover)
    else:
        direction = -1 if verb in (Verb.RETREAT, Verb.PUSH) else 1
        spaces = effect.amount * direction * referee.toward(mover)
        referee.move(mover, spaces, verb, passes=verb is not Verb.APPROACH)


def _blocker(referee: Referee, side: int, verb: Verb) -> EventKind | None:
    theirs = referee[1 - side].stances
    if verb in (Verb.PUSH, Verb.PULL) and any(each.immovable for each in theirs):
        return EventKind.IMMOVABLE
    if verb in (Verb.ADVANCE, Verb.RETREAT) and any(each.roots for each in theirs):
        return EventKind.ROOTED
    return None


def _knock_down(referee: Referee, side: int) -> None:
    """It cancels only what has not yet happened, and that attack's standing text with it."""
    waiting = [
        task.attack for task in referee.agenda if task.side == side and task.job is TaskKind.ATTACK
    ]
    standing = tuple(each for each in referee[side].standing if each not in waiting)
    referee.change(side, knocked_down=True, standing=standing)
    referee.record(EventKind.KNOCKED_DOWN, side)


def _combo_answers(referee: Referee, task: Task, ki: int) -> list[Answer]:
    """What the Combo's attack could be, with this much Ki left."""
    if ki < 0:
        return []
    own = referee[task.side]
    slowest = 0 if task.any_speed else referee.attack(task).speed
    attacks = own.fighter.attacks
    found = [
        Answer(AnswerKind.ATTACK, attack=number)
        for number in usable_attacks(own, referee.turn, ki)
        if attacks[number].speed > slowest and not attacks[number].is_super
    ]
    return found if own.wait(BURST, referee.turn) else [*found, Answer(AnswerKind.BURST)]


def _begin_combo(referee: Referee, task: Task, cost: int) -> None:
    """Its Ki is paid before the opponent may react."""
    referee.change(task.side, ki=referee[task.side].ki - cost)
    referee.record(EventKind.COMBO, task.side, cost)
    referee.schedule(
        Task(TaskKind.REACT, 1 - task.side), Task(TaskKind.COMBO, task.side, task.attack)
    )


def _reactions(referee: Referee, side: int) -> list[Answer]:
    can_burst = not (referee[side].knocked_down or referee[side].wait(BURST, referee.turn))
    return [Answer(AnswerKind.BURST), Answer(AnswerKind.DECLINE)] if can_burst else []


def burst_would_hit(referee: Referee, side: int) -> bool:
    """Its speed is infinite, so whatever dodges fast attacks dodges it."""
    return referee.distance == 1 and not any(each.dodges for each in referee[1 - side].stances)


def _react(referee: Referee, side: int, answer: Answer) -> None:
    if answer.choice is not AnswerKind.BURST:
        return
    _spend_burst(referee, side)
    if not burst_would_hit(referee, side):
        referee.record(EventKind.BURST_MISSED, side)
        referee.make_vulnerable(side)
        referee.gain_fury(side)
        return
    referee.record(EventKind.BURST_HIT, side)
    referee.agenda.clear()
    for each in SIDES:
        referee.move(each, -HOUSE.spaces * referee.toward(each), "retreat", passes=False)


def _chain_attack(referee: Referee, task: Task, answer: Answer) -> None:
    """The Combo's attack goes on cooldown now, and runs when the current one has ended."""
    if answer.choice is AnswerKind.BURST:
        _spend_burst(referee, task.side)
        follow_up = Task(TaskKind.BURST, task.side)
    else:
        referee.commit_attack(task.side, answer.attack)
        referee.record(EventKind.CHAINED, task.side, action=answer.action)
        follow_up = Task(TaskKind.ATTACK, task.side, answer.attack)
    end = next(at for at, each in enumerate(referee.agenda) if each.job is TaskKind.FURY)
    chained = referee.agenda[end].chained + 1
    referee.agenda[end] = replace(referee.agenda[end], chained=chained)
    referee.agenda.insert(end + chained, follow_up)


def _continue_burst(referee: Referee, side: int) -> None:
    """It cannot miss. Its follow-up costs no Combo Ki and allows no second reaction."""
    referee.change(side, ready_in={BURST: referee[side].ready_in[BURST]})
    referee.record(EventKind.BURST_RESET, side)
    referee.schedule(Task(TaskKind.COMBO, side, any_speed=True), Task(TaskKind.FURY, side))


def _spend_burst(referee: Referee, side: int) -> None:
    referee.use(side, BURST, HOUSE.burst_cooldown - referee[side][Modifier.WILL])
