"""What earlier releases wrote. Each folder in `kept/` is frozen: add one, and edit none."""

import gzip
import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, NullPool, create_engine

KEPT = Path(__file__).with_name("kept")


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    @property
    def database(self):
        return self.folder / "alea.db.gz"

    @cached_property
    def manifest(self):
        """The games, and for each channel its posted controls and the moves that were due."""
        return json.loads((self.folder / "manifest.json").read_bytes())

    @cached_property
    def rows(self):
        with TemporaryDirectory() as folder:
            return tables_in(copy_filled_database(Path(folder, "alea.db"), self))

    def files(self, pattern):
        found = sorted(self.folder.glob(pattern))
        assert found, f"{self} has no {pattern}"
        return found


RELEASES = [Release(folder) for folder in sorted(KEPT.glob("*/"))]


def copy_filled_database(path, release=None):
    """Put a filled SQLite database at `path`, not yet migrated: by default the oldest one."""
    path.write_bytes(gzip.decompress((release or RELEASES[0]).database.read_bytes()))
    return path


def dump_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump()]


def tables_in(path, *only):
    """Every row of these tables, or of all, whatever the revision."""
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).connect() as connection:
        (metadata := MetaData()).reflect(connection, only=only or None, resolve_fks=False)
        return {
            name: [
                row._asdict()
                for row in connection.execute(table.select().order_by(*table.primary_key))
            ]
            for name, table in metadata.tables.items()
            if name != "alembic_version"
        }


def lost(old, new, at=""):
    """The places where `new` does not hold what `old` did. It may hold more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        if old.keys() == {"version", "data"} and new.get("version", 0) > old["version"]:
            return []  # An upgrade may reshape anything, and has a test of its own.
        gone = [f"{at}.{key} is gone" for key in old.keys() - new.keys()]
        return gone + [
            each for key in old if key in new for each in lost(old[key], new[key], f"{at}.{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        pairs = enumerate(zip(old, new, strict=False))  # A named tuple's fields are a list.
        return [each for index, pair in pairs for each in lost(*pair, f"{at}.{index}")]
    return [] if old == new else [f"{at}: {old!r} became {new!r}"]
