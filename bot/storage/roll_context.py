"""All that a roll needs to know first, in one statement: settings, macros, a sheet, matches."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Text, bindparam, case, cast, exists, literal, null, select, union_all

from bot.storage.base import Query
from bot.storage.channels import SETTINGS, in_order_of_rank
from bot.storage.macros import MacroRow
from bot.storage.matches import MatchRow
from bot.storage.sheets import ACTIVE, SheetUseRow


@dataclass
class StoredContext:
    """The rows of `QUERY`, sorted by kind."""

    settings: dict[str, str]
    macros: dict[str, str]
    """By key. The author's own hide the server's."""
    macro_dialects: dict[str, str]
    sheet: "ActiveSheet | None"
    matches: list[str]
    """The kinds of those under way."""


@dataclass(frozen=True)
class ActiveSheet:
    """The roller's active sheet. Its content is decoded only for a roll that needs it."""

    id: int
    system: str
    stored: str
    name: str
    owner_name: str
    is_chosen: bool
    is_used_here: bool

    @property
    def content(self) -> Any:
        return from_json(self.stored)


_settings, _active = SETTINGS.subquery(), ACTIVE.subquery()
_PADDING = [null()] * 4
QUERY: Query = union_all(
    select(
        literal("sheet"),
        _active.c.id,
        _active.c.system,
        cast(_active.c.content, Text),
        _active.c.name,
        _active.c.owner_name,
        _active.c.is_chosen,
        exists().where(
            SheetUseRow.sheet_id == _active.c.id, SheetUseRow.channel_id == bindparam("channel_id")
        ),
    ),
    select(literal("settings"), *_settings.c, *_PADDING),
    select(
        literal("macros"),
        case((MacroRow.holder_id == bindparam("author_id"), 0), else_=1),
        MacroRow.key,
        MacroRow.notation,
        MacroRow.dialect,
        *_PADDING[1:],
    ).where(MacroRow.holder_id.in_([bindparam("author_id"), bindparam("guild_id")])),
    select(literal("matches"), null(), MatchRow.kind, null(), *_PADDING).filter_by(
        channel_id=bindparam("channel_id"), ended_at=None
    ),
)


def sorted_out(rows: Iterable[Sequence[Any]]) -> StoredContext:
    found: dict[str, list[Sequence[Any]]] = defaultdict(list)
    for row in rows:
        found[row[0]].append(row[1:])
    sheet = ActiveSheet(*found["sheet"][0]) if found["sheet"] else None
    dialects = in_order_of_rank(
        (rank, key, dialect) for rank, key, _, dialect, *_ in found["macros"]
    )
    return StoredContext(
        in_order_of_rank(found["settings"]),
        in_order_of_rank(found["macros"]),
        dialects,
        sheet,
        [kind for _, kind, *_ in found["matches"]],
    )
