"""What happened in a battle."""

from collections.abc import Sequence
from itertools import groupby

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.britanniam.present import attacks
from bot.games.britanniam.present.names import army_words, place, signed, unit_words
from bot.games.britanniam.rules.battle import Unit
from bot.games.britanniam.rules.events import CommandRolled, Event, Fought, Happened, Marched
from bot.games.britanniam.rules.morale import ArmyTest, UnitTest

_NAMED = 30


def tell(events: Sequence[Event]) -> Words:
    if events[_NAMED:] and all(isinstance(each, Marched) for each in events[1:]):
        return lines(*map(_line, events[:_NAMED]), Markup("…"))  # The map shows the rest.
    return lines(*map(_line, events))


def _line(event: Event) -> Words:
    match event:
        case Marched():
            return _march(event)
        case Fought():
            return lines(
                attacks.headline(event.attacker, event.defender), attacks.told(event.clash)
            )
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
            return Text(
                f"wargame-happened.{event.what}",
                units=_units(event.units),
                side=side,
                name=event.name,
                number=event.number,
            )


def _march(event: Marched) -> Words:
    before, after = event.before, event.after
    unit, start, to = unit_words(after), before.cell or before.aboard or "", place(after)
    if before.cell == after.cell:
        return Text("wargame-turned", unit=unit, to=to)
    if before.aboard:
        return Text("wargame-landed", unit=unit, start=start, to=to)
    return Text("wargame-fled" if event.fled else "wargame-marched", unit=unit, start=start, to=to)


def _units(units: Sequence[Unit]) -> Words:
    if len(units) == 1:
        return unit_words(units[0])
    return bold(
        join(", ", (*(unit.id for unit in units[:_NAMED]), "…" if units[_NAMED:] else None))
    )


def _morale(test: ArmyTest) -> Words:
    half = test.value - sum(test.modifiers.values())
    army = Text(
        "wargame-army-test",
        side=test.side.words,
        faces=Markup(list(test.faces[:_NAMED])),
        lowest=min(test.faces),
        sum=join(", ", (Markup(half), _modifiers(test.modifiers))),
        value=test.value,
    )
    ordered = sorted(test.units, key=lambda each: (each.value, list(each.modifiers)))
    return lines(
        army, *(_alike(list(same)) for _, same in groupby(ordered, lambda each: each.modifiers))
    )


def _alike(tests: list[UnitTest]) -> Words:
    first = tests[0]
    verdict = Text(
        "wargame-unit-dissolves" if first.dissolves else "wargame-unit-holds",
        units=_units([each.unit for each in tests]),
        value=first.value,
    )
    line = join(" · ", (verdict, _modifiers(first.modifiers)))
    return line if first.dissolves else small(line)


def _modifiers(modifiers: dict[str, int]) -> Words:
    return join(
        ", ",
        (
            join(" ", (signed(amount), Text(f"wargame-morale-modifier.{name}")))
            for name, amount in modifiers.items()
        ),
    )
