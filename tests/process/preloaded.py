"""What every fork starts with: the program imported, and discord.py less patient."""

import asyncio
import gc

import alembic.command  # noqa: F401
import discord
import discord.backoff
import pytest  # noqa: F401  (multiprocessing imports the main script again in each fork)
from sqlalchemy.orm import configure_mappers

import bot.demo
import bot.storage.postgres
import bot.storage.sqlite  # noqa: F401
import tests.process.forking  # noqa: F401
from bot.app import create_bot
from bot.chat import command_list
from bot.rulesets import shipped
from bot.settings import Settings


async def _parse_the_descriptions():
    alea = create_bot(Settings.model_construct(database_url="sqlite:///never-opened.db"))
    for cog in alea._cog_types:
        await alea.add_cog(cog(alea.dispatcher))
    command_list.described(alea.tree, alea.dispatcher.catalog)


async def _identify_at_once(*_, **__):
    """Instead of five seconds after the last time."""


asyncio.run(_parse_the_descriptions())
configure_mappers()
shipped()
discord.Client.before_identify_hook = _identify_at_once
discord.backoff.ExponentialBackoff.delay = lambda _: 0.2
gc.freeze()
