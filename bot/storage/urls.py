"""Reading DATABASE_URL."""

import importlib.util
import re
from contextlib import suppress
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
        with suppress(RuntimeError):  # The home folder of a user who does not exist.
            return SQLite(Path(url.database).expanduser().absolute())
    if kind not in ("postgres", "postgresql") or (
        url.username is not None and _has_stray_at(database_url)
    ):
        raise UnusableDatabase("database-url-invalid")
    if importlib.util.find_spec("asyncpg") is None:
        raise UnusableDatabase("postgres-not-installed")
    from bot.storage.postgres import Postgres

    return Postgres(url)


def _has_stray_at(database_url: str) -> bool:
    """Part of the password would be taken for the host, looked up and printed."""
    return database_url.count("@") > 1 or bool(re.search(r"[?&](user|password)=.*@", database_url))
