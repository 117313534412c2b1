"""Copies every row from one database to another of either kind, and proves that it did."""

import hashlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import JSON, Connection, MetaData, Row, Table, Text, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import base, revisions
from bot.storage.backend import Backend, Use
from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import revision_of
from bot.storage.store import BOOKKEEPING

_ROWS_AT_ONCE = 500
_VERSION = "alembic_version"

Progress = Callable[[str, int], None]
"""Is told a table's name, and how many of its rows are copied so far."""


async def transfer(
    source: Backend, target: Backend, *, replace: bool = False, progress: Progress | None = None
) -> Counter[str]:
    """All or nothing, from one moment of the source. Returns the number of rows by table."""
    async with source.once(Use.INSPECT) as reader:
        revision = await revision_of(source, reader)
        if revision is None:
            raise UnusableDatabase("backup-foreign", path=source.name)
        tables = [table for table in await reader.run_sync(_tables) if table.name != _VERSION]
        last_ids = await _last_ids(source, reader, tables)
        async with target.once(Use.MIGRATE) as writer:
            await target.lock(writer, None)
            await target.require_fit(writer)
            await _clear(target, writer, replace=replace)
            await writer.run_sync(revisions.upgrade, revision)
            counts = await _fill(source, reader, tables, writer, progress)
            for table, last_id in last_ids.items():
                await target.set_counter(writer, table, last_id)
    return counts


async def _clear(target: Backend, writer: AsyncConnection, *, replace: bool) -> None:
    if await revision_of(target, writer) is None:
        return
    tables = await writer.run_sync(_tables)
    for table in reversed(tables):
        is_kept = not replace and table.name not in (_VERSION, *BOOKKEEPING)
        if is_kept and (await writer.execute(select(table).limit(1))).first():
            raise UnusableDatabase("copy-target-filled", name=target.name)
    for table in reversed(tables):
        await writer.run_sync(table.drop)


async def _fill(
    source: Backend,
    reader: AsyncConnection,
    tables: list[Table],
    writer: AsyncConnection,
    progress: Progress | None,
) -> Counter[str]:
    counts = Counter[str]()
    copies = {table.name: table for table in await writer.run_sync(_tables)}
    for table in tables:
        sent = 0
        async for rows in _originals(source, reader, table):
            await writer.execute(insert(copies[table.name]), [row._asdict() for row in rows])
            counts[table.name] += len(rows)
            sent += _checksum(rows)
            if progress:
                progress(table.name, counts[table.name])
        if sent != sum([_checksum(rows) async for rows in _batches(writer, copies[table.name])]):
            raise UnusableDatabase("copy-differs", table=table.name)
    return counts


async def _last_ids(
    source: Backend, reader: AsyncConnection, tables: list[Table]
) -> dict[str, int]:
    """Old buttons and undo name sheets by id, so not even a deleted one's may be given again."""
    last_ids = {}
    for table in tables:
        model = base.Row.metadata.tables.get(table.name)
        if model is not None and model.autoincrement_column is not None:
            highest = await reader.scalar(select(func.max(table.c.id)))
            last_ids[table.name] = max(highest or 0, await source.counter(reader, table.name))
    return {table: last_id for table, last_id in last_ids.items() if last_id}


def _tables(connection: Connection) -> list[Table]:
    """Alea's tables as this database has them, which may be an older shape. Parents come first."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in (_VERSION, *base.Row.metadata.tables))
    for column in (column for table in found.tables.values() for column in table.columns):
        if isinstance(column.type, JSON):
            column.type = JSON(none_as_null=True)
        elif isinstance(column.type, Text):
            column.type = base.Plain()
    return found.sorted_tables


async def _originals(
    source: Backend, reader: AsyncConnection, table: Table
) -> AsyncIterator[Sequence[Row[Any]]]:
    with source.explaining():  # Or the target, whose transaction is the inner one, gets the blame.
        async for batch in _batches(reader, table):
            yield batch


async def _batches(connection: AsyncConnection, table: Table) -> AsyncIterator[Sequence[Row[Any]]]:
    async with connection.stream(select(table)) as rows:
        async for batch in rows.partitions(_ROWS_AT_ONCE):
            yield batch


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, because the two databases hand out rows in different orders."""
    cells = (to_json(sorted(row._asdict().items())) for row in rows)
    return sum(int.from_bytes(hashlib.sha256(each).digest()) for each in cells)
