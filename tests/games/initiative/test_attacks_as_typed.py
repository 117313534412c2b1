"""Attacks, effects and targets as people write them."""

import pytest

from tests.games.initiative.fights import attack, character, hit_points, last, skirmish


@pytest.mark.parametrize(
    ("stored", "more", "faces", "left"),
    [
        ("1d8+3 slashing plus 1d6 fire", "", [5, 4], 42),
        ("1d8 Hieb und 1d6 Feuer", "", [5, 4], 45),
        ("2d6 fire", "+1d6", [1, 2, 3], 50),
        ("1d8+3", "+1d6 fire", [5, 4], 42),
        ("1d8+3 slashing", "-2", [5], 44),
        ("1d8[fire]*2", "", [5], 50),
        ("2d6 fire - 1d4 cold", "", [5, 5, 4], 50),
    ],
)
async def test_each_part_of_the_damage_has_the_type_that_was_meant(
    party, stored, more, faces, left
):
    await skirmish(party, hp="50/60", immune="fire")
    await party.ann("sheet attack", attack="Zap", damage=stored, to_hit="+5 to hit")
    party.dice.load(10, *faces)
    await attack(party.ann, "Zap", "Goblin 1", damage=more)
    assert await hit_points(party, "Goblin 1") == f"{left}/60"


async def test_a_field_in_an_applied_roll_is_no_type(party):
    await skirmish(party, hp="20", resist="slashing")
    party.dice.load(6)
    rolled = await party.ann("roll", dice="1d8+@prof slashing")
    await party.ann.choose(await party.ann.click(rolled, "Apply"), "Goblin 1")
    assert await hit_points(party, "Goblin 1") == "16/20"


@pytest.mark.parametrize("dc", ["DC 10", "spell_dc"])
async def test_a_dc_and_targets_in_brief(party, dc):
    await skirmish(party, goblins=3)
    await party.ann("sheet attack", attack="Zap", damage="4", save="dex", dc=dc)
    party.dice.load(7, 8)
    await attack(party.ann, "Zap", "Goblin 1, 3")
    assert [await hit_points(party, f"Goblin {n}") for n in (1, 2, 3)] == ["3/7", "7/7", "5/7"]


async def test_an_effect_that_would_mislead_is_refused(party):
    await skirmish(party)
    for effect, cause in (
        ("ac +2", "`against -2`"),
        ("against vs 3", "`against -2`"),
        ("damage", "what `damage` does"),
        ("damage +1d6 fire half", "`fire half`"),
    ):
        refused = await party.ann("init condition", name="Mira", text="x", effect=effect)
        assert cause in refused.refusal
    assert "cover" in (await attack(party.ann, "Longsword", "Goblin 1", options="ac +2")).refusal
    await party.ann("init condition", name="Mira", text="x", effect="attack +2, damage +1")
    party.dice.load(8, 1)
    assert "Hit · **−5**" in await attack(party.ann, "Longsword", "Goblin 1")


async def test_a_moment_without_rounds_is_the_next_one(party):
    await skirmish(party)
    assert "x (1)" in await party.gm("init condition", name="Goblin 1", text="x", at="end")


async def test_a_signed_ability_on_a_free_sheet_is_its_modifier(party):
    await skirmish(party)
    await character(party.gm, "Imp", "generic", dex="+3")
    await party.gm("init add", name="Imp", roll="1", hp="10")
    party.dice.load(2, 2, 12)
    await attack(party.ann, "Fireball", "Imp")
    assert await hit_points(party, "Imp") == "8/10"


async def test_a_typed_attack_can_be_ranged(party):
    await skirmish(party)
    await party.ann("init condition", name="Mira", text="prone")
    party.dice.load(19, 2)
    await attack(party.gm, "Scimitar", "Mira", name="Goblin 1", kind="ranged")
    assert "Miss" in last(party.ann)


async def test_a_hidden_attackers_damage_is_told_without_hit_points_too(party):
    await skirmish(party)
    await party.bob("init join", roll="1")
    await party.gm("init add", name="Spy", roll="1", hidden=True)
    party.dice.load(12)
    refused = await attack(party.gm, "Dart", "Bob", name="Spy", to_hit="+1", damage="3")
    assert "no armour class" in refused.refusal
    await attack(party.gm, "Dart", "Bob", name="Spy", damage="3")
    assert last(party.bob).text.startswith("**Bob** takes 3 damage")
    assert "Spy" not in party.bob.screen


async def test_healing_offers_the_fallen_and_raises_no_dead(party):
    await skirmish(party)
    await character(party.bob, "Tor", "dnd5e", hp="10/10")
    await party.bob("init join", roll="1")
    await party.ann("sheet attack", attack="Cure", damage="4 healing")
    await party.gm("init hp", name="Goblin 1", amount="0")
    panel = await party.ann.click(await party.ann.click(party.ann.sees[-1], "Attack"), "Cure")
    offered = [each.value for each in panel.controls[-1].options]
    assert offered == ["Tor", "Mira", "Goblin 1", "Goblin 2"]
    await party.gm("init hp", name="Tor", amount="-20")
    assert "defeated already" in (await attack(party.ann, "Cure", "Tor")).refusal
