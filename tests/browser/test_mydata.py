async def test_a_player_takes_a_copy_and_leaves(demo):
    await demo.slash("roll", dice="1d1+70706")
    assert ".zip" in await demo.slash("mydata export")
    assert "cannot be undone" in await demo.slash("mydata delete")
    await demo.screenshot("mydata")
    await demo.click("Delete everything")
    await demo.restart()
    assert "70707" not in (await demo.slash("history")).replace(",", "")
