"""Which commands Discord already has. It limits how often they may be sent."""

from bot.storage.applications import ApplicationRow
from bot.table.context import Table


async def is_current(table: Table, application_id: int, digest: str) -> bool:
    async with table.database.reading() as store:
        return await store.applications.commands_digest(application_id) == digest


async def remember(table: Table, application_id: int, digest: str) -> None:
    async with table.database.writing() as store:
        await store.put(ApplicationRow(id=application_id, commands_digest=digest))
