"""`alea run`: the bot as a process, from its token to SIGTERM."""

import asyncio
import logging
import signal
import textwrap
from collections.abc import Awaitable
from contextlib import suppress

import aiohttp
import click
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from bot.chat.client import Alea
from bot.core.refusal import Refusal
from bot.settings import Settings
from bot.terminal import say

_CLOSE_CODES = {4004: "token-rejected", 4010: "shard-rejected", 4011: "shards-too-few"}
_UNREACHABLE = (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound)
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


async def serve(settings: Settings) -> None:
    token = settings.token()
    _log_without(token)
    _use_proxy(settings)
    bot = create_bot(settings, hosted=True)
    async with bot:
        # First, so that a bad database does not use up one of the day's logins.
        await bot.desk.table.database.open()
        connection = asyncio.create_task(_connect(bot, token, settings))
        await until_stopped(connection)
        if connection.done():
            connection.result()
        click.echo(say("run-stopping"))
        await bot.close()
        connection.cancel()
    click.echo(say("run-stopped"))


async def until_stopped(work: Awaitable[object]) -> None:
    """Wait until the work ends, or SIGTERM or Ctrl+C arrives. The work is not cancelled."""
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            loop.add_signal_handler(number, stop.set)
    stopped = asyncio.ensure_future(stop.wait())
    either = (asyncio.ensure_future(work), stopped)
    await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()


async def _connect(bot: Alea, token: str, settings: Settings) -> None:
    try:
        await bot.login(token)
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=_PERMISSIONS)
        click.echo(say("run-invite", name=str(bot.user), link=invite))
        advised, gateway, _ = await bot.http.get_bot_gateway()
        # Left to count the shards itself, discord.py would go around a proxy.
        bot.shard_count = bot.shard_count or advised
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.discord_gateway_url or gateway))
        await bot.connect()
    except discord.LoginFailure:
        raise Refusal("token-rejected") from None
    except discord.ConnectionClosed as error:
        key = _CLOSE_CODES.get(error.code)
        raise (Refusal(key) if key else _unreachable(error, token)) from None
    except _UNREACHABLE as error:
        raise _unreachable(error, token) from None


def _unreachable(error: Exception, token: str) -> Refusal:
    cause = str(error).replace(token, "…") or type(error).__name__
    # A proxy may answer with a whole web page.
    return Refusal("discord-unreachable", cause=textwrap.shorten(cause, 200, placeholder="…"))


def _use_proxy(settings: Settings) -> None:
    if settings.discord_api_url:
        Route.BASE = str(settings.discord_api_url).rstrip("/")


def _log_without(token: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(token, "…")

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("alembic").setLevel(logging.WARNING)
