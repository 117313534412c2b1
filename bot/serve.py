"""`alea run`: the bot as a process, from its token to SIGTERM."""

import asyncio
import gc
import signal
from collections.abc import Awaitable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress

import click
import discord

from bot.app import create_bot
from bot.chat.client import Alea
from bot.core.refusal import Refusal
from bot.hosting import connection, doctor, logs
from bot.hosting.backoff import Backoff
from bot.hosting.doctor import Status
from bot.hosting.health_server import HealthServer, ShardMonitor
from bot.hosting.maintenance import MaintenanceCog
from bot.i18n.messages import drop_unused_locale_data
from bot.settings import Settings
from bot.storage.errors import StorageFault
from bot.terminal import say, spoken

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


async def serve(settings: Settings) -> None:
    token = settings.token()
    bot = _create_bot(settings, hosted=True)
    bot.dispatcher.observers.append(logs.log_command)
    database, monitor, backoff = bot.dispatcher.services.database, ShardMonitor(bot), Backoff(bot)
    async with bot, _metrics(bot, monitor, settings):
        # First, so that a bad database does not use up one of the day's logins.
        await database.open()
        await bot.add_cog(MaintenanceCog(bot, settings.history_days))
        async with HealthServer(database, monitor, backoff).serving(settings):
            await _run(bot, asyncio.create_task(_connect(bot, backoff, token, settings)), backoff)
    click.echo(say("run-stopped"))


async def send_commands(settings: Settings) -> None:
    """`alea sync`. It opens no gateway, so it uses up no login and a running bot may stay up."""
    token = settings.token()
    async with _create_bot(settings, hosted=False) as bot:
        with connection.explaining(settings), _explaining_faults():
            await _log_in(bot, token)
    click.echo(say("sync-done"))


async def until_stopped(work: Awaitable[object]) -> None:
    """Wait until the work ends, or SIGTERM or Ctrl+C arrives. The work is not cancelled."""
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            loop.add_signal_handler(number, stop.set)
    stopped = asyncio.ensure_future(stop.wait())
    either = (asyncio.ensure_future(work), stopped)
    with suppress(asyncio.CancelledError):
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()


def _create_bot(settings: Settings, *, hosted: bool) -> Alea:
    logs.start(settings)
    doctor.require_extras(settings)
    connection.use_api(settings)
    bot = create_bot(settings, hosted=hosted)
    bot.http.connector = connection.connector()
    if caveat := bot.dispatcher.services.database.backend.caveat:
        click.echo(spoken(caveat))
    return bot


async def _run(bot: Alea, session: asyncio.Task[None], backoff: Backoff) -> None:
    await until_stopped(session)
    if session.done():
        session.result()
    else:
        session.cancel()  # No more logins. The shards that are connected stay so.
        await backoff.record_clean_stop()
    click.echo(say("run-stopping"))
    await bot.close()


async def _connect(bot: Alea, backoff: Backoff, token: str, settings: Settings) -> None:
    with connection.explaining(settings), _explaining_faults():
        await _log_in(bot, token)
        bot.dispatcher.catalog.forget()  # Every command's description, in every language.
        drop_unused_locale_data()
        _shorten_collections()
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=_PERMISSIONS)
        click.echo(say("run-invite", name=str(bot.user), link=invite))
        advised, gateway, limits = await bot.http.get_bot_gateway()
        # Left to count the shards itself, discord.py would go around a proxy.
        bot.shard_count = bot.shard_count or advised
        connection.use_gateway(settings, gateway)
        if settings.login_backoff:
            await backoff.wait_for_turn(discord.SessionStartLimits(**limits))
        await bot.connect()


def _shorten_collections() -> None:
    """By default, loading a large match or roll sets off several passes over the whole program."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


async def _log_in(bot: Alea, token: str) -> None:
    """Which also sends the commands. Then say what is left to do in the developer portal."""
    await bot.login(token)
    for result in doctor.installation_results(bot.application or await bot.application_info()):
        if result.status is not Status.OK:
            click.echo(spoken(result.detail))


@contextmanager
def _explaining_faults() -> Iterator[None]:
    try:
        yield
    except StorageFault as fault:
        raise Refusal("run-database-failed", cause=fault.cause) from None


def _metrics(
    bot: Alea, monitor: ShardMonitor, settings: Settings
) -> AbstractAsyncContextManager[None]:
    if settings.metrics_port is None:
        return nullcontext()
    from bot.hosting.metrics import exporting

    return exporting(bot, monitor, settings.metrics_host, settings.metrics_port)
