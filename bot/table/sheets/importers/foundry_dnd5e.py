"""Foundry's dnd5e heroes and NPCs, which store hardly any number that can be worked out."""

import re
from collections.abc import Iterator
from fractions import Fraction

from bot.table.sheets.importers import dnd5e, foundry_attacks
from bot.table.sheets.importers.builder import ABILITIES
from bot.table.sheets.importers.dnd5e import SKILLS, Bonus, Class, DndBuilder
from bot.table.sheets.importers.formulas import Unsolved
from bot.table.sheets.importers.foundry_actor import Actor, Item
from bot.table.sheets.importers.nodes import Node, limited
from bot.table.sheets.types import SheetType

_SKILL_KEYS = {name: name[:3] for name in SKILLS} | {
    "intimidation": "itm",
    "perception": "prc",
    "performance": "prf",
    "sleight_of_hand": "slt",
}
_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_ARMOUR_CLASS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "armored": "@attributes.ac.armor + @attributes.ac.dex",
    "unarmored": "10 + @abilities.dex.mod",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def read(kind: SheetType, file: Node) -> DndBuilder:
    sheet = DndBuilder(kind, file["name"].text)
    actor = Actor(sheet, file)
    classes = [_class(actor, each) for each in limited(actor.of_type("class"))]
    _abilities(actor, classes)
    with sheet.trying("hp"):
        _hit_points(actor, classes)
    with sheet.trying("ac"):
        sheet.override("ac", _armour_class(actor))
    _training(actor)
    _spellcasting(actor, classes)
    _resistances(actor)
    sheet.condition(
        inspired=actor.system["attributes.inspiration"].flag,
        successes=actor.system["attributes.death.success"].number,
        failures=actor.system["attributes.death.failure"].number,
    )
    if exhaustion := actor.system["attributes.exhaustion"].number:
        sheet.report("exhaustion", exhaustion)
    foundry_attacks.add_all(actor)
    actor.report_other_effects()
    return sheet


def _class(actor: Actor, item: Item) -> Class:
    """Also notes what formulas may know of it."""
    system, level = item.system, item.system["levels"].required.number
    subclasses = [
        each
        for each in limited(actor.of_type("subclass"))
        if each.system["classIdentifier"].text == item.identifier
    ]
    actor.known[f"classes.{item.identifier}.levels"] = level
    progression = ""
    for each in (item, *subclasses):
        actor.known |= _scales(each, level)
        casting = each.system["spellcasting"]
        is_old = isinstance(casting.value, str)
        if (own := (casting if is_old else casting["progression"]).text) not in ("", "none"):
            progression = own
            actor.casting[item.identifier] = "" if is_old else casting["ability"].text
    die = re.fullmatch(r"1?d([0-9]{1,2})", system.first("hd.denomination", "hitDice").text)
    return Class(
        item.name,
        level,
        int(die[1]) if die else 0,
        system.first("hd.spent", "hitDiceUsed").number,
        _DIVISORS.get(progression, 0),
        rounds_up=progression == "artificer" or (progression == "half" and item.is_revised),
        has_pact=progression == "pact",
    )


def _scales(item: Item, level: int) -> Iterator[tuple[str, str | int]]:
    """Values that grow with a level, such as Sneak Attack's dice."""
    for each in item.system["advancement"]:
        if each["type"].text != "ScaleValue":
            continue
        steps = each["configuration.scale"].named()
        own = each["configuration.identifier"].text or each["title"].text.lower().replace(" ", "-")
        name, count, faces = f"scale.{item.identifier}.{own}", 0, 0
        for step in (steps[str(at)] for at in range(min(level, 30) + 1) if str(at) in steps):
            count = step.first("number", "n").number or count
            if faces := step.first("faces", "die").number or faces:
                yield from {name: f"{count or 1}d{faces}", f"{name}.die": f"d{faces}"}.items()
                yield from {f"{name}.number": count or 1, f"{name}.faces": faces}.items()
            else:
                yield from dict.fromkeys((name, f"{name}.value"), step["value"].text).items()


