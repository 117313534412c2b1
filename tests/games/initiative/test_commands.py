import re
from datetime import timedelta

import pytest

from tests.games.initiative.fights import order, totals, tracker


@pytest.fixture
async def fight(party):
    await party.gm("init start")
    await party.ann("init join", roll="12", phase="melee")
    await party.bob("init join", roll="5")
    return party


@pytest.mark.slow
async def test_the_sources_example_across_a_restart(party):
    a, b, c, d = map(party.join, "ABCD")
    board = await party.gm("init start")
    party.dice.load(*((6, face) for face in (5, 5, 5)))
    await d.click(board, "Other")
    party.dice.load(3, 3, 4)
    await c("init attack", kind="shield")
    await party.restart()
    party.dice.load(6, 5, 5, 5, 4)
    await b.click(board, "Melee")
    party.dice.load(4, 4, 4, (20, 17))
    assert "**17**" in await a("init attack", kind="ranged", dice="1d20")

    assert tracker(a).embed.description.splitlines() == [
        "▫️ `12` 🏹 **A**",
        "▫️ `19` ⚔️ **B**",
        "▫️ `10` ⚔️ **C**",
        "▫️ `15` **D**",
    ]
    sums = await party.gm.click(board, "My view")
    assert re.findall(r"Σ (\d+)", sums.text) == ["10012", "1019", "1010", "15"]
    assert "Σ" not in await a.click(board, "My view")

    call = await party.gm.click(tracker(a), "Begin")
    for person in (a, b, c, d):
        assert call.pinged == [person.id]
        await party.restart()
        call = await person.click(call, "Next")
    assert "Round 2" in call
    assert call.pinged == [a.id]


async def test_buttons_work_weeks_later_and_a_second_press_changes_nothing(fight):
    call = await fight.gm("init next")
    fight.clock.now += timedelta(weeks=3)
    await fight.env.advance_time(3600)
    await fight.ann.click(call, "Next")
    assert "over already" in (await fight.gm.click_late(call, "Next")).refusal
    assert "Waiting for Bob" in tracker(fight.ann)


async def test_a_deleted_tracker_comes_back(fight):
    board = tracker(fight.ann)
    await board.message.delete()
    await fight.gm("init next")
    assert tracker(fight.ann).message.id != board.message.id
    await fight.ann("init next")
    assert "Waiting for Bob" in tracker(fight.ann)


async def test_show_moves_the_one_tracker_to_the_bottom(fight):
    await fight.bob("init show")
    await fight.bob("init phase", phase="ranged")
    assert fight.ann.sees[-2].message.id == tracker(fight.ann).message.id
    assert order(tracker(fight.ann)) == ["Bob", "Ann"]


async def test_players_control_only_their_own(fight):
    bob = fight.bob
    assert "Only a GM" in (await bob("init next")).refusal
    await fight.gm("init next")
    assert "turn of **Ann**" in (await bob("init next")).refusal
    for command, options in [
        ("hp", {"amount": "3"}),
        ("remove", {}),
        ("phase", {"phase": "other"}),
        ("condition", {"text": "x"}),
    ]:
        assert "not yours" in (await bob(f"init {command}", name="Ann", **options)).refusal
    for command in ("back", "end"):
        assert "Only a GM" in (await bob(f"init {command}")).refusal
    assert "Only a GM" in (await bob("init add", name="Spy", hidden=True)).refusal
    assert "already" in (await bob("init join")).refusal
    assert "Gina ends the turn of **Ann**" in await fight.gm("init next")


async def test_hidden_fighters_leave_no_trace(fight):
    gm, ann = fight.gm, fight.ann
    await gm("init next")
    before, edited = ann.screen, tracker(ann).message.edited_at
    fight.dice.load(9, 8)
    await gm("init add", name="Lurker", roll="1d20", count=2, hp="77", hidden=True)
    await gm("init hp", name="Lurker 1", amount="-3")
    await gm("init condition", name="Lurker", text="invisible", rounds=1)
    await gm("init attack", kind="mystic", name="Lurker 2", dice="4")
    assert (ann.screen, tracker(ann).message.edited_at) == (before, edited)

    assert "**Bob** is up" in await ann("init next")
    assert "Lurker 2" in gm.dms[-1]
    before = ann.screen
    prompt = (await gm("init next")).followups[-1]
    await gm.click(prompt, "End the hidden turn")
    assert "over already" in (await gm.click(prompt, "End the hidden turn")).refusal
    assert ann.screen == before

    await ann("history")
    await ann.click(tracker(ann), "My view")
    assert "Did you mean" not in (await ann("init remove", name="Lurke")).refusal
    assert await ann.suggestions("init reveal", "name") == []
    assert "Lurker" not in ann.screen
    assert (await gm("init reveal", name="Lurker 2")).private
    assert order(tracker(ann)) == ["Ann", "Lurker", "Bob"]


