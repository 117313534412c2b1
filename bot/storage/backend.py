"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from typing import Any, ClassVar

from pydantic_core import from_json, to_json
from sqlalchemy import Column, Dialect, Table, insert
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.core.formats import Encoded
from bot.core.markdown import one_line
from bot.core.text import Text
from bot.storage.base import Columns, Parameters, Query
from bot.storage.errors import FaultKind, UnusableDatabase

BUSY_SECONDS = 1.5  # Leaves time to tell the user within Discord's three seconds.


def _as_json(value: object) -> str:
    return value if isinstance(value, Encoded) else to_json(value, ensure_ascii=True).decode()


ENGINE_OPTIONS: Mapping[str, Any] = {
    "max_overflow": 0,
    "hide_parameters": True,  # An error in the log must not quote a secret roll.
    "json_serializer": _as_json,
    "json_deserializer": from_json,
}

Batch = Sequence[tuple[object, ...]]


class Access(Enum):
    """What a connection is for."""

    READ = auto()
    WRITE = auto()
    MIGRATE = auto()
    """Waits long for its lock, since another process may be migrating."""
    INSPECT = auto()
    """Reads for as long as it takes, and leaves no trace."""


class Backend(ABC):
    """One database, and how to connect to it, lock it and read its errors."""

    name: str
    """For messages and logs, so without a password."""
    caveat: Text | None = None
    """For the host, if the connection is not quite what the URL asks for."""
    locks_by_owner: ClassVar[bool]
    """Whether two servers can be written to at once."""
    is_on_network: ClassVar[bool]
    failures: tuple[type[Exception], ...]
    """What the driver raises when the database lets it down."""

    @abstractmethod
    def engine(self, use: Access) -> AsyncEngine: ...

    @abstractmethod
    async def lock(self, connection: AsyncConnection, owner_ids: Sequence[int] | None) -> None:
        """Keep other writers from these servers' and users' data; with `None`, from all of it."""

    @abstractmethod
    def fault_kind(self, error: BaseException) -> FaultKind | None:
        """`None` if the error is Alea's own, such as a broken constraint."""

    @abstractmethod
    def unusable(self, cause: str) -> UnusableDatabase: ...

    @abstractmethod
    def prepare(self) -> None:
        """Whatever must exist before the first connection."""

    @abstractmethod
    async def require_fit(self, connection: AsyncConnection) -> None:
        """Refuse now what would fail at the first roll."""

    @abstractmethod
    async def keep_before_upgrade(self, revision: str) -> None: ...

    @abstractmethod
    async def has_orphans(self, connection: AsyncConnection) -> bool: ...

    @abstractmethod
    async def is_in_use(self) -> bool:
        """Whether a running Alea has it open."""

    @abstractmethod
    async def counter(self, connection: AsyncConnection, table: str) -> int:
        """The last id that the table gave out, which may be that of a deleted row."""

    @abstractmethod
    async def set_counter(self, connection: AsyncConnection, table: str, last_id: int) -> None: ...

    def fetch_at_once(self, query: Query, parameters: Parameters) -> Batch | None:
        """The rows, if they can be had without waiting for anything."""
        return None

    def close(self) -> None:  # noqa: B027
        """Let go of what `fetch_at_once` holds."""

    async def append(
        self, connection: AsyncConnection, table: Table, rows: Sequence[Columns]
    ) -> None:
        """Insert rows with the same columns, as all that a transaction does. It may commit."""
        await self.lock(connection, ())
        await connection.execute(insert(table), rows)

    async def load(
        self, connection: AsyncConnection, table: Table, batches: AsyncIterator[Batch]
    ) -> None:
        """Insert whole rows in bulk."""
        statement = str(insert(table).compile(dialect=connection.dialect))
        async for rows in batches:
            await connection.exec_driver_sql(statement, encoded(connection.dialect, table.c, rows))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn the driver's failures into a line for the host."""
        try:
            yield
        except self.failures as error:
            raise self.unusable(cause_of(error)) from None

    @asynccontextmanager
    async def once(self, use: Access) -> AsyncIterator[AsyncConnection]:
        """One transaction on a connection of its own."""
        engine = self.engine(use)
        try:
            with self.explaining():
                async with engine.begin() as connection:
                    yield connection
        finally:
            await engine.dispose()


def encoded(
    dialect: Dialect, columns: Iterable[Column[Any]], rows: Iterable[Iterable[object]]
) -> list[tuple[object, ...]]:
    """As the driver takes them. Going by column is faster than `execute` is by row."""
    encoders = (each.type.dialect_impl(dialect).bind_processor(dialect) for each in columns)
    by_column = (
        map(encode, values) if encode else values
        for encode, values in zip(encoders, zip(*rows, strict=True), strict=True)
    )
    return list(zip(*by_column, strict=True))


def driver_error(error: BaseException) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def cause_of(error: BaseException) -> str:
    """The first line only, as the next may quote a row."""
    first, _, _ = str(driver_error(error)).partition("\n")
    return one_line(first) or type(error).__name__
