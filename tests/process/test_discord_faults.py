"""Discord fails. Nothing is rolled twice, nobody is told anything false, and the bot goes on."""

import math
import re

import pytest

from tests.process import failures as fail
from tests.process.failures import CALLBACK, FOLLOW_UP, edit_in, post_in
from tests.process.interaction import click, command, typing
from tests.process.world import User

GINA, ANN, BOB = map(User, ("Gina", "Ann", "Bob"))
DICE = "1d1000000"


@pytest.fixture(autouse=True)
async def bot(launcher, discord):
    bot = await launcher.connect()
    await discord.slash(GINA, discord.channel, "gm claim")
    yield bot
    discord.recover()
    assert "42" in await discord.slash(User("Zoe"), discord.channel, "roll", dice="1d1+41")


async def totals(discord, user=ANN):
    """Of the channel's rolls, newest first."""
    history = await discord.slash(user, discord.channel, "history")
    return [total(line) for line in history.text.splitlines() if DICE in line]


def total(text):
    """A roll has it as a heading, and the history in bold."""
    return re.findall(r"(?:# |\*\*)(\d+)", text)[-1]


async def fight(discord, channel):
    """Returns the tracker, and the call to Ann, who is up before Bob."""
    tracker = await discord.slash(GINA, channel, "init start")
    for user, roll in ((ANN, "3"), (BOB, "2")):
        await discord.slash(user, channel, "init join", roll=roll)
    call = await discord.slash(GINA, channel, "init next")
    await discord.until(lambda: "Waiting for Ann" in tracker)
    return tracker, call


async def test_an_answer_that_is_turned_down_once_arrives_with_the_same_dice(discord):
    shown = []
    for failure in (fail.RATE_LIMITED, fail.BAD_GATEWAY, fail.CUT_OFF):
        discord.fail(CALLBACK, failure)
        roll = await discord.slash(ANN, discord.channel, "roll", dice=DICE)
        shown.insert(0, total(roll.text))

    assert await totals(discord) == shown
    assert discord.posts == []


async def test_an_answer_whose_receipt_is_lost_counts_as_delivered(discord):
    for failure in (fail.BAD_GATEWAY, fail.CUT_OFF):
        discord.fail(CALLBACK, failure, delivered=True)
        channel = discord.channel.thread()
        start = await discord.ask(command(ANN, channel, "dbj duel", opponent=BOB))
        (call,) = await discord.until(lambda start=start: start.followups)
        assert call.pinged == [BOB.id]

        await discord.slash(BOB, channel, "dbj accept")
        await discord.until(lambda start=start: "Declare" in start.reply.labels)
    assert discord.posts == discord.dms == []


async def test_a_roll_whose_answer_is_lost_goes_to_the_channel(discord):
    lost = []
    for failures in (
        [fail.UNKNOWN_INTERACTION],
        [fail.BAD_GATEWAY, fail.UNKNOWN_INTERACTION],
        [fail.BANNED],
    ):
        for failure in failures:
            discord.fail(CALLBACK, failure)
        await discord.send(command(ANN, discord.channel, "roll", dice=DICE))
        await discord.until(lambda: len(discord.posts) > len(lost))
        assert "could not answer Ann in the usual way" in discord.posts[-1]
        lost.insert(0, total(discord.posts[-1].text))

    assert await totals(discord) == lost
    assert DICE in await discord.click(BOB, discord.posts[0], "Roll again")


async def test_a_roll_that_discord_never_received_is_in_the_history_once(discord, bot):
    discord.fail(CALLBACK, fail.UNKNOWN_INTERACTION)
    discord.fail("POST /api/channels/*", fail.UNAVAILABLE, times=2)
    await discord.send(command(ANN, discord.channel, "roll", dice=DICE))
    await bot.says("Could not send a DM")

    assert len(await totals(discord)) == 1
    assert discord.posts == discord.dms == []


