"""The game's lists. A listed term is stored in English and a custom one as it was typed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from bot.core.names import UnknownName, name_key
from bot.core.text import Text, Words
from bot.games.solar.rules.glossary import Entry, Glossary

SORCERY = "Sorcery"
LANGUAGE = "Language"
TRANSFORMED = "Fighting (transformed)"


class Pool(StrEnum):
    VIGOR = "vigor"
    INSTINCT = "instinct"
    REASON = "reason"

    @property
    def words(self) -> Words:
        return POOLS.words(self)


@dataclass(frozen=True, kw_only=True)
class SkillEntry(Entry):
    pool: Pool
    passive: bool = False
    learned: bool = True


@dataclass(frozen=True, kw_only=True)
class OriginEntry(Entry):
    skills: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GiftEntry(Entry):
    skills: int = 0
    only: tuple[str, ...] = ()
    active: bool = False
    pool: bool = False
    note: bool = False
    cost: int = 0
    prices: dict[str, tuple[int, int]] = field(default_factory=dict)
    costs_result: bool = False
    in_conflict: bool = True

    @property
    def is_spell(self) -> bool:
        return bool(self.prices)

    def suits(self, skill: str) -> bool:
        if self.only:
            return skill in self.only
        return not (self.active and skill in PASSIVE.values())


@dataclass(frozen=True, kw_only=True)
class PathEntry(Entry):
    awards: tuple[int, ...]
    note: bool = False
    divisive: bool = False


HEADINGS = Glossary("heading", Entry)
POOLS = Glossary("pool", Entry)
SKILLS = Glossary("skill", SkillEntry)
TONGUES = Glossary("tongue", Entry)
ORIGINS = Glossary("origin", OriginEntry)
GIFTS = Glossary("gift", GiftEntry)
PATHS = Glossary("path", PathEntry)
PASSIVE = {SKILLS[name].pool: name for name in SKILLS if SKILLS[name].passive}
_GLOSSARIES = (HEADINGS, POOLS, SKILLS, TONGUES, ORIGINS, GIFTS, PATHS)
_A_LANGUAGE = re.compile(rf"{LANGUAGE} \((.+)\)")
_A_TYPED_LANGUAGE = re.compile(
    rf"({'|'.join(SKILLS.spellings_of(LANGUAGE))})\b[ (:]+(.+?)\)?", re.IGNORECASE
)


class UnknownTerm(UnknownName):
    """A short word of another language, such as `Ed`, is part of too many typos to be suggested."""

    def __init__(self, key: str, typed: str, known: Iterable[str]) -> None:
        likely = (
            each for each in known if abs(len(each) - len(typed)) <= 2 or not is_translation(each)
        )
        super().__init__(key, typed, likely)


def is_translation(name: str) -> bool:
    """A stored sheet may have such a name as a custom term, which stays its own."""
    spoken = _A_TYPED_LANGUAGE.fullmatch(name)
    key = name_key(spoken[1] if spoken else name)
    return any(key in glossary.translated for glossary in _GLOSSARIES)


def pool_of(typed: str) -> Pool:
    if (name := POOLS.find(typed)) is None:
        raise UnknownTerm("solar-unknown-pool", typed, POOLS.spellings)
    return Pool(name)


def language(tongue: str) -> str:
    return f"{LANGUAGE} ({TONGUES.name(tongue)})"


def tongue_of(skill: str) -> str | None:
    return spoken[1] if (spoken := _A_LANGUAGE.fullmatch(skill)) else None


def listed_skill(typed: str) -> str | None:
    """Each language is a skill of its own."""
    if spoken := _A_TYPED_LANGUAGE.fullmatch(typed.strip()):
        return language(spoken[2])
    return None if (name := SKILLS.find(typed)) == LANGUAGE else name


def listed_pool(skill: str) -> Pool | None:
    entry = SKILLS.get(LANGUAGE if tongue_of(skill) else skill)
    return entry.pool if entry else None


def learnable_skills() -> list[str]:
    plain = (name for name in SKILLS if SKILLS[name].learned and not SKILLS[name].passive)
    return [*(name for name in plain if name != LANGUAGE), *map(language, TONGUES)]


def skill_words(skill: str) -> Words:
    if tongue := tongue_of(skill):
        return Text("solar-a-language", tongue=TONGUES.words(tongue))
    return SKILLS.words(skill)


def skill_spellings(skill: str) -> list[str]:
    if tongue := tongue_of(skill):
        tongues = TONGUES.spellings_of(tongue)
        return [f"{word} ({each})" for word in SKILLS.spellings_of(LANGUAGE) for each in tongues]
    return SKILLS.spellings_of(skill)


def name_and_details(typed: str) -> tuple[str, str]:
    """Of `Faith (Orcus)`, as a player types it."""
    name, _, details = typed.strip().removesuffix(")").partition("(")
    return name, details
