"""Sending to Discord: as an interaction's answer, in its channel, and by DM."""

import math
from collections.abc import Awaitable, Callable, Hashable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, TypeAlias, TypeVar

import discord

from bot.chat import permissions
from bot.chat.failures import DISCONNECTED, DeliveryError, DeliveryFailure, delivering
from bot.chat.permissions import Permission
from bot.chat.render import Renderer
from bot.core.clock import Clock, expiring
from bot.core.reply import Button, Reply

T = TypeVar("T")
Draft: TypeAlias = Callable[[], dict[str, Any]]
"""Makes a message's arguments. A file can be sent only once, so each attempt needs its own."""

_ALREADY_ANSWERED = 40060
_USER_INSTALL_FOLLOW_UPS = 5
LIFETIME = timedelta(minutes=14)  # An interaction's token lasts for fifteen.


class InteractionResponder:
    """One first answer, and then follow-ups. Each raises `DeliveryError` if Discord refuses it."""

    def __init__(self, interaction: discord.Interaction, *, user_install: bool) -> None:
        self._interaction = interaction
        self._dead = False
        self._follow_ups_left = _USER_INSTALL_FOLLOW_UPS if user_install else math.inf
        self._deferred_privately = False
        self.loading = False
        """The first answer is a deferral, which the next message replaces."""
        self.sent: set[int] = set()
        self.answered = False
        self.failed = False

    async def send(self, draft: Draft, *, private: bool) -> int | None:
        if message_id := await self._send(draft, private):
            self.sent.add(message_id)
        return message_id

    async def update(self, draft: Draft) -> None:
        if self.answered:
            await self._edit_original(draft())
        else:
            await self._answer(lambda: self._interaction.response.edit_message(**draft()))

    async def defer(self, *, private: bool = False, thinking: bool = False) -> None:
        await self._answer(
            lambda: self._interaction.response.defer(ephemeral=private, thinking=thinking)
        )
        is_command = self._interaction.type is discord.InteractionType.application_command
        self.loading, self._deferred_privately = thinking or is_command, private

    async def show_form(self, modal: discord.ui.Modal) -> None:
        await self._answer(lambda: self._interaction.response.send_modal(modal))

    async def _send(self, draft: Draft, private: bool) -> int | None:
        if not self.answered:
            receipt = await self._answer(
                lambda: self._interaction.response.send_message(**draft(), ephemeral=private)
            )
            return receipt.message_id if receipt else await self._first_message_id()
        if self.loading and private and not self._deferred_privately:
            await self._edit_original({"content": "…"})  # It would be public in the original.
        if self.loading:
            message = draft()
            message["attachments"] = message.pop("files", [])
            return await self._edit_original(message)
        return await self._follow_up(draft, private)

    async def _follow_up(self, draft: Draft, private: bool) -> int:
        if not self._follow_ups_left:
            raise DeliveryError(DeliveryFailure.EXPIRED)
        self._follow_ups_left -= 1
        with self._in_use():
            followup = self._interaction.followup
            return (await followup.send(**draft(), ephemeral=private, wait=True)).id

    async def _edit_original(self, message: dict[str, Any]) -> int:
        with self._in_use():
            original = await self._interaction.edit_original_response(**message)
        self.loading = False
        return original.id

    async def _answer(self, callback: Callable[[], Awaitable[T]]) -> T | None:
        with self._in_use():
            try:
                receipt = await _unless_answered(callback)
            except DISCONNECTED:  # Discord takes only one first answer, so this cannot double it.
                receipt = await _unless_answered(callback)
        self.answered = True
        return receipt

    async def _first_message_id(self) -> int | None:
        with suppress(DeliveryError), delivering("find an answer", self._interaction.channel_id):
            return (await self._interaction.original_response()).id
        return None

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        if self._dead:
            raise DeliveryError(DeliveryFailure.EXPIRED)
        try:
            with delivering("answer", self._interaction.channel_id):
                yield
        except DeliveryError as failure:
            if failure.kind is DeliveryFailure.REJECTED and failure.__cause__:
                raise failure.__cause__ from None  # A bug, which wants its traceback.
            self.failed = True
            self._dead = failure.kind in (DeliveryFailure.EXPIRED, DeliveryFailure.OUTAGE)
            raise


