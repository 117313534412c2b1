"""What every table has in common."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import (
    JSON,
    BigInteger,
    ColumnElement,
    CompoundSelect,
    DateTime,
    Dialect,
    Integer,
    MetaData,
    Select,
    Text,
    TypeDecorator,
    cast,
    func,
    literal,
)
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import DeclarativeBase, MappedAsDataclass, registry

from bot.core.formats import Document

_BATCH_BYTES = 100_000
_ROW_BYTES = 1000  # Making any row costs about as much as reading this much of a document.

# SQLite numbers rows by itself only in a column of type INTEGER, which has 64 bits there.
Serial = BigInteger().with_variant(Integer, "sqlite")


class UtcDateTime(TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class NulFreeText(TypeDecorator[str]):
    """Text without NUL, which PostgreSQL cannot store."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", " ")

    process_result_value = process_bind_param  # An SQLite file may hold one from before.


class Row(MappedAsDataclass, DeclarativeBase, kw_only=True, eq=False):
    """The base of every table's class."""

    registry = registry(
        # Constraints need names, or a migration cannot alter them on SQLite.
        metadata=MetaData(
            naming_convention={
                "pk": "pk_%(table_name)s",
                "fk": "fk_%(table_name)s_%(column_0_N_name)s",
                "uq": "uq_%(table_name)s_%(column_0_N_name)s",
                "ix": "ix_%(table_name)s_%(column_0_N_name)s",
                "ck": "ck_%(table_name)s_%(constraint_name)s",
            }
        ),
        type_annotation_map={
            int: BigInteger,
            str: NulFreeText,
            datetime: UtcDateTime,
            Document: JSON(none_as_null=True),
        },
    )


Query: TypeAlias = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
Parameters: TypeAlias = Mapping[str, int | str | None]
Columns: TypeAlias = Mapping[str, Any]
R = TypeVar("R", bound=Row)
K = TypeVar("K")


class Queries:
    """The base of a group of queries, which run in one transaction's session."""

    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def _by_key(self, query: Select[R]) -> list[R]:
        """Sorted here, because PostgreSQL's order depends on the locale that it was set up with."""
        return sorted(await self._session.scalars(query), key=attrgetter("key"))


def size_of(table: type[Row]) -> ColumnElement[int]:
    """The length of a row's documents, which is all but a little of it."""
    documents = (column for column in table.__table__.columns if isinstance(column.type, JSON))
    return sum((func.coalesce(func.length(cast(each, Text)), 0) for each in documents), literal(0))


def batched(sized: Iterable[tuple[K, int]]) -> list[list[K]]:
    """Keys, in batches whose rows can be loaded and used without keeping the event loop long."""
    batches: list[list[K]] = []
    room = 0
    for key, size in sized:
        if room <= 0:
            batches.append([])
            room = _BATCH_BYTES
        batches[-1].append(key)
        room -= size + _ROW_BYTES
    return batches


def new_token() -> str:
    """A row's name in buttons. Gaps between serial numbers would betray secret rows."""
    return secrets.token_hex(8)
