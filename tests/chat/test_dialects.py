"""A channel's dialect reaches every command that reads dice, and leaves older text as it was."""

import pytest


async def speak(party, dialect):
    assert f"`{dialect}`" in await party.gm("settings option", name="dialect", value=dialect)


async def test_a_reply_says_how_it_was_read_until_a_dialect_is_chosen(party):
    party.dice.load(4, 5, 4, 5)
    strict = await party.ann("roll", dice="2d6>4")
    assert "1 success" in strict
    assert "`>4` counts each result > 4" in strict
    options = await party.gm.click(await party.gm("settings show"), "More options")
    panel = await party.gm.pick(options, "dialect=roll20")
    assert "`dialect` = `roll20`" in panel
    inclusive = await party.ann("roll", dice="2d6>4")
    assert "2 successes" in inclusive
    assert "counts each" not in inclusive


async def test_roll_again_and_a_gms_request_keep_the_dialect_they_were_typed_in(party):
    await speak(party, "roll20")
    party.dice.load(*[4] * 6)
    first = await party.ann("roll", dice="2d6>4")
    asked = await party.gm("gm ask", dice="2d6>4")
    await speak(party, "alea")
    assert "2 successes" in await party.ann.click(first, "Roll again")
    await party.bob.press(asked, "Roll")
    assert "2 successes" in next(each for each in party.manager.sees if "**Bob**" in each)


async def test_a_macro_remembers_its_dialect_and_a_field_has_none(party):
    ann = party.ann
    await ann("macro save", name="ours", dice="2d6>4")
    await ann("sheet create", name="Tova")
    await ann("sheet set", field="pool", value="2d6>4")
    await speak(party, "roll20")
    assert "(roll20)" in await ann("macro save", name="theirs", dice="2d6>4")
    await party.restart()
    party.dice.load(*[4] * 6)
    assert "0 successes" in await ann("roll", dice="ours")
    assert "0 successes" in await ann("roll", dice="@pool")
    assert "2 successes" in await ann.in_dm("roll", dice="theirs")


async def test_a_fight_reads_dice_in_the_channels_dialect(party):
    await speak(party, "dice-maiden")
    await party.gm("init start")
    party.dice.load(1)
    assert "909" in await party.ann("init join", roll="1d6+100*9")


@pytest.mark.slow
async def test_the_odds_follow_the_dialect(party):
    assert "rerolls ≤ 2, once" in await party.ann("odds", dice="1d6r2")
    await speak(party, "roll20")
    assert "1d6rr=2" in await party.ann("odds", dice="1d6r2")
