"""What a character is made of, and how it pays. The bounds also check a sheet from a file."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Self, TypeAlias, TypeVar

from pydantic import ConfigDict, Field, with_config

from bot.core.formats import added, fingerprint
from bot.core.invalid_values import Invalid
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.games.solar.rules.terms import (
    GIFTS,
    PASSIVE,
    PATHS,
    TRANSFORMED,
    Pool,
    UnknownTerm,
    listed_skill,
    skill_spellings,
    skill_words,
)

MAX_RANK = 4
MAX_RESULT = 10
MAX_POOL = 99
MAX_XP = 99_999
BOXES = 6
MAX_CHECK = 7
"""The best result with a learned skill."""
MAX_SKILLS = 60
MAX_GIFTS = 40
MAX_PATHS = 8
MAX_EFFECTS = 20
PURPOSES = ("#die", "#harm", "#effect", "#healing")
BONUS_DIE, MORTAL_HARM, EFFECT, HEALING = PURPOSES

T = TypeVar("T")
Term: TypeAlias = Annotated[str, Field(min_length=1, max_length=60)]
Note: TypeAlias = Annotated[str, Field(max_length=110)]
Result: TypeAlias = Annotated[int, Field(ge=0, le=MAX_RESULT)]
Points: TypeAlias = Annotated[int, Field(ge=0, le=MAX_POOL)]
Experience: TypeAlias = Annotated[int, Field(ge=0, le=MAX_XP)]


@dataclass(frozen=True)
class Skill:
    """A listed or custom skill, at the rank that the character has in it."""

    name: Term
    pool: Pool
    rank: Annotated[int, Field(ge=0, le=MAX_RANK)] = 0

    @property
    def passive(self) -> bool:
        return self.name in PASSIVE.values()


@dataclass(frozen=True)
class PoolPoints:
    """How much of a pool is unspent, and what a refresh restores."""

    left: Points
    size: Points


@dataclass(frozen=True)
class Gift:
    """A learned gift or spell, with the skills, pool or note that it is bound to."""

    name: Term
    skills: Annotated[tuple[Term, ...], Field(max_length=2)] = ()
    pool: Pool | None = None
    note: Note = ""
    cost: Points = 0
    """Of a talent or a custom gift."""


@dataclass(frozen=True)
class Path:
    """A way of earning XP. `note` says what it is about, as in `Faith (Orcus)`."""

    name: Term
    note: Note = ""
    custom_awards: Annotated[tuple[Points, ...], Field(max_length=3)] = ()

    @property
    def awards(self) -> tuple[int, ...]:
        entry = PATHS.entries.get(self.name)
        return entry.awards if entry else self.custom_awards or (1, 2, 5)

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), name_key(self.note)


@dataclass(frozen=True)
class Effect:
    """A check's result, kept to be spent as bonus dice until its pool is refreshed."""

    name: Term
    value: Result
    pool: Pool
    quality: bool = False
    """Quality Work: one more bonus die, which is spent first."""

    @property
    def dice(self) -> int:
        return self.value + self.quality


@dataclass(frozen=True)
class Support:
    """What a helper's check gives the next one; -1 is a penalty die."""

    helper: Note
    """Named only within a conflict. A sheet would keep the name after its owner deleted it."""
    dice: Annotated[int, Field(ge=-1, le=MAX_RESULT)]


@dataclass(frozen=True)
class Pending:
    """A spell that is paid for, and is rolled when it matters."""

    spell: Term
    about: Note = ""
    visibility: Annotated[str, Field(pattern="^(public|gm|blind|self)$")] = "public"
    """That of the casting, which the check keeps to."""

    @property
    def digest(self) -> str:
        return fingerprint(self)


@dataclass(frozen=True)
class LedgerEntry:
    """One gain or expense of XP."""

    xp: Annotated[int, Field(ge=-MAX_XP, le=MAX_XP)]
    reason: Annotated[str, Field(pattern="^(start|set|path|turned|skill|pool|gift|new-path)$")]
    subject: Note = ""


