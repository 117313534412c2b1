"""Which sheet someone means, and whether it is theirs to use."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.core.names import MAX_NAME, UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.storage.sheets import SheetRow, SheetUseRow
from bot.storage.store import Store
from bot.table import game_masters
from bot.table.caller import Caller
from bot.table.services import Services
from bot.table.sheets.sheet import Sheet

_REFERENCE = re.compile(r"#([0-9]{1,18})")


@dataclass(frozen=True)
class Listed:
    """A line of `/sheet list`."""

    sheet: Sheet
    active: bool


async def active(store: Store, caller: Caller) -> Sheet | None:
    row = await store.sheets.active(caller.ids)
    return Sheet.of(row) if row else None


async def find(store: Store, caller: Caller, typed: str = "") -> Sheet:
    """The caller's own sheet of that name, else one in their care as GM; unnamed, the active."""
    if not (key := name_key(typed)):
        if sheet := await active(store, caller):
            return sheet
        has_sheets = await store.sheets.owned(caller.place.scope_id, caller.id)
        raise Refusal("sheet-unchosen" if has_sheets else "sheet-none")
    if reference := _REFERENCE.fullmatch(key):
        return await by_id(store, caller, int(reference[1]))
    if own := await store.sheets.named(caller.place.scope_id, caller.id, key):
        return Sheet.of(own)
    rows = await _in_reach(store, caller)
    match [row for row in rows if row.key == key]:
        case []:
            raise UnknownName("sheet-unknown", typed, (row.name for row in rows))
        case [row]:
            return Sheet.of(row)
    raise Refusal("sheet-ambiguous", name=typed)


async def for_game(store: Store, caller: Caller, system: str, typed: str = "") -> Sheet | None:
    """The sheet named; else the active one, or the caller's only one, of this system."""
    if typed.strip():
        sheet = await find(store, caller, typed)
        if sheet.system != system:
            raise Refusal("sheet-wrong-system", name=sheet.name, system=Text(f"system-{system}"))
        return sheet
    if (current := await active(store, caller)) and current.system == system:
        return current
    owned = await store.sheets.owned(caller.place.scope_id, caller.id)
    fitting = [row for row in owned if row.system == system]
    if len(fitting) > 1:
        raise Refusal("sheet-which", system=Text(f"system-{system}"))
    return Sheet.of(fitting[0]) if fitting else None


async def at_table(store: Store, caller: Caller, system: str) -> list[Sheet]:
    """Those of a game that the caller may aim a move at: their own, and the channel's players'."""
    place = caller.place
    rows = [
        *await _in_reach(store, caller),
        *await store.sheets.in_play(place.scope_id, await store.campaigns.widen(*place.lineage)),
    ]
    return [Sheet.of(row) for row in dict.fromkeys(rows) if row.system == system]


def pick(sheets: Sequence[Sheet], typed: str) -> Sheet:
    key = name_key(typed)
    match [sheet for sheet in sheets if key in (name_key(sheet.name), sheet.reference)]:
        case []:
            raise UnknownName("sheet-not-at-table", typed, (sheet.name for sheet in sheets))
        case [sheet]:
            return sheet
    raise Refusal("sheet-ambiguous", name=typed)


async def by_id(store: Store, caller: Caller, sheet_id: int) -> Sheet:
    row = await store.sheets.get(sheet_id)
    if row is None or not await may_change(store, caller, Sheet.of(row)):
        raise Refusal("sheet-out-of-reach")
    return Sheet.of(row)


async def may_change(store: Store, caller: Caller, sheet: Sheet) -> bool:
    return sheet.scope_id == caller.place.scope_id and (
        sheet.owner_id == caller.id or await store.sheets.is_of_players(sheet.id, caller.id)
    )


async def is_private(store: Store, caller: Caller, sheet: Sheet) -> bool:
    """Players' changes are made in the open, as at a table. A GM's sheets are not discussed."""
    return sheet.in_bestiary or sheet.owner_id in await game_masters.of(store, caller.place)


async def read(services: Services, caller: Caller, typed: str = "") -> Sheet:
    async with services.database.reading() as store:
        return await find(store, caller, typed)


async def listing(services: Services, caller: Caller) -> list[Listed]:
    async with services.database.reading() as store:
        current = await active(store, caller)
        sheets = map(Sheet.of, await _in_reach(store, caller))
        return [Listed(sheet, sheet == current) for sheet in sheets]


async def own_names(services: Services, caller: Caller, typed: str, limit: int) -> list[str]:
    """For autocomplete: those that hold what was typed, the bestiary's included."""
    async with services.database.reading() as store:
        part = name_key(typed[:MAX_NAME])
        return await store.sheets.names_with(caller.place.scope_id, caller.id, part, limit)


async def note_use(
    store: Store, caller: Caller, sheet: Sheet, chosen_at: datetime | None = None
) -> None:
    """Put the caller's own sheet in the care of this channel's GMs, and perhaps make it active."""
    await note_uses(store, caller, [sheet], chosen_at)


async def note_uses(
    store: Store, caller: Caller, sheets: Iterable[Sheet], chosen_at: datetime | None = None
) -> None:
    """`note_use` for any number of sheets, in the same few queries."""
    if not (ids := [sheet.id for sheet in sheets if _is_played_by(caller, sheet)]):
        return
    place = caller.place
    as_gm = caller.id in await game_masters.of(store, place)
    for sheet_id, use in (await store.sheets.uses(ids, place.channel_id)).items():
        row = SheetUseRow(
            sheet_id=sheet_id,
            channel_id=place.channel_id,
            parent_id=place.parent_id,
            as_gm=as_gm,
            chosen_at=chosen_at or (use.chosen_at if use else None),
        )
        if use:
            await store.put(row)
        else:
            store.add(row)


async def is_new_here(store: Store, caller: Caller, sheet: Sheet) -> bool:
    """Whether `note_use` has anything to add. Asking spares most rolls a write."""
    use = await store.sheets.use(sheet.id, caller.place.channel_id)
    return _is_played_by(caller, sheet) and use is None


def _is_played_by(caller: Caller, sheet: Sheet) -> bool:
    """A monster is in no channel, so no other GM ever has it in their care."""
    return sheet.owner_id == caller.id and not sheet.in_bestiary


async def _in_reach(store: Store, caller: Caller) -> Sequence[SheetRow]:
    scope_id = caller.place.scope_id
    owned = await store.sheets.owned(scope_id, caller.id)
    return [*owned, *await store.sheets.of_players(scope_id, caller.id)]
