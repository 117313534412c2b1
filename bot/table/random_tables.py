"""Keeping a server's random tables and a GM's secret ones, and rolling on them."""

from dataclasses import dataclass

from bot.core import budget
from bot.core.formats import Format
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.random_tables import files, wording
from bot.random_tables.table import MAX_COUNT, RandomTable, Roller
from bot.storage.store import Store
from bot.table import documents, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.checks import TABLE_ROLL
from bot.table.documents import Documents, Found, Listed
from bot.table.records import Record, Request, Result, Visibility
from bot.table.services import Services

MAX_TABLES = 200
TABLES = Documents("table", Format(RandomTable), max_count=MAX_TABLES)
_STEPS_TO_LOAD = 200
_CHARACTERS_A_STEP = 60


@dataclass(frozen=True)
class Saved:
    """A table as it is now kept, and what is wrong with its links to others."""

    table: Found[RandomTable]
    replaced: bool
    faults: tuple[Words, ...]


async def roll(
    services: Services, caller: Caller, name: str, count: int, visibility: Visibility | None
) -> Record:
    """Without a `visibility` it is public, unless it could tell of a secret table."""
    if count > MAX_COUNT:
        raise Refusal("tables-count", limit=MAX_COUNT)
    async with services.database.reading() as store:
        found = await TABLES.require(store, caller, name)
        table, linked = found.value, await _within_reach(store, caller, found.value)
        if visibility is None:
            secrets = {name_key(e.name) for e in await TABLES.listed(store, caller) if e.secret}
            is_secret = found.secret or secrets & (linked.keys() - {name_key(table.name)})
            visibility = Visibility.SELF if is_secret else Visibility.PUBLIC
        await rolls.audience(store, caller, visibility)
    roller = Roller(services.dice, linked)
    made, draws = zip(*(roller.draw(table) for _ in range(count)), strict=True)
    outcome = TABLE_ROLL.of(wording.fitted(draws))
    result = Result(Request(table.dice, table.name, count), made, check=outcome)
    async with changing(services, caller) as change:
        return await rolls.keep(change, result, visibility)


async def roll_again(services: Services, caller: Caller, token: str) -> Record:
    """On the table as it is now, which for this caller may be a secret one."""
    earlier = await rolls.to_repeat(services, caller, token)
    request = earlier.result.request
    visibility = None if earlier.visibility is Visibility.PUBLIC else earlier.visibility
    return await roll(services, caller, request.label, request.repeat, visibility)


async def save(
    services: Services, caller: Caller, table: RandomTable, secret: bool | None
) -> Saved:
    """It replaces the one of its name, and unless `secret` says otherwise is as secret as that."""
    async with services.database.reading() as store:
        linked = await _within_reach(store, caller, table)
    faults = (
        files.fault("missing", [name for name in table.links if name_key(name) not in linked]),
        files.fault("cycle", files.cycle(table, linked), " → "),
    )
    async with changing(services, caller) as change:
        old = await TABLES.find(change.store, caller, table.name)
        secret = bool(old and old.secret) if secret is None else secret
        if old and old.secret != secret:
            await change.remove(TABLES, old)
        await change.save(TABLES, table.name, table, secret=secret)
        await change.log_documents(Text("tables-saved", name=table.name), private=True)
    return Saved(Found(table.name, secret, table), bool(old), tuple(filter(None, faults)))


async def delete(services: Services, caller: Caller, name: str) -> Words:
    async with changing(services, caller) as change:
        found = await TABLES.require(change.store, caller, name)
        await change.remove(TABLES, found)
        await change.log_documents(told := Text("tables-deleted", name=found.name), private=True)
    return told


async def require_may_change(services: Services, caller: Caller) -> None:
    async with services.database.reading() as store:
        await documents.require_keeper(store, caller)


async def to_replace(services: Services, caller: Caller, name: str) -> Found[RandomTable] | None:
    """Refuses whoever may not change tables, before they have typed one."""
    async with services.database.reading() as store:
        await documents.require_keeper(store, caller)
        return await TABLES.find(store, caller, name)


async def named(services: Services, caller: Caller, name: str) -> Found[RandomTable]:
    async with services.database.reading() as store:
        return await TABLES.require(store, caller, name)


async def listed(services: Services, caller: Caller) -> list[Listed]:
    async with services.database.reading() as store:
        return await TABLES.listed(store, caller)


async def _within_reach(store: Store, caller: Caller, table: RandomTable) -> dict[str, RandomTable]:
    """The table, and all that its entries can lead to for this caller, by their names' keys."""
    found, waiting = {name_key(table.name): table}, [table]
    known = {*map(name_key, await TABLES.names(store, caller))} if table.links else set()
    while waiting:
        for key in map(name_key, waiting.pop().links):
            if key in known and key not in found and (more := await TABLES.get(store, caller, key)):
                size = sum(len(each.text) for each in more.entries) // _CHARACTERS_A_STEP
                budget.spend(_STEPS_TO_LOAD + len(more.entries) + len(more.links) + size)
                found[key] = more
                waiting.append(more)
    return found
