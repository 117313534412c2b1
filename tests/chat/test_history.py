import csv
import io
import re

from bot.table import history


def totals(seen):
    return [int(total) for total in re.findall(r"→ \*\*(\d+)", seen.text)]


async def test_history_is_paged_newest_first_across_a_restart(party):
    for face in range(1, 14):
        party.dice.load(face)
        await party.ann("roll", dice="d20")
    first = await party.bob("history")
    assert first.private
    assert totals(first) == list(range(13, 3, -1))
    await party.restart()
    second = await party.bob.click(first, "Next")
    assert totals(second) == [3, 2, 1]
    assert totals(await party.bob.click(second, "Previous")) == totals(first)


async def test_history_is_of_one_channel_and_can_be_of_one_user(party):
    party.dice.load(1, 2, 3)
    await party.ann("roll", dice="d6")
    await party.bob("roll", dice="d6")
    await party.ann.at(party.guild.create_text_channel("other"))("roll", dice="d6")
    assert totals(await party.gm("history")) == [2, 1]
    assert totals(await party.gm("history", user=party.ann)) == [1]


async def test_the_export_has_a_line_a_roll_and_no_formulas(party):
    party.dice.load(3, 4)
    await party.ann("roll", dice="d6-5 vs -1", label='=HYPERLINK("x") Сила', repeat=2)
    name, content = await (await party.bob("history", export=True)).file()
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert name == "rolls.csv"
    assert [(row["user"], row["total"], row["success"], row["faces"]) for row in rows] == [
        ("Ann", "-2", "false", "d6:3"),
        ("Ann", "-1", "true", "d6:4"),
    ]
    assert rows[0]["label"] == '\'=HYPERLINK("x") Сила'


async def test_an_export_that_is_cut_says_so(party, monkeypatch):
    monkeypatch.setattr(history, "MAX_EXPORT_BYTES", 500)
    party.dice.load(*[1] * 20)
    await party.ann("roll", dice="20#d6")
    seen = await party.ann("history", export=True)
    assert "did not fit" in seen
    assert len((await seen.file())[1]) <= 500
