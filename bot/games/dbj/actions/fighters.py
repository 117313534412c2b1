"""Finds a player's fighter, and builds or changes their own."""

from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.games.dbj.rules import parser
from bot.games.dbj.rules.fighter import Fighter
from bot.games.dbj.sheet import FIGHTER_SHEET
from bot.table.caller import Caller
from bot.table.changes import Changed, changing, finish
from bot.table.services import Services
from bot.table.sheets import editing, lookup
from bot.table.sheets.editing import checked_sheet_name
from bot.table.sheets.sheet import Content


async def find(services: Services, caller: Caller, typed: str = "") -> Fighter:
    """A sheet of the caller's, or a shipped fighter. Unnamed, their fighter or else Nappa."""
    async with services.database.reading() as store:
        own = await store.sheets.named(caller.place.scope_id, caller.id, name_key(typed))
        name = parser.SHIPPED_NAMES.find(typed)
        if name and not (own and own.system == FIGHTER_SHEET.name):
            return parser.SHIPPED[name]
        try:
            sheet = await lookup.for_game(store, caller, FIGHTER_SHEET.name, typed)
        except UnknownName:
            sheets = await store.sheets.owned(caller.place.scope_id, caller.id)
            known = (*parser.SHIPPED, *(each.name for each in sheets))
            raise UnknownName("dbj-unknown-fighter", typed, known) from None
    if sheet is None:
        return parser.DEFAULT_FIGHTER
    try:
        return parser.parse_fighter(sheet.name, sheet.content.fields)
    except Refusal as unfinished:
        raise Refusal("dbj-not-ready", name=sheet.name, reason=unfinished.text) from None


async def build(services: Services, caller: Caller, name: str, fields: dict[str, str]) -> Changed:
    async with changing(services, caller) as change:
        sheet = await change.create(checked_sheet_name(name), FIGHTER_SHEET.name, Content(fields))
        return await finish(change, sheet, Text("sheet-created", name=sheet.name))


async def set_move(
    services: Services, caller: Caller, sheet_name: str, field: str, text: str
) -> Changed:
    async with services.database.reading() as store:
        if (sheet := await lookup.for_game(store, caller, FIGHTER_SHEET.name, sheet_name)) is None:
            raise Refusal("dbj-no-sheet")
    return await editing.set_field(services, caller, sheet.reference, field, text)
