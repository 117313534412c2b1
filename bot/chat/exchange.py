"""One command, click or form, and the ways to answer it."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.chat.render import Voice
from bot.core.reply import Form, Reply
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language, language_of
from bot.table.caller import Caller, Place

log = logging.getLogger(__name__)


class Exchange:
    """Private replies are in the user's language, and public ones in the channel's."""

    def __init__(self, interaction: discord.Interaction, catalog: Catalog) -> None:
        self._interaction = interaction
        self.name = interaction.command.qualified_name if interaction.command else "unknown"
        """Of the command, or once it is routed of the action. Never a user's text."""
        self.caller = _caller(interaction)
        self.private_voice = Voice(catalog, language_of(interaction.locale.value))
        self.speak(None)

    def speak(self, language: Language | None) -> None:
        """Set the channel's language; `None` is the server's, or in a DM the user's."""
        locale = self._interaction.guild_locale or self._interaction.locale
        self.public_voice = Voice(self.private_voice.catalog, language or language_of(locale.value))

    @property
    def chosen(self) -> str:
        """The value picked in a menu."""
        return str(self._data["values"][0])

    @property
    def entered(self) -> dict[str, str]:
        """A form's text, by the name of each field."""
        return dict(_inputs(self._data))

    def typed(self, option: str) -> str:
        """During autocomplete, what another option holds so far."""
        return str(getattr(self._interaction.namespace, option) or "")

    async def send(self, reply: Reply) -> int | None:
        """Answer, or follow up an answer. Returns the message's id, if Discord gave it."""
        voice = self._voice(reply)
        if reply.picture and not self._interaction.response.is_done():
            if self._interaction.message:
                await self.acknowledge()
            else:
                await self.defer(private=reply.private)
                if reply.ping:  # What follows a deferral counts as an edit, and notifies nobody.
                    await self.send(Reply(picture=reply.picture, private=reply.private))
                    reply = replace(reply, picture=None)
        return [await self._send(part) for part in voice.parts(await voice.drawn(reply))][-1]

    async def _send(self, reply: Reply) -> int | None:
        message = self._voice(reply).message(reply)
        interaction = self._interaction
        if interaction.response.is_done():
            sent = await interaction.followup.send(**message, ephemeral=reply.private, wait=True)
            return sent.id
        answered = await interaction.response.send_message(**message, ephemeral=reply.private)
        return answered.message_id

    async def update(self, reply: Reply) -> None:
        """Rewrite the message that was clicked. It stays as private or public as it was."""
        if reply.picture and not self._interaction.response.is_done():
            await self.acknowledge()
        message = self._voice(reply).edit(await self._voice(reply).drawn(reply))
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**message)
        else:
            await self._interaction.response.edit_message(**message)

    async def acknowledge(self) -> None:
        """Take a click without a word. `update` can still follow."""
        await self._interaction.response.defer()

    async def defer(self, *, private: bool) -> None:
        """Ask for time. This fixes the privacy of the next `send`."""
        await self._interaction.response.defer(ephemeral=private, thinking=True)

    async def show_form(self, form: Form) -> None:
        await self._interaction.response.send_modal(self.private_voice.modal(form))

    async def post(self, reply: Reply) -> int | None:
        """Send a plain channel message, which shows nobody the command's options.

        Returns its id, or `None` if Alea may not write there.
        """
        reply = await self.public_voice.drawn(reply)
        try:
            messages = map(self.public_voice.message, self.public_voice.parts(reply))
            return [await self._channel.send(**message) for message in messages][-1].id
        except discord.HTTPException as error:
            log.info("Could not write in channel %s: %s", self._channel.id, error)
            return None

    async def edit(self, message_id: int, reply: Reply) -> bool:
        """Rewrite a message of Alea's in this channel. It may be gone, too old or archived."""
        reply = await self.public_voice.drawn(reply)
        try:
            await self._channel.get_partial_message(message_id).edit(
                **self.public_voice.edit(reply)
            )
        except discord.HTTPException as error:
            log.info("Could not edit a message in channel %s: %s", self._channel.id, error)
            return False
        return True

    async def delete(self, message_id: int) -> None:
        with suppress(discord.HTTPException):
            await self._channel.get_partial_message(message_id).delete()

    async def whisper(self, user_id: int, reply: Reply) -> bool:
        """Send a DM. Only trying tells whether the user takes them."""
        try:
            channel = await self._interaction.client.create_dm(discord.Object(user_id))
            await channel.send(**self.public_voice.message(reply))
        except discord.HTTPException:
            return False
        return True

    @property
    def _data(self) -> Mapping[str, Any]:
        return self._interaction.data or {}

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self._interaction.client.get_partial_messageable(self.caller.place.channel_id)

    def _voice(self, reply: Reply) -> Voice:
        return self.private_voice if reply.private else self.public_voice


def _caller(interaction: discord.Interaction) -> Caller:
    user, channel = interaction.user, interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    place = Place(interaction.guild_id, interaction.channel_id or user.id, parent_id)
    roles = user.roles if isinstance(user, discord.Member) else ()
    return Caller(
        user.id,
        user.display_name,
        place,
        manages_server=interaction.guild_id is not None and interaction.permissions.manage_guild,
        role_ids=frozenset(role.id for role in roles if role),
    )


def _inputs(component: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    if "component" in component:
        yield from _inputs(component["component"])
    for child in component.get("components", ()):
        yield from _inputs(child)
