"""What the bot may do in a channel by itself. Answers and follow-ups need none of it."""

from enum import StrEnum

import discord

from bot.core.reply import Reply
from bot.table.caller import Place


class Permission(StrEnum):
    """By discord.py's name for it. `MEMBER` stands for the bot being in the server at all."""

    MEMBER = "member"
    VIEW = "view_channel"
    SEND = "send_messages"
    SEND_IN_THREADS = "send_messages_in_threads"
    EMBED = "embed_links"
    ATTACH = "attach_files"


TO_DELETE = frozenset({Permission.MEMBER, Permission.VIEW})


def to_edit(reply: Reply) -> frozenset[Permission]:
    shown = {Permission.EMBED: reply.card, Permission.ATTACH: reply.picture or reply.file}
    return TO_DELETE | {permission for permission, part in shown.items() if part}


def to_post(reply: Reply) -> frozenset[Permission]:
    return to_edit(reply) | {Permission.SEND, Permission.SEND_IN_THREADS}


def missing_for(interaction: discord.Interaction) -> frozenset[Permission]:
    """Where the bot is no member, `app_permissions` describes only what an answer may hold."""
    if interaction.guild_id is None:
        return frozenset({Permission.MEMBER} if interaction.context.private_channel else ())
    if interaction.client.get_guild(interaction.guild_id) is None:
        return frozenset({Permission.MEMBER})
    in_thread = isinstance(interaction.channel, discord.Thread)
    return _missing(interaction.app_permissions, in_thread=in_thread)


def missing_in(guild: discord.Guild, place: Place) -> frozenset[Permission]:
    """Without an interaction. A thread may be archived, so it goes by the thread's channel."""
    channel = guild.get_channel(place.lineage[-1])
    if channel is None or guild.me is None:
        return frozenset({Permission.MEMBER})
    return _missing(channel.permissions_for(guild.me), in_thread=place.parent_id is not None)


def _missing(granted: discord.Permissions, *, in_thread: bool) -> frozenset[Permission]:
    if granted.administrator:
        return frozenset()
    send = Permission.SEND_IN_THREADS if in_thread else Permission.SEND
    wanted = (Permission.VIEW, send, Permission.EMBED, Permission.ATTACH)
    return frozenset([each for each in wanted if not getattr(granted, each)])
