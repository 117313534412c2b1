import asyncio

import pytest
from sqlalchemy import event
from sqlalchemy.exc import IntegrityError

from bot.storage.applications import ApplicationRow
from bot.storage.database import Database
from bot.storage.errors import UnusableDatabase


@pytest.fixture
async def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new folder/a%20b.db")
    await database.open()
    yield database
    await database.close()


def row(number, digest="0"):
    return lambda: ApplicationRow(id=number, commands_digest=digest)


async def digest(database, number):
    async with database.reading() as store:
        return await store.applications.commands_digest(number)


async def test_two_connections_to_one_file_lose_no_update(database):
    other = Database(f"sqlite:///{database.path}".replace("%", "%25"))
    await database.append(row(1))

    async def count(through):
        async with through.writing() as store:
            counted = int(await store.applications.commands_digest(1))
            await store.put(row(1, str(counted + 1))())

    await asyncio.gather(*(count(through) for through in (database, other) * 25))
    await other.close()
    assert await digest(database, 1) == "50"


async def test_a_failed_transaction_leaves_nothing(database):
    async def fail():
        async with database.writing() as store:
            await store.insert(row(1)())
            raise LookupError

    with pytest.raises(LookupError):
        await fail()
    assert await digest(database, 1) is None


async def test_rows_that_arrive_together_share_a_commit(database):
    commits = []
    event.listen(database._writer.sync_engine, "commit", commits.append)
    await asyncio.gather(*(database.append(row(number)) for number in range(40)))
    assert len(commits) == 1
    assert await digest(database, 39) == "0"


async def test_one_bad_row_fails_alone(database):
    rows = (row(1, "first"), row(1, "same key"), row(2))
    results = await asyncio.gather(*map(database.append, rows), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), IntegrityError, type(None)]
    assert (await digest(database, 1), await digest(database, 2)) == ("first", "0")


@pytest.mark.parametrize("url", ["", "alea.db", "mysql://x/y", "sqlite://", "sqlite:///:memory:"])
def test_a_url_that_names_no_file_is_refused(url):
    with pytest.raises(UnusableDatabase, match="database-url-invalid"):
        Database(url)


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database, but somebody's notes" * 10)
    with pytest.raises(UnusableDatabase, match="database-unusable"):
        await Database(f"sqlite:///{path}").open()
    assert path.read_text() == "not a database, but somebody's notes" * 10
