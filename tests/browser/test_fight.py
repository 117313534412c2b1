import re

HEROES = {"Player 1": ("Mira", "Tova"), "Player 2": ("Ulf", "Zed")}


async def fill_sheet(demo, name, system, text, **attack):
    await demo.slash("sheet create", name=name, system=system)
    await demo.click("Edit")
    await demo.fill_form({"One field a line": text})
    await demo.slash("sheet attack", name=name, **attack)


async def test_four_characters_fight_six_monsters_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.view_as("GM")
    await demo.slash("settings game", name="dnd5e")
    scimitar = {"attack": "Scimitar", "damage": "1d6+2 slashing", "to_hit": "+4"}
    await fill_sheet(demo, "Goblin", "dnd5e", "hp: 5\nac: 12", **scimitar)
    await demo.slash("init start")
    sword = {"attack": "Longsword", "damage": "1d8+6 slashing", "to_hit": "+15"}
    for player, names in HEROES.items():
        await demo.view_as(player)
        for name in names:
            await fill_sheet(demo, name, "dnd5e", "hp: 90\nac: 15\ncaster: 5", **sword)
            await demo.slash("init join")
    fireball = {"damage": "2d4 fire", "save": "dex", "dc": "15", "cost": "slots3"}
    await demo.slash("sheet attack", attack="Fireball", **fireball)
    await demo.view_as("GM")
    await demo.slash("init add", name="Goblin", count=6)
    await demo.click("Begin")
    await demo.view_as("Player 2")
    said = await demo.slash("attack", **{"with": "Fireball"}, target="Goblin", name="Zed")
    await demo.screenshot("fight-fireball")
    down, turn = set(re.findall(r"💀\s*(Goblin \d)", said)), 0

    while len(down) < 6:
        up = re.findall(r"(\w+(?: \d)?) is up", "\n".join(await demo.messages()))[-1]
        player = next((each for each, names in HEROES.items() if up in names), "GM")
        await demo.view_as(player)
        await demo.click("Attack")
        await demo.screenshot(f"fight-panel-{player}")
        standing = (f"Goblin {n}" for n in range(1, 7) if f"Goblin {n}" not in down)
        said = await demo.pick("Mira" if player == "GM" else next(standing))
        assert re.search("Hit|Miss|Critical", said)
        down |= set(re.findall(r"💀\s*(Goblin \d)", said))
        await demo.screenshot(f"fight-turn-{(turn := turn + 1)}")
        await demo.click("Next")
    await demo.view_as("GM")
    await demo.slash("init show")
    await demo.screenshot("fight-tracker")
    assert "The fight is over" in await demo.slash("init end")


async def test_an_eon_exchange_on_a_phone(demo):
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.view_as("GM")
    await demo.slash("init start")
    await fill_sheet(demo, "Varg", "eon", "Undvika: 1T6", attack="Bett", damage="2T6", to_hit="3T6")
    await demo.slash("init add", name="Varg", hp="300")
    await demo.view_as("Player 1")
    sword = {"attack": "Svärd", "damage": "4T6+2 hugg", "to_hit": "svärd"}
    await fill_sheet(demo, "Åsa", "eon", "svärd: 30T6", **sword)
    await demo.slash("init join")
    await demo.slash("attack", **{"with": "Svärd"}, target="Varg", options="tungt")
    await demo.view_as("GM")
    await demo.screenshot("eon-asked")
    await demo.click("Undvika")
    await demo.view_as("Player 1")
    assert "hugg" in await demo.click("Damage: Åsa → Varg")
    await demo.screenshot("eon-damage")
    assert "Åsa → 🛡️ Varg" in await demo.slash("init show")
    await demo.screenshot("eon-tracker")
