"""/campaign"""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.autocomplete import Suggestions, suggests, suggests_text
from bot.chat.cog import Cog, answers, group, handles
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import recaps as present
from bot.chat.present.settings import OPEN as OPEN_SETTINGS
from bot.chat.present.settings import game_masters_line
from bot.core.markdown import Markup, code, shorten
from bot.core.names import completions
from bot.core.paging import ROOM, page_of_lines
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Card, Choice, Reply
from bot.core.text import Text, Words, bold, join, lines, small
from bot.table import campaigns, recaps, rulesets
from bot.table.campaigns import Campaign
from bot.table.sheets.counters import counters_of, told
from bot.table.sheets.sheet import Sheet

UNDO_JOIN = Action("campaign.undo-join")
PARTY = Action("campaign.party")
_ROOM_FOR_COUNTERS = ROOM // campaigns.SHEETS_A_PAGE - 150
_PERIODS = {"6h": "evening", "1d": "day", "7d": "week", "30d": "month", recaps.ALL: "all"}


@suggests_text
async def names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> list[str]:
    return completions(typed, await campaigns.joinable(dispatcher.services, exchange.caller))


@suggests
async def periods(_: Dispatcher, __: Exchange, typed: str) -> Suggestions:
    if typed.strip().isdecimal():
        return [f"{typed.strip()}{unit}" for unit in "hdw"]
    found = (value for value in _PERIODS if value.startswith(typed))
    return [Choice(Text(f"recap-period.{_PERIODS[value]}"), value) for value in found]


class CampaignCog(Cog):
    """Joins channels under one name, and tells how their party is and what has happened."""

    campaign = group("campaign")

    @campaign.command(name="join")
    @app_commands.autocomplete(name=names)
    @answers
    async def enter(self, exchange: Exchange, name: str) -> None:
        joined = await campaigns.join(self.services, exchange.caller, name)
        await self.dispatcher.settings_changed(exchange)
        key = "campaign-joined" if joined.channel_ids[1:] else "campaign-founded"
        text = lines(Text(key, name=joined.name), game_masters_line(joined.gm_ids))
        undo = Button(Text("undo-confirm"), UNDO_JOIN(joined.token), "↩️")
        await exchange.send(Reply(text, rows=((undo,),)))

    @handles(UNDO_JOIN)
    async def undo_join(self, exchange: Exchange, token: str) -> None:
        name = await campaigns.undo_join(self.services, exchange.caller, token)
        await self.dispatcher.settings_changed(exchange)
        await exchange.update(Reply(Text("campaign-undone", name=name, by=exchange.caller.name)))

    @campaign.command()
    @answers
    async def leave(self, exchange: Exchange) -> None:
        name = await campaigns.leave(self.services, exchange.caller)
        command = code(f"/campaign join name: {name}")
        await exchange.send(Reply(Text("campaign-left", name=name, command=command)))

    @campaign.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        found, readable = await self._scope(exchange)
        if found is None:
            raise Refusal("campaign-none")
        listed = [Markup(f"<#{each}>") for each in found.channel_ids if each in readable]
        text = lines(
            bold(found.name),
            Text("campaign-channels", channels=join(", ", listed)),
            game_masters_line(found.gm_ids),
        )
        buttons = (
            Button(Text("party-title"), PARTY(0), "👥"),
            Button(Text("help-set-up"), OPEN_SETTINGS(), "⚙️"),
        )
        await exchange.send(Reply(text, rows=(buttons,), private=True))

    @campaign.command()
    @answers
    async def party(self, exchange: Exchange) -> None:
        await exchange.send(await self._party(exchange, 0))

    @handles(PARTY)
    async def turn_page(self, exchange: Exchange, number: int) -> None:
        await exchange.update(await self._party(exchange, number))

    @campaign.command()
    @app_commands.autocomplete(since=periods)
    @answers
    async def recap(self, exchange: Exchange, since: str = "7d") -> None:
        start = recaps.start_of(since, self.services.clock())
        await exchange.defer(private=True)
        found, readable = await self._scope(exchange)
        source = recaps.Recap(self.services, exchange.caller.id, [*readable], start)
        renderer = exchange.private_renderer
        markdown = partial(renderer.catalog.markdown, language=renderer.language)
        title = _titled("recap-title", found)
        # One at a time for each user, since each can hold several megabytes.
        async with self.dispatcher.lock(("recap", exchange.caller.id)):
            await exchange.send(await present.recap(source, title, readable, markdown))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await campaigns.forget_channel(self.services, channel.guild.id, channel.id)

    async def _scope(self, exchange: Exchange) -> tuple[Campaign | None, dict[int, str]]:
        """The campaign, and the names of those channels and threads that the caller can read."""
        place = exchange.caller.place
        found = await campaigns.read(self.services, place)
        return found, exchange.readable(found.channel_ids if found else place.lineage[-1:])

    async def _party(self, exchange: Exchange, number: int) -> Reply:
        found, readable = await self._scope(exchange)
        page = await campaigns.party(self.services, exchange.caller, readable, number)
        body = join("\n\n", [await self._member(exchange, each) for each in page.items])
        card = Card(body or Text("party-empty"), _titled("party-title", found), footer=page.caption)
        refresh = Button(Text("party-refresh"), PARTY(page.number), "🔄")
        return Reply(card=card, rows=((*page.buttons(PARTY), refresh),), private=True)

    async def _member(self, exchange: Exchange, sheet: Sheet) -> Words:
        kind = await rulesets.sheet_type(self.services, exchange.caller, sheet.system)
        counted = [each for each in counters_of(sheet.content).values() if each.full]
        health = [join(" ", ("♥", told(None, each))) for each in counted if each.is_hit_points]
        others = [
            join(" ", (kind.label(each.field), Markup(f"{each.left}/{each.full}")))
            for each in counted
            if not each.is_hit_points
        ]
        shown = page_of_lines(others, 0, _ROOM_FOR_COUNTERS)
        return lines(
            join(" · ", (bold(shorten(sheet.name, 40)), *health, shorten(sheet.owner_name, 20))),
            join(" · ", (*shown.items, Markup("…") if shown.has_next else None)),
            None if counted else small(Text("party-no-counters")),
        )


def _titled(key: str, campaign: Campaign | None) -> Words:
    return join(" · ", (Text(key), campaign.name if campaign else None))
