"""The steps of the host's check and of the GM's guide, as far as a simulator can take them."""

from tests.scripted import SeededDice


async def test_the_check_of_a_first_server(no_gm):
    host, friend = no_gm.manager, no_gm.ann
    no_gm.dice.roll = SeededDice(1).roll
    assert "Roll again" in (await host("roll", dice="1d20+5 vs 15")).buttons
    assert (await host("roll", dice="1d20+")).refusal
    panel = await host.click(await host.click(await host("help"), "Set up"), "Become the GM")
    await host.click(await host.pick(panel, "dnd5e"), "Show dice as pictures")
    assert (await host("odds", dice="4d6k3")).message.attachments

    await host("gm dm", copies=True)
    assert (await friend("gmroll", dice="1d20")).message.attachments
    assert not host.sees[-1].message.attachments
    assert (await host.click(host.sees[-1], "View")).message.attachments
    assert host.dms[-1].message.attachments

    form = await host.press(await host("sheet create", name="Tova"), "Edit")
    await host.submit(form, fields="hp: 20/20")
    assert "20 / 20" in await host("sheet show")
    exported = await (await host("sheet export")).file()
    assert "Update it" in (await host("sheet import", file=exported)).buttons

    tracker = await host("init start")
    for each in (host, friend):
        await each.press(tracker, "Join")
    call = await host("init next")
    assert call.pinged
    await no_gm.restart()
    await host.press(call, "Next")
    assert next(each for each in host.sees if each.message.id == call.message.id).buttons == []

    asked = await host("gm ask", dice="perception")
    await friend("sheet create", name="Ulf")
    assert "Ulf" in await friend.click(asked, "Roll")
    assert "over" in await host("init end")
