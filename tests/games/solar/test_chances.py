from tests.games.solar.characters import sheet


async def test_the_chances_of_a_bare_rank(party):
    seen = await party.ann("solar odds", skill="1")
    assert "**0 Failure** 37% · at least: 100%" in seen
    assert "**4 Amazing** 3.7% · at least: 3.7%" in seen


async def test_the_sheets_dice_count_and_nothing_is_spent(party):
    ann = await sheet(party.ann, "Tova", Music=1, Harm="4 Instinct")
    seen = await ann("solar odds", skill="Music", spend=True, bonus=1)
    assert "**4 Amazing** 11.1%" in seen
    assert "for heavy harm" in seen
    assert "**Instinct** 5/5" in await ann("sheet show")
