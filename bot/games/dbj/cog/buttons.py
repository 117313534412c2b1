"""The buttons and menus of a duel."""

from bot.chat.cog import handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text
from bot.games.dbj.actions import fighters
from bot.games.dbj.match import DUEL
from bot.games.dbj.present import board, controls
from bot.games.dbj.present.moves import FIGHTER_PAGE, MOVES
from bot.games.dbj.rules import parser, play
from bot.games.dbj.rules.duel import Duel, Report
from bot.table import matches


class DuelButtons(MatchCog[Duel, play.Move, Report]):
    """Turns clicks into moves."""

    kind = DUEL

    @handles(board.TRIAL)
    async def try_it(self, exchange: Exchange) -> None:
        move = play.Challenge(parser.DEFAULT_FIGHTER, None, "", parser.SPARRING_PARTNER)
        await self.stage.start(exchange, move)

    @handles(board.SPAR)
    async def spar(self, exchange: Exchange, sheet_id: int) -> None:
        own = await fighters.find(self.services, exchange.caller, f"#{sheet_id}")
        await self.stage.start(exchange, play.Challenge(own, None, "", parser.DEFAULT_FIGHTER))

    @handles(board.REMATCH)
    async def rematch(self, exchange: Exchange, match_id: int, ticket: str) -> None:
        found = await matches.latest(self.services, DUEL, match_id)
        if found is None or found[0].ticket != ticket:
            raise Refusal("dbj-forgotten")
        await self.stage.start(exchange, play.rematch(found[0].state, exchange.caller.id))

    @handles(board.ACCEPT)
    async def accept(self, exchange: Exchange, ticket: str) -> None:
        chosen = await fighters.find(self.services, exchange.caller)
        await self.stage.play(exchange, play.Accept(chosen), ticket)

    @handles(board.ACCEPT_AS)
    async def accept_as(self, exchange: Exchange, ticket: str) -> None:
        chosen = parser.shipped_fighter(exchange.chosen)
        await self.stage.play(exchange, play.Accept(chosen), ticket)

    @handles(board.DECLINE)
    async def decline(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, play.Concede(), ticket)

    @handles(controls.MENU)
    async def open_menu(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(controls.open_panel(await self.stage.see(exchange, ticket)))

    @handles(controls.DECLARE)
    async def declare(self, exchange: Exchange, ticket: str, _menu: int) -> None:
        await self.declare_at_once(exchange, ticket, exchange.chosen)

    @handles(controls.DECLARE_AT_ONCE)
    async def declare_at_once(self, exchange: Exchange, ticket: str, value: str) -> None:
        move = play.Declare(controls.parse_action(value))
        async with self.stage.making(exchange, move, ticket) as played:
            side = played.match.state.side_of(exchange.caller.id)
            if played.match.turn_ticket == ticket and side is not None:
                await exchange.update(controls.panel(played.match, side))
            else:
                await exchange.update(Reply(Text("dbj-revealed"), private=True))

    @handles(controls.ACT)
    async def act(self, exchange: Exchange, ticket: str) -> None:
        if exchange.chosen != controls.READ:
            await self.act_at_once(exchange, ticket, exchange.chosen)
            return
        match = (await self.stage.see(exchange, ticket)).match
        await exchange.send(board.moves_of(match, match.state.side_of(exchange.caller.id) or 0))

    @handles(controls.ACT_AT_ONCE)
    async def act_at_once(self, exchange: Exchange, ticket: str, value: str) -> None:
        await self.stage.play(exchange, play.Declare(controls.parse_action(value)), ticket)

    @handles(controls.ANSWER)
    async def answer(self, exchange: Exchange, ticket: str, number: int) -> None:
        await self.stage.play(exchange, play.Choose(number), ticket)

    @handles(MOVES)
    async def list_moves(self, exchange: Exchange, ticket: str, side: int) -> None:
        await exchange.send(board.moves_of((await self.stage.see(exchange, ticket)).match, side))

    @handles(FIGHTER_PAGE)
    async def turn_page(self, exchange: Exchange, ticket: str, side: int, number: int) -> None:
        seen = await self.stage.see(exchange, ticket)
        await exchange.update(board.moves_of(seen.match, side, number))
