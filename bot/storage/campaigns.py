"""Which channels belong to which campaign."""

from collections.abc import Sequence

from sqlalchemy import Index, Select, SQLColumnExpression, select
from sqlalchemy.orm import Mapped, aliased, mapped_column

from bot.core.formats import Document
from bot.storage.base import Queries, Row
from bot.storage.channels import GameMasterRow


class CampaignRow(Row):
    """One channel of a campaign. It is never a thread, since those follow their channel."""

    __tablename__ = "campaign_channels"
    __table_args__ = (Index(None, "guild_id", "key"),)

    channel_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    guild_id: Mapped[int]
    key: Mapped[str]
    name: Mapped[str]
    token: Mapped[str]
    """Of its joining: in the button that undoes that, and in the GM seats that it made."""
    earlier_settings: Mapped[Document]


def joined_with(lineage: Sequence[int | SQLColumnExpression[int]]) -> Select[int]:
    """The channels of this one's campaign, if it has one."""
    own, other = aliased(CampaignRow), aliased(CampaignRow)
    return select(other.channel_id).where(
        own.channel_id.in_(lineage), other.guild_id == own.guild_id, other.key == own.key
    )


def run_by(user_id: int) -> Select[int]:
    return select(GameMasterRow.channel_id).filter_by(user_id=user_id)


class CampaignQueries(Queries):
    """Finds campaigns by channel, by name and by GM."""

    async def of(self, channel_id: int) -> CampaignRow | None:
        return await self._session.get(CampaignRow, channel_id)

    async def named(self, guild_id: int, key: str) -> Sequence[CampaignRow]:
        query = select(CampaignRow).filter_by(guild_id=guild_id, key=key)
        return (await self._session.scalars(query.order_by(CampaignRow.channel_id))).all()

    async def names(self, guild_id: int, gm_id: int | None) -> list[str]:
        query = select(CampaignRow.name).filter_by(guild_id=guild_id).distinct()
        if gm_id is not None:
            query = query.where(CampaignRow.channel_id.in_(run_by(gm_id)))
        return sorted(await self._session.scalars(query))

    async def widen(self, *channel_ids: int) -> list[int]:
        """These channels, and all others of their campaign."""
        return sorted({*channel_ids, *await self._session.scalars(joined_with(channel_ids))})
