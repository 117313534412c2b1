import pytest

from tests.databases import locked, sql
from tests.process.portal import Portal
from tests.process.program import ALEA

# With so many shards, no test is slow enough for a pause to run out by itself.
FIRST, SECOND = ({"SHARD_COUNT": "100", "SHARD_IDS": shard} for shard in "01")


@pytest.fixture
async def discord():
    async with Portal() as discord:
        yield discord


@pytest.fixture
async def crashed(launcher, database_url):
    """The settings of a process that has been killed three times, and has not had to wait yet."""
    settings = {"DATABASE_URL": database_url, **FIRST}
    for _ in range(3):
        bot = await launcher.connect(**settings)
        await bot.kill()
        assert "Waiting" not in bot.output
    return settings


async def test_a_crash_loop_waits_alone_says_why_and_can_be_stopped(launcher, discord, crashed):
    bot = await launcher.start(ALEA, "run", **crashed)
    seconds = (await bot.says(r"Waiting ([\d,]+) s .* without a clean stop"))[1]
    assert 0 < int(seconds.replace(",", "")) <= 1080
    code, reason = await launcher.alea("health", **crashed)
    assert (code, "Waiting" in reason) == (1, True)
    assert len(discord.gateway.logins) == 3

    assert "Waiting" not in (await launcher.connect(**crashed | SECOND)).output
    assert await bot.stop() == 0
    assert "Waiting" not in (await launcher.connect(**crashed)).output


async def test_it_can_be_switched_off(launcher, crashed):
    assert "Waiting" not in (await launcher.connect(**crashed, LOGIN_BACKOFF="false")).output


async def test_a_long_run_is_forgiven(launcher, crashed, database_url):
    await sql(database_url, "UPDATE logins SET created_at = '2020-01-01 00:00:00'")
    assert "Waiting" not in (await launcher.connect(**crashed)).output
    assert await sql(database_url, "SELECT strikes FROM logins") == [(1,)]


async def test_it_waits_until_discord_has_logins_for_every_shard(launcher, discord):
    discord.limit["remaining"] = 99
    bot = await launcher.start(ALEA, "run", **FIRST)
    await bot.says(r"(?s)Waiting 1 s .* With 99 left.*Waiting 1 s")
    assert discord.gateway.logins == []

    discord.limit["remaining"] = 1000
    await bot.says("has connected to Gateway")


async def test_a_login_that_cannot_be_noted_goes_ahead(launcher, discord, database_url):
    discord.limit["remaining"] = 0
    bot = await launcher.start(ALEA, "run", DATABASE_URL=database_url)
    await bot.says("Waiting")
    async with locked(database_url):
        discord.limit["remaining"] = 1000
        await bot.says("(?s)Could not update the record of logins.*has connected to Gateway")
        assert await bot.stop() == 0


async def test_a_database_that_fails_during_the_start_is_explained(launcher, discord, database_url):
    discord.open.clear()
    bot = await launcher.start(ALEA, "run", DATABASE_URL=database_url)
    await bot.says("logging in")
    async with locked(database_url):
        discord.open.set()
        assert await bot.exit_code() == 1
    assert "The database failed while Alea was starting" in bot.output
    assert discord.gateway.logins == []
