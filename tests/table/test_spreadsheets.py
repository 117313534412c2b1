"""Many characters in one spreadsheet, however it is laid out and saved."""

import csv
import io
from datetime import date

import pytest

from bot.app import game_modules
from bot.core.damage import SheetAttack
from bot.core.refusal import Refusal
from bot.core.uploads import decoded
from bot.rulesets import shipped
from bot.table.game import Games
from bot.table.sheets.files import imported
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.spreadsheets import Importer
from tests.workbooks import ods, ods_run, xlsx, zipped

BUILT_IN = Games([module.GAME for module in game_modules()]).sheets
HEADER, MIRA, JORG = (
    ["Name", "Class", "AC", "HP"],
    ["Mira", "Rogue", 15, 24],
    ["Jörg", "Monk", 16, 31],
)
ROWS = [HEADER, MIRA, JORG]
PARTY = {
    "Mira": {"Class": "Rogue", "AC": "15", "HP": "24"},
    "Jörg": {"Class": "Monk", "AC": "16", "HP": "31"},
}
COLUMNS = [[*each] for each in zip(*ROWS, strict=True)]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue().encode(encoding)


def read(content, **options):
    types = {**BUILT_IN, **{id: RulesetSheet(shipped()[id]) for id in ("dnd5e", "coc7")}}
    content = content.encode() if isinstance(content, str) else content
    return Importer(types, **options)(decoded("file", content, workbooks=True))


def fields(batch):
    return {each.name: each.content.fields for each in batch.sheets}


LAYOUTS = {
    "rows": ROWS,
    "a title": [["Our party"], [], *ROWS],
    "a title with values": [["Campaign", "Strahd"], ["Session", 12], *ROWS],
    "empty rows and sections": [HEADER, [], ["Front"], MIRA, [], ["Back"], JORG, []],
    "margins": [[], *(["", *row] for row in ROWS)],
    "a repeated header and a sum": [HEADER, MIRA, HEADER, JORG, ["Total", "", "", 55]],
    "names last": [[*row[1:], row[0]] for row in ROWS],
    "names without a heading": [["", *HEADER[1:]], MIRA, JORG],
    "another heading": [["CHARACTER", *HEADER[1:]], MIRA, JORG],
    "a repeated row": [*ROWS, MIRA],
    "columns": COLUMNS,
    "columns under a title": [["Our party"], [], *COLUMNS[:2], ["Combat"], *COLUMNS[2:]],
    "columns with an empty corner": [["", "Mira", "Jörg"], *COLUMNS[1:]],
    "columns of attributes": [["Attribute", "Mira", "Jörg"], *COLUMNS[1:]],
}
SAVED = {
    "csv": as_csv,
    "german": lambda rows: as_csv(rows, ";", "cp1252"),
    "tabs": lambda rows: as_csv(rows, "\t", "utf-16"),
    "xlsx": lambda rows: xlsx({"Notes": [["Bring snacks"]], "Party": rows}),
    "ods": lambda rows: ods({"Party": rows}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_in_every_format_gives_the_same_party(layout):
    for save in SAVED.values():
        assert fields(read(save(LAYOUTS[layout]))) == PARTY


@pytest.mark.parametrize("book", [xlsx, ods])
@pytest.mark.parametrize(
    "worksheets",
    [
        {"A": [HEADER, MIRA], "B": [HEADER, JORG]},
        {"A": [row[:3] for row in ROWS], "B": [row[::3] for row in ROWS]},
        {row[0]: [*zip(HEADER[1:], row[1:], strict=True)] for row in (MIRA, JORG)},
    ],
    ids=["a table each", "some columns each", "a character each"],
)
def test_worksheets_add_up(book, worksheets):
    found = read(book(worksheets | {"Loot": [["Item", "Qty"], ["Rope", 2]]}))
    assert (fields(found), found.passed_over) == (PARTY, ("Loot",))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Will\nBody,3\nMind,2\nhat,1",
        "Name,AC,HP\nGoblin,15 (natural armor),7 (2d6)",
        "Ability,Score,Modifier\nstr,16,+3\ndex,12,+1",
        "Name,Score,Modifier\nstr,16,+3\ndex,12,+1",
        "Ability,Base,Temp\nstr,16,18\ndex,12,14",
        "Name,Bonus,Damage\nSword,+5,1d8\nBow,+4,1d6",
        "Name,Tova\nstr,3\n\nName,Level,Damage\nFireball,3,8d6\nShock,1,1d8",
        "str,3\ndex,2\n\nName,Level,Damage\nFireball,3,8d6\nShock,1,1d8",
    ],
)
def test_one_characters_file_is_not_taken_for_many(text):
    assert read(text) == imported(BUILT_IN, decoded("file", text.encode()))


def test_one_character_in_a_workbook_keeps_scores_and_modifiers():
    rows = [["Name", "Tova"], [], ["Ability", "Score", "Modifier"], ["str", 16.0, 3], ["m", 1.125]]
    sheet = read(xlsx({"Sheet1": rows}))
    assert sheet.name == "Tova"
    assert sheet.content.fields == {"str": "16", "str Modifier": "3", "m": "1.1250"}


def test_headings_that_no_game_knows_will_do_under_a_name():
    assert fields(read("Name,Foo,Bar\nA,1,2\nB,3,4"))["B"] == {"Foo": "3", "Bar": "4"}


