"""Files as people's programs save them: the same sheet as a clean one, or the cause."""

import json

import pytest

from bot.app import game_modules
from bot.core.refusal import Refusal
from bot.core.uploads import decoded
from bot.table.game import Games
from bot.table.sheets.files import imported

TYPES = Games([module.GAME for module in game_modules()]).sheets
FIELDS = {"Stärke": "-3", "Größe": "1.8", "Schwert": "1d8+2", "Motto": 'Sieg, "oder"; Tod'}
CLEAN = 'Name,Jörg\nStärke,-3\nGröße,1.8\nSchwert,1d8+2\nMotto,"Sieg, ""oder""; Tod"\n'
GERMAN = 'Name;Jörg\nStärke;-3\nGröße;1,8\nSchwert;1d8+2\nMotto;"Sieg, ""oder""; Tod"\n'
TABS = 'Name\tJörg\nStärke\t-3\nGröße\t1,8\nSchwert\t1d8+2\nMotto\tSieg, "oder"; Tod\n'
EXPORT = {"format": "alea-sheet", "version": 1, "name": "Jörg", "fields": FIELDS}
SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "semicolons": GERMAN.encode(),
    "cp1252": GERMAN.encode("cp1252"),
    "utf-16": TABS.encode("utf-16"),
    "utf-16 without a mark": TABS.encode("utf-16-be"),
    "sep": f"sep=;\n{GERMAN}".encode(),
    "title": f"My character;\n;\nFeld;Wert\n{GERMAN}".encode(),
    "title with a date": f"Saved on,2026-01-02\n\nField,Value\n{CLEAN}".encode(),
    "a name above the header": CLEAN.replace("\nSt", "\n\nField,Value\nSt").encode(),
    "a later section's header": CLEAN.replace("\nSch", "\nSkill,Score\nSch").encode(),
    "a header in other words": f"Eigenschaft;Wert\n{GERMAN}".encode(),
    "empty rows and headings": CLEAN.replace("\nS", "\n,\n\nSkills,\nS").encode(),
    "margins": "".join(f";{line};;\n" for line in GERMAN.splitlines()).encode(),
    "spaces": CLEAN.replace("ke,-3", "ke , −3 ").replace(',"S', ', "S').encode(),
    "notes": f"Feld;Wert;Notiz\n{GERMAN}Leer;;später".replace("-3", "-3;schwach").encode(),
    "apostrophe": CLEAN.replace("-3", "'-3").encode(),
    "repeated row": f"{CLEAN}Stärke,-3\n".encode(),
    "json in a code fence": f"```json\n{json.dumps(EXPORT)}\n```".encode(),
    "many empty lines": CLEAN.encode() + b"\n" * 100_000,
    "json": json.dumps(EXPORT).encode(),
    "json in utf-16": json.dumps(EXPORT, ensure_ascii=False).encode("utf-16"),
    "json numbers": json.dumps(EXPORT | {"fields": FIELDS | {"Stärke": -3, "Größe": 1.8}}).encode(),
}


def read(content, name="file.txt", **options):
    return imported(TYPES, decoded(name, content), **options)


@pytest.mark.parametrize("variant", SAVED)
def test_every_way_of_saving_gives_the_same_sheet(variant):
    sheet = read(SAVED[variant])
    assert (sheet.name, sheet.system, sheet.content.fields) == ("Jörg", "generic", FIELDS)


def test_the_name_comes_from_the_option_then_a_row_then_the_file():
    assert read(CLEAN.encode(), name="a.csv").name == "Jörg"
    assert read(b"str,1", name="Old_Tom.v2.csv").name == "Old Tom.v2"
    assert imported(TYPES, decoded("a.csv", CLEAN.encode()), "Ulf").name == "Ulf"


def test_a_csv_file_can_be_for_a_game():
    assert read(b"system,Eon\nbow,2T6+5").content.fields == {"bow": "3T6+1"}
    assert read(b"bow,2T6+5", system="eon").content.fields == {"bow": "3T6+1"}
    assert read(b"system,D&D\nbow,2T6+5").content.fields == {"system": "D&D", "bow": "2T6+5"}


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"", "upload-empty"),
        (b"PK\x03\x04rest", "upload-workbook"),
        (b"a,1\x01\x02", "upload-not-text"),
        (b"just some words", "csv-no-fields"),
        (b"str,dex,con\n1,2,3", "csv-sideways"),
        (b"a,1\nheight,1,8", "csv-columns"),
        (b"field,value,note\n,1,x", "csv-columns"),
        (b"a,1\n" * 2501, "csv-too-many-cells"),
        (b"a," + b"b" * 200_000, "csv-long-cell"),
        (b"\xe9,1\nx," + b"a" * 40_000, "field-too-long"),
        (b'{"a": [' + b"1," * 500_000 + b"1]}", "upload-too-many-entries"),
        (json.dumps(EXPORT | {"macros": [1] * 20_000}).encode(), "upload-too-many-entries"),
        (b'{"a":' * 41 + b"1" + b"}" * 41, "upload-too-deep"),
        (b'a,"open\nb,2', "csv-quotes"),
        (b"a,#NAME?", "csv-formula"),
        (b"gold;1.250", "csv-number"),
        (b"a,1\nA,2", "field-twice"),
        (b"a:b,1", "field-name-sign"),
        (b'{"format": "alea-sheet",}', "upload-json"),
        (b'{"a":' + b"[" * 100_000, "upload-json-extreme"),
        (b'{"name": "x"}', "sheet-foreign-json"),
        (b'{"success": false, "data": {}}', "sheet-error-page"),
        (b'{"formula": "1d4", "results": []}', "sheet-is-a-table"),
        (b'{"format": "alea-sheet", "name": "a", "name": "b"}', "upload-twice"),
        (json.dumps(EXPORT | {"version": 2}).encode(), "upload-newer"),
        (json.dumps(EXPORT | {"system": "gurps"}).encode(), "sheet-unknown-system"),
        (json.dumps(EXPORT | {"feilds": {}}).encode(), "upload-unknown"),
        (b'{"format": "alea-sheet", "version": 1}', "upload-missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_for_sure_is_refused(content, key):
    with pytest.raises(Refusal, match=f"^{key}$"):
        read(content)


def test_a_bad_field_is_named():
    with pytest.raises(Refusal) as refusal:
        read(json.dumps(EXPORT | {"fields": {"str": [3]}}).encode())
    assert refusal.value.text.args["place"] == "`fields.str`"


def test_fields_above_a_header_are_kept_but_a_title_is_not():
    content = b"Saved on,2026-01-02\nstr,3\nrace,elf\nField,Value\ndex,4"
    assert read(content).content.fields == {"str": "3", "race": "elf", "dex": "4"}
