"""The Athletics check and its steps, and the damage that result, Strength and size give."""

import re
import tomllib
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from importlib.resources import files

from bot import dice
from bot.core.markdown import one_line
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal

TABLES = tomllib.loads((files("bot.games.athletics") / "data" / "tables.toml").read_text("utf-8"))
TIERS: tuple[int, ...] = tuple(TABLES["tiers"])
SIMPLE_BLOW, BONUSES_FROM, MODIFIER_FROM = TIERS[:3]
MAX_STRENGTH = 100
_SIZES = Glossary({size: row["names"] for size, row in TABLES["sizes"].items()})
MAX_STEPS = 5
MAX_DICE = 400
"""In each check and each save, so that all of a technique's come to about one `/roll`."""
_MAX_STEP_NAME = 40
_DICE_COUNT = re.compile(r"(?<![0-9])([0-9]+)d[0-9F(]")
_KNOWN = re.compile(r"[0-9]{1,6}(?:[,; ]+[0-9]{1,6})*")
_BETWEEN_STEPS = re.compile("[,;→]|-?>")
_FIRST_FIELD = re.compile(r"@(?:\{([^{}]*)\}|(\w+))")
_SIGNS = ("+", "＋", "-", "−", "–")


class Size(StrEnum):
    """A creature's size, which sets the number of dice."""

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
    """What the damage depends on, apart from the check."""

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


class AdvantageMode(StrEnum):
    """Whether the higher or the lower of two d20 counts."""

    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


_ADVANTAGE_WORDS = {AdvantageMode.ADVANTAGE: "adv ", AdvantageMode.DISADVANTAGE: "dis "}


@dataclass(frozen=True)
class Step:
    """One check of a technique, such as the grab before a throw."""

    name: str
    roll: dice.Roll
    """A known result is a roll with no dice."""


def tier(result: int) -> int:
    """Its lowest result, or 0 below the first."""
    return max((lowest for lowest in TIERS if result >= lowest), default=0)


def formula(creature: Creature, result: int, modifier_from: int) -> Formula:
    """What this creature deals with this result."""
    modifier = creature.modifier if result >= modifier_from else 0
    if result < SIMPLE_BLOW or creature.die is None:
        return Formula(modifier=modifier)
    if result < BONUSES_FROM:
        return Formula(unarmed=creature.unarmed) if creature.unarmed else Formula(1, creature.die)
    return Formula(creature.size.dice, creature.die, modifier)


def size_named(typed: str) -> Size:
    return Size(_SIZES.require(typed, "athletics-unknown-size"))


def step_names(typed: str) -> list[str]:
    """`grab, lift, throw`, or just `3`. Nothing is one step."""
    if not (text := one_line(typed)):
        return [""]
    if re.fullmatch("[0-9]{1,3}", text):
        names = [""] * int(text)
    else:
        names = [name for name in map(str.strip, _BETWEEN_STEPS.split(text)) if name]
    # A lone name, as in `grab lift throw`, was meant as several steps.
    fewest = 2 if any(names) else 1
    if not fewest <= len(names) <= MAX_STEPS or any(len(name) > _MAX_STEP_NAME for name in names):
        raise Refusal("athletics-steps", limit=MAX_STEPS)
    return names


def notations(
    typed: str, bonus: int, advantage: AdvantageMode | None, steps: int, names: dice.Names
) -> list[str]:
    """One for each step, written out: the known results, or the same dice each time."""
    text = one_line(typed)
    if _KNOWN.fullmatch(text):
        if advantage:
            raise Refusal("athletics-known-result")
        return re.split("[,; ]+", text)
    word = _ADVANTAGE_WORDS[advantage] if advantage else ""
    return [resolve_one(word + _with_d20(text, bonus, names), names)] * steps


def resolve_one(text: str, names: dice.Names | None = None) -> str:
    """One roll. Ask before any die falls: a later refusal would tell how a blind check went."""
    notation = dice.resolve(text, names=names)
    if dice.count_rolls(notation) > 1:
        raise Refusal("athletics-one-roll")
    _require_within_limit(sum(map(int, _DICE_COUNT.findall(notation))))
    return notation


def attempt(
    names: list[str], rolls: list[str], difficulty: int | None, rng: dice.Dice
) -> tuple[Step, ...]:
    """A failure ends it. Known results may stop there too."""
    steps: list[Step] = []
    for name, notation in zip(names, rolls, strict=False):
        steps.append(Step(name, one_roll(notation, rng)))
        if difficulty is not None and steps[-1].roll.total < difficulty:
            return tuple(steps)
    if len(rolls) != len(names):
        raise Refusal("athletics-a-result-a-step", steps=len(names))
    return tuple(steps)


def one_roll(notation: str, rng: dice.Dice) -> dice.Roll:
    roll = dice.roll(notation, rng)[0]
    _require_within_limit(len(roll.faces))
    return roll


def chance(lowest: int, bonus: int, advantage: AdvantageMode | None) -> Fraction:
    """Of 1d20 and the bonus reaching `lowest`."""
    once = Fraction(min(max(21 + bonus - lowest, 0), 20), 20)
    if advantage is AdvantageMode.ADVANTAGE:
        return 1 - (1 - once) ** 2
    return once**2 if advantage else once


def _require_within_limit(count: int) -> None:
    if count > MAX_DICE:
        raise Refusal("athletics-too-many-dice", limit=MAX_DICE)


def _with_d20(text: str, bonus: int, names: dice.Names) -> str:
    """A sign makes a bonus, whether it is typed or stands in a field such as `@athletics`."""
    if not text:
        return f"1d20{bonus:+}" if bonus else "1d20"
    field = _FIRST_FIELD.match(text)
    if field and (names.fields or {}).get(name_key(field[1] or field[2] or ""), "")[:1] in _SIGNS:
        return f"1d20+{text}"
    return f"1d20{text}" if text.startswith(_SIGNS) else text
