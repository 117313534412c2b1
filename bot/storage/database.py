"""Transactions: one writer at a time, and readers that never wait for it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import async_sessionmaker

from bot.storage import sqlite
from bot.storage.base import Row
from bot.storage.errors import UnusableDatabase
from bot.storage.memo import Memo
from bot.storage.migrate import migrate
from bot.storage.store import Store

_READERS = 4
_Pending = tuple[Callable[[], Row], asyncio.Future[None]]


class Database:
    def __init__(self, url: str) -> None:
        self.path = sqlite.file_of(url)
        self.settings: Memo[dict[str, str]] = Memo()
        self._writer = sqlite.engine(self.path, writes=True)
        self._reader = sqlite.engine(self.path, writes=False, connections=_READERS)
        self._write_session = async_sessionmaker(self._writer, expire_on_commit=False)
        self._read_session = async_sessionmaker(self._reader)
        self._write_lock = asyncio.Lock()
        self._pending: list[_Pending] = []
        self._appender: asyncio.Task[None] | None = None
        self._opened = False

    async def open(self) -> None:
        """Create or upgrade the database, unless that is done already."""
        if self._opened:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # If aiosqlite fails to connect, its thread can outlive the loop and print a traceback.
            sqlite3.connect(self.path).close()
            await migrate(self.path)
        except (OSError, sqlite3.Error, DBAPIError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error)
            raise UnusableDatabase("database-unusable", path=str(self.path), cause=cause) from error
        self._opened = True

    async def close(self) -> None:
        async with self._write_lock:
            await self._reader.dispose()
            await self._writer.dispose()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Store]:
        session = self._read_session()
        try:
            yield Store(session)
        finally:
            if session.in_transaction():  # Most rolls ask nothing, and closing takes a task.
                await asyncio.shield(session.close())

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Store]:
        """Commits at the end, or rolls back on any exception. Do not nest it or await Discord."""
        async with self._write_lock, self._write_session.begin() as session:
            yield Store(session)

    async def append(self, make_row: Callable[[], Row]) -> None:
        """Store a new row, sharing one commit with the others that arrive meanwhile.

        A row that was rolled back cannot be added again, hence the function.
        """
        stored = asyncio.get_running_loop().create_future()
        self._pending.append((make_row, stored))
        if self._appender is None or self._appender.done():
            self._appender = asyncio.create_task(self._drain())
        await asyncio.shield(stored)

    async def _drain(self) -> None:
        while self._pending:
            batch, self._pending = self._pending, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Pending]) -> None:
        try:
            async with self.writing() as store:
                await store.add_many([make_row() for make_row, _ in batch])
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
                return
            for pending in batch:  # One bad row must not fail its neighbours.
                await self._commit([pending])
        else:
            for _, stored in batch:
                stored.set_result(None)
