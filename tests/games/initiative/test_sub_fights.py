import pytest

from tests.games.initiative.fights import attack, character, last, order, tracker

SWORD = {"attack": "Svärd", "to_hit": "svärd", "damage": "2T6+1 hugg"}
BITE = {"attack": "Bett", "to_hit": "2T6", "damage": "1T6"}


async def melee(party, wolves=1):
    await party.gm("gm claim")
    await character(party.ann, "Mira", "eon", [SWORD], svärd="3T6+2", Undvika="2T6")
    await character(party.gm, "Varg", "eon", [BITE], Undvika="2T6+1")
    await party.gm("init start")
    await party.ann("init join", roll="12")
    await party.gm("init add", name="Varg", roll="15", count=wolves, hp="20")


@pytest.mark.parametrize(
    ("defence", "outcome"),
    [
        ([1, 1], "14 : 3 · ✅ **Mira** hits · **2 Övertag**"),
        ([5, 4], "14 : 10 · ✅ **Mira** hits\n"),
    ],
)
async def test_an_exchange_is_one_command_and_the_defenders_tap(party, defence, outcome):
    await melee(party)
    party.dice.load(4, 4, 4)
    asked = await attack(party.ann, "svärd", "Varg")
    assert asked.pinged == [party.gm.id]
    assert "not yours" in (await party.ann.click(asked, "Undvika")).refusal
    await party.restart()
    party.dice.load(*defence)
    said = await party.gm.click(asked, "Undvika")
    assert outcome in said.text + "\n"
    assert "2d6" not in said
    party.dice.load(6, 2, 1, 3)
    assert "**−7** hugg" in await party.ann.click(said, "Damage: Mira → Varg")
    assert order(tracker(party.ann)) == ["Mira", "Varg"]
    assert "🗡️ Mira → 🛡️ Varg" in tracker(party.ann)


async def test_a_tie_hits(party):
    await melee(party)
    party.dice.load(1, 1, 1, 2, 2)
    said = await party.gm.click(await attack(party.ann, "Svärd", "Varg"), "Undvika")
    assert "5 : 5 · ✅" in said


@pytest.mark.parametrize(
    ("option", "to_hit", "damage", "fatigue"),
    [("tungt", 2, 4, 2), ("fast", 4, 1, 1), ("grupp", 2, 2, 1), ("snabbt -2T6", 2, 1, 1)],
)
async def test_an_option_changes_dice_and_costs_utmattning(party, option, to_hit, damage, fatigue):
    await melee(party)
    party.dice.load(*[1] * to_hit)
    asked = await attack(party.ann, "Svärd", "Varg", options=option)
    assert not party.dice.left
    said = await party.gm.pick(asked, "no")
    party.dice.load(*[1] * damage)
    assert f"**−{damage + 1}**" in await party.ann.click(said, "Damage: Mira → Varg")
    assert f"**Utmattning** {fatigue} / 100" in await party.ann("sheet show")


@pytest.mark.parametrize(
    ("option", "dice", "swaps"), [("kontring", 1, True), ("defensivt", 3, False)]
)
async def test_only_a_counter_that_holds_swaps_the_roles(party, option, dice, swaps):
    await melee(party)
    party.dice.load(1, 1)
    await attack(party.gm, "Bett", "Mira")
    party.dice.load(*[5] * dice)
    assert "misses" in await party.ann.pick(last(party.ann), f"0 {option}")
    assert ("🗡️ Mira → 🛡️ Varg" in tracker(party.ann)) is swaps
    assert "**Utmattning** 1 / 100" in await party.ann("sheet show")


async def test_a_defence_can_be_typed(party):
    await melee(party)
    party.dice.load(1, 1, 1)
    asked = await attack(party.ann, "Svärd", "Varg")
    form = await party.gm.member.select(
        asked.message, ["other"], custom_id=asked.controls[2].custom_id
    )
    assert "at most one of" in (await party.gm.submit(form, value="3T6 tungt")).refusal
    form = await party.gm.member.select(
        asked.message, ["other"], custom_id=asked.controls[2].custom_id
    )
    party.dice.load(3, 3)
    said = await party.gm.submit(form, value="3T6 counter")
    assert "5 : 6" in said
    assert "3T6" not in said


