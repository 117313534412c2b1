"""Turns what someone typed, with their sheet and macros, into what the rules take."""

import re

from bot import dice
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.initiative.rules import health
from bot.games.initiative.rules.moves import Recruit
from bot.table import notation
from bot.table.caller import Caller
from bot.table.context import Table
from bot.table.sheets import finding
from bot.table.sheets.sheet import Sheet

_REACTION_FIELDS = ("reaction", "reaktion", "initiative", "initiativ")
_HIT_POINT_FIELDS = ("hp", "hit points")
_SIGNED = re.compile(r"[-+][0-9]{1,9}")


async def own_character(
    table: Table, caller: Caller, roll: str = "", sheet_name: str = ""
) -> Recruit:
    async with table.database.reading() as store:
        sheet = await (
            finding.find(store, caller, sheet_name) if sheet_name else finding.active(store, caller)
        )
        names = await notation.for_sheet(table, store, caller, sheet)
    return _recruit(sheet.name if sheet else caller.name, sheet, names, roll, "")


async def someone_else(table: Table, caller: Caller, name: str, roll: str, hp: str) -> Recruit:
    """A goblin does not roll with the GM's active sheet, but with one called Goblin if there is."""
    async with table.database.reading() as store:
        row = await store.sheets.named(caller.place.scope_id, caller.id, name_key(name))
        sheet = Sheet.of(row) if row else None
        names = await notation.for_sheet(
            table, store, caller, sheet or await finding.active(store, caller)
        )
    return _recruit(name, sheet, names, roll, hp)


async def written_out(table: Table, caller: Caller, text: str, fighter_name: str = "") -> str:
    """Fields come from the caller's sheet of the fighter's name, else from their active one."""
    async with table.database.reading() as store:
        row = await store.sheets.named(caller.place.scope_id, caller.id, name_key(fighter_name))
        sheet = Sheet.of(row) if row else await finding.active(store, caller)
        return dice.resolve(text, names=await notation.for_sheet(table, store, caller, sheet))


async def amount(table: Table, caller: Caller, typed: str) -> str:
    sign, text = health.split_amount(typed)
    if not text:
        raise Refusal("init-amount")
    return sign + (text if health.is_out_of(text) else await written_out(table, caller, text))


def _recruit(name: str, sheet: Sheet | None, names: dice.Names, roll: str, hp: str) -> Recruit:
    fields = (names.fields if sheet else None) or {}
    field = next(filter(fields.__contains__, _REACTION_FIELDS), None)
    roll, hp = roll.strip(), hp.strip()
    # A sheet's `+3` or `-1` is a bonus to the usual dice, and so is a typed `+3`.
    signed = _SIGNED.fullmatch(
        roll if roll.startswith("+") else fields[field] if field and not roll else ""
    )
    text = "" if signed else roll or (f"@{field}" if field else "")
    if not hp:
        written = (fields.get(each, "") for each in _HIT_POINT_FIELDS)
        hp = next(
            (
                each
                for each in written
                if re.fullmatch("[0-9]{1,6}", each) or health.is_out_of(each)
            ),
            "",
        )
    return Recruit(
        name,
        dice.resolve(text, names=names) if text else "",
        int(signed[0]) if signed else 0,
        dice.resolve(hp, names=names) if hp and not health.is_out_of(hp) else hp,
        sheet.id if sheet else None,
    )
