"""Attacks, and damage as it passes from whatever rolled it to whatever tracks hit points."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from bot.core.formats import added
from bot.core.names import Glossary, UnknownName
from bot.core.refusal import Refusal

MAX_ATTACKS = 25
"""As many as a menu holds."""
OnSave: TypeAlias = Literal["half", "none"]
AttackKind: TypeAlias = Literal["melee", "ranged", "mystic"]
_PRICED = re.compile(r"(?P<before>[0-9]{1,4}) .+|.+ (?P<after>[0-9]{1,4})")


@dataclass(frozen=True)
class Damage:
    """Hit points to take from a fighter, and any condition that comes with that."""

    amount: int
    """Negative heals."""
    target: str = ""
    label: str = ""
    condition: str = ""
    rounds: int | None = None
    types: tuple[tuple[str, int], ...] = added(())
    """How much of it is of each type, as that was written."""

    def of_size(self, amount: int) -> Self:
        """With its types in the same proportions. The first takes what rounding leaves."""
        others = [(kind, part * amount // (self.amount or 1)) for kind, part in self.types[1:]]
        first = [(kind, amount - sum(part for _, part in others)) for kind, _ in self.types[:1]]
        return replace(self, amount=amount, types=(*first, *others))


@dataclass(frozen=True)
class SheetAttack:
    """An attack as it was typed. Its game reads it, and its `@fields` are looked up each time."""

    name: str
    damage: str
    to_hit: str = ""
    save: str = ""
    dc: str = ""
    on_save: OnSave = "half"
    cost: str = ""
    kind: AttackKind = "melee"

    def require_one_way(self) -> None:
        """It is rolled to hit, or saved against, or it always hits."""
        if self.to_hit and self.save:
            raise Refusal("attack-hit-or-save")
        if not self.save and (self.dc or self.on_save != "half"):
            raise Refusal("attack-no-save")


def cost_of(typed: str, counters: Glossary) -> tuple[str, int]:
    """The counter and the amount in `slots3`, `2 mp` or `mp 2`."""
    if name := counters.find(typed):
        return name, 1
    if found := _PRICED.fullmatch(typed):
        amount = found["before"] or found["after"]
        rest = typed.removeprefix(amount) if found["before"] else typed.removesuffix(amount)
        if name := counters.find(rest):
            return name, int(amount)
    raise UnknownName("attack-unknown-counter", typed, counters.terms)


@dataclass(frozen=True)
class Combatant:
    """A fighter in a tracker, as other games may know it."""

    name: str
    conditions: tuple[str, ...] = ()
    group: str = ""
    """The name that it shares with others of its kind."""
