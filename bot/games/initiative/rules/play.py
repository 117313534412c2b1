"""Applies a move: (fight, move, dice) -> (fight, events)."""

from collections.abc import Callable
from dataclasses import replace

from bot import dice
from bot.core.actor import ONLOOKER, Actor
from bot.core.names import checked_name
from bot.core.refusal import Refusal
from bot.games.initiative.rules import (
    attacks,
    conditions,
    dying,
    encounters,
    harm,
    health,
    melee,
    moves,
    order,
    roster,
    turns,
)
from bot.games.initiative.rules.context import LimitedDice, MoveContext, roll_for_each
from bot.games.initiative.rules.events import Attacked, Declined, Ended, Event, PhaseSet
from bot.games.initiative.rules.fight import Ask, Fight, Fighter, Mode, Phase, Question
from bot.games.initiative.rules.stats import Stats

_ACCEPTED = {
    Question.APPROVAL: harm.approve,
    Question.SAVE: dying.keep_condition,
    Question.DAMAGE: melee.roll_damage,
}


def play(
    fight: Fight,
    move: moves.Move,
    actor: Actor,
    rng: dice.Dice,
    *,
    rerolls: bool = False,
    gm_approves: bool = False,
    stats: Callable[[Fighter], Stats] = lambda _: Stats(),
) -> tuple[Fight, list[Event]]:
    context = MoveContext(fight, actor, LimitedDice(rng), rerolls, [], stats, gm_approves)
    dying.update_fates(context)
    context.events.clear()  # What happened on a sheet has been told there.
    _apply(context, move)
    dying.update_fates(context)
    turns.pass_turn_on(context, into_new_round=not fight.between_rounds)
    _drop_stale(context, fight)
    return context.fight, context.events


def withdraw(fight: Fight, user_id: int, rng: dice.Dice) -> Fight:
    """Without a user's fighters. It begins no round, whose new rolls nobody would be told of."""
    context = MoveContext(fight, Actor(user_id), LimitedDice(rng))
    roster.remove(context, context.own())
    turns.pass_turn_on(context, into_new_round=False)
    _drop_stale(context, fight)
    return context.fight


def _apply(context: MoveContext, move: moves.Move) -> None:  # noqa: C901 (one line for each move)
    match move:
        case moves.Join():
            roster.join(context, move)
        case moves.Add():
            roster.add(context, move)
        case moves.Load():
            encounters.load(context, move)
        case moves.SetPhase():
            _set_phase(context, move)
        case moves.Attack():
            _attack(context, move)
        case moves.AttackWith():
            _attack_with(context, move)
        case moves.Answer():
            _answer(context, move)
        case moves.DeathSave():
            dying.death_save(context)
        case moves.Engage():
            melee.arrange(context, move.name, move.target)
        case moves.Swap():
            melee.swap(context, move.name)
        case moves.Disengage():
            melee.disengage(context, move.name)
        case moves.Next():
            turns.advance(context, move)
        case moves.Skip():
            turns.skip(context)
        case moves.Back():
            turns.go_back(context)
        case moves.Delay():
            order.delay(context)
        case moves.Change():
            order.change(context, move)
        case moves.Reorder():
            order.reorder(context, move)
        case moves.Hurt():
            health.change_health(context, move)
        case moves.Strike():
            harm.apply_roll(context, move)
        case moves.Afflict():
            conditions.set_condition(context, move)
        case moves.Reveal():
            roster.reveal(context, move.name)
        case moves.Remove():
            roster.remove(context, context.named(move.name))
        case moves.Leave():
            _leave(context)
        case moves.End():
            _end(context)


def _drop_stale(context: MoveContext, before: Fight) -> None:
    """Whoever is gone or defeated, or has changed to another phase, is in no sub-fight."""
    fight, phases = context.fight, {each.id: each.phase for each in before.fighters}
    engaged = {e.id for e in fight.standing() if e.phase in (Phase.MELEE, phases.get(e.id))}
    melee.leave(context, phases.keys() - engaged)
    present = {each.id: each for each in fight.fighters}

    def is_open(ask: Ask) -> bool:
        fighter = present.get(ask.fighter_id)
        if fighter is None or (ask.other_id and ask.other_id not in present):
            return False
        if ask.question is Question.SAVE:
            return any(each.text == ask.text for each in fighter.in_effect)
        if ask.question is Question.DAMAGE:
            return present[ask.other_id].can_be_hurt
        return ask.question is not Question.DEFENCE or not fighter.defeated

    context.fight = replace(context.fight, asks=tuple(filter(is_open, fight.asks)))


def _attack_with(context: MoveContext, move: moves.AttackWith) -> None:
    declared = attacks.declare(context, move)
    if context.stats(declared.attacker).is_eon:
        melee.attack(context, declared)
    else:
        attacks.resolve(context, declared)


def _answer(context: MoveContext, move: moves.Answer) -> None:
    fight = context.fight
    if not (batch := [each for each in fight.asks if each.id == move.ask_id]):
        raise Refusal("init-answered")
    question, fighter = batch[0].question, fight.fighter(batch[0].fighter_id)
    if question is Question.APPROVAL:
        context.require_gm()
    context.require_control(fighter)
    context.fight = replace(fight, asks=tuple(e for e in fight.asks if e.id != move.ask_id))
    if question is Question.DEFENCE:
        melee.defend(context, batch[0], _defence(batch[0], move))
    elif move.choice == moves.NO and question is Question.SAVE:
        conditions.end(context, [fighter], batch[0].text)
    elif move.choice == moves.NO:
        context.events.append(Declined(fighter, question))
    else:
        for ask in batch:
            _ACCEPTED[question](context, ask)


def _defence(ask: Ask, move: moves.Answer) -> str:
    place, _, option = move.choice.partition(" ")
    if place.isdecimal() and int(place) < len(ask.choices):
        return f"{ask.choices[int(place)]} {option}".strip()
    return "" if move.choice == moves.NO else checked_name(move.typed)


def _set_phase(context: MoveContext, move: moves.SetPhase) -> None:
    roster.require_phases(context)
    fighters = context.named_or_own(move.name)
    changing = [fighter for fighter in fighters if fighter.phase is not move.phase]
    if not changing:
        raise Refusal("init-same-phase", name=fighters[0].name)
    context.record(*(PhaseSet(replace(each, phase=move.phase)) for each in changing))


def _attack(context: MoveContext, move: moves.Attack) -> None:
    phase = move.weapon.phase if context.fight.mode is Mode.PHASED else Phase.OTHER
    if move.recruit and not context.own():
        roster.join(context, moves.Join(move.recruit, phase))
    fighters = context.named_or_own(move.name)
    if defeated := next((each for each in fighters if each.defeated), None):
        raise Refusal("init-defeated", name=defeated.name)
    count = len(fighters)
    rolled = roll_for_each(count, move.dice, context.rng) if move.dice else [()] * count
    pairs = zip(fighters, rolled, strict=True)
    context.record(*(Attacked(replace(e, phase=phase), move.weapon, rolls) for e, rolls in pairs))


def _end(context: MoveContext) -> None:
    """Hidden fighters do not count as others', or the refusal would tell of them."""
    actor = context.actor
    if not (actor.runs or actor.started):
        raise Refusal("init-runner-only")
    if not all(each.controlled_by(actor) for each in context.fight.order(ONLOOKER)):
        raise Refusal("init-others-still-in")
    context.events.append(Ended(context.fight.round))


def _leave(context: MoveContext) -> None:
    if not (own := [fighter for fighter in context.own() if not fighter.npc]):
        raise Refusal("init-not-in")
    roster.remove(context, own)
