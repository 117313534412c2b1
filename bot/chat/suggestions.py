"""Autocomplete that several commands share."""

from collections import Counter

from bot.chat.cog import Autocomplete, Suggestions, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.chat.render import MAX_CHOICE
from bot.core.names import completions, name_key
from bot.core.reply import Choice
from bot.table.notation import completions_for
from bot.table.sheets import finding
from bot.table.sheets.sheet import Sheet


@suggests
async def notation(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    """What was typed comes first, because Enter takes the first suggestion."""
    if len(typed) > MAX_CHOICE:
        return []
    return dict.fromkeys([typed, *await completions_for(desk.table, exchange.caller, typed)])


def sheets_of(system: str | None) -> Autocomplete:
    @suggests
    async def names(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
        sheets = (each.sheet for each in await finding.listing(desk.table, exchange.caller))
        return sheet_choices(
            exchange, typed, [each for each in sheets if system in (None, each.system)]
        )

    return names


def sheet_choices(exchange: Exchange, typed: str, sheets: list[Sheet]) -> list[Choice]:
    """Someone else's sheet goes by its reference, since two players may choose one name."""
    names = Counter(name_key(sheet.name) for sheet in sheets)
    choices = {}
    for sheet in sheets:
        is_own = sheet.owner_id == exchange.caller.id
        label = sheet.name if is_own else f"{sheet.name} ({sheet.owner_name})"
        choices[label] = (
            sheet.name if is_own and names[name_key(sheet.name)] == 1 else sheet.reference
        )
    return [Choice(label, choices[label]) for label in completions(typed, choices)]


sheet_names = sheets_of(None)
