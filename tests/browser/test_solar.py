from tests.browser.solar import make_lerizwan


async def test_from_the_help_page_to_the_end_of_a_conflict_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.slash("help", topic="solar")
    await demo.screenshot("solar-help")
    await demo.click("Try it")
    await demo.screenshot("solar-trial")
    await demo.click("Make a character")
    await make_lerizwan(demo)
    assert "for a pool point" in await demo.slash("solar check", skill="Etiquette", spend="true")

    await demo.slash("conflict start", goal="turn them into pigs", extended="true")
    await demo.screenshot("solar-start")
    await demo.view_as("GM")
    await demo.slash("solar npcs", name="Goblin", skills="Fighting 1", count=2)
    assert "Goblin 2" in await demo.click("Join Moon")
    await demo.slash("conflict declare", name="Goblin", action="prepare")
    await demo.view_as("Player 1")
    await demo.click("Declare")
    await demo.screenshot("solar-panel")
    await demo.pick("Goblin 2", menu=-2)
    assert "Round 2" in await demo.click("Ready")
    assert await demo.page.locator(".channel-message").last.evaluate("e => e.offsetHeight") <= 500
    await demo.screenshot("solar")
    assert "Moon wins the conflict" in await demo.slash("conflict concede")
    await demo.screenshot("solar-end")
