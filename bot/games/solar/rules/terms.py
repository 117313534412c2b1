"""The game's lists. A listed term is typed in any language and stored in English."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from importlib.resources import files
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.core.markdown import Markup
from bot.core.names import Glossary, UnknownName, checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join

MAX_TERM = 40
SORCERY = "Sorcery"
LANGUAGE = "Language"
TRANSFORMED = "Fighting (transformed)"
_DATA = files("bot.games.solar") / "data"
_LISTS = tomllib.loads((_DATA / "lists.toml").read_text("utf-8"))
_TRANSLATIONS = tomllib.loads((_DATA / "translations.toml").read_text("utf-8"))
_PATH_OF = re.compile(r"^(?:(?:the )?path of(?: the)?|pfad de[rs]) ")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A row of `lists.toml`, with the term's German and further English spellings."""

    de: tuple[str, ...]
    en: tuple[str, ...] = ()


E = TypeVar("E", bound=Entry)


class TermList(Glossary, Generic[E]):
    """A glossary from `data/`, with each term's rules and its name in the reader's language."""

    def __init__(self, kind: str, shape: type[E]) -> None:
        adapter, translations = TypeAdapter(shape), _TRANSLATIONS[kind]
        self._kind = kind
        self.entries = {name: adapter.validate_python(row) for name, row in _LISTS[kind].items()}
        self.translated = {name_key(each) for name in self.entries for each in translations[name]}
        super().__init__(
            {
                name: (*each.en, *each.de, *translations[name])
                for name, each in self.entries.items()
            },
            key=lambda typed: _PATH_OF.sub("", name_key(typed)),
        )

    def name(self, typed: str) -> str:
        """The listed term, else a custom one."""
        return self.find(typed) or checked_term(typed)

    def spellings_of(self, name: str) -> list[str]:
        return list(self.get(name, [name]))

    def words(self, name: str) -> Words:
        return Text(f"solar-{self._kind}.{slug(name)}") if name in self.entries else name


def slug(name: str) -> str:
    return "-".join(re.findall("[a-z]+", name.lower().replace("ë", "e")))


def checked_term(typed: str) -> str:
    """The signs that it refuses separate terms in `/sheet edit` and in menus."""
    name = checked_name(typed)
    if len(name) > MAX_TERM or re.search("[;:,(){}#|]", name):
        raise Refusal("solar-bad-term", limit=MAX_TERM)
    return name


class Pool(StrEnum):
    """The three reserves of points. Every skill belongs to one."""

    VIGOR = "vigor"
    INSTINCT = "instinct"
    REASON = "reason"

    @property
    def words(self) -> Words:
        return POOLS.words(self)


@dataclass(frozen=True, kw_only=True)
class SkillEntry(Entry):
    """A listed skill's pool, whether it only defends, and whether it can be learned."""

    pool: Pool
    passive: bool = False
    learned: bool = True


@dataclass(frozen=True, kw_only=True)
class OriginEntry(Entry):
    """The skills that an origin gives at rank 0."""

    skills: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class GiftEntry(Entry):
    """What a listed gift is bound to and costs. One with `prices` is a spell."""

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
    """The XP that a listed path pays, and whether to ask the table before taking it."""

    awards: tuple[int, ...]
    note: bool = False
    divisive: bool = False


HEADINGS = TermList("heading", Entry)
POOLS = TermList("pool", Entry)
SKILLS = TermList("skill", SkillEntry)
TONGUES = TermList("tongue", Entry)
ORIGINS = TermList("origin", OriginEntry)
GIFTS = TermList("gift", GiftEntry)
PATHS = TermList("path", PathEntry)
PASSIVE = {each.pool: name for name, each in SKILLS.entries.items() if each.passive}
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
        raise UnknownTerm("solar-unknown-pool", typed, POOLS.terms)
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
    entry = SKILLS.entries.get(LANGUAGE if tongue_of(skill) else skill)
    return entry.pool if entry else None


def learnable_skills() -> list[str]:
    plain = (name for name, each in SKILLS.entries.items() if each.learned and not each.passive)
    return [*(name for name in plain if name != LANGUAGE), *map(language, TONGUES)]


def skill_words(skill: str) -> Words:
    if tongue := tongue_of(skill):
        return Text("solar-a-language", tongue=TONGUES.words(tongue))
    return SKILLS.words(skill)


def skill_with_rank(skill: str, rank: int) -> Words:
    return join(" ", (skill_words(skill), Markup(rank)))


def skill_spellings(skill: str) -> list[str]:
    if tongue := tongue_of(skill):
        tongues = TONGUES.spellings_of(tongue)
        return [f"{word} ({each})" for word in SKILLS.spellings_of(LANGUAGE) for each in tongues]
    return SKILLS.spellings_of(skill)


def name_and_details(typed: str) -> tuple[str, str]:
    """Of `Faith (Orcus)`, as a player types it."""
    name, _, details = typed.strip().removesuffix(")").partition("(")
    return name, details
