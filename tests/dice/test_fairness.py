import random

import pytest
from click.testing import CliRunner

from bot import cli
from bot.dice.fairness import chi_squared_tail, fairness


class Seeded:
    def __init__(self):
        self.random = random.Random(7)

    def roll(self, sides):
        return self.random.randint(1, sides)


class Lucky(Seeded):
    """A d20 of these shows 20 in 5.5% of its throws."""

    def roll(self, sides):
        return sides if self.random.random() < 1 / 190 else super().roll(sides)


class NeverTwice(Seeded):
    last = 1

    def roll(self, sides):
        self.last = (self.last + self.random.randrange(sides - 1)) % sides + 1
        return self.last


@pytest.mark.parametrize(
    ("statistic", "freedom", "chance"),
    [
        (3.841, 1, 0.05),
        (16.266, 3, 0.001),
        (18.307, 10, 0.05),
        (36.191, 19, 0.01),
        (124.342, 100, 0.05),
        (0, 5, 1),
    ],
)
def test_the_tail_agrees_with_the_tables_of_critical_values(statistic, freedom, chance):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(chance, rel=0.001)


def test_fair_dice_pass_and_their_p_values_are_spread_evenly():
    dice = Seeded()
    assert not fairness(dice, 100).is_suspect
    found = [fairness(dice, 4, 400) for _ in range(200)]
    assert 80 < sum(each.pairs < 0.5 for each in found) < 120


def test_a_slightly_loaded_die_is_caught():
    assert fairness(Lucky(), 20).faces < 0.0001


def test_even_faces_that_depend_on_each_other_are_caught():
    found = fairness(NeverTwice(), 20)
    assert found.is_suspect
    assert found.faces > 0.01


@pytest.mark.parametrize(("dice", "status", "verdict"), [(Seeded, 0, "✅"), (Lucky, 1, "❌")])
def test_in_a_terminal(monkeypatch, dice, status, verdict):
    monkeypatch.setattr("bot.dice.SystemDice", dice)
    result = CliRunner().invoke(cli.main, ["fairness"])
    assert (result.exit_code, result.output[0]) == (status, verdict)
    assert "- d100: faces 0." in result.output
