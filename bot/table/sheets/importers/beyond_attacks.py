"""A D&D Beyond character's weapons, spells and limited uses."""

import re
from dataclasses import replace

from pydantic import JsonValue

from bot.core.damage import AttackKind
from bot.dice.damage import HEALING
from bot.table.sheets.importers.beyond_character import Character, ability_of, slug
from bot.table.sheets.importers.dnd5e import SPELL_LEVELS, Strike
from bot.table.sheets.importers.formulas import Sum, Unsolved, plus, simplify
from bot.table.sheets.importers.nodes import Node

_RANGED = 2
_NAME, _DAMAGE_BONUS, _HIT_BONUS, _HIT_OVERRIDE = 8, 10, 12, 13
_PACT_AND_HEX_WEAPON = 28, 29
_TIMES = 2
_CATEGORIES = {1: "simple-weapons", 2: "martial-weapons"}
_RESTS = {1: "short", 2: "long", 3: "long"}
_CRITICALS = {"Superior Critical": 18, "Improved Critical": 19}
_HALF = re.compile(r"half (?:as much|(?:the |of the )?(?:initial )?damage)", re.IGNORECASE)
_UNARMED: JsonValue = {
    "name": "Unarmed Strike",
    "isMonkWeapon": True,
    "fixedDamage": 1,
    "damageType": "bludgeoning",
}
_SOURCES = ("class", "race", "feat", "background", "item")


def casting_ability(own: Node) -> str:
    return ability_of(
        own.first("definition.spellCastingAbilityId", "subclassDefinition.spellCastingAbilityId")
    )


def spell_bonuses(character: Character, class_name: str) -> tuple[int, int]:
    """To attacks, and to the DC."""
    return (
        character.bonus("spell-attacks", f"{class_name}-spell-attacks"),
        character.bonus("spell-save-dc", f"{class_name}-spell-save-dc"),
    )


def add_all(character: Character) -> None:
    """What is at hand comes first, in case the menu fills."""
    sheet, file = character.sheet, character.file
    weapons = [each for each in character.items if each["definition.filterType"].text == "Weapon"]
    for item in sorted(weapons, key=lambda each: not each["equipped"].flag):
        with sheet.trying(item["definition.name"].text):
            sheet.add_strike(_weapon(character, item))
    if "Martial Arts" in character.features:
        with sheet.trying("Unarmed Strike"):
            sheet.add_strike(_weapon(character, Node({"definition": _UNARMED})))
    classes = {each["id"].text: each for each in character.classes}
    spells = [
        (spell, classes.get(each["characterClassId"].text, character.classes[0]))
        for each in file["classSpells"]
        for spell in each["spells"]
    ]
    caster = next(filter(casting_ability, character.classes), character.classes[0])
    spells += [(spell, caster) for source in _SOURCES for spell in file["spells"][source]]
    idle = character.idle_items()
    for spell, own in sorted(spells, key=lambda each: _rank(each[0])):
        if ".item." in spell.place and spell["componentId"].text in idle:
            sheet.skip(spell["definition.name"].text)
            continue
        with sheet.trying(spell["definition.name"].text):
            _add_spell(character, spell, own)
    for action in (each for source in _SOURCES for each in file["actions"][source]):
        if not _uses(character, action["name"].text, action["limitedUse"]):
            sheet.skip(action["name"].text)
    sheet.skip(*(each["name"].text for each in file["customActions"]))
    sheet.skip(*(each["definition.name"].text for each in file["feats"]))
    for item in character.items:
        is_worn = item["equipped"].flag and item["definition.armorTypeId"]
        if not is_worn and item["definition.filterType"].text != "Weapon":
            sheet.skip(item["definition.name"].text)


def _uses(character: Character, name: str, uses: Node) -> str:
    """Its counter, if a rest refills it."""
    sheet, reset = character.sheet, uses["resetType"]

    def raised(base: int, by: int, operator: str) -> int:
        return base * by if base and uses[operator].number == _TIMES else base + by

    full = uses["maxUses"].number
    if ability := ability_of(uses["statModifierUsesId"]):
        full = max(raised(full, sheet.mods[ability], "operator"), 1)
    if uses["useProficiencyBonus"].flag:
        full = raised(full, sheet.prof, "proficiencyBonusOperator")
    is_named = isinstance(reset.value, str)
    rest = reset.text.lower().removesuffix(" rest") if is_named else _RESTS.get(reset.number)
    if full < 1 or rest not in _RESTS.values():
        return ""
    return sheet.add_counter(name, full - uses["numberUsed"].number, full, rest or "")


