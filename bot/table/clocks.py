"""A channel's progress clocks, which its GMs keep, or anyone where there is no GM."""

from dataclasses import dataclass, replace

from bot.core.formats import Format
from bot.core.markdown import Markup
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, bold, join
from bot.table.caller import Caller
from bot.table.changes import Change, changing
from bot.table.documents import Documents, Found, Scope, require_keeper_if_any
from bot.table.services import Services

MAX_SEGMENTS = 12
MAX_CLOCKS = 25


@dataclass(frozen=True)
class ProgressClock:
    """A circle of segments that fill up."""

    segments: int
    filled: int = 0


CLOCKS = Documents(
    "clock", Format(ProgressClock), Scope.CHANNEL, max_count=MAX_CLOCKS, keepers_only=False
)


async def read(services: Services, caller: Caller, name: str) -> Found[ProgressClock]:
    async with services.database.reading() as store:
        return await CLOCKS.require(store, caller, name)


async def listing(services: Services, caller: Caller) -> list[Found[ProgressClock]]:
    async with services.database.reading() as store:
        listed = await CLOCKS.listed(store, caller)
        found = [await CLOCKS.find(store, caller, each.name, each.secret) for each in listed]
        return [each for each in found if each]


async def create(
    services: Services, caller: Caller, name: str, clock: ProgressClock, *, secret: bool
) -> Found[ProgressClock]:
    if clock.filled > clock.segments:
        raise Refusal("clock-overfilled", limit=clock.segments)
    async with changing(services, caller) as change:
        await require_keeper_if_any(change.store, caller)
        made = Found(await CLOCKS.free_name(change.store, caller, name), secret, clock)
        return await _save(change, made, Text("clock-made", name=made.name))


async def tick(services: Services, caller: Caller, name: str, amount: int) -> Found[ProgressClock]:
    """It stops at empty and at full."""
    async with changing(services, caller) as change:
        found = await _for_changing(change, name)
        clock = found.value
        filled = min(max(clock.filled + amount, 0), clock.segments)
        if filled == clock.filled:
            raise Refusal("clock-stays", name=found.name, filled=filled, segments=clock.segments)
        told = join(
            " ", (bold(found.name), Markup(f"{clock.filled} → {filled} / {clock.segments}"))
        )
        return await _save(change, replace(found, value=replace(clock, filled=filled)), told)


async def reveal(services: Services, caller: Caller, name: str) -> Found[ProgressClock]:
    async with changing(services, caller) as change:
        found = await _for_changing(change, name)
        if await CLOCKS.find(change.store, caller, found.name, secret=False):
            raise Refusal("clock-is-open", name=found.name)
        await change.remove(CLOCKS, found)
        told = Text("clock-revealed", name=found.name)
        return await _save(change, replace(found, secret=False), told)


async def delete(services: Services, caller: Caller, name: str) -> tuple[Words, bool]:
    """What to tell, and whether that is a secret."""
    async with changing(services, caller) as change:
        await change.remove(CLOCKS, found := await _for_changing(change, name))
        told = Text("clock-deleted", name=found.name)
        await change.log_documents(told, private=found.secret)
        return told, found.secret


async def _for_changing(change: Change, name: str) -> Found[ProgressClock]:
    await require_keeper_if_any(change.store, change.caller)
    return await CLOCKS.require(change.store, change.caller, name)


async def _save(change: Change, clock: Found[ProgressClock], told: Words) -> Found[ProgressClock]:
    await change.save(CLOCKS, clock.name, clock.value, secret=clock.secret)
    await change.log_documents(told, private=clock.secret)
    return clock
