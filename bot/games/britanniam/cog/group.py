"""`/wargame`, whose subcommands are spread over this package by their job."""

from bot.chat.cog import group

WARGAME = group("wargame")
