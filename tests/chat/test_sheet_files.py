import json

import pytest

CSV = ("Tova.csv", b"field,value\nstr,3\n")


async def test_an_export_imports_again_unchanged_on_another_server(party):
    await party.ann("sheet create", name="Åsa", system="eon")
    await party.ann("sheet set", field="Svärd", value="3T6-1")
    await party.ann("sheet set", field="mod", value="-3")
    file = await (await party.ann("sheet export")).file()
    away = party.elsewhere(party.ann)
    assert "is imported" in await away("sheet import", file=file)
    assert await (await away("sheet export")).file() == file
    assert json.loads(file[1])["fields"].items() >= {("Svärd", "3T6-1"), ("mod", "-3")}


@pytest.mark.parametrize(
    ("button", "sheets"),
    [
        ("Replace it", {"Tova": "**str** 3"}),
        ("Keep both", {"Tova": "**old** 1", "Tova 2": "**str** 3"}),
        ("Cancel", {"Tova": "**old** 1"}),
    ],
)
async def test_an_import_asks_before_it_overwrites(party, button, sheets):
    ann = party.ann
    await ann("sheet create", name="Tova")
    await ann("sheet set", field="old", value="1")
    question = await ann("sheet import", file=CSV)
    await party.restart()
    await ann.click(question, button)
    names = await ann.suggestions("sheet show", "name")
    assert {
        name: (await ann("sheet show", name=name)).embed.description for name in names
    } == sheets


async def test_an_older_question_cannot_take_in_a_newer_file(party):
    await party.ann("sheet import", file=CSV)
    older = await party.ann("sheet import", file=CSV)
    await party.ann("sheet import", file=("Tova.csv", b"str,9"))
    assert "replaced since" in (await party.ann.click(older, "Replace it")).refusal


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,1\n" + b" " * 8 * 2**20, "8 MiB"),
        (b"a,1\nb,2,3", "Line 2"),
        (b"".join(b"f%d,1\n" % number for number in range(501)), "500 fields"),
    ],
    ids=["large", "columns", "fields"],
)
async def test_a_failed_import_changes_nothing(party, content, cause):
    assert cause in (await party.ann("sheet import", file=("a.csv", content))).refusal
    assert await party.ann.suggestions("sheet show", "name") == []


async def test_a_guessed_code_page_is_named(party):
    answer = await party.ann("sheet import", file=("a.csv", "Сила;3".encode("cp1251")))
    assert "Windows-1251" in answer
    assert "**Сила** 3" in answer


async def test_an_import_says_what_it_passed_over_also_when_it_asks(party):
    file = ("Tova.csv", b"My hero\nSkill,Bonus\nstr,3")
    for _ in range(2):
        answer = await party.ann("sheet import", file=file)
        assert "Passed over (2): `My hero` · `Skill, Bonus`" in answer
        assert "Windows" not in answer
    assert "Replace it" in answer.buttons


async def test_replacing_a_players_sheet_is_announced_but_not_a_gms(party):
    for person in (party.ann, party.gm):
        await person("sheet import", file=CSV)
        question = await person("sheet import", file=("Tova.csv", b"str,9"))
        await person.click(question, "Replace it")
        assert (
            party.bob.screen.count("**Tova** is replaced by an imported file.\nChanged: str") == 1
        )
