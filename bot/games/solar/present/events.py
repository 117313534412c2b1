"""What happened in a conflict: in full, or short enough to share a phone's screen with the call."""

from collections.abc import Sequence

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present.board import at_most, declaration_words, marked_boxes, side_words
from bot.games.solar.present.checks import check_line, costs_line, partner_line
from bot.games.solar.rules import harm
from bot.games.solar.rules.conflict import events
from bot.games.solar.rules.conflict.state import Side
from bot.games.solar.rules.terms import GIFTS

_MAX_TRACKS = 5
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


def tell(happened: Sequence[events.Event]) -> Words:
    return lines(*map(_line, happened))


def _line(event: events.Event) -> Words:  # noqa: C901 (one case for each event)
    match event:
        case events.Joined(party):
            return Text("solar-joined", name=party.name, side=side_words(party.side))
        case events.GoalSet(side, goal):
            return join(": ", (side_words(side), goal))
        case events.Declared(party, conflict, gm):
            declared = declaration_words(conflict, party)
            by = Text("solar-declared-by", gm=gm) if gm else None
            return small(join(" ", (Markup("✅"), bold(party.name), declared, by)))
        case events.Reopened(party, reason):
            return join(" ", (Text("solar-reopened", name=party.name), reason))
        case events.Locked():
            return Text("solar-locked", name=event.by)
        case events.Surprised(party):
            return Text("solar-surprised", name=party.name, by=event.by.name)
        case events.RoundBegan():
            return Text("solar-round", round=event.round)
        case events.Rolled(party, check):
            rolled = join(" ", (Markup("🎲"), bold(party.name), check_line(check)))
            return lines(partner_line(check), rolled)
        case events.ChainFailed(party):
            return Text("solar-chain-failed", name=party.name)
        case events.Paid(party, costs):
            return small(join(" ", (bold(party.name), costs_line(costs))))
        case events.Bid(party, pool) if pool:
            return Text("solar-bids", name=party.name, pool=pool.words)
        case events.Struck(party, points) if points:
            return Text("solar-strikes", name=party.name, points=points)
        case events.Bid(party) | events.Struck(party):
            return Text("solar-passes", name=party.name)
        case events.Decided(winner) if winner:
            return Text("solar-won", side=side_words(winner), score=_score(event))
        case events.Decided():
            return Text("solar-tied", score=_score(event))
        case events.Harmed():
            return _harmed(event)
        case events.Shrank(party, value):
            return Text("solar-shrank", name=party.name, value=value)
        case events.Gained(party, dice):
            return Text("solar-gained", name=party.name, dice=dice)
        case events.WentOut(party, how):
            return Text("solar-went-out", name=party.name, how=Text(f"solar-exit.{how}"))
        case events.AskedToLeave(party):
            return Text("solar-asks-to-leave", name=party.name)
        case events.Answered(party, name, consents):
            return Text("solar-lets-go" if consents else "solar-holds-on", by=name, name=party.name)
        case events.Agreed():
            return Text("solar-agrees", name=event.by)
        case events.Ended():
            return _ended(event)


def _score(event: events.Decided) -> Words:
    results = [event.results[side] for side in Side]
    was_bid_for = event.winner and len(set(results)) == 1
    bid = join(" ", (Markup("+1"), GIFTS.words("Tenacity"))) if was_bid_for else None
    return join(", ", (Markup(" : ".join(map(str, results))), bid))


def _harmed(event: events.Harmed) -> Words:
    name, pool = event.party.name, event.pool.words
    told = Text("solar-harmed", name=name, amount=event.amount, pool=pool, by=event.by.name)
    if event.box is None:
        return told
    kind = "light" if event.box in harm.LIGHT else "heavy" if event.box in harm.HEAVY else "mortal"
    return lines(told, small(Text(f"solar-box.{kind}", box=event.box, pool=pool)))


def _ended(event: events.Ended) -> Words:
    beaten = join(", ", (each.name for each in event.beaten[:10]))
    tracks = [
        join(" ", (Markup("🩸"), bold(party.name), marked_boxes(character)))
        for party, character in sorted(event.collapsed, key=lambda pair: pair[0].private)
    ]
    winner = event.winner
    closing = Text("solar-ended-won", side=side_words(winner)) if winner else Text("solar-ended")
    return lines(
        Text("solar-cautious", name=event.cautious.name) if event.cautious else None,
        Text("solar-goal-reached", goal=event.goal) if event.goal else None,
        Text("solar-fate", names=beaten) if beaten else None,
        Text("solar-collapsed") if tracks else None,
        *at_most(_MAX_TRACKS, tracks),
        join(" ", (closing, Text("solar-play-again"))),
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
        *(small(_line(each)) for each in happened if isinstance(each, events.Locked)),
        _results(happened),
        tell([each for each in happened if isinstance(each, _CLOSING)]),
    )


def _short(event: events.Event) -> Words:
    match event:
        case events.Harmed(party, by, amount):
            return Text("solar-short.harmed", name=party.name, amount=amount, by=by.name)
        case events.Gained(party, dice):
            return Text("solar-short.gained", name=party.name, dice=dice)
    return _line(event)


def _results(happened: Sequence[events.Event]) -> Words | None:
    rolls = [each for each in happened if isinstance(each, events.Rolled)]
    results = [
        join(": ", (each.party.name, bold(Markup(each.check.result))))
        for each in sorted(rolls, key=lambda each: each.party.private)
    ]
    listed = join(" · ", at_most(_MAX_RESULTS, results))
    return small(join(" ", (Markup("🎲"), listed))) if rolls else None
