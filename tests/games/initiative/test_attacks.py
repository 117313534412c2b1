import json
import re

import pytest

from tests.games.initiative.fights import (
    LONGSWORD,
    attack,
    character,
    hit_points,
    last,
    skirmish,
    tracker,
)
from tests.party import Party


async def test_a_hit_is_rolled_judged_and_applied_in_one_move(party):
    await skirmish(party, hp="12")
    party.dice.load((20, 10), (8, 5))
    said = await attack(party.ann, "longsword", "goblin 1")
    assert said.text.splitlines() == [
        "⚔️ **Mira**: Longsword → **Goblin 1**",
        "✅ Hit · **−8** slashing · badly hurt",
        "-# [10], Bonus 5 → **15** · `1d8 + 3` [5] + 3",
    ]
    assert said.buttons == ["Attack", "Next", "Delay", "See order"]
    assert await hit_points(party, "Goblin 1") == "4/12"
    await party.gm.click(await party.gm("undo"), "Undo")
    assert await hit_points(party, "Goblin 1") == "12/12"


async def test_a_miss_rolls_no_damage(party):
    await skirmish(party)
    party.dice.load((20, 9))
    assert "❌ Miss" in await attack(party.ann, "Longsword", "Goblin 1")
    assert await hit_points(party, "Goblin 1") == "7/7"


async def test_the_ping_attacks_in_two_taps_and_survives_a_restart(party):
    ping = await skirmish(party)
    await party.restart()
    panel = await party.ann.click(ping, "Attack")
    assert panel.private
    assert panel.buttons == ["Longsword", "Fireball", "Advantage", "Disadvantage"]
    party.dice.load((20, 12), (8, 4))
    await party.ann.choose(panel, "Goblin 2")
    assert "💀 **Goblin 2**\n✅ Hit" in last(party.bob)


async def test_the_panels_switch_gives_advantage(party):
    panel = await party.ann.click(await skirmish(party), "Attack")
    panel = await party.ann.click(panel, "Advantage")
    party.dice.load((20, 2), (20, 12), (8, 1))
    await party.ann.choose(panel, "Goblin 1")
    assert "Hit" in last(party.bob)


async def test_nobody_attacks_with_anothers_fighter(party):
    ping = await skirmish(party)
    assert "not in the fight" in (await party.bob.click(ping, "Attack")).refusal
    assert "not yours" in (await attack(party.ann, "Scimitar", "Mira", name="Goblin 1")).refusal


async def test_a_critical_doubles_all_dice_but_no_bonus(party):
    await skirmish(party, hp="50", ac=40)
    party.dice.load((20, 20), (8, 5), (8, 6), (6, 1), (6, 2))
    said = await attack(party.ann, "Longsword", "Goblin 1", damage="+1d6 fire")
    assert "**−17** slashing, fire" in said
    assert "Natural 20" in said
    assert await hit_points(party, "Goblin 1") == "33/50"


async def test_a_fireball_on_five_is_one_roll_five_saves_and_a_slot(party):
    await skirmish(party, goblins=5, hp="12")
    party.dice.load((6, 6), (6, 5), *[(20, face) for face in (13, 12, 1, 20, 2)])
    said = await attack(party.ann, "Fireball", "Goblin")
    assert said.text.startswith("⚔️ **Mira**: Fireball · **−11** fire\n-# `2d6` [6, 5]\n")
    left = [await hit_points(party, f"Goblin {n}") for n in range(1, 6)]
    assert left == ["7/12", "1/12", "1/12", "7/12", "1/12"]
    assert "3rd-level slots 2 → 1 / 2" in said
    assert "**3rd-level slots** 1 / 2" in await party.ann("sheet show")


async def test_a_spell_without_a_slot_does_nothing(party):
    await skirmish(party)
    await party.ann("sheet set", field="slots3", value="=0")
    assert "has 0 left" in (await attack(party.ann, "Fireball", "Goblin")).refusal


