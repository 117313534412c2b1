PHONE = 390, 900


async def test_a_newcomer_duels_the_bot_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(*PHONE)
    await demo.slash("help", topic="dbj")
    await demo.screenshot("dbj-help")
    assert "Turn 1" in await demo.click("Try it")
    await demo.screenshot("dbj-start")
    assert "Dash 2 right" in await demo.click("Dash 2 right")
    await demo.screenshot("dbj-turn")
    assert "Nappa declared Dash 2 right" in await demo.click("Details")
    assert "wins for Alea" in await demo.slash("dbj concede")
    await demo.screenshot("dbj-end")
    assert "Turn 1" in await demo.click("Play again")


async def test_two_players_duel_in_secret(demo):
    await demo.hide_sidebar()
    await demo.slash("dbj duel", opponent="Player 2")
    await demo.view_as("Player 2")
    await demo.set_width(*PHONE)
    await demo.screenshot("dbj-challenge")
    await demo.pick("Iara")
    await demo.click("Declare")
    assert "You have declared" in await demo.pick("👊 Water Lance 🎯")
    await demo.screenshot("dbj-menu")

    await demo.view_as("Player 1")
    assert "Water Lance" not in "".join(await demo.messages())
    await demo.click("Declare")
    assert "Iara · Water Lance hits" in await demo.click("Dash 2 right")
    await demo.screenshot("dbj")