async def test_a_player_who_started_the_fight_does_not_see_the_gms_secrets(party):
    board = await party.ann("init start")
    await party.gm("init add", name="Lurker", roll="1", hidden=True)
    await party.gm("init add", name="Orc", roll="1", hp="77")
    await party.ann.click(board, "My view")
    await party.ann("init hp", name="Orc", amount="-1")
    assert "Lurker" not in party.ann.screen
    assert "77" not in party.ann.screen


async def test_the_players_see_a_rough_state_and_no_options(fight):
    assert "♥ 40/40" in await fight.gm("init add", name="Orc", roll="3", count=4, hp="40")
    hurt = await fight.gm("init hp", name="orc 2", amount="-25")
    assert hurt.private
    assert "♥ 40/40 → ♥ 15/40" in hurt
    assert fight.ann.sees[-1].text == "**Orc 2** · unhurt → badly hurt"
    assert order(tracker(fight.ann))[2:] == ["Orc 1", "Orc 2", "Orc 3", "Orc 4"]


async def test_someone_with_several_fighters_picks_one_from_pages(fight):
    await fight.gm("init add", name="Rat", roll="1", count=30)
    picker = await fight.gm.click(tracker(fight.gm), "Ranged")
    await fight.gm.choose(await fight.gm.click(picker, "Next"), "Rat 30")
    assert order(tracker(fight.ann))[0] == "Rat 30"


async def test_a_long_tracker_shows_a_window_around_the_turn(party):
    await party.gm("init start")
    await party.gm("init add", name="*" * 100, roll="9", count=199, hp="5")
    await party.ann("init join", roll="1")
    await party.gm("init hp", name="*" * 100, amount="0")
    await party.gm("init next")
    board = tracker(party.bob).embed.description
    assert re.match(r"_… and \d+ more_\n", board)
    assert board.endswith("⏳ `1` **Ann**")


async def test_classic_mode_has_no_phases(party):
    board = await party.gm("init start", mode="classic")
    assert board.buttons == ["Join", "Begin", "My view"]
    party.dice.load((20, 3))
    await party.ann.click(board, "Join")
    assert "no phases" in (await party.ann("init phase", phase="ranged")).refusal
    await party.ann("init attack", kind="ranged")
    assert "🏹" not in tracker(party.ann)


async def test_the_table_option_rerolls_each_round(party):
    await party.gm("settings option", name="reroll", value="each-round")
    await party.gm("init start")
    party.dice.load(3)
    await party.ann("init join", roll="1d20")
    await party.gm("init next")
    party.dice.load(18)
    assert "with new rolls" in await party.ann("init next")
    assert "`18`" in tracker(party.ann)
    assert "**18**" in await party.bob("history")


async def test_dice_for_hit_points_are_in_the_history_of_those_who_may_see_them(party):
    await party.gm("init start")
    party.dice.load(701, 702, 703, 104, 105)
    await party.ann("init add", name="Mule", roll="5", hp="1d1000")
    await party.gm("init add", name="Orc", roll="4", hp="1d1000", count=2)
    await party.gm("init hp", name="Mule", amount="-1d1000")
    await party.gm("init hp", name="Orc", amount="-1d1000")
    await party.gm("init hp", name="Mule", amount="-106")

    assert await totals(party.bob) == [104, 701]
    assert await totals(party.gm) == [105, 104, 703, 702, 701]


async def test_a_new_round_shows_nobody_the_dice_behind_the_screen(party):
    await party.gm("settings option", name="reroll", value="each-round")
    await party.gm("init start")
    party.dice.load(900, 100)
    await party.gm("init add", name="Lurker", roll="1d1000", hidden=True)
    await party.ann("init join", roll="1d1000")
    await party.gm("init next")
    party.dice.load(901, 101)
    await party.ann("init next")
    party.dice.load(902, 102)
    await party.gm.click(party.ann.sees[-1], "Next")

    assert await totals(party.ann) == [102, 101, 100]
    assert await totals(party.gm) == [102, 902, 101, 901, 100, 900]


