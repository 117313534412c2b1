"""A person's own data: a copy that holds nobody else's secret, and its removal."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from bot.core.exports import Archives
from bot.core.formats import Document
from bot.core.reply import File
from bot.storage.base import Row
from bot.storage.campaigns import CampaignRow
from bot.storage.channels import GameMasterRow
from bot.storage.documents import DocumentRow
from bot.storage.macros import MacroRow
from bot.storage.matches import ChangeRow, MatchRow
from bot.storage.personal import Key, Traces
from bot.storage.rolls import AskRow, RollRow
from bot.storage.sheets import DraftRow, SheetRow
from bot.storage.store import Store
from bot.table import documents, matches
from bot.table.changes import ENTRY
from bot.table.records import Record
from bot.table.services import Services
from bot.table.sheets import files
from bot.table.sheets.sheet import Sheet

PART_BYTES = 8 * 2**20  # Discord takes 10 MiB, which leaves room for the item that passes this.
BATCHES_ERASED_AT_ONCE = 3


@dataclass(frozen=True)
class Section:
    """A list in `data.json`, with an item for each row."""

    name: str
    columns: tuple[str, ...]
    more: Callable[[Any, int], Document] = lambda _row, _user_id: {}

    def item(self, row: Row, user_id: int) -> Document:
        cells = {name: _cell(name, getattr(row, name)) for name in self.columns}
        return cells | self.more(row, user_id)


def _cell(name: str, value: object) -> JsonValue:
    """An id is text, because many JSON readers round a 64-bit number."""
    is_id = name.endswith("_id") and value is not None
    cell: JsonValue = str(value) if is_id else to_jsonable_python(value)
    return cell


def _move(row: ChangeRow, _user_id: int) -> Document:
    """Without its dice, which may have been rolled blind."""
    entry = ENTRY.load(row.entry)
    when = row.created_at.isoformat()
    return {"created_at": when, "game": row.topic, "move": entry.move, "told": entry.own}


def _roll(row: RollRow, user_id: int) -> Document:
    result = row.result if Record.of(row).seen_by(user_id) else None
    return {"created_at": row.created_at.isoformat(), "result": result}


def _document(row: DocumentRow, user_id: int) -> Document:
    """Whoever saved a document last has seen all of it, unless others have parts in it."""
    if (kind := documents.kind_of(row.kind)) and kind.shares:
        return {"content": kind.shares.known_to(kind.format.load(row.content), user_id)}
    return {"content": row.content}


_WHERE = ("guild_id", "channel_id")
SECTIONS: dict[type[Row], Section] = {
    MacroRow: Section("macros", ("name", "notation", "dialect")),
    GameMasterRow: Section("game_master_of", (*_WHERE, "created_at", "wants_copies")),
    CampaignRow: Section("campaigns", (*_WHERE, "name")),
    AskRow: Section(
        "asks", (*_WHERE, "created_at", "user_name", "dice", "dialect", "label", "blind")
    ),
    DraftRow: Section("drafts", ("scope_id", "purpose", "created_at", "content")),
    DocumentRow: Section("documents", ("holder_id", "kind", "name", "updated_at"), _document),
    # A match's state holds other people's secrets. The user's own moves are theirs.
    MatchRow: Section("matches", (*_WHERE, "kind", "created_at", "ended_at")),
    ChangeRow: Section("moves", (*_WHERE, "user_name"), _move),
    RollRow: Section("rolls", (*_WHERE, "user_name", "visibility"), _roll),
}
_TABLES: list[type[Row]] = [SheetRow, *SECTIONS]


async def parts(services: Services, user_id: int) -> AsyncGenerator[File, None]:
    """ZIP files, one for nearly everyone, in which each sheet can be imported as it is."""
    heading: Document = {"format": "alea-personal-data", "version": 1, "user_id": str(user_id)}
    names = chain(["alea-data.zip"], (f"alea-data-{number}.zip" for number in count(2)))
    with closing(Archives(heading, PART_BYTES)) as archives:
        for kind in _TABLES:
            for keys in await _batches(services, kind, user_id):
                async with services.database.reading() as store:
                    rows = await store.personal.rows(kind, user_id, keys, documents.with_shares())
                _add(services, archives, kind, rows, user_id)
                while archives.finished:
                    yield File(next(names), archives.finished.pop(0))
    yield File(next(names), archives.finished.pop())


async def _batches(services: Services, kind: type[Row], user_id: int) -> Sequence[Sequence[Key]]:
    """At least one, so that an empty list is written too."""
    async with services.database.reading() as store:
        return await store.personal.keys(kind, user_id, documents.with_shares()) or [[]]


def _add(
    services: Services, archives: Archives, kind: type[Row], rows: Sequence[Any], user_id: int
) -> None:
    if section := SECTIONS.get(kind):
        archives.extend(section.name, (section.item(row, user_id) for row in rows))
        return
    for sheet in map(Sheet.of, rows):
        file = files.exported(sheet, services.games.sheets)
        archives.add_file(f"sheets/{sheet.scope_id}/{sheet.id}-{file.name}", file.content)


async def erase(services: Services, user_id: int) -> None:
    """The search is too slow to hold others up for, so a second finds what came in meanwhile."""
    await _erase_most(services, user_id)
    await _erase(services, user_id, await _traces(services, user_id))
    if late := await _traces(services, user_id):
        await _erase(services, user_id, late)


async def _erase_most(services: Services, user_id: int) -> None:
    """Of a long history, so that the one transaction for the rest keeps no other writer waiting."""
    for kind in (RollRow, ChangeRow):
        for keys in (await _batches(services, kind, user_id))[BATCHES_ERASED_AT_ONCE:]:
            async with services.database.writing(user_id) as store:
                await store.personal.erase_outside_matches(kind, user_id, keys)


async def _traces(services: Services, user_id: int) -> Traces:
    async with services.database.reading() as store:
        return await store.personal.traces(user_id, documents.with_shares())


async def _erase(services: Services, user_id: int, traces: Traces) -> None:
    async with services.database.writing() as store:
        for match_id in sorted({*traces.match_ids, *await store.personal.moved_in(user_id)}):
            if row := await store.matches.get(match_id):
                await _leave(services, store, row, user_id)
        for document_id in sorted(traces.document_ids):
            if document := await store.documents.get(document_id):
                _take_part_out(document, user_id)
        await store.personal.erase(user_id, traces.change_ids)


def _take_part_out(row: DocumentRow, user_id: int) -> None:
    if (kind := documents.kind_of(row.kind)) and kind.shares:
        row.content = kind.format.dump(kind.shares.without(kind.format.load(row.content), user_id))
        row.revision += 1


async def _leave(services: Services, store: Store, row: MatchRow, user_id: int) -> None:
    kind = services.games.matches[row.kind]
    before = kind.format.load(row.state)
    state = None if row.ended_at else kind.without(before, user_id, services.dice)
    # Someone must be able to end it, even where there is no GM.
    others = [*sorted(kind.seated(state)), *await store.personal.movers(row.id)] if state else []
    starter_id = next((each for each in (row.starter_id, *others) if each != user_id), None)
    if state is None or starter_id is None:
        await store.delete(row)
        return
    row.state, row.starter_id = kind.format.dump(state), starter_id
    if kind.prompt(state) != kind.prompt(before):
        row.stamp = matches.new_stamp()
    row.nudged_at = None
    await store.personal.forget_moves(row.id)
