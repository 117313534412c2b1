import io

import pytest
from PIL import Image

from tests.games.dbj.channel import board, declare, details, menu_of, newest, press, stomp


@pytest.fixture
async def duel(party):
    challenge = await party.ann("dbj duel", opponent=party.gm)
    assert challenge.followups[0].pinged == [party.gm.id]
    await party.gm.press(challenge, "Accept")
    return party


@pytest.mark.slow
async def test_a_duel_to_the_end_with_a_restart_in_the_middle_of_a_combo(duel):
    ann, gina = duel.ann, duel.gm
    await declare(ann, "dash|2")
    await declare(gina, "attack|1")
    reveal = duel.bob.sees[-1]
    assert "takes **8**, and has 32 life" in await details(duel.bob)
    assert set(reveal.pinged) == {ann.id, gina.id}
    assert Image.open(io.BytesIO((await reveal.file())[1])).size == (720, 340)

    for follow_up in (
        ["Megaton Throw", "Pull 1"],
        ["Ki Burst", "Megaton Throw", "Pull 1"],
        ["Arm Breaker"],
        ["Storm of Blows"],
    ):
        await declare(ann, "attack|0")
        await declare(gina, "concentrate|0")
        assert "other player's" in (await gina.click(newest(gina, "Combo 0"), "Combo 0")).refusal
        assert (await press(ann, "Combo 0")).pinged == [gina.id]
        await duel.restart()
        await press(gina, "Pass")
        for label in follow_up:
            await press(ann, label)
    assert "wins for Ann" in duel.bob.sees[-1]
    assert "The duel is over" in board(duel.bob)
    assert board(duel.bob).buttons == []


async def test_the_channel_sees_only_who_is_ready_and_a_seated_gm_sees_no_more(duel):
    ann, gina = duel.ann, duel.gm
    await declare(ann, "attack|4")
    assert "Ann ✅" in board(gina)
    before = gina.screen, board(gina).message.edited_at
    assert "You have declared **Arm Breaker**" in await declare(ann, "attack|1")
    assert (gina.screen, board(gina).message.edited_at) == before
    assert "Arm Breaker" not in await gina("undo")
    assert "not in the duel" in (await gina("dbj skip")).refusal
    assert "not in this duel" in (await duel.bob.click(board(duel.bob), "Declare")).refusal


async def test_the_menu_offers_only_legal_actions_with_their_facts(duel):
    menu = await duel.ann("dbj declare")
    options = {each.label: each.description for each in menu_of(menu).options}
    assert options["👊 Arm Breaker"] == "Range 2–3 · Speed 2 · Damage 8 · Cooldown 2"
    assert [label for label in options if "Dash" in label or "Crater" in label] == [
        f"💨 Dash {n} {side}" for side in ("left", "right") for n in (1, 2)
    ]
    await declare(duel.ann, "concentrate|0")
    await declare(duel.gm, "concentrate|0")
    assert "over already" in (await duel.ann.pick(menu, "attack|0")).refusal


async def test_undoing_a_reveal_takes_both_players(party):
    await party.bob.press(await party.ann("dbj duel", opponent=party.bob), "Accept")
    await declare(party.ann, "dash|2")
    await declare(party.bob, "attack|1")
    await party.bob.click(await party.bob("undo"), "Undo")
    assert "32/40" in board(party.ann)
    await press(party.ann, "Agree")
    assert "32/40" not in board(party.ann)
    assert "Waiting for Ann, Bob" in board(party.ann)


async def test_a_challenge_is_accepted_with_a_fighter_declined_or_withdrawn(party):
    ann, bob = party.ann, party.bob
    assert "someone else" in (await ann("dbj duel", opponent=ann)).refusal
    assert "Did you mean **Iara**" in (await ann("dbj duel", fighter="Yara")).refusal
    challenge = await ann("dbj duel", opponent=bob, fighter="iara")
    assert "Only the challenged" in (await ann.click(challenge, "Accept")).refusal
    assert "calls off" in await bob.click(challenge, "Decline")
    await bob.pick(await ann("dbj duel", opponent=bob), "Faísca")
    assert "Thunderbolt" in await ann.click(board(ann), "Faísca")
    assert "Only a GM" in (await ann("dbj end")).refusal
    await declare(ann, "concentrate|0")
    await party.gm("dbj skip")
    assert "Gina passes for Bob" in ann.screen
    await ann("dbj concede")
    assert "wins for Bob" in ann.screen


async def test_undoing_the_last_choice_of_a_turn_takes_both_players(party):
    ann, bob = party.ann, party.bob
    party.dice.load((2, 1))
    await bob.press(await ann("dbj duel", opponent=bob), "Accept")
    await stomp(ann, bob)
    await press(ann, "Knock Down")
    await ann.click(await ann("undo"), "Undo")
    assert "34/40" in board(ann)
    await press(bob, "Agree")
    assert "34/40" not in board(ann)


async def test_passing_for_an_absent_player_never_spends_their_burst(party):
    ann, bob = party.ann, party.bob
    party.dice.load((2, 1))
    await bob.press(await ann("dbj duel", opponent=bob), "Accept")
    await stomp(ann, bob)
    await press(ann, "Combo 0")
    await party.gm("dbj skip")
    await party.gm("dbj skip")
    assert "chains Megaton Throw" in await details(ann)
    assert "Ki Burst" not in board(ann)


async def test_a_combo_that_only_a_burst_could_continue_says_so(party):
    await party.ann("dbj build", name="Zed")
    await party.ann("dbj attack", name="Stomp", range="4", damage="low", speed=5, hit="combo 0")
    await party.bob.press(await party.ann("dbj duel", opponent=party.bob), "Accept")
    await declare(party.ann, "attack|0")
    await declare(party.bob, "concentrate|0")
    assert party.ann.sees[-1].buttons == ["Combo 0, with your Ki Burst", "Pass", "Details"]


async def test_an_onlooker_who_tries_to_end_a_duel_is_not_told_to_concede(duel):
    assert "You are not in this duel" in (await duel.bob("dbj end")).refusal


@pytest.mark.parametrize("command", ["dbj concede", "dbj resign"])
async def test_conceding_gives_the_other_the_win(duel, command):
    await duel.ann(command)
    assert "Ann concedes" in duel.bob.sees[-1]
    assert "Gina 🏆" in board(duel.bob)


async def test_an_open_challenge_says_whom_it_awaits_and_has_no_turn_to_pass(party):
    challenge = await party.ann("dbj duel", opponent=party.bob)
    assert challenge.embed.footer.text == "Waiting for Bob"
    assert "has not been accepted" in (await party.gm("dbj skip")).refusal
    assert "🏁" in await party.gm("dbj end")


async def test_the_reveal_describes_a_shipped_attack_and_lists_the_cooldowns(duel):
    await declare(duel.ann, "dash|2")
    await declare(duel.gm, "attack|1")
    assert "A charging punch" in duel.bob.sees[-1]
    assert "Turns to wait: 🟦 Arm Breaker (2)" in duel.bob.sees[-1]
    assert "uses **Arm Breaker**. A charging punch" in await details(duel.bob)
