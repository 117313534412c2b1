"""Characters from other tools' JSON, which is recognised by its content."""

from dataclasses import dataclass

from pydantic import JsonValue

from bot.table.sheets.sheet import Content
from bot.table.sheets.types import SheetType, SheetTypes

MAX_ENTRIES = 200_000


@dataclass
class Builder:
    """A sheet in the making."""

    kind: SheetType
    name: str
    content: Content
    left: list[str]
    unsolved: list[str]


def read(types: SheetTypes, document: JsonValue) -> Builder | None:
    return None
