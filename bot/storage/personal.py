"""Everything that is stored about one person."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import (
    ColumnElement,
    SQLColumnExpression,
    Text,
    cast,
    delete,
    or_,
    select,
    tuple_,
    update,
)

from bot.storage.base import Queries, Row, batched, size_of
from bot.storage.campaigns import CampaignRow, run_by
from bot.storage.channels import GameMasterRow
from bot.storage.documents import DocumentRow
from bot.storage.macros import MacroRow
from bot.storage.matches import ChangeRow, MatchRow
from bot.storage.rolls import AskRow, RollRow, RollViewerRow
from bot.storage.sheets import DraftRow, SheetRow

R = TypeVar("R", bound=Row)
Key: TypeAlias = tuple[object, ...]
_KEYS_AT_ONCE = 1000

OWNERS: dict[type[Row], SQLColumnExpression[int | None]] = {
    RollRow: RollRow.user_id,
    RollViewerRow: RollViewerRow.user_id,
    AskRow: AskRow.user_id,
    SheetRow: SheetRow.owner_id,
    DraftRow: DraftRow.user_id,
    MacroRow: MacroRow.holder_id,
    DocumentRow: DocumentRow.author_id,
    GameMasterRow: GameMasterRow.user_id,
    ChangeRow: ChangeRow.user_id,
}
"""The tables whose rows each belong to one user. Matches are shared, and are handled apart."""


@dataclass(frozen=True)
class Traces:
    """Where a user appears in what is not theirs alone."""

    match_ids: frozenset[int]
    change_ids: frozenset[int]
    """Other people's changes outside a match that copy the user's sheet, or mention them."""
    document_ids: frozenset[int]

    def __bool__(self) -> bool:
        return bool(self.match_ids or self.change_ids or self.document_ids)


class PersonalQueries(Queries):
    """Finds and erases one user's rows, in every table.

    `shared` names the kinds of document in which users have parts of their own.
    """

    async def keys(
        self, table: type[Row], user_id: int, shared: Collection[str] = ()
    ) -> Sequence[Sequence[Key]]:
        """In batches, the primary keys of the user's rows, their matches or their campaigns."""
        if table is MatchRow:
            whose: ColumnElement[bool] = MatchRow.id.in_((await self.traces(user_id)).match_ids)
        elif table is DocumentRow:
            whose = (DocumentRow.author_id == user_id) | _has_a_part(user_id, shared)
        elif table is CampaignRow:
            whose = CampaignRow.channel_id.in_(run_by(user_id))
        else:
            whose = OWNERS[table] == user_id
        query = select(size_of(table), *table.__table__.primary_key).where(whose)
        found = await self._session.stream(query.order_by(*_order(table)))
        return [
            batch
            async for rows in found.partitions(_KEYS_AT_ONCE)
            for batch in batched((tuple(key), size) for size, *key in rows)
        ]

    async def rows(
        self, table: type[R], user_id: int, keys: Sequence[Key], shared: Collection[str] = ()
    ) -> Sequence[R]:
        query = select(table).where(_among(table, keys))
        if table is DocumentRow:
            query = query.where(_still_owned(table, user_id) | _has_a_part(user_id, shared))
        elif table in OWNERS:  # A sheet may have been given away since its key was read.
            query = query.where(_still_owned(table, user_id))
        return (await self._session.scalars(query.order_by(*_order(table)))).all()

    async def traces(self, user_id: int, shared: Collection[str] = ()) -> Traces:
        """It reads every match and change, which is too slow for a transaction that writes."""
        in_match = or_(MatchRow.starter_id == user_id, _names(MatchRow.state, user_id))
        in_change = or_(_names(ChangeRow.undo, user_id), _names(ChangeRow.entry, user_id))
        match_ids = (await self._session.scalars(select(MatchRow.id).where(in_match))).all()
        query = select(ChangeRow.id, ChangeRow.match_id).where(
            ChangeRow.user_id != user_id, in_change
        )
        changes = (await self._session.execute(query)).all()
        logged_in = [match_id for _, match_id in changes if match_id]
        documents = select(DocumentRow.id).where(_has_a_part(user_id, shared))
        return Traces(
            frozenset([*match_ids, *logged_in, *await self.moved_in(user_id)]),
            frozenset(change_id for change_id, match_id in changes if not match_id),
            frozenset(await self._session.scalars(documents)),
        )

    async def moved_in(self, user_id: int) -> Sequence[int]:
        query = select(ChangeRow.match_id).filter_by(user_id=user_id).distinct()
        return [each for each in await self._session.scalars(query) if each]

    async def movers(self, match_id: int) -> Sequence[int]:
        query = select(ChangeRow.user_id).filter_by(match_id=match_id).distinct()
        return sorted(await self._session.scalars(query))

    async def forget_moves(self, match_id: int) -> None:
        """All of them, since an undo across a gap would take back more than it names."""
        await self._session.execute(delete(ChangeRow).filter_by(match_id=match_id))

    async def erase_outside_matches(
        self, table: type[Row], user_id: int, keys: Sequence[Key]
    ) -> None:
        """A match's moves stay, since they tell which matches the user must be taken out of."""
        query = delete(table).where(_still_owned(table, user_id), _among(table, keys))
        await self._session.execute(query.filter_by(match_id=None) if table is ChangeRow else query)

    async def erase(self, user_id: int, change_ids: Collection[int]) -> None:
        for each in change_ids:
            await self._session.execute(delete(ChangeRow).filter_by(id=each))
        # A server's documents stay, since its games depend on them.
        shared = (DocumentRow.author_id == user_id) & (DocumentRow.holder_id != user_id)
        await self._session.execute(update(DocumentRow).where(shared).values(author_id=None))
        for table, owner in OWNERS.items():
            await self._session.execute(delete(table).where(owner == user_id))


def _among(table: type[Row], keys: Sequence[Key]) -> ColumnElement[bool]:
    first, *others = table.__table__.primary_key
    return tuple_(first, *others).in_(keys) if others else first.in_([key[0] for key in keys])


def _still_owned(table: type[Row], user_id: int) -> ColumnElement[bool]:
    """The sum keeps SQLite off the owner's index, where it would pass all their rows each time."""
    return OWNERS[table] + 0 == user_id


def _order(table: type[Row]) -> Sequence[SQLColumnExpression[Any]]:
    """That of an index."""
    return [RollRow.channel_id, RollRow.id] if table is RollRow else [*table.__table__.primary_key]


def _has_a_part(user_id: int, kinds: Collection[str]) -> ColumnElement[bool]:
    return DocumentRow.kind.in_(kinds) & _names(DocumentRow.content, user_id)


def _names(document: SQLColumnExpression[Any], user_id: int) -> ColumnElement[bool]:
    return cast(document, Text).contains(str(user_id))
