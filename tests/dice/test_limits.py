import pytest

from bot.dice import DiceError, Names, roll, validate
from tests.dice.cases import refused, rolled


class HighestFace:
    drawn = 0

    def roll(self, sides):
        self.drawn += 1
        return sides


@pytest.mark.parametrize(
    ("within", "past", "key"),
    [
        ("1+" * 499 + "11", "1+" * 500 + "1", "dice-too-long"),
        ("10000d6", "10001d6", "dice-too-many-dice"),
        ("5000d6+5000d6", "5000d6+5001d6", "dice-too-many-dice"),
        ("5000d6; 5000d6", "5000d6; 5001d6", "dice-too-many-dice"),
        ("100#100d6", "100#101d6", "dice-too-many-dice"),
        ("5000d66", "5001d66", "dice-too-many-dice"),
        ("100#d6", "101#d6", "dice-too-many-rolls"),
        ("99#d6; d6", "100#d6; d6", "dice-too-many-rolls"),
        ("d1000000", "d1000001", "dice-too-many-sides"),
        ("(" * 32 + "d6" + ")" * 32, "(" * 33 + "d6" + ")" * 33, "dice-too-deep"),
        ("abs(" * 32 + "1" + ")" * 32, "abs(" * 33 + "1" + ")" * 33, "dice-too-deep"),
        (str(10**15), str(10**15 + 1), "dice-too-large"),
        ("100000*100000*100000", "100000*100000*100001", "dice-too-large"),
        ("1/100000/100000/100000", "1/100000/100000/100001", "dice-too-large"),
        ("-" * 999 + "1", "9" * 1000, "dice-too-large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_limit_is_exact_and_draws_no_dice(within, past, key):
    assert roll(within, HighestFace())
    assert refused(past).key == key


@pytest.mark.parametrize("text", ["1d6!", "1d6!!", "1d6rr=6", "Ob1T6", "9000d6; (1d2000)d6"])
def test_dice_that_never_stop_meet_the_budget(text):
    dice = HighestFace()
    with pytest.raises(DiceError, match="at most 10,000 dice"):
        roll(text, dice)
    assert dice.drawn <= 10_000


def test_repeat_multiplies_the_whole_command():
    assert [each.total for each in rolled("2#d6; d8", *range(1, 7), repeat=2)] == [1, 2, 3, 4, 5, 6]
    assert refused("2#d6", repeat=51).key == "dice-too-many-rolls"
    assert refused("101d6", repeat=100).key == "dice-too-many-dice"
    assert refused("d6", repeat=0).key == "dice-no-rolls"


def test_repeats_of_long_macros_are_bounded():
    names = Names(macros={"long": "1+" * 499 + "1"})
    assert refused("100#long+long+long", names=names).key == "dice-too-many-terms"


@pytest.mark.parametrize("text", ["", " ", ";"])
def test_nothing_is_not_a_roll(text):
    assert refused(text).key == "dice-empty"


@pytest.mark.parametrize("text", ["1d6/0", "1d6%(2-2)", "2d6d2", "100#101d6", "1d20 2d6"])
def test_validate_refuses_what_must_fail(text):
    with pytest.raises(DiceError):
        validate(text)


def test_validate_accepts_what_only_might_fail():
    assert validate("1d6/(1d2-1)") is None
