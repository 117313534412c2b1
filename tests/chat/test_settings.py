async def test_only_a_gm_or_a_manager_sets_the_language(party):
    assert "Only a GM" in (await party.ann("settings language", language="de")).refusal
    assert "Same as the server" in await party.ann("settings show")
    await party.manager("settings language", language="sv")
    await party.restart()
    assert "Svenska" in await party.ann("settings show")


async def test_a_thread_inherits_until_it_has_its_own(party):
    thread = await party.thread()
    await party.gm("settings language", language="de")
    assert "Deutsch" in await party.ann.at(thread)("settings show")
    await party.gm.at(thread)("settings language", language="server")
    assert "Same as the server" in await party.ann.at(thread)("settings show")
    assert "Deutsch" in await party.ann("settings show")


async def test_an_unknown_option_is_refused(party):
    assert "no table option" in (await party.gm("settings option", name="x", value="y")).refusal


async def test_a_table_is_set_up_from_one_panel(no_gm):
    gina, ann = no_gm.gm, no_gm.ann
    panel = await gina("settings show")
    assert panel.buttons == ["Become the GM", "More options"]
    panel = await gina.click(panel, "Become the GM")
    assert "is now a GM" in ann.sees[-1]
    assert "Post roll buttons" not in panel.buttons
    panel = await gina.click(await gina.pick(panel, "coc7"), "Show dice as pictures")
    assert "Pictures of the dice: **on**" in panel
    assert "No pictures" in panel.buttons
    posted = await gina.click(panel, "Post roll buttons")
    assert (posted.private, posted.title) == (False, "Call of Cthulhu 7e")
    panel = await gina.pick(await gina.click(panel, "More options"), "reroll=each-round")
    assert "`reroll` = `each-round`" in panel
    assert "`reroll` = `each-round`" in ann.sees[-1]
    assert "Svenska" in await gina.pick(await gina.click(panel, "Back"), "sv")
    assert "Språk för öppna svar" in ann.sees[-1]
    shown = await ann("settings show")
    assert len(shown.controls) == 1
    assert len((await ann.click(shown, "More options")).controls) == 1


async def test_the_panel_offers_every_value_of_every_option(party):
    more = await party.gm.click(await party.gm("settings show"), "More options")
    offered = {option.value for menu in more.controls[:-1] for option in menu.options}
    options = party.services.games.options.values()
    others = {f"{e.name}={value}" for e in options for value in e.values[1:]}
    assert others - offered == {"pictures=on"}


async def test_an_old_panel_gives_no_authority(no_gm):
    late = await no_gm.ann("settings show")
    await no_gm.gm("gm claim")
    assert "has a GM already" in (await no_gm.ann.click(late, "Become the GM")).refusal
    panel = await no_gm.gm("settings show")
    more = await no_gm.gm.click(await no_gm.gm("settings show"), "More options")
    await no_gm.manager("gm remove", user=no_gm.gm)
    assert "Only a GM" in (await no_gm.gm.pick(panel, "de")).refusal
    assert "Only a GM" in (await no_gm.gm.pick(more, "reroll=each-round")).refusal
    assert "Only a GM" in (await no_gm.gm.click(panel, "Show dice as pictures")).refusal
