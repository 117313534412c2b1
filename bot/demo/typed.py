"""Commands that are typed out in full, which simcord's page would send as plain messages."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord
import simcord
from discord import AppCommandOptionType as Kind
from discord import app_commands

from bot.chat.client import Alea

_TRUTHS = {"true": True, "false": False}
_READERS: dict[Kind, Callable[[str], object]] = {
    Kind.string: str,
    Kind.integer: int,
    Kind.boolean: lambda text: _TRUTHS[text.lower()],
}


def parsed(bot: Alea, line: str) -> tuple[str, dict[str, object]]:
    """`/roll 1d20 label: Axe`. What stands before any option's name is for the first option."""
    command: Any = bot.tree
    rest = line.removeprefix("/")
    while not isinstance(command, app_commands.Command):
        word, _, rest = rest.strip().partition(" ")
        if (command := command.get_command(word)) is None:
            raise KeyError(word)
    kinds = {each.display_name: each.type for each in command.parameters}
    first, *named = re.split(rf"(?<!\S)({'|'.join(kinds) or '(?!)'}):", rest)
    texts = [*zip(named[::2], named[1::2], strict=True)]
    if first.strip():
        texts.append((next(iter(kinds), ""), first))
    options = {name: _READERS[kinds[name]](text.strip()) for name, text in texts}
    if len(options) < len(texts):
        raise ValueError("An option is given twice")
    return command.qualified_name, options


def enable(
    bot: Alea, person: simcord.MemberActor, explain: Callable[[], Awaitable[discord.Message]]
) -> None:
    """From now on, their message that starts with a slash is a command.

    One that cannot be read calls `explain`, and so does one whose answer is a form: the page
    shows forms only for commands from its own list.
    """
    send_as_message = person.send

    async def send(channel: simcord.ChannelHandle, content: str, **more: Any) -> discord.Message:
        if not content.startswith("/"):
            return await send_as_message(channel, content, **more)
        with suppress(KeyError, ValueError, simcord.SetupError):
            name, options = parsed(bot, content)
            result = await person.slash(channel, name, **options)
            if answer := result.response or next(iter(result.followups), None):
                return answer.message
        return await explain()

    person.send = send  # type: ignore[assignment]
