A_SCREEN = 530  # Pixels, on a phone.


async def tap(demo, label, name):
    """The answer must fit the screen."""
    text = await demo.click(label)
    await demo.screenshot(f"britanniam-{name}")
    assert (await demo.page.locator(".channel-message").last.bounding_box())["height"] <= A_SCREEN
    return text


async def test_a_newcomer_on_a_phone_plays_the_landing_against_alea(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.slash("help", topic="britanniam")
    await demo.screenshot("britanniam-help")
    assert "That was one attack" in await demo.click("Try it")
    await demo.screenshot("britanniam-trial")
    await demo.slash("wargame start", rounds=2)
    await demo.screenshot("britanniam-muster")
    assert "turn of the Romans" in await demo.click("Play against Alea")

    assert "These would move" in await tap(demo, "Advance all", "advance")
    assert "10 moves" in await tap(demo, "Move them", "advanced")
    assert "each attack's chance" in await tap(demo, "Attack with all", "targets")
    assert "Romans:" in await tap(demo, "Roll it", "attacked")
    assert "Britons:" in await tap(demo, "End turn", "aleas-turn")
    assert "Alea ends the turn" in await demo.click("Details")

    assert "Fleet (formation)" in await demo.click("Orders")
    await demo.screenshot("britanniam-orders")
    assert "The battle is over" in await tap(demo, "Let Alea finish", "end")


async def test_a_formation_takes_its_orders_by_hand(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.slash("wargame start")
    await demo.click("Play against Alea")
    await demo.click("Orders")
    await demo.pick("I2 · Shallows A", menu=-4)
    await demo.pick("🔵6 Foot", menu=-2)
    await demo.screenshot("britanniam-chances")
    told = await tap(demo, "Roll it", "attack")
    assert "Romans:" in told or "Shattered" in told  # A first shot that tells is the only one.
    assert "Romans:" in (await demo.messages())[-3]
