"""Reading DATABASE_URL."""

import importlib.util
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from bot.storage.backend import Backend
from bot.storage.errors import UnusableDatabase
from bot.storage.sqlite import SQLite


def backend_of(database_url: str) -> Backend:
    try:
        url = make_url(database_url.strip())
    except (ArgumentError, ValueError):
        raise UnusableDatabase("database-url-invalid") from None
    kind = url.get_backend_name()
    if kind == "sqlite" and url.database and url.database != ":memory:":
        return SQLite(Path(url.database).expanduser().absolute())
    # With a stray @, part of the password would be taken for the host, and printed.
    if kind not in ("postgres", "postgresql") or database_url.count("@") > 1:
        raise UnusableDatabase("database-url-invalid")
    if importlib.util.find_spec("asyncpg") is None:
        raise UnusableDatabase("postgres-not-installed")
    from bot.storage.postgres import Postgres

    return Postgres(url)
