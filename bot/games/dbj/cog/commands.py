"""The /dbj commands, and what they suggest as people type."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import answers, group
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.chat.render import MAX_CHOICE
from bot.chat.stage import MatchCog
from bot.chat.suggestions import sheet_choices, sheets_of
from bot.chat.uploads import offer_import
from bot.core.names import completions
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, lines
from bot.games.dbj.actions import fighters
from bot.games.dbj.match import DUEL
from bot.games.dbj.present import controls, moves
from bot.games.dbj.rules import parser, play
from bot.games.dbj.rules.duel import Duel, Report
from bot.games.dbj.rules.fighter import HOUSE
from bot.games.dbj.sheet import FIGHTER_SHEET, read_upload
from bot.table.sheets import lookup


@suggests
async def shipped_names(_dispatcher: Dispatcher, _: Exchange, typed: str) -> Suggestions:
    return completions(typed, parser.SHIPPED)


@suggests
async def fighter_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    listed = (each.sheet for each in await lookup.listing(dispatcher.services, exchange.caller))
    fitting = [each for each in listed if each.system == FIGHTER_SHEET.name]
    own = sheet_choices(exchange, typed, fitting)
    taken = {each.value for each in own}
    return [*own, *(name for name in completions(typed, parser.SHIPPED) if name not in taken)]


@suggests
async def damage_levels(_dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    levels = (
        exchange.private_renderer.plain(parser.word_text(each), MAX_CHOICE) for each in HOUSE.damage
    )
    return dict.fromkeys([*completions(typed, levels), typed])


class DuelCog(MatchCog[Duel, play.Move, Report]):
    """Starts and ends duels, and builds fighters."""

    kind = DUEL
    dbj = group("dbj")

    @dbj.command()
    @app_commands.autocomplete(fighter=fighter_names, against=fighter_names)
    @answers
    async def duel(
        self,
        exchange: Exchange,
        opponent: discord.User | None = None,
        fighter: str = "",
        against: str = "",
    ) -> None:
        person = opponent if opponent and not opponent.bot else None
        if person and against:
            raise Refusal("dbj-they-choose")
        own = await fighters.find(self.services, exchange.caller, fighter)
        theirs = parser.DEFAULT_FIGHTER
        if against:
            theirs = await fighters.find(self.services, exchange.caller, against)
        user_id, name = (person.id, person.display_name) if person else (None, "")
        await self.stage.start(exchange, play.Challenge(own, user_id, name, theirs))

    @dbj.command()
    @app_commands.autocomplete(fighter=fighter_names)
    @answers
    async def accept(self, exchange: Exchange, fighter: str = "") -> None:
        chosen = await fighters.find(self.services, exchange.caller, fighter)
        await self.stage.play(exchange, play.Accept(chosen))

    @dbj.command()
    @answers
    async def declare(self, exchange: Exchange) -> None:
        await exchange.send(controls.open_panel(await self.stage.see(exchange)))

    @dbj.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        await self.stage.show(exchange)

    @dbj.command()
    @answers
    async def nudge(self, exchange: Exchange) -> None:
        await self.stage.nudge(exchange)

    @dbj.command()
    @answers
    async def concede(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, play.Concede())

    @dbj.command()
    @answers
    async def resign(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, play.Concede())

    @dbj.command()
    @answers
    async def skip(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, play.Skip())

    @dbj.command()
    @answers
    async def end(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, play.End())

    @dbj.command(name="fighter")
    @app_commands.autocomplete(fighter=shipped_names)
    @answers
    async def show_fighter(
        self, exchange: Exchange, fighter: str = parser.DEFAULT_FIGHTER.name
    ) -> None:
        await exchange.send(moves.fighter_card(parser.shipped_fighter(fighter)))

    @dbj.command()
    @app_commands.autocomplete(based_on=shipped_names)
    @answers
    async def build(
        self, exchange: Exchange, name: str, based_on: str = parser.DEFAULT_FIGHTER.name
    ) -> None:
        model = parser.shipped_fighter(based_on)
        fields = moves.shipped_fields(model.name, exchange.private_renderer.say)
        change = await fighters.build(self.services, exchange.caller, name, fields)
        shown = sheets.shown(FIGHTER_SHEET, change.sheet)
        text = lines(change.told, Text("dbj-how-to-build"))
        await exchange.send(Reply(text, shown.card, shown.rows, private=True))

    @dbj.command()
    @app_commands.autocomplete(damage=damage_levels, sheet=sheets_of(FIGHTER_SHEET.name))
    @app_commands.rename(reach="range")
    @answers
    async def attack(
        self,
        exchange: Exchange,
        name: str,
        reach: str,
        damage: str,
        speed: Range[int, 1, parser.MAX_SPEED],
        cooldown: Range[int, 0, parser.MAX_COOLDOWN] = 0,
        ki: Range[int, 0, HOUSE.most_ki] = 0,
        before: str = "",
        hit: str = "",
        miss: str = "",
        after: str = "",
        standing: str = "",
        sheet: str = "",
    ) -> None:
        numbers = {"cooldown": cooldown, "range": reach, "damage": damage, "speed": speed, "ki": ki}
        triggers = {"before:": before, "hit:": hit, "miss:": miss, "after:": after}
        parts = numbers | {"": standing.replace(",", ";")} | triggers
        field, text = moves.attack_field(name, parts, exchange.private_renderer.say)
        change = await fighters.set_move(self.services, exchange.caller, sheet, field, text)
        await exchange.send(sheets.changed(change))

    @dbj.command()
    @answers
    async def upload(self, exchange: Exchange, file: discord.Attachment, name: str = "") -> None:
        parse = partial(read_upload, self.services.games.sheets, name=name)
        await offer_import(self.services, exchange, file, parse)
