"""An interaction's own way back to its user: one first answer, and then follow-ups."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias, TypeVar

import discord

from bot.chat.obstacles import DISCONNECTED, Obstacle, Undelivered, delivering

T = TypeVar("T")
Draft: TypeAlias = Callable[[], dict[str, Any]]
"""Makes a message's arguments. A file can be sent only once, so each attempt needs its own."""

_ALREADY_ANSWERED = 40060


class Line:
    """Every method raises `Undelivered` if Discord does not take what it sends."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._dead = False
        self.answered = False
        self.failed = False

    async def send(self, draft: Draft, *, private: bool) -> int | None:
        interaction = self._interaction
        if self.answered:
            with self._in_use():
                return (await interaction.followup.send(**draft(), ephemeral=private, wait=True)).id
        receipt = await self._answer(
            lambda: interaction.response.send_message(**draft(), ephemeral=private)
        )
        return receipt.message_id if receipt else await self._first_message_id()

    async def update(self, draft: Draft) -> None:
        if self.answered:
            with self._in_use():
                await self._interaction.edit_original_response(**draft())
        else:
            await self._answer(lambda: self._interaction.response.edit_message(**draft()))

    async def defer(self, *, private: bool = False, thinking: bool = False) -> None:
        await self._answer(
            lambda: self._interaction.response.defer(ephemeral=private, thinking=thinking)
        )

    async def show_form(self, modal: discord.ui.Modal) -> None:
        await self._answer(lambda: self._interaction.response.send_modal(modal))

    async def _answer(self, callback: Callable[[], Awaitable[T]]) -> T | None:
        with self._in_use():
            try:
                receipt = await _unless_answered(callback)
            except DISCONNECTED:  # Discord takes only one first answer, so this cannot double it.
                receipt = await _unless_answered(callback)
        self.answered = True
        return receipt

    async def _first_message_id(self) -> int | None:
        with suppress(Undelivered), delivering("find an answer", self._interaction.channel_id):
            return (await self._interaction.original_response()).id
        return None

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        if self._dead:
            raise Undelivered(Obstacle.EXPIRED)
        try:
            with delivering("answer", self._interaction.channel_id):
                yield
        except Undelivered as failure:
            if failure.obstacle is Obstacle.REJECTED and failure.__cause__:
                raise failure.__cause__ from None  # A bug, which wants its traceback.
            self.failed = True
            self._dead = failure.obstacle in (Obstacle.EXPIRED, Obstacle.OUTAGE)
            raise


async def _unless_answered(callback: Callable[[], Awaitable[T]]) -> T | None:
    """`None` if an earlier attempt did arrive, and only its receipt was lost."""
    try:
        return await callback()
    except discord.HTTPException as error:
        if error.code == _ALREADY_ANSWERED:
            return None
        raise
