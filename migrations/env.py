"""Alembic's entry point.

The bot passes in its own connection. The `alembic` command, used to write a new migration,
gets one to DATABASE_URL.
"""

from alembic import context
from sqlalchemy import Connection, create_engine

import bot.storage.store  # noqa: F401  (declares every table)
from bot.settings import Settings
from bot.storage.base import Row


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=Row.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with create_engine(Settings().database_url).begin() as own:
        run(own)
