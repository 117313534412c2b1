"""A duel between two fighters. Side 0 is the challenger."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from bot.games.dbj.rules.fighter import Attack, Clause, Effect, Fighter, Modifier, Trigger
from bot.games.dbj.rules.house import HOUSE

SIDES = (0, 1)
BARRIER, BURST = -1, -2
"""Among cooldowns, where the attacks go by their places in the fighter's list."""


class Status(StrEnum):
    CHALLENGE = "challenge"
    FIGHTING = "fighting"
    OVER = "over"


class Deed(StrEnum):
    MOVE = "move"
    DASH = "dash"
    CONCENTRATE = "concentrate"
    BARRIER = "barrier"
    ATTACK = "attack"
    """A super too."""
    TRANSFORM = "transform"


@dataclass(frozen=True)
class Action:
    deed: Deed
    number: int = 0
    """Spaces, with left below 0; or the place of the attack or transformation."""


@dataclass(frozen=True)
class Duelist:
    user_id: int | None
    """`None` is the bot."""
    player: str
    fighter: Fighter
    space: int
    life: int
    ki: int = HOUSE.starting_ki
    fury: int = HOUSE.starting_fury
    ready_in: dict[int, int] = field(default_factory=dict)
    """The turn in which each move can next be used."""
    forms: tuple[int, ...] = ()
    vulnerable_in: int = 0
    declared: Action | None = None
    """The one secret in a duel."""
    standing: tuple[int, ...] = ()
    """The attacks whose standing text holds this turn."""
    shielded: bool = False
    knocked_down: bool = False

    @classmethod
    def entering(cls, user_id: int | None, player: str, fighter: Fighter, side: int) -> Self:
        life = HOUSE.life + HOUSE.life_per_body * fighter.modifiers[Modifier.BODY]
        return cls(user_id, player, fighter, HOUSE.starts[side], life)

    def __getitem__(self, modifier: Modifier) -> int:
        forms = self.fighter.transformations
        return self.fighter.modifiers[modifier] + sum(
            forms[each].boosts.get(modifier, 0) for each in self.forms
        )

    @property
    def full_life(self) -> int:
        return HOUSE.life + HOUSE.life_per_body * self[Modifier.BODY]

    @property
    def stances(self) -> list[Attack]:
        return [self.fighter.attacks[each] for each in self.standing]

    def wait(self, move: int, turn: int) -> int:
        """The turns until it is ready."""
        return max(self.ready_in.get(move, 0) - turn, 0)

    def harm_of(self, attack: Attack) -> int:
        return attack.damage + self[Modifier.POWER] if attack.damage else 0


class Job(StrEnum):
    ACT = "act"
    """A declared action that is not an attack."""
    ATTACK = "attack"
    CLAUSE = "clause"
    RANGE = "range"
    DAMAGE = "damage"
    FURY = "fury"
    REACT = "react"
    COMBO = "combo"
    BURST = "burst"


@dataclass(frozen=True)
class Task:
    """One step of a turn that is still to come. A turn that waits is stored as a list of them."""

    job: Job
    side: int
    attack: int = 0
    action: Action | None = None
    clause: Clause | None = None
    trigger: Trigger | None = None
    any_speed: bool = False
    chained: int = 0
    """On the task that ends an attack: how many attacks its Combos have put after it."""


class Choice(StrEnum):
    EFFECT = "effect"
    ATTACK = "attack"
    BURST = "burst"
    DECLINE = "decline"


@dataclass(frozen=True)
class Answer:
    choice: Choice
    effect: Effect | None = None
    attack: int = 0


@dataclass(frozen=True)
class Prompt:
    """To the side of the first task."""

    side: int
    answers: tuple[Answer, ...]
    number: int


@dataclass(frozen=True)
class Duel:
    duelists: tuple[Duelist, Duelist]
    stage: Status = Status.CHALLENGE
    turn: int = 0
    agenda: tuple[Task, ...] = ()
    prompt: Prompt | None = None
    prompts: int = 0
    winner: int | None = None

    @property
    def distance(self) -> int:
        return abs(self.duelists[0].space - self.duelists[1].space)

    def is_vulnerable(self, side: int) -> bool:
        return self.duelists[side].vulnerable_in == self.turn != 0

    @property
    def awaited(self) -> list[int]:
        """The sides that the duel is waiting for."""
        if self.stage is not Status.FIGHTING:
            return [1] if self.stage is Status.CHALLENGE else []
        if self.prompt:
            return [self.prompt.side]
        return [
            side for side in SIDES if not (self.duelists[side].declared or self.is_vulnerable(side))
        ]

    @property
    def awaited_players(self) -> list[int]:
        """After an undo the bot has yet to declare too, but it keeps nobody waiting."""
        return [side for side in self.awaited if self.duelists[side].user_id is not None]

    @property
    def lone_declarer(self) -> int | None:
        """The player who faces the bot or a Vulnerable fighter, and so has nothing to hide."""
        able = [
            side
            for side in SIDES
            if self.duelists[side].user_id is not None and not self.is_vulnerable(side)
        ]
        return able[0] if len(able) == 1 else None

    def side_of(self, user_id: int) -> int | None:
        return next((side for side in SIDES if self.duelists[side].user_id == user_id), None)
