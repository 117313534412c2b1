"""D&D Beyond's character JSON, which holds choices and modifiers but no totals."""

from bot.dice.damage import TYPES
from bot.table.sheets.importers import beyond_attacks, dnd5e
from bot.table.sheets.importers.beyond_character import NAMES, Character, ability_of, slug
from bot.table.sheets.importers.builder import ABILITIES
from bot.table.sheets.importers.dnd5e import SKILLS, Bonus, Class, DndBuilder
from bot.table.sheets.importers.nodes import Node
from bot.table.sheets.types import SheetType

_LIGHT, _MEDIUM, _HEAVY, _SHIELD = range(1, 5)
_AC_OVERRIDE, _AC_MAGIC, _AC_OTHER, _AC_BASE = range(1, 5)
_SKILL_OVERRIDE, _SKILL_ABILITY, _SAVE_OVERRIDE = 23, 27, 38
"""After an override come two bonuses, and then the proficiency."""
_PROFICIENCIES = {1: 0, 2: 0.5, 3: 1, 4: 2}
_ROUNDED_UP = 2
_RESISTANCES = {"resist": "resistance", "immune": "immunity", "vulnerable": "vulnerability"}


def read(kind: SheetType, file: Node) -> DndBuilder:
    sheet = DndBuilder(kind, file["name"].text)
    character = Character(sheet, file)
    classes = [_class(sheet, each) for each in character.classes]
    sheet.classes(classes)
    prof = dnd5e.proficiency(character.level) + character.bonus("proficiency-bonus")
    sheet.abilities({name: _score(character, name) for name in ABILITIES}, prof)
    with sheet.trying("hp"):
        _hit_points(character)
    sheet.override("ac", _armour_class(character))
    _training(character)
    _spellcasting(character, classes)
    for field, type in _RESISTANCES.items():
        sheet.set_list(field, (e for e in TYPES if e and character.modifiers(type, e)))
    sheet.condition(
        inspired=file["inspiration"].flag,
        successes=file["deathSaves.successCount"].number,
        failures=file["deathSaves.failCount"].number,
    )
    beyond_attacks.add_all(character)
    character.report_other_modifiers()
    return sheet


def _class(sheet: DndBuilder, own: Node) -> Class:
    definition, name = own["definition"], own["definition.name"].text
    casts = definition["canCastSpells"].flag or own["subclassDefinition.canCastSpells"].flag
    rules = own.first("definition.spellRules", "subclassDefinition.spellRules")
    has_pact = name == "Warlock"
    divisor = rules["multiClassSpellSlotDivisor"].number if casts and not has_pact else 0
    if casts and not (divisor or has_pact):
        sheet.report("caster", name)
    return Class(
        name,
        own["level"].number,
        definition["hitDice"].number,
        own["hitDiceUsed"].number,
        divisor,
        rounds_up=rules["multiClassSpellSlotRounding"].number == _ROUNDED_UP,
        has_pact=has_pact,
    )


def _score(character: Character, ability: str) -> int:
    def stored(key: str) -> Node:
        found = (each for each in character.file[key] if ability_of(each["id"]) == ability)
        return next(found, Node(None, f"{character.file[key].place}.{ability}"))["value"]

    subtype = f"{NAMES[ability]}-score"
    raised = character.modifiers("bonus", "ability-score-maximum")
    most = 20 + sum(e["value"].number for e in raised if ability_of(e["statId"]) in ("", ability))
    base = stored("stats").required.number
    score = min(base + character.bonus(subtype), max(most, base)) + stored("bonusStats").number
    floors = (each["value"].number for each in character.modifiers("set", subtype))
    return stored("overrideStats").number or max([score, *floors])


def _hit_points(character: Character) -> None:
    file = character.file
    full = file["baseHitPoints"].required.number + file["bonusHitPoints"].number
    full += character.sheet.mods["con"] * character.level
    for each in character.modifiers("bonus", "hit-points"):
        full += 0 if each["dice"] else character.amount(each)  # With dice, it is healing.
    for each in character.modifiers("bonus", "hit-points-per-level"):
        full += character.amount(each) * character.levels_for(each)
    full = file["overrideHitPoints"].number or full
    left = full - file["removedHitPoints"].number
    character.sheet.hit_points(left, full, file["temporaryHitPoints"].number)


