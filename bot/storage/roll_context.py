"""What a roll must know first, in two statements: of its channel, and of the names in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import from_json
from sqlalchemy import Text, bindparam, case, cast, exists, null, select, union_all

from bot.storage.base import Query
from bot.storage.channels import SETTINGS, in_order_of_rank
from bot.storage.macros import MacroRow
from bot.storage.matches import MatchRow
from bot.storage.sheets import ACTIVE, SheetUseRow

CHANNEL: Query = union_all(
    *SETTINGS.selects,
    select(null(), MatchRow.kind, null()).filter_by(
        channel_id=bindparam("channel_id"), ended_at=None
    ),
)


@dataclass(slots=True)
class StoredChannel:
    """The rows of `CHANNEL`."""

    settings: dict[str, str]
    matches: list[str]
    """The kinds of those under way."""

    @classmethod
    def of(cls, rows: Sequence[Sequence[Any]]) -> Self:
        settings = in_order_of_rank([row for row in rows if row[0] is not None])
        return cls(settings, [kind for rank, kind, _ in rows if rank is None])


_active = ACTIVE.subquery()
NAMES: Query = union_all(
    select(
        case((MacroRow.holder_id == bindparam("author_id"), 0), else_=1),
        MacroRow.key,
        MacroRow.notation,
        MacroRow.dialect,
        *[null()] * 4,
    ).where(MacroRow.holder_id.in_([bindparam("author_id"), bindparam("guild_id")])),
    select(
        null(),
        _active.c.system,
        cast(_active.c.content, Text),
        _active.c.name,
        _active.c.id,
        _active.c.owner_name,
        _active.c.is_chosen,
        exists().where(
            SheetUseRow.sheet_id == _active.c.id, SheetUseRow.channel_id == bindparam("channel_id")
        ),
    ),
)


@dataclass(slots=True)
class ActiveSheet:
    """The roller's active sheet. Its content is decoded only for a roll that needs it."""

    system: str
    stored: str
    name: str
    id: int
    owner_name: str
    is_chosen: bool
    is_used_here: bool

    @property
    def content(self) -> Any:
        return from_json(self.stored)


@dataclass(slots=True)
class StoredNames:
    """The rows of `NAMES`."""

    macros: dict[str, str]
    """By key. The author's own hide the server's."""
    macro_dialects: dict[str, str]
    sheet: ActiveSheet | None

    @classmethod
    def of(cls, rows: Sequence[Sequence[Any]]) -> Self:
        macros = [row for row in rows if row[0] is not None]
        dialects = in_order_of_rank([(rank, key, dialect) for rank, key, _, dialect, *_ in macros])
        sheet = next((ActiveSheet(*row[1:]) for row in rows if row[0] is None), None)
        return cls(in_order_of_rank(macros), dialects, sheet)
