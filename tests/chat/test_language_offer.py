"""A server that Discord calls English, whose members have set another language."""

import discord
import pytest


@pytest.fixture
def locales(monkeypatch):
    """Users' own languages by their ids, which the simulated Discord does not have."""
    locales, read = {}, discord.Interaction._from_data

    def read_with_locale(interaction, data):
        read(interaction, data)
        interaction.locale = discord.Locale(locales.get(interaction.user.id, "en-US"))

    monkeypatch.setattr(discord.Interaction, "_from_data", read_with_locale)
    return locales


@pytest.fixture
async def welcome(no_gm):
    await no_gm.env.settle()
    bot = no_gm.env.bot
    await bot.get_guild(no_gm.guild.id).edit(system_channel=discord.Object(no_gm.channel.id))
    await no_gm.env.settle()
    bot.dispatch("guild_join", bot.get_guild(no_gm.guild.id))
    await no_gm.env.settle()
    return no_gm.ann.sees[-1]


async def test_a_new_gm_sets_their_language_with_one_tap(no_gm, locales):
    locales[no_gm.gm.id] = "de"
    (offer,) = (await no_gm.gm("gm claim")).followups
    assert offer.private
    await no_gm.restart()
    await no_gm.gm.press(offer, "Deutsch")
    assert "Sprache öffentlicher Antworten: **Deutsch**" in no_gm.ann.sees[-1]
    assert (await no_gm.manager("gm remove", user=no_gm.gm)).text.count("Spielleitung") == 1
    assert (await no_gm.gm("gm claim")).followups == []


async def test_the_panels_button_offers_it_too_and_the_offer_gives_no_authority(no_gm, locales):
    panel = await no_gm.gm("settings show")
    locales[no_gm.gm.id] = "pt-BR"
    await no_gm.gm.press(panel, "Become the GM")
    offer = no_gm.gm.sees[-1]
    await no_gm.manager("gm remove", user=no_gm.gm)
    assert "Mestre" in (await no_gm.gm.click(offer, "Português do Brasil")).refusal


async def test_a_managers_tap_on_the_welcome_is_for_the_whole_server(no_gm, locales, welcome):
    game, own = (no_gm.ann.at(no_gm.guild.create_text_channel(name)) for name in ("game", "own"))
    await own("gm claim")
    await own("settings language", language="sv")
    assert "Same as the server" in await game("settings show")
    locales[no_gm.manager.id] = "de"
    assert "auf diesem Server" in await no_gm.manager.click(welcome, "Use my language")
    assert "Spielleitung" in await game("gm claim")
    assert "Svenska" in await own("settings show")
    assert "Wie der Server" in await own("settings language", language="server")
    assert "is now a GM" in await no_gm.elsewhere(no_gm.ann)("gm claim")


async def test_others_set_no_more_than_a_channel_of_their_own(no_gm, locales, welcome):
    ann = no_gm.ann
    locales[ann.id] = "sv-SE"
    assert "/gm claim" in (await ann.click(welcome, "Use my language")).refusal
    await ann("gm claim")
    assert "Språk för öppna svar: " in await ann.click(welcome, "Use my language")
    assert "is now a GM" in await no_gm.bob.at(no_gm.guild.create_text_channel("game"))("gm claim")


async def test_a_manager_whose_language_changes_nothing_can_pick_another(no_gm, welcome):
    panel = await no_gm.manager.click(welcome, "Use my language")
    assert panel.private
    await no_gm.manager.pick(panel, "ru")
    assert "на этом сервере" in no_gm.ann.sees[-1]
