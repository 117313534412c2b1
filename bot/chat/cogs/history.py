"""/history"""

import discord
from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.exchange import Exchange
from bot.chat.present.rolls import history_line
from bot.core.reply import Action, Card, File, Reply
from bot.core.text import Text, lines
from bot.table import history

PAGE = Action("history.page")
_ANYONE = 0


class HistoryCog(Cog):
    @app_commands.command()
    @everywhere
    @answers
    async def history(
        self, exchange: Exchange, user: discord.User | None = None, export: bool = False
    ) -> None:
        roller_id = user.id if user else _ANYONE
        if export:
            await exchange.defer(private=True)
            await exchange.send(await self._file(exchange, roller_id))
        else:
            await exchange.send(await self._page(exchange, roller_id, 0))

    @handles(PAGE)
    async def turn_page(self, exchange: Exchange, roller_id: int, number: int) -> None:
        await exchange.update(await self._page(exchange, roller_id, number))

    async def _page(self, exchange: Exchange, roller_id: int, number: int) -> Reply:
        page = await history.page(self.table, exchange.caller, roller_id or None, number)
        entries = (history_line(self.table.games, record) for record in page.items)
        body = lines(*entries) or Text("history-empty")
        return Reply(
            card=Card(body, Text("history-title"), footer=page.caption),
            rows=(page.buttons(lambda number: PAGE(roller_id, number)),),
            private=True,
        )

    async def _file(self, exchange: Exchange, roller_id: int) -> Reply:
        export = await history.export(self.table, exchange.caller, roller_id or None)
        if not export.rolls:
            return Reply(Text("history-empty"), private=True)
        text = Text("history-exported" if export.complete else "history-cut", count=export.rolls)
        return Reply(text, file=File("rolls.csv", export.content), private=True)
