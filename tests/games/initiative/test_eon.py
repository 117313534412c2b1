import pytest

from bot.games.initiative.rules import eon
from bot.games.initiative.rules.eon import Value


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("2T6+5", "3T6+1"),
        ("3T6−2", "2T6+2"),
        ("3t6-1", "3T6-1"),
        ("Ob3T6 + 3", "3T6+3"),
        ("2d6+4", "3T6"),
        ("T6-3", "1T6-3"),
    ],
)
def test_four_points_make_a_die(typed, value):
    assert str(Value.read(typed)) == value


def test_reaction_is_the_mean_in_points_rounded_down():
    assert str(eon.reaction(Value(3, 2), Value(2, 1))) == "2T6+3"


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Åsa", system="eon")
    await party.ann("sheet set", field="Rörlighet", value="3T6+2")
    await party.ann("sheet set", field="perception", value="2T6+1")
    return party.ann


async def test_a_sheet_rolls_open_ended_and_joins_with_its_reaction(party, ann):
    assert "**Reaktion** 2T6+3" in await ann("sheet show")
    party.dice.load(6, 1, 2, 3)
    assert "## 9" in await ann("roll", dice="@uppfattning + 2")
    await party.gm("init start")
    party.dice.load(2, 2)
    assert "**7**" in await ann("init join")


async def test_an_adjustment_counts_in_points_and_a_set_reaction_wins(ann):
    assert "`3T6+2` → `4T6`" in await ann("sheet set", field="mobility", value="+2")
    assert "`3T6` → `3T6+1`" in await ann("sheet set", field="reaction", value="+1")
    assert "worked out" not in await ann("sheet show")


@pytest.mark.parametrize(
    ("difficulty", "verdict", "upper_hand"),
    [
        (16, "Failure", 0),
        (15, "Success", 0),
        (11, "Success", 0),
        (10, "Success", 1),
        (5, "Success", 2),
    ],
)
async def test_each_full_five_above_the_difficulty_is_an_upper_hand(
    party, difficulty, verdict, upper_hand
):
    party.dice.load(5, 4, 4)
    checked = await party.ann("eon check", value="3T6+2", difficulty=difficulty)
    assert verdict in checked
    assert (f"{upper_hand} Övertag" in checked) if upper_hand else ("Övertag" not in checked)


async def test_a_sum_of_fields_dice_and_points(party, ann):
    await ann("sheet create", name="Not Eon")
    party.dice.load(1, 1, 1, 1)
    checked = await ann("eon check", value="@rörlighet + 1T6 - 1")
    assert "`Ob4d6 + 1`" in checked
    assert checked.embed.author.name == "Åsa (Ann)"


async def test_a_blind_check_is_explained_to_the_gm_after_a_restart(party):
    party.dice.load(5, 5)
    await party.ann("eon check", value="2T6", difficulty=5, visibility="blind")
    await party.restart()
    assert "Övertag" not in party.ann.screen
    assert "1 Övertag" in await party.gm.click(party.gm.sees[-1], "View")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("14", "needs T6"),
        ("rörlihet", "Did you mean **Rörlighet**"),
        ("3T6 +", "not an Eon value"),
        ("3T6--2", "not an Eon value"),
    ],
)
async def test_a_bad_value_is_refused(ann, value, cause):
    assert cause in (await ann("eon check", value=value)).refusal


@pytest.mark.parametrize(
    ("value", "faces", "total"),
    [
        ("1T6+2 hugg", [6, 1, 2], 5),
        ("T6+1T6", [1, 6, 2, 3], 6),
        ("@uppfattning + 1T6", [1, 1, 6, 2, 3], 8),
        ("Ob1T6*2", [6, 1, 2], 6),
        ("2d6kh1", [6, 1], 6),
    ],
)
async def test_dice_within_a_longer_value_are_open_ended_too(party, ann, value, faces, total):
    await ann("sheet set", field="skada", value=value)
    party.dice.load(*faces)
    assert f"## {total}" in await ann("roll", dice="@skada")
