import discord

from bot.chat.exchange import Exchange
from bot.chat.obstacles import DISCONNECTED
from bot.chat.present import sheets as present
from bot.core.refusal import Refusal
from bot.core.uploads import MAX_UPLOAD, Upload, decoded
from bot.table.context import Table
from bot.table.sheets import importing
from bot.table.sheets.files import Imported


async def read_upload(attachment: discord.Attachment) -> Upload:
    """Defer first: this fetches the file from Discord."""
    if attachment.size > MAX_UPLOAD:
        raise Refusal("upload-too-large")
    try:
        return decoded(attachment.filename, await attachment.read())
    except (discord.HTTPException, *DISCONNECTED):
        raise Refusal("upload-lost") from None


async def offer_import(table: Table, exchange: Exchange, new: Imported, upload: Upload) -> None:
    outcome = await importing.take_in(table, exchange.caller, new)
    if isinstance(outcome, importing.Clash):
        await exchange.send(present.clash(outcome))
    else:
        await exchange.send(present.imported(table.games, outcome, upload.code_page))
