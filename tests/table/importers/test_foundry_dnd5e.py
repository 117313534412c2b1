"""Foundry's dnd5e actors, in today's shape and in older ones."""

import json

import pytest

from tests.table.importers.files import (
    Read,
    actor,
    armour,
    dice,
    effect,
    item,
    levels,
    spell,
    weapon,
)

MAIL, SHIELD = armour("heavy", 16), armour("shield", 2)
RING = {"equipped": True, "attunement": "required", "attuned": True}
PLUS_ONE = [effect("attributes.ac.bonus", "+1")]
BOLT = {
    "type": "attack",
    "attack.type.value": "ranged",
    "damage.parts": [dice(1, 10, "fire", "", 1)],
}
BLAST = {
    "type": "save",
    "save": {"ability": ["dex"], "dc": {"calculation": "spellcasting"}},
    "damage": {"onSave": "half", "parts": [dice(3, 6, "fire", "", 1)]},
}
CURE = {"type": "heal", "healing": dice(1, 8, "healing", "@mod")}


def test_a_heros_numbers_are_worked_out_and_only_the_odd_ones_are_set():
    system = {"skills.ath.value": 1, "skills.ste.value": 2, "skills.prc.bonuses.check": "@prof"}
    system |= {"abilities.con.proficient": 1, "attributes.hp.value": 30, "attributes.hp.temp": 4}
    hero = Read(actor(weapon("Sword"), item("Rope", "loot"), system=system))
    assert hero["prof hp hit_dice athletics stealth con_save"] == "+3 30/44 5/5 +6 +8 +5"
    assert (hero.fields["perception"], hero.fields["temp hp"]) == ("+4", "4")
    assert hero.fields.keys().isdisjoint(["prof", "ac", "athletics", "initiative", "spell_dc"])
    assert hero.attacks == {"Sword": "+6 | 1d8+3 slashing"}
    assert (hero.left, hero.unsolved) == (("Rope",), ())


@pytest.mark.parametrize(
    ("stored", "items", "ac"),
    [
        ({}, [MAIL, SHIELD], 18),
        ({}, [armour("heavy", 16, {"equipped": False})], 12),
        ({}, [armour("medium", 14, {"armor.dex": 1, "armor.magicalBonus": 2})], 17),
        ({}, [item("Ring", "equipment", RING, effects=PLUS_ONE)], 13),
        ({}, [item("Ring", "equipment", RING | {"attuned": False}, effects=PLUS_ONE)], 12),
        ({}, [item("Ward", "feat", effects=[{**PLUS_ONE[0], "transfer": False}])], 12),
        ({}, [item("Scales", "feat", effects=[effect("attributes.ac.calc", "draconic", 5)])], 15),
        ({"calc": "flat", "flat": 17}, [SHIELD], 17),
        ({"calc": "natural", "flat": 17}, [SHIELD], 19),
        ({"calc": "unarmoredBarb"}, [SHIELD], 16),
        ({"calc": "custom", "formula": "12 + min(@abilities.cha.mod, 3)"}, [], 15),
        ({"calc": None, "value": 19}, [], 19),
        ({"calc": None, "calcs": ["unarmored", "armored", "unarmoredBard"]}, [], 16),
        ({"calc": None, "calcs": ["armored", "unarmoredBard"]}, [armour("light", 11)], 13),
        ({"calc": None, "calcs": [], "formulas": [{"formula": "8"}]}, [SHIELD], 10),
        ({"calc": None, "calcs": ["armored"], "override": 21}, [SHIELD], 21),
    ],
)
def test_armour_class(stored, items, ac):
    hero = Read(actor(*items, system={f"attributes.ac.{k}": v for k, v in stored.items()}))
    assert (hero["ac"], hero.unsolved) == (str(ac), ())


