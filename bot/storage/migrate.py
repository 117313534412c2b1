"""Brings the database up to date at start."""

import asyncio
import logging
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import revisions
from bot.storage.backend import Backend, Use
from bot.storage.errors import UnusableDatabase
from bot.storage.revisions import SCRIPTS

log = logging.getLogger(__name__)


async def migrate(backend: Backend, scripts: Path = SCRIPTS) -> None:
    """Upgrade in one transaction, whose lock makes a second process wait its turn."""
    with backend.explaining():
        await asyncio.to_thread(backend.prepare)
    async with backend.once(Use.MIGRATE) as connection:
        await backend.lock(connection, None)
        await backend.require_fit(connection)
        current = await revision_of(backend, connection, scripts)
        newest = revisions.known(scripts)[0]
        if current == newest:
            return
        log.info("Migrating the database from %s to %s", current or "nothing", newest)
        if current is not None:
            await backend.keep_before_upgrade(current)
        await connection.run_sync(revisions.upgrade, newest, scripts)
        if await backend.has_orphans(connection):
            raise UnusableDatabase("database-inconsistent", path=backend.name)


async def revision_of(
    backend: Backend, connection: AsyncConnection, scripts: Path = SCRIPTS
) -> str | None:
    """`None` if the database has no tables of Alea's. Refuses one from a later release."""
    current = await connection.run_sync(revisions.current)
    if current is not None and current not in revisions.known(scripts):
        raise UnusableDatabase("database-too-new", path=backend.name)
    return current
