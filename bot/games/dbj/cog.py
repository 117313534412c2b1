"""/dbj"""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.cog import Suggestions, answers, group, handles, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.chat.stage import MatchCog
from bot.chat.suggestions import sheet_choices, sheets_of
from bot.chat.uploads import offer_import, read_upload
from bot.core.names import completions
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text, lines
from bot.core.work import off_the_loop
from bot.games.dbj import fighters
from bot.games.dbj.match import DUEL
from bot.games.dbj.present import duel as present
from bot.games.dbj.rules import building, language, play
from bot.games.dbj.rules.duel import Duel
from bot.games.dbj.rules.events import Report
from bot.games.dbj.rules.house import HOUSE
from bot.games.dbj.sheet import FIGHTER_SHEET
from bot.table.sheets import finding


@suggests
async def shipped_names(_desk: Desk, _: Exchange, typed: str) -> Suggestions:
    return completions(typed, building.SHIPPED)


@suggests
async def fighter_names(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    listed = (each.sheet for each in await finding.listing(desk.table, exchange.caller))
    own = sheet_choices(
        exchange, typed, [each for each in listed if each.system == FIGHTER_SHEET.name]
    )
    return [
        *own,
        *(
            name
            for name in completions(typed, building.SHIPPED)
            if name not in (each.value for each in own)
        ),
    ]


@suggests
async def damage_levels(_desk: Desk, _: Exchange, typed: str) -> Suggestions:
    return dict.fromkeys([*completions(typed, HOUSE.damage), typed])


class DuelCog(MatchCog[Duel, play.Move, Report]):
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
        own = await fighters.find(self.table, exchange.caller, fighter)
        theirs = (
            await fighters.find(self.table, exchange.caller, against) if against else building.USUAL
        )
        challenge = play.Challenge(
            own, person.id if person else None, person.display_name if person else "", theirs
        )
        await self.stage.start(exchange, challenge)

    @dbj.command()
    @app_commands.autocomplete(fighter=fighter_names)
    @answers
    async def accept(self, exchange: Exchange, fighter: str = "") -> None:
        await self._accept(exchange, fighter, None)

    @dbj.command()
    @answers
    async def declare(self, exchange: Exchange) -> None:
        await exchange.send(await self._menu(exchange, None))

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
    async def resign(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, play.Resign())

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
    async def show_fighter(self, exchange: Exchange, fighter: str = building.USUAL.name) -> None:
        await exchange.send(present.fighter_card(fighters.shipped(fighter)))

    @dbj.command()
    @app_commands.autocomplete(based_on=shipped_names)
    @answers
    async def build(
        self, exchange: Exchange, name: str, based_on: str = building.USUAL.name
    ) -> None:
        change = await fighters.build(self.table, exchange.caller, name, based_on)
        shown = sheets.shown(self.table.games, change.sheet)
        await exchange.send(
            Reply(
                lines(change.told, Text("dbj-how-to-build")), shown.card, shown.rows, private=True
            )
        )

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
        speed: Range[int, 1, language.MAX_SPEED],
        cooldown: Range[int, 0, language.MAX_COOLDOWN] = 0,
        ki: Range[int, 0, HOUSE.most_ki] = 0,
        before: str = "",
        hit: str = "",
        miss: str = "",
        after: str = "",
        standing: str = "",
        sheet: str = "",
    ) -> None:
        numbers = {"cooldown": cooldown, "range": reach, "damage": damage, "speed": speed, "ki": ki}
        text = {
            "": standing.replace(",", ";"),
            "before:": before,
            "hit:": hit,
            "miss:": miss,
            "after:": after,
        }
        await exchange.send(
            sheets.changed(
                await fighters.set_move(
                    self.table, exchange.caller, sheet, f"Attack {name}", numbers | text
                )
            )
        )

    @dbj.command()
    @answers
    async def upload(self, exchange: Exchange, file: discord.Attachment, name: str = "") -> None:
        await exchange.defer(private=True)
        upload = await read_upload(file)
        await offer_import(
            self.table,
            exchange,
            await off_the_loop(fighters.uploaded, self.table.games, upload, name),
            upload,
        )

    @handles(present.ACCEPT)
    async def press_accept(self, exchange: Exchange, ticket: str) -> None:
        await self._accept(exchange, "", ticket)

    @handles(present.ACCEPT_AS)
    async def accept_as(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, play.Accept(fighters.shipped(exchange.chosen)), ticket)

    @handles(present.DECLINE)
    async def decline(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, play.Resign(), ticket)

    @handles(present.MENU)
    async def open_menu(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(await self._menu(exchange, ticket))

    @handles(present.DECLARE)
    async def choose(self, exchange: Exchange, ticket: str, _menu: int) -> None:
        played = await self.stage.make(
            exchange, play.Declare(present.chosen_action(exchange.chosen)), ticket
        )
        side = played.match.state.side_of(exchange.caller.id)
        if played.match.turn_ticket == ticket and side is not None:
            await exchange.update(present.menu(played.match, side))
        else:
            await exchange.update(Reply(Text("dbj-revealed"), private=True))
        await self.stage.broadcast(exchange, played)

    @handles(present.ANSWER)
    async def answer(self, exchange: Exchange, ticket: str, number: int) -> None:
        await self.stage.play(exchange, play.Choose(number), ticket)

    @handles(present.MOVES)
    async def list_moves(self, exchange: Exchange, ticket: str, side: int) -> None:
        await exchange.send(await self._moves(exchange, ticket, side, 0))

    @handles(present.FIGHTER_PAGE)
    async def turn_page(self, exchange: Exchange, ticket: str, side: int, number: int) -> None:
        await exchange.update(await self._moves(exchange, ticket, side, number))

    async def _accept(self, exchange: Exchange, fighter: str, ticket: str | None) -> None:
        await self.stage.play(
            exchange, play.Accept(await fighters.find(self.table, exchange.caller, fighter)), ticket
        )

    async def _menu(self, exchange: Exchange, ticket: str | None) -> Reply:
        match = (await self.stage.see(exchange, ticket)).match
        if (side := match.state.side_of(exchange.caller.id)) is None:
            raise Refusal("dbj-not-in-duel")
        play.require_declaring(match.state, side)
        return present.menu(match, side)

    async def _moves(self, exchange: Exchange, ticket: str, side: int, number: int) -> Reply:
        duel = (await self.stage.see(exchange, ticket)).match.state
        return present.fighter_card(duel.duelists[side].fighter, number, ticket, side)
