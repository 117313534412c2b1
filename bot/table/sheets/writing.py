"""The one way in which sheets reach the database, so that every change keeps to the limits."""

from collections.abc import Iterable, Mapping, Sequence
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
MAX_MONSTERS = 2000
MAX_BESTIARY = 2_000_000
"""Stored bytes, which only an import or its undoing handles all at once."""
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
    """Sheets of one owner: either all new, or all deleted ones that get their ids back."""
    if not sheets:
        return []
    owner = sheets[0].scope_id, sheets[0].owner_id
    taken = await store.sheets.names(*owner)
    for sheet in sheets:
        if (key := name_key(sheet.name)) in taken:
            raise Refusal("sheet-name-taken", name=taken[key][1], owner=sheet.owner_name)
        taken[key] = UNSAVED, sheet.name
    rows = [{**_columns(each), **({"id": each.id} if each.id else {})} for each in sheets]
    await store.add_many(SheetRow, rows)
    saved = await store.sheets.names(*owner)
    return [replace(sheet, id=saved[name_key(sheet.name)][0]) for sheet in sheets]


async def put(store: Store, sheet: Sheet) -> None:
    row = await store.sheets.get(sheet.id)
    assert row
    await _require_free_name(store, sheet, row)
    if row.owner_id != sheet.owner_id:
        await store.sheets.forget_uses(sheet.id)
    for column, value in _columns(sheet).items():
        setattr(row, column, value)


async def apply(store: Store, changes: Sequence[SheetChange]) -> list[SheetChange]:
    """In a few queries, however many they are. Returns them with the new sheets' ids."""
    await store.sheets.remove([each.sheets[0].id for each in changes if not each.after])
    altered = [each.after for each in changes if each.before and each.after]
    await store.sheets.by_ids([sheet.id for sheet in altered])  # Spares a query for each.
    for sheet in altered:
        await put(store, sheet)
    made, new = [each for each in changes if each.before], dict[int, list[Sheet]]()
    for sheet in (each.sheets[0] for each in changes if not each.before):
        new.setdefault(sheet.owner_id, []).append(sheet)
    for sheets in new.values():
        made += [SheetChange(None, sheet) for sheet in await add(store, sheets)]
    return made


async def are_as(store: Store, expected: Mapping[int, Sheet | None]) -> bool:
    """Whether nobody has changed these sheets, by id. `None` is one that should not be there."""
    current = {row.id: Sheet.of(row) for row in await store.sheets.by_ids(expected.keys())}
    return all(current.get(sheet_id) == sheet for sheet_id, sheet in expected.items())


async def check_total(store: Store, made: Iterable[SheetChange]) -> None:
    """Not for a match's moves, or one player's full sheets would stop the game for everyone."""
    gains = {
        (each.after.owner_id, each.after.owner_name, each.after.in_bestiary, each.is_one_more)
        for each in made
        if each.after and each.grows
    }
    for owner_id, name, in_bestiary, is_one_more in gains:
        count, size = await store.sheets.total(owner_id, in_bestiary)
        if in_bestiary:
            require_room_in_bestiary(count, size)
        elif is_one_more and count > MAX_SHEETS:
            raise Refusal("sheet-too-many", owner=name, limit=MAX_SHEETS)
        elif size > MAX_TOTAL:
            raise Refusal("sheet-too-much", owner=name, limit=MAX_TOTAL // 10**6)


def require_room_in_bestiary(count: int, size: int) -> None:
    if count > MAX_MONSTERS or size > MAX_BESTIARY:
        raise Refusal("bestiary-full", limit=MAX_MONSTERS, size=MAX_BESTIARY // 10**6)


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
        "in_bestiary": sheet.in_bestiary,
    }


async def _require_free_name(store: Store, sheet: Sheet, row: SheetRow) -> None:
    if (row.owner_id, row.name) == (sheet.owner_id, sheet.name):
        return  # A move can change 200 sheets, which must not take a query each.
    namesake = await store.sheets.named(sheet.scope_id, sheet.owner_id, name_key(sheet.name))
    if namesake and namesake.id != sheet.id:
        raise Refusal("sheet-name-taken", name=namesake.name, owner=sheet.owner_name)
