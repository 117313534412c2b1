"""The one way in which damage reaches a fighter, from an attack or from any roll."""

from collections import Counter
from dataclasses import replace

from bot.core.damage import Damage
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice.damage import listed, type_key
from bot.games.initiative.rules import conditions, dying, events, health
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.fight import Ask, Condition, Fighter, Hit, Question
from bot.games.initiative.rules.moves import Strike
from bot.games.initiative.rules.stats import Stats
from bot.rulesets import schema

_MAX_HITS_KEPT = 10


def apply_roll(context: MoveContext, move: Strike) -> None:
    for each in move.blows:
        fighter = context.one(each.target, controlled=False)
        blow = replace(each, target="", label="")
        ask = Ask(Question.APPROVAL, fighter.id, text=move.mark, blow=blow)
        if not needs_approval(context, fighter, blow):
            _apply_marked(context, fighter, blow, move.mark)
        elif all(replace(asked, id=0) != ask for asked in context.fight.asks):
            context.ask(ask)
    if not context.events:
        deals = any(damage.amount or damage.condition for damage in move.blows)
        raise Refusal("init-applied-already" if deals else "init-nothing-to-apply")


def needs_approval(context: MoveContext, fighter: Fighter, blow: Damage) -> bool:
    """Whether the table wants a GM's tap for this."""
    return context.gm_approves and blow.amount > 0 and not fighter.controlled_by(context.actor)


def approve(context: MoveContext, ask: Ask) -> None:
    fighter = context.fight.fighter(ask.fighter_id)
    assert ask.blow
    if ask.text:
        _apply_marked(context, fighter, ask.blow, ask.text)
    else:
        deal(context, events.Struck(fighter, blow=ask.blow, critical=ask.critical))


def deal(context: MoveContext, event: events.Struck, refund: int = 0) -> None:
    """Records `event` with what became of its fighter. `refund` is what an earlier try took."""
    fighter, blow = context.fight.fighter(event.fighter.id), event.blow
    assert blow
    stats = context.stats(fighter)
    keys = stats.game.keys.attack if stats.game else None
    if keys and keys.counter and not stats.is_of_its_game:
        keys = None  # Its threshold is unknown, so only hit points can count.
    damage = taken = blow.amount
    if keys and damage > 0:
        damage = taken = _resisted(stats, fighter, keys, blow)
    if keys and keys.taken and damage > 0:
        taken = max(int(keys.taken(stats.values(fighter, damage=damage))), 0)
    if keys and keys.counter:
        context.record(replace(event, fighter=fighter, before=fighter.health))
        context.count(fighter.id, keys.counter, taken)
    elif fighter.health:
        context.record(replace(event, **vars(health.changed(fighter, refund - taken))))
    else:
        context.record(replace(event, fighter=fighter, is_untracked=True))
    if keys and damage > 0:
        values = stats.values(fighter, damage=damage, taken=taken, critical=event.critical)
        for term in (term for term, holds in keys.conditions.items() if holds(values)):
            _impose(context, context.fight.fighter(fighter.id), term)
    dying.after_damage(context, fighter, max(taken - refund, 0), critical=event.critical)


def _apply_marked(context: MoveContext, fighter: Fighter, blow: Damage, mark: str) -> None:
    """Applying a roll again corrects it."""
    earlier = next((hit for hit in fighter.hits if hit.mark == mark), Hit(mark, Damage(0), 0))
    if earlier.blow == blow:
        return
    lost, game = earlier.lost, context.stats(fighter).game
    if earlier.blow.amount and game and game.keys.attack and game.keys.attack.counter:
        raise Refusal("init-applied-already")
    if blow.amount != earlier.blow.amount:
        by = "" if fighter.controlled_by(context.actor) else context.actor.name
        deal(context, events.Struck(fighter, blow=blow, by=by), earlier.lost)
        if (before := fighter.health) and (now := context.fight.fighter(fighter.id).health):
            lost += before.left + before.temp - now.left - now.temp
    afflicted = _replace_condition(context, fighter.id, earlier, blow)
    hits = (*(hit for hit in fighter.hits if hit.mark != mark), Hit(mark, blow, lost, afflicted))
    context.update(replace(context.fight.fighter(fighter.id), hits=hits[-_MAX_HITS_KEPT:]))


def _resisted(stats: Stats, fighter: Fighter, keys: schema.Attacking, blow: Damage) -> int:
    amounts = Counter[str]()
    for kind, amount in blow.types or [("", blow.amount)]:
        amounts[type_key(kind)] += amount
    for each in keys.resistances:
        for kind in [kind for kind, amount in amounts.items() if amount > 0]:
            if (number := listed(stats.fields.get(each.field, ""), kind)) is not None:
                values = stats.values(fighter, damage=amounts[kind], value=number)
                amounts[kind] = max(int(each.damage(values)), 0)
    return max(amounts.total(), 0)


def _impose(context: MoveContext, fighter: Fighter, term: str) -> None:
    keys = context.stats(fighter).condition(term)
    is_new = all(each.term != term for each in fighter.in_effect)
    if keys and is_new and len(fighter.in_effect) < conditions.MAX_CONDITIONS:
        conditions.add(context, [fighter], Condition(term, name=keys.words))


def _replace_condition(context: MoveContext, fighter_id: int, earlier: Hit, blow: Damage) -> bool:
    """Returns whether the damage is the cause of its condition. One with another cause stays."""
    present = {name_key(each.text) for each in context.fight.fighter(fighter_id).in_effect}
    old, new = name_key(earlier.blow.condition), name_key(blow.condition)
    if old != new and earlier.afflicted and old in present:
        conditions.end(context, [context.fight.fighter(fighter_id)], earlier.blow.condition)
    if new and (new, blow.rounds) != (old, earlier.blow.rounds):
        condition = Condition(blow.condition, blow.rounds)
        conditions.add(context, [context.fight.fighter(fighter_id)], condition)
    return earlier.afflicted if old == new else new not in present
