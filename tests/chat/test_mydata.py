import base64
import io
import json
import random
import re
import zipfile
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.chat.cogs.mydata import MAX_PARTS
from bot.storage.base import Row
from bot.storage.campaigns import CampaignRow
from bot.storage.documents import DocumentRow
from bot.storage.matches import MatchRow
from bot.storage.personal import OWNERS
from bot.storage.rolls import RollViewerRow
from bot.storage.sheets import SheetRow
from bot.storage.store import BOOKKEEPING
from bot.table import personal, rolls
from bot.table.caller import Caller, Place
from bot.table.personal import PART_BYTES, SECTIONS
from bot.table.records import Request, Result
from tests.personal_data import delete, everything
from tests.scripted import SeededDice

# Handled by their games, deleted along with a sheet, and holding nothing about a person.
OTHER_TABLES = {
    "matches",
    "sheet_uses",
    "servers",
    "channel_settings",
    "campaign_channels",
    *BOOKKEEPING,
}


def data_in(content):
    return json.loads(zipfile.ZipFile(io.BytesIO(content)).read("data.json"))


def document_of(person, now):
    place = {"holder_id": person.id, "kind": "notes", "channel_id": 0, "key": "a", "name": "A"}
    return DocumentRow(**place, revision=1, author_id=person.id, updated_at=now, content={})


@pytest.fixture
async def zelda(party):
    """She has rows in every personal table, and is in a match of every kind."""
    zelda, bob = party.join("Zelda"), party.bob
    party.dice.roll = SeededDice(1).roll
    await party.gm("gm add", user=zelda)
    await zelda("gm ask", dice="1d20")
    await zelda("gmroll", dice="1d1+70706")
    await party.gm("gm remove", user=zelda)
    own = zelda.at(party.guild.create_text_channel("own"))
    await own("gm claim")
    await own("campaign join", name="Westmarch")
    await zelda("gmroll", dice="1d1+80807", blind=True)
    await zelda("macro save", name="smite", dice="2d8")
    await zelda.start("solar create", name="Unfinished")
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
    async with party.services.database.writing() as store:
        store.add(document_of(zelda, party.clock()))
    return zelda


@pytest.mark.slow
async def test_no_table_or_game_is_forgotten(party, zelda):
    assert {each.__tablename__ for each in OWNERS} | OTHER_TABLES == set(Row.metadata.tables)
    assert {kind for (kind,) in await party.host.sql("SELECT kind FROM matches")} == set(
        party.services.games.matches
    )
    for table, owner in OWNERS.items():
        assert await party.host.sql(
            f"SELECT 1 FROM {table.__tablename__} WHERE {owner.key} = {zelda.id}"
        )

    await zelda.click(await zelda("mydata delete"), "Cancel")
    assert str(zelda.id) in await everything(party)
    await delete(zelda)
    for trace in (str(zelda.id), "Zelda", "Hero", "smite", "Unfinished"):
        assert trace not in await everything(party)


@pytest.mark.slow
async def test_the_others_play_on(party, zelda):
    bob = party.bob
    await delete(zelda)
    await party.restart()
    assert "Round 2" in await bob("init next")
    assert "Moon wins the conflict" in await bob("conflict ready")
    await bob.pick(await bob("dbj declare"), "concentrate|0")
    assert "**Turn 2**" in bob.screen
    assert "Nobody" in (await bob("wargame nudge")).refusal
    await party.ann("wargame join", side="romans")
    assert (await party.ann("wargame done")).pinged == [bob.id]


async def test_an_export_holds_her_own_data_and_no_secret(party, zelda):
    _, content = await (await zelda.in_dm("mydata export")).file()
    archive = zipfile.ZipFile(io.BytesIO(content))
    text = archive.read("data.json").decode()
    data = json.loads(text)
    assert all(data.values())
    assert {each["game"] for each in data["moves"]} == {"sheet", *party.services.games.matches}
    assert "70707" in text
    assert "80808" not in text
    (sheet,) = [name for name in archive.namelist() if name.startswith("sheets/")]
    assert "Fighting 1" in await party.ann("sheet import", file=("a.json", archive.read(sheet)))


def test_the_export_forgets_no_table():
    # Sheets are files of their own. A viewer's row is about someone else's secret roll.
    assert {*SECTIONS, SheetRow, RollViewerRow} == {*OWNERS, MatchRow, CampaignRow}


