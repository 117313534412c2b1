import pytest

from tests import shortcuts
from tests.formats.kept import RELEASES, copy_filled_database
from tests.formats.server import Server, bot_on


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def path(release, tmp_path):
    return copy_filled_database(tmp_path / "alea.db", release)


@pytest.fixture
def old(release):
    """The rows as that release left them."""
    return {**release.rows}


@pytest.fixture
async def simcord_bot(path):
    bot = bot_on(path)
    shortcuts.compile_sql_once(bot.dispatcher.services.database)
    yield bot
    await bot.dispatcher.services.database.close()


@pytest.fixture
async def server(simcord_env, errors):
    """Today's bot, which has migrated a copy of the database."""
    return Server(simcord_env)
