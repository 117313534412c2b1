"""/luck"""

import discord
from discord import app_commands

from bot.chat.cog import Cog, answers, everywhere
from bot.chat.exchange import Exchange
from bot.chat.present.odds import Chart
from bot.core.markdown import Markup
from bot.core.percent import decimal
from bot.core.reply import Card, Reply
from bot.core.text import Text, Words, lines, small
from bot.drawing.chart import Bar
from bot.table import luck
from bot.table.luck import Luck, Tally

_KINDS_LISTED = 10
_FEWEST_DICE = 20
"""With fewer, the normal approximation would mislead."""
_MOST_BARS = 100


class LuckCog(Cog):
    @app_commands.command(name="luck")
    @everywhere
    @answers
    async def show(self, exchange: Exchange, user: discord.User | None = None) -> None:
        await exchange.defer(private=True)
        found = await luck.of(self.table, exchange.caller, user.id if user else exchange.caller.id)
        await exchange.send(_shown(user.display_name if user else exchange.caller.name, found))


def _shown(name: str, found: Luck) -> Reply:
    if not found.tallies:
        return Reply(Text("luck-none", name=name), private=True)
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
