"""How results, checks and their chances read, in Discord and in a terminal."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from textwrap import shorten as shorten_at_space

from bot.core.markdown import Markup, code, shorten
from bot.core.reply import Tone
from bot.core.text import Text, Words, abridged, bold, heading, join, lines, small, weight
from bot.dice import Roll
from bot.rulesets.rolling import Line, Rolled, Verdict

ROOM = 3800
MARKS = {True: Markup("✅"), False: Markup("❌"), None: None}
_ROOM_FOR_DICE = 1000
_ROOM_FOR_A_LIST = 900
_ROOM_FOR_TOTALS = 60
_TONES: dict[frozenset[bool | None], Tone] = {
    frozenset([True]): Tone.GOOD,
    frozenset([False]): Tone.BAD,
}


def tone_of(rolls: Sequence[Roll]) -> Tone:
    """That of the rolls with a target. If none has one, that of a natural 20 or 1."""
    verdicts = frozenset(roll.success for roll in rolls) - {None}
    naturals = frozenset(roll.natural == 20 for roll in rolls if roll.natural)
    return _TONES.get(verdicts or naturals, Tone.NEUTRAL)


def headline_of(rolls: Sequence[Roll]) -> Words:
    """Of several rolls: their totals, or of too many for that how many succeeded."""
    totals = [join("\N{NO-BREAK SPACE}", (Markup(e.total), MARKS[e.success])) for e in rolls]
    fitting = bisect_right([*accumulate(weight(each) + 3 for each in totals)], _ROOM_FOR_TOTALS)
    verdicts = [roll.success for roll in rolls if roll.success is not None]
    if verdicts and totals[fitting:]:
        return heading(Text("roll-succeeded", count=sum(verdicts), of=len(verdicts)))
    return heading(join(" · ", abridged(totals, fitting)))


def natural_of(roll: Roll) -> Words | None:
    return Text("roll-natural", face=roll.natural) if roll.natural else None


def in_full(rolled: Sequence[Rolled]) -> Words:
    """One check leads with its outcome. Several get a line each, as detailed as there is room."""
    match rolled:
        case [Rolled(roll, Verdict() as verdict)]:
            return _single(roll, verdict)
    alike = groupby(rolled, lambda each: (each.roll.notation, each.roll.label))
    runs = [list(run) for _, run in alike]
    for detail in (2, 1, 0):
        shown = lines(*(_run(run, detail, ROOM // 3 // len(runs)) for run in runs))
        if weight(shown) <= ROOM:
            break
    return lines(headline_of([each.roll for each in rolled]), shown)


def in_line(rolled: Rolled, detail: int = 2) -> Words:
    """With a `detail` of 1 it leaves out the dice, and with 0 all but the total."""
    roll, verdict = rolled
    if verdict and detail:
        result = join(" · ", (bold(_result(verdict)), _notes(roll, verdict)))
    else:
        result = join(" ", (MARKS[roll.success], bold(Markup(roll.total))))
    return join(" ← ", (result, roll.detail(200) if detail == 2 else None))


def for_a_terminal(rolled: Rolled) -> Words:
    roll = rolled.roll
    return join(" ", (join(": ", (roll.label, code(roll.notation))), in_line(rolled)))


def outcomes_of(rolled: Iterable[Rolled], most: int = 3) -> Words:
    """For a line of the history, where they follow all the totals and so must match them."""
    named = [each.headline if each else "" for _, each in rolled]
    return join(", ", named if all(named) and len(named) <= most else ())


def _single(roll: Roll, verdict: Verdict) -> Words:
    room = _ROOM_FOR_DICE // max(len(verdict.dice), 1)
    dice = (
        Line(each.id, each.name, Markup(shorten_at_space(str(each.value), room, placeholder="…")))
        if each.id
        else each  # What a condition adds.
        for each in verdict.dice
    )
    pressed = join(" ", (Markup("🔁"), verdict.pressed)) if verdict.pressed else None
    notes = _notes(roll, verdict)
    return lines(
        heading(_result(verdict)),
        bold(notes) if notes else None,
        join(" · ", (pressed, _listed(dice, " ", _ROOM_FOR_DICE + _ROOM_FOR_A_LIST // 2))),
        small(join(" · ", (verdict.title, _listed(verdict.given, " ")))),
    )


def _notes(roll: Roll, verdict: Verdict) -> Words:
    return join(" · ", (natural_of(roll), _listed(verdict.notes, ": ")))


def _result(verdict: Verdict) -> Words:
    total = join(": ", (verdict.total_name, Markup(verdict.total)))
    return join(" ", (MARKS[verdict.success], join(" · ", (verdict.headline, total))))


def _listed(shown: Iterable[Line], between: str, room: int = _ROOM_FOR_A_LIST) -> Words:
    parts: list[Words] = []
    for each in shown:
        parts.append(join(between, (each.name, each.value)))
        if (room := room - weight(parts[-1])) < 0:
            parts[-1] = Markup("…")
            break
    return join(" · ", parts)


def _run(run: Sequence[Rolled], detail: int, room: int) -> Words:
    """Rolls of one notation and label, under a header for which there is this `room`."""
    roll = run[0].roll
    header = join(" ", (code(shorten(roll.notation, room // 2)), shorten(roll.label, room // 4)))
    return lines(header, *(in_line(each, detail) for each in run))
