"""No member can use up the bot: work is counted, and each user gets a turn."""

import asyncio
import os
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event

from bot.chat.present.odds import Chart
from bot.core import budget, workers
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice import Names, roll, validate
from bot.games.britanniam.rules.battle import Ruleset
from bot.games.britanniam.rules.battlefield import reachable
from bot.games.britanniam.rules.scenarios import shipped
from bot.games.initiative.rules.eon import open_ended
from bot.storage.rolls import RollRow
from bot.table import personal
from bot.table.caller import Place
from bot.table.records import Record
from bot.table.sheets import writing
from tests.scripted import SeededDice

HEAVY = "100#" + "+".join(["1"] * 400)
"""Over a quarter of a user's share, and under a third."""


async def rolls_stored(party):
    return (await party.host.sql("SELECT count(*) FROM rolls"))[0][0]


async def test_heavy_rolls_use_up_a_users_share_and_nobody_elses(party):
    party.clock.step = timedelta(0)
    for _ in range(3):
        assert "400" in await party.ann("roll", dice=HEAVY)
    assert "Wait 10 seconds" in (await party.ann("roll", dice=HEAVY)).refusal
    assert await rolls_stored(party) == 3
    assert "400" in await party.bob("roll", dice=HEAVY)
    party.clock.now += timedelta(seconds=4)
    assert "400" in await party.ann("roll", dice=HEAVY)


async def test_loading_large_rolls_counts_too_but_never_bars_them(party, monkeypatch):
    await party.bob("roll", dice=HEAVY)
    monkeypatch.setattr(budget, "_BYTES_A_STEP", 1)
    party.clock.step = timedelta(0)
    assert "400" in await party.ann("history")
    assert "Wait 10 seconds" in (await party.ann("history")).refusal
    party.clock.now += budget.WINDOW
    assert "400" in await party.ann("history")


def test_one_budget_holds_for_all_the_rolls_of_a_command():
    with budget.counting(budget.Usage(1)):
        assert sum(len(roll(HEAVY)) for _ in range(3)) == 300
        with pytest.raises(budget.OverBudget, match=r"too-much-work$"):
            roll(HEAVY)


@pytest.mark.parametrize(
    "text", ["10000d6", "100#100d6k3", "100#" + "1+" * 497 + "1", "100#half+half", "ten+" * 9 + "1"]
)
def test_the_largest_single_rolls_fit(text):
    names = Names(macros={"half": "1+" * 497 + "1", "ten": "d6+" * 332 + "d6"})
    with budget.counting(budget.Usage(1)):
        assert roll(text, SeededDice(1), names=names)


@pytest.mark.parametrize(
    ("attempt", "text"),
    [
        (roll, "100#100d1000" + "".join(f"r={face}" for face in range(1, 190))),
        (roll, "10000d6" + "d0" * 200),
        (validate, "+".join(["deep"] * 5)),
    ],
    ids=["comparisons", "selections", "brackets"],
)
def test_work_that_few_terms_hide_is_counted_even_if_the_roll_fails(attempt, text):
    names = Names(macros={"deep": "(" * 25 + "1+" * 400 + "1" + ")d1" * 25})
    with budget.counting(usage := budget.Usage(1)), pytest.raises((Refusal, budget.OverBudget)):  # noqa: PT012
        for _ in range(2):
            attempt(text, names=names)
    assert usage.steps > budget.MAX_STEPS / 2


def test_what_is_saved_is_shown_whatever_that_costs():
    with budget.counting(budget.Usage(1)):
        budget.commit()
        assert sum(len(roll(HEAVY)) for _ in range(4)) == 400


@pytest.mark.parametrize("use", ["reading", "writing"])
async def test_nobody_waits_for_two_transactions_of_another(party, use):
    done = []

    async def command(user_id):
        with budget.counting(budget.Usage(user_id)):
            async with getattr(party.services.database, use)() as store:
                done.append(user_id)
                await store.rolls.by_token("none")

    await asyncio.gather(*map(command, (1, 1, 1, 1, 2)))
    assert done == [1, 2, 1, 1, 1]


async def test_a_burst_lets_someone_elses_command_begin_before_its_rest():
    begun, usages = [], {1: budget.Usage(1), 2: budget.Usage(2)}

    async def command(user_id):
        with budget.counting(usages[user_id]):
            await budget.wait_turn()
            begun.append(user_id)

    await asyncio.gather(*map(command, (1, 1, 1, 1, 1, 2)))
    assert begun == [1, 1, 1, 2, 1, 1]
    assert usages[1].running == 0


async def test_rolls_that_queue_behind_one_writer_all_go_before_the_next(party):
    database, stored = party.services.database, []
    await party.ann("roll", dice="1")
    async with database.reading() as store:
        record = Record.of((await store.rolls.by_ids([1]))[0])

    async def roll_soon(token):
        await database.append(RollRow, replace(record, token=token).columns(Place(1, 1)))

    async def write():
        async with database.writing() as store:
            stored.extend([await store.rolls.by_token(token) is not None for token in "ab"])

    if database.backend.locks_by_owner:
        pytest.skip("On PostgreSQL, rolls wait for no writer")
    async with database.writing():
        tasks = []
        for work in (roll_soon("a"), write(), roll_soon("b")):
            tasks.append(asyncio.create_task(work))
            for _ in range(3):
                await asyncio.sleep(0)
    await asyncio.gather(*tasks)
    assert stored == [True, True]