def _abilities(actor: Actor, classes: list[Class]) -> None:
    sheet, known, system = actor.sheet, actor.known, actor.system
    known["details.level"] = actor.level = sum(each.level for each in classes)
    rating = system["details.cr"].decimal
    if classes:
        sheet.classes(classes)
    elif not actor.is_npc:
        sheet.report("level")
    elif not system["details.cr"]:
        sheet.report("prof")
    if actor.is_npc and system["details.cr"]:
        sheet.set("CR", str(Fraction(rating).limit_denominator(8)))
        known["details.cr"] = int(rating)
    for race in actor.of_type("race"):
        known |= _scales(race, actor.level)
    prof = actor.number("attributes.prof", dnd5e.proficiency(max(rating, actor.level)))
    paths = {name: f"abilities.{name}.value" for name in ABILITIES}
    scores = {name: actor.number(at, system[at].required.number) for name, at in paths.items()}
    sheet.abilities(scores, prof)
    known |= {"prof": prof, "attributes.prof": prof}
    for name, mod in sheet.mods.items():
        known |= {paths[name]: scores[name], f"abilities.{name}.mod": mod}
    for name, mod in sheet.mods.items():
        known[f"abilities.{name}.dc"] = 8 + prof + mod + actor.number("bonuses.spell.dc")


def _hit_points(actor: Actor, classes: list[Class]) -> None:
    sheet, stored = actor.sheet, actor.system["attributes.hp"]
    if not classes and (dice := re.match(r"([0-9]{1,3})d([0-9]{1,2})\b", stored["formula"].text)):
        sheet.set_counter("hit_dice", int(dice[1]), int(dice[1]))
        sheet.set("hit_die", dice[2])
    full = stored["max"].number
    if not stored["max"]:
        if not classes:
            raise Unsolved
        for item, each in zip(actor.of_type("class"), classes, strict=True):
            full += sum(max(gain + sheet.mods["con"], 1) for gain in _gains(item, each))
        full += actor.number("attributes.hp.bonuses.level") * actor.level
        full += actor.number("attributes.hp.bonuses.overall")
    full = actor.number("attributes.hp.max", full) + actor.number("attributes.hp.tempmax")
    left = stored["value"].number if stored["value"] else full
    sheet.hit_points(left, full, stored["temp"].number)