def _passive_skills() -> tuple[Skill, ...]:
    return tuple(Skill(name, pool) for pool, name in PASSIVE.items())


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True)
class Character:
    """All that a Solar sheet stores, beside its free fields."""

    origin: Note = ""
    skills: Annotated[tuple[Skill, ...], Field(max_length=MAX_SKILLS)] = field(
        default_factory=_passive_skills
    )
    pools: dict[Pool, PoolPoints] = field(
        default_factory=lambda: dict.fromkeys(Pool, PoolPoints(0, 0))
    )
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
    mended: Annotated[
        tuple[Annotated[int, Field(ge=0, lt=BOXES)], ...], Field(min_length=BOXES, max_length=BOXES)
    ] = added((0,) * BOXES)
    """For each box, the points that have been paid towards healing it."""

    def __post_init__(self) -> None:
        names = [name_key(skill.name) for skill in self.skills]
        if len(set(names)) < len(names) or not {*map(name_key, PASSIVE.values())} <= {*names}:
            raise Invalid(Text("solar-invalid-skills"))
        is_overfull = any(each.left > each.size for each in self.pools.values())
        if set(self.pools) != set(Pool) or is_overfull:
            raise Invalid(Text("solar-invalid-pools"))

    @property
    def usable_skills(self) -> tuple[Skill, ...]:
        if self.shape is None:
            return self.skills
        return (*self.skills, Skill(TRANSFORMED, Pool.VIGOR, self.shape))

    @property
    def ranked_skills(self) -> list[Skill]:
        """The active ones before the passive, and the best first."""
        return sorted(self.usable_skills, key=lambda each: (each.passive, -each.rank))

    @property
    def marks(self) -> dict[int, Pool]:
        """The boxes of harm that are marked, counted from 1."""
        return {box: pool for box, pool in enumerate(self.harm, 1) if pool}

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

    def second_pools(self, skill: str) -> list[Pool]:
        """Those from which Versatility lets this skill pay."""
        return [pool for pool in Pool if self.bound("Versatility", skill=skill, pool=pool)]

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
        points = PoolPoints(left, self.pools[pool].size if size is None else size)
        return replace(self, pools=self.pools | {pool: points})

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


@dataclass(frozen=True)
class Cost:
    """Pool points that were paid, and for what."""

    purpose: str
    """A gift's name, or one of `PURPOSES`."""
    pool: Pool
    points: int


class Exhausted(Refusal):
    """Mortal harm asks a point that is not there. In a conflict, the character loses."""


@dataclass
class Payer:
    """Takes pool points from a character, and lists each cost for the reply."""

    character: Character
    costs: list[Cost] = field(default_factory=list)

    def left(self, pool: Pool) -> int:
        return self.character.pools[pool].left

    def pay(self, purpose: str, pool: Pool, points: int) -> None:
        if points > (size := self.character.pools[pool].size):
            raise Refusal("solar-pool-small", pool=pool.words, cost=points, size=size)
        if points > self.left(pool):
            raise Refusal("solar-pool-short", pool=pool.words, cost=points, left=self.left(pool))
        if points:
            self.character = self.character.with_pool(pool, self.left(pool) - points)
            self.costs.append(Cost(purpose, pool, points))

    def pool_for(self, skill: Skill, points: int, wanted: Pool | None = None) -> Pool:
        """The skill's own pool; with Versatility the second, on request or if that is short."""
        pools = [skill.pool, *self.character.second_pools(skill.name)]
        if wanted is None:
            return next((pool for pool in pools if self.left(pool) >= points), skill.pool)
        if wanted not in pools:
            raise Refusal("solar-wrong-pool", skill=skill_words(skill.name), pool=wanted.words)
        return wanted

    def pay_for(self, skill: Skill, purpose: str, points: int, wanted: Pool | None) -> None:
        self.pay(purpose, self.pool_for(skill, points, wanted), points)

    def drain(self, skill: Skill, purpose: str, points: int, wanted: Pool | None) -> bool:
        """Pay a cost that fell due after the roll. Returns whether it was too high."""
        pool = self.pool_for(skill, points, wanted)
        too_high = points > self.left(pool)
        self.pay(purpose, pool, min(points, self.left(pool)))
        return too_high

    def pay_to_roll(self) -> None:
        if (pool := self.character.harm[-1]) is None:
            return
        if not self.left(pool):
            raise Exhausted("solar-exhausted", pool=pool.words)
        self.pay(MORTAL_HARM, pool, 1)
