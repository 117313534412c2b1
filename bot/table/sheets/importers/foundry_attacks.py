"""The attacks and limited uses of a Foundry dnd5e actor's items, with or without activities."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.core.damage import AttackKind, OnSave
from bot.dice.damage import HEALING, TYPES
from bot.table.sheets.importers.dnd5e import Strike, cantrip_steps
from bot.table.sheets.importers.formulas import Unsolved, plus, simplify
from bot.table.sheets.importers.foundry_actor import Actor, Item
from bot.table.sheets.importers.nodes import Node

_ORDER = ("weapon", "feat", "spell")
_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_RESTS = {"sr": "short", "lr": "long", "day": "long", "dawn": "long", "dusk": "long"}
_TAG = re.compile(r"\[([^\[\]]*)\]")


@dataclass(frozen=True)
class _Activity:
    """One way to use an item. An older item has only one."""

    name: str
    action: str
    """One of `_ATTACKS`, `save`, `heal` or anything else."""
    parts: list[tuple[str, str]]
    ability: str
    bonus: str
    is_flat: bool
    critical: int
    save: str
    dc: str
    on_save: str
    is_free: bool = False
    """Of a spell that is cast already."""


def add_all(actor: Actor) -> None:
    """What is at hand comes first, in case the menu fills."""
    sheet = actor.sheet
    for each in actor.system["resources"]:
        if isinstance(each.value, dict) and (name := each["label"].text):
            rest = "short" if each["sr"].flag else "long" if each["lr"].flag else ""
            sheet.add_counter(name, each["value"].number, each["max"].number, rest)
    for item in sorted(actor.of_type(*_ORDER), key=_rank):
        with sheet.trying(item.name):
            _add(actor, item)
    for item in actor.items:
        is_armour = item.system["equipped"].flag and item.system["armor.value"].number
        if not (item.type in (*_ORDER, "class") or is_armour or item.name in actor.in_effect):
            sheet.skip(item.name)


def _rank(item: Item) -> tuple[bool, int, int]:
    system, level = item.system, item.spell_level
    is_unprepared = level > 0 and system.first("prepared", "preparation.prepared").value == 0
    return is_unprepared or not item.is_worn, _ORDER.index(item.type), level


def _add(actor: Actor, item: Item) -> None:
    sheet, system = actor.sheet, item.system
    cost, steps = _uses(actor, item), 0
    if item.type == "spell":
        level, method = system["level"].number, system.first("method", "preparation.mode").text
        if not level:
            steps = cantrip_steps(actor.level)
        elif method not in ("atwill", "innate", "ritual") and not cost:
            cost, steps = sheet.slot_for(level, is_pact=method == "pact")
    found = [_activity(item, each, steps) for each in system["activities"]]
    # Untyped dice of a spell or a feature, such as Sleep's, are no damage.
    useful = [
        each
        for each in found or [_older_activity(item, steps)]
        if each.parts and (item.type != "spell" or TYPES.find(each.parts[0][1]))
        if each.action in (*_ATTACKS, "save", "damage", "heal") and each.parts[0][1] != "temphp"
    ]
    for index, each in enumerate(useful):
        name = f"{item.name} ({each.name})" if index else item.name
        strike = _strike(actor, item, each, steps)
        sheet.add_strike(replace(strike, name=name, cost="" if index and each.is_free else cost))
    if not (useful or item.name in sheet.content.fields or item.name in actor.in_effect):
        sheet.skip(item.name)


def _uses(actor: Actor, item: Item) -> str:
    """The counter of an item that a rest refills."""
    uses = item.system["uses"]
    recovery = uses["recovery"] if isinstance(uses["recovery"].value, list) else ()
    periods = {uses["per"].text, *(each["period"].text for each in recovery)}
    rest = next((rest for period, rest in _RESTS.items() if period in periods), "")
    if not (rest and uses["max"]) or item.type == "weapon":
        return ""
    full = actor.solve(uses["max"].text)
    stores_left = uses["value"] and not uses["spent"]
    left = uses["value"].number if stores_left else full - uses["spent"].number
    return actor.sheet.add_counter(item.name, left, full, rest)


def _activity(item: Item, activity: Node, steps: int) -> _Activity:
    action, attack, damage = activity["type"].text, activity["attack"], activity["damage"]
    stored = [activity["healing"]] if action == "heal" else damage["parts"]
    parts = [_part(each, steps) for each in stored]
    if action == "attack":
        is_ranged = attack["type.value"].text == "ranged" or (
            not attack["type.value"] and item.category.endswith("R")
        )
        is_spell = (attack["type.classification"].text or item.type) == "spell"
        action = f"{'r' if is_ranged else 'm'}{'s' if is_spell else 'w'}ak"
        if item.type == "weapon" and damage["includeBase"].value is not False:
            base, kind = _part(item.system["damage.base"], 0)
            # Damage without dice is all that it is.
            adds_mod = "@mod" not in base and re.search(r"d[0-9(@]|@scale", base)
            bonus = item.system["damage.bonus"].text
            parts.insert(0, (base and plus(base, "@mod" if adds_mod else "", bonus), kind))
    save, dc = activity["save.ability"], activity["save.dc"]
    return _Activity(
        activity["name"].text or activity["type"].text,
        action,
        [each for each in parts if each[0]],
        attack["ability"].text,
        attack["bonus"].text,
        attack["flat"].flag,
        attack["critical.threshold"].number,
        next(iter(save.texts), "") if isinstance(save.value, list) else save.text,
        _dc(dc["calculation"].text, dc["formula"].text),
        damage["onSave"].text,
        is_free=activity["consumption.spellSlot"].value is False and item.type == "spell",
    )


def _part(part: Node, steps: int) -> tuple[str, str]:
    count, sides = part["number"].number, part["denomination"].number
    steps = {"whole": steps, "half": steps // 2}.get(part["scaling.mode"].text, 0)
    more = steps * part["scaling.number"].number
    if part["custom.enabled"].flag:
        formula = part["custom.formula"].text
        formula = re.sub(r"^[0-9]{1,3}(?=d)", lambda own: str(int(own[0]) + more), formula)
    else:
        formula = plus(f"{count + more}d{sides}" if count and sides else "", part["bonus"].text)
    kind = next(iter(part["types"].texts), "")
    return formula and plus(formula, *[part["scaling.formula"].text] * steps), kind


def _older_activity(item: Item, steps: int) -> _Activity:
    system, action = item.system, item.system["actionType"].text
    parts = [(*each.texts, "", "")[:2] for each in system["damage.parts"]]
    mode = system["scaling.mode"].text
    if parts and mode in ("cantrip", "level"):
        more = system["scaling.formula"].text or (parts[0][0] if mode == "cantrip" else "")
        parts[0] = (plus(parts[0][0], *[more] * steps), parts[0][1])
    save, is_cantrip = system["save"], item.type == "spell" and not system["level"].number
    if action not in (*_ATTACKS, "heal"):
        action = "save" if save["ability"] else "damage"
    return _Activity(
        "",
        action,
        [(formula, kind) for formula, kind in parts if formula],
        system["ability"].text,
        system.first("attack.bonus", "attackBonus").text,
        system["attack.flat"].flag,
        system["critical.threshold"].number,
        save["ability"].text,
        _dc(save["scaling"].text, save["dc"].text),
        "none" if is_cantrip else "half",
    )


def _dc(method: str, formula: str) -> str:
    if method in ("", "flat"):
        return formula
    return "@spelldc" if method in ("spell", "spellcasting") else f"@abilities.{method}.dc"


def _strike(actor: Actor, item: Item, activity: _Activity, steps: int) -> Strike:
    system, action = item.system, activity.action
    known = actor.known | dict(_references(actor, item, activity, steps))
    magic = system["magicalBonus"].text if item.has_magic else ""
    untyped = HEALING if action == "heal" else ""
    parts = [(formula, kind or untyped) for formula, kind in activity.parts]
    if action in _ATTACKS:
        formula, kind = parts[0]
        parts[0] = plus(formula, magic, actor.formula(f"bonuses.{action}.damage")), kind
    for formula, kind in parts:
        if {TYPES.find(tag) for tag in _TAG.findall(formula)} - {None, "", kind}:
            raise Unsolved(formula)  # Two types in one part.
    damage = [(simplify(_TAG.sub("", formula), known), kind) for formula, kind in parts]
    reach: AttackKind = "ranged" if action[0] == "r" else "melee"
    is_mystic = item.type == "spell" and action not in _ATTACKS
    strike = Strike(item.name, damage, "mystic" if is_mystic else reach)
    if action in _ATTACKS:
        own = ("@mod", "@prof" if _is_proficient(actor, item) else "", magic)
        others = () if activity.is_flat else (*own, actor.formula(f"bonuses.{action}.attack"))
        flag = "spell" if item.type == "spell" else "weapon"
        critical = actor.solve(actor.word(f"flags.dnd5e.{flag}CriticalThreshold")) or 20
        to_hit = simplify(plus(activity.bonus, *others), known)
        return replace(strike, to_hit=to_hit, critical=min(critical, activity.critical or 20))
    if action == "save" and activity.on_save != "full":
        dc = simplify(activity.dc, known)
        if dc.dice or not (dc.number and activity.save):
            raise Unsolved("DC")
        on_save: OnSave = "none" if activity.on_save == "none" else "half"
        return replace(strike, save=activity.save, dc=dc.number, on_save=on_save)
    return strike


def _references(
    actor: Actor, item: Item, activity: _Activity, steps: int
) -> Iterator[tuple[str, str | int]]:
    """What an item's formulas know besides the actor's."""
    system, mods = item.system, actor.sheet.mods
    casting = system["ability"].text if item.type == "spell" else ""
    source = system.first("sourceClass", "sourceItem").text.removeprefix("class:")
    casting = casting or actor.casting.get(source) or actor.casting[""]
    stored = system["properties"]
    is_old = isinstance(stored.value, dict)
    is_finesse = stored["fin"].flag if is_old else "fin" in stored.texts
    is_physical = activity.action.endswith("wak") or (
        item.type == "weapon" and activity.action not in _ATTACKS
    )
    if activity.ability and activity.ability != "spellcasting":
        abilities = [activity.ability]
    elif activity.ability or item.type == "spell" or not is_physical:
        abilities = [casting]
    elif is_finesse or (item.category == "natural" and system["activities"]):
        abilities = ["str", "dex"]
    elif item.category.endswith(("R", "M")):
        abilities = ["dex" if item.category.endswith("R") else "str"]
    else:
        abilities = ["dex" if activity.action == "rwak" else "str"]
    if activity.ability == "none":
        yield "mod", 0
    elif mods.keys() >= set(abilities):
        yield "mod", actor.sheet.mod(*abilities)
    if casting in mods:
        yield "spelldc", actor.known[f"abilities.{casting}.dc"]
    level = item.spell_level
    yield "item.level", level and level + steps
    yield "scaling", steps + 1
    yield "scaling.increase", steps


def _is_proficient(actor: Actor, item: Item) -> bool:
    if item.system["proficient"]:
        return item.system["proficient"].decimal > 0
    if actor.is_npc or item.type != "weapon" or item.category == "natural":
        return True
    names = {item.category[:3], item.system.first("type.baseItem", "baseItem").text}
    return not names.isdisjoint(actor.words("traits.weaponProf.value"))
