"""The short ways through a duel."""

import discord
import pytest

from bot.core.reply import Tone
from bot.games.dbj.rules import opponent, parser, turn
from tests.games.dbj.channel import board, declare, details, menu_of, press, stomp
from tests.games.dbj.duels import Bout, fighter, largest
from tests.scripted import SeededDice


def blue(seen):
    buttons = (each for each in seen.controls if isinstance(each, discord.Button))
    return [each.label for each in buttons if each.style is discord.ButtonStyle.primary]


@pytest.fixture
def seeded(no_gm):
    no_gm.dice.roll = SeededDice(3).roll
    return no_gm


@pytest.mark.slow
async def test_a_newcomer_fights_the_bot_to_the_end_at_one_tap_a_decision(seeded):
    ann = seeded.ann
    await ann.click(await ann("help", topic="dbj"), "Try it")
    assert ann.sees[-1].buttons == ["Dash 2 right", "Move right", "Concentrate"]
    while "🏁" not in (call := ann.sees[-1]):
        (usual,) = blue(call)
        await ann.press(call, usual)
        assert ann.sees[-1].message.id > call.message.id
        assert not ann.sees[-1].private
    assert "🏆" in call
    assert "Turns to wait" not in board(ann)
    assert board(ann).embed.colour.value == Tone.SECRET.value


async def test_any_other_action_is_one_pick_and_nobody_else_can_make_it(seeded):
    ann = seeded.ann
    await ann("dbj duel")
    call = ann.sees[-1]
    assert "not in this duel" in (await seeded.bob.pick(call, "barrier|0")).refusal
    await ann.pick(call, "barrier|0")
    assert "🟠 **Ann** declared Ki Barrier" in await details(ann)
    assert [seen.buttons for seen in ann.sees if seen.message.id == call.message.id] == [[]]


async def test_after_an_undo_only_the_player_is_awaited_or_passed_for(seeded):
    ann, gina = seeded.ann, seeded.gm
    await gina("gm claim")
    await ann("dbj duel")
    await press(ann, "Concentrate")
    await gina.click(await gina("undo"), "Undo")
    assert board(ann).embed.footer.text == "Waiting for Ann"
    await gina("dbj skip")
    assert ann.screen.count("passes for") == 1


async def test_between_players_a_shortcut_stays_secret(seeded):
    ann, bob = seeded.ann, seeded.bob
    await bob.press(await ann("dbj duel", opponent=bob), "Accept")
    assert bob.sees[-1].buttons == ["Declare"]
    panel = await ann.click(await ann.click(ann.sees[-1], "Declare"), "Dash 2 right")
    assert panel.private
    assert "You have declared **Dash 2 right**" in panel
    assert "Dash" not in bob.screen


async def test_against_a_vulnerable_player_the_actions_are_in_the_channel(seeded):
    ann, bob = seeded.ann, seeded.bob
    await bob.press(await ann("dbj duel", opponent=bob), "Accept")
    await declare(ann, "attack|4")
    await declare(bob, "concentrate|0")
    await press(ann, "Pass")
    call = await press(ann, "Pull 2")
    assert call.buttons[:4] == ["Arm Breaker", "Stomp", "Giant's Sequence", "Concentrate"]
    assert "You are Vulnerable" in (await ann.click(call, "Stomp")).refusal
    assert "🟦 **Bob** · Arm Breaker" in await press(bob, "Arm Breaker")


async def test_the_blue_answer_is_a_burst_that_hits_and_an_attack_in_range(seeded):
    ann, bob = seeded.ann, seeded.bob
    await bob.press(await ann("dbj duel", opponent=bob), "Accept")
    await stomp(ann, bob)
    assert blue(await press(ann, "Combo 0")) == ["Ki Burst"]
    call = await press(bob, "Pass")
    assert (call.buttons[0], blue(call)) == ("Arm Breaker", ["Giant's Sequence"])


