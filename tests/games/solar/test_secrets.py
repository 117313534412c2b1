"""What is cast in secret, and what is on a GM's sheets."""

import pytest

from tests.games.solar.characters import faces, sheet


@pytest.mark.parametrize("visibility", ["gm", "blind", "self"])
@pytest.mark.parametrize("by_button", [True, False])
async def test_a_waiting_spell_is_rolled_as_secretly_as_it_was_cast(party, visibility, by_button):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Eyes")
    cast = await ann("solar cast", spell="Eyes", about="the vault", visibility=visibility)
    party.dice.load(*faces("---"))
    rolled = await (ann.click(cast, "Roll it now") if by_button else ann("solar resolve"))
    rolled = rolled.followups[0] if by_button else rolled
    assert ("is false" in rolled) == (visibility != "blind")
    assert "vault" not in party.bob.screen


async def test_a_transformation_that_could_not_be_rolled_blind_is_not_cast_blind(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Gifts="Transformation")
    assert "blind" in (await ann("solar cast", spell="Transformation", visibility="blind")).refusal


@pytest.fixture
async def witch(party):
    await sheet(party.ann, "Tova", Religion=1, Gifts="Destruction (Religion)")
    await sheet(party.gm, "Witch", Sorcery=2, Effects="Hidden ward (4, Reason); Golem (2, Vigor)")
    await party.ann("conflict start", goal="the truth", extended=True)
    await party.gm("conflict join", side="moon")
    return party


async def test_of_a_gms_effects_only_those_that_act_are_known(witch):
    ann, gm = witch.ann, witch.gm
    await gm("conflict effect", effect="Golem")
    assert await ann.suggestions("solar check", "against") == ["Golem"]
    assert "Hidden ward" in await gm.suggestions("solar check", "against")
    assert (await ann("solar check", skill="1", against="ward")).refusal
    assert (await ann("solar gift", gift="Destruction", target="Witch", about="ward")).refusal
    assert "Hidden" not in ann.screen


async def test_the_channel_is_not_told_why_a_gms_character_declares_again(witch):
    await witch.gm("conflict declare", spend=True)
    await witch.gm("sheet set", field="Reason", value="0/5")
    reopened = await witch.ann("conflict ready")
    assert "**Witch** must declare again" in reopened
    assert "pool" not in reopened


async def test_pools_are_shown_once_the_character_is_a_players(witch):
    await witch.gm("sheet set", field="Vigor", value="77")
    assert "💪77" not in await witch.ann("conflict show")
    await witch.gm("sheet give", name="Witch", user=witch.bob)
    await witch.bob("conflict ready")
    assert "💪77" in await witch.ann("conflict show")


async def names_a_helper(party):
    await party.ann.press(await party.ann("mydata delete"), "Delete everything")
    stored = ("content FROM sheets", "result FROM rolls", "state FROM matches", "* FROM changes")
    return any(["Tova" in str(await party.host.sql(f"SELECT {each}")) for each in stored])


async def test_a_sheet_keeps_the_dice_of_a_deleted_helper_but_not_the_name(party):
    ann, bob = await sheet(party.ann, "Tova", Lore=2), await sheet(party.bob, "Ulf", Lore=0)
    party.dice.load(*faces("000 00000"))
    await ann("solar support", skill="Lore", target="Ulf")
    assert not await names_a_helper(party)
    assert "+2 from a helper" in await bob("solar check", skill="Lore")


@pytest.mark.parametrize("when", ["now", "next-round"])
async def test_a_conflict_keeps_no_name_of_a_deleted_helper(party, when):
    ann, bob = await sheet(party.ann, "Tova", Lore=2), await sheet(party.bob, "Ulf", Lore=0)
    await party.gm("settings option", name="support", value=when)
    await party.gm("solar npcs", name="Goblin", skills="Fighting 0")
    await bob("conflict start", goal="the crown", extended=True)
    await ann("conflict join", side="sun")
    await party.gm("conflict join", side="moon")
    await party.gm("conflict declare", action="prepare")
    await bob("conflict declare", action="prepare")
    party.dice.load(*faces("0" * (11 if when == "now" else 9)))
    await ann("conflict declare", action="support")
    assert not await names_a_helper(party)
