import json

from tests.table.importers.files import actor, armour, item, weapon


async def test_a_foundry_hero_comes_in_on_a_phone(demo, tmp_path):
    gear = [item(f"Trinket {number}", "loot") for number in range(40)]
    odd = weapon("Luck Blade", {"damage.base.bonus": "@luck"})
    file = tmp_path / "fvtt-Actor-brenna.json"
    file.write_text(json.dumps(actor(weapon("Longsword"), odd, armour("heavy", 16), *gear)))
    await demo.hide_sidebar()
    await demo.set_width(390, 844)
    shown = await demo.slash("sheet import", file=file)
    assert "Luck Blade: @luck" in shown
    assert "1d8+3 slashing" in shown
    await demo.screenshot("import-foundry")