def test_effects_apply_once_and_in_order():
    belt = item("Belt", "equipment", RING, effects=[effect("abilities.str.value", "21", 4)])
    own = [
        *PLUS_ONE,
        effect("abilities.str.value", "2"),
        effect("attributes.hp.bonuses.level", "2"),
        effect("traits.dr.value", "fire"),
        effect("bonuses.mwak.damage", "2", disabled=True),
    ]
    hero = Read(actor(belt, item("Defense", "feat", effects=PLUS_ONE), weapon("Axe"), effects=own))
    assert hero["str ac hp resist"] == "21 13 54/54 fire"
    assert hero.attacks == {"Axe": "+8 | 1d8+5 slashing"}


def test_bonuses_where_dnd5e_6_has_them():
    changes = [
        {"key": "system.rolls.ability.save.bonus", "type": "add", "value": 1},
        {"key": "system.bonuses.mwak.attack", "type": "add", "value": "2"},
        {"key": "system.attributes.ac.bonus", "type": "add", "value": 2, "conditions": '{"k":1}'},
    ]
    system = {"skills.ath.roll.bonus": "2", "rolls.attack.mwak.bonus": "1"}
    effects = [{"name": "Luck", "system": {"changes": changes}}]
    hero = Read(actor(weapon("Axe"), system=system, effects=effects))
    assert hero["athletics int_save ac"] == "+5 +1 12"
    assert hero.attacks == {"Axe": "+9 | 1d8+3 slashing"}
    assert hero.unsolved == ("Luck: attributes.ac.bonus",)


def test_jack_of_all_trades_and_alert():
    hero = Read(actor(flags={"dnd5e": {"jackOfAllTrades": True, "initiativeAlert": True}}))
    assert hero["arcana initiative int_save"] == "+1 +8 +0"


@pytest.mark.parametrize(
    ("system", "activity", "line"),
    [
        ({"type.value": "martialR"}, {}, "+5 | 1d8+2 slashing"),
        ({"type.value": "improv"}, {}, "+3 | 1d8+3 slashing"),
        ({"magicalBonus": 1, "properties": ["fin"]}, {}, "+7 | 1d8+4 slashing"),
        ({}, {"attack.flat": True, "attack.bonus": "9"}, "+9 | 1d8+3 slashing"),
        ({}, {"attack.ability": "cha", "attack.bonus": "1d4"}, "+7+1d4 | 1d8+4 slashing"),
        ({}, {"attack.critical.threshold": 19}, "+6 crit=19 | 1d8+3 slashing"),
        ({}, {"damage.parts": [dice(2, 6, "fire", "-1")]}, "+6 | 1d8+3 slashing + 2d6-1 fire"),
        ({"damage.base": dice(None, None, "piercing", "1")}, {}, "+6 | 1 piercing"),
    ],
)
def test_weapons(system, activity, line):
    assert Read(actor(weapon("It", system, activity))).attacks == {"It": line}


def test_spells_scale_and_cost_slots():
    spells = [spell("Bolt", 0, BOLT), spell("Blast", 1, BLAST), spell("Cure", 1, CURE)]
    spells.append(spell("Doze", 1, {"type": "damage", "damage.parts": [dice(5, 8, "")]}))
    system = {"spells.spell1.value": 1, "attributes.spellcasting": "int"}
    cleric = Read(actor(levels("Cleric", 5, 8, "full", "wis"), *spells, system=system))
    assert cleric["slots1 slots3 spell_dc"] == "1/4 0/2 12"
    assert cleric.attacks == {
        "Bolt": "+4 | 2d10 fire",
        "Blast": "dex | 12 | 3d6 fire | slots1",
        "Cure": "1d8+1 healing | slots1",
    }
    assert cleric.left == ("Doze",)
    warlock = Read(actor(levels("Warlock", 5, 8, "pact", "cha"), *spells))
    assert (warlock["pact"], warlock.attacks["Blast"]) == ("0/2", "dex | 15 | 5d6 fire | pact")


@pytest.mark.parametrize(
    ("classes", "caster"),
    [
        ([(1, "half")], 0),
        ([(5, "half")], 3),
        ([(5, "half"), (2, "full")], 4),
        ([(7, "third"), (3, "pact")], 3),
        ([(1, "artificer")], 1),
    ],
)
def test_caster_level(classes, caster):
    hero = Read(actor(*(levels(kind, count, 8, kind) for count, kind in classes)))
    assert hero["caster"] == str(caster)