def goblin(cells, system="dnd5e"):
    rows = [["Monster", "Level", *cells], ["Goblin", 1, *cells.values()], ["Orc", 1]]
    batch = read(xlsx({"Monsters": rows}), system=system)
    content = batch.sheets[0].content
    return dict([*content.fields.items()][1:]), content.attacks, [*batch.unsolved]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"Armour Class": "15 (natural armor)"}, {"ac": "15", "AC note": "natural armor"}),
        ({"HP": "9 (2d6 + 2)"}, {"HP dice": "2d6+2", "hp": "9/9"}),
        ({"HP": "2d6"}, {"hp": "2d6"}),
        ({"Max HP": 12, "Current HP": 5}, {"hp": "5/12"}),
        ({"Max HP": 12}, {"hp": "12/12"}),
        ({"Hit Points": 12}, {"hp": "12/12"}),
        ({"STR": "8 (−1)", "DEX": "—"}, {"str": "8"}),
        ({"CR": date(2024, 4, 1)}, {"CR": "1/4"}),
        ({"CR": 0.125}, {"CR": "0.125"}),
        ({"AC": "15 in mail", "XP": "1,100"}, {"ac": "15", "AC note": "in mail", "XP": "1,100"}),
        ({"AC": "15.0"}, {"ac": "15"}),
        ({"Saving Throws": "Dex +5, Wisdom +3"}, {"dex_save": "+5", "wis_save": "+3"}),
        ({"Skills": "Stealth +6"}, {"stealth": "+6"}),
        ({"Skills": "Stealth, Arcana"}, {"skills": "stealth, arcana"}),
        ({"Hit Dice": "2d6"}, {"Hit Dice note": "2d6"}),
        ({"Damage Immunities": "fire; cold"}, {"immune": "fire, cold"}),
        ({"Type": "humanoid", "Damage": "1d6"}, {"Type": "humanoid", "Damage": "1d6"}),
    ],
)
def test_values_are_read_as_stat_blocks_write_them(cells, expected):
    assert goblin(cells) == (expected, (), [])


@pytest.mark.parametrize(
    "cells",
    [
        {"AC": "high"},
        {"HP": date(2024, 7, 12)},
        {"HP": "lots"},
        {"STR": "#REF!"},
        {"Attack": "+4", "Damage": "a lot"},
    ],
)
def test_a_value_that_cannot_be_used_is_reported(cells):
    taken, attacks, (note,) = goblin(cells)
    assert (taken, attacks, note.partition(":")[0]) == ({}, (), "Goblin")


@pytest.mark.parametrize(
    "cells",
    [
        {"Attack": "Axe", "To Hit": 4, "Damage": "5 (1d6+2) slashing"},
        {"Weapon": "Axe", "Attack": "+4", "Dmg": "1d6+2", "Damage Type": "slashing"},
        {"Attack 1 Name": "Axe", "Attack 1 Bonus": "+4", "Attack 1 Damage": "1d6+2 slashing"},
        {"Attack": "Axe +4", "Damage": "1d6+2 slashing"},
        {"Attacks": "Axe +4 (1d6+2 slashing)"},
        {"Actions": "Axe: +4 to hit, 5 (1d6+2) slashing."},
    ],
)
@pytest.mark.parametrize("system", ["dnd5e", "generic"])
def test_clear_columns_make_an_attack(cells, system):
    assert goblin(cells, system) == ({}, (SheetAttack("Axe", "1d6+2 slashing", "+4"),), [])


def test_rows_of_one_name_add_up_unless_they_disagree():
    header = "Name,AC,Attack,To Hit,Damage\n"
    batch = read(f"{header}Orc,13,Axe,+5,1d12\nOrc,13,Bow,+3,1d8\norc,18,Axe,+5,1d12")
    attacks = {e.name: [attack.name for attack in e.content.attacks] for e in batch.sheets}
    assert attacks == {"Orc": ["Axe", "Bow"], "orc (2)": ["Axe"]}


def test_a_repeated_heading_goes_with_the_one_before_it():
    expected = {"STR": "8", "STR Mod": "-1", "DEX": "14", "DEX Mod": "+2"}
    assert fields(read("Name,STR,Mod,DEX,Mod\nA,8,-1,14,+2\nB,9,-1,9,-1"))["A"] == expected


def test_a_name_picks_one_of_several():
    assert read(as_csv(ROWS), name="jörg").content.fields == PARTY["Jörg"]
    with pytest.raises(Refusal, match="roster-unknown-name"):
        read(as_csv(ROWS), name="Tova")


FAR = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REFUSED = {
    "roster-too-wide": [lambda: "Name,AC,HP\nOrc,13 (hide, shield),15\nElf,12,9"],
    "roster-too-many": [lambda: "Name,AC\n" + "".join(f"m{n},1\n" for n in range(2001))],
    "csv-too-many-cells": [lambda: ods({"A": ROWS}, ods_run(1000, 1000, "x"))],
    "upload-empty": [lambda: xlsx({"A": []})],
    "workbook-too-large": [lambda: xlsx({"A": ROWS}, " " * 33 * 2**20)],
    "workbook-too-elaborate": [lambda: xlsx({"A": ROWS}, "<a/>" * 10**6)],
    "workbook-too-many-sheets": [lambda: xlsx(dict.fromkeys(map(str, range(101)), ROWS))],
    "workbook-sparse": [
        lambda: xlsx({"A": ROWS}, FAR),
        lambda: ods({"A": ROWS}, ods_run(10**6, 1) + ods_run(1, 1, "x")),
    ],
    "workbook-unreadable": [
        lambda: xlsx({"A": ROWS})[:-30],
        lambda: xlsx({"A": ROWS}, "<row"),
        lambda: zipped({"notes.txt": "hello"}),
        lambda: zipped({"content.xml": "<a/>"}),
        lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    ],
}


@pytest.mark.parametrize("key", REFUSED)
def test_a_file_beyond_the_limits_is_refused_by_its_cause(key):
    for make in REFUSED[key]:
        with pytest.raises(Refusal, match=f"^{key}$"):
            read(make())
