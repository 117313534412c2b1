"""Many events in a few lines: what became of which units, and how much each side did."""

from collections.abc import Iterator, Sequence

from bot.core.text import Text, Words, join, lines, small
from bot.games.britanniam.present.reports import event_line
from bot.games.britanniam.present.units import army_words, units_words
from bot.games.britanniam.rules.battle import Side, Unit
from bot.games.britanniam.rules.combat import Outcome
from bot.games.britanniam.rules.referee import ArmyTest, Event, Fought, Happened, Marched

_TOLD_WHOLE = 3
_FATES = ("lost", "dissolved", "fled", "shaken", "worn", "stood-by")
_FATE_OF = {
    **dict.fromkeys(("destroyed", "drowned", "trapped"), "lost"),
    "shaken": "shaken",
    "stood-by": "stood-by",
}
_KEPT = ("must-flee", "limit", "wiped-out", "won", "drawn")


def is_long(events: Sequence[Event]) -> bool:
    """One attack, or a few moves, are told with their working."""
    if sum(isinstance(each, Fought) for each in events) > 1:
        return True
    has_working = any(isinstance(each, Fought | Marched | ArmyTest) for each in events)
    return has_working and len(events) > _TOLD_WHOLE


def summary(events: Sequence[Event]) -> Words:
    happened = [each for each in events if isinstance(each, Happened)]
    fates = _fates(events)
    if any(each.what == "round" for each in happened):  # Defence has recovered since.
        fates.pop("worn", None)
    has_rolled = any(isinstance(each, Fought | ArmyTest) for each in events)
    deeds = join(" · ", (_deeds(events, side) for side in Side))
    return lines(
        *(Text(f"wargame-fate.{name}", units=units_words(units)) for name, units in fates.items()),
        Text("wargame-fate.none") if has_rolled and not fates else None,
        small(deeds) if has_rolled and deeds else deeds,
        *(event_line(each) for each in happened if each.what in _KEPT),
    )


def _fates(events: Sequence[Event]) -> dict[str, list[Unit]]:
    """The worst first, and each unit under its worst alone."""
    found = [each for event in events for each in _befallen(event)]
    fates: dict[str, list[Unit]] = {}
    listed = set()
    for name, unit in sorted(found, key=lambda each: _FATES.index(each[0])):
        if unit.id not in listed:
            listed.add(unit.id)
            fates.setdefault(name, []).append(unit)
    return fates


def _befallen(event: Event) -> Iterator[tuple[str, Unit]]:
    match event:
        case Fought() if event.clash.outcome in (Outcome.SHATTERED, Outcome.DESTROYED):
            yield "lost", event.defender
        case Fought() if event.clash.outcome is Outcome.ATTACKER_LOST:
            yield "lost", event.attacker
        case Fought() if event.clash.outcome is Outcome.WORN:
            yield "worn", event.defender
        case Fought() if event.clash.outcome is Outcome.ROUTED:
            yield "fled", event.defender
        case Fought() if event.clash.outcome is Outcome.ATTACKER_ROUTED:
            yield "fled", event.attacker
        case ArmyTest():
            yield from (("dissolved", each.unit) for each in event.units if each.dissolves)
        case Happened() if event.what in _FATE_OF:
            yield from ((_FATE_OF[event.what], unit) for unit in event.units)


def _deeds(events: Sequence[Event], side: Side) -> Words | None:
    counts = {
        "moves": sum(
            isinstance(each, Marched) and not each.fled and each.after.side is side
            for each in events
        ),
        "attacks": sum(isinstance(each, Fought) and each.attacker.side is side for each in events),
        "tests": sum(isinstance(each, ArmyTest) and each.side is side for each in events),
    }
    done = [Text(f"wargame-deeds.{name}", count=count) for name, count in counts.items() if count]
    return join(": ", (army_words(side), join(", ", done))) if done else None
