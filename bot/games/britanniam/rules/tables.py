"""The rule sets and their unit types."""

import re
import tomllib
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files

from pydantic import TypeAdapter

from bot.core.names import UnknownName, name_key
from bot.core.text import Text, Words

DATA = files("bot.games.britanniam") / "data"
_TABLES = tomllib.loads((DATA / "tables.toml").read_text("utf-8"))
_NAMES = tomllib.loads((DATA / "names.toml").read_text("utf-8"))
TERRAIN_COSTS: dict[str, int] = _TABLES["terrain"]
CAMPAIGN_MOVES: dict[str, int] = _TABLES["campaign"]
STEADY_UNITS_A_POINT: dict[str, int] = _TABLES["battle"]["steady_units_a_point"]
FORMATIONS: dict[str, list[str]] = _NAMES["formations"]
ARTILLERY_RANGE: int = _TABLES["battle"]["artillery_range"]


class Ruleset(StrEnum):
    LANDING = "landing"
    CAMPAIGN = "campaign"
    BATTLE = "battle"


class Side(StrEnum):
    ROMANS = "romans"
    BRITONS = "britons"

    @property
    def other(self) -> "Side":
        return Side.BRITONS if self is Side.ROMANS else Side.ROMANS

    @property
    def words(self) -> Words:
        return Text(f"wargame-side.{self}")


@dataclass(frozen=True)
class UnitType:
    name: str
    attack: int
    names: tuple[str, ...]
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


def _read(table: str) -> dict[str, UnitType]:
    adapter = TypeAdapter(UnitType)
    return {
        name: adapter.validate_python({"name": name, "names": _NAMES[table][name], **row})
        for name, row in _TABLES[table].items()
    }


TYPES = {Ruleset.LANDING: _read("landing-units"), Ruleset.BATTLE: _read("battle-units")}
TYPES[Ruleset.CAMPAIGN] = {
    name: each for name, each in TYPES[Ruleset.LANDING].items() if not each.ship
}


@lru_cache(maxsize=64)
def side_of(type_name: str) -> Side:
    return Side.ROMANS if type_name.startswith("roman") else Side.BRITONS


def type_words(type_name: str) -> Words:
    return Text(f"wargame-type.{type_name}")


def type_named(ruleset: Ruleset, typed: str) -> UnitType:
    """In any language, with or without its hyphens and dots."""
    spellings = {
        spelling: each for each in TYPES[ruleset].values() for spelling in (each.name, *each.names)
    }
    for spelling, found in spellings.items():
        if _plain(spelling) == _plain(typed):
            return found
    raise UnknownName(f"wargame-unknown-type.{ruleset}", typed, spellings)


def formation_named(typed: str) -> str:
    """What a formation of Alea's scenarios is stored as, given its name in any language."""
    key = name_key(typed)
    return next((name for name, others in FORMATIONS.items() if key in map(name_key, others)), "")


def _plain(name: str) -> str:
    return re.sub(
        r"\W", "", re.sub(r"\b(röm|brit)(?:annische|ische)[rs]?\b", r"\1", name_key(name))
    )