@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"resist": "Feuer"}, "39/50"),
        ({"immune": "poison, fire damage"}, "42/50"),
        ({"vulnerable": "slashing"}, "27/50"),
        ({"resist": "all", "vulnerable": "fire"}, "40/50"),
        ({"resist": "cold"}, "35/50"),
        ({"immune": "—", "resist": "none", "vulnerable": "0"}, "35/50"),
        ({"immune": "cold fire"}, "42/50"),
        ({"resist": "piercing, and slashing from nonmagical attacks"}, "39/50"),
        ({"resist": "physical"}, "39/50"),
        ({"immune": "all damage except psychic and fire"}, "43/50"),
    ],
)
async def test_resistances_go_by_each_parts_type(party, fields, left):
    await skirmish(party, hp="50", **fields)
    party.dice.load(15, 5, 3, 4)
    await attack(party.ann, "Longsword", "Goblin 1", damage="+2d6[fire]")
    assert await hit_points(party, "Goblin 1") == left


async def test_a_monsters_dice_are_the_gms_alone(party):
    await skirmish(party)
    party.dice.load((20, 13), (6, 4))
    own = await attack(party.gm, "Scimitar", "Mira", name="Goblin 1")
    assert own.private
    assert "[13], Bonus 4 → **17**" in own
    assert last(party.ann).text.endswith("✅ Hit · **−6** slashing · ♥ 14/20")
    assert "14 / 20" in await party.ann("sheet show")


async def test_a_monster_without_a_sheet_attacks_with_what_is_typed(party):
    await skirmish(party)
    await party.gm("init add", name="Wolf", roll="5")
    assert "no attack called" in (await attack(party.gm, "Bite", "Mira", name="Wolf")).refusal
    party.dice.load((20, 12), (4, 2))
    await attack(party.gm, "Bite", "Mira", name="Wolf", to_hit="1d20+4", damage="1d4+2")
    assert await hit_points(party, "Mira") == "16/20"


async def test_without_an_armour_class_the_gm_decides(party):
    await skirmish(party)
    await party.gm("init add", name="Wolf", roll="5", hp="11")
    party.dice.load((20, 9), (8, 2))
    said = await attack(party.ann, "Longsword", "Wolf")
    assert said.pinged == [party.gm.id]
    assert "Only a GM" in (await party.ann.click(said, "Apply")).refusal
    await party.gm.click(said, "Apply")
    assert "answered already" in (await party.gm.click_late(said, "Apply")).refusal
    assert await hit_points(party, "Wolf") == "6/11"


async def test_a_table_can_make_damage_wait_for_one_tap(party):
    await skirmish(party, goblins=3)
    await party.gm("settings option", name="damage", value="gm")
    party.dice.load(3, 3, 1, 1, 20)
    said = await attack(party.ann, "Fireball", "Goblin 1, Goblin 2,goblin 3")
    assert await hit_points(party, "Goblin 1") == "7/7"
    await party.gm.click(said, "Apply")
    assert [await hit_points(party, f"Goblin {n}") for n in (1, 2, 3)] == ["1/7", "1/7", "4/7"]


async def test_a_damage_roll_in_a_fight_has_apply_and_meets_resistance(party):
    party.dice.load(3)
    assert "Apply" not in (await party.ann("roll", dice="1d6")).buttons
    await skirmish(party, hp="20", resist="fire")
    party.dice.load(3, 6, 4, 5)
    assert "Apply" not in (await party.ann("roll", dice="1d20+5")).buttons
    rolled = await party.ann("roll", dice="2d6[fire]+1d8[cold]+2")
    assert "control nobody" in (await party.bob.click(rolled, "Apply")).refusal
    await party.ann.choose(await party.ann.click(rolled, "Apply"), "Goblin 1")
    assert await hit_points(party, "Goblin 1") == "9/20"
    assert "**−17** fire, cold · Ann" in last(party.bob)


