"""A check, with where each extra die came from and what it cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.formats import Format
from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Tone
from bot.core.text import Text, Words, bold, heading, join, lines, small
from bot.dice import Roll
from bot.games.solar.present.character import SPEND, signed
from bot.games.solar.rules.character import Support
from bot.games.solar.rules.fudge import Check, Reason, Source
from bot.games.solar.rules.purse import PURPOSES, Cost
from bot.games.solar.rules.terms import GIFTS, skill_words, slug
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record, Request, Result

RECORD = Action("solar.record")
RECORD_AS = Action("solar.record-as")
HIGHEST_NAMED = 7
_FACES = {-1: "−", 0: "0", 1: "+"}


@dataclass(frozen=True)
class Outcome:
    check: Check
    sheet_id: int | None = None
    """Set if the result can be kept as an effect."""
    quality: bool = False
    obstacle: int | None = None
    gift: str = ""
    about: str = ""
    target: str = ""
    supports: bool = False
    support: Support | None = None
    healed: tuple[int, ...] = ()
    effects: tuple[str, ...] = ()
    being_id: int | None = None

    @property
    def succeeds(self) -> bool:
        return self.check.result > (self.obstacle or 0)


def result_of(outcome: Outcome, character: str, label: str = "") -> Result:
    """For the channel's history."""
    check = outcome.check
    both = (check.partner, check) if check.partner else (check,)
    extra = f"{'kh' if check.extra > 0 else 'kl'}3" if check.extra else ""
    roll = Roll(
        check.result,
        success=outcome.succeeds,
        notation=f"{len(check.faces)}dF{extra} + {check.rank}",
        working=_faces(check),
        faces=tuple((3, face + 2) for each in both for face in each.faces),
    )
    return Result(
        Request(roll.notation, label or check.skill), (roll,), character, SOLAR_CHECK.of(outcome)
    )


def in_line(check: Check) -> Words:
    result = bold(join(" ", (Markup(check.result), degree(check.result))))
    return lines(
        join(" → ", (join(" ", (skill_and_rank(check), _faces(check))), result)),
        reasons(check, " · "),
    )


def costs(paid: Sequence[Cost]) -> Words | None:
    listed = join(
        ", ",
        (
            Text("solar-cost", points=each.points, pool=each.pool.words, purpose=_purpose(each))
            for each in paid
        ),
    )
    return Text("solar-paid", costs=listed) if listed else None


def _explain(outcome: Outcome, record: Record) -> Explanation:
    check = outcome.check
    body = lines(
        partner(check),
        join(" ", (_faces(check), Markup(f"+ {check.rank}"))),
        heading(join(" · ", (Markup(check.result), degree(check.result)))),
        _consequence(outcome),
        reasons(check, "\n-# "),
    )
    label = record.result.request.label
    title = join(
        " · ",
        (
            GIFTS.words(outcome.gift),
            skill_and_rank(check),
            outcome.about or (label if label != check.skill else ""),
        ),
    )
    return Explanation(
        body, Tone.GOOD if outcome.succeeds else Tone.BAD, title, _buttons(outcome, record.token)
    )


def _buttons(outcome: Outcome, token: str) -> tuple[Button, ...]:
    if outcome.being_id:
        return (Button(Text("solar-spend-xp"), SPEND(outcome.being_id), "📈"),)
    if not (outcome.sheet_id and outcome.check.result):
        return ()
    plain = Button(Text("solar-record"), RECORD(token, 0), "📌")
    return (
        (plain, Button(Text("solar-record-quality"), RECORD(token, 1), "💎"))
        if outcome.quality
        else (plain,)
    )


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
    return _wrought(outcome, result, target)


def _wrought(outcome: Outcome, result: int, target: str) -> Words | None:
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
            return Text("solar-summoned", target=target, advances=3 * result)
        case "Transformation":
            return Text("solar-transformed", result=result)
        case "Eyes" | "Trees":
            return Text(f"solar-verdict.{slug(outcome.gift)}-{'good' if result else 'bad'}")
    return None


def skill_and_rank(check: Check) -> Words:
    return join(" ", (skill_words(check.skill) or Text("solar-rank"), Markup(check.rank)))


def _faces(check: Check) -> Markup:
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
                _faces(other),
                Markup(f"→ {other.result}"),
                *map(_source, other.sources),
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
    name = skill_words(source.name) if source.reason is Reason.SYNERGY else source.name
    return join(" ", (signed(source.dice), Text(f"solar-source.{source.reason}", name=name)))


def _purpose(cost: Cost) -> Words:
    return (
        Text(f"solar-purpose.{cost.purpose[1:]}")
        if cost.purpose in PURPOSES
        else GIFTS.words(cost.purpose)
    )


SOLAR_CHECK = CheckKind("solar", Format(Outcome), _explain)
