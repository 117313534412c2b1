import shutil
import sys

import pytest
from discord import Permissions
from yarl import URL

from tests.process.loopback import TOKEN
from tests.process.program import ALEA
from tests.process.world import BOT, User


async def test_it_prints_an_invite_link_with_the_permissions_it_needs(launcher):
    bot = await launcher.connect()
    link = URL((await bot.says(r"https://discord\.com/oauth2/authorize\S+"))[0])
    assert link.query["client_id"] == BOT.id
    assert link.query["scope"].split() == ["bot", "applications.commands"]
    permissions = Permissions(int(link.query["permissions"]))
    assert permissions.send_messages
    assert not permissions.administrator


@pytest.mark.executable  # Forks would share a hash seed, and with it the order of every set.
async def test_commands_are_sent_on_the_first_start_only(launcher, discord):
    await (await launcher.connect()).stop()
    (commands,) = discord.syncs
    assert {"roll", "gmroll", "gm", "history"} <= {command["name"] for command in commands}

    await launcher.connect()
    assert len(discord.syncs) == 1
    assert "</init start:" in await discord.slash(User("Ann"), discord.channel, "init next")


async def test_commands_are_sent_again_when_one_has_changed(launcher, discord, source):
    on = {"DATABASE_URL": f"sqlite:///{launcher.folder}/alea.db"}
    await (await launcher.connect(**on)).stop()
    messages = source / "bot/i18n/locales/en/rolls.ftl"
    messages.write_bytes(messages.read_bytes().replace(b"cmd-roll = ", b"cmd-roll = New! "))

    launcher.folder = source
    await launcher.connect(sys.executable, "-m", "bot", "run", **on)
    _, commands = discord.syncs
    (roll,) = [command for command in commands if command["name"] == "roll"]
    assert roll["description"].startswith("New!")


async def test_a_gateway_proxy_is_preferred_to_the_gateway_that_discord_names(launcher, discord):
    await launcher.connect()
    assert discord.gateway.logins == ["/gateway"]


async def test_it_runs_as_a_module(launcher, discord):
    await launcher.connect(sys.executable, "-m", "bot", "run")
    assert "42" in await discord.slash(User("Ann"), discord.channel, "roll", dice="1d1+41")


async def test_plain_alea_runs_the_bot_if_the_env_file_has_a_token(launcher, discord):
    (launcher.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    await launcher.connect(ALEA, DISCORD_TOKEN=None)
    assert "42" in await discord.slash(User("Ann"), discord.channel, "roll", dice="1d1+41")


async def test_plain_alea_says_that_there_is_no_token_and_opens_the_demo(launcher, discord):
    demo = await launcher.start(ALEA, DISCORD_TOKEN=None, BROWSER=shutil.which("echo"))
    opened = (await demo.says(r"(?m)^http://127\.0\.0\.1:\S+"))[0]
    assert "DISCORD_TOKEN is not set" in demo.output
    assert f"The demo is running at {opened}" in demo.output
    assert "Could not" not in demo.output
    assert await demo.stop() == 0
    assert discord.requests == []
