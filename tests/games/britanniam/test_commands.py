import io

import pytest
from PIL import Image

from tests.games.britanniam.channel import attack, begin, board, newest, orders_panel, press, values
from tests.games.britanniam.fields import scenario, unit


async def test_odds_need_no_battle_and_can_be_rolled(party):
    odds = await party.ann(
        "wargame odds", attacker="Kohorte", defender="british-foot", arc="flank", leader=1
    )
    assert "Attack: 4d6 (base 3; +1 leader)\nDefence: 1d6 (base 2; −1 from the flank)" in odds
    await party.restart()
    party.dice.load(5, 6, 1, 2, 3)
    assert "## Shattered" in await party.bob.click(odds, "Roll it")
    assert "Shattered: **13.2%**" in await party.ann(
        "wargame odds", attacker="roman-cohort", defender="british-foot"
    )
    assert "cannot shatter" in await party.ann("wargame odds", attacker="foot", defender="cohort")
    assert (
        "no meaning"
        in (await party.ann("wargame odds", attacker="foot", defender="cohort", moved=True)).refusal
    )
    party.dice.load(4, 4)
    assert "## Hit" in await party.ann(
        "wargame skirmish",
        attacker="roman-infantry",
        defender="british-infantry",
        ruleset="battle",
        visibility="self",
    )


@pytest.mark.slow
async def test_a_round_of_the_landing_across_a_restart(party):
    ann, bob = party.ann, party.bob
    await begin(party)
    assert Image.open(io.BytesIO((await board(bob).file())[1])).width >= 720
    assert "turn of the Romans" in (await bob("wargame move", units="B1", to="C6")).refusal
    assert await ann.suggestions("wargame move", "to", units="R6") == []
    await ann("wargame move", units="Fleet", to="I2")
    panel = await ann.pick(await orders_panel(ann), "unit|R5|")
    await ann.pick(panel, "move|R5|H2")
    await party.restart()
    assert await ann.suggestions("wargame attack", "target", "b6", units="R1") == ["B6"]
    shown, rolled = await attack(party, ann, 5, 5, 1, 1, 1, 1, 1, units="R1", target="B6")
    assert shown.private
    assert "Shattered" in rolled
    assert (await press(ann, "End turn")).pinged == [bob.id]
    await bob("wargame move", units="Chariots", to="F3")
    assert "Round 2" in await press(bob, "End turn")
    assert "**🟥5** Cohort · H2" in board(bob)
    assert "**🔵6**" not in board(bob)


async def test_a_round_of_the_campaign_across_a_restart(party):
    await begin(party, ruleset="campaign")
    await party.ann("wargame move", units="R6", to="L4")
    await party.restart()
    _, rolled = await attack(party, party.ann, 5, 1, 1, 1, units="R6")
    assert "flight from K5" in rolled
    await press(party.ann, "End turn")
    assert "Round 2" in await press(party.bob, "End turn")


async def test_a_round_of_the_last_battle_across_a_restart(party):
    await begin(party, 1, 2, ruleset="battle")
    await party.ann("wargame move", units="Legion", to="E5")
    await press(party.ann, "End turn")
    await party.bob("wargame move", units="Nobles", to="F4")
    await party.restart()
    shown, rolled = await attack(party, party.bob, 6, 5, 1, 1, units="Nobles")
    assert (
        "−1 moved or turned, −1 legionaries from the front, −1 enemy artillery support, +1 leader"
        in shown
    )
    assert "Shaken: **🟥2**" in rolled
    party.dice.load(1, 1)
    assert "+ 2 for 6 steady units" in await press(party.bob, "End turn")


async def test_as_a_referee_it_asks_what_it_cannot_see(party):
    ann = party.ann
    await ann("wargame start", ruleset="battle", mode="own", opponent=ann, rounds=1)
    await ann("wargame add", type="röm. Kavallerie", count=2, formation="Ala")
    await ann("wargame add", type="british-infantry", count=3)
    party.dice.load(3, 3)
    await ann("wargame begin")
    assert (
        "no artillery"
        in (await ann("wargame attack", units="Ala", target="B1", supported=True)).refusal
    )
    await attack(party, ann, 3, 4, 3, 4, units="Ala", target="B1", arc="rear")
    await ann("wargame done")
    await ann("wargame done")
    await party.restart()
    party.dice.load(1)
    tested = await ann.submit(
        await ann.press(newest(ann, "Test morale"), "Test morale"), far="B2", flanked="B3"
    )
    assert "Dissolved at -1: **🔵3**" in tested
    assert "The Romans win" in tested


