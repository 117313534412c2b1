"""Rolling a case with scripted dice, and writing its result as the tables do."""

import pytest

from bot.dice import DiceError, roll
from tests.scripted import ScriptedDice


def rolled(text, *faces, **options):
    dice = ScriptedDice(*faces)
    rolls = roll(text, dice, **options)
    assert not dice.left, "some faces were never drawn"
    return rolls


def refused(text, *faces, **options):
    dice = ScriptedDice(*faces)
    with pytest.raises(DiceError) as caught:
        roll(text, dice, **options)
    assert not dice.left, "some faces were never drawn"
    return caught.value


def summary(rolls):
    verdicts = {None: "", True: " success", False: " failure"}
    return ";".join(
        f"{each.total}{verdicts[each.success]}" + (f' "{each.label}"' if each.label else "")
        for each in rolls
    )
