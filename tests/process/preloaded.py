"""What every fork starts with: the program loaded, no certificates, and discord.py impatient."""

import asyncio
import gc
from functools import partial

import aiohttp
import alembic.command  # noqa: F401
import discord
import discord.backoff
import pytest
from sqlalchemy.orm import configure_mappers

import bot.demo
import bot.storage.postgres
import bot.storage.sqlite  # noqa: F401
import tests.process.forking  # noqa: F401
from bot.app import create_bot
from bot.chat import command_list
from bot.hosting import connection
from bot.i18n.messages import drop_unused_locale_data
from bot.rulesets import shipped
from bot.settings import Settings
from tests import shortcuts


async def _describe_the_commands():
    alea = create_bot(Settings.model_construct(database_url="sqlite:///never-opened.db"))
    await alea.add_commands()
    command_list.described(alea.tree, alea.dispatcher.catalog)
    alea.dispatcher.catalog.forget()


async def _identify_at_once(*_, **__):
    """Instead of five seconds after the last time."""


shortcuts.describe_commands_once(pytest.MonkeyPatch())
asyncio.run(_describe_the_commands())
configure_mappers()
shipped()
drop_unused_locale_data()
discord.Client.before_identify_hook = _identify_at_once
discord.backoff.ExponentialBackoff.delay = lambda _: 0.2
connection.connector = partial(aiohttp.TCPConnector, limit=0)  # Loopback needs no certificates.
gc.freeze()