async def test_healing_is_an_attack_too(party):
    await skirmish(party)
    await party.gm("init hp", name="Mira", amount="-10")
    await party.ann("sheet attack", attack="Cure", damage="1d8+2 healing", cost="1st-level slots")
    party.dice.load((8, 4))
    assert "**+6**" in await attack(party.ann, "Cure", "Mira")
    assert await hit_points(party, "Mira") == "16/20"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"to_hit": "+5", "save": "dex", "dc": "9"}, "not both"),
        ({"dc": "15"}, "need a `save`"),
        ({"save": "dex"}, "needs a `dc`"),
        ({"save": "luck", "dc": "9"}, "no save called `luck`"),
        ({"to_hit": "lots"}, "neither a bonus"),
        ({"damage": "8d6 fire half"}, "cannot read `fire half`"),
        ({"damage": "5 temp"}, "cannot read `temp`"),
        ({"damage": "1d8 fire + 1d4 healing"}, "as damage"),
        ({"to_hit": "death"}, "neither a bonus"),
        ({"damage": "1d8+@nothing"}, "nothing"),
        ({"damage": "1d8 vs 5"}, "as damage"),
        ({"cost": "mana"}, "no counter called"),
    ],
)
async def test_an_attack_that_could_not_be_made_is_not_stored(party, options, cause):
    await character(party.ann, "Mira", "dnd5e")
    options = {"attack": "Zap", "damage": "1d8"} | options
    assert cause in (await party.ann("sheet attack", **options)).refusal
    assert "Zap" not in await party.ann("sheet show")


async def test_options_that_mean_nothing_are_refused(party):
    await skirmish(party)
    refused = await attack(party.ann, "Longsword", "Goblin 1", options="avd")
    assert "what `avd` does" in refused.refusal
    refused = await attack(party.ann, "Fireball", "Goblin 1", options="adv")
    assert "would do nothing" in refused.refusal


async def test_attacks_go_with_an_export_and_can_be_removed(party):
    await character(party.ann, "Mira", "dnd5e", [LONGSWORD])
    name, content = await (await party.ann("sheet export")).file()
    assert json.loads(content)["attacks"][0]["to_hit"] == "+5"
    assert "**Longsword** · `+5`" in await party.bob("sheet import", file=(name, content))
    await party.ann("sheet unset", field="longsword")
    assert "Longsword" not in await party.ann("sheet show")


async def fight_of(party, game, hero, weapon, monster, **added):
    await party.gm("gm claim")
    await party.gm("settings game", name=game)
    await character(party.ann, "Mira", game, [{"attack": "Sword"} | weapon], **hero)
    await character(party.gm, "Orc", game, **monster)
    await party.gm("init start")
    await party.ann("init join", roll="5♠" if game == "swade" else "5")
    await party.gm("init add", name="Orc", roll="4♠" if game == "swade" else "4", **added)


@pytest.mark.parametrize(
    ("game", "hero", "to_hit", "monster", "faces", "left"),
    [
        ("pf2", {"str": 4}, "melee", {"ac": 15}, [8, 5], 42),
        ("pf2", {"str": 4}, "melee", {"ac": 15}, [18, 5], 34),
        ("pf2", {}, "+7", {"ac": 15, "resist": "slashing 5"}, [18, 5], 39),
        ("pf2", {}, "+7", {"ac": 15, "weakness": "slashing 5"}, [8, 5], 37),
        ("tormenta20", {}, "+5 crit=19 x3", {"ac": 15}, [19, 1, 2, 3], 41),
        ("tormenta20", {}, "+5 crit=19", {"ac": 15, "rd": "2"}, [10, 5], 44),
        ("dragonbane", {"swords": 12}, "swords", {"armor": 2}, [12, 5], 44),
        ("dragonbane", {"swords": 12}, "swords", {"armor": 2}, [13], 50),
        ("dragonbane", {}, "12", {}, [1, 5, 6], 36),
    ],
)
async def test_each_game_has_its_own_critical(party, game, hero, to_hit, monster, faces, left):
    weapon = {"damage": "1d8+3 slashing", "to_hit": to_hit}
    await fight_of(party, game, hero, weapon, monster, hp="50")
    party.dice.load(*faces)
    await attack(party.ann, "Sword", "Orc")
    assert await hit_points(party, "Orc") == f"{left}/50"
    assert not party.dice.left


