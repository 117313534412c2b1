"""Posts the reminders that are due, once a minute."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord
from discord.ext import commands, tasks

from bot.chat.delivery import ChannelSender
from bot.chat.dispatcher import Dispatcher
from bot.chat.failures import DeliveryError
from bot.chat.permissions import missing_in
from bot.chat.present.boards import details_button
from bot.chat.render import Renderer
from bot.core.text import Text, lines
from bot.storage.errors import StorageFault
from bot.table import matches, reminders
from bot.table.reminders import Reminder

log = logging.getLogger(__name__)


class ReminderCog(commands.Cog):
    """A background task, for the servers of this process's shards. It has no commands."""

    def __init__(self, client: discord.AutoShardedClient, dispatcher: Dispatcher) -> None:
        self._client = client
        self._dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Only now are the channels known, and what the bot may do in them."""
        if not self._look.is_running():
            self._look.start()

    async def cog_unload(self) -> None:
        self._look.cancel()

    @tasks.loop(minutes=1)
    async def _look(self) -> None:
        try:
            await self._send_due()
        except StorageFault as fault:
            log.warning("Reminders wait for the database: %s", fault)
        except Exception:  # It would end the loop.
            log.exception("A reminder failed")

    async def _send_due(self) -> None:
        services, shard_count = self._dispatcher.services, self._client.shard_count or 1
        shard_ids = self._client.shard_ids or range(shard_count)
        for guild_id, match_id in await reminders.due(services, shard_count, shard_ids):
            if reminder := await reminders.claim(services, guild_id, match_id):
                with suppress(DeliveryError):
                    await self._post(reminder)

    async def _post(self, reminder: Reminder) -> None:
        place, catalog = reminder.place, self._dispatcher.catalog
        if (guild := self._client.get_guild(place.server())) is None:
            return
        language = reminder.language or catalog.language_for(guild.preferred_locale.value)
        opening = Text("reminder-last" if reminder.is_last else "reminder")
        reply = replace(reminder.call, text=lines(opening, reminder.call.text))
        sender = ChannelSender(self._client, place.channel_id, missing_in(guild, place))
        renderer, services = Renderer(catalog, language), self._dispatcher.services
        posted = matches.Posted(await sender.post(renderer, reply))
        if not reminder.kind.controls_follow:
            return
        if stale := await matches.pass_controls(services, place, reminder.match, posted):
            await sender.set_controls(renderer, stale.id, details_button(stale.move))
