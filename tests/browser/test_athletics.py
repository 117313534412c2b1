async def test_a_technique_is_added_to_and_applied(demo):
    await demo.view_as("GM")
    await demo.slash("init start", mode="classic")
    await demo.slash("init add", name="Orc", count=2, hp="200")
    await demo.view_as("Player 1")
    await demo.slash(
        "athletics damage", check="1d20+20", strength=24, target="Orc 1", opening="grappled"
    )
    await demo.view_as("GM")
    await demo.click("Bonus")
    assert "prone" in await demo.fill_form({"Extra Strength dice": "1", "Condition": "prone"})
    await demo.click("Area with a save")
    assert "saves with" in await demo.fill_form(
        {"Targets": "Orc 1: 3\nOrc 2: +20", "Difficulty": "15"}
    )
    assert "hurt" in await demo.click("Apply")
    await demo.hide_sidebar()
    await demo.set_width(860, 960)
    await demo.screenshot("athletics")
    assert "16–20" in await demo.slash("athletics table", strength=24)
    await demo.screenshot("athletics-table")
