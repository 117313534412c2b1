"""Connections to PostgreSQL, which several processes may share.

A transaction locks the server and the user that it works for, by their Discord ids. Unlike a row
lock, that also covers rows that do not exist yet, such as a channel's first GM or its next match.

Nothing outlasts a transaction, be it a lock, a setting or a prepared statement: a pooler such as
PgBouncer may run the next one on another connection.
"""

import math
import os
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any, cast

import asyncpg
import certifi
from sqlalchemy import URL, AdaptedConnection, BigInteger, Table, event, func, literal, select, text
from sqlalchemy.exc import DBAPIError, DisconnectionError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.core.text import Text
from bot.storage.backend import BUSY_SECONDS, ENGINE_OPTIONS, Access, Backend, Batch, driver_error
from bot.storage.errors import FaultKind, UnusableDatabase

_CONNECTIONS = 5  # For reading, and as many for writing.
_EVERYTHING = (int.from_bytes(b"alea"), 0)  # A pair of keys never collides with a single one.
_SERVING, _MAINTAINING = "alea", "alea maintenance"
_SILENT_SECONDS = 60
_CONNECT_SECONDS = 10
# The second frees the locks of a process that hangs, or whose machine is gone.
_SET_TIMEOUTS = f"""
    SET LOCAL lock_timeout = '{BUSY_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '{_SILENT_SECONDS}s'
"""
_FAULTS = {  # By the start of the SQLSTATE; the first that fits.
    ("55P03", "40", "57014"): FaultKind.BUSY,
    ("53100",): FaultKind.FULL,
    ("08", "25006", "25P03", "28", "3D", "42501", "53", "55000", "57", "58"): FaultKind.UNREACHABLE,
}
_MAY_WRITE = text("""
    SELECT NOT pg_is_in_recovery() AND current_setting('default_transaction_read_only') = 'off'
        AND CASE WHEN to_regclass('rolls') IS NULL
        THEN has_schema_privilege(current_schema(), 'CREATE')
        ELSE has_sequence_privilege(to_regclass('rolls_id_seq'), 'USAGE, UPDATE') IS NOT FALSE AND (
            SELECT bool_and(has_table_privilege(to_regclass('rolls'), needed))
            FROM unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
        ) END
""")


class _TimedConnection(asyncpg.Connection):
    """Sets a transaction's timeouts in the round trip that begins it."""

    async def execute(self, query: str, *args: object, **options: Any) -> str:
        timed = query + _SET_TIMEOUTS if query.startswith("BEGIN") else query
        return await super().execute(timed, *args, **options)


