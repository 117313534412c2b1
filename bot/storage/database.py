"""Transactions: one writer at a time for each server and user, and readers that never wait."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from contextvars import Context
from typing import Any, NamedTuple, cast
from weakref import WeakValueDictionary

from sqlalchemy import Table, exc, select
from sqlalchemy.ext.asyncio import async_sessionmaker

from bot.core import budget
from bot.storage.backend import Access, cause_of
from bot.storage.base import Columns, Parameters, Query, Row
from bot.storage.errors import FaultKind, StorageFault
from bot.storage.migrate import migrate
from bot.storage.store import Store
from bot.storage.urls import backend_of


class _Queue(asyncio.Lock):
    last_fault: StorageFault | None = None


class WriteQueue:
    """Those who wait share the fate of a transaction that finds the database locked or gone.

    Each would otherwise wait as long again, and change things after Discord had given up on it.
    """

    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Hashable, _Queue] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, key: Hashable) -> AsyncIterator[None]:
        queue = self._queues.setdefault(key, _Queue())
        known = queue.last_fault
        async with queue:
            if (fault := queue.last_fault) and fault is not known:
                raise StorageFault(fault.kind, fault.cause)
            try:
                yield
            except StorageFault as fault:
                if fault.kind in (FaultKind.BUSY, FaultKind.UNREACHABLE):
                    queue.last_fault = StorageFault(fault.kind, fault.cause)
                raise


class _Pending(NamedTuple):
    row: Columns
    stored: asyncio.Future[None]


_Batch = list[_Pending]


class Database:
    """Whatever lets a transaction down from outside is raised as a `StorageFault`."""

    def __init__(self, url: str) -> None:
        self.backend = backend_of(url)
        self._writer = self.backend.engine(Access.WRITE)
        self._reader = self.backend.engine(Access.READ)
        self._write_session = async_sessionmaker(self._writer, expire_on_commit=False)
        self._read_session = async_sessionmaker(self._reader)
        self._turns = WriteQueue()
        self._pending: dict[Table, _Batch] = {}
        self._appender: asyncio.Task[None] | None = None
        self._opened = False

    async def open(self) -> None:
        """Create or upgrade the database, unless that is done already."""
        if self._opened:
            return
        await migrate(self.backend)
        with self.backend.explaining():
            # The connection stays in the pool, which tells `alea restore` that Alea is running.
            async with self._reader.connect() as connection:
                await connection.execute(select(*Row.metadata.tables["applications"].c).limit(1))
        self._opened = True

    async def close(self) -> None:
        if self._appender:
            await self._appender
        self.backend.close()
        await self._reader.dispose()
        await self._writer.dispose()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Store]:
        """Do not nest it."""
        async with self._users_turn(Access.READ):
            session = self._read_session()
            with self._naming_faults():
                try:
                    yield Store(session)
                finally:
                    if session.in_transaction():  # Most rolls ask nothing, and this takes a task.
                        await asyncio.shield(session.close())

    async def fetch(self, query: Query, parameters: Parameters) -> Sequence[Sequence[Any]]:
        """Run a constant query that finds a few rows by index, for what every command asks.

        Nothing is cached, so it sees every write that any process has acknowledged.
        """
        with self._naming_faults():
            if (rows := self.backend.fetch_at_once(query, parameters)) is not None:
                return rows
        async with self.reading() as store:
            return await store.fetch(query, parameters)

    def writing(self, *owner_ids: int) -> AbstractAsyncContextManager[Store]:
        """Commits at the end, or rolls back on any exception. Do not nest it or await Discord.

        Name the servers and users whose data it changes. With none, it locks everyone's.
        """
        return self._transaction(owner_ids or None)

    async def append(self, table: type[Row], columns: Columns) -> None:
        """Store a new row, sharing one commit with the others that arrive meanwhile."""
        stored = asyncio.get_running_loop().create_future()
        self._pending.setdefault(cast(Table, table.__table__), []).append(_Pending(columns, stored))
        if self._appender is None or self._appender.done():
            self._appender = asyncio.create_task(self._drain(), context=Context())
        await stored
        budget.commit()

    @asynccontextmanager
    async def _users_turn(self, use: Access) -> AsyncIterator[None]:
        """One user's transactions wait for each other, so that nobody waits for two of them."""
        user_id = budget.user_id()
        async with nullcontext() if user_id is None else self._turns.take((use, user_id)):
            budget.spend(0)  # Those that went first may have used up the user's share.
            yield

    @asynccontextmanager
    async def _transaction(self, owner_ids: Sequence[int] | None) -> AsyncIterator[Store]:
        async with self._users_turn(Access.WRITE), self._turns.take(self._queue_of(owner_ids)):
            with self._naming_faults():
                async with self._write_session() as session:
                    await self.backend.lock(await session.connection(), owner_ids)
                    yield Store(session)
                    await session.flush()
                    with self._naming_faults(committing=True):
                        await session.commit()
        budget.commit()

    def _queue_of(self, owner_ids: Sequence[int] | None) -> Hashable:
        """A busy server waits in its own, where it does not use up the others' connections."""
        return owner_ids and owner_ids[0] if self.backend.locks_by_owner else None

    @contextmanager
    def _naming_faults(self, *, committing: bool = False) -> Iterator[None]:
        try:
            yield
        except exc.TimeoutError as error:
            raise StorageFault(FaultKind.BUSY, cause_of(error)) from None
        except self.backend.failures as error:
            kind = self.backend.fault_kind(error)
            if kind is FaultKind.UNREACHABLE and committing and self.backend.is_on_network:
                kind = FaultKind.UNSURE  # Only the answer may have been lost.
            if kind:
                raise StorageFault(kind, cause_of(error)) from None
            raise

    async def _drain(self) -> None:
        while self._pending:
            table, batch = self._pending.popitem()
            await self._commit(table, batch, waiting=self._pending)

    async def _commit(self, table: Table, batch: _Batch, waiting: dict[Table, _Batch]) -> None:
        try:
            async with self._turns.take(self._queue_of(())):
                batch += waiting.pop(table, ())  # They came while it queued, and would queue again.
                with self._naming_faults():
                    async with self._writer.connect() as connection:
                        await self.backend.append(connection, table, [each.row for each in batch])
                        with self._naming_faults(committing=True):
                            await connection.commit()
                        for each in _awaited(batch):  # They need not wait for it to close.
                            each.stored.set_result(None)
        except Exception as error:
            for pending in (failed := _awaited(batch)):
                if len(failed) == 1 or isinstance(error, StorageFault):
                    pending.stored.set_exception(error)
                else:  # One bad row must not fail its neighbours.
                    await self._commit(table, [pending], waiting={})


def _awaited(batch: _Batch) -> _Batch:
    return [each for each in batch if not each.stored.done()]
