"""A database that an earlier release filled, opened by today's bot."""

import pytest

from bot.core.text import Joined, Text, load_words
from bot.table.changes import ENTRY
from tests.formats.documents import documents
from tests.formats.kept import dump_of, lost, tables_in
from tests.formats.server import accepted, channel_of, id_of

SHOW = {"initiative": "init show"}


def match_now(path, row):
    (found,) = [each for each in tables_in(path, "matches")["matches"] if each["id"] == row["id"]]
    return found


def texts(words):
    if isinstance(words, Text):
        yield words
        for each in words.args.values():
            yield from texts(each)
    elif isinstance(words, Joined):
        for each in words.parts:
            yield from texts(each)


def _menu(rows, value):
    menus = (each for row in rows for each in row["components"] if "options" in each)
    return next(m["custom_id"] for m in menus if value in (o["value"] for o in m["options"]))


async def use(server, person, rows, label=None, value=None):
    """What a person newly sees after a click or a choice on an old message."""
    message = await server.posted(person, rows)
    if value is None:
        result = await person.press(message, label)
    else:
        result = await person.member.select(message.message, [value], custom_id=_menu(rows, value))
    assert result.acknowledged
    return [seen for seen in person.sees if seen.message.id >= message.message.id]


async def test_migrating_keeps_every_row(server, path, old):
    del old["applications"]  # Starting the bot stores today's commands there.
    assert lost(old, tables_in(path)) == []


async def test_every_document_loads_and_loses_nothing(server, path):
    found = list(documents(tables_in(path), server.env.bot.dispatcher.services.games))
    assert found
    for format_, document in found:
        loaded = format_.load(document)
        assert lost(document, format_.dump(loaded)) == []
        assert format_.load(format_.dump(loaded)) == loaded


async def test_what_the_log_told_can_still_be_put_into_words(server, old):
    entries = [ENTRY.load(row["entry"]) for row in old["changes"]]
    told = [load_words(words) for entry in entries for words in (entry.public, entry.own)]
    keys = {text.key for words in told for text in texts(words)}
    assert keys
    assert [key for key in keys if not server.env.bot.dispatcher.catalog.has(key)] == []


async def test_every_sheet_shows(server, old):
    for row in old["sheets"]:
        owner = server.person(row["owner_name"], "sheets")
        command = owner if row["scope_id"] else owner.in_dm
        assert (await command("sheet show", name=row["name"])).embed.title == row["name"]


async def test_every_live_match_shows(server, release, old):
    for row in old["matches"]:
        gm = server.person("Gina", channel_of(release, row))
        shown = await gm(SHOW.get(row["kind"], f"{row['kind']} show"))
        assert shown.refusal if row["ended_at"] else shown.controls and not shown.private


@pytest.mark.slow
async def test_each_move_that_was_due_is_made_with_its_old_button(server, release, path):
    for channel, kept in release.manifest["channels"].items():
        for due in kept["due"]:
            before = dump_of(path)
            person = server.person(due["by"], channel)
            for seen in await use(server, person, due["rows"], due["label"], due["value"]):
                accepted(seen)
            assert dump_of(path) != before, f"nothing happened in {channel}"
    assert server.person("Bob", "duel").screen.count("Concentrate") >= 2


async def test_every_old_control_is_still_understood(server, release):
    posted = {
        each["control"]["custom_id"].partition(":")[0]: (channel, each["by"], each["control"])
        for channel, kept in release.manifest["channels"].items()
        for each in kept["posted"]
    }
    for channel, name, control in posted.values():
        rows = [{"type": 1, "components": [control]}]
        value = control["options"][0]["value"] if "options" in control else None
        answers = await use(server, server.person(name, channel), rows, control.get("label"), value)
        assert not any("does not know this button" in seen for seen in answers), control


@pytest.mark.slow
async def test_the_last_move_of_every_match_is_undone(server, release, path, old):
    games = server.env.bot.dispatcher.services.games
    # Newest first, since some of them share sheets.
    for row in reversed(old["matches"]):
        last = [each for each in old["changes"] if each["match_id"] == row["id"]][-1]
        if (earlier := last["undo"]["data"]["state"]) is None:
            continue
        gm = server.person("Gina", channel_of(release, row))
        accepted(await gm.click(await gm("undo", game=row["kind"]), "Undo"))
        now, kind = match_now(path, row), games.matches[row["kind"]]
        load = kind.format.load
        assert load(now["state"]) == kind.restored(load(earlier), load(row["state"]))
        assert now["ended_at"] is None


async def test_a_change_to_a_sheet_is_undone(server):
    ann = server.person("Ann", "sheets")
    assert "**wis** 4" in await ann("sheet show", name="Mira")
    await ann.click(await ann("undo"), "Undo")
    assert "**wis** 3" in await ann("sheet show", name="Mira")


async def test_the_history_reads_and_keeps_its_secrets(server, release, old):
    for channel in release.manifest["channels"]:
        shared = (row for row in old["rolls"] if row["visibility"] != "self")
        rolled = any(row["channel_id"] == id_of(channel) for row in shared)
        assert not rolled or "<t:" in await server.person("Gina", channel)("history")
    for name, known in {"Ann": ["self", "gm"], "Gina": ["gm", "blind"], "Bob": []}.items():
        history = await server.person(name, "rolls")("history")
        assert [each for each in ("self", "gm", "blind") if f"({each})" in history] == known
        assert "Revealed" in history


async def test_macros_and_settings_hold(server):
    ann = server.person("Ann", "settings")
    assert "2d8" in await ann("roll", dice="smite")
    assert "4d6kh3" in await ann("roll", dice="stats")
    shown = await ann("settings show")
    assert "Deutsch" in shown
    assert "each-round" in await ann.click(shown, "More options")