class Postgres(Backend):
    """A database on a PostgreSQL server, through asyncpg."""

    locks_by_owner = True
    is_on_network = True
    failures = (DBAPIError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError)

    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql")
        self._dsn = url.set(query=self._translate(url)).render_as_string(hide_password=False)
        self.name = URL.create(
            url.drivername, url.username, None, url.host, url.port, url.database
        ).render_as_string()

    def _translate(self, url: URL) -> dict[str, str]:
        """The URL's options, with those that libpq has and asyncpg lacks put in asyncpg's terms."""
        options = {name: values[-1] for name, values in url.normalized_query.items()}
        seconds = options.pop("connect_timeout", str(_CONNECT_SECONDS))
        if not seconds.isdecimal() or len(seconds) > 6:
            raise UnusableDatabase("postgres-option-invalid", name="connect_timeout")
        self._connect_seconds = int(seconds) or math.inf
        binding = options.pop("channel_binding", os.environ.get("PGCHANNELBINDING") or "prefer")
        if binding not in ("disable", "prefer", "require"):
            raise UnusableDatabase("postgres-option-invalid", name="channel_binding")
        if binding == "require":
            # asyncpg cannot bind. A verified certificate also keeps out a server in the middle.
            self.caveat = Text("postgres-channel-binding")
            options.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
            options["sslmode"] = "verify-full"
        if options.get("sslrootcert") == "system":
            options |= {"sslrootcert": certifi.where(), "sslmode": "verify-full"}
        return options

    def engine(self, use: Access) -> AsyncEngine:
        reads, serving = use in (Access.READ, Access.INSPECT), use in (Access.READ, Access.WRITE)
        made = create_async_engine(
            "postgresql+asyncpg://",
            # Given the URL itself, asyncpg knows libpq's options, such as `sslmode`.
            async_creator=partial(self._connect, serving=serving),
            # A reader sees one moment. A writer must see what was committed while it waited.
            isolation_level="REPEATABLE READ" if reads else "READ COMMITTED",
            execution_options={"postgresql_readonly": reads},
            pool_size=_CONNECTIONS,
            **ENGINE_OPTIONS,
        )
        event.listen(made.sync_engine, "checkout", _ping)
        return made

    async def _connect(self, *, serving: bool) -> asyncpg.Connection:
        try:
            return await asyncpg.connect(
                self._dsn,
                connection_class=_TimedConnection if serving else asyncpg.Connection,
                timeout=self._connect_seconds,
                command_timeout=_SILENT_SECONDS if serving else None,
                statement_cache_size=0,  # Makes statements unnamed, and parsed at each use.
                # PgBouncer refuses nearly every other setting at this point.
                server_settings={"application_name": _SERVING if serving else _MAINTAINING},
            )
        except (ValueError, OverflowError) as error:  # Such as for a port that is none.
            raise ConnectionError(str(error)) from None

    async def lock(self, connection: AsyncConnection, owner_ids: Sequence[int] | None) -> None:
        if owner_ids is None:
            await connection.execute(select(func.pg_advisory_xact_lock(*_EVERYTHING)))
            return
        in_one_order = sorted(set(owner_ids))  # Or two writers could each wait for the other.
        locks = (func.pg_advisory_xact_lock(literal(each, BigInteger)) for each in in_one_order)
        await connection.execute(select(func.pg_advisory_xact_lock_shared(*_EVERYTHING), *locks))

    async def load(
        self, connection: AsyncConnection, table: Table, batches: AsyncIterator[Batch]
    ) -> None:
        driver = cast(asyncpg.Connection, (await connection.get_raw_connection()).driver_connection)
        rows = (row async for batch in batches for row in batch)
        await driver.copy_records_to_table(table.name, records=rows)

    def fault_kind(self, error: BaseException) -> FaultKind | None:
        was_dropped = isinstance(error, DBAPIError) and error.connection_invalidated
        if was_dropped or isinstance(error, OSError):
            return FaultKind.UNREACHABLE
        state = getattr(driver_error(error), "sqlstate", None) or ""
        return next((kind for codes, kind in _FAULTS.items() if state.startswith(codes)), None)

    def unusable(self, cause: str) -> UnusableDatabase:
        return UnusableDatabase("postgres-unusable", name=self.name, cause=cause)

    def prepare(self) -> None:
        """Creating the database is the host's business."""

    async def require_fit(self, connection: AsyncConnection) -> None:
        if await connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
            raise UnusableDatabase("postgres-encoding", name=self.name)
        if not await connection.scalar(_MAY_WRITE):
            raise UnusableDatabase("postgres-read-only", name=self.name)

    async def keep_before_upgrade(self, revision: str) -> None:
        """Nothing: the process may have no disk that lasts."""

    async def has_orphans(self, connection: AsyncConnection) -> bool:
        return False  # Its foreign keys are never switched off.

    async def is_in_use(self) -> bool:
        query = text(
            "SELECT count(*) FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = :name"
        )
        async with self.once(Access.INSPECT) as connection:
            return bool(await connection.scalar(query, {"name": _SERVING}))

    async def counter(self, connection: AsyncConnection, table: str) -> int:
        # Not from pg_sequences, which shows a blank to a user who may not read the sequence.
        sequence = await connection.scalar(select(func.pg_get_serial_sequence(table, "id")))
        query = f"SELECT last_value FROM {sequence} WHERE is_called"
        return (await connection.exec_driver_sql(query)).scalar() or 0

    async def set_counter(self, connection: AsyncConnection, table: str, last_id: int) -> None:
        sequence = func.pg_get_serial_sequence(table, "id")
        await connection.execute(select(func.setval(sequence, literal(last_id, BigInteger))))


def _ping(connection: AdaptedConnection, record: ConnectionPoolEntry, _proxy: object) -> None:
    """Have the pool replace a dropped connection. `pool_pre_ping` would take four round trips."""
    try:
        if record.info.get("was_used"):
            connection.run_async(lambda driver: driver.execute("SELECT 1"))
    except Exception as error:  # Even an internal one, if asyncpg has seen only the last message.
        raise DisconnectionError from error
    record.info["was_used"] = True
