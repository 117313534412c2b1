"""The ways to write without an interaction: in its channel, and by DM."""

from contextlib import suppress

import discord

from bot.chat.obstacles import Undelivered, delivering
from bot.chat.render import Voice
from bot.core.reply import Reply


class Room:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)

    async def post(self, voice: Voice, reply: Reply) -> int:
        """Returns the message's id, or raises `Undelivered`."""
        messages = map(voice.message, voice.parts(await voice.drawn(reply)))
        with delivering("write", self._channel.id):
            return [await self._channel.send(**message) for message in messages][-1].id

    async def edit(self, voice: Voice, message_id: int, reply: Reply) -> bool:
        message = voice.edit(await voice.drawn(reply))
        with suppress(Undelivered), delivering("edit a message", self._channel.id):
            await self._channel.get_partial_message(message_id).edit(**message)
            return True
        return False

    async def delete(self, message_id: int) -> None:
        with suppress(Undelivered), delivering("delete a message", self._channel.id):
            await self._channel.get_partial_message(message_id).delete()

    async def whisper(self, voice: Voice, user_id: int, reply: Reply) -> bool:
        with suppress(Undelivered), delivering("send a DM to someone", self._channel.id):
            channel = await self._client.create_dm(discord.Object(user_id))
            for part in voice.parts(reply):
                await channel.send(**voice.message(part))
            return True
        return False
