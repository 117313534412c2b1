"""`alea demo`: the real cogs in a simulated Discord, served to a browser on loopback."""

import asyncio
import webbrowser
from functools import partial
from pathlib import Path

import click
import discord
import simcord

from bot.app import create_bot
from bot.chat import failures
from bot.chat.client import Alea
from bot.chat.present.help import welcome
from bot.chat.render import Renderer
from bot.core.clock import wall_clock as wall_clock
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, lines, small
from bot.demo import page, table, typed
from bot.i18n.languages import Language
from bot.serve import until_stopped
from bot.settings import Settings
from bot.table import game_masters
from bot.table.caller import Caller, Place
from bot.terminal import say

DATABASE, EMPTY_DATABASE = Path("data/demo.db"), Path("data/demo-empty.db")
_LOCALES = {Language.ENGLISH: "en-GB", Language.SWEDISH: "sv-SE"}
"""Where Discord's name for a language is not Alea's. The page uses it for dates and times."""


async def play(
    port: int, *, open_browser: bool, language: Language = Language.ENGLISH, empty: bool = False
) -> None:
    path = EMPTY_DATABASE if empty else DATABASE
    settings = Settings.model_construct(database_url=f"sqlite:///{path}")
    bot = create_bot(settings, language=language)
    database = bot.dispatcher.services.database
    try:
        await database.open()
        async with simcord.run(bot, settle_timeout=60) as env:
            channel, people = await _gather(env, bot, language)
            failures.log.disabled = True  # A fight's earlier messages are gone, as they should be.
            await _set_table(env, bot, channel, people, language, empty)
            failures.log.disabled = False
            await _show(env, bot, channel, people, port, open_browser, language, path)
    finally:
        await database.close()


async def _gather(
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
    page.catch_up(env)
    await env.settle()
    return channel, [*players, gm]


async def _set_table(
    env: simcord.Env,
    bot: Alea,
    channel: simcord.ChannelHandle,
    people: list[simcord.MemberActor],
    language: Language,
    empty: bool,
) -> None:
    """A table that has been played at stays as it is."""
    renderer, gm = Renderer(bot.dispatcher.catalog, language), people[table.GM]
    messages = env.backend.messages.setdefault(channel.id, {})

    async def post(reply: Reply) -> discord.Message:
        return await bot.get_partial_messageable(channel.id).send(**renderer.message(reply))

    services, place = bot.dispatcher.services, Place(gm.guild.id, channel.id)
    is_new = not (await game_masters.roster(services, place)).user_ids
    if is_new:
        await game_masters.claim(services, Caller(gm.id, gm.name, place, manages_server=True))
    fight = Text("demo-welcome.fight", attack=Text("ruleset-term.attack"))
    hint = fight if is_new and not empty else Text("demo-welcome.try")
    # Everyone here has the server's language already.
    greeting = welcome(lines(hint, small(Text("demo-welcome"))), offers_language=False)
    if empty:
        await post(greeting)
    else:
        play = partial(table.play, bot, channel, people)
        await play(table.first_evening(renderer.say) if is_new else ())
        messages.clear()
        await play(table.OPENING)
        await post(greeting)
        await play(table.BEGIN if is_new else table.RESUME)
        for refusal in [each.id for each in messages.values() if each.is_ephemeral]:
            del messages[refusal]  # There may be no game or fight to show.
    for person in people:
        typed.enable(bot, person, partial(post, Reply(Text("demo-pick-command"))))


async def _show(
    env: simcord.Env,
    bot: Alea,
    channel: simcord.ChannelHandle,
    people: list[simcord.MemberActor],
    port: int,
    open_browser: bool,
    language: Language,
    path: Path,
) -> None:
    page.mend()
    locale = _LOCALES.get(language, language.value)
    try:
        async with env.preview(
            channel, viewers=people, layout="channel", port=port, locale=locale
        ) as preview:
            page.keep_time(env, bot, preview)
            page.renew_menus(env, bot, channel)
            click.echo(say("demo-ready", link=preview.url, path=str(path)))
            if open_browser:
                asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
            await until_stopped(preview.wait_closed())
    except (OSError, simcord.SetupError) as error:
        raise Refusal("demo-cannot-serve", cause=str(error)) from None
