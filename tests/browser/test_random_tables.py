async def test_from_a_pasted_table_to_a_roll_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.view_as("GM")
    await demo.slash("table create")
    await demo.screenshot("table-form")
    pasted = "Road (d6)\n1-3 [[2d6]] wolves that have\nfollowed since dawn\n4-6 [[d4]] [[Gems]]"
    assert "Saved the table Road" in await demo.fill_form({"Entries": pasted})
    await demo.screenshot("table-saved")
    assert "Road" in await demo.click("Roll")
    await demo.view_as("Player 1")
    await demo.slash("table roll", name="Road", count=3)
    assert "Player 1" in await demo.click("Roll again")
    await demo.screenshot("table-rolled")
