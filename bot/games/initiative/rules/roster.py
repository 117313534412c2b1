"""Who is in the fight. No name or number that the players see may depend on hidden fighters."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from bot.core.actor import ONLOOKER
from bot.core.names import MAX_NAME, checked_name, name_key
from bot.core.refusal import Refusal
from bot.games.initiative.rules import health
from bot.games.initiative.rules.events import Joined, Removed, Renumbered, Reordered, Revealed
from bot.games.initiative.rules.fight import USUAL_DICE, Fighter, Mode, Phase
from bot.games.initiative.rules.moves import Add, Join, Recruit, Reorder
from bot.games.initiative.rules.referee import Referee

MAX_FIGHTERS = 200


def join(referee: Referee, move: Join) -> None:
    name = checked_name(move.recruit.name)
    if any(name_key(each.kin) == name_key(name) and not each.npc for each in referee.own()):
        raise Refusal("init-already-in", name=name)
    _require_room(referee.fight.order(referee.actor), 1)
    _enlist(referee, move.recruit, move.phase, npc=False)


def add(referee: Referee, move: Add) -> None:
    if move.hidden:
        referee.require_runner()
    _require_room(referee.fight.order(referee.actor), move.count)
    for _ in range(move.count):
        _enlist(
            referee,
            move.recruit,
            move.phase,
            npc=referee.actor.runs,
            hidden=move.hidden,
            numbered=move.count > 1,
        )


def reveal(referee: Referee, typed: str) -> None:
    hidden = [fighter.id for fighter in referee.named(typed) if fighter.hidden]
    if not hidden:
        raise Refusal("init-not-hidden", name=typed[:MAX_NAME])
    _require_room(referee.fight.order(ONLOOKER), len(hidden))
    for fighter_id in sorted(hidden):
        fighter = referee.fight.fighter(fighter_id)
        # "Goblin 3" would tell the players of two more.
        name = _free_name(fighter.kin, referee.fight.order(ONLOOKER), numbered=len(hidden) > 1)
        shown = replace(fighter, name=name, hidden=False)
        referee.record(Revealed(shown))
        if name != fighter.name:
            referee.events.append(Renumbered(shown, fighter.name))
            _make_way(referee, shown)


def reorder(referee: Referee, move: Reorder) -> None:
    referee.require_runner()
    fighter = referee.one(move.name)
    tied = [each for each in referee.fight.order(referee.actor) if each.rank == fighter.rank]
    place = tied.index(fighter) + (-1 if move.earlier else 1)
    if not 0 <= place < len(tied):
        raise Refusal(
            "init-no-tie-above" if move.earlier else "init-no-tie-below", name=fighter.name
        )
    other = tied[place]
    swap = {fighter.id: other, other.id: fighter}
    referee.fight = replace(
        referee.fight, fighters=tuple(swap.get(each.id, each) for each in referee.fight.fighters)
    )
    referee.events.append(Reordered(fighter, other) if move.earlier else Reordered(other, fighter))


def remove(referee: Referee, fighters: list[Fighter]) -> None:
    staying = tuple(each for each in referee.fight.fighters if each not in fighters)
    referee.fight = replace(referee.fight, fighters=staying)
    referee.events.extend(map(Removed, fighters))


def require_phases(referee: Referee) -> None:
    if referee.fight.mode is Mode.CLASSIC:
        raise Refusal("init-no-phases")


def _enlist(
    referee: Referee,
    recruit: Recruit,
    phase: Phase | None,
    *,
    npc: bool,
    hidden: bool = False,
    numbered: bool = False,
) -> None:
    if phase not in (None, Phase.OTHER):
        require_phases(referee)
    fight, kin = referee.fight, checked_name(recruit.name)
    dice = recruit.dice or USUAL_DICE[fight.mode] + recruit.bonus
    roll = referee.roll(dice)
    life, life_roll = (
        health.stated(referee, recruit.hit_points) if recruit.hit_points else (None, None)
    )
    fighter = Fighter(
        id=fight.joined + 1,
        name=_free_name(kin, fight.order(None if hidden else ONLOOKER), numbered=numbered),
        kin=kin,
        owner_id=referee.actor.id,
        reaction=roll.total,
        dice=dice,
        phase=phase or Phase.OTHER,
        npc=npc,
        played_by_gm=referee.actor.is_gm,
        hidden=hidden,
        health=life,
    )
    referee.fight = replace(fight, fighters=(*fight.fighters, fighter), joined=fighter.id)
    referee.events.append(Joined(fighter, roll, recruit.fixed_by_sheet, life_roll))
    _make_way(referee, fighter)


def _require_room(seen: list[Fighter], more: int) -> None:
    """Only those in sight count, or the refusal would tell of the others."""
    if len(seen) + more > MAX_FIGHTERS:
        raise Refusal("init-too-many", limit=MAX_FIGHTERS)


def _free_name(kin: str, others: Iterable[Fighter], *, numbered: bool) -> str:
    taken = {name_key(each.name) for each in others}
    stem = kin[: MAX_NAME - len(f" {MAX_FIGHTERS}")]
    if not numbered and taken.isdisjoint((name_key(kin), name_key(f"{stem} 1"))):
        return kin
    names = (f"{stem} {number}" for number in count(2 if name_key(kin) in taken else 1))
    return next(name for name in names if name_key(name) not in taken)


def _make_way(referee: Referee, newcomer: Fighter) -> None:
    """A hidden fighter gives up its name to one in view."""
    for each in referee.fight.fighters:
        if each.id != newcomer.id and name_key(each.name) == name_key(newcomer.name):
            name = _free_name(each.kin, referee.fight.fighters, numbered=True)
            referee.record(Renumbered(replace(each, name=name), each.name))
