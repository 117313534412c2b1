"""If one of these fails, add to `scenes.py` and run `python -m tests.formats NAME`."""

import json
import sys
from collections import defaultdict

import pytest

from bot.app import game_modules
from bot.core.formats import Format
from bot.storage.base import Row
from bot.storage.store import BOOKKEEPING
from bot.table.game import Games
from tests.formats.documents import documents
from tests.formats.kept import RELEASES, copy_filled_database, lost, tables_in

GAMES = Games([module.GAME for module in game_modules()])


@pytest.fixture(scope="module")
def kept(tmp_path_factory):
    """The rows of all releases together."""
    tables = defaultdict(list)
    for release in RELEASES:
        path = copy_filled_database(tmp_path_factory.mktemp("kept") / "alea.db", release)
        for name, rows in tables_in(path).items():
            tables[name] += rows
    return tables


def declared_formats():
    for name, module in list(sys.modules.items()):
        for label, value in vars(module).items() if name.startswith("bot.") else ():
            if isinstance(found := getattr(value, "format", value), Format):
                yield f"{name}.{label}", found


def test_every_table_has_rows(kept):
    assert [name for name in Row.metadata.tables.keys() - BOOKKEEPING if not kept[name]] == []


def test_every_game_was_played():
    played = {name for release in RELEASES for name in release.manifest["games"]}
    assert {game.name for game in GAMES} <= played


def test_every_kind_of_sheet_is_stored_and_exported(kept):
    files = [file for release in RELEASES for file in release.files("sheets/*")]
    assert GAMES.sheets.keys() <= {row["system"] for row in kept["sheets"]}
    assert GAMES.sheets.keys() <= {json.loads(file.read_bytes())["system"] for file in files}


def test_every_kind_of_match_is_there_live_and_ended(kept):
    found = {(row["kind"], row["ended_at"] is None) for row in kept["matches"]}
    assert {(kind, live) for kind in GAMES.matches for live in (True, False)} <= found


def test_every_kind_of_check_was_rolled(kept):
    checks = [row["result"]["data"]["check"] for row in kept["rolls"]]
    assert GAMES.checks.keys() <= {check["kind"] for check in checks if check}


def test_every_format_has_a_document_of_its_present_version(kept):
    found = {(each, document["version"]) for each, document in documents(kept, GAMES)}
    formats = dict(declared_formats())
    assert "bot.table.records.RESULT" in formats
    assert [name for name, each in formats.items() if (each, each.version) not in found] == []


@pytest.mark.parametrize(
    ("new", "faults"),
    [({"a": [1, {"b": 2, "c": 3}]}, 0), ({"a": [1, {}]}, 1), ({"a": [0, {"b": 3}]}, 2), ({}, 1)],
)
def test_the_comparison_allows_new_fields_and_nothing_else(new, faults):
    assert len(lost({"a": [1, {"b": 2}]}, new)) == faults
