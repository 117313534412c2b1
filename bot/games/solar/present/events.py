"""What happened in a conflict."""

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


def tell(happened: Sequence[events.Event]) -> Words:
    return lines(
        *(
            _before_the_dice(event) or _after_the_dice(event) or _leaving_and_ending(event)
            for event in happened
        )
    )


def _before_the_dice(event: events.Event) -> Words | None:
    match event:
        case events.Joined():
            return Text("solar-joined", name=event.party.name, side=side_words(event.party.side))
        case events.GoalSet():
            return join(": ", (side_words(event.side), event.goal))
        case events.Declared():
            by = Text("solar-declared-by", gm=event.by) if event.by else None
            return small(
                join(
                    " ",
                    (
                        Markup("✅"),
                        bold(event.party.name),
                        declaration_words(event.conflict, event.party),
                        by,
                    ),
                )
            )
        case events.Reopened():
            return join(" ", (Text("solar-reopened", name=event.party.name), event.reason))
        case events.Locked():
            return Text("solar-locked", name=event.by)
        case events.Surprised():
            return Text("solar-surprised", name=event.party.name, by=event.by.name)
        case events.RoundBegan():
            return Text("solar-round", round=event.round)
    return None


def _after_the_dice(event: events.Event) -> Words | None:
    match event:
        case events.Rolled():
            return lines(
                partner_line(event.check),
                join(" ", (Markup("🎲"), bold(event.party.name), check_line(event.check))),
            )
        case events.ChainFailed():
            return Text("solar-chain-failed", name=event.party.name)
        case events.Paid():
            return small(join(" ", (bold(event.party.name), costs_line(event.costs))))
        case events.Bid(party, pool):
            return (
                Text("solar-bids", name=party.name, pool=pool.words)
                if pool
                else Text("solar-passes", name=party.name)
            )
        case events.Struck(party, points):
            return (
                Text("solar-strikes", name=party.name, points=points)
                if points
                else Text("solar-passes", name=party.name)
            )
        case events.Decided():
            score = _score(event)
            return (
                Text("solar-won", side=side_words(event.winner), score=score)
                if event.winner
                else Text("solar-tied", score=score)
            )
        case events.Harmed():
            return _harmed(event)
        case events.Shrank():
            return Text("solar-shrank", name=event.party.name, value=event.value)
        case events.Gained():
            return Text("solar-gained", name=event.party.name, dice=event.dice)
    return None


def _score(event: events.Decided) -> Words:
    results = [event.results[side] for side in Side]
    was_bid_for = event.winner and len(set(results)) == 1
    bid = join(" ", (Markup("+1"), GIFTS.words("Tenacity"))) if was_bid_for else None
    return join(", ", (Markup(" : ".join(map(str, results))), bid))


def _leaving_and_ending(event: events.Event) -> Words | None:
    match event:
        case events.WentOut():
            return Text(
                "solar-went-out", name=event.party.name, how=Text(f"solar-exit.{event.how}")
            )
        case events.AskedToLeave():
            return Text("solar-asks-to-leave", name=event.party.name)
        case events.Answered():
            return Text(
                "solar-lets-go" if event.consents else "solar-holds-on",
                by=event.by,
                name=event.party.name,
            )
        case events.Agreed():
            return Text("solar-agrees", name=event.by)
        case events.Ended():
            return _ended(event)
    return None


def _harmed(event: events.Harmed) -> Words:
    told = Text(
        "solar-harmed",
        name=event.party.name,
        amount=event.amount,
        pool=event.pool.words,
        by=event.by.name,
    )
    if event.box is None:
        return told
    kind = "light" if event.box in harm.LIGHT else "heavy" if event.box in harm.HEAVY else "mortal"
    return lines(told, small(Text(f"solar-box.{kind}", box=event.box, pool=event.pool.words)))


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
