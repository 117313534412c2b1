"""Making a character and spending XP, as generators that yield questions and receive answers.

Only the answers are stored. Replaying them resumes a dialogue, and dropping the last goes back.
A form answers several questions ahead, and each of its answers waits until it is asked for.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic, TypeAlias, TypeVar

from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.games.solar.rules import advancement
from bot.games.solar.rules.character import MAX_RANK, Character, Gift, LedgerEntry, Path, Skill
from bot.games.solar.rules.sheet_fields import field_name
from bot.games.solar.rules.terms import (
    GIFTS,
    LANGUAGE,
    ORIGINS,
    PASSIVE,
    PATHS,
    POOLS,
    SKILLS,
    TRANSFORMED,
    Pool,
    UnknownTerm,
    checked_term,
    language,
    learnable_skills,
    listed_pool,
    listed_skill,
    name_and_details,
    skill_words,
)

T = TypeVar("T")
OTHER = "#other"
OTHER_LANGUAGE = "#language"
DONE = "#done"
POOL_POINTS = 10
_SKILLS = (("best-skill", 2), ("good-skill-1", 1), ("good-skill-2", 1), ("good-skill-3", 1))
_ORIGIN_SKILLS = 5
FIRST, SECOND = "best-skill", "origin"
"""The topics with which the two forms begin."""
GOOD_SKILLS = ("good-skill-1", "good-skill-2", "good-skill-3")
_CLASHES = {**dict.fromkeys(GOOD_SKILLS, "skill"), "size-instinct": "pools", "gift": "gift"}


class OptionKind(StrEnum):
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
    """What a dialogue asks next. `topic` names its Fluent message."""

    topic: str
    kind: OptionKind
    options: tuple[str, ...]
    character: Character
    """As it stands so far."""


@dataclass(frozen=True)
class Finished(Generic[T]):
    """What a dialogue returns once it has all its answers."""

    outcome: T


Dialogue: TypeAlias = Generator[Question, str, T]


def ask(
    character: Character,
    topic: str,
    kind: OptionKind = OptionKind.TEXT,
    options: Iterable[object] = (),
) -> Dialogue[str]:
    question = Question(topic, kind, tuple(map(str, options)), character)
    if kind is not OptionKind.TEXT and not question.options:
        raise Refusal("solar-nothing-to-choose")
    answer = yield question
    if kind is not OptionKind.TEXT and answer not in question.options:
        raise Refusal("solar-not-an-option")
    return answer


def replay(dialogue: Dialogue[T], answers: Sequence[str]) -> Question | Finished[T]:
    """Feed in the answers, and return the next question or the outcome."""
    try:
        question = next(dialogue)
        for answer in answers:
            question = dialogue.send(answer)
    except StopIteration as end:
        return Finished(end.value)
    return question


def creation() -> Dialogue[Character]:
    character = Character(fresh=True)
    for topic, rank in _SKILLS:
        skill = yield from _new_skill(character, topic)
        character = character.with_skill(replace(skill, rank=rank))
    character = yield from _pools(character)
    character = yield from _origin(character)
    for rank in (2, 1):
        unranked = (name for name in PASSIVE.values() if not character.skill(name).rank)
        name = yield from ask(character, f"passive-{rank}", OptionKind.SKILLS, unranked)
        character = character.with_skill(replace(character.skill(name), rank=rank))
    character = advancement.with_gift(character, (yield from _new_gift(character)))
    character = advancement.with_path(character, (yield from _new_path(character)))
    return character.with_xp(LedgerEntry(advancement.STARTING_XP, "start"))


def _new_skill(character: Character, topic: str) -> Dialogue[Skill]:
    name = yield from ask(character, topic, OptionKind.SKILLS, unknown_skills(character))
    return (yield from _named_skill(character, name))


def unknown_skills(character: Character) -> list[str]:
    return [
        *(name for name in learnable_skills() if not character.find_skill(name)),
        OTHER_LANGUAGE,
        OTHER,
    ]


def _named_skill(character: Character, name: str) -> Dialogue[Skill]:
    if name == OTHER:
        typed = yield from ask(character, "skill-name")
        is_a_language = SKILLS.find(typed) == LANGUAGE
        name = OTHER_LANGUAGE if is_a_language else listed_skill(typed) or checked_term(typed)
    if name == OTHER_LANGUAGE:
        name = language((yield from ask(character, "tongue")))
    if (
        character.find_skill(name)
        or name == TRANSFORMED
        or (field_name(name) and not listed_pool(name))
    ):
        raise Refusal("solar-skill-known", skill=skill_words(name))
    return Skill(name, listed_pool(name) or (yield from _pool(character, "skill-pool")))


def _pool(character: Character, topic: str, pools: Iterable[Pool] = Pool) -> Dialogue[Pool]:
    return Pool((yield from ask(character, topic, OptionKind.POOLS, pools)))


def _number(character: Character, topic: str, numbers: range) -> Dialogue[int]:
    return int((yield from ask(character, topic, OptionKind.NUMBERS, numbers)))


def _yes_or_no(character: Character, topic: str) -> Dialogue[bool]:
    return (yield from ask(character, topic, OptionKind.WORDS, ("no", "yes"))) == "yes"


def _pools(character: Character) -> Dialogue[Character]:
    """Each pool gets at least one point, and the last gets what is left."""
    left = POOL_POINTS
    for pool, others in ((Pool.VIGOR, 2), (Pool.INSTINCT, 1)):
        size = yield from _number(character, f"size-{pool}", range(1, left - others + 1))
        character, left = character.with_pool(pool, size, size), left - size
    return character.with_pool(Pool.REASON, left, left)


def _origin(character: Character) -> Dialogue[Character]:
    name = yield from ask(character, "origin", OptionKind.ORIGINS, (*ORIGINS, OTHER))
    if name == OTHER:
        name = ORIGINS.name((yield from ask(character, "origin-name")))
    character = replace(character, origin=name)
    if entry := ORIGINS.entries.get(name):
        for skill in entry.skills:
            if (pool := listed_pool(skill)) and not character.find_skill(skill):
                character = character.with_skill(Skill(skill, pool))
        return character
    for _ in range(_ORIGIN_SKILLS):
        options = (DONE, *unknown_skills(character))
        name = yield from ask(character, "origin-skill", OptionKind.SKILLS, options)
        if name == DONE:
            break
        character = character.with_skill((yield from _named_skill(character, name)))
    return character


def _new_gift(character: Character) -> Dialogue[Gift]:
    # A gift that is bound to something can be learned again for something else.
    unknown = (name for name in GIFTS if Gift(name) not in character.gifts)
    name = yield from ask(character, "gift", OptionKind.GIFTS, (*unknown, OTHER))
    if name == OTHER:
        name = GIFTS.name((yield from ask(character, "gift-name")))
    if (entry := GIFTS.entries.get(name)) is None:
        cost = yield from _number(character, "gift-cost", range(6))
        pool = (yield from _pool(character, "paying-pool")) if cost else None
        return Gift(name, pool=pool, cost=cost)
    gift = Gift(name)
    for _ in range(entry.skills):
        skill = yield from _own_skill(character, gift)
        gift = replace(gift, skills=tuple(sorted((*gift.skills, skill))))
    if entry.note:
        gift = replace(gift, note=checked_term((yield from ask(character, f"note-{name.lower()}"))))
    if entry.pool:
        taken = [character.skill(skill).pool for skill in gift.skills]
        pools = (pool for pool in Pool if pool not in taken)
        gift = replace(gift, pool=(yield from _pool(character, "gift-pool", pools)))
    return (yield from _talent(character, gift)) if name == "Talent" else gift


def _own_skill(character: Character, gift: Gift) -> Dialogue[str]:
    names = (each.name for each in character.skills if each.name not in gift.skills)
    fitting = (name for name in names if GIFTS.entries[gift.name].suits(name))
    topic = "second-skill" if gift.skills else "gift-skill"
    return (yield from ask(character, topic, OptionKind.SKILLS, fitting))


def _talent(character: Character, gift: Gift) -> Dialogue[Gift]:
    scales = ("trick", "useful", "sweeping")
    scale = scales.index((yield from ask(character, "talent-scale", OptionKind.WORDS, scales))) + 1
    enviable = yield from _yes_or_no(character, "talent-enviable")
    needs_check = yield from _yes_or_no(character, "talent-check")
    skills = ((yield from _own_skill(character, gift)),) if needs_check else ()
    cost = talent_cost(scale, enviable=enviable, needs_check=needs_check)
    return replace(gift, skills=skills, cost=cost)


def _new_path(character: Character) -> Dialogue[Path]:
    closed = (*character.paths, *character.barred)
    open_ = (name for name in PATHS if Path(name) not in closed)
    name = yield from ask(character, "path", OptionKind.PATHS, (*open_, OTHER))
    if name == OTHER:
        name = PATHS.name((yield from ask(character, "path-name")))
    if (entry := PATHS.entries.get(name)) is None:
        awards = yield from ask(character, "path-awards", OptionKind.NUMBERS, ("1, 3", "1, 2, 5"))
        return Path(name, custom_awards=tuple(map(int, awards.split(","))))
    return Path(name, checked_term((yield from ask(character, "path-note"))) if entry.note else "")


def talent_cost(scale: int, *, enviable: bool, needs_check: bool) -> int:
    return scale + enviable - needs_check


def purchase(character: Character) -> Dialogue[advancement.Purchase | None]:
    """Ask what to spend XP on. `None` means that the player is done."""
    kinds = ["raise", "pool", "skill", "gift", *([] if character.summoned else ["path"]), DONE]
    match (yield from ask(character, "spend", OptionKind.WORDS, kinds)):
        case "raise":
            raisable = (each.name for each in character.skills if each.rank < MAX_RANK)
            skill = yield from ask(character, "raise", OptionKind.RAISES, raisable)
            return advancement.RaiseSkill(skill)
        case "pool":
            pool = yield from ask(character, "pool", OptionKind.POOL_RAISES, Pool)
            return advancement.RaisePool(Pool(pool))
        case "skill":
            return advancement.LearnSkill((yield from _new_skill(character, "new-skill")))
        case "gift":
            return advancement.LearnGift((yield from _new_gift(character)))
        case "path":
            return advancement.TakePath((yield from _new_path(character)))
    return None


def parse_purchase(character: Character, what: str) -> tuple[str, ...]:
    """A gift or path may be written as on a sheet, such as `Specialty (Axes, Fighting)`."""
    if skill := character.find_skill(what):
        advancement.require_raisable(character, skill)
        return "raise", skill.name
    if pool := POOLS.find(what):
        return "pool", pool
    if listed := listed_skill(what):
        return "skill", OTHER, listed  # As `OTHER`, it is checked by the rule and not by the menu.
    name, bracketed = name_and_details(what)
    if character.summoned and PATHS.find(name):
        raise Refusal("solar-summoned-no-paths")
    details = [each.strip() for each in bracketed.split(",") if each.strip()]
    for kind, listed in (("gift", GIFTS.find(name)), ("path", PATHS.find(name))):
        if listed:
            return _with_details(character, (kind, OTHER, listed), details)
    known = (spelling for each in (SKILLS, POOLS, GIFTS, PATHS) for spelling in each.terms)
    raise UnknownTerm("solar-unknown-advance", what, known)


def _with_details(
    character: Character, answers: tuple[str, ...], details: list[str]
) -> tuple[str, ...]:
    """A sheet shows the free text first, whichever question asks for it."""
    if not details:
        return answers
    step = replay(purchase(character), answers)
    if isinstance(step, Question):
        if step.kind is OptionKind.TEXT:
            return _with_details(character, (*answers, details[0]), details[1:])
        for at in reversed(range(len(details))):
            if option := _option(step, details[at]):
                rest = details[:at] + details[at + 1 :]
                return _with_details(character, (*answers, option), rest)
    raise Refusal("solar-unfitting-detail", detail=details[-1])


def _option(question: Question, detail: str) -> str | None:
    skill = question.character.find_skill(detail)
    meant = skill.name if skill and question.kind is OptionKind.SKILLS else POOLS.find(detail)
    return meant if meant in question.options else None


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
