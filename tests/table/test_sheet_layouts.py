"""However a CSV file is laid out, each part is read, said to be passed over, or refused."""

import json

import pytest

from bot.app import game_modules
from bot.core.refusal import Refusal
from bot.core.uploads import Upload
from bot.table.game import Games
from bot.table.sheets.files import imported

TYPES = Games([module.GAME for module in game_modules()]).sheets
STR = {"str": "3"}


def read(text, **options):
    return imported(TYPES, Upload("file.csv", text), **options)


@pytest.mark.parametrize(
    "field",
    ["Reaktion", "Styrka", "Vigor", "Endurance", "Körper", "Сила", "Athletics", "HP", "Luck"],
)
def test_a_name_that_is_a_games_field_marks_a_header_row(field):
    sheet = read(f"Name,{field}\nMira,3")
    assert (sheet.name, sheet.content.fields, sheet.passed_over) == ("Mira", {field: "3"}, ())


@pytest.mark.parametrize(
    "text", ["Name,Will\nstr,3", "Name,Will\nBody,3\nMind,2\nhat,1", "Field,Value\nName,Will\na,1"]
)
def test_someone_can_be_called_will(text):
    assert read(text).name == "Will"


@pytest.mark.parametrize(
    ("text", "fields", "passed_over"),
    [
        ("str;Name;hat\n3;Mira;red", STR | {"hat": "red"}, []),
        ("Name,str,dex\nMira,3,", STR, ["dex"]),
        ("Name,str,hat\nMira,3,red; worn", STR | {"hat": "red; worn"}, []),
        (
            "# of attacks,2\n# by Ann, at home\nstr,3",
            {"# of attacks": "2"} | STR,
            ["# by Ann, at home"],
        ),
        (
            "Class,Ranger\nRace,Elf\nLevel,3\n\nAbility,Score\nstr,3",
            {"Class": "Ranger", "Race": "Elf", "Level": "3"} | STR,
            ["Ability, Score"],
        ),
        (
            "Ability,Score,Modifier,Notes\nstr,3,-4,weak",
            STR | {"str Modifier": "-4"},
            ["Ability, Score, Modifier, Notes", "Notes: weak"],
        ),
        ("Stat,Mod,Score\nstr,-4,3", STR | {"str Mod": "-4"}, ["Stat, Mod, Score"]),
        ("Skill,Bonus\nstr,3", STR, ["Skill, Bonus"]),
        ("Навык;Бонус\nstr;3", STR, ["Навык, Бонус"]),
        ("Skill,Training\nstr,3", STR, ["Skill, Training"]),
        ("Value,Field\n3,str", STR, ["Value, Field"]),
        ("str,3\nWeapon,Damage\naxe,1d8", STR | {"axe": "1d8"}, ["Weapon, Damage"]),
        ("str,3\n\nItem,Qty\nrope,2", STR | {"rope": "2"}, ["Item, Qty"]),
        ("| Field | Value |\n|:--|--:|\n| str | 3 |", STR, ["Field, Value"]),
        ("My hero\nstr,3\ndex 2\nwis,", STR, ["My hero", "dex 2", "wis"]),
        ("Name,Mira\nNamn,Myra\nstr,3", STR, ["Myra"]),
    ],
)
def test_what_is_not_read_is_listed(text, fields, passed_over):
    sheet = read(text)
    assert (sheet.content.fields, list(sheet.passed_over)) == (fields, passed_over)


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ("Name,Reaktion\nMira,3T6\nUlf,2T6", "csv-sideways", 1),
        ("str,dex\n3,2", "csv-sideways", 1),
        ("Loot\n| Item | Value |\n|---|---|\n| Ruby | 50 |", "csv-other-table", 2),
        ("| What | Where |\n|---|---|\n| Ruby | Cave |", "csv-other-table", 1),
        ("Item,Qty\nRope,2", "csv-other-table", 1),
        ("1,Rope\n2,Ruby", "csv-reversed", 1),
        ("str,3\ndex;2\ncon,1", "csv-separator", 2),
        ("str,3\ndex\t2\ncon,1", "csv-separator", 2),
        ("str,3\ndex: 2\ncon,1", "csv-separator", 2),
        ("str,3\ndex;1,5\ncon,1", "csv-separator", 2),
        ("str;3\ncon;1\nrace,elf", "csv-separator", 3),
    ],
)
def test_a_layout_that_would_be_misread_is_refused_by_its_line(text, key, line):
    with pytest.raises(Refusal, match=f"^{key}$") as refusal:
        read(text)
    assert refusal.value.text.args["line"] == line


def export(**changes):
    return json.dumps({"format": "alea-sheet", "version": 1, "name": "Mira"} | changes)


def test_an_export_lists_what_its_game_has_no_use_for():
    assert read(export(own={"version": 1}, fields={"dex": ""})).passed_over == ("own", "dex")


def test_an_export_is_not_taken_for_another_game():
    with pytest.raises(Refusal, match=r"^sheet-wrong-system$"):
        read(export(), system="eon")


def test_a_faults_place_is_in_the_files_own_words():
    own = {"version": 1, "data": {"pools": {"luck": {"left": 0, "size": 0}}}}
    with pytest.raises(Refusal) as refusal:
        read(export(system="solar", own=own))
    assert refusal.value.text.args["place"] == "`own.data.pools.luck`"


def test_max_is_a_name_and_not_a_heading():
    assert read("Name,Max\nstr,3").name == "Max"
