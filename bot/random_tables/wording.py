"""A roll on a table as it is remembered and told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.markdown import Markup, shorten
from bot.core.text import Text, Words, bold, heading, join, lines, small, weight
from bot.dice import Roll
from bot.random_tables.table import Draw

ROOM = 3800
_AROUND_A_DRAW = 40  # Its total, and the Markdown of its two lines.
_LONGEST_HEADLINE = 60


@dataclass(frozen=True)
class Outcome:
    """Its text is kept, so that it outlasts a change to the table."""

    draws: tuple[Draw, ...]
    shortened: bool = False


def fitted(draws: Sequence[Draw]) -> Outcome:
    """To one message. The working goes first, and then the ends of the longest entries."""
    room = ROOM - _AROUND_A_DRAW * len(draws)
    kept = [replace(each, text=shorten(each.text, room)) for each in draws]
    if not _fits(kept, room):
        kept = [Draw(each.text) for each in kept]
    longest = room
    while not _fits(kept, room):
        longest = longest * 9 // 10
        kept = [Draw(shorten(each.text, longest)) for each in kept]
    return Outcome(tuple(kept), any(a.text != b.text for a, b in zip(kept, draws, strict=True)))


def in_full(outcome: Outcome, rolls: Sequence[Roll]) -> Words:
    told = (
        lines(
            _entry(Markup(roll.total), draw, is_alone=len(rolls) == 1),
            small(draw.working) if draw.working else None,
        )
        for roll, draw in zip(rolls, outcome.draws, strict=True)
    )
    return lines(*told, small(Text("tables-shortened")) if outcome.shortened else None)


def in_brief(outcome: Outcome, name: str) -> Words:
    texts = ", ".join(each.text or "—" for each in outcome.draws)
    return f"{shorten(name, 30)}: {shorten(texts, 40)}"


def _entry(total: Markup, draw: Draw, *, is_alone: bool) -> Words:
    """One draw is the headline, with its text if that is short."""
    text = draw.text or Text("tables-no-entry")
    if not is_alone:
        return join(" · ", (bold(total), text))
    is_short = len(draw.text) <= _LONGEST_HEADLINE
    return heading(join(" · " if is_short else "\n", (total, text)))


def _fits(draws: Sequence[Draw], room: int) -> bool:
    """Weighing escapes the text, which is slow where there is far too much of it."""
    texts = [text for each in draws for text in (each.text, each.working)]
    return sum(map(len, texts)) <= room and sum(map(weight, texts)) <= room
