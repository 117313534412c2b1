"""Backing up while Alea runs, and restoring or moving while it does not.

A backup is an SQLite file, whichever database it came from.
"""

from collections import Counter
from pathlib import Path

from bot.storage import snapshots
from bot.storage.backend import Backend, Use
from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import revision_of
from bot.storage.sqlite import SQLite
from bot.storage.transfer import transfer


async def back_up(database: Backend, target: Path) -> None:
    """The target appears only once it is whole and checked."""
    _require_free(target)
    if isinstance(database, SQLite):
        snapshots.take(database.path, target)
        return
    with snapshots.appearing(target) as unfinished:
        await transfer(database, SQLite(unfinished))
        snapshots.check(unfinished)


async def restore(backup: Path, database: Backend, kept: Path) -> bool:
    """Returns whether there was a database before, which is now at `kept`."""
    snapshots.check(backup)
    await _require_idle(database)
    if isinstance(database, SQLite):
        return _swap(backup, database.path, kept)
    async with database.once(Use.INSPECT) as connection:
        had_one = await revision_of(database, connection) is not None
    if had_one:
        await back_up(database, kept)
    await transfer(SQLite(backup), database, replace=True)
    return had_one


async def move(source: Backend, target: Backend) -> Counter[str]:
    """Copy an SQLite file, which stays as it is, into an unused PostgreSQL database."""
    if not isinstance(source, SQLite) or isinstance(target, SQLite):
        raise UnusableDatabase("copy-direction")
    snapshots.check(source.path)
    await _require_idle(source)
    await _require_idle(target)
    return await transfer(source, target)


def _require_free(target: Path) -> None:
    with snapshots.failing_at(target):
        if target.exists():
            raise UnusableDatabase("backup-exists", path=str(target))


async def _require_idle(database: Backend) -> None:
    if await database.is_in_use():
        raise UnusableDatabase("database-in-use", path=database.name)


def _swap(backup: Path, database: Path, kept: Path) -> bool:
    staged = database.with_name(f"{database.name}.restoring")
    snapshots.take(backup, staged)
    with snapshots.failing_at(database):
        had_one = database.exists()
        # A log that stayed behind would be replayed into the restored database.
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{database}{suffix}")).exists():
                old.replace(f"{kept}{suffix}")
        staged.replace(database)
    return had_one
