from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Queries, Row
from bot.storage.changes import ChangeRow
from bot.storage.rolls import RollRow


class MembershipRow(Row):
    """A server that the bot is in, or has been removed from.

    One that only has users with their own install has no row, so its data is never cleared.
    """

    __tablename__ = "memberships"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    left_at: Mapped[datetime | None]
    """When it was removed, or a later time at which someone still played there."""


class MembershipQueries(Queries):
    async def all(self) -> Sequence[MembershipRow]:
        return (await self._session.scalars(select(MembershipRow))).all()

    async def played_since_leaving(self) -> list[tuple[int, datetime]]:
        """Servers, each with the time of its last roll and again with that of its last change."""
        found: list[tuple[int, datetime]] = []
        for log in (RollRow, ChangeRow):
            query = (
                select(MembershipRow.guild_id, func.max(log.created_at))
                .where(
                    log.guild_id == MembershipRow.guild_id, log.created_at > MembershipRow.left_at
                )
                .where(MembershipRow.left_at.is_not(None))
                .group_by(MembershipRow.guild_id)
            )
            found += [(guild_id, last) for guild_id, last in await self._session.execute(query)]
        return found

    async def count_from(self, guild_id: int, moment: datetime) -> None:
        """Unless the bot has been invited back meanwhile."""
        query = update(MembershipRow).filter_by(guild_id=guild_id).values(left_at=moment)
        await self._session.execute(query.where(MembershipRow.left_at < moment))