async def test_keeping_dice_counts_and_a_huge_roll_is_kept_without_its_terms(party):
    party.clock.step = timedelta(0)
    party.dice.roll = lambda sides: 1
    await party.bob("roll", dice="3#500d6")
    for _ in range(4):
        assert "10000" in await party.ann("roll", dice="10000d6")
    assert "Wait 10 seconds" in (await party.ann("roll", dice="10000d6")).refusal
    async with party.services.database.reading() as store:
        huge, large = (Record.of(row).result.rolls for row in await store.rolls.by_ids([1, 2]))
    assert (len(huge[0].faces), huge[0].terms) == (10_000, ())
    assert [len(roll.terms) for roll in large] == [1, 1, 0]


@pytest.mark.parametrize(
    ("work", "steps"),
    [
        (lambda: name_key("ﷺ" * 100), 0),
        (lambda: name_key("ﷺ" * 6000), 21_600),
        (lambda: open_ended("1T6+" * 250), 125),
        (lambda: reachable(battle := shipped(Ruleset.BATTLE), battle.units[0]), 29),
    ],
    ids=["a name", "an option of any length", "an Eon field", "a unit's moves"],
)
def test_work_without_dice_is_counted(work, steps):
    with budget.counting(usage := budget.Usage(1)):
        work()
    assert usage.steps == steps


async def test_a_users_sheets_can_shrink_but_not_grow_past_their_total(party, monkeypatch):
    ann = party.ann
    for user, name in ((party.bob, "Gift"), (ann, "Tova")):
        await user("sheet create", name=name)
    await ann("sheet set", field="notes", value="x" * 600)
    monkeypatch.setattr(writing, "MAX_TOTAL", 300)
    for refused in (
        await ann("sheet set", field="str", value="3"),
        await ann("sheet create", name="Ulf"),
        await party.bob("sheet give", name="Gift", user=ann),
    ):
        assert "Delete or shorten one first" in refused.refusal
    assert "Tyra" in await ann("sheet rename", name="Tova", new_name="Tyra")
    assert "xxx" in await ann("sheet set", field="notes", value="x" * 500)
    undone = await ann.click(await ann("undo"), "Undo")
    assert "Delete or shorten one first" in undone.refusal


@pytest.mark.slow
async def test_a_round_takes_no_more_queries_for_more_characters(party):
    async def selects_in_a_round(count):
        for side in ("sun", "moon"):
            await party.gm("solar npcs", name=f"{side}{count}", skills="Fighting 1", count=count)
        await party.gm("conflict start", goal="win", sheet=f"sun{count}", extended=True)
        await party.gm("conflict join", side="moon", sheet=f"moon{count}")
        for side in ("sun", "moon"):
            selects.clear()
            move = {"action": "prepare", "skill": "Fighting", "spend": True}
            await party.gm("conflict declare", name=f"{side}{count}", **move)
        made = len(selects)
        assert "Round 2" in await party.gm("conflict show")
        await party.gm("conflict end")
        return made

    def note(_connection, _cursor, statement, *_):
        if statement.startswith("SELECT"):
            selects.append(statement)

    party.dice.roll, selects = lambda sides: 2, []
    event.listen(Engine, "before_cursor_execute", note)
    try:
        assert await selects_in_a_round(2) == await selects_in_a_round(8)
    finally:
        event.remove(Engine, "before_cursor_execute", note)


async def test_an_undo_pays_for_the_hidden_moves_that_it_makes_again(party, monkeypatch):
    await party.gm("init start")
    await party.gm("init add", name="Spy", roll="5", hp="9", hidden=True)
    await party.ann("init add", name="Orc", roll="9", count=20)
    await party.gm("init hp", name="Spy", amount="-1")
    question = await party.ann("undo")
    with monkeypatch.context() as patch:
        patch.setattr(budget, "MAX_STEPS", 200)
        party.clock.now += 100 * budget.WINDOW
        assert "too much work" in (await party.ann.click(question, "Undo")).refusal


async def test_a_long_history_is_erased_in_several_transactions(party, monkeypatch):
    for user in (party.bob, party.ann, party.ann, party.ann):
        await user("roll", dice=HEAVY)
    monkeypatch.setattr(personal, "BATCHES_ERASED_AT_ONCE", 1)
    database, left = party.services.database, []
    begin = database.writing

    @asynccontextmanager
    async def counted(*owner_ids):
        async with begin(*owner_ids) as store:
            yield store
        left.append(await rolls_stored(party))

    monkeypatch.setattr(database, "writing", counted)
    await personal.erase(party.services, party.ann.id)
    assert left == [3, 2, 1]


async def test_odds_whose_worker_dies_are_refused_and_the_next_are_given(party, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.chat.present.odds.answer", die)
        assert "a new one takes over" in (await party.ann("odds", dice="2d6")).refusal
    assert "2d6" in await party.ann("odds", dice="2d6")


async def test_a_reply_whose_picture_is_lost_comes_without_it(party, monkeypatch):
    monkeypatch.setattr(Chart, "draw", staticmethod(die))
    seen = await party.ann("odds", dice="2d6")
    assert "2d6" in seen
    assert "The picture is left out" in seen
    assert not seen.message.attachments


async def test_the_wargame_needs_nothing_of_the_worker_for_odds(party, monkeypatch):
    monkeypatch.setattr(workers.SLOW, "run", None)
    await party.ann("wargame start", ruleset="battle")
    assert (await party.ann("wargame show")).message.attachments
    assert await party.ann.suggestions("wargame artillery", "units", role="support")


def die(*_):
    os._exit(1)
