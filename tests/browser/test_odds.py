async def test_odds_and_luck_with_their_charts(demo):
    await demo.slash("roll", dice="60d6")
    assert "fair runs" in await demo.slash("luck")
    await demo.hide_sidebar()
    await demo.set_width(860, 760)
    await demo.screenshot("luck")
    assert "to roll higher" in await demo.slash("odds", dice="4d6k3", target=14, versus="3d6")
    await demo.screenshot("odds")