@pytest.mark.parametrize(("face", "left"), [(20, 50), (13, 45), (5, 39), (1, 28)])
async def test_pathfinders_basic_save_has_four_degrees(party, face, left):
    weapon = {"damage": "2d6 fire", "save": "reflex", "dc": "15"}
    await fight_of(party, "pf2", {}, weapon, {}, hp="50")
    party.dice.load(6, 5, face)
    await attack(party.ann, "Sword", "Orc")
    assert await hit_points(party, "Orc") == f"{left}/50"


async def test_savage_worlds_shakes_wounds_and_incapacitates(party):
    weapon = {"damage": "1d@strength+1d6", "to_hit": "fighting"}
    monster = {"fighting": 6, "vigor": 8, "wound_limit": 1}
    await fight_of(party, "swade", {"fighting": 8, "strength": 6}, weapon, monster)
    party.dice.load((8, 5), (6, 1), (6, 3), (6, 3))
    assert "has a condition: Shaken" in await attack(party.ann, "Sword", "Orc")
    party.dice.load((8, 5), (6, 1), (6, 6), (6, 1), (6, 1))
    assert "Incapacitated" not in await attack(party.ann, "Sword", "Orc")
    party.dice.load((8, 8), (8, 1), (6, 1), (6, 2), (6, 2), (6, 2))
    assert "Incapacitated" in await attack(party.ann, "Sword", "Orc")
    assert "💀 `4♠` **Orc**" in tracker(party.ann)
    assert "Wounds** 0 / 1" in await party.gm("sheet show", name="Orc")


async def everything_ann_learns(party, *, ac, hp, spies, dex):
    """With dice that hit either armour class, fail either save, and leave one rough state."""
    await skirmish(party, ac=ac, hp=hp, dex=dex)
    ann, gm = party.ann, party.gm
    for _ in range(spies):
        await gm("init add", name="Goblin", roll="15", hp="9", hidden=True, ac=12)
    party.dice.load(15, 2, 2, 3, 3, 2, 2, 3)
    await attack(ann, "Longsword", "Goblin 1")
    await attack(ann, "Longsword", "Goblin 2")
    await attack(ann, "Fireball", "Goblin")
    for name in ("Goblin 3", "Goblin 1, Goblin 3", "Spy"):
        await attack(ann, "Longsword", name)
    await ann("init condition", name="Mira", text="marked", until="Goblin 3")
    panel = await ann.click(last(ann), "Attack")
    await ann.choose(await ann.click(await ann("roll", dice="1d6"), "Apply"), "Goblin 2")
    await ann("history")
    await ann.click(tracker(ann), "My view")
    menus = [[(o.label, o.description) for o in c.options] for c in panel.controls[-1:]]
    suggested = await ann.suggestions("attack", "target")
    screen = [(re.sub(r"<[@t][^>]*>", "", seen.text), seen.buttons) for seen in ann.sees]
    return screen, menus, suggested


@pytest.mark.slow
async def test_two_fights_that_differ_only_in_secrets_look_alike(party):
    first = await everything_ann_learns(party, ac=12, hp="40", spies=0, dex=8)
    other = Party(party.env, party.host)
    assert await everything_ann_learns(other, ac=19, hp="55", spies=2, dex=18) == first
    assert sum("Goblin 2" in text for text, _ in first[0]) > 4


async def test_an_attack_has_a_picture_of_the_dice_that_players_may_see(party):
    ping = await skirmish(party, hp="30")
    await party.gm("settings option", name="pictures", value="on")
    party.dice.load((20, 12), (8, 4), (20, 13), (8, 5), (20, 19), (6, 2))
    await party.ann.choose(await party.ann.click(ping, "Attack"), "Goblin 2")
    await attack(party.ann, "longsword", "goblin 1")
    await attack(party.gm, "Bite", "Mira", name="Goblin 1", to_hit="+4", damage="1d6")
    files = [file for seen in party.bob.sees for file in seen.message.attachments]
    assert [file.description for file in files] == [
        "The dice: d20: 12, d8: 4",
        "The dice: d20: 13, d8: 5",
    ]
