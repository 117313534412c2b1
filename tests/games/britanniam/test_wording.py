"""What the messages must say for a player to follow a battle."""

import pytest

from bot.core.refusal import Refusal
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.rules import orders
from bot.games.britanniam.rules.battle import Side
from bot.i18n.languages import Language
from bot.table.match_kind import Match
from tests.games.britanniam.channel import CATALOG, attack, begin, orders_panel, press
from tests.games.britanniam.fields import Field, line, scenario, unit

LACK = "Without supply, Move is 1, and Attack and Defence are 1 lower."


def english(words):
    return CATALOG.markdown(words, Language.ENGLISH)


@pytest.mark.parametrize("typed", ["B2", "b2", "2", "🔵2"])
def test_a_unit_is_named_by_its_id_its_number_or_as_it_is_shown(typed):
    field = Field(scenario("landing", "R2 cohort A2", "B2 foot A1"))
    assert field.referee().named(typed, Side.BRITONS) == [field["B2"]]


def test_a_number_that_both_sides_have_needs_its_side_and_a_players_own_id_stays():
    field = Field(scenario("landing", "R2 cohort A2", "B2 foot A1", "LEG cohort C3", "B7 foot C1"))
    assert [each.tag for each in field.referee().named("leg 7, 🟥2")] == ["LEG", "🔵7", "🟥2"]
    with pytest.raises(Refusal, match="which-side"):
        field.referee().named("2")


async def test_numbers_are_completed_and_name_a_ship_to_board(party):
    await begin(party, mode="referee")
    assert await party.ann.suggestions("wargame move", "units", "1") == ["R1", "R10"]
    await party.ann("wargame move", units="5")
    assert "now aboard 🟥1" in await party.ann("wargame move", units="9", to="1")


def test_a_summary_leads_with_the_losses_and_names_each_unit_once():
    field = Field(
        scenario("landing", *line("R", "cohort", 3, 2, "N"), *line("B", "foot", 3, 1, "S"))
    )
    worn, shattered = (5, 1, 1, 1, 1), (5, 5, 1, 1)
    events = field(orders.Attack("R", "1, 1, 3"), *worn, *shattered, *worn)
    assert english(BATTLE.summary(events)).splitlines() == [
        "💀 Lost: **🔵1** Foot",
        "Defence worn: **🔵3** Foot",
        "-# Romans: 3 attacks",
    ]


async def test_a_refereed_scenario_shows_its_set_up_once(party):
    await begin(party, ruleset="campaign", mode="referee")
    (shown,) = (seen for seen in party.bob.sees if seen.message.attachments)
    assert "Set up your table" in shown
    assert "A1–H7" in shown


async def test_so_does_a_refereed_file_with_a_map(party):
    file = ("a.json", scenario("landing", "R1 cohort A2", "B1 foot A1").encode())
    await party.ann("wargame upload", file=file, referee=True)
    assert party.bob.screen.count("Set up your table") == 1


async def test_a_referee_explains_supply_and_recalls_it_each_round(party):
    ann = party.ann
    await begin(party, ruleset="campaign", mode="referee")
    assert "Check supply" in ann.sees[-1]
    assert LACK in await ann("wargame mark", units="R2", state="unsupplied")
    await ann.pick(await orders_panel(ann), "unit|R2|")
    assert f"Move 1 · Range 1 · Attack 2 · Defence 2\n-# {LACK}" in ann.sees[-1]
    await ann("wargame done")
    call = await press(party.bob, "End turn")
    assert "Without supply: 🟥2\nCheck supply" in call
    assert LACK in call


def test_the_board_recalls_who_is_cut_off():
    units = (unit("R1 cohort L12"), "B1 foot A12")
    field = Field(scenario("campaign", *units, bases={"romans": ["A1"]}))
    call = english(BATTLE.call(Match(1, field.war, "token", "stamp")).text)
    assert "Without supply: 🟥1\n-# Supply needs a chain" in call
    assert LACK in call


async def test_modifiers_are_added_to_the_roll_and_not_to_what_it_must_reach(party):
    odds = await party.ann(
        "wargame odds",
        attacker="roman-infantry",
        defender="british-infantry",
        ruleset="battle",
        supported=True,
    )
    modifiers = "+1 against British infantry, +1 artillery support"
    assert f"2d6 +2 ({modifiers}) must reach 9, so the dice need 7" in odds


async def test_a_lost_attacker_shows_its_own_morale_and_the_chance_has_a_label(party):
    await begin(party, mode="referee")
    await party.ann("wargame done")
    shown, rolled = await attack(party, party.bob, 1, 1, 5, 5, 1, units="B6", target="R9")
    assert "Morale to exceed: 2 · The attacker's morale: 1" in shown
    assert "**Attacker lost**" in rolled
    assert "Defence: 3d6 · The attacker's morale: 1 · Chance of this result: 13.2%" in rolled
