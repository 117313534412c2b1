"""Fetching and reading the files that commands are given."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.chat.exchange import Exchange
from bot.chat.failures import DISCONNECTED
from bot.chat.present import sheets as present
from bot.core import workers
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.uploads import Upload, check_length, parsed
from bot.table import channel_settings, rulesets
from bot.table.services import Services
from bot.table.sheets import importing
from bot.table.sheets.files import Imported
from bot.table.sheets.spreadsheets import Batch, Importer

T = TypeVar("T")


async def read_upload(
    attachment: discord.Attachment, parse: Callable[[Upload], T], *, workbooks: bool = False
) -> tuple[T, str | None]:
    """What `parse`, which must pickle, makes of the file, and any guessed code page.

    Defer first: this fetches the file from Discord. A workbook is refused unless `workbooks`.
    """
    check_length(attachment.size)
    try:
        content = await attachment.read()
    except (discord.HTTPException, *DISCONNECTED):
        raise Refusal("upload-lost") from None
    return await workers.SLOW.run(parsed, attachment.filename, content, parse, workbooks)


async def offer_import(
    services: Services,
    exchange: Exchange,
    file: discord.Attachment,
    parse: Callable[[Upload], Imported],
) -> None:
    await exchange.defer(private=True)
    await offer_sheet(services, exchange, *await read_upload(file, parse))


async def import_file(
    services: Services,
    exchange: Exchange,
    file: discord.Attachment,
    name: str,
    system: str,
    bestiary: bool | None,
) -> None:
    """For `/sheet import`, whose file may hold many characters."""
    caller = exchange.caller
    await exchange.defer(private=True)
    types = await rulesets.sheet_types(services, caller)
    game = (await channel_settings.read(services, caller)).game
    importer = Importer(types, name, system, game, bool(bestiary))
    found, code_page = await read_upload(file, importer, workbooks=True)
    if isinstance(found, Imported):
        if not bestiary:
            await offer_sheet(services, exchange, found, code_page)
            return
        found = Batch([found], found.passed_over, found.unsolved)
    arrived = await importing.import_batch(services, caller, types, found, bestiary)
    await exchange.send(present.arrived(types, found, arrived, code_page))
    if arrived.is_announced:
        await exchange.send(Reply(arrived.told))


async def offer_sheet(
    services: Services, exchange: Exchange, new: Imported, code_page: str | None
) -> None:
    outcome = await importing.import_sheet(services, exchange.caller, new)
    notes = present.import_notes(new.passed_over, code_page, new.unsolved)
    if isinstance(outcome, importing.Clash):
        await exchange.send(present.clash(outcome, notes))
    else:
        kind = await rulesets.sheet_type(services, exchange.caller, outcome.sheet.system)
        await exchange.send(present.imported(kind, outcome, notes))
