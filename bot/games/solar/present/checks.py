"""A check in words: its dice, where each extra one came from, its cost and its consequence."""

from collections import Counter
from collections.abc import Sequence

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Tone
from bot.core.text import Text, Words, bold, heading, join, lines, signed, small
from bot.games.solar.present.character import SPEND
from bot.games.solar.rules.character import PURPOSES, Cost
from bot.games.solar.rules.checks import Check, Outcome, Reason, Source
from bot.games.solar.rules.gifts import ADVANCES_PER_RESULT
from bot.games.solar.rules.terms import GIFTS, Pool, skill_words, slug
from bot.table.checks import Explanation
from bot.table.records import Record

TRIAL = Action("solar.trial")
RECORD = Action("solar.record")
RECORD_AS = Action("solar.record-as")
HIGHEST_NAMED = 7
_FACES = {-1: "−", 0: "0", 1: "+"}


def explain(outcome: Outcome, record: Record) -> Explanation:
    check = outcome.check
    body = lines(
        heading(join(" · ", (Markup(check.result), degree(check.result)))),
        _consequence(outcome),
        partner_line(check),
        Text("solar-working", rank=check.rank, dice=faces(check)),
        reasons_line(check, "\n-# "),
    )
    label = record.result.request.label
    about = outcome.about or (label if label != check.skill else "")
    title = join(" · ", (GIFTS.words(outcome.gift), skill_and_rank(check), about))
    tone = Tone.GOOD if outcome.succeeds else Tone.BAD
    return Explanation(body, tone, title, _buttons(outcome, record.token))


def _consequence(outcome: Outcome) -> Words | None:
    result, target = outcome.check.result, outcome.target
    if outcome.supports:
        if outcome.support is None:
            return Text("solar-support-fails", target=target)
        return Text("solar-support-gives", target=target, dice=signed(outcome.support.dice))
    if outcome.obstacle is not None:
        return Text(
            "solar-obstacle-beaten" if outcome.succeeds else "solar-obstacle-holds",
            value=outcome.obstacle,
        )
    return _gift_result(outcome, result, target)


def _gift_result(outcome: Outcome, result: int, target: str) -> Words | None:
    effects = join(", ", outcome.effects)
    match outcome.gift:
        case "Healing" if outcome.healed:
            return Text("solar-healed", target=target, boxes=join(", ", map(str, outcome.healed)))
        case "Healing":
            return Text("solar-healed-nothing", target=target)
        case "Alchemy" if effects:
            return Text("solar-brewed", target=target, name=effects, value=result)
        case "Destruction" if effects:
            return Text("solar-destroyed", target=target, effects=effects)
        case "Summoning" if result:
            return Text("solar-summoned", target=target, advances=ADVANCES_PER_RESULT * result)
        case "Transformation":
            return Text("solar-transformed", result=result)
        case "Eyes" | "Trees":
            return Text(f"solar-verdict.{slug(outcome.gift)}-{'good' if result else 'bad'}")
    return None


def _buttons(outcome: Outcome, token: str) -> tuple[Button, ...]:
    if outcome.being_id:
        return (Button(Text("solar-spend-xp"), SPEND(outcome.being_id), "📈"),)
    if not (outcome.sheet_id and outcome.check.result):
        return ()
    plain = Button(Text("solar-record"), RECORD(token, 0), "📌")
    quality = Button(Text("solar-record-quality"), RECORD(token, 1), "💎")
    return (plain, quality) if outcome.quality else (plain,)


def check_line(check: Check) -> Words:
    rolled = join(" ", (skill_and_rank(check), faces(check)))
    return lines(join(" → ", (rolled, result_words(check.result))), reasons_line(check, " · "))


def costs_line(paid: Sequence[Cost]) -> Words | None:
    totals: Counter[tuple[str, Pool]] = Counter()
    for cost in paid:
        totals[cost.purpose, cost.pool] += cost.points
    costs = (
        Text("solar-cost", points=points, pool=pool.words, purpose=_purpose(purpose))
        for (purpose, pool), points in totals.items()
    )
    return Text("solar-paid", costs=join(", ", costs)) if totals else None


def _purpose(purpose: str) -> Words:
    return Text(f"solar-purpose.{purpose[1:]}") if purpose in PURPOSES else GIFTS.words(purpose)


def skill_and_rank(check: Check) -> Words:
    return join(" ", (skill_words(check.skill) or Text("solar-rank"), Markup(check.rank)))


def faces(check: Check) -> Words:
    """Dropped dice stand apart, since a line through a minus cannot be seen."""
    dropped = [face for place, face in enumerate(check.faces) if place not in check.kept]
    aside = Text("solar-dropped", dice=Markup(" ".join(_FACES[face] for face in dropped)))
    return join(" ", (kept_faces(check), aside if dropped else None))


def kept_faces(check: Check) -> Markup:
    return Markup(" ".join(f"`{_FACES[check.faces[place]]}`" for place in check.kept))


def result_words(result: int) -> Words:
    return bold(join(" ", (Markup(result), degree(result))))


def degree(result: int) -> Words:
    return Text(f"solar-degree.of-{min(result, HIGHEST_NAMED)}")


def partner_line(check: Check) -> Words | None:
    if (other := check.partner) is None:
        return None
    rolled = join(" ", (skill_and_rank(other), faces(other), Markup(f"→ {other.result}")))
    return small(join(" · ", (rolled, *map(_source, other.sources))))


def _source(source: Source) -> Words:
    if source.reason is Reason.SUPPORT and not source.name:
        return join(" ", (signed(source.dice), Text("solar-source.helper")))
    name = skill_words(source.name) if source.reason is Reason.SYNERGY else source.name
    return join(" ", (signed(source.dice), Text(f"solar-source.{source.reason}", name=name)))


def reasons_line(check: Check, between: str) -> Words | None:
    sources = join(", ", map(_source, check.sources))
    unused = join(", ", map(_source, check.unused))
    parts = (
        Text("solar-extra-dice", sources=sources) if sources else None,
        Text("solar-unused-dice", sources=unused) if unused else None,
        costs_line(check.costs),
        Text("solar-overdrawn") if check.overdrawn else None,
    )
    return small(join(between, parts)) if any(parts) else None
