"""The subcommands that copy the database. Like the others, they import only once they run."""

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.core.clock import wall_clock
from bot.terminal import say

if TYPE_CHECKING:
    from bot.storage.backend import Backend

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command(help=say("cli-backup"))
@click.argument("file", required=False, type=_FILE)
def backup(file: Path | None) -> None:
    from bot.storage import backups

    database = _database()
    asyncio.run(backups.back_up(database, file := file or _dated(database, "backup")))
    click.echo(say("backup-made", path=str(file)))


@click.command(help=say("cli-restore"))
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    from bot.storage import backups

    database = _database()
    had_one = asyncio.run(backups.restore(file, database, kept := _dated(database, "replaced")))
    click.echo(say("restore-done", path=database.name))
    if had_one:
        click.echo(say("restore-kept", path=str(kept)))


@click.command("copy-db", help=say("cli-copy-db"))
@click.argument("source")
@click.argument("target", required=False)
def copy_db(source: str, target: str | None) -> None:
    from bot.storage import backups

    old, new = _database(source), _database(target)
    if target is None and old.is_on_network:
        old, new = new, old
    counts = asyncio.run(backups.move(old, new))
    for table, rows in counts.items():
        click.echo(f"{rows:>12} {table}")
    click.echo(say("copy-done", rows=counts.total(), path=old.name, name=new.name))


def _database(named: str | None = None) -> "Backend":
    """The database at a URL or a path; by default at DATABASE_URL."""
    from bot.settings import read_settings
    from bot.storage.sqlite import SQLite
    from bot.storage.urls import backend_of

    if named is None:
        return backend_of(read_settings().database_url)
    return backend_of(named) if "://" in named else SQLite(Path(named).absolute())


def _dated(database: "Backend", word: str) -> Path:
    """Beside an SQLite file, or else in the working directory."""
    beside = Path("alea" if database.is_on_network else database.name)
    return beside.with_name(f"{beside.stem}-{word}-{wall_clock():%Y%m%d-%H%M%S-%f}.db")
