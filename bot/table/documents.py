"""Small things that are kept by name: rulesets, tables, decks, clocks and encounters.

Read them through their `Documents`. Change them through a `Change`, and `/undo` takes that back.
"""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from pydantic import JsonValue
from pydantic_core import to_json

from bot.core.formats import Document, Format, Nested, fingerprint
from bot.core.names import UnknownName, checked_name, name_key
from bot.core.refusal import Refusal
from bot.storage.documents import DocumentRow
from bot.storage.store import Store
from bot.table import game_masters
from bot.table.caller import Caller
from bot.table.services import Services

T = TypeVar("T")
_SECRET = "secret-"


class Scope(Enum):
    """Who keeps the documents of a kind. In a DM it is always the user."""

    SERVER = auto()
    """A secret one is its author's alone, since anyone may be the GM of some channel."""
    CHANNEL = auto()
    """A secret one is for the channel's GMs."""
    USER = auto()
    """They follow their author everywhere, and nobody else knows of them."""


@dataclass(frozen=True)
class Folder:
    """Documents that share their names and their limit.

    Secret ones have a folder of their own, so that neither a name nor a count gives them away.
    """

    holder_id: int
    kind: str
    channel_id: int = 0

    @property
    def secret(self) -> bool:
        return self.kind.startswith(_SECRET)

    async def row(self, store: Store, key: str) -> DocumentRow | None:
        return await store.documents.named(self.holder_id, self.kind, key, self.channel_id)

    async def names(self, store: Store) -> list[str]:
        return await store.documents.names(self.holder_id, self.kind, self.channel_id)


class Handle(str):
    """Stands for a document in a button, where its name may not fit."""

    __slots__ = ()


@dataclass(frozen=True)
class Listed:
    """A document without its content."""

    name: str
    secret: bool

    @property
    def handle(self) -> Handle:
        return Handle(fingerprint(name_key(self.name), self.secret))


@dataclass(frozen=True)
class Found(Listed, Generic[T]):
    """A document, under the name that it was saved with."""

    value: T


@dataclass(frozen=True)
class Version:
    """A document as it is stored."""

    name: str
    author_id: int | None
    content: Nested[Document]


@dataclass(frozen=True)
class DocumentChange:
    """What `/undo` keeps of a change. `None` stands for no document."""

    folder: Folder
    key: str
    before: Version | None
    after: str | None
    """The fingerprint of its content."""


@dataclass(frozen=True)
class Shares(Generic[T]):
    """For a kind in which users have parts of their own, such as hands, stored under their ids."""

    known_to: Callable[[T, int], JsonValue]
    """What `/mydata` gives a user in place of the content."""
    without: Callable[[T, int], T]


