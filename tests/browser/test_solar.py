async def test_a_character_and_a_conflict_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(420, 900)
    await demo.slash("solar create", name="Lerizwan")
    for label in (
        "Sorcery",
        "Etiquette",
        "Diplomacy",
        "Streetwise",
        "1",
        "3",
        "Shadow Elf",
        "Will",
        "Reaction",
    ):
        await demo.pick(label)
    await demo.screenshot("solar-creation")
    await demo.pick("Enchantment")
    await demo.pick("Adventure")
    await demo.pick("Done")
    assert "XP 25" in await demo.slash("sheet show")
    await demo.screenshot("solar-sheet")
    assert "for a pool point" in await demo.slash("solar check", skill="Etiquette", spend="true")
    await demo.screenshot("solar-check")

    await demo.slash("conflict start", goal="turn the goblins into pigs", extended="true")
    await demo.view_as("GM")
    await demo.slash("solar npcs", name="Goblin", skills="Fighting 1", count=2)
    await demo.slash("conflict join", side="moon", sheet="Goblin")
    await demo.slash("conflict declare", name="Goblin 1", action="prepare")
    await demo.slash("conflict declare", name="Goblin 2", action="attack")
    await demo.view_as("Player 1")
    await demo.click("Declare")
    await demo.click("Parallel")
    await demo.pick("Goblin 2", menu=-2)
    await demo.screenshot("solar-panel")
    assert "Round 2" in await demo.click("Ready")
    await demo.slash("conflict show")
    await demo.set_width(860, 850)
    await demo.hide_sidebar()
    await demo.set_width(860, 860)
    await demo.screenshot("solar")
