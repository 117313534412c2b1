"""The three things that set the damage: the check, Strength and size."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files

from bot.core.names import UnknownName, name_key

TABLES = tomllib.loads((files("bot.games.athletics") / "data" / "tables.toml").read_text("utf-8"))
TIERS: tuple[int, ...] = tuple(TABLES["tiers"])
SIMPLE_BLOW, BONUSES_FROM, MODIFIER_FROM = TIERS[:3]
MAX_STRENGTH = 100


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"

    @property
    def dice(self) -> int:
        return int(TABLES["sizes"][self]["dice"])

    def exceeds(self, other: "Size") -> bool:
        return list(Size).index(self) > list(Size).index(other)


@dataclass(frozen=True)
class Creature:
    strength: int
    size: Size
    unarmed: str = ""
    """Its own unarmed damage, as notation."""

    @property
    def die(self) -> int | None:
        sides = [int(sides) for lowest, sides in TABLES["strength_dice"] if self.strength >= lowest]
        return sides[-1] if sides else None

    @property
    def modifier(self) -> int:
        return (self.strength - 10) // 2


@dataclass(frozen=True)
class Formula:
    """What a check's result deals, before the GM adds anything."""

    count: int = 0
    sides: int = 0
    modifier: int = 0
    unarmed: str = ""

    def notation(self, extra_dice: int = 0, extra_damage: int = 0) -> str:
        dice = self.unarmed or (f"{self.count + extra_dice}d{self.sides}" if self.count else "")
        if not dice and self.modifier + extra_damage <= 0:
            return "0"
        numbers = "".join(f"{number:+}" for number in (self.modifier, extra_damage) if number)
        return (dice + numbers).removeprefix("+")


def tier(result: int) -> int:
    """Its lowest result, or 0 below the first."""
    return max((lowest for lowest in TIERS if result >= lowest), default=0)


def formula(creature: Creature, result: int, modifier_from: int = MODIFIER_FROM) -> Formula:
    modifier = creature.modifier if result >= modifier_from else 0
    if result < SIMPLE_BLOW or creature.die is None:
        return Formula(modifier=modifier)
    if result < BONUSES_FROM:
        return Formula(unarmed=creature.unarmed) if creature.unarmed else Formula(1, creature.die)
    return Formula(creature.size.dice, creature.die, modifier)


def size_named(typed: str) -> Size:
    names = {name: size for size in Size for name in (size.value, *TABLES["sizes"][size]["names"])}
    for name, size in names.items():
        if name_key(name) == name_key(typed):
            return size
    raise UnknownName("athletics-unknown-size", typed, names)
