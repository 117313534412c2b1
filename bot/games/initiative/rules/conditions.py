"""Conditions: what they do to rolls, and when they end.

One with a duration ticks once a round, at the end of its bearer's turn unless it names another
moment. A turn that is under way when it is put on does not count.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core.markdown import one_line
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.games.initiative.rules import events
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.fight import Condition, Fighter, Turn
from bot.games.initiative.rules.moves import Afflict
from bot.rulesets.attacks import AttackRules
from bot.rulesets.modifiers import Modifier, require_readable

MAX_CONDITIONS = 10
MAX_TEXT = 60
_MAX_SUGGESTED = 100


def set_condition(context: MoveContext, move: Afflict) -> None:
    fighters = context.named(move.name)
    if move.rounds == 0:
        end(context, fighters, _checked(move.text))
        return
    rounds = move.rounds or (1 if move.until or move.at_start else None)
    condition = Condition(move.text, rounds, effect=one_line(move.effect), at_start=move.at_start)
    if move.until.strip():
        clock = context.one(move.until, controlled=False)
        if clock.hidden and not all(each.hidden for each in fighters):
            raise Refusal("init-until-hidden", name=clock.name)
        condition = replace(condition, clock_id=clock.id)
    games = (context.stats(each).game for each in fighters if condition.effect)
    for game in dict.fromkeys(games):
        require_readable(condition.effect, AttackRules(game).check)
    add(context, fighters, condition)


def add(context: MoveContext, fighters: Iterable[Fighter], wanted: Condition) -> None:
    """One that the fighter's game knows by that name brings its rules."""
    up, added = {turn.fighter_id: turn.round for turn in context.fight.up}, []
    for fighter in fighters:
        free_round = up.get(wanted.clock_id or fighter.id) if wanted.rounds else None
        condition = replace(wanted, text=_checked(wanted.text), free_round=free_round)
        if keys := context.stats(fighter).condition(condition.text):
            effect = condition.effect or keys.effect or ""
            condition = replace(condition, term=keys.id, effect=effect, out=keys.out)
        added.append(events.ConditionAdded(_with(fighter, condition), condition))
    context.record(*added)


def end(context: MoveContext, fighters: Sequence[Fighter], text: str) -> None:
    ended = []
    for fighter in fighters:
        keys = context.stats(fighter).condition(text)
        cured = _without(fighter, Condition(text, term=keys.id if keys else ""))
        if cured.in_effect != fighter.in_effect:
            ended.append(events.ConditionEnded(cured, text))
    if not ended:
        raise UnknownName("init-unknown-condition", text, texts(fighters))
    context.record(*ended)


def effects(fighter: Fighter) -> list[Modifier]:
    return [Modifier(each.effect, each.words) for each in fighter.in_effect if each.effect]


def texts(fighters: Sequence[Fighter]) -> list[str]:
    found = dict.fromkeys(condition.text for each in fighters for condition in each.in_effect)
    return list(found)[:_MAX_SUGGESTED]


def tick(context: MoveContext, turns: Sequence[Turn], *, starting: bool = False) -> None:
    """A turn's end also stands in for its start, which the defeated do not get."""
    rounds, changed = defaultdict[int, list[int]](list), []
    for turn in turns:
        rounds[turn.fighter_id].append(turn.round)

    def ticked(fighter: Fighter, condition: Condition) -> Condition:
        for each in rounds.get(condition.clock_id or fighter.id, ()):
            is_new = each not in (*condition.ticked, condition.free_round)
            if condition.rounds_left and is_new and (condition.at_start or not starting):
                condition = replace(condition, ticked=(*condition.ticked, each))
        return condition

    for fighter in (each for each in context.fight.fighters if turns and each.conditions):
        after = replace(fighter, conditions=tuple(ticked(fighter, c) for c in fighter.conditions))
        changed.append(after)
        for old, new in zip(fighter.conditions, after.conditions, strict=True):
            if old.rounds_left and not new.rounds_left:
                context.events.append(events.ConditionEnded(after, new.words))
    context.update(*changed)


def untick(context: MoveContext, undone: Sequence[Turn], round_: int) -> None:
    """These turns have not ended after all, and nor has this round."""
    done, taken_back, up = set(context.fight.done), set(undone), set(context.fight.up)

    def stands(condition: Condition, turn: Turn) -> bool:
        has_ended = turn in done or (turn.round < round_ and turn not in taken_back)
        return has_ended or (condition.at_start and turn in up)

    def rewound(fighter: Fighter, condition: Condition) -> Condition:
        clock_id = condition.clock_id or fighter.id
        ticked = (each for each in condition.ticked if stands(condition, Turn(clock_id, each)))
        return replace(condition, ticked=tuple(ticked))

    context.fight = context.fight.with_fighters(
        replace(fighter, conditions=tuple(rewound(fighter, each) for each in fighter.conditions))
        for fighter in context.fight.fighters
    )


def pruned(fighter: Fighter, oldest_round: int) -> Fighter:
    """Without the ticks and the expired conditions that are too old to be taken back."""
    kept = (
        _since(each, oldest_round)
        for each in fighter.conditions
        if each.rounds_left != 0 or max(each.ticked) >= oldest_round
    )
    return replace(fighter, conditions=tuple(kept))


def without_clocks(fighter: Fighter, gone: set[int]) -> Fighter:
    """A condition that waited for one of these fighters goes by its bearer's turns."""
    kept = (replace(c, clock_id=None) if c.clock_id in gone else c for c in fighter.conditions)
    return replace(fighter, conditions=tuple(kept))


def _checked(typed: str) -> str:
    if not 0 < len(text := one_line(typed)) <= MAX_TEXT:
        raise Refusal("init-condition-length", limit=MAX_TEXT)
    return text


def _since(condition: Condition, oldest_round: int) -> Condition:
    recent = tuple(each for each in condition.ticked if each >= oldest_round)
    if condition.rounds_left is None or recent == condition.ticked:
        return condition
    return replace(condition, rounds=condition.rounds_left + len(recent), ticked=recent)


def _with(fighter: Fighter, condition: Condition) -> Fighter:
    """Expired conditions make room, or going back could restore more than the most."""
    cured = _without(fighter, condition)
    if len(cured.in_effect) >= MAX_CONDITIONS:
        raise Refusal("init-too-many-conditions", name=fighter.name, limit=MAX_CONDITIONS)
    kept = cured.conditions if len(cured.conditions) < MAX_CONDITIONS else cured.in_effect
    return replace(cured, conditions=(*kept, condition))


def _without(fighter: Fighter, condition: Condition) -> Fighter:
    key, term = name_key(condition.text), condition.term or None
    others = (c for c in fighter.conditions if name_key(c.text) != key and c.term != term)
    return replace(fighter, conditions=tuple(others))
