import re
from pathlib import Path

import pytest

from bot.core.refusal import Refusal
from bot.games.britanniam.present.panel import confirmation
from bot.games.britanniam.rules import choices, scenarios, unit_orders
from bot.games.britanniam.rules.battle import MAX_COUNT
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.orders import Attack, March
from bot.games.britanniam.rules.referee import Fought
from bot.i18n.languages import Language
from tests.games.britanniam.channel import CATALOG, begin, board, orders_panel, press, values
from tests.games.britanniam.fields import Field, line, scenario, unit

MANUAL = Path(__file__).parents[3] / "docs" / "in-britanniam.md"
OPTION = r"(\w+): (.+?)(?= \w+: |$)"


def pairs(events):
    return [(each.attacker.id, each.defender.id) for each in events if isinstance(each, Fought)]


async def test_the_manuals_scenario_can_be_played(party):
    (text,) = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    await party.ann("wargame upload", file=("raid.toml", text.encode()), opponent=party.bob)
    await party.ann("wargame begin")
    await party.ann("wargame move", units="R1", to="F2")
    assert "landing from 🟥1 on E2" in await party.ann("wargame move", units="R2", to="E2")


async def test_the_manuals_commands_can_be_typed_in_their_order(party):
    examples = re.findall(r"`/(wargame \w+) (\w+: [^`]*)`", MANUAL.read_text("utf-8"))
    assert len(examples) == 5
    await begin(party)
    for command, options in examples:
        given = re.findall(OPTION, options.replace("north", "N"))  # A choice is sent by its value.
        assert "⚠️" not in await party.ann(command, **dict(given))


def test_nobody_steps_off_one_edge_and_in_at_the_other():
    field = Field(scenario("campaign", "R1 cohort Z1", "B1 foot A3", rows=["." * 26] * 3))
    assert {cell[0] for cell in field.cells("R1")} == set("VWXYZ")


def test_an_order_that_names_the_wrong_side_or_a_target_out_of_reach_is_refused():
    field = Field(scenario("landing", *line("R", "cohort", 2, 2, "N"), "B1 foot A1", "B2 foot L12"))
    for order, key in (
        (March("R1, B1", "A3"), "not-their-turn"),
        (Attack("R", "R2"), "same-side"),
        (Attack("R", "B2"), "out-of-range"),
    ):
        with pytest.raises(Refusal, match=key):
            field(order)


def test_whoever_cannot_reach_the_groups_target_takes_the_nearest_or_stands_by():
    field = Field(scenario("landing", *line("R", "cohort", 5, 2, "N"), "B1 foot A1", "B2 foot C1"))
    assert pairs(field(Attack("R", "B1"), *[1] * 12)) == [
        ("R1", "B1"),
        ("R2", "B1"),
        ("R3", "B2"),
        ("R4", "B2"),
    ]


def test_both_sides_can_have_a_formation_of_one_name():
    units = [unit(each, formation="Left") for each in ("R1 cohort A2", "B1 foot A1 S")]
    field = Field(scenario("landing", *units))
    assert pairs(field(Attack("left", "left"), *[1] * 5)) == [("R1", "B1")]


@pytest.mark.parametrize("targets", ["", "B"])
def test_a_large_group_attacks_over_several_orders_for_one_point(targets):
    units = (*line("R", "roman-infantry", 12, 2, "N"), *line("B", "british-infantry", 12, 1, "S"))
    field = Field(scenario("battle", *units), 1, 1)
    made = [pairs(field(Attack("R", targets), *[1] * 2 * count)) for count in (8, 4)]
    assert made[0] + made[1] == [(f"R{n}", f"B{n}") for n in range(1, 13)]
    assert field.war.battle.points["romans"] == 4


@pytest.mark.parametrize("language", Language)
def test_the_longest_confirmation_fits_one_card(language):
    units = (*line("R", "roman-command", 12, 2, "N"), unit("B1 retinue A1", worn=1))
    field = Field(scenario("landing", *units), on_board=False, leaders_add_dice=False)
    order = Attack("R", "B1", Situation(Arc.FLANK, leader=1, enemy_leader=True))
    card = confirmation(
        field.referee(), "ticket", unit_orders.planned_attacks(field.referee(), order)
    ).card
    assert len(CATALOG.markdown(card.body, language)) <= 4096
    assert "8" in CATALOG.plain(card.footer, language)


@pytest.mark.parametrize(
    ("ruleset", "counter", "faces"),
    [("landing", "worn", (5, 1, 1)), ("battle", "activation", (1, 1))],
)
def test_a_counter_at_its_limit_does_not_spoil_the_saved_battle(ruleset, counter, faces):
    briton = unit("B1 british-foot A1 S", **{counter: MAX_COUNT})
    field = Field(scenario(ruleset, "R1 roman-cohort A2", briton, round=1, points={"romans": 1}))
    field(Attack("R1"), *faces)
    assert scenarios.read(scenarios.write(field.war.battle).decode()) == field.war.battle


