"""The buttons of a battle's live message, and of a commander's private menus."""

from bot.chat.cog import handles
from bot.chat.deliver import deliver_roll
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text
from bot.core.work import off_the_loop
from bot.games.britanniam import actions
from bot.games.britanniam.actions import Pairing
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.present import board
from bot.games.britanniam.present import orders as menus
from bot.games.britanniam.rules import orders
from bot.games.britanniam.rules.battle import Role, War
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.events import Event
from bot.games.britanniam.rules.grid import Arc, Facing
from bot.games.britanniam.rules.tables import Ruleset, Side
from bot.table.records import Visibility


class WargameButtons(MatchCog[War, orders.Order, Event]):
    kind = BATTLE

    @handles(actions.SKIRMISH)
    async def skirmish(
        self,
        exchange: Exchange,
        ruleset: Ruleset,
        attacker: str,
        defender: str,
        arc: Arc,
        digits: str,
    ) -> None:
        pairing = Pairing(ruleset, attacker, defender, actions.situation_in(arc, digits))
        await deliver_roll(
            self.table,
            exchange,
            await actions.skirmish(self.table, exchange.caller, pairing, Visibility.PUBLIC),
        )

    @handles(board.COMMAND)
    async def command(self, exchange: Exchange, ticket: str, side: Side) -> None:
        await self.stage.play(exchange, orders.Command(side), ticket)

    @handles(board.ROLE)
    async def role(self, exchange: Exchange, ticket: str, role: Role) -> None:
        await self.stage.play(exchange, orders.Assign(role), ticket)

    @handles(board.BEGIN)
    async def begin(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, orders.Begin(), ticket)

    @handles(board.END_TURN)
    async def end_turn(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, orders.EndTurn(), ticket)

    @handles(board.MORALE)
    async def ask_morale(self, exchange: Exchange, ticket: str) -> None:
        (await actions.looking(self.table, exchange.caller, ticket))[1].require_commander()
        await exchange.show_form(menus.morale_form(ticket))

    @handles(menus.MORALE_TOLD)
    async def test_morale(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(
            exchange,
            orders.TestMorale(exchange.entered["far"], exchange.entered["flanked"]),
            ticket,
        )

    @handles(board.VERDICT)
    async def verdict(self, exchange: Exchange, ticket: str, held: int) -> None:
        await self.stage.play(exchange, orders.Verdict(bool(held)), ticket)

    @handles(board.ROSTER)
    async def open_roster(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(board.roster((await self.stage.see(exchange, ticket)).match, 1))

    @handles(board.ROSTER_PAGE)
    async def turn_roster(self, exchange: Exchange, ticket: str, number: int) -> None:
        await exchange.update(board.roster((await self.stage.see(exchange, ticket)).match, number))

    @handles(board.ORDERS)
    async def open_panel(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(await self._panel(exchange, ticket))

    @handles(menus.PICK)
    async def pick(self, exchange: Exchange, ticket: str, menu: str) -> None:
        kind, units, value = exchange.chosen.split("|") if menu else ("", "", "")
        if kind in (menus.MOVE, menus.FACE):
            order = (
                orders.March(units, value)
                if kind == menus.MOVE
                else orders.March(units, facing=Facing(value))
            )
            await self._order(exchange, ticket, order, units)
        elif kind == menus.TARGET:
            target, _, arc = value.partition(" ")
            attack = orders.Attack(units, target, Situation(Arc(arc)) if arc else None)
            await exchange.update(
                await actions.plan_attack(self.table, exchange.caller, attack, ticket)
            )
        else:
            await exchange.update(await self._panel(exchange, ticket, units, int(value or 0)))

    @handles(menus.ROLL)
    async def roll(self, exchange: Exchange, ticket: str, token: str) -> None:
        await self._order(
            exchange, ticket, await actions.planned_attack(self.table, exchange.caller, token), ""
        )

    async def _order(
        self, exchange: Exchange, ticket: str, order: orders.Order, units: str
    ) -> None:
        async with self.stage.making(exchange, order, ticket) as played:
            goes_on = played.match.turn_ticket == ticket
            await exchange.update(
                await self._panel(exchange, ticket, units)
                if goes_on
                else Reply(Text("match-noted"), private=True)
            )

    async def _panel(
        self, exchange: Exchange, ticket: str, units: str = "", page: int = 0
    ) -> Reply:
        _, referee = await actions.looking(self.table, exchange.caller, ticket)
        if not referee.commands(referee.battle.turn):
            raise Refusal("wargame-not-your-turn", side=referee.battle.turn.words)
        return await off_the_loop(menus.panel, referee, ticket, units, page)