async def test_a_referee_is_told_of_supply_and_of_the_objective(party):
    await begin(party, ruleset="campaign", mode="referee", rounds=1)
    await party.bob("wargame mark", units="Legion", state="unsupplied")
    assert "−1 no supply" in await party.ann("wargame attack", units="R2", target="B2")
    await party.ann("wargame done")
    await party.gm("wargame done")
    assert "The Romans win" in await press(party.bob, "It is held")


async def test_an_attack_is_rolled_once_and_only_as_it_was_shown(party):
    await begin(party)
    shown = await party.ann("wargame attack", units="R2", target="B8")
    party.dice.load(*[1] * 7)
    await party.gm.press(await party.gm("wargame attack", units="R2", target="B8"), "Roll it")
    assert "attacked this round" in (await party.ann.click(shown, "Roll it")).refusal
    shown = await party.ann("wargame attack", units="R3", target="B8")
    party.dice.load(5, *[1] * 6)
    await party.gm.press(await party.gm("wargame attack", units="R4", target="B8"), "Roll it")
    assert "has changed" in (await party.ann.click(shown, "Roll it")).refusal


async def test_an_exported_battle_goes_on_elsewhere(party):
    await begin(party)
    await party.ann("wargame move", units="Vanguard", to="H10")
    file = await (await party.bob("wargame export")).file()
    away = party.elsewhere(party.ann)
    await away("wargame upload", file=file, opponent=away)
    await away("wargame begin")
    assert await (await away("wargame export")).file() == file
    assert "has moved" in (await away("wargame move", units="R9", to="G10")).refusal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (scenario("landing", "R1 cohrt A1", "B1 foot B1"), "`units.0.type (R1)`"),
        (scenario("landing", "R1 cohort A1", "B1 foot A1"), "Another unit is on A1"),
        (scenario("landing", "R1 warship A1", "B1 foot B1"), "cannot stand"),
        (scenario("landing", "R1 cohort Z1", "B1 foot B1"), "cell on the map"),
        (scenario("landing", "R1 cohort A1", "R1 foot B1"), "Two units"),
        (scenario("landing", "R1 cohort A1 UP", "B1 foot B1"), "`units.0.facing`"),
        (scenario("landing", unit("R1 cohort", aboard="R2"), "B1 foot B1"), "A passenger"),
        (scenario("landing", "R1 cohort A1"), "Each side"),
        (scenario("landing", "R1 cohort A1", "B1 foot B1", rows=["..", ".x"]), "(B2)"),
        (scenario("landing", "R1 cohort A1", "B1 foot B1", rows=["..", "."]), "Row 2"),
        (scenario("campaign", "R1 warship A1", "B1 foot B1"), "no ships"),
        (scenario("battle", "R1 cohort A1", "B1 foot B1", round_limit=3), ""),
        ("rounds = = 3", "line 1"),
    ],
    ids=range(13),
)
async def test_a_bad_file_is_refused_with_the_place_and_the_reason(party, text, cause):
    assert cause in (await party.ann("wargame upload", file=("a.txt", text.encode()))).refusal
    assert "no battle" in (await party.ann("wargame show")).refusal


@pytest.mark.slow
async def test_four_hundred_units_fit_discords_limits(party):
    units = [
        f"{'RB'[n // 200]}{n} {('cohort', 'foot')[n // 200]} {chr(65 + n % 26)}{n // 26 + 1}"
        for n in range(400)
    ]
    await party.ann(
        "wargame upload",
        file=("a.json", scenario("landing", *units, rows=["." * 26] * 20).encode()),
        opponent=party.bob,
    )
    await press(party.ann, "Begin")
    panel = await orders_panel(party.ann)
    assert "unit|R47|" in values(await party.ann.pick(panel, "more|R0|1"))
    assert "Page 2" in await party.bob.click(newest(party.bob, "See the rest"), "See the rest")
