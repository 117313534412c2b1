import asyncio
import os
import shutil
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
        (lambda path: run(path, "DROP TABLE rolls"), "backup-foreign"),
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


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_a_copy_is_restored_with_what_its_log_holds(files, tmp_path):
    _, database, kept = files
    with closing(sqlite3.connect(database.path)) as running:
        running.executescript("INSERT INTO applications VALUES (7, 'late')")
        for suffix in ("", "-wal"):
            shutil.copy(f"{database.path}{suffix}", tmp_path / f"by-hand.db{suffix}")
        running.executescript("DELETE FROM applications")
    await backups.restore(tmp_path / "by-hand.db", database, kept)
    assert run(database.path, "SELECT id FROM applications") == [(7,)]
    assert run(kept, "SELECT id FROM applications") == []


async def test_the_database_is_no_backup_of_itself(files, tmp_path):
    _, database, kept = files
    (tmp_path / "link.db").symlink_to(database.path)
    with pytest.raises(UnusableDatabase, match="restore-itself"):
        await backups.restore(tmp_path / "link.db", database, kept)
    assert not kept.exists()


async def test_a_folder_in_the_databases_place_is_not_moved_away(files, tmp_path):
    backup, _, kept = files
    (tmp_path / "data").mkdir()
    with pytest.raises(UnusableDatabase, match="database-unwritable"):
        await backups.restore(backup, SQLite(tmp_path / "data"), kept)
    assert (tmp_path / "data").is_dir()


async def test_a_database_behind_a_link_is_replaced_where_it_lies(files, tmp_path):
    backup, database, kept = files
    (link := tmp_path / "link.db").symlink_to(database.path)
    run(backup, "INSERT INTO applications VALUES (7, '')")
    await backups.restore(backup, SQLite(link), kept)
    assert link.is_symlink()
    assert run(database.path, "SELECT id FROM applications") == [(7,)]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
async def test_a_restore_by_root_leaves_the_database_to_its_owner(files):
    _, database, _ = files
    os.chown(database.path, 10001, 10001)
    await backups.restore(*files)
    assert database.path.stat().st_uid == 10001


async def test_a_backup_does_not_take_a_name_whose_log_is_still_there(files, tmp_path):
    (tmp_path / "new.db-wal").touch()
    with pytest.raises(UnusableDatabase, match="backup-exists"):
        await backups.back_up(files[1], tmp_path / "new.db")


@pytest.mark.parametrize("restoring", [False, True])
async def test_what_is_interrupted_is_not_done(files, tmp_path, restoring):
    _, database, kept = files
    before = names_in(tmp_path), database.path.stat().st_ino

    async def interrupted():
        asyncio.current_task().cancel()  # What Ctrl+C does to a task that is busy.
        await (backups.restore(*files) if restoring else backups.back_up(database, kept))

    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(interrupted())
    assert (names_in(tmp_path), database.path.stat().st_ino) == before


async def test_what_a_killed_attempt_left_goes_with_the_next(files, tmp_path):
    for name in ("new[1].db.77.part", "new[1].db.77.part-journal", "other.db.78.part"):
        (tmp_path / name).touch()
    await backups.back_up(files[1], tmp_path / "new[1].db")
    assert names_in(tmp_path) == ["alea.db", "copy.db", "new[1].db", "other.db.78.part"]
