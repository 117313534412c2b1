async def test_dice_as_pictures_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(390)
    await demo.view_as("GM")
    await demo.slash("settings option", name="pictures", value="on")
    rolls = (
        "1d20+5 adv vs 15",
        "1d4+1d6+1d8+1d10+1d12+d%+1d7",
        "6d10>=8f1; 4dF",
        "swffg 2 1 2 1 1 1 1",
    )
    for number, dice in enumerate(rolls):
        await demo.slash("roll", dice=dice)
        picture = demo.page.locator(".channel-message").last.locator("[class*=embed] img")
        assert await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")
        await demo.screenshot(f"dice-{number}")
