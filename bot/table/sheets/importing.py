"""Taking in sheets from a file. One of a name that is taken waits for its author's choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.core import workers
from bot.core.damage import MAX_ATTACKS
from bot.core.formats import Format
from bot.core.markdown import shorten
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, lines, small
from bot.storage.sheets import SheetRow
from bot.table import game_masters, rulesets
from bot.table.caller import Caller
from bot.table.changes import Change, Changed, changing, finish
from bot.table.drafts import Drafts
from bot.table.services import Services
from bot.table.sheets import lookup, updating, writing
from bot.table.sheets.editing import differences, first_few
from bot.table.sheets.files import Imported
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.spreadsheets import Batch
from bot.table.sheets.types import SheetType, SheetTypes, type_or_generic
from bot.table.sheets.writing import SheetChange

_WAITING = Drafts("import", Format(Imported))
_NAMED = 8
MAX_PARTY = 20
"""A GM's file of more characters is a bestiary."""


@dataclass(frozen=True)
class Clash:
    """An import that waits, because the caller has a sheet of that name."""

    name: str
    token: str


@dataclass(frozen=True)
class BatchOutcome:
    """What became of a `Batch`."""

    told: Words
    in_bestiary: bool
    is_announced: bool
    has_changed: bool
    left_alone: Sequence[str]
    """Monsters that have the name of an ordinary sheet."""


async def import_sheet(services: Services, caller: Caller, new: Imported) -> Changed | Clash:
    async with changing(services, caller) as change:
        if namesake := await _named(change, new.name):
            return Clash(namesake.name, await _WAITING.put(change, replace(new, passed_over=())))
        return await _create(change, new)


async def import_batch(
    services: Services, caller: Caller, types: SheetTypes, batch: Batch, in_bestiary: bool | None
) -> BatchOutcome:
    """Updates those that exist. The work is done first, so that the transaction is short."""
    scope_id = caller.place.scope_id
    async with services.database.reading() as store:
        is_gm = caller.id in await game_masters.of(store, caller.place)
        ids = await store.sheets.names(scope_id, caller.id)
        keys = ids.keys() & {name_key(each.name) for each in batch.sheets}
        rows = {row.key: row for row in await store.sheets.by_ids([ids[key][0] for key in keys])}
    if in_bestiary is None:
        is_large = len(batch.sheets) > (MAX_PARTY if is_gm else writing.MAX_SHEETS)
        in_bestiary = is_large or (is_gm and batch.of_monsters)
    if in_bestiary and not is_gm:
        raise Refusal("bestiary-gm-only", limit=writing.MAX_SHEETS)
    if not in_bestiary and len(batch.sheets) - len(rows) > writing.MAX_SHEETS:
        raise Refusal("roster-too-many", limit=writing.MAX_SHEETS)
    pairs, left_alone = [], []
    for new in batch.sheets:
        if (row := rows.get(name_key(new.name))) is None:
            owner = scope_id, caller.id, caller.name
            blank = Sheet(writing.UNSAVED, *owner, new.name, new.system, Content(), in_bestiary)
            pairs.append((blank, new))
        elif in_bestiary and not row.in_bestiary:
            left_alone.append(row.name)
        else:
            pairs.append((Sheet.of(row), new))
    systems = {SheetType.name, *(each.system for pair in pairs for each in pair)}
    needed = {system: types[system] for system in systems if system in types}
    made = await workers.SLOW.run(updating.changes, needed, pairs)
    altered = [each.before for each in made if each.before]
    told = _summary(in_bestiary, len(pairs), len(made), [each.name for each in altered])
    private = is_gm or any(each.in_bestiary for each in altered)
    async with changing(services, caller) as change:
        await change.apply(made)
        await change.log_sheets(told, private=private)
    return BatchOutcome(told, in_bestiary, bool(altered) and not private, bool(made), left_alone)


def _summary(in_bestiary: bool, read: int, saved: int, altered: Sequence[str]) -> Words:
    key = "import-batch.bestiary" if in_bestiary else "import-batch.sheets"
    return lines(
        Text(key, new=saved - len(altered), updated=len(altered), same=read - saved),
        _changed_line(first_few(altered)),
    )


def _changed_line(names: Words | None) -> Text | None:
    return Text("sheet-replaced-fields", fields=names) if names else None


async def update(services: Services, caller: Caller, token: str) -> Changed:
    types = await rulesets.sheet_types(services, caller)
    async with changing(services, caller) as change:
        new = await _WAITING.take(change, token)
        if (namesake := await _named(change, new.name)) is None:
            return await _create(change, new)
        old = Sheet.of(namesake)
        sheet = updating.updated(types, old, new)
        no_room = _without_room(sheet, new)
        if sheet == old:
            unchanged = lines(Text("sheet-unchanged", name=sheet.name), no_room)
            return Changed(sheet, unchanged, private=True)
        await change.apply([SheetChange(old, sheet)])
        await lookup.note_use(change.store, caller, sheet, services.clock())
        kind = type_or_generic(types, sheet.system)
        attacks = [each.name for each in sheet.content.attacks if each not in old.content.attacks]
        fields = join(", ", (differences(kind, old.content, sheet.content), *attacks[:_NAMED]))
        told = lines(
            Text("sheet-updated", name=sheet.name),
            small(Text("sheet-kept")),
            _changed_line(fields),
            no_room,
        )
        return await finish(change, sheet, told)


def _without_room(sheet: Sheet, new: Imported) -> Text | None:
    lost = [shorten(e.name, 25) for e in new.content.attacks if e not in sheet.content.attacks]
    return Text("import-no-room", names=first_few(lost), limit=MAX_ATTACKS) if lost else None


async def overwrite(services: Services, caller: Caller, token: str) -> Changed:
    async with changing(services, caller) as change:
        new = await _WAITING.take(change, token)
        if (namesake := await _named(change, new.name)) is None:
            return await _create(change, new)
        old = Sheet.of(namesake)
        sheet = await change.alter(old, replace(old, system=new.system, content=new.content))
        await lookup.note_use(change.store, caller, sheet, services.clock())
        kind = await rulesets.sheet_type(services, caller, new.system, change.store)
        fields = differences(kind, old.content, new.content) if old.system == new.system else None
        told = lines(Text("sheet-replaced", name=sheet.name), _changed_line(fields))
        return await finish(change, sheet, told)


async def keep_both(services: Services, caller: Caller, token: str) -> Changed:
    async with changing(services, caller) as change:
        new = await _WAITING.take(change, token)
        stem = new.name[: MAX_NAME - len(" 200")]
        names = (f"{stem} {number}" for number in count(2))
        while await _named(change, new.name):
            new = replace(new, name=next(names))
        return await _create(change, new)


async def discard(services: Services, caller: Caller, token: str) -> None:
    async with changing(services, caller) as change:
        await _WAITING.take(change, token)


async def _named(change: Change, name: str) -> SheetRow | None:
    caller = change.caller
    return await change.store.sheets.named(caller.place.scope_id, caller.id, name_key(name))


async def _create(change: Change, new: Imported) -> Changed:
    sheet = await change.create(new.name, new.system, new.content)
    return await finish(change, sheet, Text("sheet-imported", name=sheet.name))
