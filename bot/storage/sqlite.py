"""Connections to an SQLite file, set up so that no update is lost."""

from pathlib import Path
from typing import Any

import aiosqlite
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage.errors import UnusableDatabase

_BUSY_SECONDS = 1.5  # Leaves time to tell the user within Discord's three seconds.


def file_of(database_url: str) -> Path:
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase("database-url-invalid") from None
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise UnusableDatabase("database-url-invalid")
    return Path(url.database).expanduser().absolute()


def engine(
    path: Path, *, writes: bool, connections: int = 1, foreign_keys: bool = True
) -> AsyncEngine:
    made = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,  # An error in the log must not quote a secret roll.
        connect_args={"timeout": _BUSY_SECONDS},
    )

    @event.listens_for(made.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None  # Transactions are begun below, not by the driver.
        cursor = connection.cursor()
        if writes:
            cursor.execute("PRAGMA journal_mode = WAL")
            cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute(f"PRAGMA foreign_keys = {foreign_keys}")
        cursor.execute(f"PRAGMA query_only = {not writes}")
        cursor.close()

    @event.listens_for(made.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # Taking the write lock before reading is what keeps a read-then-write whole.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return made


async def copy(source: Path, target: Path) -> None:
    """A consistent copy, even of a database that is in use."""
    async with aiosqlite.connect(source) as original, aiosqlite.connect(target) as duplicate:
        await original.backup(duplicate)
