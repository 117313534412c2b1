"""A person's own data: a copy of it, or its removal."""

import io
import zipfile
from collections.abc import Sequence
from datetime import datetime

from pydantic import JsonValue
from pydantic_core import to_json, to_jsonable_python

from bot.core.reply import File
from bot.core.work import off_the_loop
from bot.storage.changes import ChangeRow
from bot.storage.channels import GameMasterRow
from bot.storage.macros import MacroRow
from bot.storage.matches import MatchRow
from bot.storage.rolls import AskRow, RollRow
from bot.storage.sheets import DraftRow, SheetRow
from bot.storage.store import Store
from bot.table import matches
from bot.table.changes import ENTRY
from bot.table.context import Table
from bot.table.records import Record
from bot.table.sheets import files
from bot.table.sheets.sheet import Sheet

MAX_EXPORT_BYTES = 8 * 2**20
_NOBODY = 0


async def export(table: Table, user_id: int) -> File:
    """A ZIP file, in which each sheet can be imported as it is."""
    async with table.database.reading() as store:
        owned = store.personal.owned
        sheets = [Sheet.of(row) for row in await owned(SheetRow, user_id)]
        played = [await store.matches.get(each) for each in await store.personal.match_ids(user_id)]
        data: dict[str, JsonValue] = {
            "format": "alea-personal-data",
            "version": 1,
            "user_id": str(user_id),
            "macros": _columns(await owned(MacroRow, user_id), "name", "notation"),
            "game_master_of": _columns(
                await owned(GameMasterRow, user_id),
                "guild_id",
                "channel_id",
                "created_at",
                "wants_copies",
            ),
            "asks": _columns(
                await owned(AskRow, user_id),
                "channel_id",
                "created_at",
                "user_name",
                "dice",
                "label",
                "blind",
            ),
            "drafts": _columns(
                await owned(DraftRow, user_id), "scope_id", "purpose", "created_at", "content"
            ),
            # A match's state holds other people's secrets. The user's own moves are theirs.
            "matches": _columns(
                [row for row in played if row], "kind", "channel_id", "created_at", "ended_at"
            ),
            "moves": [_move(row) for row in await owned(ChangeRow, user_id)],
            "rolls": [_roll(row) for row in await owned(RollRow, user_id)],
        }
    return File("alea-data.zip", await off_the_loop(_zipped, data, sheets))


async def erase(table: Table, user_id: int) -> None:
    async with table.database.reading() as store:
        match_ids = await store.personal.match_ids(user_id)
        change_ids = await store.personal.change_ids(user_id)
    async with table.database.writing() as store:
        await store.personal.erase(user_id, match_ids, change_ids)
        for match_id in match_ids:
            if row := await store.matches.get(match_id):
                await _leave(table, store, row, user_id)


async def _leave(table: Table, store: Store, row: MatchRow, user_id: int) -> None:
    kind = table.games.matches[row.kind]
    before = kind.format.load(row.state)
    state = None if row.ended_at else kind.without(before, user_id, table.dice)
    if state is None:
        await store.delete(row)
        return
    row.state = kind.format.dump(state)
    if kind.prompt(state) != kind.prompt(before):
        row.stamp = matches.new_stamp()
    if row.starter_id == user_id:  # Someone must be able to end it, even where there is no GM.
        row.starter_id = min(kind.seated(state), default=_NOBODY, key=lambda each: not each)


def _columns(rows: Sequence[object], *names: str) -> JsonValue:
    return [{name: _cell(name, getattr(row, name)) for name in names} for row in rows]


def _cell(name: str, value: object) -> JsonValue:
    """An id is text, because many JSON readers round a 64-bit number."""
    cell: JsonValue = str(value) if name.endswith("_id") else to_jsonable_python(value)
    return cell


def _when_and_where(created_at: datetime, channel_id: int) -> dict[str, JsonValue]:
    return {"created_at": created_at.isoformat(), "channel_id": str(channel_id)}


def _move(row: ChangeRow) -> JsonValue:
    """Without its dice, which may have been rolled blind."""
    entry = ENTRY.load(row.entry)
    return _when_and_where(row.created_at, row.channel_id) | {
        "game": row.topic,
        "move": entry.move,
        "told": entry.own,
    }


def _roll(row: RollRow) -> JsonValue:
    result = row.result if Record.of(row).seen_by(row.user_id) else None
    return _when_and_where(row.created_at, row.channel_id) | {
        "user_name": row.user_name,
        "visibility": row.visibility,
        "result": result,
    }


def _zipped(data: dict[str, JsonValue], sheets: Sequence[Sheet]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("data.json", to_json(data, indent=1))
        for sheet in sheets:
            file = files.exported(sheet)
            archive.writestr(f"sheets/{sheet.scope_id}/{sheet.id}-{file.name}", file.content)
    return content.getvalue()
