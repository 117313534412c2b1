import logging

import pytest
from hypothesis import settings

from tests.party import Host, Party

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
async def host(tmp_path):
    host = Host(tmp_path)
    yield host
    await host.stop()


@pytest.fixture
def simcord_bot(host):
    return host.start()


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
