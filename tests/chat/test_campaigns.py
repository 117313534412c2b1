import io
import json
import zipfile

import pytest

from bot.table import campaigns


@pytest.fixture
async def tavern(party):
    """A second channel, beside a first that is the campaign Westmarch."""
    await party.gm("campaign join", name="Westmarch")
    return party.guild.create_text_channel("tavern")


async def gms(person):
    return (await person("gm list")).text.splitlines()[0]


async def test_channels_share_gms_and_settings_both_ways_and_threads_follow(party, tavern):
    here, there = party.gm, party.gm.at(tavern)
    await here("settings game", name="dnd5e")
    await here("settings language", language="de")
    assert await there.suggestions("campaign join", "name") == ["Westmarch"]
    assert "gehört jetzt zu **Westmarch**" in await there("campaign join", name=" WESTMARCH")
    assert "Dungeons" in await there("settings show")

    await there("settings option", name="dialect", value="roll20")
    await there("gm add", user=party.bob)
    in_thread = party.ann.at(await party.thread())
    assert "`roll20`" in await in_thread.click(await in_thread("settings show"), "More options")
    assert party.bob.mention in await gms(in_thread)
    assert f"<#{tavern.id}>" in await in_thread("campaign show")

    await here("gm remove", user=party.bob)
    assert party.bob.mention not in await gms(there)


async def test_the_sheet_last_chosen_anywhere_in_the_campaign_is_active(party, tavern):
    await party.gm.at(tavern)("campaign join", name="Westmarch")
    away = party.ann.at(party.guild.create_text_channel("away"))
    for ann, name in ((party.ann, "Old"), (party.ann.at(tavern), "Mira"), (away, "Other")):
        await ann("sheet create", name=name)
        await ann("sheet set", field="hp", value="3/9")
    party.dice.load(1)
    assert "Mira" in await party.ann("roll", dice="1d4+@hp")
    assert "Mira" in await party.ann("sheet show")
    rested = await party.gm("rest", party=True)
    assert "Mira" in rested
    assert "Other" not in rested


async def test_joining_takes_the_authority_of_both(party, tavern):
    bob = party.bob.at(tavern)
    assert "Only a GM" in (await bob("campaign join", name="Mine")).refusal
    assert "not its GM" in (await bob("campaign join", name="Westmarch")).refusal
    await bob("gm claim")
    assert await bob.suggestions("campaign join", "name") == []
    assert "not its GM" in (await bob("campaign join", name="Westmarch")).refusal
    assert "Only a GM" in (await party.gm.at(tavern)("campaign join", name="Westmarch")).refusal
    assert "Only a GM" in (await party.ann("campaign leave")).refusal
    assert "has joined" in await party.manager.at(tavern)("campaign join", name="Westmarch")
    assert "already" in (await bob("campaign join", name="Another")).refusal


async def test_the_gm_role_also_limits_joining_an_unclaimed_channel(party, tavern):
    await party.manager("gm role", role=party.guild.create_role("Storyteller"))
    assert (
        "only members of" in (await party.gm.at(tavern)("campaign join", name="Westmarch")).refusal
    )


async def test_a_threads_own_gm_has_no_say_in_the_campaign(party, tavern):
    thread = await party.thread()
    await party.gm.at(thread)("gm add", user=party.bob)
    await party.bob.at(thread)("settings option", name="dialect", value="avrae")
    assert "Only a GM" in (await party.bob.at(thread)("campaign leave")).refusal
    assert "`avrae`" not in await party.gm("settings show")
    assert party.bob.mention not in await gms(party.gm)


async def test_a_campaign_that_has_lost_its_gms_cannot_be_claimed(party, tavern):
    await party.gm("gm remove", user=party.gm)
    assert "in a campaign" in (await party.bob("gm claim")).refusal


async def test_undo_restores_both_sides_even_after_a_third_has_joined(party, tavern):
    bob, third = party.bob.at(tavern), party.gm.at(party.guild.create_text_channel("third"))
    await bob("gm claim")
    await bob("settings option", name="dialect", value="avrae")
    await party.gm("settings game", name="dnd5e")
    before = [(await each("settings show")).text for each in (party.gm, bob)]
    joined = await party.manager.at(tavern)("campaign join", name="Westmarch")
    assert "`avrae`" not in await bob("settings show")
    await third("campaign join", name="Westmarch")
    assert party.bob.mention in await gms(third)

    await party.restart()
    assert "Only a GM" in (await party.ann.at(tavern).click(joined, "Undo")).refusal
    assert "as they were" in await bob.click(joined, "Undo")
    assert [(await each("settings show")).text for each in (party.gm, bob)] == before
    assert party.bob.mention not in await gms(third)


async def test_leaving_loses_nothing_and_ends_the_sharing(party, tavern):
    there = party.gm.at(tavern)
    joined = await there("campaign join", name="Westmarch")
    await party.gm("settings game", name="dnd5e")
    before = (await there("settings show")).text
    assert "/campaign join name: Westmarch" in await there("campaign leave")
    await party.gm("settings option", name="dialect", value="avrae")
    assert (await there("settings show")).text == before
    assert "no campaign" in (await there("campaign show")).refusal
    await there("campaign join", name="Westmarch")
    assert "joined again" in (await there.click(joined, "Undo")).refusal


async def test_a_deleted_channel_makes_room_in_a_full_campaign(party, tavern, monkeypatch):
    monkeypatch.setattr(campaigns, "MAX_CHANNELS", 2)
    third = party.gm.at(party.guild.create_text_channel("third"))
    await party.gm.at(tavern)("campaign join", name="Westmarch")
    assert "limited to 2" in (await third("campaign join", name="Westmarch")).refusal
    party.env.backend.delete_channel(tavern.id)
    await party.env.settle()
    assert "has joined" in await third("campaign join", name="Westmarch")


async def test_a_gms_export_lists_their_campaigns(party, tavern):
    for person, names in ((party.gm, ["Westmarch"]), (party.ann, [])):
        _, content = await (await person("mydata export")).file()
        data = json.loads(zipfile.ZipFile(io.BytesIO(content)).read("data.json"))
        assert [each["name"] for each in data["campaigns"]] == names


async def test_the_party_has_the_players_counters_and_no_gms_sheet(party):
    assert "No player" in await party.ann("campaign party")
    for person, name in ((party.gm, "Dragon"), (party.ann, "*Mira*")):
        await person("sheet create", name=name)
        await person("sheet set", field="hp", value="20/38")
    shown = await party.bob("campaign party")
    assert r"**\*Mira\*** · ♥ 20 / 38 · Ann" in shown
    assert "Dragon" not in shown
    assert "Dragon" not in await party.gm("campaign party")
    await party.ann("sheet set", field="hp", value="-5")
    assert "15 / 38" in await party.bob.click(shown, "Refresh")


async def test_a_large_party_has_pages(party):
    for number in range(campaigns.SHEETS_A_PAGE + 1):
        await party.ann("sheet create", name=f"Hero {number}", system="dnd5e")
    first = await party.bob("campaign party")
    assert "Hero 6" not in first
    assert "Hero 6" in await party.bob.click(first, "Next")
