"""Eon IV's values, such as 3T6+2, in which four points make a die."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

POINTS_A_DIE = 4
_PER_UPPER_HAND = 5
_VALUE = re.compile(r"(?:ob ?)?([0-9]{0,4})[td]6(?: ?([-+]) ?([0-9]{1,4}))?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]{1,4}")
_NAME_OR_DICE = re.compile(
    r"@\{[^}]*\}|\[[^\]]*\]|(?<![\w@.)])(?P<dice>[0-9]*[td]6)(?![\w!])", re.IGNORECASE
)
_MINUS = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Value:
    dice: int
    bonus: int

    @classmethod
    def of_points(cls, points: int) -> Self:
        dice = max(points // POINTS_A_DIE, 1)
        return cls(dice, points - dice * POINTS_A_DIE)

    @classmethod
    def read(cls, text: str) -> Self | None:
        if not (found := _VALUE.fullmatch(text.strip().translate(_MINUS))):
            return None
        dice, bonus = int(found[1] or 1), int(found[2] + found[3]) if found[2] else 0
        if bonus == -1 and dice:  # Eon writes 3T6-1, and it does not roll like 2T6+3.
            return cls(dice, bonus)
        return cls.of_points(dice * POINTS_A_DIE + bonus)

    @property
    def points(self) -> int:
        return self.dice * POINTS_A_DIE + self.bonus

    @property
    def notation(self) -> str:
        return f"Ob{self}"

    def __str__(self) -> str:
        return f"{self.dice}T6{self.bonus:+}" if self.bonus else f"{self.dice}T6"


def open_ended(notation: str) -> str:
    """The plain T6 in a longer text, such as `@styrka+2T6`, made open-ended."""
    return _NAME_OR_DICE.sub(lambda found: "Ob" * bool(found["dice"]) + found[0], notation)


def reaction(mobility: Value, perception: Value) -> Value:
    return Value.of_points((mobility.points + perception.points) // 2)


def upper_hand(total: int, difficulty: int) -> int:
    """Övertag."""
    return max(total - difficulty, 0) // _PER_UPPER_HAND


def names_in(text: str) -> list[str]:
    return [term for _, term in _terms(text) if not (_NUMBER.fullmatch(term) or Value.read(term))]


def total(text: str, field: Callable[[str], str]) -> Value | None:
    """A sum such as `svärd + 1T6 - 2`, in points; `None` unless it is one, with a die in it."""
    if plain := Value.read(text):
        return plain
    if re.search(r"[-+]\s*(?:[-+]|$)", text.translate(_MINUS)):
        return None
    points, values = 0, []
    for sign, term in _terms(text):
        written = field(term) if term in names_in(text) else term
        if value := Value.read(written):
            values.append(value)
            points += sign * value.points
        elif re.fullmatch(rf"[-+]?{_NUMBER.pattern}", written):
            points += sign * int(written)
        else:
            return None
    if len(values) == 1 and values[0].points == points:
        return values[0]
    return Value.of_points(points) if values else None


def _terms(text: str) -> list[tuple[int, str]]:
    found = re.findall(r"([-+]?)\s*(@?\{[^}]*\}|[^-+]+)", text.strip().translate(_MINUS))
    return [(-1 if sign == "-" else 1, term.strip().strip("@{}")) for sign, term in found]
