"""One command, click or form: who sent it, what it says, and the ways to answer it."""

import asyncio
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

import discord

from bot.chat.delivery import ChannelMemory, ChannelSender, InteractionResponder
from bot.chat.failures import DeliveryError, DeliveryFailure
from bot.chat.permissions import Permission, missing_for
from bot.chat.render import Renderer
from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Form, Reply
from bot.core.text import Text, Words, join, lines, small
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from bot.table.caller import Caller, Place

_MENTION = re.compile(r"<@([&!]?)([0-9]{1,20})>")
_CANNOT_POST = Text("cannot-post")
_SECONDS_FOR_DICE = 1  # Of the three that Discord gives a first answer.


class Incoming:
    """What an interaction holds: its caller, its options, and what was picked or typed."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self.name = interaction.command.qualified_name if interaction.command else "unknown"
        """Of the command, or once it is routed of the action. Never a user's text."""
        self.caller = _caller(interaction)
        self.options: dict[str, str] = {}
        """The text options that have been read so far, as they were meant."""

    @property
    def chosen(self) -> str:
        """The value picked in a menu."""
        return self.all_chosen[0]

    @property
    def all_chosen(self) -> list[str]:
        return [*map(str, self._data["values"])]

    @property
    def clicked_label(self) -> str:
        """That of the button that was pressed."""
        message, custom_id = self._interaction.message, self._data["custom_id"]
        rows = (
            (row for row in message.components if isinstance(row, discord.ActionRow))
            if message
            else ()
        )
        pressed = (each for row in rows for each in row.children if each.custom_id == custom_id)
        return getattr(next(pressed, None), "label", None) or ""

    @property
    def clicked_title(self) -> Markup:
        """That of the card whose control was used."""
        message = self._interaction.message
        return Markup(message.embeds[0].title or "" if message and message.embeds else "")

    @property
    def clicked_in_private(self) -> bool:
        """Whether the control that was used, or that opened this form, is in a private reply."""
        message = self._interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def clicked_a_layout(self) -> bool:
        """Whether the control that was used is in a message of Components V2."""
        message = self._interaction.message
        return message is not None and message.flags.components_v2

    @property
    def entered(self) -> dict[str, str]:
        """A form's text, by the name of each field. What was picked from a list is a line each."""
        return dict(_inputs(self._data))

    @property
    def at_a_table(self) -> bool:
        """In a server that has the bot, as opposed to a DM or a user's own install."""
        return self._interaction.guild_id is not None and not self._user_install

    @property
    def focused(self) -> str | None:
        """During autocomplete, the option that is being typed."""
        return _focused(self._data)

    def typed(self, option: str) -> str:
        """During autocomplete, what another option holds so far."""
        return self.options.get(option) or str(getattr(self._interaction.namespace, option) or "")

    def readable(self, channel_ids: Collection[int]) -> dict[int, str]:
        """The names, by id, of those that the caller can read, with their open public threads.

        The channel that the caller is in is always among them.
        """
        guild, user = self._interaction.guild, self._interaction.user
        names = {self.caller.place.channel_id: getattr(self._interaction.channel, "name", "")}
        if guild is None or not isinstance(user, discord.Member):
            return names
        for channel in filter(None, map(guild.get_channel, channel_ids)):
            granted = channel.permissions_for(user)
            if granted.view_channel and granted.read_message_history:
                threads = (e for e in getattr(channel, "threads", ()) if not e.is_private())
                names |= {each.id: each.name for each in (channel, *threads)}
        return names

    def without_mentions(self, text: str) -> str:
        """As its author saw it. A client turns `@str` into a mention if someone has that name."""
        return _MENTION.sub(self._spelt_out, text)

    def _spelt_out(self, mention: re.Match[str]) -> str:
        name = self._role_name(mention[2]) if mention[1] == "&" else self._user_name(mention[2])
        return f"@{name.removeprefix('@')}" if name else mention[0]

    def _role_name(self, role_id: str) -> str | None:
        guild = self._interaction.guild
        cached = guild.get_role(int(role_id)) if guild else None
        return self._resolved("roles", role_id).get("name") or (cached.name if cached else None)

    def _user_name(self, user_id: str) -> str | None:
        if int(user_id) == self.caller.id:
            return self.caller.name
        member, user = self._resolved("members", user_id), self._resolved("users", user_id)
        return member.get("nick") or user.get("global_name") or user.get("username")

    def _resolved(self, kind: str, key: str) -> Mapping[str, str]:
        return dict(self._data.get("resolved", {}).get(kind, {}).get(key, {}))

    @property
    def _user_install(self) -> bool:
        interaction = self._interaction
        return interaction.is_user_integration() and not interaction.is_guild_integration()

    @property
    def _data(self) -> Mapping[str, Any]:
        return self._interaction.data or {}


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


