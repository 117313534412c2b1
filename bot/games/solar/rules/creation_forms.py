"""A form answers several of creation's questions ahead. Each answer waits until it is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.games.solar.rules.dialogue import Question, creation, replay

FIRST, SECOND = "best-skill", "origin"
"""The topics with which the two forms begin."""
GOOD_SKILLS = ("good-skill-1", "good-skill-2", "good-skill-3")
_CLASHES = {**dict.fromkeys(GOOD_SKILLS, "skill"), "size-instinct": "pools", "gift": "gift"}


@dataclass(frozen=True)
class Answered:
    """How far a form's answers went. `fault` says why one of them is asked for again."""

    answers: tuple[str, ...]
    ahead: dict[str, str]
    fault: Words | None = None


def answer_ahead(answers: Sequence[str], ahead: Mapping[str, str]) -> Answered:
    """Goes on until a question has no answer waiting, or one that does not fit."""
    given, waiting = tuple(answers), dict(ahead)
    step = replay(creation(), given)
    while isinstance(step, Question) and step.topic in waiting:
        answer = waiting.pop(step.topic)
        if answer not in step.options and step.topic in _CLASHES:
            return Answered(given, waiting, Text(f"solar-clash.{_CLASHES[step.topic]}"))
        try:
            step = replay(creation(), (*given, answer))
        except Refusal as refusal:
            return Answered(given, waiting, refusal.text)
        given = (*given, answer)
    return Answered(given, waiting)


def by_topic(answers: Sequence[str]) -> dict[str, str]:
    steps = ((replay(creation(), answers[:at]), answer) for at, answer in enumerate(answers))
    return {step.topic: answer for step, answer in steps if isinstance(step, Question)}
