"""What every table has in common."""

import secrets
from datetime import UTC, datetime
from operator import attrgetter
from typing import TypeVar

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    Integer,
    MetaData,
    Select,
    Text,
    TypeDecorator,
)
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import DeclarativeBase, MappedAsDataclass, registry

from bot.core.formats import Document

# SQLite numbers rows by itself only in a column of type INTEGER, which has 64 bits there.
Serial = BigInteger().with_variant(Integer, "sqlite")


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would hand it back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Plain(TypeDecorator[str]):
    """Text without NUL, which PostgreSQL cannot store."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", " ")

    process_result_value = process_bind_param  # An SQLite file may hold one from before.


class Row(MappedAsDataclass, DeclarativeBase, kw_only=True, eq=False):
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
            str: Plain,
            datetime: Moment,
            Document: JSON(none_as_null=True),
        },
    )


R = TypeVar("R", bound=Row)


class Queries:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session

    async def _by_key(self, query: Select[R]) -> list[R]:
        """Sorted here, because PostgreSQL's order depends on the locale that it was set up with."""
        return sorted(await self._session.scalars(query), key=attrgetter("key"))


def new_token() -> str:
    """A row's name in buttons. Gaps between serial numbers would betray secret rows."""
    return secrets.token_hex(8)
