"""What a character is made of. The bounds here also check a sheet that comes from a file."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field

from bot.core.formats import fingerprint
from bot.core.names import name_key
from bot.games.solar.rules.terms import (
    PASSIVE,
    PATHS,
    Pool,
)

MAX_RANK = 4
MAX_RESULT = 10
MAX_POOL = 99
MAX_XP = 99_999
Term: TypeAlias = Annotated[str, Field(min_length=1, max_length=60)]
Note: TypeAlias = Annotated[str, Field(max_length=110)]
Result: TypeAlias = Annotated[int, Field(ge=0, le=MAX_RESULT)]
Points: TypeAlias = Annotated[int, Field(ge=0, le=MAX_POOL)]
Experience: TypeAlias = Annotated[int, Field(ge=0, le=MAX_XP)]


@dataclass(frozen=True)
class Skill:
    name: Term
    pool: Pool
    rank: Annotated[int, Field(ge=0, le=MAX_RANK)] = 0

    @property
    def passive(self) -> bool:
        return self.name in PASSIVE.values()


@dataclass(frozen=True)
class Reserve:
    left: Points
    size: Points


@dataclass(frozen=True)
class Gift:
    name: Term
    skills: Annotated[tuple[Term, ...], Field(max_length=2)] = ()
    pool: Pool | None = None
    note: Note = ""
    cost: Points = 0
    """Of a talent or a custom gift."""


@dataclass(frozen=True)
class Path:
    name: Term
    note: Note = ""
    custom_awards: Annotated[tuple[Points, ...], Field(max_length=3)] = ()

    @property
    def awards(self) -> tuple[int, ...]:
        entry = PATHS.get(self.name)
        return entry.awards if entry else self.custom_awards or (1, 2, 5)

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.name), name_key(self.note)


@dataclass(frozen=True)
class Effect:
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
    def mark(self) -> str:
        return fingerprint(self)


@dataclass(frozen=True)
class LedgerEntry:
    xp: Annotated[int, Field(ge=-MAX_XP, le=MAX_XP)]
    reason: Annotated[str, Field(pattern="^(start|set|path|turned|skill|pool|gift|new-path)$")]
    subject: Note = ""
