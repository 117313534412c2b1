import random

import pytest

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import orders, scenarios, tactics
from bot.games.britanniam.rules.battle import Role, Ruleset, Side, Stage
from bot.games.britanniam.rules.play import play, start
from bot.games.britanniam.rules.referee import Fought, Marched, Referee
from tests.games.britanniam.channel import board, newest, orders_panel, press
from tests.games.britanniam.fields import PLAYER, Field, line, play_at_random, scenario, unit
from tests.scripted import SeededDice


def of_kind(kind, events):
    return [each for each in events if isinstance(each, kind)]


def test_it_closes_with_the_nearest_enemy_and_attacks():
    field = Field(scenario("landing", "R1 cohort A1 E", "B1 foot E1 W", "B2 foot L12"))
    (fought,) = of_kind(Fought, field(orders.Delegate(), *[1] * 5))
    assert (field["R1"].cell, fought.defender.id, field.war.battle.turn) == ("D1", "B1", "britons")


def test_it_takes_the_best_chance_and_no_bad_one():
    field = Field(
        scenario("campaign", "R1 cohort B2", "B1 foot B1 S", "B2 foot C2 E", "B3 foot L12")
    )
    assert of_kind(Fought, field(orders.Delegate(), 1, 1, 1))[0].defender.id == "B2"
    field = Field(
        scenario("campaign", "R1 roman-riders B2", unit("B1 foot B1 S"), "B2 leader A1 SE")
    )
    assert [each.defender.id for each in of_kind(Fought, field(orders.Delegate(), 1, 1, 1))] == [
        "B2"
    ]
    field = Field(scenario("campaign", "R1 cohort B2 N", "B1 foot B1 S", rows=["~.~"] * 2))
    field(orders.EndTurn())
    assert not of_kind(Fought, field(orders.Delegate()))


def test_it_makes_no_attack_that_could_only_wear_a_defence_down():
    field = Field(scenario("landing", "R1 artillery A1", "R2 cohort L12 N", "B1 foot L11 S"))
    field(orders.EndTurn())
    assert not of_kind(Fought | Marched, field(orders.Delegate()))


def test_it_sails_to_the_shore_and_lands_its_passenger():
    goal = {"side": "romans", "units": 1, "area": "A1:A1"}
    units = ("R1 warship N1 W", unit("R2 cohort", aboard="R1"), "B1 foot Z1")
    field = Field(scenario("landing", *units, rows=["..:a" + "~" * 21 + "."], objective=goal))
    field(orders.Delegate())
    assert (field["R1"].cell, field["R2"].cell) == ("D1", "C1")


def test_it_gives_no_order_to_a_passenger_that_has_just_gone_down():
    romans = ("R1 warship B1 W", unit("R2 cohort", aboard="R1"), "R3 cohort Z1")
    britons = ("B1 foot A1 E", "B2 leader A2 E")
    field = Field(scenario("landing", *romans, *britons, rows=["." + "~" * 24 + "."] * 2))
    field(orders.Delegate(), *[1] * 5, 5, 5, 5)
    assert (field["R2"].alive, field.war.battle.turn) == (False, "britons")


def test_it_spends_one_point_on_a_formation_and_no_point_that_it_lacks():
    romans = (*line("R", "roman-infantry", 2, 9, "N"), "R3 roman-infantry L12")
    field = Field(scenario("battle", *romans, "B1 chariots A1", round=1, points={"romans": 1}))
    assert [each.after.cell for each in of_kind(Marched, field(orders.Delegate()))] == ["A8", "B8"]


def test_it_leaves_a_large_army_to_people():
    romans = [f"R{n} cohort {'AB'[n % 2]}{n // 2 + 1}" for n in range(tactics.MAX_ARMY + 1)]
    with pytest.raises(Refusal, match="alea-cannot"):
        Field(scenario("landing", *romans, "B1 foot L12"))(orders.Delegate())


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("ruleset", Ruleset)
def test_it_plays_either_side_of_each_scenario_to_the_end(ruleset, side):
    war = start(orders.Start(scenarios.shipped(ruleset), True, side, None), PLAYER)
    referee, chance = Referee(war, PLAYER, SeededDice(1)), random.Random(1)
    if ruleset is Ruleset.BATTLE and side is Side.ROMANS:
        play(referee, orders.Assign(Role.FREE))
    play(referee, orders.FaceAlea())
    while referee.war.stage is not Stage.OVER:
        assert referee.battle.turn is side
        for order in play_at_random(referee, chance):
            play(referee, order)
        assert scenarios.read(scenarios.write(referee.battle).decode()) == referee.battle
    assert any(each.attacker.side is side.other for each in of_kind(Fought, referee.events))
    aleas = (each for each in of_kind(Fought, referee.events) if each.attacker.side is side.other)
    assert not any(each.clash.plan.is_hopeless for each in aleas)


@pytest.mark.slow
async def test_a_newcomer_goes_from_the_help_page_to_a_battles_end(no_gm):
    ann = no_gm.ann
    no_gm.dice.load(5, 6, 1, 1, 1)
    rolled = await ann.click(await ann("help", topic="britanniam"), "Try it")
    assert ("## Shattered" in rolled, rolled.embed.colour.value) == (True, 0x2DA160)
    no_gm.dice.roll = SeededDice(2).roll
    assert (await press(ann, "The landing")).pinged == [ann.id]
    assert board(ann).embed.title == "The beach at Rutupiae · Round 1"
    assert board(ann).embed.footer.text == "Waiting for the Romans"
    await no_gm.restart()
    while "🏁" not in ann.sees[-1]:
        await orders_panel(ann)
        await press(ann, "Let Alea finish")
    assert "`/wargame start`" in ann.sees[-1]
    assert "🏆" in board(ann)
    assert board(ann).embed.footer.text == "The battle is over"
    assert not board(ann).buttons


async def test_aleas_first_turn_is_told_and_can_be_undone(no_gm):
    ann = no_gm.ann
    no_gm.dice.roll = SeededDice(1).roll
    alea = no_gm.guild.add_member(no_gm.env.create_user("Alea", bot=True))
    await ann("wargame start", ruleset="battle", side="britons", opponent=alea)
    assert ann.sees[-1].pinged == [ann.id]
    assert "Alea ends the turn of the Romans" in await press(ann, "Details")
    assert "commander already" in (await no_gm.bob("wargame join", side="romans")).refusal
    await ann.click(await ann("undo"), "Undo")
    assert "Play against Alea" in board(ann).buttons


async def test_alea_needs_the_map_and_a_players_word(party):
    alea = party.guild.add_member(party.env.create_user("Alea", bot=True))
    refused = await party.ann("wargame start", mode="referee", opponent=alea)
    assert "only on the map" in refused.refusal
    shown = await party.ann("wargame start")
    assert "do not command" in (await party.bob.click(shown, "Play against Alea")).refusal


def test_alea_takes_no_side_that_has_a_commander():
    war = start(orders.Start(scenarios.shipped(Ruleset.LANDING), True, Side.ROMANS, 2), PLAYER)
    with pytest.raises(Refusal, match="no-open-side"):
        play(Referee(war, PLAYER, SeededDice(1)), orders.FaceAlea())


async def test_the_romans_choose_their_artillerys_role_before_alea_begins(party):
    await party.ann("wargame start", ruleset="battle")
    await press(party.ann, "Play against Alea")
    assert board(party.ann).buttons == ["Artillery supports", "Artillery fires freely"]
    await press(party.ann, "Artillery fires freely")
    assert board(party.ann).embed.footer.text == "Ready to begin"
    assert newest(party.ann, "Begin").text == party.ann.sees[-1].text
