"""Taking back the last move, or change to sheets or documents.

A player's undo passes over the hidden moves of others, which are made again afterwards. So it
answers the same whether or not there were any.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from pydantic_core import to_json

from bot.core import budget
from bot.core.actor import ONLOOKER
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Words, load_words
from bot.dice import Dice, RecordingDice
from bot.storage.base import new_token
from bot.storage.matches import ChangeRow, MatchRow
from bot.storage.store import Store
from bot.table import documents, game_masters, matches
from bot.table.caller import Caller, Place
from bot.table.changes import DOCUMENTS, ENTRY, REVERSAL, SHEETS, Change, Reversal
from bot.table.match_kind import E, M, Match, MatchKind, S, Scene, Tracker
from bot.table.services import Services
from bot.table.sheets import lookup, writing
from bot.table.sheets.writing import SheetChange

_BYTES_A_STEP_OF_REPLAY = 4
"""Making a move again takes as long as its match is large."""


@dataclass(frozen=True)
class Undoable:
    """The step that `/undo` would take back."""

    token: str
    author_id: int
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
    """A step that has been taken back, and what that changed."""

    change: Undoable
    kind: MatchKind[Any, Any, Any] | None = None
    match: Match[Any] | None = None
    """`None` if the move had begun the match, which is now gone."""
    message_id: int | None = None
    call_id: int | None = None
    quiet: bool = False
    """The channel was not told of the move, and the turn and its buttons are as they were."""
    changes_board: bool = True
    dropped: tuple[Undoable, ...] = ()
    """Later hidden moves that could not be made again, as their authors know them."""
    restored: tuple[documents.DocumentChange, ...] = ()


def topics(services: Services) -> list[str]:
    return [SHEETS, *services.games.matches, DOCUMENTS]


async def last(services: Services, caller: Caller, typed_topic: str = "") -> Undoable:
    topic = name_key(typed_topic) or None
    if topic not in (None, *topics(services)):
        raise UnknownName("undo-unknown-game", typed_topic, topics(services))
    async with services.database.reading() as store:
        is_gm = caller.id in await game_masters.of(store, caller.place)
        async for row in store.changes.undoable(caller.place.channel_id, topic):
            if _is_hidden(row) and not is_gm and row.user_id != caller.id:
                continue
            reversal = _reversal(row)
            if row.match_id or await _has_a_say(store, caller, row, reversal):
                await _missing_votes(services, store, caller, row, reversal)
                await _require_unchanged(store, reversal)
                return _undoable(caller.id, row)
    raise Refusal("undo-nothing")


async def take_back(services: Services, caller: Caller, token: str) -> Undone | Vote:
    async with services.database.writing(*caller.owner_ids) as store:
        row, later = await _still_last(store, caller, token)
        reversal = _reversal(row)
        if not row.match_id and not await _has_a_say(store, caller, row, reversal):
            raise Refusal("undo-stale")
        missing = await _missing_votes(services, store, caller, row, reversal)
        await _require_unchanged(store, reversal)
        if missing:
            if caller.id in reversal.votes:
                raise Refusal("undo-voted")
            row.undo = REVERSAL.dump(replace(reversal, votes=(*reversal.votes, caller.id)))
            return Vote(_undoable(caller.id, row), missing, first=not reversal.votes)
        row.undo, row.undone_at = None, services.clock()
        undone = Undone(_undoable(caller.id, row))
        if match := await _match(store, row):
            return await _restore_match(services, store, caller, match, reversal, later, undone)
        for document in reversed(reversal.documents):
            await documents.restore(services, store, document)
        await _restore_sheets(services, store, caller, reversal)
        made = (SheetChange(each.after, each.before) for each in reversal.sheets)
        await writing.check_total(store, made)
        caller.changed_sheets.update(each.sheets[0].id for each in reversal.sheets)
        return replace(undone, restored=reversal.documents)


def _reversal(row: ChangeRow) -> Reversal:
    if row.undo is None:
        raise Refusal("undo-stale")
    return REVERSAL.load(row.undo)


def _is_hidden(row: ChangeRow) -> bool:
    return row.match_id is not None and ENTRY.load(row.entry).hidden


def _undoable(viewer_id: int, row: ChangeRow) -> Undoable:
    entry = ENTRY.load(row.entry)
    known = entry.own if row.user_id == viewer_id else entry.public
    return Undoable(
        row.token,
        row.user_id,
        row.user_name,
        row.topic,
        row.created_at,
        load_words(entry.public) or None,
        load_words(known) or None,
    )


async def _match(store: Store, row: ChangeRow) -> MatchRow | None:
    return await store.matches.get(row.match_id) if row.match_id else None


async def _still_last(
    store: Store, caller: Caller, token: str
) -> tuple[ChangeRow, Sequence[ChangeRow]]:
    """The change, and the hidden moves since, oldest first."""
    row = await store.changes.by_token(token)
    if row is None or row.undo is None:
        raise Refusal("undo-stale")
    later: list[ChangeRow] = []
    if row.match_id:
        async for each in store.changes.undoable(row.channel_id, row.topic, after=row.id):
            if not _is_hidden(each):
                raise Refusal("undo-stale")
            budget.spend(len(to_json(each.undo)) // _BYTES_A_STEP_OF_REPLAY)
            later.insert(0, each)
    # A vote that failed for a hidden move's author would give the move away.
    if not _reversal(row).votes and any(each.user_id == caller.id for each in later):
        raise Refusal("undo-stale")
    return row, later


async def _has_a_say(store: Store, caller: Caller, row: ChangeRow, reversal: Reversal) -> bool:
    """A change to sheets is for its author to undo, and for those who may change them all."""
    for change in reversal.documents:
        if not await documents.may_undo(store, caller, change, row.user_id):
            return False
    if row.user_id == caller.id:
        return True
    for each in reversal.sheets:
        if not await lookup.may_change(store, caller, each.sheets[-1]):
            return False
    return True


async def _missing_votes(
    services: Services, store: Store, caller: Caller, row: ChangeRow, reversal: Reversal
) -> tuple[int, ...]:
    """Who else has to agree. Refuses a caller who has no say."""
    gms = await game_masters.of(store, caller.place)
    if caller.id in gms:
        return ()
    match = await _match(store, row)
    if match and caller.id != row.user_id and not (ENTRY.load(row.entry).public or reversal.votes):
        raise Refusal("undo-not-yours")
    if match is None or _is_hidden(row):  # A vote would tell of it.
        if reversal.guarded and gms:
            raise Refusal("undo-draw-gm-only" if reversal.documents else "undo-roll-gm-only")
        return ()
    kind = services.games.matches[match.kind]
    if gms and reversal.state is None and isinstance(kind, Tracker):
        raise Refusal("undo-start-gm-only")  # Any hidden fighters would go with it.
    states = [kind.format.load(state) for state in (match.state, reversal.state) if state]
    if not reversal.guarded:
        actor = await matches.actor(store, caller, match.starter_id)
        if caller.id != row.user_id and not all(kind.run_by(state, actor) for state in states):
            raise Refusal("undo-not-yours")
        return ()
    seated = {row.user_id}.union(*map(kind.seated, states))
    if caller.id not in seated:
        raise Refusal("undo-not-seated")
    return tuple(sorted(seated - {caller.id, *reversal.votes}))


async def _require_unchanged(store: Store, reversal: Reversal) -> None:
    if not await writing.are_as(store, {each.sheets[0].id: each.after for each in reversal.sheets}):
        raise Refusal("undo-sheet-changed")
    for document in reversal.documents:
        await documents.require_unchanged(store, document)


async def _restore_sheets(
    services: Services, store: Store, caller: Caller, reversal: Reversal
) -> None:
    back = [SheetChange(each.after, each.before) for each in reversal.sheets]
    await writing.apply(store, back)
    if regained := [each.after for each in back if each.after and each.is_one_more]:
        await lookup.note_uses(store, caller, regained, services.clock())


async def _restore_match(
    services: Services,
    store: Store,
    caller: Caller,
    row: MatchRow,
    reversal: Reversal,
    later: Sequence[ChangeRow],
    undone: Undone,
) -> Undone:
    kind = services.games.matches[row.kind]
    undone = replace(undone, kind=kind, message_id=row.message_id, call_id=row.call_id)
    before = await matches.match_of(store, kind, row)
    await _restore_sheets(services, store, caller, reversal)
    if reversal.state is None:
        await store.delete(row)
        return replace(undone, dropped=_for_their_authors(later))
    state = kind.restored(kind.format.load(reversal.state), before.state)
    quiet = undone.change.public is None and kind.prompt(state) == kind.prompt(before.state)
    row.state, row.ended_at = kind.format.dump(state), None
    if not quiet:
        row.token = new_token()
        matches.note_call(row, caller.place, services.clock())
    dropped = await replay(services, store, caller.place, row, later)
    match = await matches.match_of(store, kind, row)
    return replace(
        undone,
        match=match,
        quiet=quiet,
        changes_board=not (quiet and matches.look_alike(kind, before, match)),
        dropped=_for_their_authors(dropped),
    )


def _for_their_authors(rows: Sequence[ChangeRow]) -> tuple[Undoable, ...]:
    return tuple(_undoable(row.user_id, row) for row in rows)


class _LoggedDice:
    """The faces that a move drew the first time, and new ones if it now needs others."""

    def __init__(self, faces: Iterable[tuple[int, int]], fresh: Dice) -> None:
        self._faces = iter(faces)
        self._fresh = fresh

    def roll(self, sides: int) -> int:
        logged_sides, face = next(self._faces, (None, 0))
        return face if logged_sides == sides else self._fresh.roll(sides)


async def replay(
    services: Services, store: Store, place: Place, row: MatchRow, moves: Sequence[ChangeRow]
) -> list[ChangeRow]:
    """Oldest first. Returns those that are no longer legal or would now show, which are undone."""
    kind, dropped = services.games.matches[row.kind], []
    match = await matches.match_of(store, kind, row)
    appearance = matches.appearance(kind, match)
    scenes: dict[object, Scene] = {}

    async def scene_for(logged: ChangeRow, sheet_ids: Collection[int]) -> Scene:
        if (key := (logged.user_id, logged.user_name, *sheet_ids)) not in scenes:
            change = Change(services, store, Caller(logged.user_id, logged.user_name, place))
            scenes[key] = await matches.scene_of(change, kind, row.starter_id, sheet_ids)
        return scenes[key]

    for move in moves:
        after = await _again(kind, match, move, scene_for, services.dice)
        if after and move.undo and matches.appearance(kind, after) == appearance:
            move.undo = REVERSAL.dump(replace(REVERSAL.load(move.undo), state=row.state))
            match, row.state = after, kind.format.dump(after.state)
        else:
            move.undo, move.undone_at = None, services.clock()
            dropped.append(move)
    return dropped


async def _again(
    kind: MatchKind[S, M, E],
    match: Match[S],
    logged: ChangeRow,
    scene_for: Callable[[ChangeRow, Collection[int]], Awaitable[Scene]],
    fresh: Dice,
) -> Match[S] | None:
    entry = ENTRY.load(logged.entry)
    assert isinstance(entry.move, dict)
    ((name, fields),) = entry.move.items()
    try:
        move = kind.logged_move(name, fields)
    except (KeyError, ValueError):  # An earlier release logged it, in another shape.
        return None
    scene = await scene_for(logged, kind.sheet_ids(match.state, move))
    dice = RecordingDice(_LoggedDice(entry.faces, fresh))
    try:
        step = kind.play(match.state, move, replace(scene, dice=dice))
    except Refusal:
        return None
    return None if kind.tell(step.events, ONLOOKER) else replace(match, state=step.state)
