from datetime import datetime

from sqlalchemy import delete
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Queries, Row


class LoginRow(Row):
    """The last login of the process whose lowest shard this is, unless it then stopped cleanly."""

    __tablename__ = "logins"

    shard: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    strikes: Mapped[int]
    """How many recent logins, this one included, have not ended in a clean stop."""
    created_at: Mapped[datetime]


class LoginQueries(Queries):
    async def last(self, shard: int) -> LoginRow | None:
        return await self._session.get(LoginRow, shard)

    async def forget(self, shard: int) -> None:
        await self._session.execute(delete(LoginRow).where(LoginRow.shard == shard))
