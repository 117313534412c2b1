"""Characters from other tools' JSON, which is recognised by its content."""

from pydantic import JsonValue

from bot.table.sheets.importers import beyond, foundry_dnd5e, foundry_eon, pathbuilder
from bot.table.sheets.importers.builder import Builder
from bot.table.sheets.importers.nodes import Node
from bot.table.sheets.types import SheetTypes, type_named


def read(types: SheetTypes, document: JsonValue) -> Builder | None:
    """`None` if it is from no tool that Alea knows."""
    file = Node(document)
    match document, _foundry_system(document):
        case {"format": "alea-sheet"}, _:
            return None
        case {"type": "character" | "npc"}, "dnd5e":
            return foundry_dnd5e.read(type_named(types, "dnd5e"), file)
        case {"type": _, "items": _}, "eon-rpg":
            return foundry_eon.read(type_named(types, "eon"), file)
        case {"build": {"ancestry": _} | {"proficiencies": _}}, _:
            return pathbuilder.read(type_named(types, "pf2"), file["build"])
        case {"data": {"baseHitPoints": _}} | {"character": {"baseHitPoints": _}}, _:
            return beyond.read(type_named(types, "dnd5e"), file.first("data", "character"))
        case {"baseHitPoints": _}, _:
            return beyond.read(type_named(types, "dnd5e"), file)
    return None


def _foundry_system(document: JsonValue) -> str | None:
    """Older actors do not name theirs."""
    match document:
        case {"_stats": {"systemId": str(name)}}:
            return name
        case {"flags": {"exportSource": {"system": str(name)}}}:
            return name
        case {"system": dict(system)} | {"data": dict(system)}:
            if "harleddegenskaper" in system:
                return "eon-rpg"
            if "abilities" in system and "saves" not in system:  # Pathfinder's have both.
                return "dnd5e"
    return None
