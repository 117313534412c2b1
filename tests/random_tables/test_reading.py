import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.core.uploads import Upload
from bot.random_tables import files
from bot.random_tables.table import OPEN, Entry, RandomTable, span


def read(text, name="file.txt"):
    return files.read(Upload(name, text))


def brief(imported):
    table = imported.table
    entries = (f"{span(each.low, each.high)} {each.text}" for each in table.entries)
    return " / ".join((table.name, table.dice, *entries))


def faults(imported):
    return {
        each.key.partition(".")[2]: ", ".join(each.args["items"].parts).replace("`", "")
        for each in imported.faults
    }


def foundry(*results, formula="1d4", **more):
    return json.dumps({"name": "Loot", "formula": formula, "results": results, **more})


def cases(name):
    """Each is a file's name and its text, and under `->` how it is read."""
    blocks = Path(__file__).with_name(name).read_text(encoding="utf-8").split("\n=== ")[1:]
    for block in blocks:
        heading, _, rest = block.partition("\n")
        text, _, expected = rest.partition("\n-> ")
        yield pytest.param(heading.split()[0], text, expected.strip(), id=heading)


@pytest.mark.parametrize(("name", "text", "expected"), [*cases("tables.txt")])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_table_as_people_have_it(name, text, expected, ending):
    text = text.replace("⇥", "\t").replace("\n", ending)
    if " / " not in expected:
        with pytest.raises(Refusal) as refusal:
            read(text, name)
        assert f"{refusal.value.key} {refusal.value.text.args['line']}" == expected
        return
    imported = read(text, name)
    named = (f" ! {kind} {items}" for kind, items in faults(imported).items())
    left = (f" ? {each}" for each in imported.passed_over)
    assert "".join((brief(imported), *named, *left)) == expected
    assert read(files.written(imported.table)).table == imported.table


@pytest.mark.parametrize("heading", ["", "Names (d66)\n", "D66 Name\n"])
def test_a_d66_has_no_gaps_between_its_tens(heading):
    totals = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    imported = read(heading + "\n".join(f"{total} name {total}" for total in totals))
    assert (imported.table.dice, imported.faults) == ("1d66", ())
    assert [each.low for each in imported.table.entries] == totals


def test_a_list_of_66_takes_a_die_of_66_sides():
    assert read("name\n" * 66).table.dice == "1d(66)"


@pytest.mark.parametrize(
    ("result", "text"),
    [
        ({"type": 0, "text": "<p>Gold &amp; <b>gems</b></p><p>3 < 4</p>"}, "Gold & gems 3 < 4"),
        ({"type": 1, "collection": "RollTable", "text": "Gems"}, "[[Gems]]"),
        ({"type": "document", "documentCollection": "RollTable", "text": "Gems"}, "[[Gems]]"),
        ({"type": "pack", "documentCollection": "dnd5e.items", "text": "Rope"}, "Rope"),
        ({"documentUuid": "Compendium.a.b.RollTable.c", "name": "Gems"}, "[[Gems]]"),
        ({"name": "Rope", "description": "<p>Of silk</p>"}, "Rope: Of silk"),
        ({"name": "Rope", "description": ""}, "Rope"),
        ({"text": "@UUID[RollTable.x]{Gems}, @Compendium[a.b.c]{Rope}"}, "[[Gems]], Rope"),
        ({"text": "&amp;Reference[prone], [[/save dex 15]]"}, "prone, save dex 15"),
        ({"text": "[[/gmr 2d6[fire] # burn]] or [[1d6x]]"}, "[[/r 2d6]] or [[/r 1d6!]]"),
        ({"text": "[[/r 1d4]]{days}<script>x</script>"}, "[[/r 1d4]] (days)"),
    ],
)
def test_a_result_of_any_foundry(result, text):
    table = read(foundry({"range": [1, 4], **result})).table
    assert (table.name, table.dice, table.entries) == ("Loot", "1d4", (Entry(1, 4, text),))


def test_foundry_weights_count_where_there_are_no_ranges():
    results = {"text": "a", "weight": 3, "range": []}, {"text": "b"}
    imported = read(foundry(*results, formula="", replacement=False))
    assert brief(imported) == "Loot / 1d4 / 1–3 a / 4 b"
    assert imported.passed_over == ("replacement: false",)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('{"name": "Ann", "items": []}', "tables-other-json"),
        ('{"results": [', "upload-json"),
        ('// Loot\n{\n "results": []}', "upload-json"),
        ("Weather (d6)", "tables-empty"),
        (foundry(), "tables-empty"),
        (foundry({"range": "all"}), "upload-invalid"),
        (foundry("a", formula="1d20+@cha"), "tables-bad-dice"),
        ("entry\n" * 1001, "tables-too-many-entries"),
        (("[[d6]]" * 100 + "\n") * 51, "tables-too-many-inserts"),
        ("x" * 1501, "tables-long-entry"),
        (("x" * 1000 + "\n") * 201, "tables-too-long"),
        ("\n".join(f"[[Table {n}]]" for n in range(101)), "tables-too-many-links"),
    ],
    ids=lambda value: value[:25],
)
def test_what_is_no_table_or_too_large_is_refused(text, key):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert refusal.value.key == key


PIECES = st.sampled_from([*'1-–:|,;"#*()`=+ ', "d6", "2 ", " - ", "or less", "Ж", "```", "a"])
TEXTS = st.lists(PIECES, min_size=1, max_size=8).map("".join).map(one_line).filter(bool)
ENDS = st.lists(st.integers(-3, 12), min_size=2, max_size=2).map(sorted)
RANGES = ENDS | st.sampled_from([(-OPEN, 0), (-OPEN, -1), (12, OPEN)])


@given(
    TEXTS,
    st.sampled_from(["1d12", "2d6 - 3", "(1d4 + 1) * 2", "2d20kh1"]),
    st.lists(st.tuples(RANGES, TEXTS), min_size=1, max_size=6),
)
def test_an_export_imports_back_the_same(name, dice, rows):
    rows.sort(key=lambda row: tuple(row[0]))
    table = RandomTable(name, dice, tuple(Entry(*ends, text) for ends, text in rows))
    assert read(files.written(table)).table == table


@given(st.lists(PIECES | st.sampled_from(["\n", "\n1", "\t", "weight", "roll"])), st.booleans())
def test_any_text_is_a_table_or_is_refused(pieces, is_csv):
    with suppress(Refusal):
        table = read("".join(pieces), "file.csv" if is_csv else "file.txt").table
        assert all(each.text and each.low <= each.high for each in table.entries)