async def test_a_lost_secret_goes_by_dm_and_its_notice_to_the_channel(discord):
    await discord.send(command(ANN, discord.channel, "gmroll", dice="1d1+90908").expire())
    (notice,) = await discord.until(lambda: discord.posts)

    (dm,) = discord.dms_to(ANN)
    assert "90909" in dm
    assert discord.channel.id in dm
    assert dm.labels == []
    assert "90909" not in notice
    assert "90909" in await discord.click(GINA, notice, "View")


async def test_a_command_that_expired_having_done_nothing_says_nothing_more(discord, launcher, bot):
    for sent in (
        command(ANN, discord.channel, "roll", dice="1d"),
        command(ANN, discord.channel, "odds", dice="2d6"),
        typing(ANN, discord.channel, "roll", dice="2d"),
    ):
        await discord.send(sent.expire())
    await bot.says(r"(?s)(expired \(status 404, code 10062\).*){3}")

    assert await bot.stop() == 0
    assert discord.posts == discord.dms == []
    await launcher.connect()


async def test_a_move_whose_answer_is_lost_still_pings_and_updates_the_tracker(discord):
    tracker, call = await fight(discord, discord.channel)

    await discord.send(click(ANN, call, "Next").expire())
    await discord.until(lambda: "Waiting for Bob" in tracker)

    (call_to_bob,) = discord.posts
    assert call_to_bob.pinged == [BOB.id]
    assert "over already" in await discord.click(ANN, call, "Next")
    assert "**Ann** is up" in await discord.click(BOB, call_to_bob, "Next")


async def test_a_match_whose_token_expires_half_way_begins_in_the_channel(discord):
    discord.fail(FOLLOW_UP, fail.UNKNOWN_WEBHOOK)
    await discord.slash(ANN, discord.channel, "dbj duel", opponent=BOB)
    (call,) = await discord.until(lambda: discord.posts)
    assert call.pinged == [BOB.id]

    thread = discord.channel.thread()
    await discord.send(command(GINA, thread, "init start").expire())
    await discord.until(lambda: len(discord.posts) == 2)
    await discord.slash(GINA, thread, "init show")
    await discord.until(lambda: discord.posts[1].deleted)


async def test_a_lost_update_is_made_through_the_channel_or_sent_by_dm(discord):
    asked = await discord.slash(GINA, discord.channel, "gm ask", dice="1d1+41")
    await discord.send(click(ANN, asked, asked.labels[0]).expire())
    await discord.until(lambda: "Ann" in asked)

    await discord.slash(ANN, discord.channel, "sheet create", name="Tova")
    question = await discord.slash(ANN, discord.channel, "sheet delete", name="Tova")
    await discord.send(click(ANN, question, "Delete").expire())
    (dm,) = await discord.until(lambda: discord.dms_to(ANN))
    assert "Tova" in dm
    assert discord.posts == []


async def test_a_notice_that_cannot_be_posted_names_the_true_cause(discord):
    for failure, cause in (
        (fail.THREAD_ARCHIVED, "archived or locked"),
        (fail.THREAD_LOCKED, "archived or locked"),
        (fail.UNAVAILABLE, "Discord did not take"),
        (fail.BANNED, "Discord did not take"),
        (fail.CUT_OFF, "Discord did not take"),
    ):
        discord.fail(post_in(discord.channel), failure)
        sent = await discord.ask(command(ANN, discord.channel, "gmroll", dice=DICE))
        (warning,) = await discord.until(lambda sent=sent: sent.followups)
        assert warning.private
        assert "is saved" in warning
        assert cause in warning
        assert (await totals(discord, GINA))[0] == total(sent.reply.text)


async def test_a_notice_that_is_forbidden_with_no_way_to_follow_up_is_explained_by_dm(discord):
    discord.fail(post_in(discord.channel), fail.MISSING_PERMISSIONS)
    discord.fail(FOLLOW_UP, fail.UNKNOWN_WEBHOOK)
    await discord.slash(ANN, discord.channel, "gmroll", dice=DICE)
    (warning,) = await discord.until(lambda: discord.dms_to(ANN))
    assert "nobody has been told" in warning


