"""The dice of a move, for the channel's history."""

from collections.abc import Iterator, Sequence

from bot.core.actor import Actor
from bot.dice import Roll
from bot.games.initiative.rules.events import Attacked, Event, HealthChanged, Joined, Rerolled
from bot.games.initiative.rules.fight import Fighter
from bot.table.match_kind import Credited
from bot.table.records import Request, Result

_HIT_POINTS = "♥"


def thrown(events: Sequence[Event], actor: Actor) -> list[Credited]:
    found = [each for event in events for each in _in_event(event, actor)]
    return [each for each in (*found, *_on_health(events, actor)) if each.result.rolls]


def _in_event(event: Event, actor: Actor) -> Iterator[Credited]:
    if isinstance(event, Rerolled):
        yield _credited(event.fighter, event.roll)
    if isinstance(event, Joined):
        yield _credited(event.fighter, event.roll, actor)
    if isinstance(event, Joined) and event.hit_points:
        yield _credited(event.fighter, event.hit_points, actor, _HIT_POINTS)
    if isinstance(event, Attacked):
        request = Request("; ".join(roll.notation for roll in event.rolls))
        result = Result(request, event.rolls, event.fighter.name)
        yield Credited(actor.id, actor.name, result, event.fighter.hidden)


def _on_health(events: Sequence[Event], actor: Actor) -> Iterator[Credited]:
    """A group may share one roll. It is kept once, under a member in the open if there is one."""
    changes = (each for each in events if isinstance(each, HealthChanged))
    kept: set[int] = set()
    for change in sorted(changes, key=lambda each: each.fighter.behind_screen):
        if change.roll and id(change.roll) not in kept:
            kept.add(id(change.roll))
            yield _credited(change.fighter, change.roll, actor, _HIT_POINTS)


def _credited(
    fighter: Fighter, roll: Roll, actor: Actor | None = None, label: str = ""
) -> Credited:
    """To the actor, unless nobody asked for the roll or the actor may not see it."""
    request, rolls = Request(roll.notation, label), (roll,) if roll.faces else ()
    secret = fighter.behind_screen
    if actor and (fighter.known_to(actor) or not secret):
        return Credited(actor.id, actor.name, Result(request, rolls, fighter.name), secret)
    return Credited(fighter.owner_id, fighter.name, Result(request, rolls), secret)
