"""What damage does beyond hit points: a character may be dying, and concentration may break."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.actor import ONLOOKER
from bot.core.refusal import Refusal
from bot.games.initiative.rules import conditions, events
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.fight import Ask, Fate, Fighter, Question
from bot.games.initiative.rules.stats import Stats
from bot.rulesets import schema
from bot.rulesets.attacks import against, difficulty_of, sheet_roll
from bot.rulesets.formulas import Formula, Scope
from bot.rulesets.modifiers import SAVE, Modifier, for_role, rolled_against
from bot.rulesets.rolling import Rolled


def after_damage(context: MoveContext, before: Fighter, taken: int, *, critical: bool) -> None:
    spare = before.health.left + before.health.temp if before.health else 0
    _update_fate(context, before.id, taken=taken, excess=max(taken - spare, 0), critical=critical)
    _end_at_zero(context, before.id)
    fighter = context.fight.fighter(before.id)
    for text, keys in _kept_by_saves(context, fighter) if taken > 0 else ():
        dc = int(keys.dc(context.stats(fighter).values(fighter, damage=taken))) if keys.dc else 0
        ask = Ask(Question.SAVE, fighter.id, text=text, number=dc)
        if fighter.npc:
            keep_condition(context, ask)
        else:
            context.ask(ask)


def keep_condition(context: MoveContext, ask: Ask) -> None:
    """The save that damage called for."""
    fighter = context.fight.fighter(ask.fighter_id)
    if not ((keys := context.stats(fighter).condition(ask.text)) and keys.save):
        raise Refusal("follow-up-changed")
    rolled = save(context, fighter, keys.save, ask.number)
    context.events.append(events.Saved(fighter, ask.text, rolled))
    if not rolled.roll.success:
        conditions.end(context, [fighter], ask.text)


def save(
    context: MoveContext, fighter: Fighter, roll_id: str, dc: int | None, stats: Stats | None = None
) -> Rolled:
    stats = stats or context.stats(fighter)
    assert stats.game
    asked = sheet_roll(stats.game, roll_id, stats.values(fighter))
    inputs = against(asked.check, difficulty_of(asked.check), dc) if dc is not None else {}
    asked = replace(asked, inputs={k: v for k, v in asked.inputs.items() if k not in inputs})
    modifiers = for_role(effects(context, fighter), SAVE)
    return rolled_against(asked, inputs, modifiers, context.rng)


def effects(context: MoveContext, fighter: Fighter) -> list[Modifier]:
    """Of its conditions, and of lying at 0."""
    game = context.stats(fighter).game
    effect = fighter.fate and game and game.keys.dying and game.keys.dying.effect
    return conditions.effects(fighter) + ([Modifier(effect, "♥ 0")] if effect else [])


def death_save(context: MoveContext) -> None:
    """For whoever is up, once a round."""
    fighter = context.fight.current(ONLOOKER)
    game = fighter and context.stats(fighter).game
    if not (fighter and fighter.is_dying and game and game.keys.dying):
        raise Refusal("init-not-dying")
    context.require_control(fighter)
    if fighter.saved_in == context.fight.round:
        raise Refusal("init-saved-already", name=fighter.name)
    rolled = save(context, fighter, game.keys.dying.roll, None)
    assert rolled.verdict
    name = game.checks[rolled.verdict.check].keys.words
    context.record(events.Saved(replace(fighter, saved_in=context.fight.round), name, rolled))
    for counter, amount in rolled.verdict.changes.items():
        context.count(fighter.id, counter, amount)


def update_fates(context: MoveContext) -> None:
    """Hit points and counters can also be set, or change on the sheet."""
    for each in context.fight.fighters:
        if each.lingers and (each.fate or each.is_dying):
            _update_fate(context, each.id)
            _end_at_zero(context, each.id)


def _update_fate(context: MoveContext, fighter_id: int, **blow: int) -> None:
    fighter = context.fight.fighter(fighter_id)
    stats = context.stats(fighter)
    if not (fighter.lingers and fighter.health):
        return
    if not (stats.game and (keys := stats.game.keys.dying)):  # Its rules have been deleted.
        context.update(replace(fighter, lingers=False, fate=None))
        return
    values, fate = stats.values(fighter, **blow), None
    if fighter.health.left:
        _change(context, fighter, keys.healed if fighter.fate else {}, values, told=False)
    else:
        is_hurt = blow.get("taken") and fighter.fate is not Fate.DEAD
        changes = keys.falls if not fighter.fate else keys.hurt if is_hurt else {}
        _change(context, fighter, changes, values, told=bool(fighter.fate))
        now = stats.values(context.fight.fighter(fighter_id))
        fate = Fate.DEAD if keys.dead(now) else Fate.STABLE if keys.stable(now) else Fate.DYING
    if fate != fighter.fate:
        context.record(events.FateChanged(replace(context.fight.fighter(fighter_id), fate=fate)))


def _kept_by_saves(context: MoveContext, fighter: Fighter) -> list[tuple[str, schema.Condition]]:
    known = ((e.text, context.stats(fighter).condition(e.term)) for e in fighter.in_effect)
    return [(text, keys) for text, keys in known if keys and keys.save]


def _end_at_zero(context: MoveContext, fighter_id: int) -> None:
    if (fighter := context.fight.fighter(fighter_id)).health and not fighter.health.left:
        for text, _ in _kept_by_saves(context, fighter):
            conditions.end(context, [context.fight.fighter(fighter_id)], text)


def _change(
    context: MoveContext, fighter: Fighter, by: Mapping[str, Formula], values: Scope, *, told: bool
) -> None:
    for name, formula in by.items():
        context.count(fighter.id, name, int(formula(values)), told=told)
