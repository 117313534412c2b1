"""Everything that is stored about one person."""

from collections.abc import Sequence
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, SQLColumnExpression, Text, cast, delete, or_, select

from bot.storage.base import Queries, Row
from bot.storage.changes import ChangeRow
from bot.storage.channels import GameMasterRow
from bot.storage.macros import MacroRow
from bot.storage.matches import MatchRow
from bot.storage.rolls import AskRow, RollRow, RollViewerRow
from bot.storage.sheets import DraftRow, SheetRow

R = TypeVar("R", bound=Row)

OWNERS: dict[type[Row], SQLColumnExpression[int]] = {
    RollRow: RollRow.user_id,
    RollViewerRow: RollViewerRow.user_id,
    AskRow: AskRow.user_id,
    SheetRow: SheetRow.owner_id,
    DraftRow: DraftRow.user_id,
    MacroRow: MacroRow.holder_id,
    GameMasterRow: GameMasterRow.user_id,
    ChangeRow: ChangeRow.user_id,
}
"""The tables whose rows each belong to one user. Matches are shared, and are handled apart."""


class PersonalQueries(Queries):
    async def owned(self, table: type[R], user_id: int) -> Sequence[R]:
        return (await self._session.scalars(select(table).where(OWNERS[table] == user_id))).all()

    async def match_ids(self, user_id: int) -> Sequence[int]:
        """It reads every match, which is too slow for a transaction that writes."""
        moved_in = select(ChangeRow.match_id).filter_by(user_id=user_id)
        involved = or_(
            MatchRow.starter_id == user_id,
            _names(MatchRow.state, user_id),
            MatchRow.id.in_(moved_in),
        )
        return (await self._session.scalars(select(MatchRow.id).where(involved))).all()

    async def change_ids(self, user_id: int) -> Sequence[int]:
        """Other people's changes that hold a copy of the user's sheet, or mention them."""
        involved = or_(_names(ChangeRow.undo, user_id), _names(ChangeRow.entry, user_id))
        return (
            await self._session.scalars(
                select(ChangeRow.id).where(ChangeRow.user_id != user_id, involved)
            )
        ).all()

    async def erase(
        self, user_id: int, match_ids: Sequence[int], change_ids: Sequence[int]
    ) -> None:
        for column, ids in ((ChangeRow.match_id, match_ids), (ChangeRow.id, change_ids)):
            for each in ids:
                await self._session.execute(delete(ChangeRow).where(column == each))
        for table, owner in OWNERS.items():
            await self._session.execute(delete(table).where(owner == user_id))


def _names(document: SQLColumnExpression[Any], user_id: int) -> ColumnElement[bool]:
    return cast(document, Text).contains(str(user_id))
