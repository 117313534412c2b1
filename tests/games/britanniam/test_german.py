import pytest

from bot.games.britanniam.rules.tables import TYPES, Ruleset, type_named, type_words
from bot.i18n.languages import Language
from tests.i18n.test_messages import CATALOG, messages


def test_the_german_is_complete():
    english = {key for key in messages(Language.ENGLISH) if "wargame" in key or "britanniam" in key}
    assert english
    assert english <= messages(Language.GERMAN).keys()


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.GERMAN])
@pytest.mark.parametrize("ruleset", Ruleset)
def test_every_unit_types_shown_name_can_be_typed_back(ruleset, language):
    for name, kind in TYPES[ruleset].items():
        assert type_named(ruleset, CATALOG.plain(type_words(name), language)) == kind


async def test_an_attack_in_a_german_channel(party):
    await party.gm("settings language", language="de")
    party.dice.load(5, 6, 1, 2)
    rolled = await party.ann(
        "wargame skirmish", attacker="Kohorte", defender="Fußtruppen", arc="flank"
    )
    assert "Kohorte → Fußtruppen" in rolled
    assert "## Zerschlagen" in rolled
    assert "Verteidigung: 1W6 (Basis 2; −1 von der Seite)" in rolled