async def test_moves_during_a_429_are_answered_and_cause_one_more_edit(discord):
    channel = discord.channel
    tracker, _ = await fight(discord, channel)
    edits, before = tracker.edits, len(discord.requests)
    discord.rate_limit(edit_in(channel))
    await discord.slash(GINA, channel, "init next")
    await discord.until(lambda: any("PATCH" in each for each in discord.requests[before:]))
    for number in range(5):
        await discord.slash(User(f"Guest {number}"), channel, "init join", roll="1")
    await discord.slash(BOB, channel, "history")
    assert tracker.edits == edits

    discord.recover()
    await discord.until(lambda: "Guest 4" in tracker)
    await discord.slash(BOB, channel, "history")
    assert tracker.edits == edits + 2


async def test_a_tracker_is_shown_during_a_429_and_is_then_the_only_one(discord):
    channel = discord.channel
    old, _ = await fight(discord, channel)
    before = len(discord.requests)
    discord.rate_limit(edit_in(channel))
    await discord.slash(GINA, channel, "init next")
    await discord.until(lambda: any("PATCH" in each for each in discord.requests[before:]))

    new = await discord.slash(ANN, channel, "init show")
    assert "Waiting for Bob" in new
    await discord.until(lambda: old.deleted)
    await discord.slash(GINA, channel, "init next")
    discord.recover()
    await discord.until(lambda: "Waiting for Ann" in new)
    assert discord.posts == []


async def test_a_tracker_that_was_edited_too_often_is_posted_again(discord):
    tracker, call = await fight(discord, discord.channel)
    discord.fail(f"PATCH */{tracker.id}", fail.too_many_edits(0.01), times=math.inf)
    call = await discord.click(ANN, call, "Next")
    await discord.until(lambda: tracker.deleted)
    (replacement,) = discord.posts
    assert "Waiting for Bob" in replacement

    await discord.click(BOB, call, "Next")
    await discord.until(lambda: "Waiting for Ann" in replacement)


async def test_a_rate_limited_tracker_waits_and_one_that_cannot_be_edited_is_replaced(discord):
    thread = discord.channel.thread()
    tracker, call = await fight(discord, thread)
    discord.fail(edit_in(thread), fail.RATE_LIMITED, times=2)
    call = await discord.click(ANN, call, "Next")
    await discord.until(lambda: "Waiting for Bob" in tracker)
    assert discord.posts == []

    discord.fail(f"PATCH */{tracker.id}", fail.THREAD_ARCHIVED)
    call = await discord.click(BOB, call, "Next")
    await discord.until(lambda: tracker.deleted)
    (replacement,) = discord.posts
    assert "Waiting for Ann" in replacement

    await discord.click(ANN, call, "Next")
    await discord.until(lambda: "Waiting for Bob" in replacement)


async def test_a_tracker_in_a_locked_thread_catches_up_when_it_is_reopened(discord):
    thread = discord.channel.thread()
    tracker, call = await fight(discord, thread)
    discord.fail(f"* /api/channels/{thread.id}/*", fail.THREAD_LOCKED, times=math.inf)

    move = await discord.ask(click(ANN, call, "Next"))
    (warning,) = await discord.until(lambda: move.followups)
    assert "**Bob** is up" in move.reply
    assert "This is saved, but the thread is archived or locked" in warning

    discord.recover()
    await discord.slash(GINA, thread, "init add", name="Wolf", roll="1")
    await discord.until(lambda: "Wolf" in tracker and "Waiting for Bob" in tracker)


async def test_an_answer_that_discord_rejects_is_a_logged_bug_that_denies_nothing(discord, bot):
    discord.fail(CALLBACK, fail.INVALID_BODY)
    apology = await discord.slash(ANN, discord.channel, "roll", dice=DICE)

    assert "What you did is saved" in apology
    assert len(await totals(discord)) == 1
    await bot.says(re.search(r"`(\w+)`", apology.text)[1] + r"(?s:.*)Invalid Form Body")
    bot.output = ""  # This traceback is wanted.
