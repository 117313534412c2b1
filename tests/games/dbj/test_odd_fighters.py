"""Fighters who are legal, and as awkward as the language allows."""

import random

import pytest

from bot.games.dbj.rules import parser, play, turn
from bot.games.dbj.rules.duel import EventKind
from bot.i18n.languages import Language
from tests.games.dbj.duels import NAPPA, PLAYERS, Bout, fighter, is_on, largest, random_move
from tests.scripted import SeededDice

HARMLESS = "range 1-8; damage 0"


def test_nobody_can_be_kept_vulnerable_turn_after_turn():
    jailer = fighter(Attack_A=f"{HARMLESS}; speed 1; hit: expose")
    bout = Bout(fighters=(jailer, NAPPA)).turn("A", "concentrate")
    assert bout.duel.awaited == [0]
    assert bout.turn("A", None).duel.awaited == [0, 1]
    assert EventKind.RECOVERING in [event.what for event in bout.report.events]


def test_a_bot_that_exposes_with_every_attack_gives_the_turn_back():
    jailer, dice = fighter(Attack_A="range 1-8; damage 1; speed 1; hit: expose"), SeededDice(0)
    duel = play.challenge(play.Challenge(NAPPA, None, "", jailer), PLAYERS[0], dice).duel
    duel = play.play(duel, play.Declare(Bout().action(0, "concentrate")), PLAYERS[0], dice).duel
    assert (duel.turn, duel.awaited) == (3, [0])


def test_several_combos_run_as_declared_each_followed_by_its_own():
    own = fighter(
        Attack_A=f"{HARMLESS}; speed 1; hit: combo 0, combo 0",
        Attack_B=f"{HARMLESS}; speed 2; hit: combo 0",
        Attack_C=f"{HARMLESS}; speed 3",
        Attack_D=f"{HARMLESS}; speed 4",
    )
    bout = Bout(fighters=(own, NAPPA))
    bout.turn("A", "concentrate", "decline", "B", "decline", "C")
    struck = [each.action.number for each in bout.report.events if each.what is EventKind.STRIKES]
    assert struck == [1]
    bout.answer("decline", "D")
    struck = [each.action.number for each in bout.report.events if each.what is EventKind.STRIKES]
    assert struck == [3, 2]


def test_the_bot_thinks_for_a_bounded_number_of_steps_in_any_move(monkeypatch):
    steps, step = [], turn.step
    monkeypatch.setattr(turn, "step", lambda referee: steps.append(1) or step(referee))
    giant, dice, chance = parser.parse_fighter("Giant", largest()), SeededDice(1), random.Random(1)
    duel = play.challenge(play.Challenge(giant, None, "", giant), PLAYERS[0], dice).duel
    work = [len(steps)]
    while is_on(duel) and duel.turn < 4:
        steps.clear()
        duel = play.play(duel, random_move(duel, 0, chance), PLAYERS[0], dice).duel
        work.append(len(steps))
    assert 3000 < max(work) < 13_000


@pytest.mark.slow
@pytest.mark.parametrize("language", Language)
async def test_the_largest_fighter_fits_discords_limits(party, language):
    ann, chance = party.ann, random.Random(2)
    party.dice.roll = lambda sides: chance.randint(1, sides)
    fields = {"Name": "*" * 100} | largest("{}" + "_" * 29)
    file = "\n".join(f"{field}: {value}" for field, value in fields.items()).encode()
    await ann("dbj upload", file=("giant.txt", file))
    board = await ann("dbj duel")

    pages = [await ann.click(board, board.buttons[-2])]
    while not pages[-1].controls[-2].disabled:
        pages.append(await ann.click(pages[-1], pages[-1].buttons[-2]))
    text = "".join(page.text for page in pages)
    assert (text.count("👊"), text.count("💥"), text.count("🌟"), text.count("…")) == (8, 2, 2, 0)

    menu = await ann("dbj declare")
    assert menu.buttons[-2].startswith("*" * 70)
    await ann.pick(menu, "attack|0")
    for _ in range(6):
        prompt = ann.sees[-1]
        assert prompt.pinged == [ann.id]
        await ann.press(prompt, prompt.buttons[0])
    assert "⚠️" not in ann.screen
