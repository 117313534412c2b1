import signal
from pathlib import Path

from tests.databases import sql
from tests.process.program import ALEA

HEALTHY = (0, "Healthy: every shard is connected and the database answers.\n")


def sockets(launcher):
    return [*Path(launcher.temporary.name).iterdir()]


async def complaint(launcher, *options, **settings):
    code, output = await launcher.alea("health", *options, **settings)
    assert code == 1
    return output


async def test_it_is_healthy_only_while_it_runs(launcher):
    assert "not running" in await complaint(launcher)
    bot = await launcher.connect()
    assert await launcher.alea("health") == HEALTHY
    await bot.kill()
    assert "not running" in await complaint(launcher)

    bot = await launcher.connect()
    assert await launcher.alea("health") == HEALTHY
    assert len(sockets(launcher)) == 1
    await bot.stop()
    assert sockets(launcher) == []


async def test_a_frozen_process_is_unhealthy_until_it_thaws(launcher):
    bot = await launcher.connect()
    bot.process.send_signal(signal.SIGSTOP)
    assert "did not answer in time" in await complaint(launcher, "--timeout=1")
    bot.process.send_signal(signal.SIGCONT)
    assert await launcher.alea("health") == HEALTHY


async def test_one_shard_that_cannot_reconnect_is_unhealthy(launcher, discord):
    bot = await launcher.connect(SHARD_COUNT="2")
    await discord.until(lambda: len(discord.gateway.logins) == 2)
    await discord.gateway.hang_up(4000, shard=1)
    await bot.says("RESUMED")
    assert await launcher.alea("health") == HEALTHY

    discord.error_page = "Down"
    await discord.gateway.hang_up(4000, shard=1)
    assert "Shard 1 is not connected" in await complaint(launcher)
    await bot.kill()
    bot.output = bot.output.replace("Traceback", "")  # discord.py logs one for each attempt.


async def test_a_database_that_fails_is_unhealthy(launcher, database_url):
    await launcher.connect(DATABASE_URL=database_url)
    await sql(database_url, "ALTER TABLE logins RENAME TO gone")
    assert "database does not answer" in await complaint(launcher, DATABASE_URL=database_url)
    await sql(database_url, "ALTER TABLE gone RENAME TO logins")
    assert await launcher.alea("health", DATABASE_URL=database_url) == HEALTHY


async def test_processes_on_one_host_answer_each_for_itself(launcher):
    first, second = ({"SHARD_COUNT": "2", "SHARD_IDS": shard} for shard in "01")
    doomed = await launcher.connect(**first)
    await launcher.connect(**second)
    await doomed.kill()
    assert "not running" in await complaint(launcher, **first)
    assert "not running" in await complaint(launcher, **second, DATABASE_URL="sqlite:///other.db")
    assert await launcher.alea("health", **second) == HEALTHY


async def test_a_process_that_stops_leaves_the_socket_to_its_replacement(launcher):
    old = await launcher.connect()
    await launcher.connect()
    await old.stop()
    assert await launcher.alea("health") == HEALTHY


async def test_a_socket_that_cannot_be_made_is_named_and_the_bot_runs(launcher):
    (notes := launcher.folder / "notes.txt").write_text("Mine")
    bot = await launcher.connect(HEALTH_SOCKET="notes.txt")
    assert "Set HEALTH_SOCKET" in bot.output
    await bot.stop()
    assert notes.read_text() == "Mine"


async def test_asking_imports_nothing_heavy(launcher):
    asker = await launcher.start(ALEA, "health", PYTHONPROFILEIMPORTTIME="1")
    await asker.exit_code()
    imported = {line.rpartition("|")[2].strip() for line in asker.output.splitlines()}
    assert "bot.hosting.health" in imported
    assert not imported & {"discord", "aiohttp", "sqlalchemy", "PIL"}
