"""Which of a fight's rolls go into the channel's history, and who may see them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core.actor import Actor
from bot.dice import Roll
from bot.games.initiative.rules.events import (
    Attacked,
    EonRoll,
    Event,
    HealthChanged,
    Joined,
    Rerolled,
    ResultSet,
    Saved,
    Struck,
)
from bot.games.initiative.rules.fight import Fighter
from bot.table.match_kind import Credited
from bot.table.records import Request, Result

_HIT_POINTS = "♥"


def credited_rolls(events: Sequence[Event], actor: Actor) -> list[Credited]:
    found = [each for event in events for each in _event_rolls(event, actor)]
    found += _attack_rolls([each for each in events if isinstance(each, Struck)], actor)
    return [each for each in (*found, *_health_rolls(events, actor)) if each.result.rolls]


def _event_rolls(event: Event, actor: Actor) -> Iterator[Credited]:
    if isinstance(event, Rerolled):
        yield _credited(event.fighter, event.roll)
    if isinstance(event, Joined | ResultSet):
        yield _credited(event.fighter, event.roll, actor)
    if isinstance(event, EonRoll) and event.roll:
        yield _credited(event.fighter, event.roll, actor, event.what)
    if isinstance(event, Saved):
        yield _credited(event.fighter, event.check.roll, actor)
    if isinstance(event, Joined) and event.hit_points:
        yield _credited(event.fighter, event.hit_points, actor, _HIT_POINTS)
    if isinstance(event, Attacked):
        request = Request("; ".join(roll.notation for roll in event.rolls))
        result = Result(request, event.rolls, event.fighter.name)
        yield Credited(actor.id, actor.name, result, event.fighter.hidden)


def _attack_rolls(events: Sequence[Struck], actor: Actor) -> Iterator[Credited]:
    kept: set[int] = set()
    for each in sorted(events, key=lambda event: event.fighter.hidden):
        if (attacker := each.attacker) is None:
            continue
        made = [(attacker, roll) for roll in each.rolls if id(roll) not in kept]
        kept.update(map(id, each.rolls))
        if each.check:
            made.insert(0, (each.fighter if each.is_shared else attacker, each.check.roll))
        for roller, roll in made:
            credited = _credited(roller, roll, actor, "" if attacker.hidden else each.attack)
            yield replace(credited, secret=credited.secret or each.fighter.hidden)


def _health_rolls(events: Sequence[Event], actor: Actor) -> Iterator[Credited]:
    """A group may share one roll. It is kept once, under a member in the open if there is one."""
    changes = (each for each in events if isinstance(each, HealthChanged))
    kept: set[int] = set()
    for change in sorted(changes, key=lambda each: each.fighter.has_secret_stats):
        if change.roll and id(change.roll) not in kept:
            kept.add(id(change.roll))
            yield _credited(change.fighter, change.roll, actor, _HIT_POINTS)


def _credited(
    fighter: Fighter, roll: Roll, actor: Actor | None = None, label: str = ""
) -> Credited:
    """To the actor, unless nobody asked for the roll or the actor may not see it."""
    request, rolls = Request(roll.notation, label), (roll,) if roll.faces else ()
    secret = fighter.has_secret_stats
    if actor and (fighter.known_to(actor) or not secret):
        return Credited(actor.id, actor.name, Result(request, rolls, fighter.name), secret)
    return Credited(fighter.owner_id, fighter.name, Result(request, rolls), secret)
