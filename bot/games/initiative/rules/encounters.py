"""A GM's fighters, kept to be brought into a later fight."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.core.actor import Actor
from bot.core.refusal import Refusal
from bot.games.initiative.rules import roster
from bot.games.initiative.rules.context import MoveContext
from bot.games.initiative.rules.fight import Fight, Fighter, Mode
from bot.games.initiative.rules.moves import Add, Load, Recruit

MAX_GROUPS = 50


@dataclass(frozen=True)
class Encounter:
    """Groups as they would be added, with nothing rolled yet."""

    mode: Mode
    groups: tuple[Add, ...]


def encounter_of(fight: Fight, actor: Actor) -> Encounter:
    """Unhurt and without conditions, whatever has happened to them."""
    if not actor.runs:
        raise Refusal("init-runner-only")
    theirs = (each for each in fight.fighters if each.npc and each.known_to(actor))
    groups = Counter(_as_added(fight, each) for each in sorted(theirs, key=lambda each: each.id))
    if not groups:
        raise Refusal("encounter-empty")
    if len(groups) > MAX_GROUPS:
        raise Refusal("encounter-too-many-groups", limit=MAX_GROUPS)
    return Encounter(fight.mode, tuple(replace(each, count=n) for each, n in groups.items()))


def load(context: MoveContext, move: Load) -> None:
    """Dice and phases that were meant for another kind of fight give way to this one's."""
    context.require_gm()
    fits = context.fight.mode is move.mode and not context.fight.deck
    for group in move.groups:
        usual = replace(group, recruit=replace(group.recruit, dice=""), phase=None)
        roster.add(context, group if fits else usual)


def _as_added(fight: Fight, fighter: Fighter) -> Add:
    recruit = Recruit(
        fighter.kin,
        "" if fight.deck else fighter.dice,
        hit_points=fighter.hit_dice or (str(fighter.health.full) if fighter.health else ""),
        sheet_id=fighter.source_id,
        shares_hit_points=fighter.sheet_id is not None,
        shares_counters=fighter.shares_counters,
        defence=fighter.defence,
    )
    return Add(recruit, fighter.phase, hidden=fighter.hidden)
