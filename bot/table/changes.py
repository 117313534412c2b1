"""One undoable step: the sheets and documents it changes, the dice it draws and its log entry."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from bot.core.formats import Document, Format, Nested, added
from bot.core.refusal import Refusal
from bot.core.text import Words, dump_words
from bot.dice import RecordingDice
from bot.storage.base import new_token
from bot.storage.matches import ChangeRow, MatchRow
from bot.storage.store import Store
from bot.table import rulesets
from bot.table.caller import Caller
from bot.table.documents import DocumentChange, Documents, Folder, Listed
from bot.table.services import Services
from bot.table.sheets import counters, lookup, writing
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetType
from bot.table.sheets.writing import UNSAVED, SheetChange

T = TypeVar("T")
SHEETS = "sheet"
DOCUMENTS = "document"
"""The two topics of changes outside any match."""
DEPTH = 20
MAX_MOVES = 60
"""Unannounced moves do not count towards `DEPTH`, or it would give them away, but only to this."""


@dataclass(frozen=True)
class Entry:
    """What the log keeps of a step for good."""

    move: Nested[JsonValue]
    faces: tuple[tuple[int, int], ...]
    public: Nested[JsonValue]
    """What the channel was told, as stored `Words`."""
    own: Nested[JsonValue]
    """What its author was told."""
    on_board: bool = False
    """The channel was told nothing, but the live message showed that something had happened."""

    @property
    def hidden(self) -> bool:
        return self.public is None and not self.on_board


@dataclass(frozen=True)
class Reversal:
    """What undoing a step needs. It is dropped once the step is final."""

    sheets: tuple[SheetChange, ...]
    guarded: bool
    """Dice were rolled or a secret came out, so its author cannot simply take it back."""
    state: Nested[Document | None] = None
    """The match before the move; `None` if the move began it."""
    votes: tuple[int, ...] = ()
    documents: tuple[DocumentChange, ...] = added(())


ENTRY = Format(Entry)
REVERSAL = Format(Reversal)


class Change:
    """A transaction that notes each sheet and document that it changes, and each die."""

    def __init__(self, services: Services, store: Store, caller: Caller) -> None:
        self.services = services
        self.store = store
        self.caller = caller
        self.dice = RecordingDice(services.dice)
        self._sheets: dict[int, SheetChange] = {}
        self._documents: dict[tuple[Folder, str], DocumentChange] = {}

    async def type_of(self, sheet: Sheet) -> SheetType:
        return await rulesets.sheet_type(self.services, self.caller, sheet.system, self.store)

    async def create(
        self, name: str, system: str, content: Content, *, activate: bool = True
    ) -> Sheet:
        """A sheet of the caller's, which normally becomes their active one here."""
        (sheet,) = await self.create_all([(name, system, content)], activate=activate)
        return sheet

    async def create_all(
        self, wanted: Iterable[tuple[str, str, Content]], *, activate: bool = False
    ) -> list[Sheet]:
        """Each from its name, system and content, in a few queries however many they are."""
        caller, new = self.caller, []
        for each in wanted:
            sheet = Sheet(UNSAVED, caller.place.scope_id, caller.id, caller.name, *each)
            content = counters.settled(await self.type_of(sheet), Content(), sheet.content)
            new.append(replace(sheet, content=content))
        sheets = await writing.add(self.store, new)
        chosen_at = self.services.clock() if activate else None
        await lookup.note_uses(self.store, caller, sheets, chosen_at)
        self._sheets |= {sheet.id: SheetChange(None, sheet) for sheet in sheets}
        return sheets

    async def alter(self, before: Sheet, after: Sheet) -> Sheet:
        if after != before:
            kind = await self.type_of(after)
            after = replace(after, content=counters.settled(kind, before.content, after.content))
        if after != before:
            if after.owner_id != before.owner_id or not counters.hit_points(after.content):
                await self._leave_copies(before)
            await writing.put(self.store, after)
            self._remember(before, after)
        return after

    async def fill(self, sheet: Sheet, content: Content) -> Sheet:
        await lookup.note_use(self.store, self.caller, sheet)
        return await self.alter(sheet, replace(sheet, content=content))

    async def delete(self, sheet: Sheet) -> None:
        await self._leave_copies(sheet)
        await self.store.sheets.remove([sheet.id])
        self._remember(sheet, None)

    async def save(self, kind: Documents[T], name: str, value: T, *, secret: bool = False) -> None:
        """Makes a document, or replaces the one of that name. `log_documents` ends the step."""
        await self._write(kind, name, value, secret)

    async def remove(self, kind: Documents[Any], document: Listed) -> None:
        await self._write(kind, document.name, None, document.secret)

    async def log_documents(
        self, told: Words, *, private: bool, own: Words | None = None, reveals: bool = False
    ) -> None:
        """`own` is for an author who was told more than the channel.

        A step that `reveals` a secret is guarded, like one that drew dice.
        """
        if self._documents:
            entry = self._entry(None, None if private else told, own or told)
            await self._log(DOCUMENTS, None, entry, self._reversal(reveals))
            channel_id = self.caller.place.channel_id
            await self.store.changes.settle(channel_id, DOCUMENTS, self.caller.id, keep=DEPTH)

    async def apply(self, changes: Sequence[SheetChange]) -> None:
        """Any number that were worked out beforehand, counters and all, and are its only ones."""
        expected = {each.before.id: each.before for each in changes if each.before}
        if not await writing.are_as(self.store, expected):
            raise Refusal("import-overtaken")
        made = await writing.apply(self.store, changes)
        await lookup.note_uses(self.store, self.caller, (each.after for each in made if each.after))
        self._sheets = {each.sheets[0].id: each for each in made}

    async def log_sheets(self, told: Words, *, private: bool, rolled: bool = False) -> None:
        """`rolled` says that dice which were drawn elsewhere caused the change."""
        if self._sheets:
            await writing.check_total(self.store, self._sheets.values())
            self.caller.changed_sheets.update(self._sheets)
            entry = self._entry(None, None if private else told, told)
            await self._log(SHEETS, None, entry, self._reversal(rolled))
            channel_id = self.caller.place.channel_id
            await self.store.changes.settle(channel_id, SHEETS, self.caller.id, keep=DEPTH)

    async def log_move(
        self,
        match: MatchRow,
        before: Document | None,
        move: object,
        told: tuple[Words | None, Words | None],
        *,
        reveals: bool,
        on_board: bool,
    ) -> str:
        """Returns its token."""
        reversal = replace(self._reversal(reveals), state=before)
        described = {type(move).__name__: to_jsonable_python(move)}
        entry = replace(self._entry(described, *told), on_board=on_board)
        token = await self._log(match.kind, match.id, entry, reversal)
        await self.store.changes.settle_moves(
            match.channel_id, match.kind, announced=DEPTH, most=MAX_MOVES
        )
        return token

    async def _leave_copies(self, sheet: Sheet) -> None:
        """A fight that is about to lose this sheet's hit points keeps them as they stand."""
        if counters.hit_points(sheet.content) is None:
            return
        for kind in self.services.games.trackers:
            for row in await self.store.matches.live_in(sheet.scope_id, kind.name):
                if sheet.id in kind.sheet_ids(state := kind.format.load(row.state), None):
                    row.state = kind.format.dump(kind.with_sheets(state, {sheet.id: sheet}))

    async def _write(self, kind: Documents[T], name: str, value: T | None, secret: bool) -> None:
        made = await kind.write(self.services, self.store, self.caller, name, value, secret=secret)
        earlier = self._documents.get((made.folder, made.key), made)
        self._documents[made.folder, made.key] = replace(made, before=earlier.before)

    def _remember(self, before: Sheet, after: Sheet | None) -> None:
        earlier = self._sheets.get(before.id)
        self._sheets[before.id] = SheetChange(earlier.before if earlier else before, after)

    def _reversal(self, reveals: bool = False) -> Reversal:
        guarded, documents = reveals or bool(self.dice.faces), tuple(self._documents.values())
        return Reversal(tuple(self._sheets.values()), guarded, documents=documents)

    def _entry(self, move: JsonValue, public: Words | None, own: Words | None) -> Entry:
        return Entry(
            move, tuple(self.dice.faces), dump_words(public or None), dump_words(own or None)
        )

    async def _log(self, topic: str, match_id: int | None, entry: Entry, undo: Reversal) -> str:
        row = {
            "token": (token := new_token()),
            "guild_id": self.caller.place.guild_id,
            "channel_id": self.caller.place.channel_id,
            "user_id": self.caller.id,
            "user_name": self.caller.name,
            "topic": topic,
            "match_id": match_id,
            "created_at": self.services.clock(),
            "entry": ENTRY.encode(entry),
            "undo": REVERSAL.encode(undo),
        }
        await self.store.add_many(ChangeRow, [row])
        return token


@asynccontextmanager
async def changing(services: Services, caller: Caller, *other_ids: int) -> AsyncIterator[Change]:
    """One transaction. A `Refusal` inside it leaves everything as it was."""
    async with services.database.writing(*caller.owner_ids, *other_ids) as store:
        yield Change(services, store, caller)


@dataclass(frozen=True)
class Changed:
    """A sheet after a change, and what to tell of that."""

    sheet: Sheet
    told: Words
    private: bool
    adjustment: tuple[str, str] | None = None
    """After `+2`: the fingerprint of the field as it is now, and the amount."""
    fraction: str | None = None
    """After `3/4`, which may have been meant as a counter: the fingerprint of the field."""


async def finish(change: Change, sheet: Sheet, told: Words) -> Changed:
    private = await lookup.is_private(change.store, change.caller, sheet)
    await change.log_sheets(told, private=private)
    return Changed(sheet, told, private)
