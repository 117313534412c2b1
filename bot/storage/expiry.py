"""Which rows are too old to keep, and deleting them a few at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, SQLColumnExpression, delete, exists, select, tuple_
from sqlalchemy.orm import aliased

from bot.storage.base import Queries, Row
from bot.storage.bookkeeping import MembershipRow
from bot.storage.campaigns import CampaignRow
from bot.storage.channels import GameMasterRow, ServerRow, SettingRow
from bot.storage.documents import DocumentRow
from bot.storage.macros import MacroRow
from bot.storage.matches import ChangeRow, MatchRow
from bot.storage.rolls import AskRow, RollRow
from bot.storage.sheets import DraftRow, SheetRow

ROWS_AT_ONCE = 200

SERVERS: dict[type[Row], SQLColumnExpression[int | None]] = {
    RollRow: RollRow.guild_id,
    AskRow: AskRow.guild_id,
    ChangeRow: ChangeRow.guild_id,
    MatchRow: MatchRow.guild_id,
    SheetRow: SheetRow.scope_id,
    DraftRow: DraftRow.scope_id,
    MacroRow: MacroRow.holder_id,
    DocumentRow: DocumentRow.holder_id,
    CampaignRow: CampaignRow.guild_id,
    GameMasterRow: GameMasterRow.guild_id,
    SettingRow: SettingRow.guild_id,
    ServerRow: ServerRow.guild_id,
    MembershipRow: MembershipRow.guild_id,  # Last, so that an interrupted clearing is resumed.
}
"""The tables whose rows belong to a server, and the column that names it."""


@dataclass(frozen=True)
class Expired:
    """The rows of one table that are due to go."""

    table: type[Row]
    condition: ColumnElement[bool]


def history_before(moment: datetime) -> list[Expired]:
    """A match takes its moves with it. A running one keeps them, however old."""
    return [
        Expired(RollRow, RollRow.created_at < moment),
        Expired(AskRow, AskRow.created_at < moment),
        Expired(MatchRow, MatchRow.ended_at < moment),
        Expired(ChangeRow, (ChangeRow.created_at < moment) & ChangeRow.match_id.is_(None)),
    ]


def server_abandoned_before(guild_id: int, moment: datetime) -> list[Expired]:
    """Not while someone still plays there, through their own install of the app."""
    membership, roll, change = aliased(MembershipRow), aliased(RollRow), aliased(ChangeRow)
    is_abandoned = (
        exists().where(membership.guild_id == guild_id, membership.left_at < moment)
        & ~exists().where(roll.guild_id == guild_id, roll.created_at >= moment)
        & ~exists().where(change.guild_id == guild_id, change.created_at >= moment)
    )
    return [Expired(table, (owner == guild_id) & is_abandoned) for table, owner in SERVERS.items()]


class ExpiryQueries(Queries):
    """Finds and deletes expired rows, a batch at a time."""

    async def some_keys(self, expired: Expired) -> Sequence[tuple[object, ...]]:
        """It may read the whole table, which is too slow for a transaction that writes."""
        query = select(*expired.table.__table__.primary_key).where(expired.condition)
        return [tuple(key) for key in await self._session.execute(query.limit(ROWS_AT_ONCE))]

    async def delete(self, expired: Expired, keys: Sequence[tuple[object, ...]]) -> None:
        """Checks again, since an undo or an invitation may have come in between."""
        chosen = tuple_(*expired.table.__table__.primary_key).in_(keys)
        await self._session.execute(
            delete(expired.table).where(chosen, expired.condition),
            execution_options={"synchronize_session": False},
        )
