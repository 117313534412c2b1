"""A character and the transaction in which it acts."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.core.names import UnknownName
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, lines
from bot.games.solar.match import CONFLICT
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.checks import Options
from bot.games.solar.rules.conflict.state import Stage
from bot.games.solar.sheet import SOLAR_SHEET, character_in, with_character
from bot.storage.store import Store
from bot.table import channel_settings, game_masters, matches
from bot.table.caller import Caller
from bot.table.changes import Change, Changed, changing, finish
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Sheet


@dataclass
class ActingCharacter:
    """The caller's sheet within a transaction, with the table's options."""

    change: Change
    sheet: Sheet
    options: Options

    @property
    def character(self) -> Character:
        return character_in(self.sheet.content)

    async def save(self, character: Character) -> None:
        self.sheet = await store_character(self.change, self.sheet, character)

    async def finish(self, character: Character, told: Words) -> Changed:
        await self.save(character)
        return await finish(self.change, self.sheet, told)

    async def find_target(self, typed: str) -> Sheet:
        """The character that an action is aimed at; unnamed, this one."""
        if not typed.strip():
            return self.sheet
        try:
            return lookup.pick(await visible_sheets(self.change.store, self.change.caller), typed)
        except UnknownName as unknown:  # The same for every name, so that it betrays no NPC.
            unknown.text = lines(unknown.text, Text("solar-target-is-the-gms"))
            raise

    async def is_in_extended_conflict(self, *sheets: Sheet) -> bool:
        """Whether any of these characters is in the channel's extended conflict."""
        conflict = await matches.live_state(self.change.store, self.change.caller, CONFLICT)
        fighting = conflict.parties if conflict and conflict.stage is Stage.EXTENDED else ()
        return any(party.sheet_id == sheet.id for party in fighting for sheet in sheets)

    async def require_no_conflict(self) -> None:
        if await self.is_in_extended_conflict(self.sheet):
            raise Refusal("solar-after-the-conflict", name=self.sheet.name)

    async def require_free_action(self) -> None:
        """Beside a declaration it would be a second action, so that is for a GM to allow."""
        if await self.is_in_extended_conflict(self.sheet) and not await _counts_as_gm(self.change):
            raise Refusal("solar-takes-an-action", name=self.sheet.name)


async def acting_in(change: Change, sheet_name: str) -> ActingCharacter:
    settings = await channel_settings.of(change.services, change.store, change.caller.place)
    sheet = await own_sheet(change.store, change.caller, sheet_name)
    return ActingCharacter(change, sheet, Options.of(settings.options))


@asynccontextmanager
async def acting(
    services: Services, caller: Caller, sheet_name: str
) -> AsyncIterator[ActingCharacter]:
    async with changing(services, caller) as change:
        yield await acting_in(change, sheet_name)


async def own_sheet(store: Store, caller: Caller, name: str) -> Sheet:
    if (sheet := await lookup.for_game(store, caller, SOLAR_SHEET.name, name)) is None:
        raise Refusal("solar-no-sheet")
    return sheet


async def read(services: Services, caller: Caller, name: str) -> tuple[Sheet, Character]:
    async with services.database.reading() as store:
        sheet = await own_sheet(store, caller, name)
    return sheet, character_in(sheet.content)


async def store_character(change: Change, sheet: Sheet, character: Character) -> Sheet:
    return await change.fill(sheet, with_character(sheet.content, character))


async def visible_sheets(store: Store, caller: Caller) -> list[Sheet]:
    """The players' characters, the caller's own, and a GM's once they are in the conflict."""
    sheets = {each.id: each for each in await lookup.at_table(store, caller, SOLAR_SHEET.name)}
    if conflict := await matches.live_state(store, caller, CONFLICT):
        others = {party.sheet_id for party in conflict.characters()} - sheets.keys()
        for row in await store.sheets.by_ids(others):
            if row.system == SOLAR_SHEET.name:
                sheets[row.id] = Sheet.of(row)
    return list(sheets.values())


async def require_gm(change: Change) -> None:
    if not await _counts_as_gm(change):
        raise Refusal("gm-only")


async def _counts_as_gm(change: Change) -> bool:
    """Where there is no GM, the players settle it among themselves."""
    gms = await game_masters.of(change.store, change.caller.place)
    return not gms or change.caller.id in gms
