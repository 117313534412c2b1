from tests.workbooks import bestiary


async def test_from_a_spreadsheet_to_a_fight_on_a_phone(demo, tmp_path):
    name, content = bestiary(40)
    (file := tmp_path / name).write_bytes(content)
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    await demo.view_as("GM")
    await demo.slash("settings game", name="dnd5e")
    assert "New: 40" in await demo.slash("sheet import", file=file)
    await demo.screenshot("bestiary-imported")
    assert "Bestiary (40)" in await demo.click("Bestiary")
    await demo.screenshot("bestiary")
    assert "Scimitar" in await demo.slash("sheet show", name="Goblin")
    await demo.screenshot("bestiary-goblin")
    await demo.slash("sheet import", file=file, name="Goblin")
    await demo.screenshot("import-again")
    await demo.slash("init start")
    await demo.slash("init add", name="goblin", count=5)
    assert "Goblin 5" in str(await demo.messages())
