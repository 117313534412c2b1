"""What can be done in a conflict. A party is named, and a group's name stands for all of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.conflict.state import Action, Side


@dataclass(frozen=True)
class Join:
    """Enters characters on a side."""

    side: Side
    sheet_ids: tuple[int, ...]
    skill: str = ""
    goal: str = ""


@dataclass(frozen=True)
class Start:
    """Opens a conflict with its first characters, if any."""

    join: Join
    extended: bool = False


@dataclass(frozen=True)
class SetGoal:
    """States what a side wants; by default, the actor's side."""

    goal: str
    side: Side | None = None


@dataclass(frozen=True)
class Declare:
    """A whole declaration, which makes the party ready. What is left out keeps its last value."""

    name: str
    attempt: Attempt
    action: Action | None = None
    targets: str = ""
    spell: str = ""
    surprise: bool = False
    whirlwind: bool = False


class Part(StrEnum):
    """What an `Amend` changes."""

    ACTION = "action"
    SKILL = "skill"
    TARGET = "target"
    SPEND = "spend"
    SPECIALTY = "specialty"
    SYNERGY = "synergy"
    WHIRLWIND = "whirlwind"
    SURPRISE = "surprise"
    EFFECT = "effect"
    SPELL = "spell"
    POOL = "pool"
    BONUS = "bonus"
    PENALTY = "penalty"


@dataclass(frozen=True)
class Amend:
    """One part of a declaration. Choosing an extra again takes it away."""

    name: str
    part: Part
    value: str = ""


@dataclass(frozen=True)
class Ready:
    """Confirms declarations as they stand."""

    name: str = ""
    """By default, all of the actor's."""


@dataclass(frozen=True)
class Aim:
    """Picks a missing target. With the last that the actor lacks, it is also their `Ready`."""

    party_id: int
    target_id: int


@dataclass(frozen=True)
class Lead:
    """Makes a character its side's deciding roller in a simple conflict."""

    name: str = ""


@dataclass(frozen=True)
class Unleash:
    """An effect begins to act by itself, or stops."""

    name: str
    effect: str
    target: str = ""


@dataclass(frozen=True)
class Lock:
    """Rolls without waiting for those who are not ready."""


@dataclass(frozen=True)
class Answer:
    """Replies to the open `Question`."""

    points: int
    """A bid of one or none, or the points for a Mighty Blow."""


@dataclass(frozen=True)
class Extend:
    """The loser of a simple conflict turns it into an extended one."""


@dataclass(frozen=True)
class Agree:
    """To the simple conflict's result, or to ending the conflict on the terms discussed."""


@dataclass(frozen=True)
class GiveUp:
    """Concedes, which needs nobody's consent."""

    name: str = ""


@dataclass(frozen=True)
class Leave:
    """Withdraws without losing. In an extended conflict, the opponents must consent."""

    name: str = ""


@dataclass(frozen=True)
class Consent:
    """An opponent's answer to a `Leave`."""

    party_id: int
    given: bool


@dataclass(frozen=True)
class End:
    """Stops the conflict as it stands."""


Move: TypeAlias = (
    Start
    | Join
    | SetGoal
    | Declare
    | Amend
    | Ready
    | Aim
    | Lead
    | Unleash
    | Lock
    | Answer
    | Extend
    | Agree
    | GiveUp
    | Leave
    | Consent
    | End
)
