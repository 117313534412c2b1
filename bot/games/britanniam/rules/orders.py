"""What can be done in a battle. `units` is an id, several with commas, or a formation."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from bot.games.britanniam.rules.battle import Battle, Role, Unit
from bot.games.britanniam.rules.grid import Facing
from bot.games.britanniam.rules.situations import Situation
from bot.games.britanniam.rules.tables import Side


@dataclass(frozen=True)
class Start:
    battle: Battle
    on_board: bool
    side: Side
    opponent_id: int | None = None


@dataclass(frozen=True)
class Command:
    side: Side


@dataclass(frozen=True)
class FaceAlea:
    """Alea takes the side that is open."""


@dataclass(frozen=True)
class Enlist:
    unit: Unit
    count: int


@dataclass(frozen=True)
class Assign:
    role: Role
    units: str = ""


@dataclass(frozen=True)
class Begin:
    pass


@dataclass(frozen=True)
class March:
    units: str
    to: str = ""
    """A cell for the first of them, or a ship to board."""
    facing: Facing | None = None


@dataclass(frozen=True)
class Attack:
    units: str
    targets: str = ""
    stated: Situation | None = None
    shown: str = ""
    """The fingerprint of the plans that the player confirmed."""


class Mark(StrEnum):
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
    pass


@dataclass(frozen=True)
class Delegate:
    """Alea gives the turn's remaining orders, and ends it."""


@dataclass(frozen=True)
class Skip:
    pass


@dataclass(frozen=True)
class TestMorale:
    far: str = ""
    flanked: str = ""


@dataclass(frozen=True)
class Verdict:
    held: bool


@dataclass(frozen=True)
class Concede:
    pass


@dataclass(frozen=True)
class End:
    pass


Order: TypeAlias = (
    Start
    | Command
    | FaceAlea
    | Enlist
    | Assign
    | Begin
    | March
    | Attack
    | Report
    | EndTurn
    | Delegate
    | Skip
    | TestMorale
    | Verdict
    | Concede
    | End
)
