"""The Discord client, and its routing of buttons, menus and forms."""

import inspect
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from textwrap import shorten
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import command_list
from bot.chat.cog import Cog, Handler
from bot.chat.delivery import ChannelSender
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.failures import DeliveryError
from bot.chat.present.help import welcome
from bot.chat.reminders import ReminderCog
from bot.chat.render import Renderer
from bot.chat.stage import refresh_trackers
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.table import housekeeping

log = logging.getLogger(__name__)
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_SECONDS_TO_FINISH = 5  # Docker allows ten between SIGTERM and SIGKILL.


class Router:
    """Finds the handler of a button, menu or form from its `custom_id` alone."""

    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, cog: Cog) -> None:
        for action, handler in cog.handlers():
            if action.name in self._handlers:
                raise ValueError(f"Two handlers claim the action {action.name}")
            self._handlers[action.name] = handler

    async def dispatch(self, custom_id: str, exchange: Exchange) -> None:
        name, *texts = custom_id.split(":")
        try:
            handler = self._handlers[name]
            signature = inspect.signature(handler)
            _, *given = signature.bind(exchange, *texts).arguments.items()
            args = [signature.parameters[each].annotation(text) for each, text in given]
        except (KeyError, TypeError, ValueError):
            raise Refusal("unknown-button") from None
        exchange.name = name
        await handler(exchange, *args)


class Alea(commands.AutoShardedBot):
    """A hosted bot sends its commands only when they changed.

    Any other always does: it is `alea sync`, or in a simulated Discord that starts with none.
    """

    def __init__(
        self,
        dispatcher: Dispatcher,
        cogs: Sequence[type[Cog]],
        *,
        hosted: bool,
        shard_count: int | None,
        shard_ids: list[int] | None,
    ) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            shard_count=shard_count,
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.shard_ids = shard_ids
        self.dispatcher = self.desk = dispatcher  # The second is its older name.
        dispatcher.afterwards.append(partial(refresh_trackers, dispatcher))
        self._cog_types = cogs
        self._hosted = hosted
        self._router = Router()

    @property
    def serves_first_shard(self) -> bool:
        """True in exactly one of a bot's processes, which does what must be done only once."""
        return self.shard_ids is None or 0 in self.shard_ids

    async def add_commands(self) -> None:
        for cog_type in self._cog_types:
            cog = cog_type(self.dispatcher)
            await self.add_cog(cog)
            self._router.add(cog)
            for menu in cog.menus():
                self.tree.add_command(menu)

    async def setup_hook(self) -> None:
        await self.dispatcher.services.database.open()
        await self.add_commands()
        await self.add_cog(ReminderCog(self, self.dispatcher))
        application_id = cast(int, self.application_id)
        if self.serves_first_shard:
            await self._sync_commands(application_id)
        with suppress(discord.HTTPException):  # Without their ids, commands are named as text.
            registered = await self.http.get_global_commands(application_id)
            self.dispatcher.catalog.link_commands(command_list.ids(registered))

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """An `on_interaction` would cost each slash command a task that does nothing."""
        super().dispatch(event_name, *args, **kwargs)
        if event_name == "interaction" and args[0].type in _ROUTED:
            super().dispatch("control", *args)

    async def on_control(self, interaction: discord.Interaction) -> None:
        if interaction.data:
            custom_id = str(interaction.data.get("custom_id"))
            await self.dispatcher.answer(interaction, partial(self._router.dispatch, custom_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Say how to begin, where the server greets its new members."""
        if (channel := guild.system_channel) is None:
            return
        catalog = self.dispatcher.catalog
        renderer = Renderer(catalog, catalog.language_for(guild.preferred_locale.value))
        with suppress(DeliveryError):
            await ChannelSender(self, channel.id).post(renderer, welcome(Text("welcome")))

    async def close(self) -> None:
        await self.dispatcher.close(_SECONDS_TO_FINISH)
        await super().close()
        await self.dispatcher.services.database.close()

    async def _sync_commands(self, application_id: int) -> None:
        described = command_list.described(self.tree, self.dispatcher.catalog)
        payload: Any = command_list.limited_to(
            command_list.installs_of(self.application), described
        )
        digest = command_list.digest(payload)
        if self._hosted and await housekeeping.has_synced(
            self.dispatcher.services, application_id, digest
        ):
            return
        try:
            await self.http.bulk_upsert_global_commands(application_id, payload)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            raise Refusal("sync-refused", cause=shorten(error.text, 200, placeholder="…")) from None
        await housekeeping.note_sync(self.dispatcher.services, application_id, digest)
        log.info("Sent %d commands to Discord", len(payload))


class _Tree(app_commands.CommandTree[Alea]):
    async def on_error(
        self, interaction: discord.Interaction[Alea], error: app_commands.AppCommandError, /
    ) -> None:
        """What fails before a command begins, such as one that Discord has not updated yet."""

        async def fail(_: Exchange) -> None:
            outdated = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            raise Refusal("command-outdated") if isinstance(error, outdated) else error

        await interaction.client.dispatcher.answer(interaction, fail)
