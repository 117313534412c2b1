"""The tables of sheets, of where they are used, and of drafts."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cached_property

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Exists,
    ForeignKey,
    Index,
    Select,
    SQLColumnExpression,
    UniqueConstraint,
    bindparam,
    case,
    delete,
    exists,
    false,
    func,
    select,
)
from sqlalchemy.orm import Mapped, aliased, mapped_column

from bot.core.formats import Document
from bot.storage.base import Parameters, Queries, Row, Serial, size_of
from bot.storage.campaigns import joined_with
from bot.storage.channels import LINEAGE, GameMasterRow


class SheetRow(Row):
    """One character, with its fields as JSON."""

    __tablename__ = "sheets"
    # Buttons and undo name a sheet by its id, so a deleted one's id is never used again.
    __table_args__ = (
        UniqueConstraint("scope_id", "owner_id", "key"),
        Index(None, "owner_id", "in_bestiary", "scope_id"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    scope_id: Mapped[int]
    """The server, or 0 for the owner's DMs."""
    owner_id: Mapped[int]
    owner_name: Mapped[str]
    name: Mapped[str]
    key: Mapped[str]
    system: Mapped[str]
    content: Mapped[Document]
    in_bestiary: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Found by its name or id alone, so that thousands of them slow nothing."""


class SheetUseRow(Row):
    """A channel in which a sheet's owner has used it."""

    __tablename__ = "sheet_uses"

    sheet_id: Mapped[int] = mapped_column(
        ForeignKey("sheets.id", ondelete="CASCADE"), primary_key=True
    )
    channel_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    parent_id: Mapped[int | None] = mapped_column(index=True)
    as_gm: Mapped[bool]
    chosen_at: Mapped[datetime | None]
    """When it was last made the active one here. Rolling with it once does not."""


class DraftRow(Row):
    """Work that waits for its author's next click, such as an import that would overwrite."""

    __tablename__ = "drafts"

    user_id: Mapped[int] = mapped_column(primary_key=True)
    scope_id: Mapped[int] = mapped_column(primary_key=True, index=True)
    purpose: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]
    created_at: Mapped[datetime]
    content: Mapped[Document]


def _active() -> Select[SheetRow, bool]:
    """The sheet last chosen in the channel, else in its parent, else anywhere in the server.

    A campaign's channels count as one.
    A GM's sheets are a whole cast, and private, so none `is_chosen` unless that was here.
    """
    use, gm, other = SheetUseRow, GameMasterRow, aliased(SheetRow)
    user_id = bindparam("user_id", type_=BigInteger)
    rank = case(
        (use.channel_id.in_(joined_with(LINEAGE)), 1),
        *((use.channel_id == each, at) for at, each in enumerate(LINEAGE)),
        else_=2,
    )
    has_another = exists().where(
        other.scope_id == SheetRow.scope_id,
        other.owner_id == user_id,
        ~other.in_bestiary,
        other.id != SheetRow.id,
    )
    has_a_cast = exists().where(gm.user_id == user_id, gm.channel_id.in_(LINEAGE)) & has_another
    return (
        select(SheetRow, ((rank < 2) | ~has_a_cast).label("is_chosen"))
        .where(SheetRow.scope_id == bindparam("scope_id"), SheetRow.owner_id == user_id)
        .where(~SheetRow.in_bestiary)
        .outerjoin(use, (use.sheet_id == SheetRow.id) & use.chosen_at.is_not(None))
        .order_by(rank, use.chosen_at.desc().nulls_last(), SheetRow.id.desc())
        .limit(1)
    )


ACTIVE = _active()


