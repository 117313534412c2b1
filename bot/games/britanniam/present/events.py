"""What happened in a battle: in full, or as what became of which units and what each side did."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, percent, signed, small
from bot.games.britanniam.present.reports import dice_lines, faces, headline
from bot.games.britanniam.present.units import (
    NAMED,
    army_words,
    lack_of_supply,
    place,
    unit_words,
    units_words,
)
from bot.games.britanniam.rules import combat
from bot.games.britanniam.rules.battle import Side, Unit
from bot.games.britanniam.rules.combat import Clash, Outcome
from bot.games.britanniam.rules.referee import (
    ArmyTest,
    CommandRolled,
    Event,
    Fought,
    Happened,
    Marched,
    UnitTest,
)

_TOLD_WHOLE = 3
_FATES = ("lost", "dissolved", "fled", "shaken", "worn", "stood-by")
_FATE_OF = {
    **dict.fromkeys(("destroyed", "drowned", "trapped"), "lost"),
    "shaken": "shaken",
    "stood-by": "stood-by",
}
_KEPT = ("must-flee", "limit", "wiped-out", "won", "drawn")


def tell(events: Sequence[Event]) -> Words:
    if events[NAMED:] and all(isinstance(each, Marched) for each in events[1:]):
        return lines(*map(_event_line, events[:NAMED]), Markup("…"))  # The map shows the rest.
    return lines(*map(_event_line, events))


def _event_line(event: Event) -> Words:
    match event:
        case Marched():
            return _march(event)
        case Fought():
            return lines(headline([event.attacker], event.defender), _result(event.clash))
        case CommandRolled():
            return Text(
                "wargame-command-roll",
                side=army_words(event.side),
                face=event.face,
                steady=event.steady,
                bonus=event.points - event.face,
                points=event.points,
            )
        case ArmyTest():
            return _morale(event)
        case Happened():
            side = event.side.words if event.side else ""
            told = Text(
                f"wargame-happened.{event.what}",
                units=units_words(event.units),
                side=side,
                name=event.name,
                number=event.number,
            )
            return lines(told, small(lack_of_supply())) if event.what == "unsupplied" else told


def _march(event: Marched) -> Words:
    before, after = event.before, event.after
    unit, start, to = unit_words(after), before.cell or "", place(after)
    if before.cell == after.cell:
        return Text("wargame-turned", unit=unit, to=to)
    if before.aboard:
        return Text("wargame-landed", unit=unit, start=before.side.tag(before.aboard), to=to)
    return Text("wargame-fled" if event.fled else "wargame-marched", unit=unit, start=start, to=to)


def _morale(test: ArmyTest) -> Words:
    half = test.value - sum(test.modifiers.values())
    army = Text(
        "wargame-army-test",
        side=test.side.words,
        faces=Markup(list(test.faces[:NAMED])),
        lowest=min(test.faces),
        sum=join(", ", (Markup(half), _modifiers(test.modifiers))),
        value=test.value,
    )
    ordered = sorted(test.units, key=lambda each: (each.value, list(each.modifiers)))
    alike = groupby(ordered, lambda each: each.modifiers)
    return lines(army, *(_unit_tests(list(tests)) for _, tests in alike))


def _unit_tests(tests: list[UnitTest]) -> Words:
    first = tests[0]
    verdict = Text(
        "wargame-unit-dissolves" if first.dissolves else "wargame-unit-holds",
        units=units_words([each.unit for each in tests]),
        value=first.value,
    )
    line = join(" · ", (verdict, _modifiers(first.modifiers)))
    return line if first.dissolves else small(line)


def _modifiers(modifiers: dict[str, int]) -> Words:
    named = (
        join(" ", (signed(amount), Text(f"wargame-morale-modifier.{name}")))
        for name, amount in modifiers.items()
    )
    return join(", ", named)


def _result(clash: Clash) -> Words:
    outcome = bold(Text(f"wargame-outcome.{clash.outcome}"))
    chance = percent(combat.chances(clash.plan)[clash.outcome])
    working = (*dice_lines(clash.plan, clash.outcome), Text("wargame-chance-was", chance=chance))
    return lines(join(" ", (faces(clash), "→", outcome)), small(join(" · ", working)))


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
    tallies = join(" · ", (_tally(events, side) for side in Side))
    return lines(
        *(Text(f"wargame-fate.{name}", units=units_words(units)) for name, units in fates.items()),
        Text("wargame-fate.none") if has_rolled and not fates else None,
        small(tallies) if has_rolled and tallies else tallies,
        *(_event_line(each) for each in happened if each.what in _KEPT),
    )


def _fates(events: Sequence[Event]) -> dict[str, list[Unit]]:
    """The worst first, and each unit under its worst alone."""
    found = [each for event in events for each in _fates_in(event)]
    fates: dict[str, list[Unit]] = {}
    listed = set()
    for name, unit in sorted(found, key=lambda each: _FATES.index(each[0])):
        if unit.id not in listed:
            listed.add(unit.id)
            fates.setdefault(name, []).append(unit)
    return fates


def _fates_in(event: Event) -> Iterator[tuple[str, Unit]]:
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


def _tally(events: Sequence[Event], side: Side) -> Words | None:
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