def _gains(item: Item, levels: Class) -> Iterator[int]:
    """The hit points of each level, before Constitution."""
    found = [e["value"] for e in item.system["advancement"] if e["type"].text == "HitPoints"]
    fixed = {"max": levels.hit_die, "avg": levels.hit_die // 2 + 1}
    for level in range(1, levels.level + 1):
        if not (found and levels.hit_die and (gain := found[0][str(level)])):
            raise Unsolved(f"{item.name} {level}")
        yield fixed.get(gain.text) or gain.number


def _armour_class(actor: Actor) -> int:
    stored, method = actor.system["attributes.ac"], actor.word("attributes.ac.calc")
    if not method and stored["value"]:  # Before 1.4 it was typed in.
        return actor.number("attributes.ac.value")
    if fixed := actor.formula(f"attributes.ac.{'flat' if method == 'flat' else 'override'}"):
        return actor.solve(fixed)
    worn = [each for each in actor.of_type("equipment") if each.system["equipped"].flag]
    armour = next((e for e in worn if e.category in ("light", "medium", "heavy", "natural")), None)
    shield = next((each for each in worn if each.category == "shield"), None)
    dex = actor.sheet.mods["dex"]
    if armour and armour.system["armor.dex"]:
        dex = min(dex, armour.system["armor.dex"].number)
    actor.known["attributes.ac.dex"] = 0 if armour and armour.category == "heavy" else dex
    for name, item, without in (("armor", armour, 10), ("shield", shield, 0)):
        path = f"attributes.ac.{name}"
        actor.known[path] = actor.number(path, _protection(item) if item else without)
    formulas = _armour_formulas(actor, {"armored": bool(armour), "shielded": bool(shield)})
    if not (formulas and all(formulas)):
        raise Unsolved(method)
    total = max(actor.solve(f"{each} + @attributes.ac.shield") for each in formulas)
    total += actor.total("attributes.ac.bonus", "attributes.ac.cover")
    return max(total, actor.number("attributes.ac.min"))


def _armour_formulas(actor: Actor, state: dict[str, bool]) -> list[str]:
    """The chosen one, or since dnd5e 6 all that suit what is worn. An unknown one is empty."""
    stored, method = actor.system["attributes.ac"], actor.word("attributes.ac.calc")
    formulas = _ARMOUR_CLASS | {
        "natural": actor.formula("attributes.ac.flat"),
        "custom": actor.word("attributes.ac.formula"),
    }
    if stored["calcs"].value is None:
        return [formulas.get(method or "default", "")]
    unsuited = {"unarmoredMonk"} if state["shielded"] else set()
    if state["armored"]:
        unsuited |= _ARMOUR_CLASS.keys() - {"default", "armored"}
    names = {method, *actor.words("attributes.ac.calcs")} - unsuited - {""}
    own = (
        each["formula"].text
        for each in stored["formulas"]
        if all(each[key].value in (None, is_so) for key, is_so in state.items())
    )
    return [*(formulas.get(name, "") for name in names), *own]


def _protection(item: Item) -> int:
    base, magic = item.system["armor.value"].number, item.system["armor.magicalBonus"].number
    return base + magic if item.has_magic else base


def _training(actor: Actor) -> None:
    sheet, skills, saves = actor.sheet, {}, {}

    def check(ability: str, times: float, others: int) -> Bonus:
        others += sheet.mod(ability)
        others += actor.total("bonuses.abilities.check", f"abilities.{ability}.bonuses.check")
        if times < 1 and actor.has("remarkableAthlete") and ability in ABILITIES[:3]:
            return Bonus(0.5, others + sheet.prof % 2)  # Its half is rounded up.
        return Bonus(max(times, 0.5 * actor.has("jackOfAllTrades")), others)

    for name, key in _SKILL_KEYS.items():
        others = actor.total(f"skills.{key}.bonuses.check", "bonuses.abilities.skill")
        with sheet.trying(name):
            ability = actor.word(f"skills.{key}.ability") or SKILLS[name]
            skills[name] = check(ability, actor.times(f"skills.{key}.value"), others)
    for name, mod in sheet.mods.items():
        others = actor.total(f"abilities.{name}.bonuses.save", "bonuses.abilities.save")
        times = max(actor.times(f"abilities.{name}.proficient"), actor.has("diamondSoul"))
        saves[name] = Bonus(times, mod + others)
    sheet.training(skills, saves)
    others = actor.total("attributes.init.bonus", "attributes.init.value")
    is_alert = actor.has("initiativeAlert")
    is_revised = any(each.is_revised for each in actor.of_type("class"))
    with sheet.trying("initiative"):
        ability = actor.word("attributes.init.ability") or "dex"
        bonus = check(ability, is_alert and is_revised, others + 5 * (is_alert and not is_revised))
        sheet.override("initiative", sheet.total(bonus))


def _spellcasting(actor: Actor, classes: list[Class]) -> None:
    sheet, system = actor.sheet, actor.system
    caster = system.first("attributes.spell.level", "details.spellLevel").number
    for name, full in sheet.slots(classes, caster).items():
        path = f"spells.{name.replace('slots', 'spell')}"
        if actor.formula(f"{path}.override"):
            full = actor.number(f"{path}.override")
        sheet.set_counter(name, system[f"{path}.value"].number, full)
    if "pact" in sheet.content.fields:
        sheet.pact_level = sheet.pact_level or min(max((caster + 1) // 2, 1), 5)
    actor.level = actor.level or caster or int(system["details.cr"].decimal)
    ability = actor.word("attributes.spellcasting")
    of_classes = [*filter(None, actor.casting.values())]
    if of_classes and ability not in of_classes:  # Every new actor starts with Intelligence.
        ability = of_classes[0]
    actor.casting[""] = ability
    if ability in sheet.mods:
        mod, dc = sheet.mods[ability], actor.known[f"abilities.{ability}.dc"]
        actor.known |= {"attributes.spelldc": dc, "attributes.spell.dc": dc}
        actor.known |= {"attributes.spellmod": mod, "attributes.spell.mod": mod}
    if actor.of_type("spell"):
        with sheet.trying("spell_dc"):
            bonuses = actor.number("bonuses.rsak.attack"), actor.number("bonuses.spell.dc")
            sheet.spellcasting(ability, *bonuses)


def _resistances(actor: Actor) -> None:
    """One that magic or silver overcomes is reported, since the sheet's always hold."""
    for field, key in {"resist": "dr", "immune": "di", "vulnerable": "dv"}.items():
        kinds, bypasses = (actor.words(f"traits.{key}.{each}") for each in ("value", "bypasses"))
        partial = [e for e in kinds if e == "physical" or (bypasses and e in _PHYSICAL)]
        actor.sheet.set_list(field, (each for each in kinds if each not in partial))
        if unclear := ", ".join(filter(None, (*partial, actor.word(f"traits.{key}.custom")))):
            actor.sheet.report(field, unclear)
