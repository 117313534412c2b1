"""What only a database server can do, or do wrong."""

import asyncio
import secrets

import pytest
from sqlalchemy import make_url

from bot.storage import backups
from bot.storage.bookkeeping import ApplicationRow
from bot.storage.database import Database
from bot.storage.errors import FaultKind, StorageFault, UnusableDatabase
from bot.storage.status import database_status
from bot.storage.urls import backend_of
from bot.terminal import spoken
from tests.databases import DROP_THE_BOT, locked, on_server, scratch_database, sql


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def write(database, number, *owner_ids, meanwhile=None):
    async with database.writing(*owner_ids) as store:
        await store.insert(ApplicationRow(id=number, commands_digest=""))
        if meanwhile:
            await meanwhile


async def stored(url):
    return [number for (number,) in await sql(url, "SELECT id FROM applications ORDER BY id")]


async def test_a_locked_server_holds_up_no_other(database, database_url):
    async with locked(database_url, [7]):
        waiting = asyncio.gather(
            *(write(database, n, 7) for n in range(20)), return_exceptions=True
        )
        await write(database, 80, 8)
        assert {fault.kind for fault in await waiting} == {FaultKind.BUSY}
    assert await stored(database_url) == [80]


async def test_connections_that_were_dropped_while_idle_cost_no_command(database, database_url):
    await write(database, 1)
    assert len(await sql(database_url, DROP_THE_BOT)) == 2
    await write(database, 2)
    async with database.reading() as store:
        assert await store.applications.commands_digest(2) == ""


async def test_a_connection_that_the_server_is_closing_costs_no_command(database, database_url):
    async with database._writer.connect() as connection:
        driver = (await connection.get_raw_connection()).driver_connection
    fatal = b"SFATAL\0C57P01\0Mterminating connection due to administrator command\0\0"
    driver._protocol.data_received(b"E" + (len(fatal) + 4).to_bytes(4) + fatal)
    await write(database, 1)
    assert await stored(database_url) == [1]


async def test_a_commit_without_an_answer_is_not_called_a_failure(database, database_url):
    with pytest.raises(StorageFault, match="unsure"):
        await write(database, 1, meanwhile=sql(database_url, DROP_THE_BOT))
    await write(database, 2)
    assert await stored(database_url) == [2]


async def test_a_server_that_is_away_is_named_and_used_again_once_back(database, request):
    server, name = request.config.getoption("postgres"), database.backend.name.split("/")[-1]
    await on_server(server, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    await on_server(server, DROP_THE_BOT.replace("current_database()", f"'{name}'"))
    with pytest.raises(StorageFault, match="unreachable"):
        await write(database, 1)
    with pytest.raises(StorageFault, match="unreachable"):
        async with database.reading() as store:
            await store.applications.commands_digest(1)
    await on_server(server, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    await write(database, 1)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
async def test_a_url_works_as_hosting_companies_write_it(database_url, scheme):
    options = "?sslmode=prefer&channel_binding=prefer&connect_timeout=0"
    database = Database(database_url.replace("postgresql", scheme) + options)
    await database.open()
    await database.close()
    assert (await database_status(database_url)).is_current


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": "hunter2"}, "password authentication failed"),
        ({"database": "nowhere"}, "does not exist"),
        ({"query": {"sslmode": "sometimes"}}, "sslmode"),
        ({"query": {"channel_binding": "maybe"}}, "channel_binding has a value"),
        ({"query": {"connect_timeout": "soon"}}, "connect_timeout has a value"),
        ({"query": {"channel_binding": "require", "sslmode": "disable"}}, "rejected SSL"),
        ({"port": 99_999}, "port must be"),
        ({"query": {"colour": "red"}}, "colour"),
    ],
)
async def test_a_wrong_url_is_explained_without_its_password(database_url, change, cause):
    url = make_url(database_url).set(**change)
    with pytest.raises(UnusableDatabase) as refused:
        await Database(url.render_as_string(hide_password=False)).open()
    assert cause in spoken(refused.value.text)
    assert url.password not in spoken(refused.value.text)


@pytest.fixture
async def stranger(database_url):
    """A user who owns nothing, and whose password needs escaping."""
    name, password = f"alea_test_{secrets.token_hex(6)}", "p w+#?password=&ä:/%41@"
    await on_server(database_url, f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
    await on_server(database_url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    url = make_url(database_url).set(username=name, password=password)
    yield name, url.render_as_string(hide_password=False)
    await on_server(database_url, f"DROP OWNED BY {name}; DROP ROLE {name}")


async def test_the_doctor_tells_of_a_user_who_may_make_no_tables(stranger):
    with pytest.raises(UnusableDatabase, match="postgres-read-only"):
        await database_status(stranger[1])


@pytest.mark.parametrize("rights", ["SELECT ON ALL TABLES", "ALL ON ALL TABLES"])
async def test_a_user_who_could_store_no_roll_is_refused_at_start(
    database, database_url, stranger, rights
):
    name, url = stranger
    await on_server(database_url, f"GRANT {rights} IN SCHEMA public TO {name}")
    with pytest.raises(UnusableDatabase, match="postgres-read-only"):
        await Database(url).open()


async def test_a_user_with_every_right_need_own_nothing(database, database_url, stranger):
    name, url = stranger
    for kind in ("TABLES", "SEQUENCES"):
        await on_server(database_url, f"GRANT ALL ON ALL {kind} IN SCHEMA public TO {name}")
    await (theirs := Database(url)).open()
    await write(theirs, 1)
    await on_server(database_url, f"REVOKE INSERT ON applications FROM {name}")
    with pytest.raises(StorageFault, match="unreachable"):
        await write(theirs, 2)
    await theirs.close()
    assert await stored(database_url) == [1]


@pytest.mark.parametrize("hidden", ["SEQUENCE sheets_id_seq", "TABLE macros"])
async def test_a_backup_takes_all_or_names_the_database_that_withheld_some(
    database, database_url, stranger, tmp_path, hidden
):
    name, url = stranger
    for kind in ("TABLES", "SEQUENCES"):
        await on_server(database_url, f"GRANT SELECT ON ALL {kind} IN SCHEMA public TO {name}")
    await backups.back_up(backend_of(url), tmp_path / "whole.db")
    await on_server(database_url, f"REVOKE SELECT ON {hidden} FROM {name}")
    with pytest.raises(UnusableDatabase, match="postgres-unusable"):
        await backups.back_up(backend_of(url), tmp_path / "partial.db")
    assert [path.name for path in tmp_path.iterdir()] == ["whole.db"]


async def test_an_encoding_without_every_language_is_refused(database_url):
    latin = "ENCODING LATIN1 LOCALE 'C' LOCALE_PROVIDER libc TEMPLATE template0"
    async with scratch_database(database_url, latin) as url:
        with pytest.raises(UnusableDatabase, match="postgres-encoding"):
            await Database(url).open()


async def test_a_setting_that_another_process_changed_holds_at_once(party):
    party.dice.load(1)
    await party.gm("settings language", language="de")
    await party.ann("init start")
    await party.host.sql("UPDATE channel_settings SET value = 'ru'")
    assert "Бросить ещё раз" in (await party.ann("roll", dice="d6")).buttons