async def test_a_newcomer_gets_empty_lists_and_can_delete_nothing(party):
    data = data_in((await (await party.ann("mydata export")).file())[1])
    assert [data[section.name] for section in SECTIONS.values()] == [[]] * len(SECTIONS)
    await delete(party.ann)


@pytest.mark.slow
async def test_an_export_holds_nothing_that_others_keep_from_her(party, zelda):
    gm, bob = party.gm, party.bob
    await gm("settings option", name="reroll", value="each-round")
    await gm("init add", name="Lurker", roll="1d1+61615", hp="62626", hidden=True)
    await gm("init add", name="Ogre", roll="1", hp="63636")
    await gm("gm ask", dice="1d1+64645 vs 65656", blind=True)
    await zelda.press(zelda.sees[-1], "Roll")
    await bob("roll", dice="1d1+66665", visibility="self")
    await bob.pick(await bob("dbj declare"), "dash|2")
    await zelda("solar check", skill="Fighting", visibility="blind")
    await zelda("eon check", value="1T6+1", difficulty=677, visibility="blind")
    for person in (zelda, bob, gm):
        await person("init next")
    await party.gm("gm add", user=zelda)
    data = data_in((await (await zelda("mydata export")).file())[1])
    for secret in ("Lurker", "dash", "6161", "62626", "63636", "6464", "65656", "6666", "Ulf"):
        assert secret not in without_ids(data)
    blind = [each["result"] for each in data["rolls"] if each["visibility"] == "blind"]
    assert blind == [None] * 4


def without_ids(data):
    return re.sub(r"\d{17,}", "", json.dumps(data))


async def store_rolls(party, labels):
    caller = Caller(party.ann.id, "Ann", Place(party.guild.id, party.channel.id, None))
    records = [
        rolls.new_record(party.services, caller, Result(Request("1", each), ())) for each in labels
    ]
    async with party.services.database.writing() as store:
        for record in records:
            store.add(record.row(caller.place))


def noise(parts):
    """Labels that cannot be compressed to less than this many parts."""
    chance, size = random.Random(1), 2**19
    return [
        base64.b64encode(chance.randbytes(size)).decode()
        for _ in range(int(parts * PART_BYTES / size))
    ]


@pytest.mark.slow
async def test_a_large_export_comes_in_parts_that_hold_every_roll_once(party):
    labels = [*map(str, range(450)), *noise(1.2)]
    await store_rolls(party, labels)
    await party.ann("mydata export")
    files = dict([await seen.file() for seen in party.ann.sees if seen.message.attachments])
    assert list(files) == ["alea-data.zip", "alea-data-2.zip"]
    assert all(len(content) < 10 * 2**20 for content in files.values())
    found = [roll["result"] for content in files.values() for roll in data_in(content)["rolls"]]
    assert [result["data"]["request"]["label"] for result in found] == labels


@pytest.mark.slow
async def test_an_export_that_is_cut_short_says_so(party):
    await store_rolls(party, noise(MAX_PARTS + 0.3))
    await party.ann("mydata export")
    assert sum(len(seen.message.attachments) for seen in party.ann.sees) == MAX_PARTS
    assert "There is more" in party.ann.sees[-1].refusal


class Overtaken:
    """A database in which something happens just before the first write."""

    def __init__(self, database, meanwhile):
        self.reading = database.reading
        self._database = database
        self._meanwhile = [meanwhile]

    @asynccontextmanager
    async def writing(self, *owner_ids):
        if self._meanwhile:
            await self._meanwhile.pop()()
        async with self._database.writing(*owner_ids) as store:
            yield store


async def test_what_happens_during_the_search_is_deleted_too(party):
    zelda = party.join("Zelda")
    await zelda("sheet create", name="Hero")
    await party.bob("init start")

    async def meanwhile():
        await zelda("init join", roll="9")
        await party.bob("dbj duel", opponent=zelda)
        await party.gm("sheet set", field="hp", value="3", name="Hero")
        assert "Zelda" in await everything(party)

    database = Overtaken(party.services.database, meanwhile)
    await personal.erase(replace(party.services, database=database), zelda.id)
    for trace in (str(zelda.id), "Zelda", "Hero"):
        assert trace not in await everything(party)
