"""Where every interaction is received: the rate limit, refusals and faults, in one place."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeAlias
from weakref import WeakValueDictionary

import discord

from bot.chat.exchange import Exchange
from bot.chat.rate_limit import RateLimit
from bot.core.markdown import Markup, code
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, Words, join
from bot.i18n.catalog import Catalog
from bot.table import channel_settings
from bot.table.context import Table

log = logging.getLogger(__name__)

Work: TypeAlias = Callable[[Exchange], Awaitable[None]]
Observer: TypeAlias = Callable[[str, str, float], None]
"""Is told a command's or action's name, `ok`, `refused`, `fault` or `error`, and the seconds."""


class Desk:
    def __init__(self, table: Table, catalog: Catalog) -> None:
        self.table = table
        self.catalog = catalog
        self.observers: list[Observer] = []
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._rate_limit = RateLimit(table.clock)
        self._unfinished: set[asyncio.Future[None]] = set()
        self._closing = False

    async def answer(self, interaction: discord.Interaction, work: Work) -> None:
        finished = asyncio.get_running_loop().create_future()
        self._unfinished.add(finished)
        exchange, began = Exchange(interaction, self.catalog), time.perf_counter()
        try:
            outcome = await self._answer(exchange, work)
            for observe in self.observers:
                observe(exchange.name, outcome, time.perf_counter() - began)
        finally:
            self._unfinished.remove(finished)
            finished.set_result(None)

    def lock(self, message: Hashable) -> asyncio.Lock:
        """Hold it to read and then edit a shared message, so that no older edit comes last."""
        return self._locks.setdefault(message, asyncio.Lock())

    async def close(self, patience: float) -> None:
        """Turn new work away, and give what has begun this many seconds to be answered."""
        self._closing = True
        if self._unfinished:
            await asyncio.wait(self._unfinished, timeout=patience)

    async def _answer(self, exchange: Exchange, work: Work) -> str:
        try:
            if self._closing:
                raise Refusal("restarting")
            self._rate_limit.admit(exchange.caller.id)
            settings = await channel_settings.read(self.table, exchange.caller.place)
            exchange.speak(settings.language)
            await work(exchange)
        except Refusal as refusal:
            await _decline(exchange, refusal.text)
            return "refused"
        except Exception:
            reference = secrets.token_hex(4)
            log.exception("Unexpected error, reference %s", reference)
            await _decline(exchange, Text("unexpected-error", reference=code(reference)))
            return "error"
        return "ok"


def refused(reason: Words) -> Reply:
    return Reply(join(" ", (Markup("⚠️"), reason)), private=True)


async def _decline(exchange: Exchange, reason: Words) -> None:
    try:
        await exchange.send(refused(reason))
    except discord.HTTPException as error:
        log.warning("Could not deliver a refusal: %s", error)
