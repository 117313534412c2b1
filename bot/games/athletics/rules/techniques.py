"""A technique and its targets. The GM can add to it later without any die being rolled twice."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot import dice
from bot.core.damage import Damage
from bot.core.fields import plain_sign
from bot.core.markdown import one_line
from bot.core.names import checked_name, name_key
from bot.core.refusal import Refusal
from bot.games.athletics.rules import checks
from bot.games.athletics.rules.checks import TABLES, Creature, Formula, Size, Step

MAX_EXTRA_DICE = 100
MAX_EXTRA_DAMAGE = 10_000
MAX_CONDITION = 60
MAX_ROUNDS = 1000
MAX_TARGETS = 20
MAX_DIFFICULTY = 100
_MAX_NAME = 50
_MAX_ABILITY = 30
_WITH_BONUS = re.compile(r"(.+) ([-+−][0-9]+)")
_NOT_NEGATED = "".join(rf"(?<!\b{word} )" for word in TABLES["denials"])


class Opening(StrEnum):
    """Why a target is open to a technique."""

    PRONE = "prone"
    RESTRAINED = "restrained"
    GRAPPLED = "grappled"
    STUNNED = "stunned"
    INCAPACITATED = "incapacitated"
    SMALLER = "smaller"
    WEAKER = "weaker"
    GM = "gm"
    NONE = "none"


class Spread(StrEnum):
    """How an area shares out the damage."""

    SAVE = "save"
    """Everyone takes the same roll, halved on a successful save."""
    SPLASH = "splash"
    """The first target takes it all, and the others half."""


@dataclass(frozen=True)
class Area:
    """An effect on several targets, with the save against it."""

    spread: Spread
    ability: str = ""
    difficulty: int = 0


@dataclass(frozen=True)
class Target:
    """Someone who is hit, with their save once it is known."""

    name: str
    save: dice.Roll | None = None


@dataclass(frozen=True)
class Bonus:
    """The GM's bonus interactions."""

    extra_dice: int = 0
    extra_damage: int = 0
    condition: str = ""
    rounds: int | None = None
    area: Area | None = None

    def __post_init__(self) -> None:
        if len(self.condition) > MAX_CONDITION or self.condition != one_line(self.condition):
            raise Refusal("athletics-condition-length", limit=MAX_CONDITION)
        if self.rounds and not self.condition:
            raise Refusal("athletics-rounds-alone")


@dataclass(frozen=True)
class Technique:
    """Every choice and die so far, from which the damage follows."""

    creature: Creature
    steps: tuple[Step, ...]
    planned_steps: int = 1
    difficulty: int | None = None
    """Of each step."""
    modifier_from: int = checks.MODIFIER_FROM
    whole_action: bool = False
    opening: Opening | None = None
    """`None` if no target was described."""
    bonus: Bonus = field(default_factory=Bonus)
    left_out: bool = False
    """Bonus interactions were asked for, and the check is too low for them."""
    targets: tuple[Target, ...] = ()
    faces: tuple[int, ...] = ()
    """Every Strength die so far, including any extra ones that the GM has taken back."""
    unarmed: dice.Roll | None = None
    extras_by_gm: bool = False
    """A GM gave the extra dice and damage. Anyone can type them with the command."""
    opening_by_player: bool = False

    @property
    def result(self) -> int:
        return self.steps[-1].roll.total

    @property
    def failed(self) -> bool:
        return self.difficulty is not None and self.result < self.difficulty

    @property
    def takes_bonuses(self) -> bool:
        return self.result >= checks.BONUSES_FROM and not self.failed

    @property
    def opening_in_force(self) -> Opening | None:
        """An area is the GM's word, so it makes up for a missing opening while it lasts."""
        return Opening.GM if self.opening is Opening.NONE and self.bonus.area else self.opening

    @property
    def formula(self) -> Formula:
        if self.failed:
            return Formula()
        return checks.formula(self.creature, self.result, self.modifier_from)

    @property
    def dice_count(self) -> int:
        return self.formula.count + self.bonus.extra_dice if self.formula.count else 0

    @property
    def notation(self) -> str:
        return self.formula.notation(self.bonus.extra_dice, self.bonus.extra_damage)

    @property
    def damage(self) -> int:
        rolled = self.unarmed.total if self.unarmed else sum(self.faces[: self.dice_count])
        return max(rolled + self.formula.modifier + self.bonus.extra_damage, 0)


@dataclass(frozen=True)
class Outcome:
    """What is stored with the roll."""

    technique: Technique
    has_tracker: bool = False
    amended: bool = False
    amended_by: str = ""
    """Only read: a name with no id could not be found when its owner deletes their data."""


def perform(
    technique: Technique, bonus: Bonus, named: list[tuple[str, str]], rng: dice.Dice
) -> Technique:
    """Rolls the damage. A check that is too low for the bonus goes without it."""
    if not technique.takes_bonuses:
        technique = replace(technique, left_out=bonus != Bonus())
        bonus, named = Bonus(), [(name, "") for name, _ in named[:1]]
    if technique.formula.unarmed:
        technique = replace(technique, unarmed=checks.one_roll(technique.formula.unarmed, rng))
    return _with_dice_rolled(technique, bonus, named, rng)


def with_bonus(technique: Technique, bonus: Bonus, rng: dice.Dice) -> Technique:
    """The area and its targets stay as they are."""
    _require_bonuses(technique)
    return _with_dice_rolled(technique, replace(bonus, area=technique.bonus.area), None, rng)


def with_area(
    technique: Technique, area: Area | None, named: list[tuple[str, str]], rng: dice.Dice
) -> Technique:
    _require_bonuses(technique)
    validate_targets(area, named)
    return _with_dice_rolled(technique, replace(technique.bonus, area=area), named, rng)


