"""A check's working: its dice, where each extra one came from, and what it cost."""

from collections import Counter
from collections.abc import Sequence

from bot.core.markdown import Markup
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.solar.present.character import signed
from bot.games.solar.rules.fudge import Check, Reason, Source
from bot.games.solar.rules.purse import PURPOSES, Cost
from bot.games.solar.rules.terms import GIFTS, Pool, skill_words

HIGHEST_NAMED = 7
_FACES = {-1: "−", 0: "0", 1: "+"}


def in_line(check: Check) -> Words:
    result = bold(join(" ", (Markup(check.result), degree(check.result))))
    return lines(
        join(" → ", (join(" ", (skill_and_rank(check), faces(check))), result)),
        reasons(check, " · "),
    )


def costs(paid: Sequence[Cost]) -> Words | None:
    totals: Counter[tuple[str, Pool]] = Counter()
    for cost in paid:
        totals[cost.purpose, cost.pool] += cost.points
    listed = join(
        ", ",
        (
            Text("solar-cost", points=points, pool=pool.words, purpose=_purpose(purpose))
            for (purpose, pool), points in totals.items()
        ),
    )
    return Text("solar-paid", costs=listed) if listed else None


def skill_and_rank(check: Check) -> Words:
    return join(" ", (skill_words(check.skill) or Text("solar-rank"), Markup(check.rank)))


def faces(check: Check) -> Markup:
    shown = (
        f"`{_FACES[face]}`" if place in check.kept else f"~~`{_FACES[face]}`~~"
        for place, face in enumerate(check.faces)
    )
    return Markup(" ".join(shown))


def degree(result: int) -> Words:
    return Text(f"solar-degree.of-{min(result, HIGHEST_NAMED)}")


def partner(check: Check) -> Words | None:
    if (other := check.partner) is None:
        return None
    return small(
        join(
            " ",
            (
                skill_and_rank(other),
                faces(other),
                Markup(f"→ {other.result}"),
                *(join(" ", (Markup("·"), _source(each))) for each in other.sources),
            ),
        )
    )


def reasons(check: Check, between: str) -> Words | None:
    sources = join(", ", map(_source, check.sources))
    unused = join(", ", map(_source, check.unused))
    found = join(
        between,
        (
            Text("solar-extra-dice", sources=sources) if sources else None,
            Text("solar-unused-dice", sources=unused) if unused else None,
            costs(check.costs),
            Text("solar-overdrawn") if check.overdrawn else None,
        ),
    )
    return small(found) if found else None


def _source(source: Source) -> Words:
    if source.reason is Reason.SUPPORT and not source.name:
        return join(" ", (signed(source.dice), Text("solar-source.helper")))
    name = skill_words(source.name) if source.reason is Reason.SYNERGY else source.name
    return join(" ", (signed(source.dice), Text(f"solar-source.{source.reason}", name=name)))


def _purpose(purpose: str) -> Words:
    return Text(f"solar-purpose.{purpose[1:]}") if purpose in PURPOSES else GIFTS.words(purpose)
