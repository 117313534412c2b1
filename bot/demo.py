"""`alea demo`: the real cogs in a simulated Discord, served to a browser on loopback."""

import asyncio
import webbrowser
from datetime import datetime
from itertools import count
from pathlib import Path

import click
import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.chat.client import Alea
from bot.chat.present.help import welcome
from bot.chat.render import Renderer
from bot.core.clock import wall_clock
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.i18n.languages import Language
from bot.serve import until_stopped
from bot.settings import Settings
from bot.table import game_masters
from bot.table.caller import Caller, Place
from bot.terminal import say

DATABASE = Path("data/demo.db")
_LOCALES = {Language.ENGLISH: "en-GB", Language.SWEDISH: "sv-SE"}
"""Where Discord's name for a language is not Alea's. The page uses it for dates and times."""


async def play(port: int, *, open_browser: bool, language: Language = Language.ENGLISH) -> None:
    settings = Settings.model_construct(database_url=f"sqlite:///{DATABASE}")
    bot = create_bot(settings, language=language)
    database = bot.dispatcher.services.database
    try:
        await database.open()
        async with simcord.run(bot, settle_timeout=60) as env:
            channel, people = await _set_table(env, bot, language)
            await _show(env, bot, channel, people, port, open_browser, language)
    finally:
        await database.close()


async def _set_table(
    env: simcord.Env, bot: Alea, language: Language
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    def named(key: str, **args: int) -> str:
        return bot.dispatcher.catalog.plain(Text(key, **args), language)

    # Ids follow the simulated clock. The table gets the same ones every time, so that its
    # sheets and fights are found again; messages get new ones, from the real time.
    env.backend.advance_clock(1)
    env.backend.bot_user.name = "Alea"
    guild = env.create_guild(named("demo-server"))
    channel = guild.create_text_channel(named("demo-channel"))
    manager = guild.create_role(
        named("demo-gm"), permissions=discord.Permissions(manage_guild=True)
    )
    gm = guild.add_member(env.create_user(named("demo-gm")), roles=[manager])
    players = [guild.add_member(env.create_user(named("demo-player", number=n))) for n in (1, 2)]
    _catch_up(env)
    await env.settle()

    place = Place(guild.id, channel.id)
    if not (await game_masters.roster(bot.dispatcher.services, place)).user_ids:
        await game_masters.claim(
            bot.dispatcher.services, Caller(gm.id, gm.name, place, manages_server=True)
        )
    message = Renderer(bot.dispatcher.catalog, language).message(welcome(Text("demo-welcome")))
    await bot.get_partial_messageable(channel.id).send(**message)
    return channel, [*players, gm]


def _catch_up(env: simcord.Env) -> None:
    """The simulated clock stands still between commands."""
    behind = wall_clock() - datetime.fromisoformat(env.backend.now_iso())
    env.backend.advance_clock(max(behind.total_seconds(), 0))


def _keep_time(env: simcord.Env, bot: Alea, preview: Preview) -> None:
    """Or else the page would date every roll in the future."""

    def tick(*_: object) -> None:
        _catch_up(env)
        preview.capture_time = wall_clock()

    bot.dispatcher.observers.append(tick)


def _renew_menus(env: simcord.Env, bot: Alea, channel: simcord.ChannelHandle) -> None:
    """The page remembers a menu's pick by its id, and would ignore the same pick made again.

    simcord gives the id 0 to every control that it is sent, so a new menu gets its own here.
    """
    ids = count(1)

    def renew(*_: object) -> None:
        for message in env.backend.messages[channel.id].values():
            for control in (each for row in message.components for each in row["components"]):
                if "options" in control and not control.get("id"):
                    control["id"] = next(ids)

    bot.dispatcher.observers.append(renew)


async def _show(
    env: simcord.Env,
    bot: Alea,
    channel: simcord.ChannelHandle,
    people: list[simcord.MemberActor],
    port: int,
    open_browser: bool,
    language: Language,
) -> None:
    locale = _LOCALES.get(language, language.value)
    try:
        async with env.preview(
            channel, viewers=people, layout="channel", port=port, locale=locale
        ) as preview:
            _keep_time(env, bot, preview)
            _renew_menus(env, bot, channel)
            click.echo(say("demo-ready", link=preview.url, path=str(DATABASE)))
            if open_browser:
                asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
            await until_stopped(preview.wait_closed())
    except (OSError, simcord.SetupError) as error:
        raise Refusal("demo-cannot-serve", cause=str(error)) from None
