"""What one viewer may know of some channels' past. No secret counts towards a limit."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import exists, or_, select

from bot.storage.base import Queries, size_of
from bot.storage.matches import ChangeRow
from bot.storage.rolls import RollRow, seen_by

_PUBLIC, _OWN = ChangeRow.entry["data", "public"], ChangeRow.entry["data", "own"]


class RecapQueries(Queries):
    """Lists changes and rolls, newest first, so that they can be loaded a few at a time."""

    async def change_ids(
        self, channel_ids: Collection[int], viewer_id: int, since: datetime, limit: int
    ) -> Sequence[int]:
        is_own = (ChangeRow.user_id == viewer_id) & _OWN.as_string().is_not(None)
        query = select(ChangeRow.id).where(
            ChangeRow.channel_id.in_(channel_ids),
            ChangeRow.created_at >= since,
            ChangeRow.undone_at.is_(None),
            _PUBLIC.as_string().is_not(None) | is_own,
        )
        return (await self._session.scalars(query.order_by(ChangeRow.id.desc()).limit(limit))).all()

    async def changes(self, ids: Collection[int]) -> Sequence[Any]:
        """Without what undo needs, which can be a whole match."""
        query = select(
            *(ChangeRow.created_at, ChangeRow.channel_id, ChangeRow.user_id, ChangeRow.user_name),
            *(ChangeRow.topic, ChangeRow.match_id, _PUBLIC.label("public"), _OWN.label("own")),
        ).where(ChangeRow.id.in_(ids))
        return (await self._session.execute(query.order_by(ChangeRow.id.desc()))).all()

    async def roll_sizes(
        self, channel_ids: Collection[int], viewer_id: int, since: datetime, limit: int
    ) -> list[tuple[int, int]]:
        """By id. The rolls of a move go with it when it is undone."""
        stands = exists().where(
            ChangeRow.token == RollRow.move_token, ChangeRow.undone_at.is_(None)
        )
        ids = select(RollRow.id).where(
            RollRow.channel_id.in_(channel_ids),
            RollRow.created_at >= since,
            seen_by(viewer_id),
            or_(RollRow.move_token.is_(None), stands),
        )
        newest = ids.order_by(RollRow.id.desc()).limit(limit).correlate(None)
        query = select(RollRow.id, size_of(RollRow)).where(RollRow.id.in_(newest))
        found = await self._session.execute(query.order_by(RollRow.id.desc()))
        return [(roll_id, size) for roll_id, size in found]
