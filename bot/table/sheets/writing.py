"""The one way in which sheets reach the database, so that every change keeps to the limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pydantic_core import to_json

from bot.core.fields import MAX_FIELDS
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.storage.base import Columns
from bot.storage.sheets import SheetRow
from bot.storage.store import Store
from bot.table.sheets.sheet import CONTENT, Sheet

MAX_SHEETS = 200
MAX_TOTAL = 1_000_000
"""Stored bytes of one user's sheets, which a list or a match may have to load all at once."""
UNSAVED = 0
"""The id of a sheet that has none yet."""


@dataclass(frozen=True)
class SheetChange:
    """`None` is a sheet that is not there yet, or any more."""

    before: Sheet | None
    after: Sheet | None

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for sheet in (self.before, self.after) if sheet]

    @property
    def is_one_more(self) -> bool:
        """For the sheet's owner afterwards."""
        before, after = self.before, self.after
        return after is not None and (before is None or before.owner_id != after.owner_id)

    @property
    def grows(self) -> bool:
        if self.before and self.after and not self.is_one_more:
            return len(to_json(self.after.content)) > len(to_json(self.before.content))
        return self.is_one_more


async def add(store: Store, sheets: Sequence[Sheet]) -> list[Sheet]:
    """New sheets of one owner."""
    if not sheets:
        return []
    owner = sheets[0].scope_id, sheets[0].owner_id
    taken = await store.sheets.names(*owner)
    for sheet in sheets:
        if (key := name_key(sheet.name)) in taken:
            raise Refusal("sheet-name-taken", name=taken[key][1], owner=sheet.owner_name)
        taken[key] = UNSAVED, sheet.name
    await store.add_many(SheetRow, [_columns(sheet) for sheet in sheets])
    saved = await store.sheets.names(*owner)
    return [replace(sheet, id=saved[name_key(sheet.name)][0]) for sheet in sheets]


async def put(store: Store, sheet: Sheet) -> None:
    """A sheet that has an id, even if it has been deleted since."""
    row = await store.sheets.get(sheet.id)
    await _require_free_name(store, sheet, row)
    columns = _columns(sheet)
    if row is None:
        row = SheetRow(**columns)
        row.id = sheet.id
        await store.insert(row)
    elif row.owner_id != sheet.owner_id:
        await store.sheets.forget_uses(sheet.id)
    for column, value in columns.items():
        setattr(row, column, value)


async def remove(store: Store, sheet: Sheet) -> None:
    await store.sheets.remove(sheet.id)


async def check_total(store: Store, made: Iterable[SheetChange]) -> None:
    """Not for a match's moves, or one player's full sheets would stop the game for everyone."""
    gains = {
        (each.after.owner_id, each.after.owner_name, each.is_one_more)
        for each in made
        if each.after and each.grows
    }
    for owner_id, name, is_one_more in gains:
        if is_one_more and await store.sheets.count(owner_id) > MAX_SHEETS:
            raise Refusal("sheet-too-many", owner=name, limit=MAX_SHEETS)
        if await store.sheets.size(owner_id) > MAX_TOTAL:
            raise Refusal("sheet-too-much", owner=name, limit=MAX_TOTAL // 10**6)


def _columns(sheet: Sheet) -> Columns:
    if len(sheet.content.fields) > MAX_FIELDS:
        raise Refusal("field-too-many", limit=MAX_FIELDS)
    return {
        "scope_id": sheet.scope_id,
        "owner_id": sheet.owner_id,
        "owner_name": sheet.owner_name,
        "name": sheet.name,
        "key": name_key(sheet.name),
        "system": sheet.system,
        "content": CONTENT.dump(sheet.content),
    }


async def _require_free_name(store: Store, sheet: Sheet, row: SheetRow | None) -> None:
    if row and (row.owner_id, row.name) == (sheet.owner_id, sheet.name):
        return  # A move can change 200 sheets, which must not take a query each.
    namesake = await store.sheets.named(sheet.scope_id, sheet.owner_id, name_key(sheet.name))
    if namesake and namesake.id != sheet.id:
        raise Refusal("sheet-name-taken", name=namesake.name, owner=sheet.owner_name)
