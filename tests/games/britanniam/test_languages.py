import re

import pytest

from bot.core.names import name_key
from bot.core.text import Text, lines
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.present.panel import panel
from bot.games.britanniam.rules import orders, scenarios
from bot.games.britanniam.rules.battle import (
    FORMATIONS,
    TYPE_NAMES,
    TYPES,
    Ruleset,
    Side,
    Stage,
    type_named,
    type_words,
)
from bot.games.britanniam.rules.play import play, start
from bot.games.britanniam.rules.referee import Referee
from bot.i18n.languages import Language
from bot.table.match_kind import Match
from tests.games.britanniam.channel import CATALOG, board, press
from tests.games.britanniam.fields import PLAYER, line, scenario, unit
from tests.scripted import SeededDice


def said(key, language, **args):
    return CATALOG.plain(Text(key, **args), language)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("ruleset", Ruleset)
def test_every_unit_types_shown_name_can_be_typed_back(ruleset, language):
    for name, kind in TYPES[ruleset].items():
        assert type_named(ruleset, CATALOG.plain(type_words(name), language)) == kind


@pytest.mark.parametrize("ruleset", Ruleset)
def test_no_spelling_names_two_types(ruleset):
    for kind in TYPES[ruleset].values():
        assert {type_named(ruleset, each) for each in TYPE_NAMES[ruleset][kind.name]} == {kind}


def test_every_formation_of_aleas_scenarios_can_be_typed_as_any_language_shows_it():
    shipped = {each.formation for ruleset in Ruleset for each in scenarios.shipped(ruleset).units}
    assert shipped == {"", *FORMATIONS}
    for name in FORMATIONS:
        shown = CATALOG.spellings(f"wargame-formation-name.{name}") - {name}
        assert {FORMATIONS.find(each.upper()) for each in shown} == {name}
    spellings = [name_key(each) for names in FORMATIONS.values() for each in names]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("ruleset", Ruleset)
def test_the_letters_on_tokens_tell_an_armys_types_apart(ruleset, language):
    kinds = TYPES[ruleset].values()
    marks = {(kind.side, said(f"wargame-mark.{kind.name}", language)) for kind in kinds}
    assert len(marks) == len(kinds)


@pytest.mark.parametrize(
    ("count", "words"),
    [(1, "1 стойкий отряд "), (3, "3 стойких отряда"), (11, "11 стойких отрядов")],
)
def test_russian_counts_units(count, words):
    args = {"side": "", "face": 1, "bonus": 0, "points": 1}
    assert words in said("wargame-command-roll", Language.RUSSIAN, steady=count, **args)


async def test_an_attack_in_a_german_channel(party):
    await party.gm("settings language", language="de")
    party.dice.load(5, 6, 1, 2)
    rolled = await party.ann(
        "wargame skirmish", attacker="Kohorte", defender="Fußtruppen", arc="flank"
    )
    assert "Kohorte → Fußtruppen" in rolled
    assert "## Zerschlagen" in rolled
    assert "Verteidigung: 1W6 (Basis 2; −1 von der Seite)" in rolled


@pytest.mark.parametrize("language", [Language.RUSSIAN])
async def test_a_translated_name_is_typed_back_and_stored_in_english(party, language):
    ann = party.ann
    await ann("wargame start", mode="referee", opponent=ann)
    await ann("wargame add", type="дружина")
    await ann("wargame begin")
    assert await ann.suggestions("wargame move", "units", "фл") == ["Fleet"]
    assert "🟥1, 2, 3, 4" in await ann("wargame move", units="флот")
    battle = scenarios.read((await (await ann("wargame export")).file())[1].decode())
    assert (battle.name, battle.units[0].formation, battle.units[-1].type) == (
        "The beach at Rutupiae",
        "Fleet",
        "british-retinue",
    )


@pytest.mark.parametrize("language", [Language.GERMAN])
async def test_a_players_own_names_stay_as_they_are_and_come_first(party, language):
    romans = (unit("R1 cohort A2", formation="Fleet"), unit("R2 cohort C2", formation="Flotte"))
    text = scenario("landing", *romans, "B1 foot L12")
    await party.ann("wargame upload", file=("a.json", text.encode()), opponent=party.bob)
    assert "Fleet" in board(party.ann)
    await party.ann("wargame begin")
    assert "**🟥2**" in await party.ann("wargame move", units="Flotte", to="C1")


@pytest.mark.parametrize("ruleset", Ruleset)
def test_no_english_shows_in_a_russian_battle(ruleset):
    war = start(orders.Start(scenarios.shipped(ruleset), True, Side.BRITONS), PLAYER)
    referee, shown = Referee(war, PLAYER, SeededDice(1)), []
    play(referee, orders.FaceAlea())
    while referee.war.stage is not Stage.OVER:
        match = Match(1, referee.war, "token", "stamp")
        card, menus = BATTLE.board(match).card, panel(referee, "ticket")
        shown += (card.title, card.body, card.footer, BATTLE.call(match).text, menus.text)
        shown += (each.label for row in menus.rows for each in getattr(row, "choices", row))
        play(referee, orders.Delegate())
    text = CATALOG.plain(lines(*shown, BATTLE.tell(referee.events, PLAYER)), Language.RUSSIAN)
    assert set(re.findall("[A-Za-z]{3,}", text)) == {"Alea", PLAYER.name}


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.GERMAN])
async def test_a_long_turn_is_one_message_and_its_details_take_several(party, language):
    ann = party.ann
    armies = (*line("R", "cohort", 12, 2, "N"), *line("B", "chariots", 12, 1, "S"))
    await ann("wargame upload", file=("a.json", scenario("landing", *armies).encode()))
    await press(ann, "Gegen Alea spielen")
    await press(ann, "Befehle")
    party.dice.load(*[1] * 12 * 6)  # A cohort cannot shatter chariots, so Alea leaves it.
    call = await press(ann, "Alea überlassen")
    assert "Keine Verluste.\n-# Briten: 12 Angriffe" in call
    assert (call.pinged, call.buttons) == ([ann.id], ["Befehle", "Zug beenden", "Details"])
    assert call.message.attachments
    last = await press(ann, "Details")
    assert ann.screen.count("Keine Wirkung") == 12
    assert last.text.count("Keine Wirkung") < 12
