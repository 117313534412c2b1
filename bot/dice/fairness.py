"""Pearson's chi-squared test of dice: faces are equally likely, and throws independent."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from bot.dice.randomness import Dice

_SIDES = (4, 6, 8, 10, 12, 20, 100)
THROWS = 100_000
"""Of each die. The test wants five of each outcome, and a d100 has 10,000 pairs."""
SUSPECT_BELOW = 0.0001


@dataclass(frozen=True)
class Fairness:
    """For one kind of die, the chance that fair dice stray at least as far from even."""

    sides: int
    faces: float
    pairs: float
    """The first throw with the second, the third with the fourth, and so on."""

    @property
    def is_suspect(self) -> bool:
        return min(self.faces, self.pairs) < SUSPECT_BELOW


def of_every_die(dice: Dice) -> list[Fairness]:
    return [fairness(dice, sides) for sides in _SIDES]


def fairness(dice: Dice, sides: int, throws: int = THROWS) -> Fairness:
    faces = [dice.roll(sides) for _ in range(throws)]
    pairs = zip(faces[::2], faces[1::2], strict=False)
    return Fairness(sides, _p_value(faces, sides), _p_value(pairs, sides**2))


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The upper incomplete gamma function, which for whole degrees of freedom is a finite sum."""
    if not (half := statistic / 2):
        return 1.0
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    terms = (math.exp(each * math.log(half) - half - math.lgamma(each + 1)) for each in powers)
    return min(1.0, math.erfc(math.sqrt(half)) * (freedom % 2) + math.fsum(terms))


def _p_value(seen: Iterable[Hashable], outcomes: int) -> float:
    counts = Counter(seen)
    total = counts.total()
    statistic = outcomes * sum(count**2 for count in counts.values()) / total - total
    return chi_squared_tail(statistic, outcomes - 1)