def _armour_class(character: Character) -> int:
    """The best of the ways that it has."""
    dex, worn = character.sheet.mods["dex"], dict[int, int]()
    for item in character.items:
        if item["equipped"].flag and (kind := item["definition.armorTypeId"].number):
            worn[kind] = max(worn.get(kind, 0), item["definition.armorClass"].number)

    def values(subtype: str) -> list[int]:
        return [character.amount(each) for each in character.modifiers("set", subtype)]

    shield, medium = worn.pop(_SHIELD, 0), max([2, *values("ac-max-dex-armored-modifier")])
    of_dex = {_MEDIUM: min(dex, medium), _HEAVY: 0}
    armoured = character.bonus("armored-armor-class")
    unarmoured = character.bonus("unarmored-armor-class")
    ways = [value + of_dex.get(kind, dex) + armoured for kind, value in worn.items()]
    defences = character.modifiers("set", "unarmored-armor-class")
    if not worn:
        ignores_dex = character.modifiers("ignore", "unarmored-dex-ac-bonus")
        own_dex = 0 if ignores_dex else min([dex, *values("ac-max-dex-modifier")])
        # A monk's, which is by Wisdom, is lost with a shield.
        usable = (e for e in defences if not (shield and ability_of(e["statId"]) == "wis"))
        own = [10 + own_dex + character.amount(each) for each in usable]
        ways = [each + unarmoured for each in (10 + dex, *own, *values("minimum-base-armor"))]
    total = (character.adjustment(_AC_BASE).number or max(ways)) + shield
    total += character.bonus("armor-class")
    total += character.adjustment(_AC_MAGIC).number + character.adjustment(_AC_OTHER).number
    return character.adjustment(_AC_OVERRIDE).number or total


def _training(character: Character) -> None:
    sheet, skills, saves = character.sheet, {}, {}

    def bonus(ability: str, *subtypes: str) -> Bonus:
        others = sheet.mods[ability] + character.bonus(*subtypes)
        for type, times in {"expertise": 2, "twice-proficiency": 2, "proficiency": 1}.items():
            if character.modifiers(type, *subtypes):
                return Bonus(times, others)
        if character.modifiers("half-proficiency-round-up", *subtypes):
            return Bonus(0.5, others + sheet.prof % 2)
        return Bonus(0.5 if character.modifiers("half-proficiency", *subtypes) else 0, others)

    def check(ability: str, name: str) -> Bonus:
        return bonus(ability, name, "ability-checks", f"{NAMES[ability]}-ability-checks")

    def adjusted(found: Bonus, first: int, id: int) -> Bonus:
        override, magic, other, rank = (character.adjustment(first + e, id) for e in range(4))
        times = _PROFICIENCIES.get(rank.number, found.proficiency)
        if override:
            return Bonus(times, override.number - sheet.total(Bonus(times, 0)))
        return Bonus(times, found.others + magic.number + other.number)

    for id, (name, ability) in enumerate(SKILLS.items(), 2):
        own = ability_of(character.adjustment(_SKILL_ABILITY, id)) or ability
        skills[name] = adjusted(check(own, name.replace("_", "-")), _SKILL_OVERRIDE, id)
    for id, name in enumerate(ABILITIES, 1):
        found = bonus(name, "saving-throws", f"{NAMES[name]}-saving-throws")
        saves[name] = adjusted(found, _SAVE_OVERRIDE, id)
    sheet.training(skills, saves)
    sheet.override("initiative", sheet.total(check("dex", "initiative")))


def _spellcasting(character: Character, classes: list[Class]) -> None:
    sheet, file = character.sheet, character.file
    used = {f"slots{each['level'].number}": each["used"].number for each in file["spellSlots"]}
    used["pact"] = sum(each["used"].number for each in file["pactMagic"])
    for name, full in sheet.slots(classes).items():
        sheet.set_counter(name, full - used.get(name, 0), full)
    for own in sorted(character.classes, key=lambda each: -each["level"].number):
        if ability := beyond_attacks.casting_ability(own):
            name = slug(own["definition.name"].text)
            sheet.spellcasting(ability, *beyond_attacks.spell_bonuses(character, name))
            return
