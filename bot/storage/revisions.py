"""The versions of the tables, as Alembic knows them."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the migrations inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE / "migrations"
SCRIPTS = _SHIPPED if _SHIPPED.is_dir() else _PACKAGE.parent / "migrations"


def known(scripts: Path = SCRIPTS) -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(scripts).walk_revisions()]


def current(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def upgrade(connection: Connection, revision: str = "head", scripts: Path = SCRIPTS) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, revision)
