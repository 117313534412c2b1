"""Importing a party or a bestiary, and importing again after a level-up."""

import io
import json
import zipfile

import pytest

from bot.table.sheets import writing
from tests.games.initiative.fights import attack
from tests.table.importers.files import actor, item, levels, weapon
from tests.workbooks import bestiary, xlsx

HEADER = ["Name", "Level", "Caster level", "AC", "HP", "Attack", "To hit", "Damage"]


def party_file(level, hp, names=("Mira", "Ulf")):
    rows = [[name, level, level, 15, hp, "Rapier", level + 4, "1d8+3"] for name in names]
    return "party.xlsx", xlsx({"Party": [["Our heroes"], HEADER, *rows]})


async def exported(person, name):
    return json.loads((await (await person("sheet export", name=name)).file())[1])


async def undo(person):
    await person.click(await person("undo"), "Undo")


async def test_a_party_comes_in_for_the_channels_game_and_goes_with_one_undo(party):
    await party.gm("settings game", name="dnd5e")
    answer = await party.gm("sheet import", file=party_file(1, 9))
    assert answer.private
    for part in ("New: **2**", "`Mira` · `Ulf`", "Attacks: 2", "`Our heroes`", "Dungeons"):
        assert part in answer
    assert "9 / 9" in await party.gm("sheet show", name="ulf")
    await undo(party.gm)
    assert await party.gm.suggestions("sheet show", "name") == []


@pytest.mark.parametrize("names", [("Mira", "Ulf"), ("Mira",)])
async def test_a_level_up_keeps_counters_macros_and_other_attacks(party, names):
    ann = party.ann
    await ann("sheet import", file=party_file(1, 9, names), system="dnd5e")
    await ann("sheet use", name="Mira")
    for field, value in {"hp": "-4", "slots1": "-1", "stealth": "9", "gold": "30"}.items():
        await ann("sheet set", field=field, value=value)
    await ann("macro save", name="sneak", dice="2d6", scope="sheet")
    await ann("sheet attack", attack="Dagger", damage="1d4", to_hit="+5")
    before = await exported(ann, "Mira")

    answer = await ann("sheet import", file=party_file(3, 21, names))
    if len(names) == 1:
        await party.restart()
        await ann.click(answer, "Update it")
    after = await exported(ann, "Mira")
    expected = {"level": "3", "hp": "5/21", "slots1": "1/4", "slots2": "2/2", "hit_dice": "3/3"}
    assert after["fields"] == before["fields"] | expected | {"caster": "3"}
    assert (after["system"], after["macros"]) == ("dnd5e", before["macros"])
    assert {e["name"]: e["to_hit"] for e in after["attacks"]} == {"Rapier": "+7", "Dagger": "+5"}
    assert "Changed: " in party.bob.screen
    await undo(ann)
    assert await exported(ann, "Mira") == before


def hero_file(level, weapons):
    ki = item("Ki", "feat", {"uses": {"max": str(level), "recovery": [{"period": "sr"}]}})
    return "hero.json", json.dumps(actor(levels("Monk", level), ki, *map(weapon, weapons))).encode()


async def test_a_level_up_from_foundry_is_taken_even_if_the_attacks_overflow(party):
    ann, knives = party.ann, [f"Knife {number}" for number in range(23)]
    await ann("sheet import", file=hero_file(4, [*knives, "Club"]))
    for field in ("hp", "Ki", "hit_dice"):
        await ann("sheet set", field=field, value="-1")
    await ann("macro save", name="sneak", dice="2d6", scope="sheet")
    newer = hero_file(5, ["Axe", "Pike", *knives])
    answer = await ann.click(await ann("sheet import", file=newer), "Update it")
    assert "No room for Pike:" in answer
    after = await exported(ann, "Brenna")
    assert [after["fields"][each] for each in ("hp", "Ki", "hit_dice")] == ["35/44", "3/5", "3/5"]
    assert [each["name"] for each in after["macros"]] == ["sneak"]
    to_hit = {each["name"]: each["to_hit"] for each in after["attacks"]}
    assert to_hit == dict.fromkeys(["Axe", *knives], "+6") | {"Club": "+5"}
    assert "No room" in await ann.click(await ann("sheet import", file=newer), "Update it")
    await ann("sheet unset", field="Club")
    assert "No room" not in await ann.click(await ann("sheet import", file=newer), "Update it")


@pytest.mark.parametrize("row", [b"Hit Points,20", b"Max HP,20", b"HP,18\nMax HP,20"])
async def test_hit_points_are_updated_under_any_name(party, row):
    await party.ann("sheet import", file=party_file(1, 9, ["Mira"]), system="dnd5e")
    await party.ann("sheet set", field="hp", value="-4")
    await party.ann.click(await party.ann("sheet import", file=("Mira.csv", row)), "Update it")
    assert (await exported(party.ann, "Mira"))["fields"]["hp"] == "5/20"


async def test_an_export_updates_or_restores_exactly(party):
    ann = party.ann
    await ann("sheet import", file=party_file(1, 9, ["Mira"]), system="dnd5e")
    file = await (await ann("sheet export")).file()
    await ann("sheet set", field="hp", value="-4")
    await ann("sheet set", field="stealth", value="9")
    await ann.click(await ann("sheet import", file=file), "Update it")
    assert (await exported(ann, "Mira"))["fields"] == json.loads(file[1])["fields"] | {"hp": "5/9"}
    await ann.click(await ann("sheet import", file=file), "Replace it")
    assert await (await ann("sheet export")).file() == file


