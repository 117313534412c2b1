"""A Solar character outside conflicts, on a phone."""

from tests.browser.solar import make_lerizwan

SCREEN = 600


async def height(demo, at=-1):
    return (await demo.page.locator(".channel-message").nth(at).bounding_box())["height"]


async def test_a_character_is_made_rolls_and_recovers(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.slash("solar check", skill="1")
    await demo.slash("solar create")
    await make_lerizwan(demo)
    await demo.screenshot("solar-spending")
    assert await height(demo, -2) < SCREEN
    for raised in ("Vigor 3 → 4", "Vigor 4 → 5"):
        await demo.click("Raise a pool")
        await demo.pick(raised)
    await demo.click("Done")

    await demo.slash("play")
    await demo.screenshot("solar-play")
    assert await height(demo) < SCREEN
    assert "Rank 2, dice" in await demo.click("Sorcery 2")
    await demo.click("A pool point for a die")
    assert "dropped" in await demo.click("Etiquette 1")
    await demo.screenshot("solar-check")
    for _ in range(2):  # The same pick, twice running.
        before = len(await demo.messages())
        await demo.pick("Will 2")
        assert len(await demo.messages()) == before + 1

    await demo.slash("solar harm", amount=5, pool="instinct")
    await demo.slash("solar refresh")
    await demo.screenshot("solar-recovery")
    assert await height(demo) < SCREEN
    assert "Still to pay, after a refresh: 3" in await demo.click("Heal 5")
    await demo.click("Refresh Instinct")
    assert "heals the harm in: 5" in await demo.click("Heal 5")
    await demo.screenshot("solar-healed")