class SheetQueries(Queries):
    """Finds sheets by owner, by channel and by GM."""

    @cached_property
    def _held(self) -> dict[int, SheetRow]:
        return {}

    async def get(self, sheet_id: int) -> SheetRow | None:
        return await self._session.get(SheetRow, sheet_id)

    async def by_ids(self, ids: Collection[int]) -> Sequence[SheetRow]:
        """Each is loaded once in a transaction, and `get` then finds it without a query too."""
        if new := {*ids} - self._held.keys():
            rows = await self._session.scalars(select(SheetRow).where(SheetRow.id.in_(new)))
            self._held |= {row.id: row for row in rows}
        return [self._held[each] for each in sorted(self._held.keys() & ids)]

    async def named(self, scope_id: int, owner_id: int, key: str) -> SheetRow | None:
        query = select(SheetRow).filter_by(scope_id=scope_id, owner_id=owner_id, key=key)
        return await self._session.scalar(query)

    async def names(self, scope_id: int, owner_id: int) -> dict[str, tuple[int, str]]:
        """The id and the name of each, by key, without loading any."""
        query = select(SheetRow.key, SheetRow.id, SheetRow.name)
        found = await self._session.execute(query.filter_by(scope_id=scope_id, owner_id=owner_id))
        return {key: (sheet_id, name) for key, sheet_id, name in found}

    async def names_with(self, scope_id: int, owner_id: int, part: str, limit: int) -> list[str]:
        """Those whose key starts with `part`, then those that hold it. The shortest come first."""
        key = SheetRow.key
        query = select(SheetRow.name).filter_by(scope_id=scope_id, owner_id=owner_id)
        query = query.where(key.contains(part, autoescape=True)).limit(limit)
        order = ~key.startswith(part, autoescape=True), func.length(key), SheetRow.id
        return [*await self._session.scalars(query.order_by(*order))]

    async def total(self, owner_id: int, in_bestiary: bool) -> tuple[int, int]:
        """How many they are on all servers, and their size."""
        query = select(func.count(), func.sum(size_of(SheetRow))).select_from(SheetRow)
        query = query.filter_by(owner_id=owner_id, in_bestiary=in_bestiary)
        count, size = (await self._session.execute(query)).one()
        return count, size or 0

    async def owned(
        self, scope_id: int, owner_id: int, *, in_bestiary: bool = False
    ) -> Sequence[SheetRow]:
        query = select(SheetRow).filter_by(scope_id=scope_id, owner_id=owner_id)
        return await self._by_key(query.filter_by(in_bestiary=in_bestiary))

    async def bestiary(self, scope_id: int, owner_id: int) -> list[str]:
        """Only the names, in order."""
        query = select(SheetRow.key, SheetRow.name).filter_by(
            scope_id=scope_id, owner_id=owner_id, in_bestiary=True
        )
        return [name for _, name in sorted(map(tuple, await self._session.execute(query)))]

    async def bestiary_size(self, scope_id: int, owner_id: int) -> int:
        query = select(func.count()).select_from(SheetRow)
        query = query.filter_by(scope_id=scope_id, owner_id=owner_id, in_bestiary=True)
        return (await self._session.execute(query)).scalar_one()

    async def active(self, caller: Parameters) -> SheetRow | None:
        found = ACTIVE.subquery()
        query = select(aliased(SheetRow, found)).where(found.c.is_chosen)
        return await self._session.scalar(query, caller)

    async def of_players(self, scope_id: int, gm_id: int) -> Sequence[SheetRow]:
        """The players' sheets that this GM may change."""
        # Starts from the GM's channels, which spares a search through all of the server's sheets.
        channels = select(GameMasterRow.channel_id).filter_by(guild_id=scope_id, user_id=gm_id)
        nearby = select(SheetUseRow.sheet_id).where(
            SheetUseRow.channel_id.in_(channels) | SheetUseRow.parent_id.in_(channels)
        )
        query = select(SheetRow).where(SheetRow.id.in_(nearby), _played_under(gm_id))
        found = await self._by_key(query)
        return [sheet for sheet in found if sheet.scope_id == scope_id]

    async def is_of_players(self, sheet_id: int, gm_id: int) -> bool:
        query = select(SheetRow.id).filter_by(id=sheet_id).where(_played_under(gm_id))
        return await self._session.scalar(query) is not None

    async def in_play(self, scope_id: int, channel_ids: Sequence[int]) -> Sequence[SheetRow]:
        """The sheets that players, as opposed to GMs, have used in these channels."""
        used = exists().where(
            SheetUseRow.sheet_id == SheetRow.id,
            SheetUseRow.channel_id.in_(channel_ids),
            ~SheetUseRow.as_gm,
            ~_runs_the_channel(SheetRow.owner_id),
        )
        query = select(SheetRow).filter_by(scope_id=scope_id).where(used)
        return await self._by_key(query)

    async def use(self, sheet_id: int, channel_id: int) -> SheetUseRow | None:
        return await self._session.get(SheetUseRow, (sheet_id, channel_id))

    async def uses(self, ids: Collection[int], channel_id: int) -> dict[int, SheetUseRow | None]:
        """By id, for each of these sheets that exists."""
        here = (SheetUseRow.sheet_id == SheetRow.id) & (SheetUseRow.channel_id == channel_id)
        query = select(SheetRow.id, SheetUseRow).outerjoin(SheetUseRow, here)
        found = await self._session.execute(query.where(SheetRow.id.in_(ids)))
        return dict(found.all())

    async def remove(self, ids: Collection[int]) -> None:
        for each in ids:
            self._held.pop(each, None)
        if ids:
            query = delete(SheetRow).where(SheetRow.id.in_(ids))
            await self._session.execute(query, execution_options={"synchronize_session": "fetch"})

    async def forget_uses(self, sheet_id: int) -> None:
        await self._session.execute(delete(SheetUseRow).filter_by(sheet_id=sheet_id))

    async def draft(self, scope_id: int, user_id: int, purpose: str) -> DraftRow | None:
        return await self._session.get(DraftRow, (user_id, scope_id, purpose))


def _played_under(gm_id: int) -> ColumnElement[bool]:
    channels = select(GameMasterRow.channel_id).filter_by(user_id=gm_id).correlate(None)
    return exists().where(
        SheetUseRow.sheet_id == SheetRow.id,
        ~SheetUseRow.as_gm,
        SheetUseRow.channel_id.in_(channels) | SheetUseRow.parent_id.in_(channels),
        ~_runs_the_channel(SheetRow.owner_id),
    )


def _runs_the_channel(user_id: SQLColumnExpression[int]) -> Exists:
    return (
        exists()
        .where(
            GameMasterRow.user_id == user_id,
            GameMasterRow.channel_id.in_([SheetUseRow.channel_id, SheetUseRow.parent_id]),
        )
        .correlate_except(GameMasterRow)
    )
