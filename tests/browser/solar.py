"""What the browser tests of Solar Fantasy share."""


async def make_lerizwan(demo):
    """From the first form, which is open."""
    await demo.choose_in_form("Your best skill", "Sorcery")
    await demo.choose_in_form("Three other skills", "Etiquette", "Diplomacy", "Streetwise")
    await demo.choose_in_form("Vigor, out of 10", "3")
    await demo.choose_in_form("Reason gets the rest", "3")
    await demo.screenshot("solar-first-form")
    await demo.fill_form({"The character's name": "Lerizwan"})
    await demo.screenshot("solar-between-forms")
    await demo.click("Go on")
    await demo.choose_in_form("Your origin", "Shadow Elf")
    await demo.screenshot("solar-second-form")
    await demo.choose_in_form("Passive skills", "Will 2 · Reaction 1")
    await demo.choose_in_form("Or a spell", "Enchantment")
    await demo.choose_in_form("Your path", "Adventure")
    await demo.fill_form({})
