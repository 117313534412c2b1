"""An Eon sheet on `/play`."""

import pytest


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Åsa", system="eon")
    for field, value in {"Styrka": "2T6+2", "Svärd": "@styrka+2"}.items():
        await party.ann("sheet set", field=field, value=value)
    return party.ann


@pytest.mark.parametrize(
    ("field", "value", "faces"),
    [("Styrka", "2T6+2", (6, 1, 2, 5)), ("Svärd", "3T6", (6, 1, 2, 3, 4))],
)
async def test_a_value_rolls_alike_from_the_panel_and_both_commands(
    party, ann, field, value, faces
):
    play = await ann("play")
    assert "Normal" not in play.buttons
    await party.restart()
    party.dice.load(*faces * 3)
    await ann.click(play, f"{field} {value}")
    tapped = party.bob.sees[-1]
    assert "## 10" in tapped
    assert (await ann("eon check", value=field)).text == tapped.text
    assert "## 10" in await ann("roll", dice=field)


async def test_a_long_sum_is_offered_without_its_value_and_rolls_in_points(party, ann):
    await ann("sheet set", field="Yxa", value="1T6" + " + 1" * 12)
    party.dice.load(1, 2, 3, 4)
    await ann.click(await ann("play"), "Yxa")
    assert "## 10" in party.bob.sees[-1]


async def test_a_value_follows_the_secrecy_switch(party, ann):
    play = await ann.click(await ann("play"), "Open")
    party.dice.load(4, 5)
    await ann.click(play, "Styrka 2T6+2")
    assert ("## 11" in ann.screen, "## 11" in party.bob.screen) == (True, False)


async def test_a_fight_leaves_the_sheet_its_panel(party, ann):
    await ann("sheet set", field="Reaktion", value="1T6")
    await party.gm("init start")
    party.dice.load(2)
    await ann("init join")
    assert "Styrka 2T6+2" in (await ann("play")).buttons
