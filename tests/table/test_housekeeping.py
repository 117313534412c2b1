from datetime import timedelta

import pytest

from bot.storage import expiry
from bot.storage.base import Row
from bot.table import housekeeping
from tests.rulesets.files import HEIST
from tests.scripted import SeededDice

DAY = timedelta(days=1)
DELETED_WITH_A_PARENT = {"roll_viewers", "sheet_uses"}
OF_NO_SERVER = {"applications", "logins"}


def ours(_):
    return True


async def counts(party):
    return {
        name: (await party.host.sql(f"SELECT count(*) FROM {name}"))[0][0]
        for name in Row.metadata.tables.keys() - OF_NO_SERVER
    }


async def fill(party, manager):
    """Leave a row in every table that belongs to a server."""
    await manager("gm role", role=manager.channel.guild.create_role("GMs"))
    await manager("gm add", user=manager)
    await manager("campaign join", name="Westmarch")
    await manager("gm ask", dice="1d20")
    await manager("gmroll", dice="1d20")
    await manager("macro save", name="stats", dice="4d6k3", scope="server")
    await manager("ruleset upload", file=("heist.toml", HEIST.encode()))
    await manager("settings language", language="en")
    await manager("sheet create", name="Mira")
    await manager.start("solar create", name="Unfinished")
    await manager("init start")
    await housekeeping.note_membership(party.services, manager.channel.guild.id, is_member=True)


@pytest.fixture
async def party(no_gm):
    no_gm.dice.roll = SeededDice(1).roll
    return no_gm


def test_every_table_is_cleared_with_its_server_or_belongs_to_none():
    cleared = {table.__tablename__ for table in expiry.SERVERS}
    assert cleared | DELETED_WITH_A_PARENT | OF_NO_SERVER == Row.metadata.tables.keys()


async def test_old_rolls_and_ended_matches_go_and_the_campaign_stays(party):
    ann, elsewhere = party.ann, party.ann.at(party.guild.create_text_channel("other"))
    await ann("sheet create", name="Mira")
    await ann("roll", dice="1d1+70706")
    for person in (ann, elsewhere):
        await person("init start")
        await person("init join", roll="7")
    await ann("init end")
    party.clock.now += 2 * DAY
    await ann("roll", dice="1d1+80807")
    party.clock.now += 364 * DAY

    assert await housekeeping.forget_history(party.services, 0) == {}
    assert (await housekeeping.forget_history(party.services, 365))["matches"] == 1
    history = await ann("history")
    assert ("70707" in history, "80808" in history) == (False, True)
    assert "Mira" in await ann("sheet show")
    assert "Mira" in await elsewhere("init show")
    assert "Undo" in (await elsewhere("undo")).buttons


async def test_more_rows_than_one_transaction_takes_all_go(party):
    await party.ann("roll", dice="d6", visibility="self")
    columns = "channel_id, user_id, user_name, visibility, created_at, result"
    for doubling in range(9):
        await party.host.sql(
            f"INSERT INTO rolls (token, {columns}) SELECT token || {doubling}, {columns} FROM rolls"
        )
    party.clock.now += 2 * DAY
    assert await housekeeping.forget_history(party.services, 1) == {"rolls": 512}
    assert expiry.ROWS_AT_ONCE < 512
    assert not any((await counts(party)).values())


async def test_a_server_is_cleared_thirty_days_after_it_removed_the_bot_and_no_other_is(party):
    away = party.elsewhere(party.ann)
    await away("sheet create", name="Abroad")
    await away("macro save", name="smite", dice="2d8")
    await party.ann.in_dm("sheet create", name="Private")
    await party.ann.in_dm("roll", dice="d6")
    others = await counts(party)
    await fill(party, party.manager)
    filled = await counts(party)
    assert all(filled[name] > others[name] for name in filled)

    await housekeeping.note_membership(party.services, party.guild.id, is_member=False)
    party.clock.now += 29 * DAY
    assert await housekeeping.forget_servers(party.services, ours) == {}
    party.clock.now += 2 * DAY
    assert await housekeeping.forget_servers(party.services, lambda _: False) == {}
    await housekeeping.forget_servers(party.services, ours)
    assert await counts(party) == others


@pytest.mark.parametrize("rescue", ["invited back", "back while offline", "still played in"])
async def test_a_server_that_is_in_use_again_is_kept(party, rescue):
    table, guild_id = party.services, party.guild.id
    await party.ann("sheet create", name="Mira")
    await housekeeping.note_membership(table, guild_id, is_member=False)
    party.clock.now += 29 * DAY
    if rescue == "invited back":
        await housekeeping.note_membership(table, guild_id, is_member=True)
    elif rescue == "back while offline":
        await housekeeping.note_servers(table, lambda: {guild_id}, ours)
    else:
        await party.ann("roll", dice="d6")
    party.clock.now += 2 * DAY
    assert await housekeeping.forget_servers(table, ours) == {}
    assert "Mira" in await party.ann("sheet show")


@pytest.mark.parametrize(
    ("words", "options"), [("roll", {"dice": "d6"}), ("sheet create", {"name": "Tova"})]
)
async def test_play_keeps_a_server_for_thirty_days_however_short_the_history(party, words, options):
    await party.ann("sheet create", name="Mira")
    await housekeeping.note_membership(party.services, party.guild.id, is_member=False)
    party.clock.now += 20 * DAY
    await party.ann(words, **options)
    party.clock.now += 29 * DAY
    assert await housekeeping.forget_history(party.services, 7)
    assert await housekeeping.forget_servers(party.services, ours) == {}
    party.clock.now += 2 * DAY
    assert (await housekeeping.forget_servers(party.services, ours))["sheets"]


async def test_the_roll_call_misses_only_its_own_shards_servers_and_keeps_the_first_date(party):
    absent = "SELECT guild_id, left_at FROM memberships WHERE left_at IS NOT NULL"
    await housekeeping.note_servers(party.services, lambda: {1, 2, 3}, ours)
    await housekeeping.note_servers(party.services, lambda: {1}, lambda each: each < 3)
    (first,) = await party.host.sql(absent)
    await housekeeping.note_servers(party.services, lambda: {1}, lambda each: each < 3)
    assert first[0] == 2
    assert await party.host.sql(absent) == [first]
