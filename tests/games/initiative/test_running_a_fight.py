"""Trying a fight out, beginning it, passing for someone, and ending it."""

import pytest

from tests.games.initiative.fights import order, totals, tracker
from tests.personal_data import delete


async def test_the_trial_rolls_reaction_and_offers_to_begin(no_gm):
    ann = no_gm.ann
    page = await ann("help", topic="initiative")
    no_gm.dice.load(3, 4, 5)
    await ann.click(page, "Try it")
    assert "`12` ⚔️ **Ann**" in tracker(no_gm.bob)
    assert (await ann.click(ann.sees[-1], "Begin")).pinged == [ann.id]
    assert "has a fight already" in (await ann.click(page, "Try it")).refusal


async def test_begin_follows_the_opponents_down_the_channel(party):
    gm = party.gm
    await gm("init start")
    await gm("init add", name="Orc", roll="3")
    assert "Round 1" in await gm.click(party.ann.sees[-1], "Begin")
    await gm("init add", name="Rat", roll="2")
    assert party.ann.sees[-1].buttons == ["Next", "Delay", "See order"]


async def test_skip_passes_the_turn_that_the_players_see(party):
    gm, ann, bob = party.gm, party.ann, party.bob
    await gm("init start")
    await gm("init add", name="Lurker", roll="9", hidden=True)
    await ann("init join", roll="5")
    await bob("init join", roll="1")
    assert "nobody's turn" in (await gm("init skip")).refusal
    await gm("init next")
    assert "Only a GM" in (await ann("init skip")).refusal
    skipped = await gm("init skip")
    assert "Gina ends the turn of **Ann**" in skipped
    assert skipped.pinged == [bob.id]
    assert tracker(bob).embed.description == "✅ `5` **Ann**\n⏳ `1` **Bob**"
    await bob("init concede")
    assert order(tracker(ann)) == ["Ann"]


async def test_an_ended_fight_invites_and_awaits_nobody(party):
    gm = party.gm
    await gm("init start")
    await gm("init end")
    await gm("init start")
    await gm("init join", roll="5")
    await gm("init next")
    await gm("init end")
    boards = [seen.embed.description for seen in gm.sees if seen.embed.title]
    assert boards == ["Nobody joined.", "▫️ `5` **Gina**"]


@pytest.mark.parametrize("by_button", [False, True])
async def test_a_round_that_follows_a_deletion_is_rolled_anew(party, by_button):
    gm, ann, bob = party.gm, party.ann, party.bob
    await gm("settings option", name="reroll", value="each-round")
    await gm("init start")
    party.dice.load(10)
    await ann("init join", roll="1d20")
    await bob("init join", roll="1")
    await gm("init next")
    await ann("init next")
    await delete(bob)
    assert "Waiting for the next round" in await ann("init show")

    before = ann.screen
    await gm("init add", name="Lurker", roll="3", hidden=True)
    assert ann.screen == before
    call = await gm("init nudge")
    assert call.pinged == [ann.id]
    party.dice.load(18)
    began = await (gm.click(call, "Next") if by_button else ann("init next"))
    assert "**Round 2**, with new rolls" in began
    assert await totals(ann) == [18, 10]
