import sqlite3
from contextlib import closing

import pytest

from bot.storage import backups
from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import migrate
from bot.storage.sqlite import SQLite


def run(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


@pytest.fixture
async def files(tmp_path):
    database, backup = tmp_path / "alea.db", tmp_path / "copy.db"
    await migrate(SQLite(database))
    await backups.back_up(SQLite(database), backup)
    return backup, SQLite(database), tmp_path / "kept.db"


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (lambda path: path.unlink(), "backup-missing"),
        (
            lambda path: path.write_text("not a database, but long enough to tell" * 9),
            "backup-failed",
        ),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "backup-failed"),
        (lambda path: path.write_bytes(b""), "backup-foreign"),
        (lambda path: run(path, "INSERT INTO roll_viewers VALUES (1, 1)"), "backup-damaged"),
        (
            lambda path: run(path, "UPDATE alembic_version SET version_num = 'x'"),
            "database-too-new",
        ),
    ],
)
async def test_a_bad_backup_changes_nothing(files, spoil, key):
    backup, database, kept = files
    before = database.path.read_bytes()
    spoil(backup)
    with pytest.raises(UnusableDatabase, match=key):
        await backups.restore(*files)
    assert (database.path.read_bytes(), kept.exists()) == (before, False)


async def test_a_ruined_database_is_replaced_and_kept(files):
    _, database, kept = files
    database.path.write_text("ruined" * 100)
    assert await backups.restore(*files)
    assert run(database.path, "SELECT count(*) FROM rolls") == [(0,)]
    assert kept.read_text() == "ruined" * 100
