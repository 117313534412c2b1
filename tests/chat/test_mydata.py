import io
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from bot.storage.base import Row
from bot.storage.personal import OWNERS
from tests.scripted import SeededDice

# Handled by their games, deleted along with a sheet, and holding nothing about a person.
OTHER_TABLES = {"matches", "sheet_uses", "applications", "servers", "channel_settings"}


def rows(party, sql):
    with closing(sqlite3.connect(party.table.database.backend.path)) as database:
        return database.execute(sql).fetchall()


def everything(party):
    return str([rows(party, f"SELECT * FROM {name}") for name in Row.metadata.tables])


@pytest.fixture
async def zelda(party):
    """She has rows in every personal table, and is in a match of every kind."""
    zelda, bob = party.join("Zelda"), party.bob
    party.dice.roll = SeededDice(1).roll
    await party.gm("gm add", user=zelda)
    await zelda("gm ask", dice="1d20")
    await zelda("gmroll", dice="1d1+70706")
    await party.gm("gm remove", user=zelda)
    await zelda.at(party.guild.create_text_channel("own"))("gm claim")
    await zelda("gmroll", dice="1d1+80807", blind=True)
    await zelda("macro save", name="smite", dice="2d8")
    await zelda("solar create", name="Unfinished")
    for person, name in ((zelda, "Hero"), (bob, "Ulf")):
        await person("sheet import", file=(f"{name}.csv", b"Fighting,1"), system="solar")
    await party.gm("sheet set", field="Vigor", value="3", name="Hero")
    await zelda("init start")
    await zelda("init join", roll="9")
    await bob("init join", roll="1")
    await zelda("init next")
    await zelda("conflict start", goal="win")
    await bob("conflict join", side="moon")
    await zelda("dbj duel", opponent=bob)
    await bob("dbj accept")
    await zelda("wargame start", mode="referee", opponent=bob)
    await zelda("wargame begin")
    return zelda


async def test_no_table_or_game_is_forgotten(party, zelda):
    assert {each.__tablename__ for each in OWNERS} | OTHER_TABLES == set(Row.metadata.tables)
    assert {kind for (kind,) in rows(party, "SELECT kind FROM matches")} == set(
        party.table.games.matches
    )
    for table, owner in OWNERS.items():
        assert rows(party, f"SELECT 1 FROM {table.__tablename__} WHERE {owner.key} = {zelda.id}")

    await zelda.click(await zelda("mydata delete"), "Cancel")
    assert str(zelda.id) in everything(party)
    await zelda.press(await zelda("mydata delete"), "Delete everything")
    assert "It is deleted" in zelda.sees[-1]
    for trace in (str(zelda.id), "Zelda", "Hero", "smite", "Unfinished"):
        assert trace not in everything(party)


async def test_the_others_play_on(party, zelda):
    bob = party.bob
    await zelda.press(await zelda("mydata delete"), "Delete everything")
    await party.restart()
    assert "Round 2" in await bob("init next")
    assert "Moon wins the conflict" in await bob("conflict ready")
    await bob.pick(await bob("dbj declare"), "concentrate|0")
    assert "declared Concentrate" in bob.screen
    assert "Nobody" in (await bob("wargame nudge")).refusal
    await party.ann("wargame join", side="romans")
    assert (await party.ann("wargame done")).pinged == [bob.id]


async def test_an_export_holds_her_own_data_and_no_secret(party, zelda):
    _, content = await (await zelda.in_dm("mydata export")).file()
    archive = zipfile.ZipFile(io.BytesIO(content))
    text = archive.read("data.json").decode()
    data = json.loads(text)
    assert all(data.values())
    assert {each["game"] for each in data["moves"]} == {"sheet", *party.table.games.matches}
    assert "70707" in text
    assert "80808" not in text
    (sheet,) = [name for name in archive.namelist() if name.startswith("sheets/")]
    assert "Fighting 1" in await party.ann("sheet import", file=("a.json", archive.read(sheet)))
