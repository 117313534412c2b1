"""Starting a match gives no power over an opponent, with a GM in the channel or without."""

from datetime import timedelta

import pytest

from tests.games.britanniam.channel import begin, press
from tests.games.solar.characters import faces, sheet


@pytest.fixture(params=["with a GM", "without"])
async def table(request, no_gm):
    if request.param == "with a GM":
        await no_gm.gm("gm claim")
    return no_gm


async def quarrel(table):
    await sheet(table.ann, "Tova", Fighting=2)
    await sheet(table.bob, "Ulf", Fighting=1)
    return await table.bob.click(await table.ann("conflict start", goal="the crown"), "Join Moon")


async def test_a_conflicts_starter_neither_rolls_nor_ends_nor_undoes_for_the_other(table):
    ann, bob = table.ann, table.bob
    await quarrel(table)
    assert "Only whoever made" in (await ann("undo")).refusal
    call = await ann("conflict ready")
    assert "before the others" in (await ann.click(call, "Roll now")).refusal
    assert "/conflict concede" in (await ann("conflict end")).refusal
    table.dice.load(*faces("000 000"))
    decided = await bob("conflict ready")
    assert "Only a GM" in (await ann("conflict end")).refusal
    assert bob.mention in (await ann("conflict start", goal="more")).refusal
    await bob.click(decided, "Extend")
    assert "Only a GM" in (await ann("conflict lock")).refusal
    assert "Only a GM" in (await ann("conflict end")).refusal
    assert "Moon wins" in await ann("conflict concede")


async def test_a_loser_who_does_not_answer_holds_the_channel_for_an_hour(table):
    await quarrel(table)
    await table.ann("conflict ready")
    table.dice.load(*faces("000 000"))
    await table.bob("conflict ready")
    table.clock.now += timedelta(hours=1)
    assert "more" in await table.ann("conflict start", goal="more")


async def test_a_conflict_that_nobody_else_joined_is_its_starters_to_end(table):
    await sheet(table.ann, "Tova", Fighting=2)
    await table.ann("conflict start", goal="the crown")
    assert "Only a GM" in (await table.bob("conflict end")).refusal
    assert not (await table.ann("conflict end")).private


async def test_the_starter_rolls_for_an_absent_ally_only_where_there_is_no_gm(no_gm):
    await quarrel(no_gm)
    cat = await sheet(no_gm.join("Cat"), "Kaja", Fighting=1)
    await cat("conflict join", side="sun")
    await no_gm.bob("conflict ready")
    await no_gm.gm("gm claim")
    assert "Only a GM" in (await no_gm.ann("conflict lock")).refusal
    await no_gm.gm("gm remove", user=no_gm.gm)
    assert "Only a GM" in (await cat("conflict lock")).refusal
    no_gm.dice.load(*faces("000 00000 000"))
    assert "Ann locks the round" in await no_gm.ann("conflict lock")


async def test_a_battles_starter_neither_ends_nor_undoes_for_the_other(table):
    await begin(table)
    await table.ann("wargame done")
    await table.bob("wargame done")
    assert "Only whoever made" in (await table.ann("undo")).refusal
    assert "/wargame concede" in (await table.ann("wargame end")).refusal
    assert "The Britons win" in await table.ann("wargame concede")


async def test_a_commander_neither_changes_the_enemys_roster_nor_declares_victory(table):
    ann, bob = table.ann, table.bob
    await ann("wargame start", mode="referee", ruleset="campaign", rounds=1, opponent=bob)
    assert "of the Britons" in (await ann("wargame add", type="foot")).refusal
    await ann("wargame begin")
    assert "of the Britons" in (await ann("wargame mark", units="B2", state="destroyed")).refusal
    await ann("wargame done")
    await bob("wargame done")
    assert "of the Britons" in (await press(ann, "It is held")).refusal
    assert "The Romans win" in await press(bob, "It is held")


async def test_a_starter_whose_side_a_gm_took_over_has_no_say(party):
    await party.ann("wargame start", opponent=party.bob)
    await party.gm("wargame join", side="romans")
    for command in ("wargame begin", "wargame end"):
        assert (await party.ann(command)).refusal


async def test_without_a_gm_a_battle_can_be_called_off_before_it_begins(no_gm):
    await no_gm.ann("wargame start", opponent=no_gm.bob)
    assert "Ann ends the battle" in await no_gm.ann("wargame end")


async def test_a_battle_against_alea_is_its_players_to_end(table):
    await table.ann("wargame start")
    await press(table.ann, "Play against Alea")
    assert "Only a GM" in (await table.bob("wargame end")).refusal
    assert "Ann ends the battle" in await table.ann("wargame end")


async def test_a_challenger_cannot_take_back_the_others_concession(table):
    await table.bob.press(await table.ann("dbj duel", opponent=table.bob), "Accept")
    assert "Only a GM" in (await table.ann("dbj end")).refusal
    await table.bob("dbj concede")
    assert "Only whoever made" in (await table.ann("undo")).refusal


async def test_whoever_claims_the_channel_clears_abandoned_matches(no_gm):
    await quarrel(no_gm)
    await begin(no_gm)
    for command in ("conflict end", "wargame end"):
        assert "/gm claim" in (await no_gm.gm(command)).refusal
    await no_gm.gm("gm claim")
    for command in ("conflict end", "wargame end"):
        assert not (await no_gm.gm(command)).private
