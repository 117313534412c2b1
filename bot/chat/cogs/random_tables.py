"""/table, and the buttons of a table and of a roll on it."""

from functools import partial

import discord
from discord import app_commands

from bot.chat.announce import deliver_roll
from bot.chat.autocomplete import suggests_text
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import random_tables as present
from bot.chat.suggestions import documents_of
from bot.chat.uploads import read_upload
from bot.core import workers
from bot.core.names import checked_name, completions
from bot.core.reply import Reply
from bot.core.uploads import Upload
from bot.random_tables import files
from bot.table import random_tables
from bot.table.checks import ROLL_TABLE_AGAIN
from bot.table.documents import Handle
from bot.table.records import Visibility

table_names = documents_of(random_tables.TABLES)


@suggests_text
async def new_or_old_name(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> list[str]:
    """What was typed comes first, or Enter would replace a table of a similar name."""
    tables = await random_tables.listed(dispatcher.services, exchange.caller)
    return list(dict.fromkeys([typed, *completions(typed, (each.name for each in tables))]))


class RandomTableCog(Cog):
    """Takes in random tables, shows them and rolls on them."""

    tables = group("table", everywhere=True)

    @tables.command()
    @app_commands.autocomplete(name=table_names)
    @answers
    async def roll(
        self,
        exchange: Exchange,
        name: str,
        count: app_commands.Range[int, 1] = 1,
        visibility: Visibility | None = None,
    ) -> None:
        record = await random_tables.roll(self.services, exchange.caller, name, count, visibility)
        await deliver_roll(self.services, exchange, record)

    @tables.command()
    @app_commands.autocomplete(name=new_or_old_name)
    @answers
    async def create(self, exchange: Exchange, name: str = "", secret: bool | None = None) -> None:
        name = name and checked_name(name)
        old = await random_tables.to_replace(self.services, exchange.caller, name)
        await exchange.show_form(present.form(old.name if old else name, old, secret))

    @tables.command(name="import")
    @app_commands.autocomplete(name=new_or_old_name)
    @answers
    async def upload(
        self,
        exchange: Exchange,
        file: discord.Attachment,
        name: str = "",
        secret: bool | None = None,
    ) -> None:
        await exchange.defer(private=True)
        await random_tables.require_may_change(self.services, exchange.caller)
        imported, code_page = await read_upload(file, partial(files.read, name=name))
        await self._save(exchange, imported, secret, code_page)

    @tables.command()
    @app_commands.autocomplete(name=table_names)
    @answers
    async def show(self, exchange: Exchange, name: str) -> None:
        found = await random_tables.named(self.services, exchange.caller, name)
        await exchange.send(present.shown(found))

    @tables.command(name="list")
    @answers
    async def show_all(self, exchange: Exchange) -> None:
        tables = await random_tables.listed(self.services, exchange.caller)
        await exchange.send(present.listed(tables, 0))

    @tables.command()
    @app_commands.autocomplete(name=table_names)
    @answers
    async def export(self, exchange: Exchange, name: str) -> None:
        found = await random_tables.named(self.services, exchange.caller, name)
        await exchange.send(present.exported(found.value))

    @tables.command()
    @app_commands.autocomplete(name=table_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        told = await random_tables.delete(self.services, exchange.caller, name)
        await exchange.send(Reply(told, private=True))

    @handles(present.SAVE)
    async def save_pasted(self, exchange: Exchange, secrecy: str) -> None:
        await exchange.defer(private=True)
        await random_tables.require_may_change(self.services, exchange.caller)
        pasted, name = Upload("", exchange.entered["entries"]), exchange.entered.get("name", "")
        imported = await workers.SLOW.run(files.read, pasted, name)
        await self._save(exchange, imported, present.SECRECY.get(secrecy), None)

    @handles(present.ROLL)
    async def roll_shown(self, exchange: Exchange, handle: Handle) -> None:
        record = await random_tables.roll(self.services, exchange.caller, handle, 1, None)
        await deliver_roll(self.services, exchange, record)

    @handles(ROLL_TABLE_AGAIN)
    async def again(self, exchange: Exchange, token: str) -> None:
        record = await random_tables.roll_again(self.services, exchange.caller, token)
        await deliver_roll(self.services, exchange, record)

    @handles(present.PAGE)
    async def turn_page(self, exchange: Exchange, handle: Handle, number: int) -> None:
        found = await random_tables.named(self.services, exchange.caller, handle)
        await exchange.update(present.shown(found, number))

    @handles(present.LIST)
    async def turn_list(self, exchange: Exchange, number: int) -> None:
        tables = await random_tables.listed(self.services, exchange.caller)
        await exchange.update(present.listed(tables, number))

    async def _save(
        self,
        exchange: Exchange,
        imported: files.Imported,
        secret: bool | None,
        code_page: str | None,
    ) -> None:
        saved = await random_tables.save(self.services, exchange.caller, imported.table, secret)
        await exchange.send(present.saved(saved, imported, code_page))
