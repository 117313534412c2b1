"""Who runs a channel, and how it is set up."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Queries, Row


class ServerRow(Row):
    __tablename__ = "servers"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    gm_role_id: Mapped[int | None]


class GameMasterRow(Row):
    __tablename__ = "game_masters"

    channel_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    created_at: Mapped[datetime]
    wants_copies: Mapped[bool] = mapped_column(default=False)


class SettingRow(Row):
    __tablename__ = "channel_settings"

    channel_id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    guild_id: Mapped[int] = mapped_column(index=True)
    value: Mapped[str]


class ChannelQueries(Queries):
    async def game_masters(self, channel_ids: Sequence[int]) -> Sequence[GameMasterRow]:
        query = select(GameMasterRow).where(GameMasterRow.channel_id.in_(channel_ids))
        return (await self._session.scalars(query.order_by(GameMasterRow.created_at))).all()

    async def gm_role(self, guild_id: int) -> int | None:
        server = await self._session.get(ServerRow, guild_id)
        return server.gm_role_id if server else None

    async def settings(self, channel_ids: Sequence[int]) -> dict[str, str]:
        """The settings of these channels, where the earlier channel overrules the later."""
        query = select(SettingRow).where(SettingRow.channel_id.in_(channel_ids))
        rows = await self._session.scalars(query)
        ordered = sorted(rows, key=lambda row: channel_ids.index(row.channel_id), reverse=True)
        return {row.name: row.value for row in ordered}
