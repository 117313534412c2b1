"""A technique as a remembered roll."""

from bot import dice
from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.games.athletics.present.explanation import explain
from bot.games.athletics.rules import technique
from bot.games.athletics.rules.technique import Outcome
from bot.table.checks import CheckKind
from bot.table.records import Request, Result

ATHLETICS_CHECK = CheckKind(
    "athletics", Format(Outcome), explain, lambda outcome: technique.blows(outcome.technique)
)


def outcome_of(result: Result) -> Outcome:
    if result.check is None:
        raise Refusal("unknown-button")
    return ATHLETICS_CHECK.format.load(result.check.outcome)


def result_of(outcome: Outcome, label: str, character: str) -> Result:
    done = outcome.technique
    faces = (
        done.unarmed.faces
        if done.unarmed
        else tuple((done.formula.sides, face) for face in done.faces)
    )
    thrown = (
        *(step.roll for step in done.steps),
        dice.Roll(done.damage, notation=done.notation, faces=faces),
    )
    return Result(
        Request("; ".join(roll.notation for roll in thrown), label),
        thrown,
        character,
        ATHLETICS_CHECK.of(outcome),
    )