async def _unless_answered(callback: Callable[[], Awaitable[T]]) -> T | None:
    """`None` if an earlier attempt did arrive, and only its receipt was lost."""
    try:
        return await callback()
    except discord.HTTPException as error:
        if error.code == _ALREADY_ANSWERED:
            return None
        raise


class ChannelMemory:
    """What one interaction leaves for the next ones in a channel that the bot cannot use.

    It is never stored, because it holds interactions' tokens.
    """

    def __init__(self, clock: Clock) -> None:
        self.webhooks: MutableMapping[int, discord.Webhook] = expiring(LIFETIME, clock)
        """By the id of a live message: the interaction that sent it, which can still edit it."""
        self.refusals: MutableMapping[Hashable, bool] = expiring(LIFETIME, clock)
        """By channel and missing permissions: Discord refused more, as in a private thread."""


class ChannelSender:
    """Sends no request that needs a `missing` permission, since Discord counts each 403."""

    def __init__(
        self,
        client: discord.Client,
        channel_id: int,
        missing: frozenset[Permission] = frozenset(),
        memory: ChannelMemory | None = None,
    ) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)
        self._missing = missing
        self._memory = memory

    @property
    def restricted(self) -> bool:
        return bool(self._missing) or self._refused

    async def post(self, renderer: Renderer, reply: Reply) -> int:
        """Returns the message's id, or raises `DeliveryError`."""
        with self._attempt("write", permissions.to_post(reply)):
            messages = map(renderer.message, renderer.parts(await renderer.drawn(reply)))
            return [await self._channel.send(**message) for message in messages][-1].id

    async def edit(self, renderer: Renderer, message_id: int, reply: Reply) -> bool:
        async def changes() -> dict[str, Any]:
            return renderer.edit(await renderer.drawn(reply))

        return await self._edit(message_id, permissions.to_edit(reply), changes)

    async def set_controls(
        self, renderer: Renderer, message_id: int, buttons: tuple[Button, ...]
    ) -> None:
        """Leave the rest of the message as it is."""
        reply = Reply(rows=(buttons,))

        async def changes() -> dict[str, Any]:
            return {"view": renderer.edit(reply)["view"]}

        await self._edit(message_id, permissions.to_edit(reply), changes)

    async def delete(self, message_id: int) -> None:
        with suppress(DeliveryError):
            if webhook := self._webhook(message_id):
                with delivering("delete an answer", self._channel.id):
                    await webhook.delete_message(message_id)
            else:
                with self._attempt("delete a message", permissions.TO_DELETE):
                    await self._channel.get_partial_message(message_id).delete()

    async def whisper(self, renderer: Renderer, user_id: int, reply: Reply) -> bool:
        with suppress(DeliveryError), delivering("send a DM to someone", self._channel.id):
            channel = await self._client.create_dm(discord.Object(user_id))
            for part in renderer.parts(reply):
                await channel.send(**renderer.message(part))
            return True
        return False

    async def _edit(
        self,
        message_id: int,
        needed: frozenset[Permission],
        changes: Callable[[], Awaitable[dict[str, Any]]],
    ) -> bool:
        with suppress(DeliveryError):
            if webhook := self._webhook(message_id):
                with delivering("edit an answer", self._channel.id):
                    await webhook.edit_message(message_id, **await changes())
            else:
                with self._attempt("edit a message", needed):
                    await self._channel.get_partial_message(message_id).edit(**await changes())
            return True
        return False

    @property
    def _refused(self) -> bool:
        return bool(self._memory and self._memory.refusals.get((self._channel.id, self._missing)))

    def _webhook(self, message_id: int) -> discord.Webhook | None:
        return self._memory.webhooks.get(message_id) if self._memory and self.restricted else None

    @contextmanager
    def _attempt(self, what: str, needed: frozenset[Permission]) -> Iterator[None]:
        if needed & self._missing or self._refused:
            raise DeliveryError(DeliveryFailure.FORBIDDEN)
        try:
            with delivering(what, self._channel.id):
                yield
        except DeliveryError as failure:
            if failure.kind is DeliveryFailure.FORBIDDEN and self._memory:
                self._memory.refusals[self._channel.id, self._missing] = True
            raise
