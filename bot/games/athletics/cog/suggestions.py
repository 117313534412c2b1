"""Autocomplete for `/athletics`: the caller's sheets, and targets from the tracker."""

from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.suggestions import sheets_of
from bot.core.names import completions
from bot.games.athletics.sheet import ATHLETICS_SHEET, RULESET
from bot.table import damage

sheets = sheets_of(ATHLETICS_SHEET.name, RULESET)


@suggests
async def fighters(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    """Finishes the last name of a list, from the channel's tracker."""
    async with dispatcher.services.database.reading() as store:
        known = await damage.combatants(dispatcher.services, store, exchange.caller) or ()
    head, comma, last = typed.rpartition(",")
    found = completions(last, (each.name for each in known))
    return dict.fromkeys([typed, *(f"{head}, {name}" if comma else name for name in found)])