async def test_play_again_keeps_the_fighters_and_the_opponent(seeded):
    ann, bob = seeded.ann, seeded.bob
    await ann("dbj duel", fighter="Iara", against="Faísca")
    await ann("dbj concede")
    closing = ann.sees[-1]
    assert "not in this duel" in (await bob.click(closing, "Play again")).refusal
    assert (await ann.click(closing, "Play again")).buttons == ["Declare", "Iara", "Faísca"]
    assert "has a duel already" in (await ann.click(closing, "Play again")).refusal
    await ann("dbj end")

    await bob.pick(await ann("dbj duel", opponent=bob), "Iara")
    await bob("dbj concede")
    again = await bob.click(bob.sees[-1], "Play again")
    assert "Bob challenges Ann to a duel, with **Iara**" in again


async def test_play_again_says_when_the_duel_is_no_longer_stored(seeded):
    ann = seeded.ann
    await ann("dbj duel")
    await ann("dbj concede")
    await seeded.host.sql("UPDATE matches SET token = 'another'")
    assert "no longer stored" in (await ann.click(ann.sees[-1], "Play again")).refusal


@pytest.mark.parametrize(
    ("spaces", "likely"),
    [
        ((4, 5), ["Megaton Throw", "Storm of Blows", "Stomp", "Giant's Sequence"]),
        ((4, 7), ["Arm Breaker", "Giant's Sequence"]),
        ((9, 1), ["dash -2", "move -1"]),
    ],
)
def test_the_likely_actions_allow_for_an_attacks_own_movement(spaces, likely):
    bout = Bout(spaces)
    assert opponent.likely_actions(bout.duel, 0) == [
        bout.action(0, each) for each in (*likely, "concentrate")
    ]


def test_the_most_actions_that_can_be_legal_fit_one_menu():
    nimble = parser.parse_fighter("Giant", largest() | {"Dexterity": "5", "Body": "1"})
    bout = Bout((5, 9), (nimble, fighter(Attack_A="range 1; damage 0; speed 1")), ki=10, fury=10)
    assert len(turn.legal_actions(bout.duel, 0)) == 24


def test_nobody_chooses_among_movements_that_standing_text_stops():
    heave = "range 1; damage 1; speed 1; hit: push 1-2, overload 1 pull 1"
    wall = "range 1; damage 0; speed 2; immovable"
    fighters = (fighter(Attack_Heave=heave), fighter(Attack_Wall=wall))
    bout = Bout((4, 5), fighters).turn("Heave", "Wall")
    assert (bout.duel.turn, bout.of("space", "ki")) == (2, [(4, 5), (3, 3)])
    assert bout.turn("Heave", "concentrate").offered == ["push 1", "push 2"]


@pytest.mark.parametrize(
    ("written", "blocked"),
    [("move -1", True), ("dash -2", True), ("move 1", False), ("concentrate", False)],
)
def test_a_step_into_a_cornered_opponent_is_marked(written, blocked):
    bout = Bout((2, 1))
    assert opponent.is_blocked(bout.duel, 0, bout.action(0, written)) is blocked


async def test_the_menu_and_a_question_say_what_a_choice_is_worth(party):
    party.dice.roll = SeededDice(3).roll
    ann, bob = party.ann, party.bob
    await bob.click(await ann("dbj duel", opponent=bob), "Accept")
    await declare(ann, "dash|2")
    await declare(bob, "move|-1")
    menu = menu_of(await ann.click(board(ann), "Declare"))
    notes = {option.value: option.description for option in menu.options}
    assert notes["move|1"].startswith("Blocked unless they move first")
    assert "Blocked" not in notes["move|-1"]
    await declare(ann, "move|-1")
    await declare(bob, "concentrate|0")
    await declare(ann, "concentrate|0")
    await declare(bob, "attack|4")
    assert "The rest: become Vulnerable" in ann.sees[-1]
