import pytest

from bot.i18n.languages import Language
from tests.games.solar.characters import faces, sheet

FIELDS = {
    "Sorcery": 3,
    "Language (Elvish)": 1,
    "Juggling": "2 Instinct",
    "Origin": "Elf",
    "Harm": "2 Vigor; 4 Reason",
    "Gifts": "Healing; Specialty (poisons, Juggling); Talent (halo, Reason, 1)",
    "Paths": "Love (Ulf); Gardening (1, 3)",
    "Effects": "Map (2, Reason, +1)",
    "XP": 4,
    "hair": "red",
}


def text_of(form):
    (box,) = form.modal["components"]
    return box["component"]["value"]


async def exported(person):
    return (await (await person("sheet export")).file())[1]


@pytest.mark.parametrize("language", Language)
async def test_the_form_reads_back_in_every_language(party, language):
    ann = await sheet(party.ann, "Tova", **FIELDS)
    before = await exported(ann)
    form = await ann.start("sheet edit")
    assert ("Gifts: Healing" in text_of(form)) == (language is Language.ENGLISH)
    await ann.submit(form, fields=text_of(form).replace("red", "grey"))
    assert await exported(ann) == before.replace(b'"red"', b'"grey"')


@pytest.mark.parametrize("language", [Language.GERMAN])
async def test_changes_suggestions_and_the_history_use_the_readers_terms(party, language):
    ann = await sheet(party.ann, "Tova", **FIELDS)
    assert "Elan `5/5` → `3/5`" in await ann("sheet set", field="vigor", value="-2")
    assert "**Ausdauer**" in (await ann("sheet set", field="Endurance", value="99")).refusal
    assert "Schaden" in await ann("sheet unset", field="Harm")
    assert await ann.suggestions("sheet set", "field", "Scha") == ["Scha", "Scharfsinn", "Schaden"]
    assert await ann.suggestions("sheet unset", "field", "Ausd") == ["Ausdauer"]
    party.dice.load(*faces("+0-"))
    await ann("solar check", skill="Endurance")
    assert "Ausdauer" in await ann("history")
