"""Matches, and the log of moves and sheet changes that undo reads."""

from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime

from sqlalchemy import ForeignKey, Index, select, text, update
from sqlalchemy.orm import Mapped, mapped_column

from bot.core.formats import Document
from bot.storage.base import Queries, Row, Serial

# The migrations give PostgreSQL's indexes the same conditions. A `postgresql_where` here would load
# that dialect, which takes 2 MiB, for those who use SQLite too.
_LIVE = text("ended_at IS NULL")


class MatchRow(Row):
    """A fight, duel or battle, with its game's state as JSON."""

    __tablename__ = "matches"
    __table_args__ = (
        Index(None, "channel_id", "kind", unique=True, sqlite_where=_LIVE),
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
    parent_id: Mapped[int | None] = mapped_column(default=None)
    """In a thread: the channel, whose options a reminder needs."""
    called_at: Mapped[datetime | None] = mapped_column(default=None)
    """When the turn's ping was last posted."""
    reminders: Mapped[int] = mapped_column(default=0, server_default="0")
    """How many this turn has had."""
    remind_at: Mapped[datetime | None] = mapped_column(default=None, index=True)
    """When to look whether a reminder is due. Looking too early does no harm."""
    call_id: Mapped[int | None] = mapped_column(default=None)
    """The newest message with the turn's controls."""
    call_move: Mapped[str | None] = mapped_column(default=None)
    """The token of the move whose details that message offers."""


class MatchQueries(Queries):
    """Finds a channel's matches."""

    async def get(self, match_id: int) -> MatchRow | None:
        return await self._session.get(MatchRow, match_id)

    async def message_id(self, match_id: int) -> int | None:
        return await self._session.scalar(select(MatchRow.message_id).filter_by(id=match_id))

    async def set_message_id(self, match_id: int, message_id: int) -> None:
        query = update(MatchRow).filter_by(id=match_id).values(message_id=message_id)
        await (await self._session.connection()).execute(query)

    async def live(self, channel_id: int, kind: str) -> MatchRow | None:
        query = select(MatchRow).filter_by(channel_id=channel_id, kind=kind, ended_at=None)
        return await self._session.scalar(query)

    async def live_in(self, guild_id: int, kind: str) -> Sequence[MatchRow]:
        query = select(MatchRow).filter_by(guild_id=guild_id, kind=kind, ended_at=None)
        return (await self._session.scalars(query)).all()

    async def to_remind(
        self, now: datetime, shard_count: int, shard_ids: Collection[int], limit: int
    ) -> list[tuple[int, int]]:
        """The server and the id of each, longest due first."""
        shard = MatchRow.guild_id // 2**22 % shard_count
        query = select(MatchRow.guild_id, MatchRow.id).where(
            MatchRow.remind_at <= now, shard.in_(shard_ids)
        )
        found = await self._session.execute(query.order_by(MatchRow.remind_at).limit(limit))
        return [(guild_id, match_id) for guild_id, match_id in found]

    async def review_reminders(self, guild_id: int, ids: Collection[int], now: datetime) -> None:
        """Of the matches in these channels and their threads, whose options have changed."""
        here = MatchRow.channel_id.in_(ids) | MatchRow.parent_id.in_(ids)
        query = update(MatchRow).filter_by(guild_id=guild_id, ended_at=None).where(here)
        await self._session.execute(query.values(remind_at=now))


_UNDOABLE = text("undo IS NOT NULL")


class ChangeRow(Row):
    """A move in a match, or a change to sheets or documents outside one."""

    __tablename__ = "changes"
    __table_args__ = (
        Index(None, "channel_id", "id", sqlite_where=_UNDOABLE),
        Index(None, "channel_id", "created_at"),
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    token: Mapped[str] = mapped_column(unique=True)
    guild_id: Mapped[int | None] = mapped_column(index=True)
    channel_id: Mapped[int]
    user_id: Mapped[int] = mapped_column(index=True)
    user_name: Mapped[str]
    topic: Mapped[str]
    """The kind of match, `sheet` or `document`."""
    match_id: Mapped[int | None] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), index=True
    )
    created_at: Mapped[datetime]
    entry: Mapped[Document]
    undo: Mapped[Document | None]
    """What was there before, for as long as it can be brought back."""
    undone_at: Mapped[datetime | None] = mapped_column(default=None)


class ChangeQueries(Queries):
    """Finds what can be undone, and makes older steps final."""

    async def by_token(self, token: str) -> ChangeRow | None:
        return await self._session.scalar(select(ChangeRow).filter_by(token=token))

    async def undoable(
        self, channel_id: int, topic: str | None, *, after: int = 0
    ) -> AsyncIterator[ChangeRow]:
        """Newest first, and loaded one by one, because each can hold a whole match."""
        query = select(ChangeRow.id).filter_by(channel_id=channel_id).where(_UNDOABLE)
        if topic is not None:
            query = query.filter_by(topic=topic)
        query = query.where(ChangeRow.id > after).order_by(ChangeRow.id.desc())
        for change_id in await self._session.scalars(query):
            if (row := await self._session.get(ChangeRow, change_id)) and row.undo:
                yield row

    async def last_moved(self, match_id: int) -> datetime | None:
        newest = select(ChangeRow.created_at).filter_by(match_id=match_id)
        return await self._session.scalar(newest.order_by(ChangeRow.id.desc()).limit(1))

    async def settle_moves(self, channel_id: int, topic: str, *, announced: int, most: int) -> None:
        """Leave at most `most` moves open to undo, at most `announced` of them public."""
        is_public = ChangeRow.entry["data", "public"].as_string().is_not(None)
        query = select(is_public).filter_by(channel_id=channel_id, topic=topic).where(_UNDOABLE)
        moves = (await self._session.scalars(query.order_by(ChangeRow.id.desc()))).all()
        too_old = [place for place, public in enumerate(moves) if public][announced:]
        if len(moves) > (keep := min([*too_old, most])):
            await self.settle(channel_id, topic, None, keep=keep)

    async def settle(self, channel_id: int, topic: str, user_id: int | None, *, keep: int) -> None:
        """Make all but the newest `keep` changes final."""
        old = select(ChangeRow.id).filter_by(channel_id=channel_id, topic=topic).where(_UNDOABLE)
        if user_id is not None:
            old = old.filter_by(user_id=user_id)
        old = old.order_by(ChangeRow.id.desc()).offset(keep)
        await self._session.execute(
            update(ChangeRow).where(ChangeRow.id.in_(old)).values(undo=None),
            execution_options={"synchronize_session": False},
        )
