import pytest

from bot.core.text import Text
from bot.i18n.languages import Language
from tests.scripted import SeededDice

CLOSING = {
    "en": "after 2 rounds",
    "de": "nach 2 Runden",
    "ru": "за 2 раунда",
    "sv": "efter 2 rundor",
    "pt-BR": "após 2 rodadas",
}


@pytest.mark.parametrize("language", Language)
async def test_a_fight_from_the_help_page_to_its_end(no_gm, language):
    ann, bob = no_gm.ann, no_gm.bob
    no_gm.dice.roll = SeededDice(1).roll

    def label(key):
        return no_gm.env.bot.dispatcher.catalog.plain(Text(key), language)

    board = await ann.click(await ann("help", topic="initiative"), label("help-try"))
    invitation = ann.sees[-1]
    await bob.click(board, label("phase-ranged"))
    await ann("init add", name="Ulv", hp="12", hidden=True)
    await ann.click_late(invitation, label("init-begin"))
    await bob("init attack", kind="ranged", dice="Ob3T6")
    await ann("init reveal", name="Ulv")
    await ann("init condition", name="Ulv", text="💫", rounds=1)
    await ann("init hp", name="Ulv", amount="-7")
    await bob.click(bob.sees[-1], label("init-next"))
    await ann("init skip")
    await ann("init next")
    await bob("init concede")
    closing = await ann("init end")
    assert CLOSING[language] in closing
    assert "`/init start`" in closing
    assert "⚠️" not in ann.screen + bob.screen


@pytest.mark.parametrize("system", ["generic", "eon"])
@pytest.mark.parametrize(
    ("reaction", "hit_points"),
    [
        ("Reaktion", "Kroppspoäng"),
        ("Initiativ", "KP"),
        ("Initiative", "Lebenspunkte"),
        ("Реакция", "Хиты"),
        ("Инициатива", "hp"),
        ("Reação", "Pontos de vida"),
        ("Iniciativa", "hit points"),
    ],
)
async def test_a_sheet_may_use_the_words_of_any_language(party, system, reaction, hit_points):
    ann = party.ann
    await ann("sheet create", name="Tova", system=system)
    await ann("sheet set", field=reaction, value="1d20+1")
    await ann("sheet set", field=hit_points, value="23")
    await ann("init start")
    party.dice.load((20, 16))
    assert "**17** · ♥ 23/23" in await ann("init join")
    assert f"**{reaction}**" in await ann("sheet show")


@pytest.mark.parametrize("typed", ["Reaction", "Reaktion", "Реакция", "Reação"])
async def test_reaction_is_one_field_of_an_eon_sheet_in_every_language(party, typed):
    ann = party.ann
    await ann("sheet create", name="Tova", system="eon")
    await ann("sheet set", field="Reaktion", value="2T6")
    await ann("sheet set", field=typed, value="+1")
    assert "**Reaktion** 2T6+1" in await ann("sheet show")
    party.dice.load(1, 2)
    assert "## 4" in await ann("eon check", value=typed)


async def test_a_derived_reaction_is_adjusted_under_a_translated_name(party):
    ann = party.ann
    await ann("sheet create", name="Tova", system="eon")
    for field in ("Rörlighet", "Uppfattning"):
        await ann("sheet set", field=field, value="2T6")
    assert "`2T6` → `2T6+1`" in await ann("sheet set", field="Реакция", value="+1")


async def test_a_sheet_with_reaction_in_two_languages_keeps_both(party):
    ann, bob = party.ann, party.bob
    await ann("sheet create", name="Tova", system="eon")
    form = await ann.start("sheet edit")
    (field,) = [row["component"]["custom_id"] for row in form.modal["components"]]
    await ann.submit(form, **{field: "Reaktion: 7\nРеакция: 9"})
    await bob("sheet import", file=await (await ann("sheet export")).file())
    assert "## 79" in await bob("roll", dice="@reaction * 10 + @реакция")
