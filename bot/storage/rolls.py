"""The tables of rolls, of who may see them, and of those that a GM asked for."""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime

from sqlalchemy import CheckConstraint, ColumnElement, ForeignKey, Index, or_, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.core.formats import Document
from bot.storage.base import Queries, Row, Serial, batched, size_of

_IDS_AT_ONCE = 500


class AskRow(Row):
    """A roll that a GM has asked everyone to make."""

    __tablename__ = "asks"

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    token: Mapped[str] = mapped_column(unique=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    channel_id: Mapped[int]
    user_id: Mapped[int] = mapped_column(index=True)
    user_name: Mapped[str]
    dice: Mapped[str]
    label: Mapped[str]
    blind: Mapped[bool]
    created_at: Mapped[datetime]
    dialect: Mapped[str] = mapped_column(default="alea", server_default="alea")
    message_id: Mapped[int | None] = mapped_column(default=None)


class RollViewerRow(Row):
    """Someone who may see a secret roll, fixed when it was rolled."""

    __tablename__ = "roll_viewers"

    roll_id: Mapped[int] = mapped_column(
        ForeignKey("rolls.id", ondelete="CASCADE"), primary_key=True, init=False
    )
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)


class RollRow(Row):
    """One command's dice, with the result as JSON."""

    __tablename__ = "rolls"
    __table_args__ = (
        CheckConstraint("visibility IN ('public', 'gm', 'blind', 'self')", name="visibility"),
        Index(None, "channel_id", "id"),
        Index(None, "user_id", "channel_id", "id"),
        Index(None, "ask_id", "user_id", unique=True),
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    token: Mapped[str] = mapped_column(unique=True)
    guild_id: Mapped[int | None] = mapped_column(index=True)
    channel_id: Mapped[int]
    user_id: Mapped[int]
    user_name: Mapped[str]
    visibility: Mapped[str]
    created_at: Mapped[datetime]
    result: Mapped[Document]
    revealed_at: Mapped[datetime | None] = mapped_column(default=None)
    ask_id: Mapped[int | None] = mapped_column(
        ForeignKey("asks.id", ondelete="SET NULL"), default=None
    )
    move_token: Mapped[str | None] = mapped_column(default=None)
    """Of the move in a match that rolled it."""
    viewers: Mapped[list[RollViewerRow]] = relationship(
        default_factory=list, lazy="selectin", cascade="all, delete-orphan", passive_deletes=True
    )


class RollQueries(Queries):
    """Finds rolls, leaving out those that a viewer may not see."""

    async def by_token(self, token: str) -> RollRow | None:
        return await self._session.scalar(select(RollRow).filter_by(token=token))

    async def ask(self, token: str) -> AskRow | None:
        return await self._session.scalar(select(AskRow).filter_by(token=token))

    async def ask_answered_by(self, roll_token: str) -> AskRow | None:
        query = select(AskRow).join(RollRow).where(RollRow.token == roll_token)
        return await self._session.scalar(query)

    async def answerers(self, ask_id: int) -> Sequence[int]:
        return (await self._session.scalars(select(RollRow.user_id).filter_by(ask_id=ask_id))).all()

    async def answers(self, ask_id: int) -> AsyncIterator[RollRow]:
        """Oldest first, and loaded a few at a time."""
        query = select(RollRow.id, size_of(RollRow)).filter_by(ask_id=ask_id).order_by(RollRow.id)
        for ids in batched(await self._session.execute(query)):
            for row in reversed(await self.by_ids(ids)):
                yield row

    async def visible(
        self, channel_id: int, viewer_id: int, roller_id: int | None, *, skip: int, limit: int
    ) -> Sequence[RollRow]:
        """The channel's rolls that the viewer may see, newest first."""
        query = select(RollRow).where(*_visible(channel_id, viewer_id, roller_id))
        newest_first = query.order_by(RollRow.id.desc()).offset(skip).limit(limit)
        return (await self._session.scalars(newest_first)).all()

    async def visible_ids(
        self, channel_id: int, viewer_id: int, roller_id: int | None, *, before: int | None
    ) -> list[list[int]]:
        """The next of the same rolls, in batches. Skipping would cost more with every page."""
        query = select(RollRow.id, size_of(RollRow)).where(
            *_visible(channel_id, viewer_id, roller_id)
        )
        if before is not None:
            query = query.where(RollRow.id < before)
        found = await self._session.execute(query.order_by(RollRow.id.desc()).limit(_IDS_AT_ONCE))
        return batched((roll_id, size) for roll_id, size in found)

    async def typed_by(
        self, user_id: int, channel_id: int, limit: int
    ) -> list[tuple[str, str | None]]:
        """The dice of a user's latest rolls that they may see, each with any kind of check."""
        text, kind = ("data", "request", "dice"), ("data", "check", "kind")
        query = select(RollRow.result[text].as_string(), RollRow.result[kind].as_string()).where(
            *_visible(channel_id, user_id, user_id), RollRow.ask_id.is_(None)
        )
        found = await self._session.execute(query.order_by(RollRow.id.desc()).limit(limit))
        return [(dice, check) for dice, check in found]

    async def by_ids(self, ids: Sequence[int]) -> Sequence[RollRow]:
        query = select(RollRow).where(RollRow.id.in_(ids)).order_by(RollRow.id.desc())
        return (await self._session.scalars(query)).all()


def seen_by(viewer_id: int) -> ColumnElement[bool]:
    return or_(
        RollRow.visibility == "public",
        RollRow.revealed_at.is_not(None),
        RollRow.viewers.any(RollViewerRow.user_id == viewer_id),
    )


def _visible(channel_id: int, viewer_id: int, roller_id: int | None) -> list[ColumnElement[bool]]:
    by_roller = [] if roller_id is None else [RollRow.user_id == roller_id]
    return [RollRow.channel_id == channel_id, seen_by(viewer_id), *by_roller]
