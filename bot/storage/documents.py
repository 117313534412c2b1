"""Named documents of any kind, such as rulesets, that a server, a channel or a user keeps."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import UniqueConstraint, bindparam, select
from sqlalchemy.orm import Mapped, mapped_column

from bot.core.formats import Document
from bot.storage.base import Queries, Row, Serial


class DocumentRow(Row):
    """The latest revision of one document."""

    __tablename__ = "documents"
    __table_args__ = (
        UniqueConstraint("holder_id", "kind", "channel_id", "key"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(Serial, primary_key=True, init=False)
    holder_id: Mapped[int]
    """A server or a user."""
    kind: Mapped[str]
    channel_id: Mapped[int]
    """0 unless it belongs to one channel of the server."""
    key: Mapped[str]
    name: Mapped[str]
    revision: Mapped[int]
    author_id: Mapped[int | None] = mapped_column(index=True)
    """Whoever saved it last, unless they have deleted their data since."""
    updated_at: Mapped[datetime]
    content: Mapped[Document]


REVISIONS = select(DocumentRow.id, DocumentRow.revision, DocumentRow.name).filter_by(
    holder_id=bindparam("holder_id"), kind=bindparam("kind")
)


class DocumentQueries(Queries):
    """Finds documents by their holder and kind."""

    async def named(
        self, holder_id: int, kind: str, key: str, channel_id: int = 0
    ) -> DocumentRow | None:
        query = select(DocumentRow).filter_by(
            holder_id=holder_id, kind=kind, channel_id=channel_id, key=key
        )
        return await self._session.scalar(query)

    async def held_by(
        self, holder_id: int, kind: str, channel_id: int = 0
    ) -> Sequence[DocumentRow]:
        query = select(DocumentRow).filter_by(holder_id=holder_id, kind=kind, channel_id=channel_id)
        return await self._by_key(query)

    async def names(self, holder_id: int, kind: str, channel_id: int = 0) -> list[str]:
        query = select(DocumentRow.name).filter_by(
            holder_id=holder_id, kind=kind, channel_id=channel_id
        )
        return list(await self._session.scalars(query))

    async def get(self, document_id: int) -> DocumentRow | None:
        return await self._session.get(DocumentRow, document_id)