def _focused(option: Mapping[str, Any]) -> str | None:
    if option.get("focused"):
        return str(option["name"])
    return next(filter(None, map(_focused, option.get("options", ()))), None)


def _inputs(component: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    if "values" in component:
        yield component["custom_id"], "\n".join(component["values"] or ())
    if "component" in component:
        yield from _inputs(component["component"])
    for child in component.get("components", ()):
        yield from _inputs(child)


class Exchange(Incoming):
    """Private replies are in the user's language, and public ones in the channel's.

    What a reply tells of has been saved, so one that Discord does not take stops nothing: it goes
    to the channel if it is public, or else by DM.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        catalog: Catalog,
        memory: ChannelMemory | None = None,
    ) -> None:
        super().__init__(interaction)
        self.saved = False
        """Set it after a commit, so that a later transaction's failure does not deny it."""
        self.missing = missing_for(interaction)
        """The permissions that the bot lacks here."""
        self.pictures = False
        """Whether the table has chosen pictures of the dice."""
        self._memory = memory
        self._responder = InteractionResponder(interaction, user_install=self._user_install)
        self._channel = ChannelSender(
            interaction.client, self.caller.place.channel_id, self.missing, memory
        )
        self._excused = self._warned = False
        self.private_renderer = Renderer(catalog, catalog.language_for(interaction.locale.value))
        locale = interaction.guild_locale or interaction.locale
        self.public_renderer = self._usual = Renderer(catalog, catalog.language_for(locale.value))

    def speak(self, language: Language | None) -> None:
        """Set the channel's language; `None` is the server's, or in a DM the user's."""
        self.public_renderer = Renderer(self._usual.catalog, language) if language else self._usual

    # Their older names.
    private_voice = property(attrgetter("private_renderer"))
    public_voice = property(attrgetter("public_renderer"))

    @property
    def troubled(self) -> bool:
        """Whether Discord failed to take an answer or a message for the channel."""
        return self._responder.failed or self._warned

    @property
    def can_follow_up(self) -> bool:
        """Whether the user has had an answer, and it was no form."""
        is_form = self._interaction.response.type is discord.InteractionResponseType.modal
        return self._responder.answered and not (
            is_form or self._responder.loading or self._responder.failed
        )

    async def send(self, reply: Reply) -> int | None:
        """Answer, or follow up an answer. Returns the message's id, if Discord gave it."""
        renderer = self._renderer(reply)
        reply = await self._with_dice(reply, renderer)
        if reply.picture and not self._responder.answered:
            with suppress(DeliveryError):
                reply = await self._make_time(reply)
        return [await self._send(part) for part in renderer.parts(await renderer.drawn(reply))][-1]

    async def decline(self, reason: Words) -> None:
        """Say why nothing was done. If that is lost, Discord's own "did not respond" is true."""
        with suppress(DeliveryError):
            for part in self.private_renderer.parts(refused(reason)):
                await self._responder.send(
                    partial(self.private_renderer.message, part), private=True
                )

    async def update(self, reply: Reply) -> None:
        """Rewrite the message that was clicked. It stays as private or public as it was."""
        if self.clicked_a_layout:
            reply = replace(reply, as_layout=True)
        reply = await self._with_dice(reply, self._renderer(reply))
        if reply.picture:
            await self.acknowledge()
        reply = await self._renderer(reply).drawn(reply)
        try:
            await self._responder.update(partial(self._renderer(reply).edit, reply))
        except DeliveryError:
            await self._update_otherwise(reply)

    async def retire(self, *actions: Action) -> None:
        """Take the controls of these actions off the message that was clicked. Call it first."""
        if (message := self._interaction.message) is None:
            return
        names = {action.name for action in actions}
        view = discord.ui.View.from_message(message, timeout=None)
        for control in view.children:
            if (getattr(control, "custom_id", None) or "").partition(":")[0] in names:
                view.remove_item(control)
        view.stop()
        with suppress(DeliveryError):
            await self._responder.update(lambda: {"view": view})

    async def acknowledge(self, *, thinking: bool = False) -> None:
        """Take a click without a word. `update` can follow, or if `thinking` a private `send`."""
        if not self._responder.answered:
            with suppress(DeliveryError):
                await self._responder.defer(private=thinking, thinking=thinking)

    async def defer(self, *, private: bool) -> None:
        """Ask for time, which fixes the next `send`'s privacy. Too late, it ends the command."""
        await self._responder.defer(private=private, thinking=True)

    async def show_form(self, form: Form) -> None:
        await self._responder.show_form(self.private_renderer.modal(form))

    async def post(self, reply: Reply, forbidden: Words = _CANNOT_POST) -> int | None:
        """Send a plain channel message, which shows nobody the command's options.

        Where the bot may not write, it is a public follow-up. Returns its id, or else tells the
        caller why it could not be sent.
        """
        try:
            return await self._post(self._pictured(reply))
        except DeliveryError as failure:
            reasons = {
                DeliveryFailure.FORBIDDEN: forbidden,
                DeliveryFailure.ARCHIVED: Text("cannot-post-archived"),
            }
            if not self._warned:
                self._warned = True
                await self.send(refused(reasons.get(failure.kind, Text("cannot-post-outage"))))
            return None

    def keep_editable(self, message_id: int) -> None:
        """Where the bot has no access, let later exchanges edit this answer through its token."""
        if self._memory and self._channel.restricted and message_id in self._responder.sent:
            self._memory.webhooks[message_id] = self._interaction.followup

    async def edit(self, message_id: int, reply: Reply) -> bool:
        """Rewrite a message of Alea's in this channel. It may be gone, too old or archived."""
        return await self._channel.edit(self.public_renderer, message_id, reply)

    async def set_controls(self, message_id: int, buttons: tuple[Button, ...]) -> None:
        await self._channel.set_controls(self.public_renderer, message_id, buttons)

    async def delete(self, message_id: int) -> None:
        await self._channel.delete(message_id)

    async def whisper(self, user_id: int, reply: Reply) -> bool:
        """Send a DM. Only trying tells whether the user takes them."""
        reply = await self.public_renderer.drawn(self._pictured(reply))
        return await self._channel.whisper(self.public_renderer, user_id, reply)

    def _pictured(self, reply: Reply) -> Reply:
        is_wanted = self.pictures and Permission.ATTACH not in self.missing and not reply.picture
        picture = is_wanted and reply.dice and reply.dice()
        return replace(reply, picture=picture, dice=None) if picture else reply

    async def _with_dice(self, reply: Reply, renderer: Renderer) -> Reply:
        """A roll stays one answer. Only a worker that is starting or busy makes it defer."""
        if (pictured := self._pictured(reply)) is reply or reply.ping:
            return pictured  # For a ping's sake, `send` makes time in its own way.
        drawing = asyncio.create_task(renderer.drawn(pictured))
        await asyncio.wait([drawing], timeout=_SECONDS_FOR_DICE)
        if not (drawing.done() or self._responder.answered):
            with suppress(DeliveryError):
                await self._make_time(reply)
        return await drawing

    async def _post(self, reply: Reply) -> int | None:
        try:
            return await self._channel.post(self.public_renderer, reply)
        except DeliveryError as failure:
            if failure.kind is DeliveryFailure.FORBIDDEN:
                with suppress(DeliveryError):
                    return await self._follow_up_in_public(reply)
            raise

    async def _follow_up_in_public(self, reply: Reply) -> int | None:
        """Never as the first answer, on which anyone could read the command's options."""
        responder, renderer = self._responder, self.public_renderer
        if responder.loading or not responder.answered:
            noted = Reply(Text("match-noted"))
            await responder.send(partial(self.private_renderer.message, noted), private=True)
        drafts = (
            partial(renderer.message, part) for part in renderer.parts(await renderer.drawn(reply))
        )
        return [await responder.send(draft, private=False) for draft in drafts][-1]

    async def _make_time(self, reply: Reply) -> Reply:
        """Defer for a picture. Returns what is left to send."""
        if self._interaction.message:
            await self.acknowledge()
            return reply
        await self.defer(private=reply.private)
        if not reply.ping:
            return reply
        # What follows a deferral counts as an edit, and notifies nobody.
        await self.send(Reply(picture=reply.picture, private=reply.private))
        return replace(reply, picture=None)

    async def _send(self, reply: Reply) -> int | None:
        try:
            draft = partial(self._renderer(reply).message, reply)
            return await self._responder.send(draft, private=reply.private)
        except DeliveryError:
            return await self._send_otherwise(reply)

    async def _send_otherwise(self, reply: Reply) -> int | None:
        if not reply.private:
            with suppress(DeliveryError):
                excuse = small(Text("answer-in-channel", name=self.caller.name))
                text = lines(None if self._excused else excuse, reply.text) or None
                message_id = await self._channel.post(
                    self.public_renderer, replace(reply, text=text)
                )
                self._excused = True
                return message_id
        where = Markup(f"<#{self.caller.place.channel_id}>")
        text = lines(small(Text("answer-by-dm", channel=where)), reply.text)
        copy = replace(reply, text=text, rows=())  # A button in a DM would not know its channel.
        await self._channel.whisper(self.private_renderer, self.caller.id, copy)
        return None

    async def _update_otherwise(self, reply: Reply) -> None:
        clicked = self._interaction.message
        if clicked is None or clicked.flags.ephemeral:
            await self.send(replace(reply, private=True))
            return
        await self.acknowledge()
        if not await self.edit(clicked.id, reply):
            await self.send(reply)

    def _renderer(self, reply: Reply) -> Renderer:
        return self.private_renderer if reply.private else self.public_renderer


def refused(reason: Words) -> Reply:
    return Reply(join(" ", (Markup("⚠️"), reason)), private=True)
