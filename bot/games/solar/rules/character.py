"""A character: what its sheet holds, and how to find things on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Self, TypeVar

from pydantic import ConfigDict, Field, with_config

from bot.core.invalid_values import Invalid
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.games.solar.rules.terms import (
    GIFTS,
    PASSIVE,
    TRANSFORMED,
    Pool,
    UnknownTerm,
    listed_skill,
    skill_spellings,
)
from bot.games.solar.rules.traits import (
    MAX_XP,
    Effect,
    Experience,
    Gift,
    LedgerEntry,
    Note,
    Path,
    Pending,
    Reserve,
    Skill,
    Support,
)

BOXES = 6
MAX_CHECK = 7
"""The best result with a learned skill."""
MAX_SKILLS = 60
MAX_GIFTS = 40
MAX_PATHS = 8
MAX_EFFECTS = 20

T = TypeVar("T")


def _passive_skills() -> tuple[Skill, ...]:
    return tuple(Skill(name, pool) for pool, name in PASSIVE.items())


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Character:
    origin: Note = ""
    skills: Annotated[tuple[Skill, ...], Field(max_length=MAX_SKILLS)] = field(
        default_factory=_passive_skills
    )
    pools: dict[Pool, Reserve] = field(default_factory=lambda: dict.fromkeys(Pool, Reserve(0, 0)))
    harm: Annotated[tuple[Pool | None, ...], Field(min_length=BOXES, max_length=BOXES)] = (
        None,
    ) * BOXES
    gifts: Annotated[tuple[Gift, ...], Field(max_length=MAX_GIFTS)] = ()
    paths: Annotated[tuple[Path, ...], Field(max_length=MAX_PATHS)] = ()
    barred: tuple[Path, ...] = ()
    xp: Experience = 0
    ledger: tuple[LedgerEntry, ...] = ()
    effects: Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)] = ()
    fading: Annotated[tuple[Effect, ...], Field(max_length=MAX_EFFECTS)] = ()
    """Effects that a refresh has ended. Until the next roll, they can still be paid for."""
    kept_free: tuple[Pool, ...] = ()
    """Preparation: a pool for each of its fading effects that costs nothing to keep."""
    recorded: tuple[Note, ...] = ()
    """The latest checks that became effects, so that none does twice."""
    support: Support | None = None
    pending: Annotated[tuple[Pending, ...], Field(max_length=MAX_EFFECTS)] = ()
    shape: Annotated[int, Field(ge=0, le=MAX_CHECK)] | None = None
    """The result of a Transformation."""
    tended: tuple[int, ...] = ()
    """The sheets that this healer has tried to heal this evening."""
    fresh: bool = False
    """Still being made, so what it learns needs no approval."""
    summoned: bool = False
    gm_xp: Experience = 0
    group: Note = ""

    def __post_init__(self) -> None:
        names = [name_key(skill.name) for skill in self.skills]
        if len(set(names)) < len(names) or not {*map(name_key, PASSIVE.values())} <= {*names}:
            raise Invalid(Text("solar-invalid-skills"))
        if set(self.pools) != set(Pool) or any(
            each.left > each.size for each in self.pools.values()
        ):
            raise Invalid(Text("solar-invalid-pools"))

    @property
    def usable_skills(self) -> tuple[Skill, ...]:
        if self.shape is None:
            return self.skills
        return (*self.skills, Skill(TRANSFORMED, Pool.VIGOR, self.shape))

    @property
    def gift_spellings(self) -> list[str]:
        return [spelling for each in self.gifts for spelling in GIFTS.spellings_of(each.name)]

    def own_skill(self, name: str) -> Skill | None:
        """By the name that the sheet has for it."""
        key = name_key(name)
        return next((each for each in self.usable_skills if name_key(each.name) == key), None)

    def find_skill(self, typed: str) -> Skill | None:
        return self.own_skill(typed) or self.own_skill(listed_skill(typed) or typed)

    def skill(self, typed: str) -> Skill:
        if (skill := self.find_skill(typed)) is None:
            known = (name for each in self.usable_skills for name in skill_spellings(each.name))
            raise UnknownTerm("solar-skill-not-listed", typed, () if listed_skill(typed) else known)
        return skill

    def bound(
        self, gift: str, *, skill: str | None = None, pool: Pool | None = None
    ) -> Gift | None:
        """The gift, if it was learned for this skill or pool."""
        fitting = (
            each
            for each in self.gifts
            if each.name == gift and skill in (None, *each.skills) and pool in (None, each.pool)
        )
        return next(fitting, None)

    def require(self, gift: str, skill: str | None = None) -> Gift:
        if found := self.bound(gift, skill=skill):
            return found
        raise Refusal(
            "solar-gift-elsewhere" if self.bound(gift) else "solar-gift-lacking",
            gift=GIFTS.words(gift),
        )

    def effect(self, typed: str) -> Effect:
        for effect in self.effects:
            if name_key(effect.name) == name_key(typed):
                return effect
        raise UnknownName("solar-unknown-effect", typed, (each.name for each in self.effects))

    def with_skill(self, skill: Skill) -> Self:
        skills = {name_key(each.name): each for each in (*self.skills, skill)}
        return replace(self, skills=limited(skills.values(), MAX_SKILLS))

    def with_pool(self, pool: Pool, left: int, size: int | None = None) -> Self:
        reserve = Reserve(left, self.pools[pool].size if size is None else size)
        return replace(self, pools=self.pools | {pool: reserve})

    def with_effect(self, old: Effect, new: Effect | None) -> Self:
        effects = (new if each == old else each for each in self.effects)
        return replace(self, effects=tuple(each for each in effects if each and each.value))

    def with_xp(self, entry: LedgerEntry) -> Self:
        if self.xp + entry.xp < 0:
            raise Refusal(
                "solar-summoned-too-few-xp" if self.summoned else "solar-too-few-xp",
                cost=-entry.xp,
                xp=self.xp,
            )
        return replace(self, xp=min(self.xp + entry.xp, MAX_XP), ledger=(*self.ledger, entry))


def limited(items: Iterable[T], limit: int) -> tuple[T, ...]:
    if len(kept := tuple(items)) > limit:
        raise Refusal("solar-too-many", limit=limit)
    return kept
