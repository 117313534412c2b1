"""The buttons of a battle's live message, and a commander's private menus."""

from dataclasses import replace

from bot.chat.cog import handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core import workers
from bot.core.reply import Reply
from bot.core.text import Text, lines
from bot.games.britanniam.actions import attacks
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.present import board, panel, proposals
from bot.games.britanniam.present.events import summary
from bot.games.britanniam.rules import orders
from bot.games.britanniam.rules.battle import Role, Side, War
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.grid import Arc, Facing
from bot.games.britanniam.rules.orders import OrderAll, Task
from bot.games.britanniam.rules.referee import Event, Fought, Referee
from bot.games.britanniam.rules.tactics import MAX_ARMY


class WargameButtons(MatchCog[War, orders.Order, Event]):
    """Turns clicks into orders."""

    kind = BATTLE

    @handles(board.COMMAND)
    async def command(self, exchange: Exchange, ticket: str, side: Side) -> None:
        await self.stage.play(exchange, orders.Command(side), ticket)

    @handles(board.FACE_ALEA)
    async def face_alea(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, orders.FaceAlea(), ticket)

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
        _, referee = await attacks.load_referee(self.services, exchange.caller, ticket)
        referee.require_commander()
        await exchange.show_form(panel.morale_form(ticket))

    @handles(panel.MORALE_TOLD)
    async def test_morale(self, exchange: Exchange, ticket: str) -> None:
        order = orders.TestMorale(exchange.entered["far"], exchange.entered["flanked"])
        await self.stage.play(exchange, order, ticket)

    @handles(board.VERDICT)
    async def verdict(self, exchange: Exchange, ticket: str, held: int) -> None:
        await self.stage.play(exchange, orders.Verdict(bool(held)), ticket)

    @handles(board.ROSTER)
    async def open_roster(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(board.roster_page((await self.stage.see(exchange, ticket)).match, 1))

    @handles(board.ROSTER_PAGE)
    async def turn_roster(self, exchange: Exchange, ticket: str, number: int) -> None:
        seen = await self.stage.see(exchange, ticket)
        await exchange.update(board.roster_page(seen.match, number))

    @handles(board.ORDERS)
    async def open_panel(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(await self._panel(exchange, ticket))

    @handles(panel.PICK)
    async def pick(self, exchange: Exchange, ticket: str, menu: str) -> None:
        """Older messages have a button, with no `menu`, that goes back to the panel."""
        kind, units, value = exchange.chosen.split("|") if menu else ("", "", "")
        match kind:
            case panel.MOVE:
                await self._order(exchange, ticket, orders.March(units, value))
            case panel.FACE:
                await self._order(exchange, ticket, orders.March(units, facing=Facing(value)))
            case panel.TARGET:
                await self._aim(exchange, ticket, units, value)
            case _:
                await exchange.update(await self._panel(exchange, ticket, units, int(value or 0)))

    @handles(panel.ROLL)
    async def roll(self, exchange: Exchange, ticket: str, mark: str) -> None:
        attack = await attacks.planned_attack(self.services, exchange.caller, mark)
        await self._order(exchange, ticket, attack)

    @handles(panel.BACK)
    async def back(self, exchange: Exchange, ticket: str, unit: str) -> None:
        await exchange.update(await self._panel(exchange, ticket, unit))

    @handles(panel.DELEGATE)
    async def delegate(self, exchange: Exchange, ticket: str) -> None:
        await self._close_with(exchange, ticket, orders.Delegate())

    @handles(panel.FINISH)
    async def finish(self, exchange: Exchange, ticket: str) -> None:
        await self._close_with(exchange, ticket, orders.EndTurn())

    @handles(proposals.PROPOSE)
    async def propose(self, exchange: Exchange, ticket: str, task: Task) -> None:
        await exchange.send(await self._preview(exchange, ticket, OrderAll(task)))

    @handles(proposals.HOLD)
    async def hold(self, exchange: Exchange, ticket: str, task: Task) -> None:
        held = sum(1 << at for at in range(MAX_ARMY) if str(at) in exchange.all_chosen)
        await exchange.update(await self._preview(exchange, ticket, OrderAll(task, held)))

    @handles(proposals.WORKING)
    async def working(
        self, exchange: Exchange, ticket: str, task: Task, held: int, shown: str
    ) -> None:
        referee, order = await self._referee(exchange, ticket), OrderAll(task, held, shown)
        await exchange.send(await workers.QUICK.run(proposals.working, referee, order))

    @handles(proposals.CONFIRM)
    async def confirm(
        self, exchange: Exchange, ticket: str, task: Task, held: int, shown: str
    ) -> None:
        await self._close_with(exchange, ticket, OrderAll(task, held, shown))

    async def _preview(self, exchange: Exchange, ticket: str, order: OrderAll) -> Reply:
        referee = await self._referee(exchange, ticket)
        return await workers.QUICK.run(proposals.preview, referee, ticket, order)

    async def _close_with(self, exchange: Exchange, ticket: str, order: orders.Order) -> None:
        """The private message has had its answer, and the channel's next has the controls."""
        async with self.stage.making(exchange, order, ticket):
            await exchange.update(Reply(Text("match-noted"), private=True))

    async def _aim(self, exchange: Exchange, ticket: str, units: str, value: str) -> None:
        target, _, arc = value.partition(" ")
        attack = orders.Attack(units, target, Situation(Arc(arc)) if arc else None)
        reply = await attacks.plan_attack(self.services, exchange.caller, attack, ticket)
        await exchange.update(reply)

    async def _order(
        self, exchange: Exchange, ticket: str, order: orders.March | orders.Attack
    ) -> None:
        async with self.stage.making(exchange, order, ticket) as played:
            reply = Reply(Text("match-noted"), private=True)
            if played.match.turn_ticket == ticket:
                reply = await self._panel(exchange, ticket, order.units)
            if any(isinstance(each, Fought) for each in played.events):
                reply = replace(reply, text=lines(summary(played.events), reply.text))
            await exchange.update(reply)

    async def _panel(
        self, exchange: Exchange, ticket: str, units: str = "", page: int = 0
    ) -> Reply:
        referee = await self._referee(exchange, ticket)
        return await workers.QUICK.run(panel.panel, referee, ticket, units, page)

    async def _referee(self, exchange: Exchange, ticket: str) -> Referee:
        _, referee = await attacks.load_referee(self.services, exchange.caller, ticket)
        referee.require_turn()
        return referee
