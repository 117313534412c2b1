"""Answers that `/solar` and its buttons share."""

from bot.chat.deliver import deliver_roll
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.core.reply import Reply
from bot.games.solar.actions.gifts import Paid
from bot.games.solar.actions.guiding import Progress
from bot.games.solar.present import guide, upkeep
from bot.games.solar.sheet import character_in
from bot.table.context import Table
from bot.table.records import Record
from bot.table.sheets.editing import Changed


async def deliver_gift(table: Table, exchange: Exchange, outcome: Record | Paid) -> None:
    if isinstance(outcome, Record):
        await deliver_roll(table, exchange, outcome)
        return
    buttons = upkeep.roll_it_now(outcome.sheet_id, outcome.pending) if outcome.pending else ()
    await exchange.send(Reply(outcome.told, rows=(buttons,), private=outcome.private))


async def show_progress(
    table: Table, exchange: Exchange, progress: Progress, *, in_place: bool = False
) -> None:
    if progress.asking:
        own = guide.asking(progress.asking, progress.note)
    elif progress.sheet:
        own = sheets.shown(table.games, progress.sheet)
    else:
        await exchange.send(progress.news or Reply(progress.note, private=True))
        return
    await (exchange.update(own) if in_place else exchange.send(own))
    if progress.news:
        await exchange.send(progress.news)


def fading(change: Changed) -> Reply:
    """What was said of a refresh, with a menu of the effects that can still be kept."""
    menu = upkeep.keep_menu(change.sheet.id, character_in(change.sheet.content))
    return Reply(change.told, rows=menu, private=change.private)
