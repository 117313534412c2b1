"""The game's lists. A listed term is stored in English and a custom one as it was typed."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.resources import files
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.core.names import UnknownName, checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words

MAX_TERM = 40
SORCERY = "Sorcery"
LANGUAGE = "Language"
TRANSFORMED = "Fighting (transformed)"
_LISTS = tomllib.loads((files("bot.games.solar") / "data" / "lists.toml").read_text("utf-8"))
_A_LANGUAGE = re.compile(r"(?:language|sprache)\b[ (:]+(.+?)\)?", re.IGNORECASE)
_PATH_OF = re.compile(r"^(?:(?:the )?path of(?: the)?|pfad de[rs]) ")


class Pool(StrEnum):
    VIGOR = "vigor"
    INSTINCT = "instinct"
    REASON = "reason"

    @property
    def words(self) -> Words:
        return POOLS.words(self)


@dataclass(frozen=True, kw_only=True)
class Entry:
    de: tuple[str, ...]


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


E = TypeVar("E", bound=Entry)


class Glossary(Generic[E]):
    def __init__(self, kind: str, shape: type[E]) -> None:
        adapter = TypeAdapter(shape)
        self._kind = kind
        self._entries = {name: adapter.validate_python(row) for name, row in _LISTS[kind].items()}
        self.spellings = {
            spelling: name
            for name, entry in self._entries.items()
            for spelling in (name, *entry.de)
        }
        self._names = {name_key(spelling): name for spelling, name in self.spellings.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __getitem__(self, name: str) -> E:
        return self._entries[name]

    def get(self, name: str) -> E | None:
        return self._entries.get(name)

    def find(self, typed: str) -> str | None:
        return self._names.get(_PATH_OF.sub("", name_key(typed)))

    def name(self, typed: str) -> str:
        """The listed term, else a custom one."""
        return self.find(typed) or checked_term(typed)

    def spellings_of(self, name: str) -> list[str]:
        return [name, *(entry.de if (entry := self.get(name)) else ())]

    def words(self, name: str) -> Words:
        return Text(f"solar-{self._kind}.{slug(name)}") if name in self._entries else name


POOLS = Glossary("pool", Entry)
SKILLS = Glossary("skill", SkillEntry)
TONGUES = Glossary("tongue", Entry)
ORIGINS = Glossary("origin", OriginEntry)
GIFTS = Glossary("gift", GiftEntry)
PATHS = Glossary("path", PathEntry)
PASSIVE = {SKILLS[name].pool: name for name in SKILLS if SKILLS[name].passive}


def slug(name: str) -> str:
    return "-".join(re.findall("[a-z]+", name.lower().replace("ë", "e")))


def checked_term(typed: str) -> str:
    """The signs that it refuses separate terms in `/sheet edit` and in menus."""
    name = checked_name(typed)
    if len(name) > MAX_TERM or re.search("[;:,(){}#|]", name):
        raise Refusal("solar-bad-term", limit=MAX_TERM)
    return name


def pool_of(typed: str) -> Pool:
    if (name := POOLS.find(typed)) is None:
        raise UnknownName("solar-unknown-pool", typed, POOLS.spellings)
    return Pool(name)


def language(tongue: str) -> str:
    return f"{LANGUAGE} ({TONGUES.name(tongue)})"


def listed_skill(typed: str) -> str | None:
    """Each language is a skill of its own."""
    if spoken := _A_LANGUAGE.fullmatch(typed.strip()):
        return language(spoken[1])
    return None if (name := SKILLS.find(typed)) == LANGUAGE else name


def listed_pool(skill: str) -> Pool | None:
    entry = SKILLS.get(LANGUAGE if _A_LANGUAGE.fullmatch(skill) else skill)
    return entry.pool if entry else None


def learnable_skills() -> list[str]:
    plain = (name for name in SKILLS if SKILLS[name].learned and not SKILLS[name].passive)
    return [*(name for name in plain if name != LANGUAGE), *map(language, TONGUES)]


def skill_words(skill: str) -> Words:
    if spoken := _A_LANGUAGE.fullmatch(skill):
        return Text("solar-a-language", tongue=TONGUES.words(spoken[1]))
    return SKILLS.words(skill)


def skill_spellings(skill: str) -> list[str]:
    if spoken := _A_LANGUAGE.fullmatch(skill):
        tongue = TONGUES.get(spoken[1])
        return [skill, f"Sprache ({tongue.de[0] if tongue else spoken[1]})"]
    return SKILLS.spellings_of(skill)
