"""Small files in the shapes that Foundry, D&D Beyond and Pathbuilder export."""

import json
from functools import cache

from bot.app import game_modules
from bot.core.uploads import decoded
from bot.rulesets import shipped
from bot.table.game import Games
from bot.table.sheets.files import imported
from bot.table.sheets.ruleset_sheet import RulesetSheet

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 10, "wis": 13, "cha": 18}


@cache
def _types():
    rulesets = {each.id: RulesetSheet(each) for each in shipped().values() if each.sheet}
    return {**Games([module.GAME for module in game_modules()]).sheets, **rulesets}


class Read:
    """What becomes of a file. Indexing gives a field, set or worked out."""

    def __init__(self, document):
        found = imported(_types(), decoded("actor.json", json.dumps(document).encode()))
        self.name, self.left, self.unsolved = found.name, found.passed_over, found.unsolved
        self.fields = found.content.fields
        self._values = {**_types()[found.system].derived(found.content), **self.fields}
        self.attacks = {
            e.name: " | ".join(filter(None, (e.to_hit, e.save, e.dc, e.damage, e.cost)))
            for e in found.content.attacks
        }
        self.on_save = {each.name: each.on_save for each in found.content.attacks}
        self.rests = {each.field: each.reset for each in found.content.counters}

    def __getitem__(self, names):
        return " ".join(self._values[name] for name in names.split())


def nested(paths):
    """An object from paths such as `attributes.hp.max`."""
    found = {}
    for path, value in paths.items():
        *parents, key = path.split(".")
        at = found
        for parent in parents:
            at = at.setdefault(parent, {})
        at[key] = value
    return found


def item(name, type, system=(), **others):
    return {"name": name, "type": type, "system": nested(dict(system)), **others}


def effect(key, value, mode=2, **others):
    changes = [{"key": f"system.{key}", "mode": mode, "value": value}]
    return {"name": key, "transfer": True, "changes": changes, **others}


def levels(name, count, die=10, progression="none", ability=""):
    gains = {"1": "max"} | {str(level): "avg" for level in range(2, count + 1)}
    system = {"levels": count, "hd.denomination": f"d{die}"}
    system["spellcasting"] = {"progression": progression, "ability": ability}
    return item(name, "class", system | {"advancement": [{"type": "HitPoints", "value": gains}]})


def dice(number, faces, kind, bonus="", more=0):
    scaling = {"mode": "whole", "number": more}
    return {
        "number": number,
        "denomination": faces,
        "types": [kind],
        "bonus": bonus,
        "scaling": scaling,
    }


def weapon(name, system=(), activity=(), **others):
    own = {"type.value": "martialM", "equipped": True, "damage.base": dice(1, 8, "slashing")}
    activities = {"a": nested({"type": "attack", **dict(activity)})}
    return item(name, "weapon", {**own, "activities": activities, **dict(system)}, **others)


def spell(name, level, activity):
    return item(name, "spell", {"level": level, "activities": {"a": nested(activity)}})


def armour(kind, value, system=()):
    own = {"type.value": kind, "armor.value": value, "equipped": True}
    return item(kind, "equipment", own | dict(system))


def actor(*items, system=(), type="character", **others):
    own = {f"abilities.{name}.value": score for name, score in SCORES.items()}
    own |= {"attributes.ac.calc": "default", "traits.weaponProf.value": ["sim", "mar"]}
    if type == "character" and not any(each["type"] == "class" for each in items):
        items = (levels("Fighter", 5), *items)
    return {**item("Brenna", type, own | dict(system)), "items": [*items], **others}


def modifier(type, subtype, value=None, **others):
    return {"type": type, "subType": subtype, "value": value, "restriction": "", **others}


def beyond_class(name, level, die=8, ability=None, divisor=1, **others):
    definition = {"name": name, "hitDice": die, "spellCastingAbilityId": ability}
    definition |= {"canCastSpells": bool(ability)}
    definition |= {"spellRules": {"multiClassSpellSlotDivisor": divisor}}
    return {"id": name, "level": level, "definition": definition, **others}


def gear(name, *, equipped=True, attuned=False, **definition):
    own = {"id": name, "equipped": equipped, "isAttuned": attuned}
    return own | {"definition": {"id": name, "name": name, **definition}}


def beyond(*modifiers, **others):
    stats = [{"id": id, "value": score} for id, score in enumerate(SCORES.values(), 1)]
    own = {"name": "Corin", "baseHitPoints": 34, "overrideHitPoints": None, "stats": stats}
    own |= {"classes": [beyond_class("Fighter", 5, 10)], "modifiers": {"class": [*modifiers]}}
    return own | others


def build(**others):
    own = {
        "name": "Ilse",
        "class": "Champion",
        "ancestry": "Dwarf",
        "level": 5,
        "keyability": "str",
        "attributes": {"ancestryhp": 10, "classhp": 10, "bonushp": 0, "bonushpPerLevel": 1},
        "abilities": {**SCORES, "breakdown": {}},
        "proficiencies": {"classDC": 2, "perception": 2, "will": 4, "heavy": 2, "athletics": 4},
        "armor": [{"name": "Full Plate", "prof": "heavy", "worn": True, "res": "resilient"}],
        "acTotal": {"acAbilityBonus": 0, "acItemBonus": 7, "acTotal": 24, "shieldBonus": "2"},
        "feats": [["Toughness", None, "General Feat", 3]],
    }
    return {"success": True, "build": own | others}


def t6(count, bonus=0, **others):
    return {"tvarde": count, "bonus": bonus, **others}


def eon_actor(*items, system=()):
    totals = {"reaktion": t6(3, 2), "grundskada": t6(2, 3), "grundrustning": 2}
    own = {f"harleddegenskaper.{key}.totalt": value for key, value in totals.items()}
    return {**item("Torvald", "Rollperson", own | dict(system)), "items": [*items]}