async def test_a_nudge_pings_again_but_not_at_once(fight):
    assert "Nobody" in (await fight.bob("init nudge")).refusal
    await fight.gm("init next")
    assert (await fight.bob("init nudge")).pinged == [fight.ann.id]
    assert "5 minutes" in (await fight.bob("init nudge")).refusal


async def test_leaving_and_ending(fight):
    call = await fight.gm("init next")
    assert (await fight.ann("init leave")).pinged == [fight.bob.id]
    await fight.gm("init end")
    assert "The fight is over\n" in fight.ann.screen
    assert "has ended" in (await fight.ann.click_late(call, "Next")).refusal
    await fight.gm("init start")
    assert "a new start" in (await fight.ann.click_late(call, "Next")).refusal


async def test_a_thread_has_a_fight_of_its_own(fight):
    assert "already" in (await fight.ann("init start")).refusal
    assert "Begin" in (await fight.ann.at(await fight.thread())("init start")).buttons


async def test_the_players_are_told_where_the_bot_cannot_write(fight):
    fight.mute_bot()
    added = await fight.gm("init add", name="Orc", roll="1", hp="5")
    assert added.private
    assert "Orc" in added.followups[0]
    assert not added.followups[0].private


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("add", {"name": "X", "roll": "1; 2"}, "several rolls"),
        ("add", {"name": "X", "roll": "1", "count": 199}, "200"),
        ("add", {"name": "X", "roll": "1", "hp": "9/3"}, "Hit points go"),
        ("hp", {"name": "Ann", "amount": "-3"}, "no hit points yet"),
        ("hp", {"name": "Ann", "amount": "-"}, "Give an amount"),
        ("hp", {"name": "Annn", "amount": "3"}, "Did you mean **Ann**"),
        ("condition", {"name": "Ann", "text": "x" * 61}, "60"),
        ("condition", {"name": "Ann", "text": "x", "rounds": 0}, "no condition"),
        ("reveal", {"name": "Ann"}, "not hidden"),
        ("back", {}, "no earlier turn"),
    ],
)
async def test_a_bad_move_is_refused_and_changes_nothing(fight, command, options, cause):
    before = fight.ann.screen
    assert cause in (await fight.gm(f"init {command}", **options)).refusal
    assert fight.ann.screen == before


async def test_going_back_to_a_hidden_turn_of_the_last_round_shows_nothing(fight):
    gm, ann = fight.gm, fight.ann
    await gm("init add", name="Lurker", roll="1", hidden=True)
    await gm("init condition", name="Lurker", text="slow", rounds=2)
    for person in (gm, ann, fight.bob, gm):
        await person("init next")
    await fight.manager("init join", roll="20", phase="ranged")
    before = ann.screen
    assert "Lurker" in await gm("init back")
    assert ann.screen == before
    assert "slow (2)" in await gm.click(tracker(gm), "My view")


@pytest.mark.parametrize("amount", ["12  / 20", "12/20 hp", "12／20", "－8", "\u20118"])
async def test_hit_points_are_not_misread_as_arithmetic(fight, amount):
    await fight.ann("init hp", name="Ann", amount="20")
    assert "→ ♥ 12/20" in await fight.ann("init hp", name="Ann", amount=amount)


async def test_dice_without_a_sign_set_hit_points_only_the_first_time(fight):
    fight.dice.load(8, 2, 3)
    assert "♥ 8/8" in await fight.ann("init hp", name="Ann", amount="1d8")
    assert "`-2d6` harms" in (await fight.ann("init hp", name="Ann", amount="1d8")).refusal
    assert "♥ 8/8 → ♥ 3/8" in await fight.ann("init hp", name="Ann", amount="=1d8")


@pytest.mark.slow
async def test_long_news_leaves_room_for_the_ping(party):
    await party.gm("init start")
    for person, name, roll in ((party.ann, "*" * 100, "2"), (party.bob, "_" * 100, "1")):
        await person("init add", name=name, roll=roll)
        for digit in "0123456789":
            await person("init condition", name=name, text=digit + "*" * 59, rounds=1)
    await party.gm("init next")
    assert (await party.ann("init next")).pinged == [party.bob.id]