def _weapon(character: Character, item: Node) -> Strike:
    sheet, weapon, id = character.sheet, item["definition"], item["id"].text
    properties = {each["name"].text for each in weapon["properties"]}
    reach: AttackKind = "ranged" if weapon["attackType"].number == _RANGED else "melee"
    abilities = ["dex" if reach == "ranged" else "str"]
    abilities += ["str", "dex"] if "Finesse" in properties else []
    if any(character.adjustment(each, id).flag for each in _PACT_AND_HEX_WEAPON):
        if "Hex Warrior" in character.features:
            abilities.append("cha")
        elif sheet.mod("cha") > sheet.mod(*abilities):  # The rules of 2024 allow it.
            sheet.report(weapon["name"].text, "cha")
    dice = weapon["damage.diceString"].text or weapon["fixedDamage"].text
    if not dice:
        raise Unsolved
    if weapon["isMonkWeapon"].flag and (arts := character.features.get("Martial Arts")):
        abilities.append("dex")
        die = arts["levelScale.dice.diceValue"].number
        dice = f"1d{die}" if die > weapon["damage.diceValue"].number else dice
    granted = character.granted_by(item)
    magic = sum(character.amount(each) for each in granted if each["subType"].text == "magic")
    groups = ["weapon-attacks", f"{reach}-attacks", f"{reach}-weapon-attacks"]
    if reach == "melee" and weapon["damage"] and "Two-Handed" not in properties:
        groups.append("one-handed-melee-attacks")
    category = _CATEGORIES.get(weapon["categoryId"].number, "")
    names = category, slug(weapon["type"].text), slug(weapon["name"].text)
    is_proficient = weapon.value is _UNARMED or character.modifiers("proficiency", *names)
    mod = sheet.mod(*abilities) + magic
    to_hit = mod + sheet.prof * bool(is_proficient) + character.bonus(*groups)
    to_hit += character.adjustment(_HIT_BONUS, id).number
    more = sum(map(character.amount, character.modifiers("damage", *groups)))
    more += character.adjustment(_DAMAGE_BONUS, id).number
    name = character.adjustment(_NAME, id).text or weapon["name"].text
    changed = (e for e in granted if e["type"].text == "replace-damage-type")
    kind = next((e["subType"] for e in changed if not e["restriction"]), weapon["damageType"])
    parts = [(simplify(plus(dice, mod, more), {}), kind.text)]
    for extra in (each for each in granted if each["type"].text == "damage"):
        amount = extra.first("dice.diceString", "value").text
        if extra["restriction"]:
            sheet.report(name, amount, extra["restriction"].text)
        elif amount:
            parts.append((simplify(amount, {}), extra["subType"].text))
    critical = next((at for each, at in _CRITICALS.items() if each in character.features), 20)
    to_hit = character.adjustment(_HIT_OVERRIDE, id).number or to_hit
    return Strike(name, parts, reach, Sum("", to_hit), critical)


def _rank(spell: Node) -> tuple[bool, int]:
    level = spell["definition.level"].number
    is_ready = any(spell[each].flag for each in ("prepared", "alwaysPrepared"))
    return bool(level) and not is_ready, level


def _add_spell(character: Character, spell: Node, own: Node) -> None:
    sheet, definition = character.sheet, spell["definition"]
    name, level = definition["name"].text, definition["level"].number
    heals = not definition["tags"] or "Healing" in definition["tags"].texts
    effects = [
        each
        for each in definition["modifiers"]
        if each["type"].text == "damage" or (heals and each["subType"].text == "hit-points")
        if each.first("die.diceString", "die.fixedValue")
    ]
    if not effects or definition["asPartOfWeaponAttack"].flag:
        sheet.skip(name)
        return
    class_name = slug(own["definition.name"].text)
    cost, steps = _uses(character, name, spell["limitedUse"]), 0
    if level and not cost and spell["usesSpellSlot"].value is not False:
        cost, steps = sheet.slot_for(level, is_pact=class_name == "warlock")
    steps = max(steps, min(spell["castAtLevel"].number, max(SPELL_LEVELS)) - level)
    # An item has its own DC, so whoever holds it need be no caster.
    ability = ability_of(spell["spellCastingAbilityId"]) or casting_ability(own)
    effect, *others = effects
    if others:  # The file does not say whether they add up or are a choice.
        amounts = (f"{each['die.diceString'].text} {each['subType'].text}" for each in others)
        sheet.report(name, ", ".join(amounts))
    more = sheet.mod(ability) if effect["usePrimaryStat"].flag else 0
    more += sum(map(character.amount, character.modifiers(slug(name), "bonus-damage")))
    amount = simplify(plus(_dice(effect, 0 if level else character.level, steps), more), {})
    kind = effect["subType"].text if effect["type"].text == "damage" else HEALING
    strike = Strike(name, [(amount, kind)], "mystic", cost=cost)
    to_hit, dc = (sheet.prof + each for each in spell_bonuses(character, class_name))
    if definition["requiresAttackRoll"].flag:
        is_ranged = definition["attackType"].number == _RANGED
        to_hit += sheet.mod(ability)
        strike = replace(strike, to_hit=Sum("", to_hit), kind="ranged" if is_ranged else "melee")
    elif definition["requiresSavingThrow"].flag and kind != HEALING:
        if not (save := ability_of(definition["saveDcAbilityId"])):
            raise Unsolved("saveDcAbilityId")
        halves = _HALF.search(definition["description"].text)
        dc = spell["overrideSaveDc"].number or 8 + dc + sheet.mod(ability)
        strike = replace(strike, save=save, dc=dc, on_save="half" if halves else "none")
    sheet.add_strike(strike)


def _dice(effect: Node, character_level: int, steps: int) -> str:
    """A cantrip's are replaced as its caster rises; a higher slot adds to a spell's."""
    dice = effect.first("die.diceString", "die.fixedValue").text
    higher = {
        each["level"].number: each["dice.diceString"].text
        for each in effect["atHigherLevels.higherLevelDefinitions"]
        if each["dice.diceString"]
    }
    if character_level:
        return higher.get(max((at for at in higher if at <= character_level), default=0), dice)
    return plus(dice, *(more for at, more in higher.items() if at > 0 for _ in range(steps // at)))
