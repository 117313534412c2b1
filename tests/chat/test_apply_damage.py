import pytest


@pytest.fixture
async def fight(party):
    await party.gm("init start", mode="classic")
    await party.gm("init add", name="Orc", roll="1", count=2, hp="30")
    await party.bob("init join", roll="2")
    return party


async def state(party):
    return (await party.gm("init show")).followups[0].text


async def slam(party, **options):
    party.dice.load(4, 4)
    return await party.ann("athletics damage", check="26", strength=24, size="medium", **options)


async def test_one_button_applies_the_damage_and_the_condition_once(fight):
    slammed = await slam(fight, target="orc 1, Orc 2", area="splash", condition="prone", rounds=2)
    await fight.restart()
    assert "control nobody" in (await fight.manager.click(slammed, "Apply")).refusal
    await fight.ann.click(slammed, "Apply")
    assert "already" in (await fight.gm.click(slammed, "Apply")).refusal
    assert "**Orc 1** · ♥ 15/30 · prone (2)\n▫️ `1` **Orc 2** · ♥ 23/30\n" in await state(fight)
    assert "15/30" not in fight.ann.screen


async def test_after_an_addition_only_the_difference_is_applied_and_undo_takes_it_back(fight):
    gm, slammed = fight.gm, await slam(fight, target="Orc 1")
    await gm.click(slammed, "Apply")
    await gm.submit(await gm.press(slammed, "Bonus"), extra_damage="5")
    assert "15/30 → ♥ 10/30" in await gm.click(slammed, "Apply")
    await gm.click(await gm("undo"), "Undo")
    assert "♥ 15/30" in await state(fight)


async def test_without_a_named_target_the_gm_picks_one(fight):
    picker = await fight.gm.click(await slam(fight), "Apply")
    assert "takes 15 damage" in await fight.gm.pick(picker, "Bob")


async def test_a_condition_in_the_tracker_is_an_opening(fight):
    await fight.gm("init condition", name="Orc 1", text="Сбит с ног")
    assert "open: prone" in await slam(fight, target="Orc 1")
    assert await fight.ann.suggestions("athletics damage", "target", "Bob, or") == [
        "Bob, or",
        "Bob, Orc 1",
        "Bob, Orc 2",
    ]


async def test_without_a_tracker_there_is_no_button(party):
    slammed = await slam(party)
    assert "Apply" not in slammed.buttons
    rolled = await party.ann("roll", dice="5")
    assert "no fight" in (await party.gm.on_message("Apply as damage", rolled)).refusal


async def test_any_roll_is_applied_from_its_message_in_full_by_half_or_as_healing(fight):
    gm = fight.gm
    picker = await gm.on_message("Apply as damage", await fight.ann("roll", dice="17 hit; 41 fire"))
    assert "41 · fire" in picker
    assert "♥ 0/30" in await gm.pick(picker, "Orc 1")
    picker = await gm.click(picker, "Half")
    assert "♥ 10/30" in await gm.pick(picker, "Orc 1")
    picker = await gm.click(await gm.pick(picker, "0"), "Heal")
    assert "♥ 27/30" in await gm.pick(picker, "Orc 1")


async def test_the_picker_keeps_secrets(fight):
    await fight.gm("init add", name="Lurker", roll="1", hidden=True)
    rolled = await fight.ann("roll", dice="5")
    picker = await fight.bob.on_message("Apply as damage", rolled)
    assert [option.value for option in picker.controls[0].options] == ["Bob"]
    await fight.ann("gmroll", dice="77")
    notice = fight.bob.sees[-1]
    assert "secret" in (await fight.bob.on_message("Apply as damage", notice)).refusal
    assert "77" in await fight.gm.on_message("Apply as damage", notice)
    assert "not a roll" in (await fight.gm.on_message("Apply as damage", fight.bob.sees[0])).refusal


@pytest.mark.parametrize("visibility", ["gm", "blind", "self"])
async def test_a_revealed_roll_is_applied_from_its_message(fight, visibility):
    await fight.gm("roll", dice="7", visibility=visibility)
    revealed = await fight.gm.click(fight.gm.sees[-1], "Reveal")
    assert [button.disabled for button in revealed.controls] == [True]
    picker = await fight.bob.on_message("Apply as damage", revealed)
    assert "takes 7 damage" in await fight.bob.pick(picker, "Bob")


async def test_a_technique_from_before_the_fight_can_be_applied(party):
    gm, slammed = party.gm, await slam(party)
    await gm("init start", mode="classic")
    await gm("init add", name="Orc", roll="1", hp="30")
    assert "♥ 15/30" in await gm.pick(await gm.on_message("Apply as damage", slammed), "Orc")


async def test_targets_that_the_tracker_lacks_are_asked_about_at_each_press(fight):
    slammed = await slam(fight, target="Orc 1, Stranger", area="splash")
    await fight.gm.click(slammed, "Apply")
    again = await fight.gm.click(slammed, "Apply")
    assert "already" in again.refusal
    assert "7 · Stranger" in again.followups[0]


@pytest.mark.parametrize(("before", "after"), [("slow", "slow, dazed"), ("prone", "prone, dazed")])
async def test_a_corrected_condition_ends_only_what_the_roll_caused(fight, before, after):
    gm = fight.gm
    await gm("init condition", name="Orc 1", text=before)
    slammed = await slam(fight, target="Orc 1", condition="prone")
    await gm.click(slammed, "Apply")
    await gm.submit(await gm.press(slammed, "Bonus"), condition="dazed")
    await gm.click(slammed, "Apply")
    assert f"♥ 15/30 · {after}\n" in await state(fight)


async def test_no_damage_is_not_mistaken_for_damage_already_applied(fight):
    picker = await fight.gm.on_message("Apply as damage", await fight.ann("roll", dice="1"))
    picker = await fight.gm.click(picker, "Half")
    assert "comes to 0" in (await fight.gm.pick(picker, "Orc 1")).refusal
