"""`/eon check`: an open-ended roll against a difficulty."""

from bot import dice
from bot.core.damage import Damage
from bot.games.initiative.check import EON_CHECK, Outcome
from bot.games.initiative.rules import eon
from bot.games.initiative.sheet import EON_SHEET
from bot.table import rolls
from bot.table.caller import Caller
from bot.table.changes import Change
from bot.table.game import Tap
from bot.table.records import Record, Request, Result, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Sheet


async def roll_check(
    services: Services,
    caller: Caller,
    request: Request,
    difficulty: int | None,
    visibility: Visibility,
) -> Record:
    typed, label = rolls.checked_label(request.dice), rolls.checked_label(request.label)
    async with rolls.checking(services, caller, visibility) as change:
        names_a_field = bool(eon.names_in(typed))
        sheet = await _sheet(change, request.sheet) if request.sheet or names_a_field else None
        fields = EON_SHEET.notation(sheet.content) if sheet else None
        value = eon.value_of(typed, fields, sheet.content.fields if sheet else ())
        pain = EON_SHEET.pain(sheet.content, typed) if sheet else 0
        notation = value.more(-pain).notation
        if difficulty is not None:
            notation += f" vs {difficulty}"
        (roll,) = dice.roll(notation, change.dice)
        title = label or (typed if names_a_field else "")
        gained = eon.upper_hand(roll.total, difficulty or 0) if roll.success else None
        outcome = Outcome(gained, (Damage(max(roll.total, 0), label=title or roll.notation),), pain)
        character = sheet.name if sheet else ""
        result = Result(Request(notation, title), (roll,), character, EON_CHECK.of(outcome))
        return await rolls.keep(change, result, visibility)


async def tapped(services: Services, caller: Caller, tap: Tap) -> Record:
    request = Request(tap.check, sheet=tap.sheet.reference)
    return await roll_check(services, caller, request, None, tap.visibility)


async def _sheet(change: Change, name: str) -> Sheet | None:
    sheet = await lookup.for_game(change.store, change.caller, EON_SHEET.name, name)
    if sheet:
        await lookup.note_use(change.store, change.caller, sheet)
    return sheet
