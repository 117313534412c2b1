"""An athlete on `/play`."""

import pytest

from tests.scripted import SeededDice


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Ogre", system="athletics")
    await party.ann("sheet set", field="strength", value="20")
    return party.ann


@pytest.mark.parametrize(
    ("label", "whole_action"), [("Athletic technique", False), ("As a whole Action", True)]
)
async def test_a_tap_rolls_what_the_command_does(party, ann, label, whole_action):
    play = await ann.click(await ann("play"), "Normal")
    await party.restart()
    party.dice.roll = SeededDice(1).roll
    await ann.click(play, label)
    tapped = party.bob.sees[-1]
    party.dice.roll = SeededDice(1).roll
    typed = await ann("athletics damage", advantage="advantage", whole_action=whole_action)
    assert tapped.text == typed.text


async def test_a_technique_follows_the_secrecy_switch(party, ann):
    party.dice.roll = SeededDice(1).roll
    await ann.click(await ann.click(await ann("play"), "Open"), "Athletic technique")
    assert (" damage" in ann.screen, " damage" in party.bob.screen) == (True, False)


async def test_the_tiers_follow_the_advantage_switch_and_the_sheets_owner(party, ann):
    play = await ann.click(await ann("play"), "Normal")
    typed = await ann("athletics table", advantage="advantage")
    assert (await ann.click(play, typed.embed.title)).text == typed.text
    await ann("sheet give", name="Ogre", user=party.bob)
    assert "not yours to use" in (await ann.click(play, typed.embed.title)).refusal


async def test_a_sheet_without_strength_offers_no_technique(party):
    await party.ann("sheet create", name="Ogre", system="athletics")
    assert (await party.ann("play")).buttons == ["Sheet"]
