"""D&D Beyond's character JSON."""

import pytest

from tests.table.importers.files import Read, beyond, beyond_class, gear, modifier

PLATE = gear("Plate", armorTypeId=3, armorClass=18)
SHIELD = gear("Shield", armorTypeId=4, armorClass=2)
CLOAK = {"canAttune": True, "grantedModifiers": [modifier("bonus", "armor-class", 1)]}
MONK = modifier("set", "unarmored-armor-class", statId=5)


def arm(name, dice, **others):
    own = {"filterType": "Weapon", "type": name, "attackType": 1, "categoryId": 2}
    damage = {"diceString": dice, "diceValue": int(dice[2:])}
    return gear(name, **own | {"damage": damage, "damageType": "Piercing"} | others)


def spell(name, level, *modifiers, **others):
    return {"definition": {"name": name, "level": level, "modifiers": [*modifiers], **others}}


def harm(dice, at, more):
    higher = {"higherLevelDefinitions": [{"level": at, "dice": {"diceString": more}}]}
    return modifier("damage", "fire", die={"diceString": dice}, atHigherLevels=higher)


@pytest.mark.parametrize("envelope", [None, "data", "character"])
def test_numbers_follow_from_modifiers(envelope):
    file = beyond(
        modifier("bonus", "constitution-score", 2),
        modifier("set", "strength-score", 19),
        modifier("bonus", "hit-points-per-level", 2),
        modifier("proficiency", "sleight-of-hand"),
        modifier("expertise", "stealth"),
        modifier("half-proficiency", "ability-checks"),
        modifier("proficiency", "wisdom-saving-throws"),
        modifier("bonus", "saving-throws", statId=6),
        modifier("resistance", "poison"),
        modifier("immunity", "disease"),
        removedHitPoints=9,
        overrideStats=[{"id": 4, "value": 8}],
        characterValues=[{"typeId": 26, "valueId": "14", "value": 3}],
    )
    hero = Read({envelope: file} if envelope else file)
    assert hero["str con int hp resist"] == "19 16 8 50/59 poison"
    assert "immune" not in hero.fields
    assert hero["sleight_of_hand stealth arcana perception wis_save"] == "+5 +8 +0 +4 +8"
    assert not hero.unsolved


@pytest.mark.parametrize(
    ("modifiers", "inventory", "ac"),
    [
        ([modifier("bonus", "armored-armor-class", 1)], [PLATE, SHIELD], 21),
        ([modifier("bonus", "armored-armor-class", 1)], [], 12),
        ([], [gear("Hide", armorTypeId=2, armorClass=12), PLATE | {"equipped": False}], 14),
        ([MONK], [], 13),
        ([MONK], [SHIELD], 14),
        ([], [gear("Cloak", attuned=True, **CLOAK)], 13),
        ([], [gear("Cloak", **CLOAK)], 12),
    ],
)
def test_armour_class(modifiers, inventory, ac):
    hero = Read(beyond(*modifiers, inventory=inventory))
    assert (hero["ac"], hero.unsolved) == (str(ac), ())


def test_a_second_class_gives_no_saves_and_its_other_hit_die_is_reported():
    features = [{"definition": {"id": 7, "name": "Proficiencies", "requiredLevel": 1}}]
    wizard = beyond_class("Wizard", 2, 6, 4, isStartingClass=False, classFeatures=features)
    save = modifier("proficiency", "intelligence-saving-throws", componentId=7)
    classes = [beyond_class("Paladin", 5, 10, 6, 2), wizard]
    hero = Read(beyond(save | {"availableToMulticlass": False}, classes=classes))
    assert hero["level int_save caster spell_dc hit_die"] == "7 +0 4 15 10"
    assert hero.unsolved == ("hit_die: 5d10 + 2d6",)


def test_weapons():
    magic = [modifier("bonus", "magic", 1), modifier("damage", "cold", dice={"diceString": "1d6"})]
    inventory = [
        arm("Rapier", "1d8", grantedModifiers=magic),
        arm("Crossbow, Hand", "1d6", attackType=2),
        arm("Pike", "1d10", properties=[{"name": "Two-Handed"}]),
    ]
    modifiers = [modifier("proficiency", each) for each in ("rapier", "crossbow-hand")]
    modifiers.append(modifier("bonus", "ranged-weapon-attacks", 2))
    modifiers.append(modifier("damage", "one-handed-melee-attacks", 2))
    assert Read(beyond(*modifiers, inventory=inventory)).attacks == {
        "Rapier": "+7 | 1d8+6 piercing + 1d6 cold",
        "Crossbow, Hand": "+7 | 1d6+2 piercing",
        "Pike": "+3 | 1d10+3 piercing",
    }


