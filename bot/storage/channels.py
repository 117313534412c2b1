"""Who runs a channel, and how it is set up."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import starmap
from operator import itemgetter
from typing import Any

from sqlalchemy import (
    BigInteger,
    BindParameter,
    Select,
    bindparam,
    literal_column,
    select,
    union_all,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Parameters, Queries, Row
from bot.storage.rolls import RollRow, RollViewerRow

SERVER_LANGUAGE = "server-language"
"""A setting of the whole server, whose id stands in for a channel's."""


class ServerRow(Row):
    """A server's limit on who may claim a channel."""

    __tablename__ = "servers"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    gm_role_id: Mapped[int | None]


class GameMasterRow(Row):
    """One GM of one channel."""

    __tablename__ = "game_masters"

    channel_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    created_at: Mapped[datetime]
    wants_copies: Mapped[bool] = mapped_column(default=False)
    join_token: Mapped[str | None] = mapped_column(default=None)
    """If it comes from a channel's joining a campaign."""


class SettingRow(Row):
    """A channel's language, or the value of one of its table options."""

    __tablename__ = "channel_settings"

    channel_id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    value: Mapped[str]


LINEAGE = (bindparam("channel_id", type_=BigInteger), bindparam("parent_id", type_=BigInteger))


def _settings_of(rank: int, holder: BindParameter[int]) -> Select[int, str, str]:
    query = select(literal_column(str(rank), BigInteger), SettingRow.name, SettingRow.value)
    return query.where(SettingRow.channel_id == holder)


SETTINGS = union_all(  # With `IN`, SQLite would build a table for each command.
    *starmap(_settings_of, enumerate(LINEAGE)),
    _settings_of(2, bindparam("guild_id")).where(SettingRow.name == SERVER_LANGUAGE),
)
"""A channel's, which overrule its parent's, which overrule the server's."""


class ChannelQueries(Queries):
    """Finds a channel's GMs and settings."""

    async def game_masters(self, channel_ids: Sequence[int]) -> Sequence[GameMasterRow]:
        query = select(GameMasterRow).where(GameMasterRow.channel_id.in_(channel_ids))
        oldest_first = GameMasterRow.created_at, GameMasterRow.user_id
        return (await self._session.scalars(query.order_by(*oldest_first))).all()

    async def gm_role(self, guild_id: int) -> int | None:
        server = await self._session.get(ServerRow, guild_id)
        return server.gm_role_id if server else None

    async def blind_rolls_unseen_by(
        self, gm_ids: Collection[int], channel_id: int, roller_id: int | None, *, limit: int
    ) -> Sequence[RollRow]:
        """Those that are still secret, newest first."""
        query = select(RollRow).filter_by(
            channel_id=channel_id, visibility="blind", revealed_at=None
        )
        if roller_id is not None:
            query = query.filter_by(user_id=roller_id)
        query = query.where(~RollRow.viewers.any(RollViewerRow.user_id.in_(gm_ids)))
        return (await self._session.scalars(query.order_by(RollRow.id.desc()).limit(limit))).all()

    async def own_settings(self, channel_id: int) -> Sequence[SettingRow]:
        query = select(SettingRow).filter_by(channel_id=channel_id)
        return (await self._session.scalars(query.order_by(SettingRow.name))).all()

    async def settings(self, place: Parameters) -> dict[str, str]:
        return in_order_of_rank(await self._session.execute(SETTINGS, place))


def in_order_of_rank(rows: Iterable[Sequence[Any]]) -> dict[str, str]:
    """Of rows with a rank, a name and a value, the lowest rank has the last word."""
    return {row[1]: row[2] for row in sorted(rows, key=itemgetter(0), reverse=True)}
