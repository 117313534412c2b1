"""The rules of D&D that both Foundry and D&D Beyond leave to whoever reads their files."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.damage import AttackKind, OnSave, SheetAttack
from bot.dice.damage import TYPES
from bot.table.sheets.importers.builder import Builder
from bot.table.sheets.importers.formulas import Sum, Unsolved
from bot.table.sheets.types import SheetType

SKILLS = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight_of_hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("animal_handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
"""In the order of D&D Beyond's ids."""
SPELL_LEVELS = range(1, 10)


class Bonus(NamedTuple):
    """Of a skill or a save."""

    proficiency: float
    """How many times the proficiency bonus counts."""
    others: int


@dataclass(frozen=True)
class Class:
    """A class as far as a character has come in it."""

    name: str
    level: int
    hit_die: int
    dice_spent: int = 0
    divisor: int = 0
    """Levels for each caster level, if it has spell slots."""
    rounds_up: bool = False
    has_pact: bool = False

    def caster_level(self, *, alone: bool) -> int:
        is_up = self.rounds_up or (alone and self.level >= self.divisor)
        return (math.ceil if is_up else math.floor)(self.level / self.divisor)


@dataclass(frozen=True)
class Strike:
    """A weapon, feature or spell that harms or heals."""

    name: str
    parts: Sequence[tuple[Sum, str]]
    """Each with its type of damage."""
    kind: AttackKind = "melee"
    to_hit: Sum | None = None
    critical: int = 20
    save: str = ""
    dc: int = 0
    on_save: OnSave = "half"
    cost: str = ""


def proficiency(level: float) -> int:
    """Also by challenge rating."""
    return 2 + (max(int(level), 1) - 1) // 4


def cantrip_steps(level: int) -> int:
    return sum(level >= each for each in (5, 11, 17))


class DndBuilder(Builder):
    """A `dnd5e` sheet. Its abilities come first, and its slots before its spells."""

    def __init__(self, kind: SheetType, name: str) -> None:
        super().__init__(kind, name)
        self.mods: dict[str, int] = {}
        self.prof = self.pact_level = 0

    def abilities(self, scores: Mapping[str, int], prof: int) -> None:
        self.mods, self.prof = {name: (score - 10) // 2 for name, score in scores.items()}, prof
        for name, score in scores.items():
            self.set(name, score)
        self.override("prof", prof)

    def mod(self, *abilities: str) -> int:
        """The best of them."""
        if not abilities or set(abilities) - self.mods.keys():
            raise Unsolved(*abilities)
        return max(self.mods[each] for each in abilities)

    def classes(self, classes: Sequence[Class]) -> None:
        self.set_list("Class", (f"{each.name} {each.level}" for each in classes))
        self.set("level", level := sum(each.level for each in classes))
        self.set_counter("hit_dice", level - sum(each.dice_spent for each in classes), level)
        dice = Counter[int]()
        for each in classes:
            dice[each.hit_die] += each.level
        if len(dice) > 1:  # The sheet has one size, and takes the commonest.
            self.report("hit_die", " + ".join(f"{count}d{die}" for die, count in dice.items()))
        for die, _ in dice.most_common(1):
            self.set("hit_die", die)

    def hit_points(self, left: int, full: int, temp: int) -> None:
        if full < 1:
            raise Unsolved(str(full))
        self.set_counter("hp", left, full)
        self.set("temp hp", temp if temp > 0 else "")

    def training(self, skills: Mapping[str, Bonus], saves: Mapping[str, Bonus]) -> None:
        self.set_list("saves", (name for name, each in saves.items() if each.proficiency >= 1))
        self.set_list("skills", (name for name, each in skills.items() if each.proficiency >= 1))
        self.set_list("expertise", (name for name, each in skills.items() if each.proficiency >= 2))
        for name, each in {**skills, **{f"{k}_save": v for k, v in saves.items()}}.items():
            self.override(name, self.total(each))

    def total(self, bonus: Bonus) -> int:
        return math.floor(self.prof * bonus.proficiency) + bonus.others

    def slots(self, classes: Sequence[Class], caster: int = 0) -> dict[str, int]:
        """How many the classes give, or else that caster level, by counter."""
        casters = [each for each in classes if each.divisor > 0]
        caster = sum(each.caster_level(alone=len(casters) == 1) for each in casters) or caster
        self.set("caster", min(caster, 20) or "")
        warlock = sum(each.level for each in classes if each.has_pact)
        self.pact_level = min((warlock + 1) // 2, 5)
        declared = self.kind.counters(self.content).items()
        found = {name: each.full or 0 for name, each in declared if name.startswith("slots")}
        return found | {"pact": sum(warlock >= each for each in (1, 2, 11, 17))}

    def slot_for(self, level: int, *, is_pact: bool) -> tuple[str, int]:
        """The counter that a spell costs, and by how many levels that raises it."""
        slots = [(f"slots{each}", each - level) for each in SPELL_LEVELS if each >= level]
        if self.pact_level >= level:
            slots.insert(0 if is_pact else len(slots), ("pact", self.pact_level - level))
        return next((each for each in slots if each[0] in self.content.fields), ("", 0))

    def spellcasting(self, ability: str, attack_bonus: int, dc_bonus: int) -> None:
        self.override("spell_mod", mod := self.mod(ability))
        self.override("spell_attack", mod + self.prof + attack_bonus)
        self.override("spell_dc", 8 + mod + self.prof + dc_bonus)

    def condition(self, *, inspired: bool, successes: int, failures: int) -> None:
        self.set_counter("inspiration", int(inspired), 1)
        self.set_counter("death_successes", successes, 3)
        self.set_counter("death_failures", failures, 3)

    def add_strike(self, strike: Strike) -> None:
        parts = strike.parts
        if strike.name.casefold() == "magic missile" and parts[0][0] == Sum("+1d4", 1):
            parts = [(Sum("+3d4", 3), "force")]  # Both tools store one of its three darts.
        damage = " + ".join(f"{amount} {TYPES.find(kind) or 'damage'}" for amount, kind in parts)
        to_hit = f"{strike.to_hit.number:+}{strike.to_hit.dice}" if strike.to_hit else ""
        if to_hit and strike.critical < 20:
            to_hit += f" crit={strike.critical}"
        self.add_attack(
            SheetAttack(
                strike.name,
                damage,
                to_hit,
                strike.save,
                str(strike.dc) if strike.save else "",
                strike.on_save if strike.save else "half",
                strike.cost,
                strike.kind,
            )
        )
