from datetime import datetime

from sqlalchemy import Index, select, text
from sqlalchemy.orm import Mapped, mapped_column

from bot.core.formats import Document
from bot.storage.base import Queries, Row, Serial

_LIVE = text("ended_at IS NULL")


class MatchRow(Row):
    __tablename__ = "matches"
    __table_args__ = (
        Index(None, "channel_id", "kind", unique=True, sqlite_where=_LIVE, postgresql_where=_LIVE),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    token: Mapped[str]
    """In every button of the match. An undo renews it."""
    stamp: Mapped[str]
    """In the buttons of one turn. A new turn or prompt renews it."""
    guild_id: Mapped[int] = mapped_column(index=True)
    channel_id: Mapped[int]
    kind: Mapped[str]
    starter_id: Mapped[int]
    state: Mapped[Document]
    created_at: Mapped[datetime]
    message_id: Mapped[int | None] = mapped_column(default=None)
    nudged_at: Mapped[datetime | None] = mapped_column(default=None)
    ended_at: Mapped[datetime | None] = mapped_column(default=None)


class MatchQueries(Queries):
    async def get(self, match_id: int) -> MatchRow | None:
        return await self._session.get(MatchRow, match_id)

    async def live(self, channel_id: int, kind: str) -> MatchRow | None:
        query = select(MatchRow).filter_by(channel_id=channel_id, kind=kind, ended_at=None)
        return await self._session.scalar(query)
