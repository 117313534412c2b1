"""A check as the channel's history stores it."""

from bot.core.formats import Format
from bot.core.text import Words
from bot.dice import Die, Roll, Term
from bot.dice.tree import Special
from bot.games.solar.present.checks import explain, kept_faces
from bot.games.solar.rules.checks import Check, Outcome
from bot.games.solar.rules.terms import skill_words
from bot.table.checks import CheckKind
from bot.table.records import Request, Result


def result_of(outcome: Outcome, character: str, label: str = "") -> Result:
    check = outcome.check
    both = (check.partner, check) if check.partner else (check,)
    extra = f"{'kh' if check.extra > 0 else 'kl'}3" if check.extra else ""
    roll = Roll(
        check.result,
        success=outcome.succeeds,
        notation=f"{len(check.faces)}dF{extra} + {check.rank}",
        working=kept_faces(check),
        faces=tuple((3, face + 2) for each in both for face in each.faces),
        terms=(_term(check),),
    )
    request = Request(roll.notation, label or check.skill)
    return Result(request, (roll,), character, SOLAR_CHECK.of(outcome))


def _term(check: Check) -> Term:
    faces = enumerate(check.faces)
    return Term(tuple(Die(Special.FUDGE, face, face, at in check.kept) for at, face in faces))


def _label(outcome: Outcome, label: str) -> Words | None:
    return skill_words(label) if label == outcome.check.skill else None


SOLAR_CHECK = CheckKind("solar", Format(Outcome), explain, label=_label)
