"""What a move in a conflict changed, short enough to share a phone's screen with the call."""

from collections.abc import Sequence

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present.board import at_most
from bot.games.solar.present.events import tell
from bot.games.solar.rules.conflict import events

_MAX_CHANGES = 4
_MAX_RESULTS = 5
_WORKING = (events.Rolled, events.Harmed)
_HARM = (events.Harmed, events.Shrank)
_CLOSING = (events.RoundBegan, events.Ended, events.Agreed)
_BY_WEIGHT = (
    events.Decided,
    events.WentOut,
    *_HARM,
    events.Reopened,
    events.AskedToLeave,
    events.ChainFailed,
    events.Surprised,
    events.Struck,
    events.Bid,
    events.Gained,
    events.GoalSet,
    events.Joined,
    events.Answered,
)


def summary(happened: Sequence[events.Event]) -> Words | None:
    """`None` if there is so little to tell that the channel can have all of it."""
    has_working = any(isinstance(each, _WORKING) for each in happened)
    if not has_working and len(happened) <= _MAX_CHANGES + 1:
        return None
    kinds = _BY_WEIGHT if has_working else (*_BY_WEIGHT, events.Declared)
    changes = [_short(each) for kind in kinds for each in happened if isinstance(each, kind)]
    seen = set(map(type, happened))
    is_harmless = has_working and events.RoundBegan in seen and seen.isdisjoint(_HARM)
    return lines(
        Text("solar-no-harm") if is_harmless else None,
        *at_most(_MAX_CHANGES, changes),
        *(small(tell([each])) for each in happened if isinstance(each, events.Locked)),
        _results(happened),
        tell([each for each in happened if isinstance(each, _CLOSING)]),
    )


def _short(event: events.Event) -> Words:
    match event:
        case events.Harmed(party, by, amount):
            return Text("solar-short.harmed", name=party.name, amount=amount, by=by.name)
        case events.Gained(party, dice):
            return Text("solar-short.gained", name=party.name, dice=dice)
    return tell([event])


def _results(happened: Sequence[events.Event]) -> Words | None:
    rolls = [each for each in happened if isinstance(each, events.Rolled)]
    results = [
        join(": ", (each.party.name, bold(Markup(each.check.result))))
        for each in sorted(rolls, key=lambda each: each.party.private)
    ]
    listed = join(" · ", at_most(_MAX_RESULTS, results))
    return small(join(" ", (Markup("🎲"), listed))) if rolls else None
