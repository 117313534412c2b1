import gc
import logging
import os
import shutil
from pathlib import Path

import pytest
import pytest_asyncio
from hypothesis import settings

from tests import every_language, shortcuts
from tests.databases import migrated_template, scratch_database
from tests.party import Host, Party

os.environ["LANGUAGE"] = "en"  # The terminal's messages follow the locale.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "process")]


def pytest_configure():
    shortcuts.keep_bytecode()
    shortcuts.keep_files_in_memory()


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, which would idle while tests wait for programs and timeouts."""
    return (yield) + 1


def pytest_addoption(parser):
    parser.addoption(
        "--postgres",
        metavar="URL",
        help="Run only the tests that use a database, each in a new one on this server",
    )


@pytest.hookimpl(tryfirst=True)  # Before `-m` looks at the marks.
def pytest_collection_modifyitems(config, items):
    for item in items:  # simcord's own five seconds would make a timed test of every one.
        item.add_marker(pytest.mark.simcord(settle_timeout=120))
    mark_slow(items)
    if config.getoption("postgres"):
        items[:] = [
            item
            for item in items
            if {"database_url", "postgres_url"} & set(item.fixturenames)
            and not item.get_closest_marker("sqlite")
        ]


def mark_slow(items):
    """Of the tests that need a bot, the quick run has the first of each file."""
    sampled = set()
    for item in items:
        if item.get_closest_marker("quick") or item.get_closest_marker("slow"):
            continue
        needs_bot = "simcord_env" in item.fixturenames
        if item.path.parent in SLOW_FOLDERS or (needs_bot and item.path in sampled):
            item.add_marker(pytest.mark.slow)
        elif needs_bot:
            sampled.add(item.path)


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would walk through all that has been imported.
    gc.set_threshold(100_000)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def template(pytestconfig, tmp_path_factory):
    """A `host` starts on a copy of this. Other tests get a database without tables."""
    server, folder = pytestconfig.getoption("postgres"), tmp_path_factory.mktemp("template")
    async with migrated_template(server, folder) as template:
        yield template


@pytest.fixture
async def postgres_url(request, template):
    server = request.config.getoption("postgres")
    if server is None:
        pytest.skip("needs a PostgreSQL server: pass --postgres=URL")
    options = f"TEMPLATE {template}" if "host" in request.fixturenames else ""
    async with scratch_database(server, options) as url:
        yield url


@pytest.fixture
def sqlite_url(request, template, tmp_path):
    if "host" in request.fixturenames and not request.config.getoption("postgres"):
        shutil.copy(template, tmp_path)
    return f"sqlite:///{tmp_path}/alea.db"


@pytest.fixture
def database_url(request):
    name = "postgres_url" if request.config.getoption("postgres") else "sqlite_url"
    return request.getfixturevalue(name)


@pytest.fixture
def language():
    """Parametrise it to play with everyone in one language."""


@pytest.fixture(autouse=True)
def simulated(request, monkeypatch):
    """The shortcuts of a bot under simcord. Tests of storage alone go without them."""
    if "simcord_env" in request.fixturenames:
        shortcuts.describe_commands_once(monkeypatch)
        shortcuts.settle_promptly(monkeypatch)
        shortcuts.hand_over_only_statements(monkeypatch)


@pytest.fixture
async def host(database_url, language, monkeypatch):
    overflows = every_language.watch(monkeypatch)
    host = Host(database_url, language)
    yield host
    await host.stop()
    assert not overflows, "\n".join(overflows)


@pytest.fixture
def simcord_bot(host):
    bot = host.start()
    shortcuts.trust_template(bot.dispatcher.services.database)
    return bot


@pytest.fixture
def errors(caplog):
    """The errors logged so far. A test that expects one clears the list."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture
async def no_gm(simcord_env, host, errors):
    """A party whose channel nobody has claimed."""
    yield Party(simcord_env, host)
    assert not host.dice.left, "the test scripted dice that were never rolled"


@pytest.fixture
async def party(no_gm):
    await no_gm.gm("gm claim")
    return no_gm
