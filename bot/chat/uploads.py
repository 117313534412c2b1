import discord

from bot.core.refusal import Refusal
from bot.core.uploads import MAX_UPLOAD, Upload, decoded


async def read_upload(attachment: discord.Attachment) -> Upload:
    """Defer first: this fetches the file from Discord."""
    if attachment.size > MAX_UPLOAD:
        raise Refusal("upload-too-large")
    try:
        return decoded(attachment.filename, await attachment.read())
    except discord.HTTPException:
        raise Refusal("upload-lost") from None