def test_a_feature_has_its_uses_and_the_dice_of_its_level():
    rogue = levels("Rogue", 4, 8)
    scale = {"1": {"number": 1, "faces": 6}, "3": {"number": 2}, "5": {"number": 3}}
    configuration = {"identifier": "sly-cut", "scale": scale}
    rogue["system"]["advancement"].append({"type": "ScaleValue", "configuration": configuration})
    healing = {"custom": {"enabled": True, "formula": "@scale.rogue.sly-cut+@classes.rogue.levels"}}
    uses = {"max": "@prof", "spent": 1, "recovery": [{"period": "sr"}]}
    feature = {"uses": uses, "activities": {"a": {"type": "heal", "healing": healing}}}
    hero = Read(actor(rogue, item("Rally", "feat", feature)))
    assert (hero["Rally"], hero.rests) == ("1/2", {"Rally": "short"})
    assert hero.attacks == {"Rally": "2d6+4 healing | Rally"}


@pytest.mark.parametrize("key", ["system", "data"])
def test_an_older_npc(key):
    bite = {"weaponType": "natural", "actionType": "mwak", "attackBonus": 1, "ability": ""}
    bite["damage.parts"] = [["2d10[piercing] + @mod", "piercing"], ["(@prof)d6", "fire"]]
    breath = {"actionType": "save", "save": {"ability": "dex", "dc": 17, "scaling": "flat"}}
    breath["damage.parts"] = [["16d6", "fire"]]
    spark = {"level": 0, "actionType": "rsak", "scaling.mode": "cantrip"}
    spark["damage.parts"] = [["1d8", "cold"]]
    system = {"details.cr": 10, "details.spellLevel": 5, "attributes.spellcasting": "cha"}
    system |= {"attributes.hp": {"value": 99, "max": 90, "formula": "12d10 + 24"}}
    system |= {"traits.di": {"value": ["fire", "slashing"], "bypasses": ["mgc"]}}
    items = (
        item("Bite", "weapon", bite),
        item("Breath", "feat", breath),
        item("Spark", "spell", spark),
    )
    text = json.dumps(actor(*items, system=system, type="npc")).replace('"system"', f'"{key}"')
    dragon = Read(json.loads(text))
    assert dragon["CR prof hp hit_dice hit_die immune slots3"] == "10 +4 90/90 12/12 10 fire 0/2"
    assert dragon.attacks == {
        "Bite": "+8 | 2d10+3 piercing + 4d6 fire",
        "Breath": "dex | 17 | 16d6 fire",
        "Spark": "+8 | 2d8 cold",
    }
    assert dragon.unsolved == ("immune: slashing",)


def test_what_cannot_be_worked_out_is_reported_and_not_set():
    fighter = item("Fighter", "class", {"levels": 2, "hitDice": "d10"})
    odd = weapon("Odd", {"damage.base.bonus": "@flags.mood"})
    system = {"attributes.ac.calc": "custom", "attributes.ac.formula": "@luck"}
    effects = [effect("bonuses.abilities.save", "1d4"), effect("abilities.dex.mod", "1")]
    hero = Read(actor(fighter, odd, system=system, effects=effects))
    assert hero.unsolved == (
        "hp: Fighter 1",
        "ac: @luck",
        "bonuses.abilities.save: +1d4",
        "Odd: @flags.mood",
        "abilities.dex.mod: abilities.dex.mod",
    )
    assert not hero.attacks
    assert hero.fields.keys().isdisjoint(["hp", "ac"])


def test_weapons_in_hand_come_first_when_the_menu_is_full():
    packed = [weapon(f"Spare {number}", {"equipped": False}) for number in range(25)]
    hero = Read(actor(*packed, weapon("Sword")))
    assert (next(iter(hero.attacks)), hero.left) == ("Sword", ("Spare 24",))
