"""A technique as a remembered roll."""

from bot import dice
from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.games.athletics.present.cards import explain
from bot.games.athletics.rules.techniques import Outcome, damage_dealt
from bot.table.checks import CheckKind
from bot.table.records import Request, Result

ATHLETICS_CHECK = CheckKind(
    "athletics", Format(Outcome), explain, lambda outcome: damage_dealt(outcome.technique)
)


def outcome_of(result: Result) -> Outcome:
    if result.check is None:
        raise Refusal("unknown-button")
    return ATHLETICS_CHECK.format.load(result.check.outcome)


def result_of(outcome: Outcome, label: str, character: str) -> Result:
    technique = outcome.technique
    faces = (
        technique.unarmed.faces
        if technique.unarmed
        else tuple((technique.formula.sides, face) for face in technique.faces)
    )
    term = dice.Term(tuple(dice.Die(sides, face, face) for sides, face in faces))
    rolled = (
        *(step.roll for step in technique.steps),
        dice.Roll(technique.damage, notation=technique.notation, faces=faces, terms=(term,)),
    )
    request = Request("; ".join(roll.notation for roll in rolled), label)
    return Result(request, rolled, character, ATHLETICS_CHECK.of(outcome))
