"""Pathbuilder's builds, and Foundry's Eon actors."""

from tests.table.importers.files import Read, build, eon_actor, item, t6


def test_a_build_gets_its_ranks_runes_and_armour():
    hero = Read(build(mods={"Athletics": {"Item Bonus": 1}}, lores=[["Mining", 2]]))
    assert hero["hp ac will perception athletics stealth arcana"] == "75/75 24 +11 +8 +10 -1 +0"
    assert (hero.fields["Mining Lore"], hero.fields["Class DC"]) == ("+7", "20")
    assert hero.fields.keys().isdisjoint(["ac", "perception", "stealth"])
    assert (hero.left, hero.unsolved) == (("Toughness",), ())


def test_a_builds_strikes_and_slots():
    axe = {"name": "Axe", "display": "+1 Axe", "die": "d8", "str": "striking", "damageType": "S"}
    axe |= {"attack": 13, "damageBonus": 3, "extraDamage": ["1d6 Fire", "+2 precision"]}
    caster = {"ability": "wis", "proficiency": 2, "perDay": [5, 3, 2]}
    caster["spells"] = [{"spellLevel": 1, "list": ["Heal"]}]
    weapons = [axe, {"name": "Staff", "die": "d4"}]
    hero = Read(build(weapons=weapons, spellCasters=[caster], focusPoints=1))
    assert hero.attacks == {"Axe": "+13 | 2d8+3 slashing + 1d6 fire"}
    assert hero["slots1 slots2 focus spell_dc"] == "3/3 2/2 1/1 18"
    assert hero.unsolved == ("Axe: +2 precision", "Staff")
    assert "Heal" in hero.left


def test_runes_name_a_strike_only_to_tell_two_apart():
    knife = {"name": "Knife", "die": "d4", "attack": 9}
    pick = knife | {"name": "Pick", "display": "Old Biter", "increasedDice": True}
    hero = Read(build(weapons=[knife, knife | {"display": "+1 Knife", "attack": 10}, pick]))
    assert [*hero.attacks] == ["Knife", "+1 Knife", "Old Biter"]
    assert hero.unsolved == ("Pick: increasedDice",)


def test_unknown_armour_leaves_its_penalty_to_the_player():
    hero = Read(build(armor=[{"name": "Coral", "prof": "medium", "worn": True}]))
    assert hero.unsolved == ("armor_penalty: Coral",)


def test_an_eon_character_fights_with_skills_and_grundskada():
    sword = {"grupp": "svard", "hugg": t6(2, 2, aktiv=True), "stick": t6(2, aktiv=True)}
    hero = Read(
        eon_actor(
            item("eon.config.fardigheter.svard", "Färdighet", {"id": "svard", "varde": t6(4, 1)}),
            item("Båge", "Färdighet", {"id": "bage", "varde": t6(3, -1)}),
            item("eon.config.fardigheter.koravagn", "Färdighet", {"varde": t6(2)}),
            item("Simma", "Färdighet", {"id": "simma", "varde": t6(0)}),
            item("Bredsvärd", "Närstridsvapen", sword | {"kross": t6(9, aktiv=False)}),
            item(
                "Kortbåge", "Avståndsvapen", {"grupp": "bage", "skada": t6(3), "skadetyp": "stick"}
            ),
            item("Yxa", "Närstridsvapen", {"grupp": "yxa"}),
            item("Ringbrynja", "Rustning"),
            system={"grundegenskaper.talighet.totalt": t6(3), "skada.smarta": 1},
        )
    )
    assert hero["Reaktion Tålighet Svärd Grundrustning Smärta"] == "3T6+2 3T6 4T6+1 2 1"
    assert hero.attacks == {"Bredsvärd": "4T6+1 | 5T6+1 hugg", "Kortbåge": "3T6-1 | 3T6 stick"}
    assert "Simma" not in hero.fields
    assert hero.fields["Köra vagn"] == "2T6"
    assert (hero.left, hero.unsolved) == (("Ringbrynja",), ("Yxa",))


def test_an_eon_creature_has_its_own_attack_and_defence():
    bite = item("Bett", "Närstridsvapen", {"traffa": t6(4), "stick": t6(0, aktiv=True)})
    defence = {"skada.forsvar": {"namn": "Undvika", "totalt": t6(3, 1)}}
    wolf = Read(eon_actor(bite, system=defence) | {"type": "Varelse"})
    assert (wolf["Undvika"], wolf.attacks) == ("3T6+1", {"Bett": "4T6 | 2T6+3 stick"})
