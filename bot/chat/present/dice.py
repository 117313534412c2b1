"""How rolled dice look. A long roll keeps its totals and shortens the rest."""

from collections.abc import Sequence
from itertools import groupby

from bot.core.markdown import Markup, code, shorten
from bot.core.text import Text, Words, bold, heading, join, lines, small, weight
from bot.dice import Reading, Roll
from bot.rulesets.wording import MARKS, headline_of, natural_of

ROOM = 3900
_AROUND_A_TOTAL = 22  # Its emphasis, its verdict and a word such as "successes".
_WORTH_SHOWING = 8
_LONGEST_READING = 130
_ROOM_FOR_A_READING = 1000
_A_NATURAL = 20


def rolls_in_full(rolls: Sequence[Roll], room: int = ROOM) -> Words:
    readings = dict.fromkeys(reading for roll in rolls for reading in roll.readings)
    shown = list(readings)[: room // _ROOM_FOR_A_READING]
    room -= _LONGEST_READING * len(shown)
    dice = _single(rolls[0], room) if len(rolls) == 1 else _several(rolls, room)
    return lines(dice, how_read(shown)) if shown else dice


def how_read(readings: Sequence[Reading]) -> Words | None:
    """What other dice tools would have read differently."""
    return small(join(" · ", (each.text for each in readings))) if readings else None


def rolls_in_brief(rolls: Sequence[Roll], shown: int = 6) -> Words:
    """One short line: the notation and the totals."""
    notation = "; ".join(dict.fromkeys(roll.notation for roll in rolls))
    totals = [_marked_total(roll) for roll in rolls[:shown]]
    more = Markup("…") if len(rolls) > shown else None
    return join(" → ", (code(shorten(notation, 40)), join(", ", (*totals, more))))


def roll_in_line(roll: Roll, room: int = 200) -> Words:
    """One line with the dice in it."""
    working = join(" ", (code(shorten(roll.notation, room // 2)), roll.detail(room // 2)))
    return join(" → ", (working, _marked_total(roll)))


def _single(roll: Roll, room: int) -> Words:
    natural = natural_of(roll)
    return lines(
        heading(join(" · ", (_total(roll), _verdict(roll) or natural))),
        bold(natural) if natural and roll.success is not None else None,
        code(shorten(roll.notation, room // 4)),
        roll.detail(room // 2),
        small(Text("roll-rounded", exact=Markup(shorten(roll.exact, 40)))) if roll.exact else None,
    )


def _several(rolls: Sequence[Roll], room: int) -> Words:
    runs = [list(run) for _, run in groupby(rolls, lambda roll: (roll.notation, roll.label))]
    headline = headline_of(rolls)
    room -= weight(headline) + _A_NATURAL * sum(bool(roll.natural) for roll in rolls)
    room -= sum(len(str(roll.total)) + _AROUND_A_TOTAL for roll in rolls)
    header_room, detail_room = room // 3 // len(runs), room * 2 // 3 // len(rolls)
    return lines(
        headline,
        *(
            lines(_header(run[0], header_room), *(_line(roll, detail_room) for roll in run))
            for run in runs
        ),
    )


def _header(roll: Roll, room: int) -> Words | None:
    room -= len("`` \n")
    if room < _WORTH_SHOWING:
        return None
    notation = shorten(roll.notation, room // 2 if roll.label else room)
    label_room = (room - len(notation)) // 2  # Escaping can double it.
    return join(" ", (code(notation), shorten(roll.label, label_room)))


def _line(roll: Roll, room: int) -> Words:
    exact = f" = {roll.exact}" if roll.exact and len(roll.exact) < room // 3 else ""
    room -= len(" ← ") + len(exact)
    detail = Markup(roll.detail(room) + exact) if room >= _WORTH_SHOWING else None
    return join(" ← ", (join(" · ", (_marked_total(roll), natural_of(roll))), detail))


def _total(roll: Roll) -> Words:
    return Text("roll-successes", count=roll.total) if roll.counted else Markup(roll.total)


def _marked_total(roll: Roll) -> Words:
    return join(" ", (bold(_total(roll)), MARKS[roll.success]))


def _verdict(roll: Roll) -> Words | None:
    if roll.success is None:
        return None
    word = Text("roll-success") if roll.success else Text("roll-failure")
    return join(" ", (MARKS[roll.success], word))
