import pytest


@pytest.fixture(autouse=True)
async def sheets(party):
    for person, name, bonus in ((party.ann, "Tova", "100"), (party.bob, "Ulf", "200")):
        await person("sheet create", name=name)
        await person("sheet set", field="wis", value=bonus)


async def test_each_player_rolls_once_with_their_own_sheet_into_one_message(party):
    asked = await party.gm("gm ask", dice="1d20+@wis", label="Perception")
    party.dice.load(7, 9)
    await party.ann.press(asked, "Roll")
    await party.restart()
    await party.bob.press(asked, "Roll")
    gathered = party.manager.sees[-1]
    assert gathered.message.id == asked.message.id
    assert all(each in gathered for each in ("Tova", "**107**", "Ulf", "**209**", "Perception"))
    assert "already" in (await party.ann.click(asked, "Roll")).refusal
    assert "**107**" in await party.bob("history")


async def test_a_blind_request_shows_neither_dice_nor_results_until_revealed(party):
    assert (await party.gm("gm ask", dice="1d20+@wis vs 77", blind=True)).private
    asked = party.ann.sees[-1]
    party.dice.load(7)
    await party.ann.press(asked, "Roll")
    assert "no" in (await party.manager.click(asked, "Roll")).refusal
    await party.ann("history")
    for label in ("View", "Reveal"):
        assert "Only a GM" in (await party.ann.click(asked, label)).refusal
    for secret in ("107", "vs 77", ">= 77"):
        assert secret not in party.ann.screen + party.manager.screen

    assert "**107**" in await party.gm.click(asked, "View")
    await party.gm.press(asked, "Reveal")
    assert "**107**" in party.bob.screen


async def test_only_a_gm_asks_and_only_for_dice_that_can_be_rolled(party):
    assert "Only a GM" in (await party.ann("gm ask", dice="d20")).refusal
    assert (await party.gm("gm ask", dice="d20 +")).refusal


async def test_a_player_who_lacked_the_field_can_add_it_and_roll(party):
    asked = await party.gm("gm ask", dice="@dex")
    assert "`dex`" in (await party.ann.click(asked, "Roll")).refusal
    await party.ann("sheet set", field="dex", value="44")
    assert "**44**" in await party.ann.click(asked, "Roll")
