import socket

import pytest

from tests.process.loopback import TOKEN
from tests.process.program import ALEA

AUTHENTICATION_FAILED = 4004


async def complaint(program):
    """The one line that a program says before it gives up."""
    assert await program.exit_code() == 1
    (line,) = [line for line in program.output.splitlines() if " INFO " not in line]
    assert len(line) < 500
    return line


@pytest.fixture
def closed_port():
    """Bound, so that nobody else takes it, but not listening."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


async def test_a_missing_token_is_explained(launcher, discord):
    bot = await launcher.start(ALEA, "run", DISCORD_TOKEN=None)
    assert "There is no token" in await complaint(bot)
    assert discord.requests == []


async def test_a_wrong_token_is_tried_once_and_not_printed(launcher, discord):
    bot = await launcher.start(ALEA, "run", DISCORD_TOKEN="some.other.token")
    assert "Reset Token" in await complaint(bot)
    assert "some.other.token" not in bot.output
    assert discord.requests == ["GET /api/users/@me"]


async def test_a_token_that_the_gateway_rejects_is_explained(launcher, discord):
    bot = await launcher.connect()
    await discord.gateway.hang_up(AUTHENTICATION_FAILED)
    assert await bot.exit_code() == 1
    assert "Reset Token" in bot.output


# Root ignores permissions, so these are places where nobody can keep a database.
@pytest.mark.parametrize("path", ["notes.txt/alea.db", "folder", "notes.txt"])
async def test_an_unwritable_database_is_named_and_costs_no_login(launcher, discord, path):
    (launcher.folder / "notes.txt").write_text("Not a database. " * 100)
    (launcher.folder / "folder").mkdir()
    bot = await launcher.start(ALEA, "run", DATABASE_URL=f"sqlite:///{path}")
    assert f"{path} cannot be used" in await complaint(bot)
    assert discord.requests == []


@pytest.mark.parametrize("name", ["DATABASE_URL", "DISCORD_GATEWAY_URL", "DISCORD_TOKEN_FILE"])
async def test_a_bad_setting_is_named_but_not_quoted(launcher, name):
    token = None if name == "DISCORD_TOKEN_FILE" else TOKEN
    bot = await launcher.start(ALEA, "run", DISCORD_TOKEN=token, **{name: TOKEN})
    assert name in await complaint(bot)


async def test_an_unreachable_proxy_is_explained(launcher, closed_port):
    bot = await launcher.start(ALEA, "run", discord_port=closed_port)
    line = await complaint(bot)
    assert "Could not connect" in line
    assert f"127.0.0.1:{closed_port}" in line


async def test_an_error_page_is_shortened_and_the_token_it_quotes_left_out(launcher, discord):
    discord.error_page = f"<h1>Blocked</h1>\nAuthorization: Bot {TOKEN}\n" + "<p>Sorry</p>\n" * 500
    line = await complaint(await launcher.start(ALEA, "run"))
    assert "Blocked" in line
    assert TOKEN not in line


async def test_a_demo_whose_port_is_taken_suggests_another(launcher, discord):
    demo = await launcher.start(ALEA, "demo", "--no-browser", "--port", str(discord.port))
    assert "--port" in await complaint(demo)
