"""Brings the database up to date at start."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.storage import sqlite
from bot.storage.errors import UnusableDatabase

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the migrations inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "migrations"
SCRIPTS = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent / "migrations"


async def migrate(path: Path, scripts: Path = SCRIPTS) -> None:
    """Upgrade in one transaction, whose lock makes a second process wait its turn."""
    known = [script.revision for script in ScriptDirectory(scripts).walk_revisions()]
    # With foreign keys on, SQLite's way of altering a table deletes the rows that refer to it.
    engine = sqlite.engine(path, writes=True, foreign_keys=False)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_prove_writable)
            current = await connection.run_sync(_revision)
            if current == known[0]:
                return
            if current is not None:
                if current not in known:
                    raise UnusableDatabase("database-too-new", path=str(path))
                await _back_up(path, current)
            await connection.run_sync(_upgrade, scripts)
            if (await connection.exec_driver_sql("PRAGMA foreign_key_check")).first():
                raise UnusableDatabase("database-inconsistent", path=str(path))
    finally:
        await engine.dispose()


def _prove_writable(connection: Connection) -> None:
    # SQLite opens a read-only file without complaint, and fails at the first roll.
    connection.exec_driver_sql("PRAGMA user_version = 0")


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


async def _back_up(path: Path, revision: str) -> None:
    backup = path.with_name(f"{path.name}.{revision}.bak")
    await sqlite.copy(path, backup)
    log.info("Upgrading the database. The old one is kept as %s", backup)


def _upgrade(connection: Connection, scripts: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, "head")
