"""Reaching a test's database without the bot."""

import secrets
from contextlib import asynccontextmanager

import asyncpg
from sqlalchemy import make_url

from bot.storage.backend import Access
from bot.storage.migrate import migrate
from bot.storage.urls import backend_of

DROP_THE_BOT = """
    SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'alea'
"""


@asynccontextmanager
async def scratch_database(server_url, options=""):
    name = f"alea_test_{secrets.token_hex(6)}"
    server = await asyncpg.connect(server_url)
    await server.execute(f"CREATE DATABASE {name} {options} STRATEGY FILE_COPY")
    try:
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await server.close()


@asynccontextmanager
async def migrated_template(server_url, folder):
    """An empty database with today's tables, on the server if there is one. Yields what to copy."""
    if server_url is None:
        await migrate(backend_of(f"sqlite:///{folder}/alea.db"))
        yield folder / "alea.db"
        return
    async with scratch_database(server_url) as url:
        await migrate(backend_of(url))
        yield make_url(url).database


async def on_server(server_url, statement):
    connection = await asyncpg.connect(server_url)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


async def sql(url, statement):
    """Run one statement on either kind of database, and return its rows, if it has any."""
    async with backend_of(url).once(Access.MIGRATE) as connection:
        result = await connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


@asynccontextmanager
async def locked(url, owner_ids=None):
    """Hold the write lock, as another program would."""
    backend = backend_of(url)
    async with backend.once(Access.MIGRATE) as connection:
        await backend.lock(connection, owner_ids)
        yield
