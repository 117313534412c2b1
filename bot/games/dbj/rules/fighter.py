"""A fighter is data: modifiers, and moves that are built from the game's triggers and mechanics."""

from dataclasses import dataclass, field
from enum import StrEnum


class Modifier(StrEnum):
    BODY = "body"
    POWER = "power"
    DEXTERITY = "dexterity"
    WILL = "will"
    SPIRIT = "spirit"
    MIND = "mind"


class Trigger(StrEnum):
    BEFORE = "before"
    HIT = "hit"
    MISS = "miss"
    AFTER = "after"


class Verb(StrEnum):
    APPROACH = "approach"
    ADVANCE = "advance"
    RETREAT = "retreat"
    PUSH = "push"
    PULL = "pull"
    COMBO = "combo"
    KNOCK_DOWN = "knock-down"
    VULNERABLE = "vulnerable"
    """The attacker becomes Vulnerable."""
    EXPOSE = "expose"
    """The opponent does."""
    IGNORE = "ignore"
    """The rest of the trigger is skipped."""


MOVEMENTS = (Verb.APPROACH, Verb.ADVANCE, Verb.RETREAT, Verb.PUSH, Verb.PULL)


@dataclass(frozen=True)
class Effect:
    verb: Verb
    amount: int = 0


@dataclass(frozen=True)
class Clause:
    """One of these effects, chosen by the attacker. With an Overload it is optional, for Ki."""

    options: tuple[Effect, ...]
    overload: int | None = None


@dataclass(frozen=True)
class Attack:
    name: str
    reach: tuple[int, int]
    damage: int
    speed: int
    cooldown: int = 0
    ki: int = 0
    fury: int = 0
    is_super: bool = False
    triggers: dict[Trigger, tuple[Clause, ...]] = field(default_factory=dict)
    roots: bool = False
    """The opponent's own attacks cannot Advance or Retreat."""
    dodges: int | None = None
    """Attacks of this speed or more miss."""
    immovable: bool = False
    """It cannot be Pushed or Pulled."""

    def covers(self, distance: int) -> bool:
        return self.reach[0] <= distance <= self.reach[1]


@dataclass(frozen=True)
class Transformation:
    name: str
    boosts: dict[Modifier, int]
    ki: int = 0
    fury: int = 0


@dataclass(frozen=True)
class Fighter:
    name: str
    modifiers: dict[Modifier, int]
    attacks: tuple[Attack, ...]
    transformations: tuple[Transformation, ...] = ()
    shipped: bool = False
    """Its moves have translated names."""