def without_area(technique: Technique) -> Technique:
    """The main target stays. Of several who had to save, none is the main one."""
    if (area := technique.bonus.area) is None:
        raise Refusal("athletics-no-area")
    has_main = area.spread is Spread.SPLASH or len(technique.targets) == 1
    main = tuple(Target(each.name) for each in technique.targets[:1] if has_main)
    return replace(technique, bonus=replace(technique.bonus, area=None), targets=main)


def damage_dealt(technique: Technique) -> list[Damage]:
    """Halves round down. The condition goes with the full damage."""
    bonus, damage = technique.bonus, technique.damage
    full = Damage(damage, condition=bonus.condition, rounds=bonus.rounds)
    found = [] if technique.targets else [full, *([Damage(damage // 2)] if bonus.area else [])]
    for place, target in enumerate(technique.targets):
        in_full = takes_all(bonus.area, place, target)
        if in_full is not None:
            found.append(replace(full if in_full else Damage(damage // 2), target=target.name))
    return [each for each in found if each.amount or each.condition]


def _require_bonuses(technique: Technique) -> None:
    if not technique.takes_bonuses:
        raise Refusal("athletics-too-low", lowest=checks.BONUSES_FROM)


def _with_dice_rolled(
    technique: Technique, bonus: Bonus, named: list[tuple[str, str]] | None, rng: dice.Dice
) -> Technique:
    technique = replace(technique, bonus=bonus)
    missing = range(technique.dice_count - len(technique.faces))
    faces = (*technique.faces, *(rng.roll(technique.formula.sides) for _ in missing))
    hit = technique.targets if named is None else _with_saves(named, technique.targets, rng)
    return replace(technique, faces=faces, targets=hit)


def area_of(spread: Spread | None, ability: str, difficulty: int | None) -> Area | None:
    """A save or its difficulty implies the area that has one."""
    if spread is Spread.SPLASH and (ability or difficulty):
        raise Refusal("athletics-no-saves")
    if not (spread or ability or difficulty):
        return None
    ability = one_line(ability)
    if len(ability) > _MAX_ABILITY or any(map(str.isdigit, ability)):
        raise Refusal("athletics-save-name", limit=_MAX_ABILITY)
    return Area(spread or Spread.SAVE, ability, difficulty or 0)


def find_opening(
    stated: Opening | None, attacker: Size, size: Size | None, conditions: Iterable[str]
) -> Opening:
    """The one that was stated, else a condition of the target, else its smaller size."""
    if stated not in (None, Opening.NONE):
        return stated
    for condition in map(name_key, conditions):
        for name, spellings in TABLES["openings"].items():
            if re.search(rf"{_NOT_NEGATED}\b(?:{'|'.join(spellings)})\b", condition):
                return Opening(name)
    return Opening.SMALLER if size and attacker.exceeds(size) else Opening.NONE


def parse_targets(typed: str) -> list[tuple[str, str]]:
    """Names and saves: `Orc 1: 14, Orc 2 +3, Tova: 1d20+5 adv, Ulf`."""
    found = {}
    for item in filter(str.strip, re.split(r"[,;\n]", typed)):
        name, colon, save = item.strip().partition(":")
        if not colon and (bonus := _WITH_BONUS.fullmatch(name)):
            name, save = bonus.groups()
        name, save = checked_name(name), plain_sign(save)
        if name_key(name) in found:
            raise Refusal("athletics-target-twice", name=name)
        if len(name) > _MAX_NAME:
            raise Refusal("athletics-target-name", limit=_MAX_NAME)
        found[name_key(name)] = (name, f"1d20{save}" if save.startswith(("+", "-")) else save)
        if len(found) > MAX_TARGETS:
            raise Refusal("athletics-too-many-targets", limit=MAX_TARGETS)
    return list(found.values())


def validate_targets(area: Area | None, named: list[tuple[str, str]]) -> None:
    saves = any(save for _, save in named)
    if area is None and len(named) > 1:
        raise Refusal("athletics-needs-area")
    if saves and not (area and area.spread is Spread.SAVE):
        raise Refusal("athletics-no-saves")
    if area and area.spread is Spread.SAVE and not area.difficulty:
        raise Refusal("athletics-needs-difficulty")
    for _, save in named:
        if "@" in save:
            raise Refusal("athletics-save-field")
        checks.resolve_one(save or "0")


def refuse_hidden(names: Iterable[str], hidden: Container[str]) -> None:
    if name := next((name for name in names if name_key(name) in hidden), None):
        raise Refusal("athletics-target-hidden", name=name)


def as_entered(save: dice.Roll) -> str:
    """Without brackets, `-2` would be read as a bonus and rolled again."""
    return f"({save.total})" if save.total < 0 else str(save.total)


def _with_saves(
    named: list[tuple[str, str]], earlier: Iterable[Target], rng: dice.Dice
) -> tuple[Target, ...]:
    """A save that is given as it came out before keeps its dice."""
    rolled = {
        (name_key(each.name), as_entered(each.save)): each.save for each in earlier if each.save
    }
    targets = []
    for name, save in named:
        kept = rolled.get((name_key(name), save))
        targets.append(Target(name, kept or (checks.one_roll(save, rng) if save else None)))
    return tuple(targets)


def takes_all(area: Area | None, place: int, target: Target) -> bool | None:
    """Otherwise half. `None` while a save is outstanding."""
    if area is None or area.spread is Spread.SPLASH:
        return place == 0
    return target.save.total < area.difficulty if target.save else None
