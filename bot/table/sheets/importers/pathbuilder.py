"""Pathbuilder 2e's exported builds."""

import re
from collections import Counter

from bot.core.damage import SheetAttack
from bot.table.sheets.importers.builder import ABILITIES, Builder
from bot.table.sheets.importers.formulas import Unsolved, plus, simplify
from bot.table.sheets.importers.nodes import Node
from bot.table.sheets.types import SheetType

_RANKS = {2: "trained", 4: "expert", 6: "master", 8: "legendary"}
_SAVES = {"fortitude": "con", "reflex": "dex", "will": "wis"}
_SKILLS = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "stealth", "thievery"), "dex"),
    **dict.fromkeys(("arcana", "crafting", "occultism", "society"), "int"),
    **dict.fromkeys(("medicine", "nature", "religion", "survival"), "wis"),
    **dict.fromkeys(("deception", "diplomacy", "intimidation", "performance"), "cha"),
}
_ARMOUR = {
    "padded": (0, 0),
    "leather": (1, 0),
    **dict.fromkeys(("studded leather", "chain shirt"), (1, 1)),
    **dict.fromkeys(("hide", "scale mail"), (2, 2)),
    **dict.fromkeys(("chain mail", "breastplate"), (2, 3)),
    **dict.fromkeys(("splint mail", "half plate"), (3, 3)),
    "full plate": (3, 4),
}
"""The check penalty, and the Strength that lifts it. An export holds neither."""
_DAMAGE_TYPES = {"B": "bludgeoning", "P": "piercing", "S": "slashing"}
_RANGED = re.compile(
    r"bow\b|sling|dart|javelin|shuriken|blowgun|bomb|pistol|musket|arbalest|- ranged"
)
_EXTRA_DAMAGE = re.compile(r"\+?([0-9]{1,2}(?:d[0-9]{1,2})?) ([a-z]{1,20})")


