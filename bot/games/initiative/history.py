"""The dice of a move, for the channel's history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.dice import Roll
from bot.games.initiative.rules.events import Attacked, Event, HealthChanged, Joined, Rerolled
from bot.games.initiative.rules.fight import Fighter
from bot.table.records import Request, Result

_HIT_POINTS = "♥"


@dataclass(frozen=True)
class Thrown:
    fighter: Fighter
    result: Result
    secret: bool


def thrown(events: Sequence[Event]) -> list[Thrown]:
    found = [each for event in events for each in _in_event(event)] + [*_on_health(events)]
    return [each for each in found if each.result.rolls]


def _in_event(event: Event) -> Iterator[Thrown]:
    if isinstance(event, Joined | Rerolled):
        yield _of(event.fighter, event.roll, event.fighter.dice)
    if isinstance(event, Joined) and event.hit_points:
        yield _of(event.fighter, event.hit_points, event.hit_points.notation, _HIT_POINTS)
    if isinstance(event, Attacked):
        request = Request("; ".join(roll.notation for roll in event.rolls))
        result = Result(request, event.rolls, event.fighter.name)
        yield Thrown(event.fighter, result, event.fighter.hidden)


def _on_health(events: Sequence[Event]) -> Iterator[Thrown]:
    """A group may share one roll. It is kept once, under a member in the open if there is one."""
    changes = (each for each in events if isinstance(each, HealthChanged))
    kept: set[int] = set()
    for change in sorted(changes, key=lambda each: each.fighter.behind_screen):
        if change.roll and id(change.roll) not in kept:
            kept.add(id(change.roll))
            yield _of(change.fighter, change.roll, change.roll.notation, _HIT_POINTS)


def _of(fighter: Fighter, roll: Roll, dice: str, label: str = "") -> Thrown:
    result = Result(Request(dice, label), (roll,) if roll.faces else (), fighter.name)
    return Thrown(fighter, result, fighter.behind_screen)
