async def fighter(ann, **fields):
    await ann("sheet create", name="Bruno", system="dnd5e")
    for field, value in ({"str": "18", "level": "5", "skills": "athletics"} | fields).items():
        await ann("sheet set", field=field, value=value)


async def test_strength_athletics_and_size_come_from_the_sheet(party):
    await fighter(party.ann, size="Large")
    party.dice.load((20, 14), (6, 1), (6, 2), (6, 3))
    said = await party.ann("athletics damage")
    assert "Bruno" in said
    assert "`1d20 + 7`" in said
    assert "10 damage" in said
    assert await party.ann.suggestions("athletics damage", "sheet") == ["Bruno"]


async def test_the_table_and_an_object_use_it_too(party):
    await fighter(party.ann)
    assert "1d20+7" in await party.ann("athletics table")
    party.dice.load((20, 8))
    assert "Success" in await party.ann("athletics object", difficulty=15)


async def test_a_size_that_is_none_is_named(party):
    await fighter(party.ann, size="tall")
    assert "**tall** is not a size" in (await party.ann("athletics damage")).refusal