async def test_smärta_takes_a_die_from_every_check(party):
    await melee(party)
    await party.ann("sheet set", field="pain", value="+2")
    party.dice.load(3, 3, 3)
    assert "Smärta: −2T6" in await party.ann("eon check", value="svärd")
    assert "## 5" in await party.ann("roll", dice="svärd")
    assert "**5**" in await attack(party.ann, "Svärd", "Varg")
    assert not party.dice.left


async def test_four_fit_on_one_and_a_copy_keeps_its_own_utmattning(party):
    await melee(party, wolves=5)
    assert "faces 4 already" in (await party.gm("eon engage", name="Varg", target="Mira")).refusal
    for number in range(1, 5):
        await party.gm("eon engage", name=f"Varg {number}", target="Mira")
    assert "🗡️ Varg 1, Varg 2, Varg 3, Varg 4 → 🛡️ Mira" in tracker(party.ann)
    assert "🗡️ Mira → 🛡️ Varg 1" in await party.ann("eon swap")
    await party.gm("eon disengage", name="Varg 1")
    await party.gm("init hp", name="Varg 2", amount="0")
    await party.gm("init phase", name="Varg 3", phase="ranged")
    assert "🗡️ Mira → 🛡️ Varg 4\n" in tracker(party.ann)
    party.dice.load(1, 1, 1)
    own = await attack(party.gm, "Bett", "Mira", name="Varg 4", options="snabbt")
    assert "Utmattning 0 → 1" in own
    assert "**Utmattning** 0 / 100" in await party.gm("sheet show", name="Varg")


async def test_a_group_attack_asks_each_defender(party):
    await melee(party, wolves=2)
    assert "`grupp`" in (await attack(party.ann, "Svärd", "Varg")).refusal
    party.dice.load(2, 2)
    asked = await attack(party.ann, "Svärd", "Varg", options="grupp")
    assert "**Varg 1** defends against 6" in asked
    assert "**Varg 2** defends against 6" in asked
    assert "🗡️ Mira → 🛡️ Varg 1, Varg 2" in tracker(party.ann)


async def test_a_weapon_with_an_options_word_in_its_name_can_parry(party):
    await melee(party)
    await party.ann("sheet attack", attack="Tungt svärd", to_hit="2T6", damage="1T6")
    party.dice.load(1, 1, 2, 2, 2)
    await attack(party.gm, "Bett", "Mira")
    said = await party.ann.pick(last(party.ann), "2 defensivt")
    assert "Tungt svärd, Defensive · 2 : 6" in said


@pytest.mark.parametrize(
    ("options", "faces", "total"), [("-5T6", [], 2), ("snabbt, -3T6 +1", [4], 7)]
)
async def test_dice_that_an_option_takes_leave_the_bonus(party, options, faces, total):
    await melee(party)
    party.dice.load(*faces)
    assert f"against {total}" in await attack(party.ann, "Svärd", "Varg", options=options)


async def test_a_monsters_typed_value_stays_secret_and_a_shot_is_ranged(party):
    await melee(party)
    party.dice.load(1, 1, 1, 2)
    await attack(party.gm, "2T6+1T6", "Mira", damage="1T6", kind="ranged")
    await party.gm.click(await party.ann.pick(last(party.ann), "no"), "Damage: Varg → Mira")
    assert "**−2**" in last(party.ann)
    assert "2T6+1T6" not in party.ann.screen
    assert "🏹 **Varg**" in tracker(party.ann)


async def test_damage_is_no_longer_offered_once_its_target_has_fallen(party):
    await melee(party)
    party.dice.load(1, 1, 1)
    said = await party.gm.pick(await attack(party.ann, "Svärd", "Varg"), "no")
    await party.gm("init hp", name="Varg", amount="0")
    assert "answered" in (await party.ann.click_late(said, "Damage: Mira → Varg")).refusal
