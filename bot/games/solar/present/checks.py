"""A check's outcome as it is stored, and the card that explains it."""

from dataclasses import dataclass

from bot.core.formats import Format
from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Tone
from bot.core.text import Text, Words, heading, join, lines
from bot.dice import Roll
from bot.games.solar.present.character import SPEND, signed
from bot.games.solar.present.working import degree, faces, partner, reasons, skill_and_rank
from bot.games.solar.rules.fudge import Check
from bot.games.solar.rules.glossary import slug
from bot.games.solar.rules.magic import ADVANCES_A_RESULT
from bot.games.solar.rules.terms import GIFTS, skill_words
from bot.games.solar.rules.traits import Support
from bot.table.checks import CheckKind, Explanation
from bot.table.records import Record, Request, Result

TRIAL = Action("solar.trial")
RECORD = Action("solar.record")
RECORD_AS = Action("solar.record-as")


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
        working=faces(check),
        faces=tuple((3, face + 2) for each in both for face in each.faces),
    )
    return Result(
        Request(roll.notation, label or check.skill), (roll,), character, SOLAR_CHECK.of(outcome)
    )


def _explain(outcome: Outcome, record: Record) -> Explanation:
    check = outcome.check
    body = lines(
        partner(check),
        join(" ", (faces(check), Markup(f"+ {check.rank}"))),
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
            return Text("solar-summoned", target=target, advances=ADVANCES_A_RESULT * result)
        case "Transformation":
            return Text("solar-transformed", result=result)
        case "Eyes" | "Trees":
            return Text(f"solar-verdict.{slug(outcome.gift)}-{'good' if result else 'bad'}")
    return None


def _label(outcome: Outcome, label: str) -> Words | None:
    return skill_words(label) if label == outcome.check.skill else None


SOLAR_CHECK = CheckKind("solar", Format(Outcome), _explain, label=_label)
