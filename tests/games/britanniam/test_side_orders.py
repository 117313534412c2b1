"""Orders to a whole side."""

import pytest

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import orders, scenarios, side_orders
from bot.games.britanniam.rules.battle import Role, Ruleset, Side, Stage
from bot.games.britanniam.rules.orders import OrderAll, Task
from bot.games.britanniam.rules.play import play, start
from bot.games.britanniam.rules.referee import Referee
from tests.games.britanniam.channel import begin, board, press
from tests.games.britanniam.fields import PLAYER, Field, line, scenario
from tests.scripted import SeededDice


def pairs(field):
    planned = side_orders.propose(field.referee(), OrderAll(Task.ATTACK)).attacks
    return [(each.attacker.id, each.defender.id) for each in planned]


async def test_a_turn_of_the_landing_takes_five_taps_across_a_restart(party):
    ann = party.ann
    await begin(party)
    preview = await press(ann, "Advance all")
    assert (preview.private, len(preview.message.attachments)) == (True, 1)
    assert "**9**\xa0→\xa0G10" in preview
    assert "**🟥9** Cohort · I10" in board(ann)
    await party.restart()
    assert "Romans: 10 moves" in await press(ann, "Move them")
    assert "**🟥9** Cohort · G10" in board(ann)
    assert "Foot ← 🟥" in await press(ann, "Attack with all")
    party.dice.roll = lambda sides: 1
    rolled = await press(ann, "Roll it")
    assert rolled.text.startswith("No losses.")
    assert (rolled.buttons, len(rolled.message.attachments)) == (
        ["Orders", "End turn", "Details"],
        1,
    )
    assert not any(seen.controls for seen in ann.sees if seen.private)
    assert (await press(ann, "End turn")).pinged == [party.bob.id]


async def test_undo_names_a_long_move_by_its_first_lines(party):
    await begin(party)
    await press(party.ann, "Advance all")
    await press(party.ann, "Move them")
    await press(party.ann, "Attack with all")
    party.dice.roll = lambda sides: 1
    await press(party.ann, "Roll it")
    *told, more = (await party.gm("undo")).embed.description.splitlines()
    assert (len(told), more) == (10, "…")


async def test_units_can_be_left_out(party):
    ann = party.ann
    await begin(party)
    await ann.pick(await press(ann, "Advance all"), "8")
    assert "G10" not in ann.sees[-1]
    await press(ann, "Move them")
    assert "**🟥9** Cohort · I10" in board(ann)
    await ann.pick(await press(ann, "Advance all"), "8")
    assert ("No other unit" in ann.sees[-1], ann.sees[-1].buttons) == (True, [])


async def test_it_is_given_only_by_the_commander_and_only_as_it_was_shown(party):
    ann = party.ann
    await begin(party)
    assert "turn of the Romans" in (await press(party.bob, "Advance all")).refusal
    attack = await press(ann, "Attack with all")
    assert "Attack: 5d6 · Defence: 2d6" in await press(ann, "Dice and odds")
    advance = await press(ann, "Advance all")
    await ann("wargame move", units="Fleet", to="I2")
    assert "has changed" in (await ann.click(advance, "Move them")).refusal
    await ann("wargame done")
    assert (await ann.click(attack, "Roll it")).refusal


def test_attacks_are_spread_and_those_that_cannot_succeed_are_left():
    romans = ("R1 artillery A5 N", "R2 artillery B5 N", "R3 cohort L2 N")
    britons = ("B1 foot A1 S", "B2 foot B1 S", "B3 chariots L1 S")
    assert pairs(Field(scenario("landing", *romans, *britons))) == [("R1", "B1"), ("R2", "B2")]


def test_an_advance_keeps_a_command_point_for_those_who_stand_and_fight():
    romans = (
        *line("R", "roman-infantry", 2, 2, "N"),
        "R3 roman-infantry L9",
        "R4 roman-cohort L12",
    )
    field = Field(scenario("battle", *romans, "B1 chariots A1", round=1, points={"romans": 2}))
    field(OrderAll(Task.ADVANCE))
    assert [field[each].moved for each in ("R1", "R3", "R4")] == [False, True, False]
    assert pairs(field) == [("R1", "B1"), ("R2", "B1")]
    with pytest.raises(Refusal, match="nobody-can"):
        field(OrderAll(Task.ADVANCE))


def test_a_referee_cannot_plan_for_a_side():
    field = Field(scenario("landing", "R1 cohort A2", "B1 foot A1"), on_board=False)
    assert side_orders.open_tasks(field.referee()) == []
    with pytest.raises(Refusal, match="alea-cannot"):
        field(OrderAll(Task.ATTACK))


@pytest.mark.parametrize("ruleset", Ruleset)
def test_an_order_that_is_offered_can_be_given_as_it_was_shown(ruleset):
    war = start(orders.Start(scenarios.shipped(ruleset), True, Side.ROMANS, PLAYER.id), PLAYER)
    referee = Referee(war, PLAYER, SeededDice(1))
    if war.battle.guns:
        play(referee, orders.Assign(Role.FREE))
    play(referee, orders.Begin())
    while referee.war.stage is not Stage.OVER:
        if tasks := side_orders.open_tasks(referee):
            trial = Referee(referee.war, PLAYER, SeededDice(0))
            shown = side_orders.propose(trial, OrderAll(tasks[0])).mark
            play(referee, OrderAll(tasks[0], shown=shown))
        else:
            play(referee, orders.EndTurn())
