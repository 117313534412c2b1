"""Unit types, units and battles, as they are stored. A scenario is a battle that has not begun."""

import re
import tomllib
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, with_config

from bot.core.names import Glossary, name_key
from bot.core.text import Text, Words
from bot.games.britanniam.rules import grid
from bot.games.britanniam.rules.grid import CELL, MAX_ROWS, Facing, Point

DATA = files("bot.games.britanniam") / "data"
_TABLES = tomllib.loads((DATA / "tables.toml").read_text("utf-8"))
_NAMES = tomllib.loads((DATA / "names.toml").read_text("utf-8"))
TERRAIN_COSTS: dict[str, int] = _TABLES["terrain"]
CAMPAIGN_MOVES: dict[str, int] = _TABLES["campaign"]
STEADY_UNITS_A_POINT: dict[str, int] = _TABLES["battle"]["steady_units_a_point"]
ARTILLERY_RANGE: int = _TABLES["battle"]["artillery_range"]
FORMATIONS = Glossary(_NAMES["formations"])
"""Those of the shipped scenarios, by the English name under which they are stored."""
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


class Ruleset(StrEnum):
    """The three games that In Britanniam holds."""

    LANDING = "landing"
    CAMPAIGN = "campaign"
    BATTLE = "battle"


class Side(StrEnum):
    """The two armies, in the order of their turns."""

    ROMANS = "romans"
    BRITONS = "britons"

    @property
    def other(self) -> "Side":
        return Side.BRITONS if self is Side.ROMANS else Side.ROMANS

    @property
    def words(self) -> Words:
        return Text(f"wargame-side.{self}")

    @property
    def icon(self) -> str:
        """It has the colour and shape of the side's tokens."""
        return "🟥" if self is Side.ROMANS else "🔵"

    def number(self, unit_id: str) -> str:
        """`R2` is the Romans' 2. An id that a player made up stays whole."""
        return unit_id[1:] if unit_id[0] == self.name[0] and unit_id[1:].isdigit() else unit_id

    def tag(self, unit_id: str) -> str:
        """How a unit is shown, since `B2` is also the name of a cell."""
        return unit_id if (number := self.number(unit_id)) == unit_id else self.icon + number


@dataclass(frozen=True)
class UnitType:
    """A row of a rule set's table of units."""

    name: str
    attack: int
    move: int = 0
    range: int = 1
    defence: int = 0
    morale: int = 0
    leads: bool = False
    cavalry: bool = False
    artillery: bool = False
    ship: bool = False

    @property
    def side(self) -> Side:
        return side_of(self.name)


def _read_types(table: str) -> dict[str, UnitType]:
    adapter, rows = TypeAdapter(UnitType), _TABLES[table].items()
    return {name: adapter.validate_python({"name": name, **row}) for name, row in rows}


def _type_key(name: str) -> str:
    """With or without hyphens and dots, and with German adjectives cut short."""
    short = re.sub(r"\b(röm|brit)(?:annische|ische)[rs]?\b", r"\1", name_key(name))
    return re.sub(r"\W", "", short)


def _type_names(ruleset: Ruleset) -> Glossary:
    names = _NAMES["battle-units" if ruleset is Ruleset.BATTLE else "landing-units"]
    return Glossary({name: names[name] for name in TYPES[ruleset]}, _type_key)


TYPES = {Ruleset.LANDING: _read_types("landing-units"), Ruleset.BATTLE: _read_types("battle-units")}
TYPES[Ruleset.CAMPAIGN] = {
    name: each for name, each in TYPES[Ruleset.LANDING].items() if not each.ship
}
TYPE_NAMES = {ruleset: _type_names(ruleset) for ruleset in Ruleset}


@lru_cache(maxsize=64)
def side_of(type_name: str) -> Side:
    return Side.ROMANS if type_name.startswith("roman") else Side.BRITONS


def type_words(type_name: str) -> Words:
    return Text(f"wargame-type.{type_name}")


def type_named(ruleset: Ruleset, typed: str) -> UnitType:
    return TYPES[ruleset][TYPE_NAMES[ruleset].require(typed, f"wargame-unknown-type.{ruleset}")]


class Terrain(StrEnum):
    """The ground of a cell, by its character in a file's map."""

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
    """Whether a unit still stands, and how firmly."""

    STEADY = "steady"
    SHAKEN = "shaken"
    DESTROYED = "destroyed"
    DISSOLVED = "dissolved"


_STANDING = (State.STEADY, State.SHAKEN)


class Role(StrEnum):
    """What artillery does throughout the last battle."""

    SUPPORT = "support"
    FREE = "free"


@with_config(_STRICT)
@dataclass(frozen=True)
class Unit:
    """One token, and what it has done this round."""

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
    def number(self) -> str:
        return self.side.number(self.id)

    @property
    def tag(self) -> str:
        return self.side.tag(self.id)

    @property
    def spellings(self) -> tuple[str, str, str]:
        return self.id, self.tag, self.number

    @property
    def alive(self) -> bool:
        return self.state in _STANDING

    @property
    def at(self) -> Point:
        return grid.point(self.cell or "A1")


def can_move(units: list[Unit]) -> bool:
    return not any(unit.moved or unit.attacked for unit in units)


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
    """The map, the armies and the round: all that a battle's file holds."""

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

    def empty_ships(self, side: Side) -> list[Unit]:
        ships = (each for each in self.fielded(side) if self.kind(each).ship)
        return [each for each in ships if not self.passenger(each)]

    def whereabouts(self, unit: Unit) -> Point:
        """A passenger is where its ship is."""
        return next((each for each in self.units if each.id == unit.aboard), unit).at

    def terrain(self, at: Point) -> Terrain | None:
        """`None` is off the map."""
        x, y = at
        is_on_map = 0 <= y < len(self.map) and 0 <= x < len(self.map[y])
        return Terrain(self.map[y][x]) if is_on_map else None


class Stage(StrEnum):
    """What a match is waiting for."""

    MUSTER = "muster"
    ORDERS = "orders"
    MORALE = "morale"
    """As a referee, Alea must be told where the units stand."""
    VERDICT = "verdict"
    """And whether the objective is held."""
    OVER = "over"


@dataclass(frozen=True)
class War:
    """A battle as a match: with its commanders, its stage and its winner."""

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
