"""What can be done in a battle. `units` is an id, several with commas, or a formation."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.games.britanniam.rules.battle import Battle, Role, Side, Unit
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.grid import Facing


@dataclass(frozen=True)
class Start:
    """Opens a battle, with the actor in command of `side`."""

    battle: Battle
    on_board: bool
    side: Side
    opponent_id: int | None = None


@dataclass(frozen=True)
class Command:
    """The actor takes command of a side."""

    side: Side


@dataclass(frozen=True)
class FaceAlea:
    """Alea takes the side that is open."""


@dataclass(frozen=True)
class Enlist:
    """Adds copies of a unit to a roster."""

    unit: Unit
    count: int


@dataclass(frozen=True)
class Assign:
    """Sets the role of the Roman artillery."""

    role: Role
    units: str = ""


@dataclass(frozen=True)
class Begin:
    """Ends the set-up."""


@dataclass(frozen=True)
class March:
    """Moves, turns, lands or embarks units."""

    units: str
    to: str = ""
    """A cell for the first of them, or a ship to board."""
    facing: Facing | None = None


@dataclass(frozen=True)
class Attack:
    """Without targets, each unit attacks its nearest enemy."""

    units: str
    targets: str = ""
    stated: Situation | None = None
    shown: str = ""
    """The fingerprint of the plans that the player confirmed."""


class Task(StrEnum):
    """What a whole side can be told to do."""

    ADVANCE = "advance"
    ATTACK = "attack"


@dataclass(frozen=True)
class OrderAll:
    """Every unit that still can does the task, in the way that Alea would choose."""

    task: Task
    held: int = 0
    """Those who are left out: a bit for each unit of the army, in the roster's order."""
    shown: str = ""
    """The fingerprint of what the player confirmed."""


class Mark(StrEnum):
    """What can be reported of a unit."""

    UNSUPPLIED = "unsupplied"
    SUPPLIED = "supplied"
    STEADY = "steady"
    SHAKEN = "shaken"
    DESTROYED = "destroyed"


@dataclass(frozen=True)
class Report:
    """What the players see on their own table."""

    units: str
    mark: Mark


@dataclass(frozen=True)
class EndTurn:
    """Hands over to the other side, or ends the round."""


@dataclass(frozen=True)
class Delegate:
    """Alea gives the turn's remaining orders, and ends it."""


@dataclass(frozen=True)
class Skip:
    """A GM ends an absent player's turn."""


@dataclass(frozen=True)
class TestMorale:
    """Names the units that are far from any enemy, and those with one behind them."""

    far: str = ""
    flanked: str = ""


@dataclass(frozen=True)
class Verdict:
    """Says whether the objective is held at the round limit."""

    held: bool


@dataclass(frozen=True)
class Concede:
    """Gives the other side the win."""


@dataclass(frozen=True)
class End:
    """Calls the battle off, with no winner."""


Order: TypeAlias = (
    Start
    | Command
    | FaceAlea
    | Enlist
    | Assign
    | Begin
    | March
    | Attack
    | OrderAll
    | Report
    | EndTurn
    | Delegate
    | Skip
    | TestMorale
    | Verdict
    | Concede
    | End
)
