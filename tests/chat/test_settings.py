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
