"""Eon IV's values, such as 3T6+2, in which four points make a die."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from bot.core import budget
from bot.core.markdown import code, shorten
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal

POINTS_A_DIE = 4
PAIN, FATIGUE = "Smärta", "Utmattning"
MAX_COUNT = 100
_PER_UPPER_HAND = 5
_VALUE = re.compile(r"(?:ob ?)?([0-9]{0,4})[td]6(?: ?([-+]) ?([0-9]{1,4}))?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]{1,4}")
_NAME_OR_DICE = re.compile(
    r"@\{[^{}]*\}|\[[^\[\]]*\]|(?<![\w@.)])[0-9]*(?P<letter>[td])6(?![\w!])", re.IGNORECASE
)
_TERM = r"(?:@\{[^{}]*\}|@?\w++)"
_LEADING_SUM = re.compile(
    rf"""
    (?P<repeat>(?:^|;)\ *+(?:[0-9]++(?:\ *+\#|x)\ *+)?)
    (?P<sum>{_TERM}(?:\ *+[-+−–]\ *+{_TERM})*+)
    (?=\ *+(?:$|[;\#<>=≥≤\[])|\ ++(?:!|[^\W\d]))
    """,
    re.VERBOSE,
)
_CHARACTERS_A_STEP = 8
_MINUS = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Value:
    """So many open-ended T6, and a bonus."""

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
        return f"Ob{self}" if self.dice else str(self.bonus)

    def more(self, dice: int) -> Self:
        """With none left, only the bonus counts."""
        return replace(self, dice=max(self.dice + dice, 0))

    def __str__(self) -> str:
        return f"{self.dice}T6{self.bonus:+}" if self.bonus else f"{self.dice}T6"


def open_ended(notation: str, letters: str = "td") -> str:
    """The plain T6 in a longer text, such as `@styrka+2T6`, made open-ended."""

    def opened(found: re.Match[str]) -> str:
        is_die = found["letter"] and found["letter"].lower() in letters
        return f"Ob{found[0]}" if is_die else found[0]

    budget.spend(len(notation) // _CHARACTERS_A_STEP)
    return _NAME_OR_DICE.sub(opened, notation)


def as_in_eon(notation: str, fields: Mapping[str, str]) -> str:
    """Any notation, with T6 open-ended and a sum of T6 values taken in points. A d6 stays a d6."""

    def field(name: str) -> str:
        return fields.get(name_key(name), "")

    def summed(found: re.Match[str]) -> str:
        text = found["sum"]
        has_t6 = open_ended(text, "t") != text or any(
            "t6" in field(name).lower() for name in names_in(text)
        )
        value = total(text, field) if has_t6 else None
        return found["repeat"] + value.notation if value else found[0]

    return open_ended(_LEADING_SUM.sub(summed, notation), "t")


def reaction(mobility: Value, perception: Value) -> Value:
    return Value.of_points((mobility.points + perception.points) // 2)


def upper_hand(total: int, difficulty: int) -> int:
    """Övertag."""
    return max(total - difficulty, 0) // _PER_UPPER_HAND


def value_of(typed: str, fields: Mapping[str, str] | None, spelt: Iterable[str]) -> Value:
    """Dice, a field or a sum of them. Without a sheet there are no `fields`."""

    def field(name: str) -> str:
        if fields is None:
            raise Refusal("eon-no-sheet", name=name)
        if name_key(name) not in fields:
            raise UnknownName("field-unknown", name, spelt or fields)
        return fields[name_key(name)]

    # A field's own name may hold a hyphen.
    if (value := total((fields or {}).get(name_key(typed), typed), field)) is None:
        raise Refusal("eon-not-a-value", value=code(shorten(typed, 100)))
    return value


def names_in(text: str) -> list[str]:
    """The terms of a sum that are neither numbers nor dice."""
    return [term for _, term in _terms(text) if not (_NUMBER.fullmatch(term) or Value.read(term))]


def total(text: str, field: Callable[[str], str]) -> Value | None:
    """A sum such as `svärd + 1T6 - 2`, in points; `None` unless it is one, with a die in it."""
    if plain := Value.read(text):
        return plain
    if re.search(r"[-+]\s*(?:[-+]|$)", text.translate(_MINUS)):
        return None
    points, values, names = 0, [], set(names_in(text))
    for sign, term in _terms(text):
        written = field(term) if term in names else term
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
    found = re.findall(r"([-+]?)\s*(@?\{[^{}]*\}|[^-+]+)", text.strip().translate(_MINUS))
    return [(-1 if sign == "-" else 1, term.strip().strip("@{}")) for sign, term in found]
