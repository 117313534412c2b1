"""A GM's monsters as a whole: listing them, and deleting them all."""

from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.services import Services
from bot.table.sheets.sheet import Sheet
from bot.table.sheets.writing import SheetChange


async def size(services: Services, caller: Caller) -> int:
    async with services.database.reading() as store:
        return await store.sheets.bestiary_size(caller.place.scope_id, caller.id)


async def names(services: Services, caller: Caller) -> list[str]:
    async with services.database.reading() as store:
        return await store.sheets.bestiary(caller.place.scope_id, caller.id)


async def clear(services: Services, caller: Caller) -> Words:
    async with services.database.reading() as store:
        rows = await store.sheets.owned(caller.place.scope_id, caller.id, in_bestiary=True)
    if not rows:
        raise Refusal("bestiary-empty")
    gone = [SheetChange(Sheet.of(row), None) for row in rows]
    told = Text("bestiary-cleared", count=len(rows))
    async with changing(services, caller) as change:
        await change.apply(gone)
        await change.log_sheets(told, private=True)
    return told