async def test_a_sheet_of_free_fields_takes_the_game_of_its_file(party):
    ann = party.ann
    await ann("sheet import", file=("Mira.csv", b"Hit Points,3\nMax HP,9\nStrength,12\nhat,red"))
    asked = await ann("sheet import", file=party_file(2, 15, ["Mira"]), system="dnd5e")
    await ann.click(asked, "Update it")
    expected = {"hp": "3/15", "str": "12", "hat": "red", "level": "2"}
    assert (await exported(ann, "Mira"))["fields"].items() >= expected.items()


@pytest.mark.parametrize("system", ["dnd5e", "generic"])
async def test_monsters_fight_with_their_armour_saves_and_attacks(party, system):
    gm, ann = party.gm, party.ann
    await gm("settings game", name="dnd5e")
    assert "New: **250**" in await gm("sheet import", file=bestiary(250), system=system)
    await ann("sheet import", file=party_file(1, 9, ["Mira"]))
    await ann("sheet attack", attack="Flame", damage="2d6", save="dex", dc="15")
    assert await gm.suggestions("init add", "name", "gob") == ["gob", "Goblin"]
    await gm("init start")
    party.dice.load(20, 5, 4, 3, 2, 1)
    await ann("init join")
    await gm("init add", name="goblin", count=5)
    party.dice.load((20, 9))
    assert "Miss" in await attack(ann, "Rapier", "Goblin 1")
    party.dice.load((20, 10), (8, 4))
    assert "Hit" in await attack(ann, "Rapier", "Goblin 1")
    party.dice.load((6, 3), (6, 3), (20, 10))
    assert "−3" in await attack(ann, "Flame", "Goblin 2")
    party.dice.load((20, 11), (6, 2))
    await attack(gm, "Scimitar", "Mira", name="Goblin 3")
    assert "5 / 9" in await ann("sheet show")


async def test_a_bestiary_is_private_and_apart_from_its_gms_sheets(party):
    gm, ann = party.gm, party.ann
    await gm("sheet import", file=bestiary(3))
    assert "no sheet" in (await gm("sheet show")).refusal
    assert "cannot be your active" in (await gm("sheet use", name="Goblin")).refusal
    assert "Goblin" not in await gm("sheet list")
    assert "Goblin" in await gm.click(await gm("sheet list"), "Bestiary")
    assert await gm.suggestions("sheet show", "name", "gob") == ["Goblin"]

    await gm("gm add", user=ann)
    await gm("gm remove", user=gm)
    assert (await gm("sheet set", field="ac", value="1", name="Goblin")).private
    assert await ann.suggestions("init add", "name", "gob") == ["gob"]
    assert (await ann("sheet show", name="Goblin")).refusal
    assert (await ann("undo")).refusal
    _, archive = await (await gm("mydata export")).file()
    assert any("Goblin" in name for name in zipfile.ZipFile(io.BytesIO(archive)).namelist())


async def test_a_fight_only_ever_has_a_copy_of_a_monster(party):
    await party.gm("sheet import", file=bestiary(2))
    before = await exported(party.gm, "Goblin")
    await party.gm("init start", mode="classic")
    await party.gm("init add", name="Snik", roll="5", sheet="Goblin")
    assert not (await party.gm("init hp", name="Snik", amount="-3")).text.startswith("⚠️")
    assert await exported(party.gm, "Goblin") == before


async def test_a_bestiary_is_updated_deleted_and_restored_as_a_whole(party):
    gm, (name, content) = party.gm, bestiary(5)
    await gm("sheet create", name="Beast 0")
    assert "that name (1): `Beast 0`" in await gm("sheet import", file=bestiary(4))
    answer = await gm("sheet import", file=(name, content.replace(b"7 (2d6)", b"9")))
    assert "New: **1** · Updated: **1** · Unchanged: **2**" in answer
    asked = await gm.click(await gm.click(answer, "Bestiary"), "Delete all")
    assert "deleted (4)" in await gm.click(asked, "Delete all")
    await undo(gm)
    assert (await exported(gm, "Goblin"))["fields"]["Hit Points"] == "9"
    await undo(gm)
    assert (await exported(gm, "Goblin"))["fields"]["Hit Points"] == "7"
    await undo(gm)
    assert "Bestiary" not in (await gm("sheet list")).buttons


async def test_the_option_overrules_where_sheets_go(party):
    assert "Sheets" in await party.gm("sheet import", file=bestiary(2), bestiary=False)
    assert "Bestiary" in await party.gm(
        "sheet import", file=party_file(1, 9, ["Ulf"]), bestiary=True
    )
    assert "/gm claim" in (await party.ann("sheet import", file=bestiary(201))).refusal


@pytest.mark.parametrize(("limit", "value"), [("MAX_MONSTERS", 3), ("MAX_BESTIARY", 1000)])
async def test_a_full_bestiary_takes_nothing(party, monkeypatch, limit, value):
    monkeypatch.setattr(writing, limit, value)
    assert "at most" in (await party.gm("sheet import", file=bestiary(4))).refusal
    assert await party.gm.suggestions("init add", "name") == []
