"""Foundry's Eon actors: characters, opponents and creatures of Eon IV and V."""

import unicodedata

from bot.core.damage import SheetAttack
from bot.table.sheets.importers.builder import Builder
from bot.table.sheets.importers.nodes import Node
from bot.table.sheets.types import SheetType

_POINTS_A_DIE = 4
_WEAPONS = ("Närstridsvapen", "Avståndsvapen", "Sköld")
_DAMAGE_TYPES = ("hugg", "kross", "stick")
_SPELLINGS = {
    unicodedata.normalize("NFD", name.lower().replace(" ", "")).encode("ascii", "ignore"): name
    for name in (
        *("Tålighet", "Rörlighet", "Utstrålning", "Förflyttning", "Självkontroll", "Båge"),
        *("Sköld", "Slagsmål", "Svärd", "Fingerfärdighet", "Gömma", "Klättra", "Låsdyrkning"),
        *("Förnimma", "Förvränga", "Berättarkonst", "Genomskåda", "Skumraskaffärer", "Sång"),
        *("Krigföring", "Kulturkännedom", "Läkekonst", "Genomsöka", "Spåra", "Överlevnad"),
        *("Blåsrör", "Köra vagn", "Naturlära", "Sjömannaskap", "Teoretisk magi"),
    )
}
"""Foundry's keys lack spaces, å, ä and ö."""


def read(kind: SheetType, file: Node) -> Builder:
    sheet, system = Builder(kind, file["name"].text), file.first("system", "data")
    derived = system["harleddegenskaper"].required
    for key, each in (system["grundegenskaper"].named() | derived.named()).items():
        if key != "initiativ":  # The tracker rolls Reaktion.
            sheet.set(_name(key), _total(each))
    skills, items = {}, [*file["items"]]
    for item in items:
        name, own = _name(item["name"].text), item.first("system", "data")
        if item["type"].text == "Färdighet":
            skills[own["id"].text] = own["varde"]
            sheet.set(name, _dice(own["varde"]))
        elif item["type"].text not in _WEAPONS:
            sheet.skip(name)
    defence = system["skada.forsvar"]
    sheet.set(_name(defence["namn"].text) or "Försvar", _dice(defence["totalt"]))
    sheet.set("Smärta", max(system["skada.smarta"].number, 0))
    sheet.set("Utmattning", max(system["skada.utmattning.varde"].number, 0))
    focus = system["egenskap.fokus"]
    sheet.add_counter("Fokus", focus["varde"].number, focus["max"].number, "")
    for item in items:
        if item["type"].text in _WEAPONS:
            _weapon(sheet, item, skills, derived["grundskada.totalt"])
    return sheet


def _weapon(sheet: Builder, item: Node, skills: dict[str, Node], base: Node) -> None:
    """With the best of its types of damage. Only a ranged one does without Grundskada."""
    name, own = _name(item["name"].text), item.first("system", "data")
    is_ranged, group = item["type"].text == "Avståndsvapen", own["grupp"].text
    to_hit = _dice(skills[group] if group and group in skills else own["traffa"])
    ways = {each: own[each] for each in _DAMAGE_TYPES if own[each]["aktiv"].flag}
    kind = max(ways, key=lambda each: _points(ways[each]), default=own["skadetyp"].text)
    damage = _dice(ways.get(kind, own["skada"]), *(() if is_ranged else (base,)))
    if to_hit and damage:
        typed = f"{damage} {kind}" if kind in _DAMAGE_TYPES else damage
        sheet.add_attack(SheetAttack(name, typed, to_hit, kind="ranged" if is_ranged else "melee"))
    else:
        sheet.report(name)


def _name(text: str) -> str:
    """Newer files name a skill by the key of its translation."""
    key = text.rpartition(".")[2] if text.startswith("eon.") else text
    return _SPELLINGS.get(key.encode(), key[:1].upper() + key[1:])


def _total(attribute: Node) -> str:
    total = attribute["totalt"] if isinstance(attribute.value, dict) else attribute
    return _dice(total) if isinstance(total.value, dict) else str(total.number or "")


def _points(value: Node) -> int:
    return value["tvarde"].number * _POINTS_A_DIE + value["bonus"].number


def _dice(*values: Node) -> str:
    """Their sum, if it has a die. A bonus of -1 stays, as Eon writes it."""
    dice, bonus = (sum(each[key].number for each in values) for key in ("tvarde", "bonus"))
    if bonus != -1:
        dice, bonus = divmod(sum(map(_points, values)), _POINTS_A_DIE)
    return f"{dice}T6{bonus:+}".removesuffix("+0") if dice > 0 else ""
