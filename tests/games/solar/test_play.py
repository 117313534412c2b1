"""A character on `/play`."""

import pytest

from tests.games.solar.characters import faces, sheet

SPEND = "A pool point for a die"


@pytest.fixture
async def ann(party):
    return await sheet(party.ann, "Ada", Fighting=2, Lore=1)


async def test_a_skill_is_one_tap_after_a_restart(party, ann):
    play = await ann("play")
    assert "**Vigor** 5/5" in play
    assert "Normal" not in play.buttons
    await party.restart()
    party.dice.load(*faces("++0"))
    await ann.click(play, "Fighting 2")
    assert "## 4" in party.bob.sees[-1]
    assert "Keep as effect" in party.bob.sees[-1].buttons


async def test_a_point_buys_a_die_for_one_roll_and_a_refresh_brings_it_back(party, ann):
    play = await ann.click(await ann("play"), SPEND)
    party.dice.load(*faces("++0-"))
    play = await ann.click(play, "Fighting 2")
    party.dice.load(*faces("000"))
    play = await ann.click(play, "Fighting 2")
    assert "**Vigor** 4/5" in play
    assert "**Vigor** 5/5" in await ann.click(await ann.click(play, "Recover"), "Refresh Vigor")
    assert "refreshes" in party.bob.sees[-1]


async def test_a_point_cannot_be_spent_on_a_macro(ann):
    await ann("macro save", name="Luck", dice="1d6", scope="sheet")
    play = await ann.click(await ann("play"), SPEND)
    assert "Switch it off" in (await ann.click(play, "Luck")).refusal


async def test_a_check_follows_the_secrecy_switch(party, ann):
    play = await ann.click(await ann("play"), "Open")
    party.dice.load(*faces("++0"))
    await ann.click(play, "Fighting 2")
    assert ("## 4" in ann.screen, "## 4" in party.bob.screen) == (True, False)


async def test_preparation_is_not_rolled_openly_from_a_secret_panel(party):
    fields = {"Gifts": "Preparation (Vigor)", "Effects": "Rope (2, Vigor)", "Vigor": "0/5"}
    ann = await sheet(party.ann, "Ada", **fields)
    play = await ann.click(await ann.click(await ann("play"), "Open"), "Recover")
    party.dice.load(*faces("000"))
    assert "cannot be secret" in (await ann.click(play, "Refresh Vigor")).refusal
    assert "Rope" in await ann("play")


async def test_the_panel_is_useless_once_the_sheet_is_anothers(party, ann):
    await ann("solar harm", amount=1, pool="vigor")
    await ann("sheet set", field="Vigor", value="-1")
    play, panel = await ann("play"), await ann("solar refresh")
    await ann("sheet give", name="Ada", user=party.bob)
    for seen, labels in ((play, ("Fighting 2", "Recover")), (panel, ("Refresh Vigor", "Heal 1"))):
        for label in labels:
            assert "not yours to use" in (await ann.click(seen, label)).refusal


async def test_a_conflict_gives_its_panel_unless_the_sheet_is_named(ann):
    await ann("conflict start", goal="win")
    assert "Ready" in (await ann("play")).buttons
    assert "Fighting 2" in (await ann("play", sheet="Ada")).buttons
