"""/clock"""

from discord import app_commands

from bot.chat.cog import Cog, answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.present.clocks import REVEAL, TICK, drawn, line
from bot.chat.suggestions import documents_of
from bot.core.reply import Reply
from bot.core.text import Text, lines
from bot.table import clocks
from bot.table.clocks import CLOCKS, MAX_SEGMENTS, ProgressClock
from bot.table.documents import Handle

clock_names = documents_of(CLOCKS)


class ClockCog(Cog):
    """Draws progress clocks, which one tap fills or empties by a segment."""

    clock = group("clock", everywhere=True)

    @clock.command()
    @answers
    async def create(
        self,
        exchange: Exchange,
        name: str,
        segments: app_commands.Range[int, 2, MAX_SEGMENTS] = 4,
        filled: app_commands.Range[int, 0, MAX_SEGMENTS] = 0,
        secret: bool = False,
    ) -> None:
        clock = ProgressClock(segments, filled)
        made = await clocks.create(self.services, exchange.caller, name, clock, secret=secret)
        await exchange.send(drawn(made))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def tick(
        self,
        exchange: Exchange,
        name: str,
        amount: app_commands.Range[int, -MAX_SEGMENTS, MAX_SEGMENTS] = 1,
    ) -> None:
        await exchange.send(drawn(await clocks.tick(self.services, exchange.caller, name, amount)))

    @handles(TICK)
    async def tap(self, exchange: Exchange, handle: Handle, amount: int) -> None:
        ticked = await clocks.tick(self.services, exchange.caller, handle, amount)
        await exchange.update(drawn(ticked))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def show(self, exchange: Exchange, name: str) -> None:
        await exchange.send(drawn(await clocks.read(self.services, exchange.caller, name)))

    @clock.command(name="list")
    @answers
    async def show_all(self, exchange: Exchange) -> None:
        listed = map(line, await clocks.listing(self.services, exchange.caller))
        await exchange.send(Reply(lines(*listed) or Text("clock-none"), private=True))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def reveal(self, exchange: Exchange, name: str) -> None:
        await exchange.send(drawn(await clocks.reveal(self.services, exchange.caller, name)))

    @handles(REVEAL)
    async def reveal_this(self, exchange: Exchange, handle: Handle) -> None:
        found = await clocks.reveal(self.services, exchange.caller, handle)
        await exchange.update(Reply(Text("clock-revealed", name=found.name), private=True))
        await exchange.post(drawn(found))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        told, secret = await clocks.delete(self.services, exchange.caller, name)
        await exchange.send(Reply(told, private=secret))
