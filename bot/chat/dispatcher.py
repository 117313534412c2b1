"""Where every interaction is received: the rate limit, refusals and faults, in one place."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import replace
from typing import TypeAlias
from weakref import WeakValueDictionary

import discord

from bot.chat.delivery import ChannelMemory
from bot.chat.exchange import Exchange, refused
from bot.chat.failures import DeliveryError, shorten_library_logs
from bot.chat.permissions import Permission
from bot.core.budget import OverBudget, RateLimit, wait_turn
from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, Words, join, lines
from bot.i18n.catalog import Catalog
from bot.storage.errors import FaultKind, StorageFault
from bot.table import channel_settings
from bot.table.services import Services

log = logging.getLogger(__name__)

Work: TypeAlias = Callable[[Exchange], Awaitable[None]]
Observer: TypeAlias = Callable[[str, str, float], None]
"""Is told a command's or action's name, `ok`, `refused`, `fault` or `error`, and the seconds."""


class Dispatcher:
    """Runs each command or click within its user's limits, and answers whatever it raises."""

    def __init__(self, services: Services, catalog: Catalog) -> None:
        self.services = self.table = services  # The second is its older name.
        self.catalog = catalog
        self.observers: list[Observer] = []
        self.afterwards: list[Work] = [self._hint]
        """Done after each command that was not refused."""
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._newest: dict[Hashable, object] = {}
        self._memory = ChannelMemory(services.clock)
        self.rate_limit = RateLimit(services.clock)
        self._unfinished: set[asyncio.Future[None]] = set()
        self._closing = False
        shorten_library_logs()

    async def answer(self, interaction: discord.Interaction, work: Work) -> None:
        finished = asyncio.get_running_loop().create_future()
        self._unfinished.add(finished)
        exchange, began = Exchange(interaction, self.catalog, self._memory), time.perf_counter()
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

    async def merge_edit(self, message: Hashable, edit: Callable[[], Awaitable[None]]) -> None:
        """Edit a shared message in turn, unless a newer edit of it is waiting by then.

        `edit` must read the latest state itself. This can wait out a 429, so answer first.
        """
        self._newest[message] = mine = object()
        async with self.lock(("edit", message)):
            if self._newest.get(message) is mine:
                del self._newest[message]
                await edit()

    async def close(self, patience: float) -> None:
        """Turn new work away, and give what has begun this many seconds to be answered."""
        self._closing = True
        if self._unfinished:
            await asyncio.wait(self._unfinished, timeout=patience)

    async def settings_changed(self, exchange: Exchange) -> None:
        """The rest of the answer goes by the new ones, such as a language."""
        exchange.saved = True
        await self._apply_settings(exchange)

    async def _apply_settings(self, exchange: Exchange) -> None:
        channel = await channel_settings.fetch(self.services, exchange.caller.place)
        exchange.caller = replace(exchange.caller, channel=channel)
        settings = channel_settings.from_stored(self.services, channel.settings)
        exchange.speak(settings.language)
        exchange.pictures = settings.pictures

    async def _answer(self, exchange: Exchange, work: Work) -> str:
        try:
            if self._closing:
                raise Refusal("restarting")
            with self.rate_limit.admit(exchange.caller.id):
                await wait_turn()
                await self._apply_settings(exchange)
                for step in (work, *self.afterwards):
                    await step(exchange)
        except (Refusal, OverBudget) as refusal:
            await _tell(exchange, Text("saved-overtaken") if exchange.saved else refusal.text)
            return "refused"
        except StorageFault as fault:
            await _explain(exchange, fault)
            return "fault"
        except DeliveryError:
            return "fault"
        except Exception:
            await _apologise(exchange)
            return "error"
        return "fault" if exchange.troubled else "ok"

    async def _hint(self, exchange: Exchange) -> None:
        """Tell a manager, once, which permissions would help in this channel."""
        caller, missing = exchange.caller, exchange.missing
        if missing and caller.manages_server and exchange.at_a_table and exchange.can_follow_up:
            try:
                if await channel_settings.claim_hint(self.services, caller, missing):
                    await exchange.send(Reply(_what_would_help(missing), private=True))
            except StorageFault as fault:
                log_fault(exchange, fault)


def _what_would_help(missing: frozenset[Permission]) -> Text:
    if Permission.MEMBER in missing:
        return Text("permissions-no-bot")
    names = (Text(f"permission.{each}") for each in Permission if each in missing)
    return Text("permissions-missing", names=join(", ", names))


def log_fault(exchange: Exchange, fault: StorageFault) -> None:
    log.warning("The database failed during %s: %s", exchange.name, " ".join(str(fault).split()))


async def _explain(exchange: Exchange, fault: StorageFault) -> None:
    log_fault(exchange, fault)
    reason = Text("saved-unfinished" if exchange.saved else f"storage-fault.{fault.kind}")
    await _tell(exchange, reason, unsure=fault.kind is FaultKind.UNSURE)


async def _apologise(exchange: Exchange) -> None:
    reference = secrets.token_hex(4)
    log.exception("Unexpected error, reference %s", reference)
    apology = Text("unexpected-error", reference=code(reference))
    await _tell(exchange, lines(apology, Text("saved-anyway") if exchange.saved else None))


async def _tell(exchange: Exchange, reason: Words, *, unsure: bool = False) -> None:
    try:
        if exchange.saved or unsure:
            await exchange.send(refused(reason))
        else:
            await exchange.decline(reason)
    except discord.HTTPException as error:
        log.warning("Could not deliver a refusal: %s", error)
