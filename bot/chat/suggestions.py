"""Autocomplete that several commands share."""

from bot.chat.cog import Suggestions, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.core.names import completions
from bot.core.reply import Choice
from bot.table.notation import completions_for
from bot.table.sheets import finding


@suggests
async def notation(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    """What was typed comes first, because Enter takes the first suggestion."""
    if len(typed) > 100:
        return []
    return dict.fromkeys([typed, *await completions_for(desk.table, exchange.caller, typed)])


@suggests
async def sheet_names(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return await sheet_choices(desk, exchange, typed)


async def sheet_choices(
    desk: Desk, exchange: Exchange, typed: str, system: str | None = None
) -> list[Choice]:
    choices = {}
    for listed in await finding.listing(desk.table, exchange.caller):
        sheet = listed.sheet
        if system not in (None, sheet.system):
            continue
        if sheet.owner_id == exchange.caller.id:
            choices[sheet.name] = sheet.name
        else:
            choices[f"{sheet.name} ({sheet.owner_name})"] = sheet.reference
    return [Choice(label, choices[label]) for label in completions(typed, choices)]
