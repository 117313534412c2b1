import asyncio
import itertools
import signal

import pytest

from bot.storage.urls import backend_of
from tests.databases import DROP_THE_BOT, locked, sql
from tests.formats.kept import copy_filled_database
from tests.process.program import ALEA
from tests.process.watch import PATIENCE
from tests.process.world import User

ANN = User("Ann")
WAITING = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'"
)


async def alea(launcher, *words, says, **settings):
    program = await launcher.start(ALEA, *words, **settings)
    await program.says(says)
    return await program.exit_code()


async def test_a_backup_of_a_running_bot_is_restored_once_it_has_stopped(
    launcher, discord, database_url
):
    on = {"DATABASE_URL": database_url}
    bot = await launcher.connect(**on)
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+70706")
    assert await alea(launcher, "backup", "copy.db", says="The backup is", **on) == 0
    assert await alea(launcher, "backup", "copy.db", says="exists already", **on) == 1
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+80807")
    assert await alea(launcher, "restore", "copy.db", says="Stop Alea first", **on) == 1

    await bot.kill()
    assert await alea(launcher, "restore", "copy.db", says="that it replaced", **on) == 0
    await launcher.connect(**on)
    history = await discord.slash(ANN, discord.channel, "history")
    assert "70707" in history
    assert "80808" not in history


@pytest.mark.parametrize("named", ["both", "target", "source"])
async def test_a_fight_goes_on_after_a_move_to_postgresql(launcher, discord, postgres_url, named):
    words, on = {
        "both": (["copy-db", "data/alea.db", postgres_url], {}),
        "target": (["copy-db", postgres_url], {}),
        "source": (["copy-db", "sqlite:///data/alea.db"], {"DATABASE_URL": postgres_url}),
    }[named]
    bot = await launcher.connect()
    await discord.slash(ANN, discord.channel, "init start")
    await discord.slash(ANN, discord.channel, "init join")
    call = await discord.slash(ANN, discord.channel, "init next")
    assert await alea(launcher, *words, says="Stop Alea first", **on) == 1

    await bot.stop()
    assert await alea(launcher, *words, says="Copied and verified", **on) == 0
    await launcher.connect(DATABASE_URL=postgres_url)
    assert "Round 2" in await discord.click(ANN, call, "Next")
    assert "70707" in await discord.slash(ANN, discord.channel, "roll", dice="1d1+70706")


@pytest.fixture
def filled(launcher):
    (launcher.folder / "data").mkdir()
    return copy_filled_database(launcher.folder / "data/alea.db")


async def until(question):
    async with asyncio.timeout(PATIENCE):
        for _ in itertools.count():
            if await question():
                return
            await asyncio.sleep(0.1)


async def test_a_folder_gets_a_backup_under_the_date(launcher, filled):
    for folder in ("backups/", "backups"):
        assert await alea(launcher, "backup", folder, says="backups/alea-backup-2") == 0
    assert len(list((launcher.folder / "backups").glob("*.db"))) == 2


@pytest.mark.parametrize(
    "words",
    [
        "backup postgresql://alea:hunter2@127.0.0.1/alea",
        "restore postgres://127.0.0.1/alea?password=hunter2",
        "restore copy.db postgresql://alea:hunter2@127.0.0.1/alea",
        "copy-db data/alea.db alea:hunter2@127.0.0.1/alea",
    ],
)
async def test_a_url_in_the_wrong_place_is_neither_printed_nor_a_file(launcher, filled, words):
    code, output = await launcher.alea(*words.split())
    assert code != 0
    assert "URL" in output or "unexpected extra argument" in output
    assert "hunter2" not in output
    assert [path.name for path in launcher.folder.iterdir()] == ["data"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_copy_that_is_stopped_leaves_nothing(launcher, filled, postgres_url, number):
    async with locked(postgres_url):
        program = await launcher.start(ALEA, "copy-db", postgres_url)
        await until(lambda: sql(postgres_url, WAITING))
        program.process.send_signal(number)
        assert await program.exit_code() == 1
    assert program.output.strip() == "Aborted!"
    assert await sql(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


async def test_an_idle_bot_is_known_to_be_running_after_its_server_restarted(
    launcher, filled, postgres_url
):
    bot = await launcher.connect(DATABASE_URL=postgres_url)
    await bot.says("The clean-up deleted")
    assert await sql(postgres_url, DROP_THE_BOT)
    await until(backend_of(postgres_url).is_in_use)
    on = {"DATABASE_URL": postgres_url}
    assert await alea(launcher, "restore", str(filled), says="Stop Alea first", **on) == 1