def test_a_formation_is_offered_once_however_it_is_spelled():
    names = ("Ala", "ala ", " ", " ")
    units = [unit(f"R{n} cohort A{n}", formation=name) for n, name in enumerate(names, 1)]
    field = Field(scenario("landing", *units, "B1 foot L12"))
    assert choices.movers(field.referee()) == ["Ala", "R1", "R2", "R3", "R4"]


async def test_only_what_is_legal_is_offered_on_the_board(party):
    ann = party.ann
    await begin(party)
    assert await ann.suggestions("wargame move", "units", "R") == [
        "R1",
        "R2",
        "R3",
        "R4",
        "R9",
        "R10",
    ]
    assert await ann.suggestions("wargame move", "units", "R1, R1") == ["R1, R10"]
    assert await ann.suggestions("wargame mark", "units") == []
    assert await ann.suggestions("wargame add", "type") == []
    panel = await orders_panel(ann)
    assert "face|Fleet|N" in values(panel)
    assert "face|Fleet|W" not in values(panel)
    labels = [option.label for option in panel.controls[0].options]
    assert not [each for each in labels if "aboard" in each]


async def test_the_artillerys_role_is_offered_only_before_the_battle(party):
    await begin(party, 1, 1, ruleset="battle")
    assert await party.ann.suggestions("wargame artillery", "units") == []


async def test_a_unit_type_is_offered_only_its_enemies(party):
    offered = await party.ann.suggestions("wargame odds", "defender", attacker="Kohorte")
    assert {each.partition("-")[0] for each in offered} == {"british"}


@pytest.mark.parametrize(
    ("attacker", "defender", "option"),
    [
        ("roman-infantry", "chariots", "legionaries"),
        ("roman-infantry", "chariots", "enemy_supported"),
        ("chariots", "roman-infantry", "supported"),
    ],
)
async def test_the_britons_have_no_legionaries_or_artillery(party, attacker, defender, option):
    answer = await party.ann(
        "wargame odds", attacker=attacker, defender=defender, ruleset="battle", **{option: True}
    )
    assert "only to Romans" in answer.refusal


async def test_a_referee_says_what_it_assumes_and_ignores_nothing_silently(party):
    ann = party.ann
    await begin(party, 1, 1, ruleset="battle", mode="referee")
    refused = await ann("wargame attack", units="R1", target="B1", leader=True)
    assert "adds the bonus itself" in refused.refusal
    panel = await orders_panel(ann)
    assert "assumes distance 1" in panel


async def test_a_unit_added_by_mistake_is_no_loss(party):
    await party.ann("wargame start", mode="referee")
    assert "off the roster" in await party.ann("wargame mark", units="R1", state="destroyed")
    assert "🟥1 " not in board(party.ann).text.replace("*", "")
    assert "lost" not in board(party.ann)
    assert "name of a unit" in (await party.ann("wargame add", type="foot", formation="b2")).refusal


@pytest.mark.parametrize(
    ("ruleset", "roman", "more", "cause"),
    [
        ("landing", {"supplied": False}, {}, "belong to the campaign"),
        ("landing", {}, {"bases": {"romans": ["A1"]}}, "belong to the campaign"),
        ("campaign", {"worn": 1}, {}, "only in the landing"),
        ("landing", {"formation": "b1"}, {}, "`units.0.formation`"),
        ("landing", {}, {"at_limit": "nobody"}, "`romans, britons, draw, fewer-losses`"),
    ],
)
def test_a_file_cannot_hold_what_would_have_no_effect(ruleset, roman, more, cause):
    with pytest.raises(Refusal) as raised:
        scenarios.read(scenario(ruleset, unit("R1 cohort A1", **roman), "B1 foot B1", **more))
    assert cause in CATALOG.markdown(raised.value.text, Language.ENGLISH)


def test_a_file_can_be_written_loosely():
    units = ("R1 cohort A1", "B1 foot B2")
    loose = scenario("Landing", *units, rows="\n  .:\n  ^.\n", at_limit="Romans ", version="1")
    strict = scenario("landing", *units, rows=[".:", "^."], at_limit="romans")
    copied = "```json\n" + strict.replace(" ", "\N{NO-BREAK SPACE}") + "\n```\n"
    assert scenarios.read(loose) == scenarios.read(copied) == scenarios.read(strict)


async def test_a_huge_formation_moves_in_one_message_and_its_roster_is_not_cut(party):
    traits = {"formation": "*" * 30, "batavians": True, "leader": 5, "state": "shaken"}
    units = [
        unit(f"R{n} roman-cavalry {chr(65 + n % 26)}{n // 26 + 3}", **traits) for n in range(104)
    ]
    text = scenario("battle", *units, "B1 chariots A1", rows=["." * 26] * 6)
    await party.gm("settings language", language="de")
    await party.ann("wargame upload", file=("a.json", text.encode()), opponent=party.bob)
    party.dice.load(1, 1)
    await party.ann("wargame begin")
    await party.ann("wargame move", units="*" * 30, to="A2")
    assert "104 Bewegungen" in party.bob.sees[-1]
    assert "A3 to A2" in (await press(party.bob, "Details")).text
    assert "bewegt" in board(party.bob)
    assert "…" not in board(party.bob)
