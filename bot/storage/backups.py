"""Copying an SQLite database while it is in use, and putting a copy back while it is not."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic.script import ScriptDirectory

from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import SCRIPTS


def back_up(database: Path, target: Path) -> None:
    """The target appears only once it is whole and checked."""
    if target.exists():
        raise UnusableDatabase("backup-exists", path=str(target))
    with _reading(database) as source:
        _write_copy(source, target)


def restore(backup: Path, database: Path, kept: Path) -> bool:
    """Returns whether there was a database before, which is now at `kept`."""
    with _reading(backup) as source:
        _check(source, backup)
        if had_one := database.exists():
            _require_idle(database)
        staged = database.with_name(f"{database.name}.restoring")
        _write_copy(source, staged)
    with _failing_at(database):
        # A log that stayed behind would be replayed into the restored database.
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{database}{suffix}")).exists():
                old.replace(f"{kept}{suffix}")
        staged.replace(database)
    return had_one


@contextmanager
def _failing_at(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase("backup-failed", path=str(path), cause=str(error)) from None


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise UnusableDatabase("backup-missing", path=str(path))
    with _failing_at(path), closing(sqlite3.connect(path)) as connection:
        yield connection


def _write_copy(source: sqlite3.Connection, target: Path) -> None:
    unfinished = target.with_name(f"{target.name}.part")
    with _failing_at(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.touch(0o600)  # It holds secret rolls.
            with closing(sqlite3.connect(unfinished)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
                _check(copy, target)
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def _check(connection: sqlite3.Connection, path: Path) -> None:
    is_whole = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    if not is_whole or connection.execute("PRAGMA foreign_key_check").fetchone():
        raise UnusableDatabase("backup-damaged", path=str(path))
    if not connection.execute(
        "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"
    ).fetchone():
        raise UnusableDatabase("backup-foreign", path=str(path))
    known = {(script.revision,) for script in ScriptDirectory(SCRIPTS).walk_revisions()}
    if connection.execute("SELECT version_num FROM alembic_version").fetchone() not in known:
        raise UnusableDatabase("database-too-new", path=str(path))


def _require_idle(database: Path) -> None:
    """In WAL mode, any open connection keeps another from taking the file for itself."""
    try:
        with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:  # A damaged database is the usual reason to restore.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise UnusableDatabase("restore-while-running", path=str(database)) from None
