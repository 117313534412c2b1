"""Work that waits for its author's next click. A user has one of each kind in each server."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.storage.base import new_token
from bot.storage.sheets import DraftRow
from bot.table.changes import Change

T = TypeVar("T")


@dataclass(frozen=True)
class Drafts(Generic[T]):
    """One kind of draft, such as an import that waits for leave to overwrite."""

    purpose: str
    format: Format[T]

    async def put(self, change: Change, draft: T) -> str:
        """Returns the token for its buttons. Those of the draft that it replaces go stale."""
        row = DraftRow(
            user_id=change.caller.id,
            scope_id=change.caller.place.scope_id,
            purpose=self.purpose,
            token=new_token(),
            created_at=change.services.clock(),
            content=self.format.dump(draft),
        )
        await change.store.put(row)
        return row.token

    async def take(self, change: Change, token: str, author_id: int | None = None) -> T:
        if (row := await self._row(change, author_id)) is None or row.token != token:
            raise Refusal("draft-stale")
        await change.store.delete(row)
        return self.format.load(row.content)

    async def peek(self, change: Change, token: str | None = None) -> T | None:
        row = await self._row(change, None)
        return self.format.load(row.content) if row and token in (None, row.token) else None

    async def _row(self, change: Change, author_id: int | None) -> DraftRow | None:
        caller = change.caller
        return await change.store.sheets.draft(
            caller.place.scope_id, author_id or caller.id, self.purpose
        )
