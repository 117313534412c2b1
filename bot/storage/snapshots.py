"""Checked copies of an SQLite file, which may be in use."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage import revisions
from bot.storage.errors import UnusableDatabase

OWNER_ONLY = 0o600  # The file holds secret rolls.


def take(source: Path, target: Path) -> None:
    with (
        _reading(source) as original,
        appearing(target) as unfinished,
        closing(sqlite3.connect(unfinished)) as copy,
    ):
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
        _check(copy, source)


def check(path: Path) -> None:
    """Refuse a file that is damaged, not Alea's, or from a later release."""
    with _reading(path) as connection:
        _check(connection, path)


@contextmanager
def appearing(target: Path) -> Iterator[Path]:
    """An empty file to fill, which takes the target's name only once it is whole."""
    unfinished = target.with_name(f"{target.name}.{os.getpid()}.part")
    with failing_at(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.unlink(missing_ok=True)  # In a container, every process may have one id.
            unfinished.touch(OWNER_ONLY)
            yield unfinished
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


@contextmanager
def failing_at(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase("backup-failed", path=str(path), cause=str(error)) from None


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    with failing_at(path):
        if not path.is_file():
            raise UnusableDatabase("backup-missing", path=str(path))
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("SELECT 1 FROM sqlite_master")  # So that a failure names this file.
            yield connection


def _check(connection: sqlite3.Connection, path: Path) -> None:
    is_whole = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    if not is_whole or connection.execute("PRAGMA foreign_key_check").fetchone():
        raise UnusableDatabase("backup-damaged", path=str(path))
    has_version = "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"
    if not connection.execute(has_version).fetchone():
        raise UnusableDatabase("backup-foreign", path=str(path))
    version = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    if version is None or version[0] not in revisions.known():
        raise UnusableDatabase("database-too-new", path=str(path))
