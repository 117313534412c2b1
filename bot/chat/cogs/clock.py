"""/clock"""

from discord import app_commands

from bot.chat.cog import Cog, answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.suggestions import documents_of
from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join, lines
from bot.drawing.clock import ClockFace
from bot.table import clocks
from bot.table.clocks import CLOCKS, MAX_SEGMENTS, ProgressClock
from bot.table.documents import Found, Handle

TICK = Action("clock.tick")
REVEAL = Action("clock.reveal")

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
        await exchange.send(_drawn(made))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def tick(
        self,
        exchange: Exchange,
        name: str,
        amount: app_commands.Range[int, -MAX_SEGMENTS, MAX_SEGMENTS] = 1,
    ) -> None:
        await exchange.send(_drawn(await clocks.tick(self.services, exchange.caller, name, amount)))

    @handles(TICK)
    async def tap(self, exchange: Exchange, handle: Handle, amount: int) -> None:
        ticked = await clocks.tick(self.services, exchange.caller, handle, amount)
        await exchange.update(_drawn(ticked))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def show(self, exchange: Exchange, name: str) -> None:
        await exchange.send(_drawn(await clocks.read(self.services, exchange.caller, name)))

    @clock.command(name="list")
    @answers
    async def show_all(self, exchange: Exchange) -> None:
        listed = map(_line, await clocks.listing(self.services, exchange.caller))
        await exchange.send(Reply(lines(*listed) or Text("clock-none"), private=True))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def reveal(self, exchange: Exchange, name: str) -> None:
        await exchange.send(_drawn(await clocks.reveal(self.services, exchange.caller, name)))

    @handles(REVEAL)
    async def reveal_this(self, exchange: Exchange, handle: Handle) -> None:
        found = await clocks.reveal(self.services, exchange.caller, handle)
        await exchange.update(Reply(Text("clock-revealed", name=found.name), private=True))
        await exchange.post(_drawn(found))

    @clock.command()
    @app_commands.autocomplete(name=clock_names)
    @answers
    async def delete(self, exchange: Exchange, name: str) -> None:
        told, secret = await clocks.delete(self.services, exchange.caller, name)
        await exchange.send(Reply(told, private=secret))


def _drawn(found: Found[ProgressClock]) -> Reply:
    """No button is ever disabled, since the clock may have moved elsewhere."""
    clock = found.value
    state = Text("clock-state", filled=clock.filled, segments=clock.segments)
    buttons = [
        Button(Markup("−"), TICK(found.handle, -1)),
        Button(Markup("+"), TICK(found.handle, 1), style=Style.MAIN),
    ]
    if found.secret:
        buttons.append(Button(Text("clock-reveal"), REVEAL(found.handle)))
    return Reply(
        card=Card(state, found.name, tone=Tone.SECRET if found.secret else Tone.NEUTRAL),
        rows=(tuple(buttons),),
        private=found.secret,
        picture=ClockFace(clock.segments, clock.filled, join(": ", (found.name, state))),
    )


def _line(found: Found[ProgressClock]) -> Words:
    clock = found.value
    dots = Markup("●" * clock.filled + "○" * (clock.segments - clock.filled))
    count = Markup(f"{clock.filled} / {clock.segments}")
    return join(" ", (bold(found.name), dots, count, Markup("🔒" * found.secret)))
