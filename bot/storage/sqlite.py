"""Connections to an SQLite file, set up so that no update is lost."""

import logging
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Any, cast

import aiosqlite
from sqlalchemy import URL, Connection, Table, event
from sqlalchemy.dialects.sqlite import dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import snapshots
from bot.storage.backend import (
    BUSY_SECONDS,
    ENGINE_OPTIONS,
    Access,
    Backend,
    Batch,
    driver_error,
    encoded,
)
from bot.storage.base import Columns, Parameters, Query
from bot.storage.errors import FaultKind, UnusableDatabase

log = logging.getLogger(__name__)

_READERS = 4
_MIGRATION_SECONDS = 60
_SMALL_CACHE = "PRAGMA cache_size = -500"  # A reader's is emptied whenever anyone commits.
_FAULTS = {
    sqlite3.SQLITE_BUSY: FaultKind.BUSY,
    sqlite3.SQLITE_LOCKED: FaultKind.BUSY,
    sqlite3.SQLITE_FULL: FaultKind.FULL,
    sqlite3.SQLITE_IOERR: FaultKind.UNREACHABLE,
    sqlite3.SQLITE_CANTOPEN: FaultKind.UNREACHABLE,
    sqlite3.SQLITE_READONLY: FaultKind.UNREACHABLE,
    sqlite3.SQLITE_CORRUPT: FaultKind.UNREACHABLE,
    sqlite3.SQLITE_NOTADB: FaultKind.UNREACHABLE,
}


class SQLite(Backend):
    """A database in one file, in WAL mode."""

    locks_by_owner = False
    is_on_network = False
    failures = (DBAPIError, OSError, sqlite3.Error)

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        self._direct: sqlite3.Connection | None = None

    def engine(self, use: Access) -> AsyncEngine:
        writes = use in (Access.WRITE, Access.MIGRATE)
        made = create_async_engine(
            URL.create("sqlite+aiosqlite", database=self.name),
            pool_size=_READERS if use is Access.READ else 1,
            connect_args={"timeout": _MIGRATION_SECONDS if use is Access.MIGRATE else BUSY_SECONDS},
            **ENGINE_OPTIONS,
        )

        @event.listens_for(made.sync_engine, "connect")
        def configure(connection: Any, _record: object) -> None:
            connection.isolation_level = None  # Transactions are begun below, not by the driver.
            cursor = connection.cursor()
            cursor.execute("PRAGMA synchronous = FULL")
            # With them on, SQLite's way of altering a table deletes the rows that refer to it.
            cursor.execute(f"PRAGMA foreign_keys = {use is not Access.MIGRATE}")
            cursor.execute(f"PRAGMA query_only = {not writes}")
            if use is Access.READ:
                cursor.execute(_SMALL_CACHE)
            cursor.close()

        @event.listens_for(made.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            # Taking the write lock before reading is what keeps a read-then-write whole.
            statement = "BEGIN IMMEDIATE" if writes else "BEGIN"
            # Through SQLAlchemy it would be three calls on the driver's thread, and not one.
            connection.connection.run_async(lambda driver: driver.execute(statement))

        return made

    def fetch_at_once(self, query: Query, parameters: Parameters) -> Batch:
        """On the event loop: in WAL mode a reader never waits, and a thread would cost far more."""
        if self._direct is None:
            self._direct = sqlite3.connect(self.path, timeout=0.05, check_same_thread=False)
            self._direct.execute(_SMALL_CACHE)
        statement, constants = _compiled(query)
        return self._direct.execute(statement, {**constants, **parameters}).fetchall()

    async def append(
        self, connection: AsyncConnection, table: Table, rows: Sequence[Columns]
    ) -> None:
        """As one statement, which commits itself."""
        names = [*rows[0]]
        columns = [table.c[each] for each in names]
        values = encoded(connection.dialect, columns, map(itemgetter(*names), rows))
        marks = ", ".join([f"({', '.join('?' * len(names))})"] * len(rows))
        statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES {marks}"
        driver = (await connection.get_raw_connection()).driver_connection
        await cast(aiosqlite.Connection, driver).execute(statement, [*chain(*values)])

    def close(self) -> None:
        if direct := self._direct:
            self._direct = None
            direct.close()

    async def lock(self, connection: AsyncConnection, owner_ids: Sequence[int] | None) -> None:
        """`BEGIN IMMEDIATE` has locked the whole file."""

    def fault_kind(self, error: BaseException) -> FaultKind | None:
        code = getattr(driver_error(error), "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_IOERR_FSYNC:  # Only a commit syncs.
            return FaultKind.UNSURE
        return _FAULTS.get(code & 0xFF)

    def unusable(self, cause: str) -> UnusableDatabase:
        return UnusableDatabase("database-unusable", path=self.name, cause=cause)

    def prepare(self) -> None:
        """Without aiosqlite, whose thread prints a traceback after failing to connect."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(snapshots.OWNER_ONLY)
        with closing(sqlite3.connect(self.path)) as connection:
            # Of two processes that switch at once, SQLite fails one without making it wait.
            for tries_left in reversed(range(20)):
                try:
                    connection.execute("PRAGMA journal_mode = WAL")
                    return
                except sqlite3.OperationalError as error:
                    if not (tries_left and self.fault_kind(error) is FaultKind.BUSY):
                        raise
                    time.sleep(0.05)

    async def require_fit(self, connection: AsyncConnection) -> None:
        await connection.exec_driver_sql("PRAGMA user_version = 0")  # Fails on a read-only file.

    async def keep_before_upgrade(self, revision: str) -> None:
        backup = self.path.with_name(f"{self.path.name}.{revision}.bak")
        await snapshots.take(self.path, backup)
        log.info("The database as it was is kept as %s", backup)

    async def has_orphans(self, connection: AsyncConnection) -> bool:
        return (await connection.exec_driver_sql("PRAGMA foreign_key_check")).first() is not None

    async def is_in_use(self) -> bool:
        """In WAL mode, any open connection keeps another from taking the file for itself."""
        with self.explaining():
            if not self.path.is_file():
                return False
        try:
            with closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)) as probe:
                probe.execute("PRAGMA locking_mode = EXCLUSIVE")
                probe.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:  # A damaged file is the usual reason to restore.
            return self.fault_kind(error) is FaultKind.BUSY
        return False

    async def counter(self, connection: AsyncConnection, table: str) -> int:
        if not await _has_counters(connection):
            return 0
        query = "SELECT seq FROM sqlite_sequence WHERE name = ?"
        return (await connection.exec_driver_sql(query, (table,))).scalar() or 0

    async def set_counter(self, connection: AsyncConnection, table: str, last_id: int) -> None:
        if await _has_counters(connection):
            run = connection.exec_driver_sql
            await run("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            await run("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last_id))


@cache
def _compiled(query: Query) -> tuple[str, Mapping[str, object]]:
    compiled = query.compile(dialect=dialect(paramstyle="named"))
    return str(compiled), compiled.params


async def _has_counters(connection: AsyncConnection) -> bool:
    query = "SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'"
    return (await connection.exec_driver_sql(query)).first() is not None
