from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Queries, Row


class MembershipRow(Row):
    """A server that the bot is in, or has been removed from.

    One that only has users with their own install has no row, so its data is never cleared.
    """

    __tablename__ = "memberships"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    left_at: Mapped[datetime | None]


class MembershipQueries(Queries):
    async def all(self) -> Sequence[MembershipRow]:
        return (await self._session.scalars(select(MembershipRow))).all()
