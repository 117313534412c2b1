"""Guided choices, written as generators that yield questions and receive answers.

Only the answers are stored. Replaying them resumes a dialogue, and dropping the last goes back.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeAlias, TypeVar

from bot.core.refusal import Refusal
from bot.games.solar.rules.character import Character

T = TypeVar("T")
OTHER = "#other"
OTHER_LANGUAGE = "#language"
DONE = "#done"


class Among(StrEnum):
    """What a question's options are. With `TEXT` there are none, and the answer is typed."""

    TEXT = "text"
    NUMBERS = "numbers"
    WORDS = "words"
    SKILLS = "skills"
    RAISES = "raises"
    POOLS = "pools"
    POOL_RAISES = "pool-raises"
    ORIGINS = "origins"
    GIFTS = "gifts"
    PATHS = "paths"


@dataclass(frozen=True)
class Question:
    topic: str
    among: Among
    options: tuple[str, ...]
    character: Character
    """As it stands so far."""


@dataclass(frozen=True)
class Finished(Generic[T]):
    outcome: T


Dialogue: TypeAlias = Generator[Question, str, T]


def ask(
    character: Character, topic: str, among: Among = Among.TEXT, options: Iterable[object] = ()
) -> Dialogue[str]:
    question = Question(topic, among, tuple(map(str, options)), character)
    if among is not Among.TEXT and not question.options:
        raise Refusal("solar-nothing-to-choose")
    answer = yield question
    if among is not Among.TEXT and answer not in question.options:
        raise Refusal("solar-not-an-option")
    return answer


def replay(dialogue: Dialogue[T], answers: Sequence[str]) -> Question | Finished[T]:
    try:
        question = next(dialogue)
        for answer in answers:
            question = dialogue.send(answer)
    except StopIteration as end:
        return Finished(end.value)
    return question
