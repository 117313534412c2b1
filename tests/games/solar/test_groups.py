"""A second `/solar npcs` of one name."""

import pytest


@pytest.fixture
async def asked(party):
    await party.gm("solar npcs", name="Goblin", skills="Fighting 1", count=3)
    await party.gm("solar harm", amount=4, pool="vigor", sheet="Goblin 1")
    return await party.gm("solar npcs", name="goblin", skills="Fighting 2", count=2)


async def joining(gm):
    return (await gm("conflict start", goal="loot")).text.lower()


async def test_replacing_leaves_only_fresh_ones_and_is_one_step_to_undo(party, asked):
    gm = party.gm
    assert asked.private
    await party.restart()
    made = await gm.click(asked, "Replace")
    assert "Deleted 3" in made
    assert "Made 2: **Goblin 1 … Goblin 2**" in made
    assert not made.buttons
    assert "`4`▫️" in await gm("sheet show", name="Goblin 1")
    assert (await gm("sheet show", name="Goblin 3")).refusal
    await gm.click(await gm("undo"), "Undo")
    assert "`4`💪" in await gm("sheet show", name="Goblin 1")


@pytest.mark.parametrize(("answer", "count"), [("Replace", 2), ("Add", 5), ("Cancel", 3)])
async def test_the_answer_decides_who_enters_the_next_conflict(party, asked, answer, count):
    await party.gm.click(asked, answer)
    assert (await joining(party.gm)).count("**goblin") == count


async def test_an_earlier_question_replaces_nothing(party, asked):
    await party.gm("solar npcs", name="Goblin", skills="Fighting 3")
    assert (await party.gm.click(asked, "Replace")).refusal
    assert (await joining(party.gm)).count("**goblin") == 3


async def test_a_group_that_is_gone_by_now_is_simply_made(party, asked):
    await party.gm("solar dismiss", name="Goblin")
    made = await party.gm.click(asked, "Replace")
    assert ("Made 2" in made, "Deleted" in made) == (True, False)


@pytest.mark.slow
async def test_a_large_group_is_replaced_within_one_commands_budget(party):
    skills = ",".join(f"S{number} 1 Vigor" for number in range(57))
    await party.gm("solar npcs", name="Rat", skills=skills, count=50)
    asked = await party.gm("solar npcs", name="Rat", skills=skills, count=50)
    assert "Made 50" in await party.gm.click(asked, "Replace")
