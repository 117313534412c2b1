"""/history and /luck"""

import discord
from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere, handles
from bot.chat.exchange import Exchange
from bot.chat.present import fairness
from bot.chat.present.asks import ask_message
from bot.chat.present.boards import DETAILS
from bot.chat.present.odds import Chart
from bot.chat.present.rolls import history_line, reveal_choice, revealed
from bot.core import workers
from bot.core.markdown import Markup
from bot.core.reply import Action, Card, File, Menu, Reply
from bot.core.text import Text, Words, decimal, lines, small
from bot.drawing.chart import Bar
from bot.table import asks, history, matches, rolls
from bot.table.history import Luck, Tally

PAGE = Action("history.page")
REVEAL = Action("history.reveal")
_ANYONE = 0
_KINDS_LISTED = 10
_FEWEST_DICE = 20
"""With fewer, the normal approximation would mislead."""
_MOST_BARS = 100


class HistoryCog(Cog):
    """Lists, exports and reveals a channel's past rolls, and shows the working of a move."""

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

    @handles(REVEAL)
    async def reveal(self, exchange: Exchange, roller_id: int, number: int) -> None:
        record = await rolls.reveal(self.services, exchange.caller, exchange.chosen)
        exchange.saved = True
        try:
            await exchange.update(await self._page(exchange, roller_id, number))
        finally:
            await exchange.send(revealed(self.services.games, record, exchange.caller.name))
        if request := await asks.shown_in(self.services, record):
            await self._refresh_request(exchange, *request)

    @handles(DETAILS)
    async def details(self, exchange: Exchange, token: str) -> None:
        told = await matches.details(self.services, exchange.caller, token)
        await exchange.send(Reply(told, private=True))

    async def _refresh_request(self, exchange: Exchange, token: str, message_id: int) -> None:
        async def edit() -> None:
            await exchange.edit(message_id, ask_message(await asks.read(self.services, token)))

        await self.dispatcher.merge_edit(token, edit)

    async def _page(self, exchange: Exchange, roller_id: int, number: int) -> Reply:
        caller, games = exchange.caller, self.services.games
        page = await history.page(self.services, caller, roller_id or None, number)
        body = lines(*(history_line(games, each) for each in page.items)) or Text("history-empty")
        secret = await rolls.revealable(self.services, caller, page.items, roller_id or None)
        choices = tuple(reveal_choice(games, each, caller.id) for each in secret)
        menu = Menu(Text("history-reveal"), REVEAL(roller_id, number), choices)
        return Reply(
            card=Card(body, Text("history-title"), footer=page.caption),
            rows=(page.buttons(lambda number: PAGE(roller_id, number)), menu if choices else ()),
            private=True,
        )

    async def _file(self, exchange: Exchange, roller_id: int) -> Reply:
        export = await history.export(self.services, exchange.caller, roller_id or None)
        if not export.rolls:
            return Reply(Text("history-empty"), private=True)
        text = Text("history-exported" if export.complete else "history-cut", count=export.rolls)
        return Reply(text, file=File("rolls.csv", export.content), private=True)


class LuckCog(Cog):
    """Compares someone's dice with fair ones."""

    @app_commands.command(name="luck")
    @everywhere
    @answers
    async def show(self, exchange: Exchange, user: discord.User | None = None) -> None:
        await exchange.defer(private=True)
        found = await history.luck_of(self.services, exchange.caller, (user or exchange.caller).id)
        await exchange.send(_shown(user.display_name if user else exchange.caller.name, found))

    @handles(fairness.TEST)
    async def test(self, exchange: Exchange) -> None:
        await exchange.acknowledge(thinking=True)
        await exchange.send(await workers.SLOW.run(fairness.tested))


def _shown(name: str, found: Luck) -> Reply:
    if not found.tallies:
        return Reply(Text("luck-none", name=name), rows=((fairness.BUTTON,),), private=True)
    standing = Text("luck-standing", share=min(max(round(100 * found.standing), 1), 99))
    charted = next((each for each in found.tallies if each.sides <= _MOST_BARS), None)
    caption = Text("luck-chart", sides=Markup(charted.sides)) if charted else None
    body = lines(
        standing if found.dice >= _FEWEST_DICE else Text("luck-too-few"),
        *map(_line, found.tallies[:_KINDS_LISTED]),
        small(caption) if caption else None,
    )
    card = Card(body, Text("luck-title"), name, Text("luck-basis", rolls=found.rolls))
    return Reply(
        card=card,
        rows=((fairness.BUTTON,),),
        private=True,
        picture=Chart(_bars(charted), caption) if charted and caption else None,
    )


def _line(tally: Tally) -> Words:
    count = tally.faces.total()
    return Text(
        "luck-die",
        die=Markup("d3/dF" if tally.sides == 3 else f"d{tally.sides}"),
        count=count,
        mean=decimal(f"{tally.mean:.2f}"),
        expected=decimal(f"{tally.expected:g}"),
        highest=tally.faces[tally.sides],
        lowest=tally.faces[1],
        each=decimal(f"{count / tally.sides:.1f}"),
    )


def _bars(tally: Tally) -> tuple[Bar, ...]:
    count = tally.faces.total()
    return tuple(
        Bar(str(face), tally.faces[face] / count, beside=1 / tally.sides)
        for face in range(1, tally.sides + 1)
    )
