"""The database fails. The user learns whether their command counted, and the bot goes on."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.process.interaction import click, command, typing
from tests.process.world import User

GINA, ANN, BOB = map(User, ("Gina", "Ann", "Bob"))


@pytest.fixture
async def bot(launcher, sqlite_url):
    return await launcher.connect(DATABASE_URL=sqlite_url)


@pytest.fixture
def locked(sqlite_url):
    @contextmanager
    def lock():
        path = sqlite_url.removeprefix("sqlite:///")
        with closing(sqlite3.connect(path, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield

    return lock


@pytest.fixture
def full(bot):
    """No file of the bot's can take another byte, which the kernel enforces."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")

    @contextmanager
    def fill():
        before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)

    return fill


@pytest.fixture(params=["locked", "full"])
def broken(request, bot, locked):
    return request.getfixturevalue(request.param)


async def test_nothing_changes_and_the_user_is_told_so(discord, bot, broken):
    channel = discord.channel
    await discord.slash(ANN, channel, "sheet create", name="Tova")
    await discord.slash(ANN, channel, "sheet set", field="gold", value="100")
    await discord.slash(GINA, channel, "init start")
    for user, roll in ((ANN, "3"), (BOB, "2")):
        await discord.slash(user, channel, "init join", roll=roll)
    call = await discord.slash(GINA, channel, "init next")

    with broken():
        answers = await asyncio.gather(
            discord.slash(ANN, channel, "roll", dice="1d1+70706"),
            discord.slash(ANN, channel, "sheet set", field="gold", value="+11"),
            discord.click(ANN, call, "Next"),
        )
        assert "100" in await discord.slash(ANN, channel, "sheet show")

    for answer in answers:
        assert answer.private
        assert "so nothing was changed" in answer
    await bot.says("(?s)(The database failed during.*){3}")
    assert "70707" not in await discord.slash(ANN, channel, "history")
    assert "`101`" in await discord.slash(ANN, channel, "sheet set", field="gold", value="+1")
    assert "**Bob** is up" in await discord.click(ANN, call, "Next")


async def test_a_failure_after_the_move_does_not_deny_it_or_lose_its_ping(discord, bot, broken):
    discord.responsive.clear()
    start = await discord.ask(command(ANN, discord.channel, "dbj duel", opponent=BOB))
    with broken():
        discord.responsive.set()
        await discord.until(lambda: len(start.followups) == 2)

    call, warning = start.followups
    assert call.pinged == [BOB.id]
    assert warning.private
    assert "This is saved, so do not repeat it" in warning
    await discord.send(click(BOB, start.reply, "Accept"))
    await discord.until(lambda: any("Declare" in each.labels for each in discord.posts))


async def test_a_form_that_cannot_be_saved_is_given_back(discord, bot, locked):
    await discord.slash(ANN, discord.channel, "sheet create", name="Tova")
    shown = await discord.ask(command(ANN, discord.channel, "sheet edit"))

    with locked():
        saving = await discord.ask(shown.submit("gold: 100"))
        (reason,) = await discord.until(lambda: saving.followups)

    assert saving.reply.body["attachments"][0]["filename"] == "sheet.txt"
    assert "busy, so nothing was changed" in reason


async def test_a_file_that_cannot_be_read_suggests_nothing(discord, bot, tmp_path):
    await discord.slash(ANN, discord.channel, "sheet create", name="Tova")
    asked = await discord.ask(typing(ANN, discord.channel, "sheet use", name="T"))
    assert [each["value"] for each in asked.callback["data"]["choices"]] == ["Tova"]

    with closing(sqlite3.connect(tmp_path / "alea.db")) as other_program:
        other_program.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    (tmp_path / "alea.db").write_bytes(b"not a database" * 1000)

    asked = await discord.ask(typing(ANN, discord.channel, "sheet use", name="T"))
    assert asked.callback["data"]["choices"] == []
    assert "cannot use its database" in await discord.slash(ANN, discord.channel, "sheet list")