def read(kind: SheetType, build: Node) -> Builder:
    sheet, level = Builder(kind, build["name"].text), build["level"].required.number
    mods = {name: (build["abilities"][name].required.number - 10) // 2 for name in ABILITIES}
    for name, value in {**mods, "level": level}.items():
        sheet.set(name, value)
    sheet.set_list("Class", (build["class"].text, build["dualClass"].text))
    sheet.set("Ancestry", build["ancestry"].text)
    health = build["attributes"]
    each_level = health["classhp"].required.number + health["bonushpPerLevel"].number + mods["con"]
    full = health["ancestryhp"].required.number + health["bonushp"].number + level * each_level
    sheet.set_counter("hp", full, full)
    _statistics(sheet, build, mods, level)
    sheet.set_list("resist", (each.lower() for each in build["resistances"].texts))
    kinds = Counter(each["name"].text for each in build["weapons"])
    for weapon in build["weapons"]:
        with sheet.trying(name := weapon["name"].text):
            sheet.add_attack(_strike(sheet, weapon, is_alone=kinds[name] == 1))
    _spells(sheet, build)
    sheet.skip(*(name for each in build["feats"] for name in _name_in(each)))
    sheet.skip(*build["specials"].texts)
    sheet.skip(*(name for each in build["equipment"] for name in _name_in(each)))
    return sheet


def _name_in(row: Node) -> list[str]:
    return [each.text for each in [*row][:1]]


def _statistics(sheet: Builder, build: Node, mods: dict[str, int], level: int) -> None:
    stored = build["proficiencies"].required
    worn = (e for e in build["armor"] if e["worn"].flag and e["prof"].text != "shield")
    armour = next(worn, Node(None))
    casters = sorted(build["spellCasters"], key=lambda each: each["innate"].flag)
    abilities = {"perception": "wis", **_SAVES, **_SKILLS}
    ranks = {name: stored[name].number for name in abilities}
    ranks["ac"] = stored[armour["prof"].text or "unarmored"].number
    ranks["melee"] = ranks["ranged"] = max(stored["simple"].number, stored["martial"].number)
    ranks["spell_attack"] = casters[0]["proficiency"].number if casters else 0
    for rank, field in _RANKS.items():
        # The sheet takes everyone to be trained in all but these.
        options = (*_SKILLS, "spell_attack") if field == "trained" else ranks
        sheet.set_list(field, (name for name in options if ranks[name] == rank))
    if casters and (mod := mods.get(casters[0]["ability"].text)) is not None:
        sheet.override("casting", mod)
    penalties = _armour(sheet, build["acTotal"], armour, mods)
    bonuses = {
        name.lower(): {kind: each.number for kind, each in kinds.named().items()}
        for name, kinds in build["mods"].named().items()
    }
    for name in _SAVES:  # Only newer exports list the rune among the bonuses.
        own = bonuses.setdefault(name, {})
        own["Item Bonus"] = max(own.get("Item Bonus", 0), _grade(armour["res"].text))

    def total(name: str, ability: str, rank: int) -> int:
        return mods[ability] + (rank and rank + level) + sum(bonuses.pop(name.lower(), {}).values())

    for name, ability in abilities.items():
        sheet.override(name, total(name, ability, ranks[name]) - penalties.get(name, 0))
    for lore in build["lores"]:
        subject, training, *_ = (*lore, Node(None), Node(None))
        name = f"{subject.text.removesuffix(' Lore')} Lore"
        sheet.set(name, f"{total(name, 'int', training.number):+}")
    if (key := build["keyability"].text) in mods:
        sheet.set("Class DC", 10 + total("class dc", key, stored["classDC"].number))
    for name, kinds in bonuses.items():
        sheet.report(name, f"{sum(kinds.values()):+}")
    if any(_name_in(each) == ["Untrained Improvisation"] for each in build["feats"]):
        sheet.report("Untrained Improvisation")


def _armour(sheet: Builder, total: Node, armour: Node, mods: dict[str, int]) -> dict[str, int]:
    """Sets AC, and gives each skill's penalty."""
    if total["acTotal"]:
        sheet.override("armor", total["acItemBonus"].number)
        if total["acAbilityBonus"] and total["acAbilityBonus"].number < mods["dex"]:
            sheet.set("dex_cap", total["acAbilityBonus"].number)
        sheet.override("ac", total["acTotal"].number)
    else:
        sheet.report("ac")
    name = armour["name"].text.lower().removesuffix(" armor")
    if armour["prof"].text in ("", "unarmored"):
        return {}
    if name not in _ARMOUR:
        sheet.report("armor_penalty", armour["name"].text)
        return {}
    penalty, strength = _ARMOUR[name]
    is_noisy = is_flexible = name.startswith("chain")
    if mods["str"] >= strength:
        return {"stealth": penalty * is_noisy}
    sheet.override("armor_penalty", -penalty)
    spared = ("acrobatics", "athletics") if is_flexible else ()
    return {e: penalty for e in _SKILLS if _SKILLS[e] in ("str", "dex") and e not in spared}


def _grade(rune: str) -> int:
    """Of a striking or a resilient rune."""
    return 3 if "major" in rune.lower() else 2 if "greater" in rune.lower() else int(bool(rune))


def _strike(sheet: Builder, weapon: Node, *, is_alone: bool) -> SheetAttack:
    """Named without its runes if that leaves no doubt, so that a new rune updates it."""
    if not weapon["attack"]:  # Nor does an older export say which attribute the weapon uses.
        raise Unsolved
    name, kind = weapon["name"].text, weapon["damageType"].text
    dice = f"{1 + _grade(weapon['str'].text)}{weapon['die'].required.text}"
    amount = simplify(plus(dice, weapon["damageBonus"].number), {})
    parts = [f"{amount} {_DAMAGE_TYPES.get(kind, 'damage')}"]
    for extra in weapon["extraDamage"].texts:
        found = _EXTRA_DAMAGE.fullmatch(extra.lower())
        if found and found[2] != "precision":  # That depends on the target.
            parts.append(f"{found[1]} {found[2]}")
        else:
            sheet.report(name, extra)
    if weapon["increasedDice"].flag:  # The export does not say whether its die includes that.
        sheet.report(name, "increasedDice")
    shown = weapon["display"].text or name
    return SheetAttack(
        name if is_alone and name and shown.endswith(name) else shown,
        " + ".join(parts),
        f"{weapon['attack'].number:+}",
        kind="ranged" if _RANGED.search(name.lower()) else "melee",
    )


def _spells(sheet: Builder, build: Node) -> None:
    """Their slots. Of the spells themselves, an export has only the names."""
    casters = [*build["spellCasters"]]
    rows = [each["perDay"].named() for each in casters if not each["innate"].flag]
    for rank in map(str, range(1, 11)):
        slots = sum(row[rank].number for row in rows if rank in row)
        sheet.set_counter(f"slots{rank}", slots, slots)
    focus = build.first("focusPoints", "focus.focusPoints").number
    sheet.set_counter("focus", focus, focus)
    for caster in casters:
        sheet.skip(*(name for each in caster["spells"] for name in each["list"].texts))
