"""/roll and /gmroll, and the buttons under a roll."""

from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.deliver import deliver_roll
from bot.chat.exchange import Exchange
from bot.chat.present import rolls as present
from bot.table import rolls
from bot.table.records import Request, Visibility


class RollCog(Cog):
    @app_commands.command()
    @everywhere
    @answers
    async def roll(
        self,
        exchange: Exchange,
        dice: str,
        label: str = "",
        repeat: app_commands.Range[int, 1] = 1,
        visibility: Visibility = Visibility.PUBLIC,
    ) -> None:
        await self._roll(exchange, Request(dice, label, repeat), visibility)

    @app_commands.command()
    @answers
    async def gmroll(
        self, exchange: Exchange, dice: str, label: str = "", blind: bool = False
    ) -> None:
        visibility = Visibility.BLIND if blind else Visibility.GM
        await self._roll(exchange, Request(dice, label), visibility)

    @handles(present.AGAIN)
    async def again(self, exchange: Exchange, token: str) -> None:
        record = await rolls.roll_again(self.table, exchange.caller, token)
        await deliver_roll(self.table, exchange, record)

    @handles(present.VIEW)
    async def view(self, exchange: Exchange, token: str) -> None:
        await exchange.send(present.to_viewer(await rolls.view(self.table, exchange.caller, token)))

    @handles(present.REVEAL)
    async def reveal(self, exchange: Exchange, token: str) -> None:
        record = await rolls.reveal(self.table, exchange.caller, token)
        await exchange.send(present.revealed(record, exchange.caller.name))

    async def _roll(self, exchange: Exchange, request: Request, visibility: Visibility) -> None:
        record = await rolls.roll(self.table, exchange.caller, request, visibility)
        await deliver_roll(self.table, exchange, record)
