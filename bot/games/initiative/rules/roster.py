"""Who is in the fight. No name or number that the players see may depend on hidden fighters."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from bot.core.actor import ONLOOKER
from bot.core.names import MAX_NAME, checked_name, name_key
from bot.core.refusal import Refusal
from bot.games.initiative.rules import conditions, health, order
from bot.games.initiative.rules.context import MoveContext, require_one_roll, require_within_limits
from bot.games.initiative.rules.events import Joined, Removed, Renumbered, Revealed
from bot.games.initiative.rules.fight import Fighter, Mode, Phase
from bot.games.initiative.rules.moves import Add, Join

MAX_FIGHTERS = 200


class _NamePool:
    """Deals out names that are not taken, and numbers them if need be."""

    def __init__(self, fighters: Iterable[Fighter]) -> None:
        self._taken = {name_key(each.name) for each in fighters}
        self._last_number = defaultdict[str, int](int)

    def take(self, kin: str, *, numbered: bool) -> str:
        stem = kin[: MAX_NAME - len(f" {MAX_FIGHTERS}")]
        key, stem_key = name_key(kin), name_key(stem)
        if not numbered and self._taken.isdisjoint((key, f"{stem_key} 1")):
            self._taken.add(key)
            return kin
        number = max(self._last_number[key] + 1, 2 if key in self._taken else 1)
        while f"{stem_key} {number}" in self._taken:
            number += 1
        self._last_number[key] = number
        self._taken.add(f"{stem_key} {number}")
        return f"{stem.rstrip()} {number}"


def join(context: MoveContext, move: Join) -> None:
    name = checked_name(move.recruit.name)
    if name_key(name) in {name_key(each.kin) for each in context.own() if not each.npc}:
        raise Refusal("init-already-in", name=name)
    _add_fighters(context, Add(move.recruit, move.phase), npc=False, is_character=True)


def add(context: MoveContext, move: Add) -> None:
    if move.hidden:
        context.require_gm()
    _add_fighters(context, move, npc=context.actor.runs)


def reveal(context: MoveContext, typed: str) -> None:
    hidden = [fighter for fighter in context.named(typed) if fighter.hidden]
    if not hidden:
        raise Refusal("init-not-hidden", name=typed[:MAX_NAME])
    in_view = context.fight.order(ONLOOKER)
    _require_room(in_view, len(hidden))
    names, shown = _NamePool(in_view), []
    for fighter in sorted(hidden, key=lambda each: each.id):
        # "Goblin 3" would tell the players of two more.
        name = names.take(fighter.kin, numbered=len(hidden) > 1)
        shown.append(replace(fighter, name=name, hidden=False))
        context.events.append(Revealed(shown[-1]))
        if name != fighter.name:
            context.events.append(Renumbered(shown[-1], fighter.name))
    context.update(*shown)
    _renumber_hidden(context)


def remove(context: MoveContext, fighters: list[Fighter]) -> None:
    fight, gone = context.fight, {each.id for each in fighters}
    context.fight = replace(
        fight,
        fighters=tuple(
            conditions.without_clocks(e, gone) for e in fight.fighters if e.id not in gone
        ),
        up=tuple(turn for turn in fight.up if turn.fighter_id not in gone),
        done=tuple(turn for turn in fight.done if turn.fighter_id not in gone),
    )
    context.events.extend(map(Removed, fighters))


def require_phases(context: MoveContext) -> None:
    if context.fight.mode is Mode.CLASSIC:
        raise Refusal("init-no-phases")


def _add_fighters(
    context: MoveContext, move: Add, *, npc: bool, is_character: bool = False
) -> None:
    fight, recruit = context.fight, move.recruit
    _require_room(fight.order(context.actor), move.count)
    if move.phase not in (None, Phase.OTHER):
        require_phases(context)
    kin = checked_name(recruit.name)
    first = Fighter(
        id=0,
        name=kin,
        kin=kin,
        owner_id=context.actor.id,
        reaction=0,
        dice="",
        phase=move.phase or Phase.OTHER,
        npc=npc,
        played_by_gm=context.actor.is_gm,
        hidden=move.hidden,
        sheet_id=recruit.sheet_id if recruit.shares_hit_points and move.count == 1 else None,
        source_id=recruit.sheet_id,
        shares_counters=recruit.shares_counters and move.count == 1,
        defence=recruit.defence,
    )
    game, dice = context.stats(first).game, order.dice_for(context, first, recruit)
    lingers = bool(is_character and game and game.keys.dying)
    first = replace(first, dice=dice, tie=order.tie_of(context, first), lingers=lingers)
    _require_rollable(move.count, "" if fight.deck else dice, recruit.hit_points)
    names, joined = _NamePool(fight.order(None if move.hidden else ONLOOKER)), []
    card = order.card_for(context, first, recruit)
    for number in range(1, move.count + 1):
        roll = card or context.roll(dice)
        hit_points, health_roll = (
            health.read_health(context, recruit.hit_points) if recruit.hit_points else (None, None)
        )
        name = names.take(kin, numbered=move.count > 1)
        fighter = replace(first, id=fight.joined + number, name=name, health=hit_points)
        if health_roll and health_roll.faces:
            fighter = replace(fighter, hit_dice=recruit.hit_points)
        fighter = fighter.holding(card) if card else fighter.rolled(roll)
        joined.append(Joined(fighter, roll, recruit.fixed_by_sheet, health_roll))
    context.fight = replace(context.fight, joined=fight.joined + move.count)
    context.record(*joined)
    _renumber_hidden(context)


def _require_rollable(count: int, dice: str, hit_points: str) -> None:
    rolled = [each for each in (dice, "" if health.out_of(hit_points) else hit_points) if each]
    for text in rolled:
        require_one_roll(text)
    require_within_limits(count, *rolled)


def _require_room(seen: list[Fighter], more: int) -> None:
    """Only those in sight count, or the refusal would tell of the others."""
    if len(seen) + more > MAX_FIGHTERS:
        raise Refusal("init-too-many", limit=MAX_FIGHTERS)


def _renumber_hidden(context: MoveContext) -> None:
    """A hidden fighter gives up its name to one in view."""
    fighters = context.fight.fighters
    in_view = {name_key(each.name) for each in fighters if not each.hidden}
    names = _NamePool(fighters)
    context.record(
        *(
            Renumbered(replace(each, name=names.take(each.kin, numbered=True)), each.name)
            for each in fighters
            if each.hidden and name_key(each.name) in in_view
        )
    )
