"""Taking back the last move or sheet change."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.stored_text import load_words
from bot.core.text import Words
from bot.storage.base import new_token
from bot.storage.changes import ChangeRow
from bot.storage.matches import MatchRow
from bot.storage.store import Store
from bot.table import game_masters, matches
from bot.table.caller import Caller
from bot.table.changes import ENTRY, REVERSAL, SHEETS, Reversal
from bot.table.context import Table
from bot.table.match_kind import Match, MatchKind
from bot.table.sheets import finding, writing
from bot.table.sheets.sheet import Sheet


@dataclass(frozen=True)
class Undoable:
    token: str
    author_name: str
    topic: str
    moment: datetime
    public: Words | None
    """What the channel was told of it."""
    known: Words | None
    """What the asker may know of it."""


@dataclass(frozen=True)
class Vote:
    """An undo that waits for the other players."""

    change: Undoable
    missing: tuple[int, ...]
    first: bool


@dataclass(frozen=True)
class Undone:
    change: Undoable
    kind: MatchKind[Any, Any, Any] | None = None
    match: Match[Any] | None = None
    """`None` if the move had begun the match, which is now gone."""
    message_id: int | None = None


def topics(table: Table) -> list[str]:
    return [SHEETS, *table.games.matches]


async def last(table: Table, caller: Caller, typed_topic: str = "") -> Undoable:
    topic = name_key(typed_topic) or None
    if topic not in (None, *topics(table)):
        raise UnknownName("undo-unknown-game", typed_topic, topics(table))
    async with table.database.reading() as store:
        for row in await store.changes.undoable(caller.place.channel_id, topic):
            reversal = _reversal(row)
            if row.match_id or await _holds_the_sheets(store, caller, row, reversal):
                await _missing_votes(table, store, caller, row, reversal)
                await _check_sheets(store, reversal)
                return _undoable(caller, row)
    raise Refusal("undo-nothing")


async def take_back(table: Table, caller: Caller, token: str) -> Undone | Vote:
    async with table.database.writing(*caller.owner_ids) as store:
        row = await _still_last(store, token)
        reversal = _reversal(row)
        if not row.match_id and not await _holds_the_sheets(store, caller, row, reversal):
            raise Refusal("undo-stale")
        missing = await _missing_votes(table, store, caller, row, reversal)
        await _check_sheets(store, reversal)
        if missing:
            if caller.id in reversal.votes:
                raise Refusal("undo-voted")
            row.undo = REVERSAL.dump(replace(reversal, votes=(*reversal.votes, caller.id)))
            return Vote(_undoable(caller, row), missing, first=not reversal.votes)
        row.undo, row.undone_at = None, table.clock()
        undone = Undone(_undoable(caller, row))
        if match := await _match(store, row):
            return await _restore_match(table, store, caller, match, reversal, undone)
        await _restore_sheets(table, store, caller, reversal)
        return undone


def _reversal(row: ChangeRow) -> Reversal:
    if row.undo is None:
        raise Refusal("undo-stale")
    return REVERSAL.load(row.undo)


def _undoable(caller: Caller, row: ChangeRow) -> Undoable:
    entry = ENTRY.load(row.entry)
    known = entry.own if row.user_id == caller.id else entry.public
    return Undoable(
        row.token,
        row.user_name,
        row.topic,
        row.created_at,
        load_words(entry.public) or None,
        load_words(known) or None,
    )


async def _match(store: Store, row: ChangeRow) -> MatchRow | None:
    return await store.matches.get(row.match_id) if row.match_id else None


async def _still_last(store: Store, token: str) -> ChangeRow:
    row = await store.changes.by_token(token)
    if row is None or row.undo is None:
        raise Refusal("undo-stale")
    if row.match_id and row is not (await store.changes.undoable(row.channel_id, row.topic))[0]:
        raise Refusal("undo-stale")
    return row


async def _holds_the_sheets(
    store: Store, caller: Caller, row: ChangeRow, reversal: Reversal
) -> bool:
    """A change to sheets is for its author to undo, and for those who may change them all."""
    if row.user_id == caller.id:
        return True
    return all(
        [await finding.may_change(store, caller, each.sheets[-1]) for each in reversal.sheets]
    )


async def _missing_votes(
    table: Table, store: Store, caller: Caller, row: ChangeRow, reversal: Reversal
) -> tuple[int, ...]:
    """Who else has to agree. Refuses a caller who has no say."""
    gms = await game_masters.of(store, caller.place)
    if caller.id in gms:
        return ()
    if (match := await _match(store, row)) is None:
        if reversal.guarded and gms:
            raise Refusal("undo-roll-gm-only")
        return ()
    if caller.id != row.user_id and ENTRY.load(row.entry).public is None and not reversal.votes:
        raise Refusal("undo-not-yours")  # Even to offer a vote would tell of a secret roll.
    if not reversal.guarded:
        if caller.id not in (row.user_id, match.starter_id):
            raise Refusal("undo-not-yours")
        return ()
    kind = table.games.matches[match.kind]
    states = [kind.format.load(state) for state in (match.state, reversal.state) if state]
    seated = {row.user_id}.union(*map(kind.seated, states))
    if caller.id not in seated:
        raise Refusal("undo-not-seated")
    return tuple(sorted(seated - {caller.id, *reversal.votes}))


async def _check_sheets(store: Store, reversal: Reversal) -> None:
    for change in reversal.sheets:
        row = await store.sheets.get(change.sheets[0].id)
        if (row and Sheet.of(row)) != change.after:
            raise Refusal("undo-sheet-changed")


async def _restore_sheets(table: Table, store: Store, caller: Caller, reversal: Reversal) -> None:
    for change in reversal.sheets:
        if change.before is None:
            await writing.remove(store, change.sheets[0])
            continue
        await writing.put(store, change.before)
        if change.after is None or change.after.owner_id != change.before.owner_id:
            await finding.note_use(store, caller, change.before, table.clock())


async def _restore_match(
    table: Table, store: Store, caller: Caller, row: MatchRow, reversal: Reversal, undone: Undone
) -> Undone:
    kind = table.games.matches[row.kind]
    undone = replace(undone, kind=kind, message_id=row.message_id)
    await _restore_sheets(table, store, caller, reversal)
    if reversal.state is None:
        await store.delete(row)
        return undone
    state = kind.restored(kind.format.load(reversal.state), kind.format.load(row.state))
    row.state, row.ended_at, row.token = kind.format.dump(state), None, new_token()
    return replace(undone, match=await matches.match_of(store, kind, row))
