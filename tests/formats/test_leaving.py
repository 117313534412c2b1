"""Each person of a kept database deletes their data.

The fixtures must cover every table and game, so these fail for one that `/mydata` forgets.
"""

from itertools import permutations

import pytest

from tests.formats.kept import dump_of, tables_in
from tests.formats.server import accepted, channel_of, id_of

PLAYERS = ("Gina", "Ann", "Bob")


async def delete(server, name):
    person = server.person(name, "leaving")
    await person.press(await person("mydata delete"), "Delete everything")
    assert "It is deleted" in person.sees[-1]


def traces(path, name):
    return [row for row in dump_of(path) if name in row or str(id_of(name)) in row]


def live_matches(path):
    return [row for row in tables_in(path, "matches")["matches"] if not row["ended_at"]]


async def play_to_the_end(server, row, channel, gone):
    """By players alone, whose every call is to someone who is still there."""
    command = {"initiative": "init"}.get(row["kind"], row["kind"])
    starter = server.person(
        next(each for each in PLAYERS if id_of(each) == row["starter_id"]), channel
    )
    assert gone not in accepted(await starter(f"{command} show"))
    nudged = await starter(f"{command} nudge")
    assert "<@0>" not in nudged
    assert str(id_of(gone)) not in nudged
    # Without a GM, nobody can call off a match against another person.
    accepted(await starter("init end" if command == "init" else f"{command} concede"))


@pytest.mark.parametrize("name", PLAYERS)
async def test_no_trace_is_left_and_the_others_can_end_their_matches(
    server, release, path, old, name
):
    assert traces(path, name)
    await delete(server, name)
    assert traces(path, name) == []
    live = live_matches(path)
    assert {row["kind"] for row in live} == {row["kind"] for row in old["matches"]}
    for row in live:
        await play_to_the_end(server, row, channel_of(release, row), name)
    assert live_matches(path) == []


@pytest.mark.parametrize("names", list(permutations(PLAYERS))[::2], ids="-".join)
async def test_when_all_have_left_nothing_of_their_play_remains(server, path, names):
    for name in names:
        await delete(server, name)
        assert traces(path, name) == []
    filled = {table for table, rows in tables_in(path).items() if rows}
    assert filled.isdisjoint({"matches", "changes", "rolls", "sheets", "sheet_uses", "drafts"})
