import asyncio
from datetime import timedelta

import pytest

from bot.games.initiative.match.kind import Initiative
from bot.table import reminders
from tests.games.britanniam.channel import begin as begin_battle
from tests.games.solar.characters import sheet


@pytest.fixture
async def fight(party):
    await party.gm("settings option", name="reminder", value="12")
    await begin(party, party.channel)
    return party


async def begin(party, channel):
    await party.gm.at(channel)("init start", mode="classic")
    await party.ann.at(channel)("init join", roll="15")
    await party.bob.at(channel)("init join", roll="5")
    await party.gm.at(channel)("init next")


async def after(party, hours, person=None):
    """The messages that come by themselves within so many hours."""
    person = person or party.ann
    before = len(person.sees)
    party.clock.now += timedelta(hours=hours)
    await party.env.advance_time(60)
    return person.sees[before:]


async def test_a_ping_is_repeated_three_times_and_its_buttons_work(fight):
    assert await after(fight, 11) == []
    (first,) = await after(fight, 1)
    assert first.pinged == [fight.ann.id]
    assert await after(fight, 11) == []
    await fight.restart()
    assert len(await after(fight, 100)) == 1
    (last,) = await after(fight, 12)
    assert "last reminder" in last
    assert await after(fight, 100) == []

    await fight.ann.click(last, "Next")
    (again,) = await after(fight, 12)
    assert again.pinged == [fight.bob.id]


@pytest.mark.parametrize("follow", [True, False])
async def test_a_reminder_takes_the_controls_only_where_they_follow(fight, monkeypatch, follow):
    monkeypatch.setattr(Initiative, "controls_follow", follow)
    for _ in range(2):
        await after(fight, 12)
    assert ["Next" in each.buttons for each in fight.ann.sees[-2:]] == [not follow, True]


async def test_a_new_turn_a_nudge_and_an_undo_each_begin_the_wait_again(fight):
    await after(fight, 11)
    await fight.ann("init next")
    assert await after(fight, 11) == []
    await fight.ann("init nudge")
    assert await after(fight, 11) == []
    await fight.gm.click(await fight.gm("undo"), "Undo")
    assert await after(fight, 11) == []
    assert [each.pinged for each in await after(fight, 1)] == [[fight.ann.id]]


async def test_hidden_moves_and_turns_change_neither_its_time_nor_its_words(fight):
    (plain,) = await after(fight, 12)
    await after(fight, 11)
    await fight.gm("init add", name="Lurker", roll="20", hidden=True)
    await fight.gm("init add", name="Shade", roll="18", hidden=True)
    await fight.gm.click(await fight.gm("undo"), "Undo")
    (with_secrets,) = await after(fight, 1)
    assert (with_secrets.text, with_secrets.buttons) == (plain.text, plain.buttons)


async def test_the_option_holds_from_the_current_turn_on_also_in_threads(party):
    thread = await party.thread()
    await begin(party, thread)
    ann = party.ann.at(thread)
    assert await after(party, 100, ann) == []
    await party.gm("settings option", name="reminder", value="24")
    await party.gm("settings language", language="sv")
    (reminder,) = await after(party, 0, ann)
    assert "påminnelse" in reminder
    await party.gm("settings option", name="reminder", value="never")
    assert await after(party, 100, ann) == []


async def test_an_ended_match_gets_none_and_is_not_looked_at_again(fight):
    await fight.gm("init end")
    assert await after(fight, 12) == []
    assert await reminders.due(fight.services, 1, [0]) == []


async def test_a_challenge_to_a_duel_is_repeated(party):
    await party.gm("settings option", name="reminder", value="1")
    await party.ann("dbj duel", opponent=party.bob)
    assert [each.pinged for each in await after(party, 1)] == [[party.bob.id]]


async def test_a_battles_reminder_has_its_map(party):
    await party.gm("settings option", name="reminder", value="1")
    await begin_battle(party)
    (reminder,) = await after(party, 1)
    assert (reminder.pinged, len(reminder.message.attachments)) == ([party.ann.id], 1)


async def test_a_conflict_reminds_those_who_have_not_declared(party):
    await party.gm("settings option", name="reminder", value="1")
    await sheet(party.ann, "Tova", Fighting=2)
    await sheet(party.bob, "Ulf", Fighting=1)
    started = await party.ann("conflict start", goal="the crown", extended=True)
    assert await after(party, 1) == []
    await party.bob.click(started, "Join Moon")
    (both,) = await after(party, 1)
    assert set(both.pinged) == {party.ann.id, party.bob.id}
    await party.ann("conflict declare", action="attack", skill="Fighting", target="Ulf")
    await party.restart()
    (one,) = await after(party, 1)
    assert (one.pinged, "Fighting" in one) == ([party.bob.id], False)
    await party.gm("conflict end")
    assert await after(party, 1) == []


async def test_only_its_shard_finds_it_and_only_one_of_two_processes_gets_it(fight):
    other = fight.host.start().dispatcher.services
    fight.clock.now += timedelta(hours=12)
    shard = (fight.guild.id >> 22) % 3
    assert await reminders.due(other, 3, {0, 1, 2} - {shard}) == []
    (due,) = await reminders.due(other, 3, [shard])
    claims = await asyncio.gather(
        *(reminders.claim(each, *due) for each in (other, fight.services))
    )
    assert len([*filter(None, claims)]) == 1


async def test_nothing_is_tried_where_the_bot_may_not_write(party, caplog):
    channel = party.guild.create_text_channel("quiet")
    await party.env.settle()
    cached = party.env.bot.get_channel(channel.id)
    await cached.set_permissions(cached.guild.me, send_messages=False)
    await party.gm.at(channel)("gm claim")
    await party.gm.at(channel)("settings option", name="reminder", value="1")
    await begin(party, channel)
    caplog.clear()
    assert await after(party, 1, party.ann.at(channel)) == []
    assert "Could not" not in caplog.text
