import pytest

from bot.storage.database import Database


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await database.open()
    yield database
    await database.close()


@pytest.fixture
async def other(database, database_url):
    """The same database, as a second process has it."""
    other = Database(database_url)
    await other.open()
    yield other
    await other.close()
