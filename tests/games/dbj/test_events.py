"""What a duel's messages say: the short telling, the names, the question and the cooldowns."""

import pytest

from bot.games.dbj.present import arena
from bot.games.dbj.present.events import summary
from bot.games.dbj.rules import opponent, parser
from bot.i18n.languages import Language
from tests.games.dbj.channel import CATALOG, board, declare, menu_of, press, stomp
from tests.games.dbj.duels import NAPPA, Bout
from tests.scripted import SeededDice


def said(words):
    return CATALOG.plain(words, language=Language.ENGLISH).replace("**", "")


@pytest.fixture
async def duel(party):
    party.dice.roll = SeededDice(3).roll
    await party.bob.press(await party.ann("dbj duel", opponent=party.bob), "Accept")
    return party


@pytest.mark.parametrize(
    ("spaces", "declared", "told"),
    [
        (
            (3, 7),
            ("dash 2", "Arm Breaker"),
            ["🟠 A · ❤️ −8 · Dash 2 right", "🟦 B · Arm Breaker hits · space 7 → 4"],
        ),
        (
            (4, 5),
            ("Storm of Blows", "Arm Breaker"),
            [
                "🟠 A · Storm of Blows is dodged",
                "🟦 B · Arm Breaker misses at distance 1 · space 5 → 2",
            ],
        ),
        (
            (4, 5),
            ("Stomp", "concentrate", "combo", "decline", "Megaton Throw"),
            ["🟠 A · Megaton Throw hits", "🟦 B · ❤️ −14"],
        ),
    ],
)
def test_a_move_is_told_in_a_line_for_each_fighter(spaces, declared, told):
    assert said(summary(Bout(spaces).turn(*declared).report)).splitlines()[:-1] == told


def test_a_cancelled_attack_is_told():
    report = Bout((4, 5)).turn("Storm of Blows", "Stomp", "knock-down").report
    assert "🟦 B · ❤️ −7 · Knocked down · Stomp is cancelled" in said(summary(report))


def test_players_names_stand_in_only_for_fighters_of_one_name():
    for other, labels in ((NAPPA, ["A", "B"]), (parser.SHIPPED["Iara"], ["Nappa", "Iara"])):
        duel = Bout(fighters=(NAPPA, other)).duel
        assert [arena.duelist_view(duel, side).label for side in (0, 1)] == labels


async def test_show_asks_the_open_question_and_lists_no_ready_attack(duel):
    await stomp(duel.ann, duel.bob)
    shown = await duel.bob("dbj show")
    assert "🟠 **Ann** chooses: Combo 0 or Knock Down?" in shown
    assert "Turns to wait" not in shown
    assert shown.buttons == ["Combo 0", "Knock Down", "Ann", "Bob"]


async def test_a_cooldown_reads_the_same_during_a_choice_and_after_it(duel):
    await declare(duel.ann, "attack|4")
    await declare(duel.bob, "concentrate|0")
    assert "Megaton Throw (1)" in board(duel.ann)
    await press(duel.ann, "Pass")
    assert "Megaton Throw (1)" in await press(duel.ann, "Pull 2")


async def test_the_panel_leaves_the_attacks_text_behind_the_fighters_buttons(duel):
    panel = await duel.ann("dbj declare")
    assert "Range" not in panel
    assert "Combo 0 or Knock Down" in await duel.ann.click(panel, "Ann")


async def test_the_call_against_the_bot_leads_to_both_fighters_moves(party):
    ann, party.dice.roll = party.ann, SeededDice(3).roll
    await ann("dbj duel", against="Iara")
    call = ann.sees[-1]
    assert menu_of(call).options[-1].label == "📜 Read the moves"
    own = await ann.pick(call, "read")
    assert (own.private, "Stomp" in own) == (True, True)
    assert "Water Lance" in await ann.click(own, "Iara")
    assert "Turn 1" in board(ann)


@pytest.mark.parametrize("seed", range(5))
def test_the_bot_comes_closer_when_nobody_can_reach(seed):
    duel = Bout((1, 9)).duel
    assert opponent.choose_action(duel, 1, SeededDice(seed)).number < 0