def test_a_monk_has_fists_and_ki():
    arts = {"definition": {"name": "Martial Arts"}, "levelScale": {"dice": {"diceValue": 6}}}
    ki = {"name": "Ki", "limitedUse": {"maxUses": 5, "numberUsed": 2, "resetType": 1}}
    classes = [beyond_class("Monk", 5, classFeatures=[arts])]
    monk = Read(beyond(classes=classes, actions={"class": [ki], "item": None}))
    assert monk.attacks == {"Unarmed Strike": "+6 | 1d6+3 bludgeoning"}
    assert (monk["Ki"], monk.rests) == ("3/5", {"Ki": "short"})


@pytest.mark.parametrize(
    ("name", "counter", "slots", "blast"),
    [("Bard", "slots1", "3/4", "3d6"), ("Warlock", "pact", "2/2", "5d6")],
)
def test_spells(name, counter, slots, blast):
    saved = {"requiresSavingThrow": True, "saveDcAbilityId": 2}
    healing = modifier("bonus", "hit-points", die={"diceString": "1d8"}, usePrimaryStat=True)
    spells = [
        spell("Bolt", 0, harm("1d10", 5, "2d10"), requiresAttackRoll=True, attackType=2),
        spell("Flare", 0, harm("1d8", 11, "3d8"), description="Ignores half cover.", **saved),
        spell("Blast", 1, harm("3d6", 1, "1d6"), description="Or half as much.", **saved),
        spell("Cure", 1, healing, tags=["Healing"]),
        spell("Glow", 0),
    ]
    caster = Read(
        beyond(
            classes=[beyond_class(name, 5, ability=6)],
            classSpells=[{"characterClassId": name, "spells": spells}],
            spellSlots=[{"level": 1, "used": 1, "available": 0}],
        )
    )
    assert caster.attacks == {
        "Bolt": "+7 | 2d10 fire",
        "Flare": "dex | 15 | 1d8 fire",
        "Blast": f"dex | 15 | {blast} fire | {counter}",
        "Cure": f"1d8+4 healing | {counter}",
    }
    assert (caster.on_save["Flare"], caster.on_save["Blast"]) == ("none", "half")
    assert (caster[counter], caster.left) == (slots, ("Glow",))


def test_a_bonus_that_holds_only_at_times_is_reported():
    at_times = modifier("bonus", "armor-class", 2, restriction="Against arrows")
    hero = Read(beyond(at_times, modifier("bonus", "dual-wield-armor-class", 1)))
    assert hero["ac"] == "12"
    assert hero.unsolved == ("armor-class: Against arrows", "dual-wield-armor-class: 1")


@pytest.mark.parametrize(
    ("uses", "full"),
    [
        ({"maxUses": 2, "useProficiencyBonus": True, "proficiencyBonusOperator": 2}, 6),
        ({"maxUses": 0, "useProficiencyBonus": True, "proficiencyBonusOperator": 2}, 3),
        ({"maxUses": 1, "statModifierUsesId": 6, "operator": 1}, 5),
        ({"maxUses": 2, "statModifierUsesId": 6, "operator": 2}, 8),
    ],
)
def test_uses_add_or_multiply(uses, full):
    action = {"name": "Psi", "limitedUse": uses | {"resetType": 2}}
    assert Read(beyond(actions={"class": [action]}))["Psi"] == f"{full}/{full}"


@pytest.mark.parametrize("equipped", [True, False])
def test_a_fighter_casts_a_wands_spell_at_its_level_and_dc(equipped):
    blast = spell("Blast", 1, harm("3d6", 1, "1d6"), requiresSavingThrow=True, saveDcAbilityId=2)
    blast |= {"overrideSaveDc": 15, "castAtLevel": 3, "usesSpellSlot": False, "componentId": "Wand"}
    hero = Read(beyond(inventory=[gear("Wand", equipped=equipped)], spells={"item": [blast]}))
    assert hero.attacks == ({"Blast": "dex | 15 | 5d6 fire"} if equipped else {})
    assert (hero.unsolved, "Blast" in hero.left) == ((), not equipped)


def test_a_charm_works_unequipped_and_a_traded_feature_does_not():
    charm = gear("Charm", equipped=False, attuned=True, canEquip=False, **CLOAK)
    traded = modifier("expertise", "stealth", componentId=7)
    options = [{"affectedClassFeatureId": 7}, {"affectedClassFeatureId": None}]
    hero = Read(beyond(traded, inventory=[charm], optionalClassFeatures=options))
    assert hero["ac stealth"] == "13 +2"


@pytest.mark.parametrize("mark", [28, 29])
def test_a_hexblades_weapon_uses_charisma(mark):
    sun = arm("Blade", "1d8", grantedModifiers=[modifier("replace-damage-type", "radiant")])
    file = beyond(
        inventory=[sun], characterValues=[{"typeId": mark, "valueId": "Blade", "value": True}]
    )
    assert Read(file).unsolved == ("Blade: cha",)
    file["classes"][0]["classFeatures"] = [{"definition": {"name": "Hex Warrior"}}]
    assert Read(file).attacks == {"Blade": "+4 | 1d8+4 radiant"}
