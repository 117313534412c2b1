"""A battle as its file holds it: a scenario is one that has not begun."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, ConfigDict, Field, with_config

from bot.core.names import name_key
from bot.games.britanniam.rules import grid
from bot.games.britanniam.rules.grid import CELL, MAX_ROWS, Facing, Point
from bot.games.britanniam.rules.tables import TYPES, Ruleset, Side, UnitType, side_of

MAX_UNITS = 400
MAX_ROUNDS = 99
MAX_COUNT = 10_000
_STRICT = ConfigDict(extra="forbid")
_CAPITALS = BeforeValidator(lambda text: text.strip().upper() if isinstance(text, str) else text)
_SMALL = BeforeValidator(lambda text: text.strip().lower() if isinstance(text, str) else text)
_ROWS = BeforeValidator(lambda rows: rows.split() if isinstance(rows, str) else rows)
Cell: TypeAlias = Annotated[str, Field(pattern=f"^{CELL}$"), _CAPITALS]
UnitId: TypeAlias = Annotated[str, Field(pattern="^[A-Z0-9]{1,4}$"), _CAPITALS]
Count: TypeAlias = Annotated[int, Field(ge=0, le=MAX_COUNT)]


class Terrain(StrEnum):
    GRASS = "."
    BEACH = ":"
    HILL = "^"
    SHALLOWS_A = "a"
    SHALLOWS_B = "b"
    DEEP = "~"

    @property
    def is_water(self) -> bool:
        return self in (Terrain.SHALLOWS_A, Terrain.SHALLOWS_B, Terrain.DEEP)


class State(StrEnum):
    STEADY = "steady"
    SHAKEN = "shaken"
    DESTROYED = "destroyed"
    DISSOLVED = "dissolved"


_STANDING = (State.STEADY, State.SHAKEN)


class Role(StrEnum):
    SUPPORT = "support"
    FREE = "free"


@with_config(_STRICT)
@dataclass(frozen=True)
class Unit:
    id: UnitId
    type: str
    cell: Cell | None = None
    facing: Annotated[Facing, _CAPITALS] = Facing.N
    aboard: UnitId | None = None
    formation: Annotated[str, Field(max_length=30, pattern="^[^,|]*$")] = ""
    legionaries: bool = False
    batavians: bool = False
    leader: Annotated[int, Field(ge=0, le=5)] | None = None
    """The bonus of the leader who is with it."""
    role: Annotated[Role | None, _SMALL] = None
    state: State = State.STEADY
    lost_in: Count = 0
    supplied: bool = True
    worn: Count = 0
    moved: bool = False
    attacked: bool = False
    activation: Count = 0
    """Shared by the units that were activated together this round."""

    @property
    def side(self) -> Side:
        return side_of(self.type)

    @property
    def alive(self) -> bool:
        return self.state in _STANDING

    @property
    def at(self) -> Point:
        return grid.point(self.cell or "A1")


@with_config(_STRICT)
@dataclass(frozen=True)
class Objective:
    """At the round limit this side wins if it has so many units in the area."""

    side: Annotated[Side, _SMALL]
    units: Annotated[int, Field(ge=1, le=MAX_UNITS)]
    area: Annotated[str, Field(pattern=f"^{CELL}:{CELL}$"), _CAPITALS]


@with_config(_STRICT)
@dataclass(frozen=True)
class Battle:
    name: Annotated[str, Field(max_length=100)]
    ruleset: Annotated[Ruleset, _SMALL]
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
    at_limit: Annotated[Side | Literal["draw", "fewer-losses"], _SMALL]
    units: Annotated[tuple[Unit, ...], Field(max_length=MAX_UNITS)]
    objective: Objective | None = None
    map: Annotated[tuple[str, ...], Field(max_length=MAX_ROWS), _ROWS] = ()
    bases: dict[Side, Annotated[tuple[Cell, ...], Field(max_length=20)]] = field(
        default_factory=dict
    )
    round: Count = 0
    turn: Side = Side.ROMANS
    points: dict[Side, Count] = field(default_factory=dict)

    @property
    def guns(self) -> list[Unit]:
        """The artillery whose role can still be set."""
        if self.round or self.ruleset is not Ruleset.BATTLE:
            return []
        return [unit for unit in self.army(Side.ROMANS) if self.kind(unit).artillery]

    @property
    def unassigned_guns(self) -> list[Unit]:
        return [unit for unit in self.guns if unit.role is None]

    def kind(self, unit: Unit) -> UnitType:
        return TYPES[self.ruleset][unit.type]

    def army(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units if unit.alive and unit.side is side]

    def fielded(self, side: Side) -> list[Unit]:
        """Without the passengers, who neither fight nor are attacked."""
        return [unit for unit in self.army(side) if not unit.aboard]

    def losses(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units if not unit.alive and unit.side is side]

    def formation(self, name: str) -> list[Unit]:
        key = name_key(name)
        return [
            each for each in self.units if key and each.alive and name_key(each.formation) == key
        ]

    def passenger(self, ship: Unit) -> Unit | None:
        return next((unit for unit in self.units if unit.alive and unit.aboard == ship.id), None)

    def whereabouts(self, unit: Unit) -> Point:
        """A passenger is where its ship is."""
        return next((each for each in self.units if each.id == unit.aboard), unit).at

    def terrain(self, at: Point) -> Terrain | None:
        """`None` is off the map."""
        x, y = at
        return (
            Terrain(self.map[y][x])
            if 0 <= y < len(self.map) and 0 <= x < len(self.map[y])
            else None
        )


class Stage(StrEnum):
    MUSTER = "muster"
    ORDERS = "orders"
    MORALE = "morale"
    """As a referee, Alea must be told where the units stand."""
    VERDICT = "verdict"
    """And whether the objective is held."""
    OVER = "over"


@dataclass(frozen=True)
class War:
    """A battle, and the table at which it is played."""

    battle: Battle
    on_board: bool
    commanders: dict[Side, int]
    stage: Stage = Stage.MUSTER
    winner: Side | None = None
    automated: Side | None = None
    """The side that Alea commands."""

    @property
    def open_sides(self) -> list[Side]:
        return [side for side in Side if side not in (*self.commanders, self.automated)]
