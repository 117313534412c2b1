import asyncio
from itertools import starmap

import pytest
from sqlalchemy import event

from bot.storage.bookkeeping import ApplicationRow
from bot.storage.database import Database
from bot.storage.errors import FaultKind, StorageFault, UnusableDatabase
from bot.storage.macros import MacroRow
from tests.databases import locked


def row(number, digest="0"):
    return ApplicationRow, {"id": number, "commands_digest": digest}


async def digest(database, number):
    async with database.reading() as store:
        return await store.applications.commands_digest(number)


async def count(database, *owner_ids):
    async with database.writing(*owner_ids) as store:
        counted = int(await store.applications.commands_digest(1) or 0)
        await store.put(ApplicationRow(id=1, commands_digest=str(counted + 1)))


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [((), ()), ((7,), (7,)), ((7, 1), (8, 1)), ((7, 8), (8, 7)), ((), (2**63 - 1,))],
)
@pytest.mark.slow
async def test_two_processes_that_share_an_owner_lose_no_update(database, other, mine, theirs):
    for _ in range(5):
        await asyncio.gather(*(count(*each) for each in [(database, *mine), (other, *theirs)] * 5))
    assert await digest(database, 1) == "50"


async def test_a_failed_transaction_leaves_nothing(database):
    async def fail():
        async with database.writing() as store:
            await store.insert(ApplicationRow(id=1, commands_digest="0"))
            raise LookupError

    with pytest.raises(LookupError):
        await fail()
    assert await digest(database, 1) is None


async def test_a_reader_sees_one_moment(database):
    async with database.reading() as store:
        assert await store.applications.commands_digest(1) is None
        await database.append(*row(2))
        assert await store.applications.commands_digest(2) is None


async def test_rows_that_arrive_together_share_a_commit(database):
    commits = []
    event.listen(database._writer.sync_engine, "checkout", lambda *_: commits.append(1))
    await asyncio.gather(*(database.append(*row(number)) for number in range(40)))
    assert len(commits) == 1
    assert await digest(database, 39) == "0"


async def test_a_cancelled_command_leaves_its_neighbours_answered(database):
    first, second = (asyncio.create_task(database.append(*row(number))) for number in (1, 2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert (await digest(database, 1), await digest(database, 2)) == ("0", "0")


async def test_an_appended_row_is_committed_and_encoded_like_any_other(database, other):
    await database.append(*row(1, "a\0'); --é"))
    assert await digest(other, 1) == "a '); --é"


async def test_one_bad_row_fails_alone(database):
    rows = (row(1, "first"), row(1, "same key"), row(2))
    results = await asyncio.gather(*starmap(database.append, rows), return_exceptions=True)
    assert [type(each).__name__ for each in results] == ["NoneType", "IntegrityError", "NoneType"]
    assert (await digest(database, 1), await digest(database, 2)) == ("first", "0")


async def test_a_locked_database_turns_the_whole_queue_away_after_one_try(database, database_url):
    tries = []
    event.listen(database._writer.sync_engine, "checkout", lambda *_: tries.append(1))
    async with locked(database_url):
        writes = (count(database, 7) for _ in range(9))
        faults = await asyncio.gather(*writes, return_exceptions=True)
        assert (len(tries), {fault.kind for fault in faults}) == (1, {FaultKind.BUSY})
        with pytest.raises(StorageFault, match="busy"):
            await database.append(*row(2))
        assert await digest(database, 1) is None
    await count(database, 7)
    assert await digest(database, 1) == "1"


async def test_a_writer_cancelled_while_it_waits_keeps_no_lock(database, other, database_url):
    async with locked(database_url):
        waiting = asyncio.create_task(count(database, 7))
        await asyncio.sleep(0.1)
        waiting.cancel()
    await asyncio.wait([waiting])
    await count(other, 7)
    await count(database, 7)
    assert await digest(database, 1) == "2"


@pytest.mark.sqlite
async def test_a_full_database_is_named_and_takes_rows_again_once_it_has_room(database):
    async def allow(pages):
        async with database._writer.begin() as connection:
            await connection.exec_driver_sql(f"PRAGMA max_page_count = {pages}")

    await allow(1)
    with pytest.raises(StorageFault, match=r"^full"):
        await database.append(*row(1, "large" * 9999))
    await allow(9999)
    await database.append(*row(1))
    assert await digest(database, 1) == "0"


async def test_both_kinds_of_database_store_and_sort_text_alike(database):
    keys = ["a b", "ab", "a-c", "z", "é", "я", "🎲"]
    async with database.writing(1) as store:
        for key in keys:
            store.add(MacroRow(holder_id=1, key=key, name=key, notation="d6\0fire"))
    async with database.reading() as store:
        found = [(each.key, each.notation) for each in await store.macros.held_by([1])]
    assert found == [(key, "d6 fire") for key in sorted(keys)]


@pytest.mark.parametrize(
    "url",
    [
        *("", "alea.db", "mysql://x/y", "sqlite://", "sqlite:///:memory:"),
        *("postgresql://a:p@ss@127.0.0.1/x", "postgresql://127.0.0.1:port/x"),
    ],
)
def test_a_url_that_names_no_database_is_refused(url):
    with pytest.raises(UnusableDatabase, match="database-url-invalid"):
        Database(url)


async def test_a_new_file_gets_its_folder_and_is_for_its_owner_alone(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new folder/a%20b.db")
    await database.open()
    await database.close()
    assert (tmp_path / "new folder/a b.db").stat().st_mode & 0o777 == 0o600


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database, but somebody's notes" * 10)
    with pytest.raises(UnusableDatabase, match="database-unusable"):
        await Database(f"sqlite:///{path}").open()
    assert path.read_text() == "not a database, but somebody's notes" * 10
