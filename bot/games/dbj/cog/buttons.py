"""The buttons and menus of a duel."""

from bot.chat.cog import handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.reply import Reply
from bot.core.text import Text
from bot.games.dbj import fighters
from bot.games.dbj.match import DUEL
from bot.games.dbj.present import challenge, declaring, prompts
from bot.games.dbj.present.fighter_card import FIGHTER_PAGE, MOVES, fighter_card
from bot.games.dbj.rules import play
from bot.games.dbj.rules.duel import Duel
from bot.games.dbj.rules.events import Report


class DuelButtons(MatchCog[Duel, play.Move, Report]):
    kind = DUEL

    @handles(challenge.ACCEPT)
    async def accept(self, exchange: Exchange, ticket: str) -> None:
        chosen = await fighters.find(self.table, exchange.caller)
        await self.stage.play(exchange, play.Accept(chosen), ticket)

    @handles(challenge.ACCEPT_AS)
    async def accept_as(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, play.Accept(fighters.shipped(exchange.chosen)), ticket)

    @handles(challenge.DECLINE)
    async def decline(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, play.Resign(), ticket)

    @handles(declaring.MENU)
    async def open_menu(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(declaring.opened(await self.stage.see(exchange, ticket)))

    @handles(declaring.DECLARE)
    async def choose(self, exchange: Exchange, ticket: str, _menu: int) -> None:
        move = play.Declare(declaring.chosen_action(exchange.chosen))
        async with self.stage.making(exchange, move, ticket) as played:
            side = played.match.state.side_of(exchange.caller.id)
            if played.match.turn_ticket == ticket and side is not None:
                await exchange.update(declaring.menu(played.match, side))
            else:
                await exchange.update(Reply(Text("dbj-revealed"), private=True))

    @handles(prompts.ANSWER)
    async def answer(self, exchange: Exchange, ticket: str, number: int) -> None:
        await self.stage.play(exchange, play.Choose(number), ticket)

    @handles(MOVES)
    async def list_moves(self, exchange: Exchange, ticket: str, side: int) -> None:
        await exchange.send(await self._moves(exchange, ticket, side, 0))

    @handles(FIGHTER_PAGE)
    async def turn_page(self, exchange: Exchange, ticket: str, side: int, number: int) -> None:
        await exchange.update(await self._moves(exchange, ticket, side, number))

    async def _moves(self, exchange: Exchange, ticket: str, side: int, number: int) -> Reply:
        duel = (await self.stage.see(exchange, ticket)).match.state
        return fighter_card(duel.duelists[side].fighter, number, ticket, side)