@dataclass(frozen=True)
class Documents(Generic[T]):
    """Declares a kind. `/mydata`, `/undo`, backups and the clean-up need to be told no more.

    For `require`, the message `<kind>-unknown` says that there is none called `$name`.
    """

    kind: str
    format: Format[T]
    scope: Scope = Scope.SERVER
    _: KW_ONLY
    max_count: int = 100
    max_bytes: int | None = None
    """Of one document, for a kind whose own limits do not bound it."""
    keepers_only: bool = True
    """Every change takes a GM or Manage Server. Otherwise the use case says who may."""
    shares: Shares[T] | None = None

    def __post_init__(self) -> None:
        KINDS[self.kind] = self

    async def listed(self, store: Store, caller: Caller) -> list[Listed]:
        """All that the caller may know of, without loading any."""
        found = [
            Listed(name, folder.secret)
            for folder in await self.folders(store, caller)
            for name in await folder.names(store)
        ]
        return sorted(found, key=lambda each: name_key(each.name))

    async def names(self, store: Store, caller: Caller) -> list[str]:
        return list(dict.fromkeys(each.name for each in await self.listed(store, caller)))

    async def find(
        self, store: Store, caller: Caller, name: str, secret: bool | None = None
    ) -> Found[T] | None:
        """Unless `secret` says which is meant, a secret one hides an open one of its name."""
        for folder in await self.folders(store, caller):
            if secret in (None, folder.secret) and (row := await folder.row(store, name_key(name))):
                return Found(row.name, folder.secret, self.format.load(row.content))
        return None

    async def require(self, store: Store, caller: Caller, name: str) -> Found[T]:
        """By its name, or by its `Handle`."""
        if isinstance(name, Handle):
            return await self._by_handle(store, caller, name)
        if found := await self.find(store, caller, name):
            return found
        raise UnknownName(f"{self.kind}-unknown", name, await self.names(store, caller))

    async def _by_handle(self, store: Store, caller: Caller, handle: str) -> Found[T]:
        listed = next((e for e in await self.listed(store, caller) if e.handle == handle), None)
        if listed and (found := await self.find(store, caller, listed.name, listed.secret)):
            return found
        raise Refusal("documents-gone")

    async def free_name(self, store: Store, caller: Caller, typed: str) -> str:
        name = checked_name(typed)
        if name_key(name) in map(name_key, await self.names(store, caller)):
            raise Refusal("documents-name-taken", name=name)
        return name

    async def get(self, store: Store, caller: Caller, name: str) -> T | None:
        found = await self.find(store, caller, name)
        return found.value if found else None

    async def all(self, store: Store, caller: Caller) -> dict[str, T]:
        return {
            row.name: self.format.load(row.content)
            for folder in reversed(await self.folders(store, caller))
            for row in await store.documents.held_by(**vars(folder))
        }

    async def put(
        self, services: Services, store: Store, caller: Caller, name: str, value: T
    ) -> int:
        """With no undo. Returns its revision, which is 1 unless it replaces one of that name."""
        change = await self.write(services, store, caller, name, value)
        row = await change.folder.row(store, change.key)
        assert row
        return row.revision

    async def delete(self, store: Store, caller: Caller, name: str) -> T | None:
        """With no undo."""
        await self._require_may_change(store, caller)
        if row := await self._folder(caller, secret=False).row(store, name_key(name)):
            await store.delete(row)
        return self.format.load(row.content) if row else None

    async def write(
        self,
        services: Services,
        store: Store,
        caller: Caller,
        name: str,
        value: T | None,
        *,
        secret: bool = False,
    ) -> DocumentChange:
        """Saves a document, or with `None` deletes it."""
        await self._require_may_change(store, caller)
        folder, key = self._folder(caller, secret=secret), name_key(name)
        if secret and folder not in await self.folders(store, caller):
            raise Refusal("gm-only")
        version = None if value is None else Version(name, caller.id, self.format.dump(value))
        if version and self.max_bytes and len(to_json(version.content)) > self.max_bytes:
            raise Refusal("documents-too-large", limit=self.max_bytes // 1000)
        before = await _replace(services, store, folder, key, version)
        return DocumentChange(folder, key, before, _fingerprint(version))

    def restored(self, changes: Iterable[DocumentChange]) -> list[Found[T]]:
        """The documents of this kind that an undo of these changes has brought back."""
        return [
            Found(each.before.name, each.folder.secret, self.format.load(each.before.content))
            for each in changes
            if each.before and kind_of(each.folder.kind) is self
        ]

    async def folders(self, store: Store, caller: Caller) -> list[Folder]:
        """Those that the caller may look into, the secret one first."""
        secret, shared = self._folder(caller, secret=True), self._folder(caller, secret=False)
        if secret.holder_id == caller.id or caller.id in await game_masters.of(store, caller.place):
            return [secret, shared]
        return [shared]

    def _folder(self, caller: Caller, *, secret: bool) -> Folder:
        is_own = self.scope is Scope.USER or (secret and self.scope is Scope.SERVER)
        return Folder(
            caller.id if is_own else caller.holder_id,
            _SECRET + self.kind if secret else self.kind,
            caller.place.channel_id if self.scope is Scope.CHANNEL else 0,
        )

    async def _require_may_change(self, store: Store, caller: Caller) -> None:
        if self.keepers_only and self.scope is not Scope.USER:
            await require_keeper(store, caller)


KINDS: dict[str, Documents[Any]] = {}
"""All that have been declared."""


def kind_of(stored: str) -> Documents[Any] | None:
    return KINDS.get(stored.removeprefix(_SECRET))


def with_shares() -> list[str]:
    """The stored kinds in which a user may have a part without being the author."""
    return [mark + name for name, kind in KINDS.items() if kind.shares for mark in ("", _SECRET)]


async def is_keeper(store: Store, caller: Caller) -> bool:
    """A server's documents are changed by a GM of the channel, or with Manage Server."""
    if caller.place.guild_id is None or caller.manages_server:
        return True
    return caller.id in await game_masters.of(store, caller.place)


async def require_keeper(store: Store, caller: Caller) -> None:
    if not await is_keeper(store, caller):
        raise Refusal("documents-gm-only")


async def require_keeper_if_any(store: Store, caller: Caller) -> None:
    """A channel without a GM is run by all who play there."""
    if await game_masters.of(store, caller.place):
        await require_keeper(store, caller)


async def may_undo(store: Store, caller: Caller, change: DocumentChange, author_id: int) -> bool:
    """It is for its author and the GMs, if they could make such a change now."""
    kind = kind_of(change.folder.kind)
    if kind is None or change.folder not in await kind.folders(store, caller):
        return False
    if author_id != caller.id:
        return caller.id in await game_masters.of(store, caller.place)
    is_free = not kind.keepers_only or change.folder.holder_id == caller.id
    return is_free or await is_keeper(store, caller)


async def require_unchanged(store: Store, change: DocumentChange) -> None:
    if _fingerprint(await change.folder.row(store, change.key)) != change.after:
        raise Refusal("undo-document-changed")


async def restore(services: Services, store: Store, change: DocumentChange) -> None:
    await _replace(services, store, change.folder, change.key, change.before)


def _fingerprint(document: Version | DocumentRow | None) -> str | None:
    return fingerprint(to_json(document.content).decode()) if document else None


async def _replace(
    services: Services, store: Store, folder: Folder, key: str, new: Version | None
) -> Version | None:
    """Returns what was there. A revision never repeats, since caches go by it."""
    old = await folder.row(store, key)
    before = Version(old.name, old.author_id, old.content) if old else None
    if new is None:
        if old:
            await store.delete(old)
        return before
    kind = kind_of(folder.kind)
    if kind and not old and len(await folder.names(store)) >= kind.max_count:
        raise Refusal("documents-too-many", limit=kind.max_count)
    revision = old.revision + 1 if old else 1
    row = DocumentRow(
        **vars(folder), **vars(new), key=key, revision=revision, updated_at=services.clock()
    )
    if old:
        row.id = old.id
    await store.put(row)
    return before
