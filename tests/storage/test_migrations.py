import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

import bot.storage.store  # noqa: F401  (declares every table)
from bot.storage.base import Row
from bot.storage.errors import UnusableDatabase
from bot.storage.migrate import SCRIPTS, migrate

HEAD = ScriptDirectory(SCRIPTS).get_current_head()
ALTER_ROLLS = """
    with op.batch_alter_table("rolls", recreate="always") as batch:
        batch.add_column(sa.Column("extra", sa.Text()))
"""


def query(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def with_later_migration(folder, body):
    scripts = shutil.copytree(SCRIPTS, folder / "scripts")
    (scripts / "versions" / "later.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision = 'later'\ndown_revision = '{HEAD}'\ndef upgrade():{body}"
    )
    return scripts


@pytest.fixture
async def filled(party):
    """A database with a secret roll, whose viewers are rows that refer to it."""
    party.dice.load(7)
    await party.ann("gmroll", dice="d20")
    await party.host.stop()
    return party.host.path


async def test_the_models_and_the_migrations_agree(tmp_path):
    await migrate(tmp_path / "a.db")
    engine = create_engine(f"sqlite:///{tmp_path}/a.db")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    engine.dispose()


async def test_an_upgrade_backs_up_first_and_keeps_the_children_of_an_altered_table(filled):
    await migrate(filled, with_later_migration(filled.parent, ALTER_ROLLS))
    assert query(filled, "SELECT count(*), max(extra) FROM rolls") == [(1, None)]
    assert query(filled, "SELECT count(*) FROM roll_viewers") == [(2,)]
    backup = filled.with_name(f"alea.db.{HEAD}.bak")
    assert query(backup, "SELECT version_num, count(*) FROM alembic_version, rolls") == [(HEAD, 1)]


async def test_an_upgrade_that_breaks_a_reference_is_rolled_back(filled):
    scripts = with_later_migration(
        filled.parent, ALTER_ROLLS + '    op.execute("DELETE FROM rolls")'
    )
    with pytest.raises(UnusableDatabase, match="database-inconsistent"):
        await migrate(filled, scripts)
    assert query(filled, "SELECT version_num, count(*) FROM alembic_version, rolls") == [(HEAD, 1)]


async def test_a_database_from_a_later_release_is_refused(filled):
    await migrate(filled, with_later_migration(filled.parent, ALTER_ROLLS))
    with pytest.raises(UnusableDatabase, match="database-too-new"):
        await migrate(filled)
