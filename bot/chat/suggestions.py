"""Autocomplete that several commands share."""

from bot.chat.cog import Autocomplete, Suggestions, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.chat.render import MAX_CHOICE
from bot.core.names import completions
from bot.core.reply import Choice
from bot.table.notation import completions_for
from bot.table.sheets import finding


@suggests
async def notation(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    """What was typed comes first, because Enter takes the first suggestion."""
    if len(typed) > MAX_CHOICE:
        return []
    return dict.fromkeys([typed, *await completions_for(desk.table, exchange.caller, typed)])


def sheets_of(system: str | None) -> Autocomplete:
    @suggests
    async def names(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
        choices = {}
        for sheet in (each.sheet for each in await finding.listing(desk.table, exchange.caller)):
            if system not in (None, sheet.system):
                continue
            if sheet.owner_id == exchange.caller.id:
                choices[sheet.name] = sheet.name
            else:
                choices[f"{sheet.name} ({sheet.owner_name})"] = sheet.reference
        return [Choice(label, choices[label]) for label in completions(typed, choices)]

    return names


sheet_names = sheets_of(None)
