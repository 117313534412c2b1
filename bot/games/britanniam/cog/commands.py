"""/wargame"""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.cog import answers, group
from bot.chat.deliver import deliver_roll
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.chat.uploads import read_upload
from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.core.reply import File, Reply
from bot.core.text import Text
from bot.core.work import off_the_loop
from bot.games.britanniam import actions
from bot.games.britanniam.actions import Pairing
from bot.games.britanniam.cog import suggestions as suggest
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.rules import orders, scenarios
from bot.games.britanniam.rules.battle import MAX_ROUNDS, MAX_UNITS, Battle, Role, Unit, War
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.events import Event
from bot.games.britanniam.rules.grid import Arc, Facing
from bot.games.britanniam.rules.tables import Ruleset, Side
from bot.table.records import Visibility

_OWN_ARMIES_ROUNDS = 12


class WargameCog(MatchCog[War, orders.Order, Event]):
    kind = BATTLE
    wargame = group("wargame")

    @wargame.command()
    @app_commands.autocomplete(attacker=suggest.attacking_types, defender=suggest.defending_types)
    @answers
    async def odds(
        self,
        exchange: Exchange,
        attacker: str,
        defender: str,
        ruleset: Ruleset = Ruleset.LANDING,
        arc: Arc = Arc.FRONT,
        distance: Range[int, 1, 15] = 1,
        worn: Range[int, 0, 9] = 0,
        leader: Range[int, 0, 5] = 0,
        enemy_leader: bool = False,
        unsupplied: bool = False,
        enemy_unsupplied: bool = False,
        moved: bool = False,
        shaken: bool = False,
        legionaries: bool = False,
        supported: bool = False,
        enemy_supported: bool = False,
    ) -> None:
        situation = Situation(
            arc,
            distance,
            worn,
            leader,
            enemy_leader,
            unsupplied,
            enemy_unsupplied,
            moved,
            shaken,
            legionaries,
            supported,
            enemy_supported,
        )
        await exchange.send(
            await actions.odds(
                self.table, exchange.caller, Pairing(ruleset, attacker, defender, situation)
            )
        )

    @wargame.command()
    @app_commands.autocomplete(attacker=suggest.attacking_types, defender=suggest.defending_types)
    @answers
    async def skirmish(
        self,
        exchange: Exchange,
        attacker: str,
        defender: str,
        ruleset: Ruleset = Ruleset.LANDING,
        arc: Arc = Arc.FRONT,
        visibility: Visibility = Visibility.PUBLIC,
    ) -> None:
        pairing = Pairing(ruleset, attacker, defender, Situation(arc))
        await deliver_roll(
            self.table,
            exchange,
            await actions.skirmish(self.table, exchange.caller, pairing, visibility),
        )

    @wargame.command()
    @answers
    async def start(
        self,
        exchange: Exchange,
        ruleset: Ruleset = Ruleset.LANDING,
        mode: Literal["board", "referee", "own"] = "board",
        side: Side = Side.ROMANS,
        opponent: discord.User | None = None,
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
    ) -> None:
        battle = (
            Battle("", ruleset, _OWN_ARMIES_ROUNDS, "fewer-losses", ())
            if mode == "own"
            else scenarios.shipped(ruleset)
        )
        battle = replace(battle, rounds=rounds or battle.rounds)
        await self.stage.start(
            exchange, orders.Start(battle, mode == "board", side, _person(opponent))
        )

    @wargame.command()
    @answers
    async def upload(
        self,
        exchange: Exchange,
        file: discord.Attachment,
        referee: bool = False,
        side: Side = Side.ROMANS,
        opponent: discord.User | None = None,
    ) -> None:
        await exchange.defer(private=True)
        battle = await off_the_loop(scenarios.read, (await read_upload(file)).text)
        start = orders.Start(battle, bool(battle.map) and not referee, side, _person(opponent))
        await self.stage.start(exchange, start, first=Reply(Text("wargame-uploaded"), private=True))

    @wargame.command()
    @answers
    async def export(self, exchange: Exchange) -> None:
        battle = (await self.stage.see(exchange)).match.state.battle
        await exchange.send(
            Reply(
                Text("wargame-exported"),
                file=File("battle.json", scenarios.written(battle)),
                private=True,
            )
        )

    @wargame.command()
    @answers
    async def join(self, exchange: Exchange, side: Side) -> None:
        await self.stage.play(exchange, orders.Command(side))

    @wargame.command()
    @app_commands.autocomplete(type=suggest.types_in_battle)
    @answers
    async def add(
        self,
        exchange: Exchange,
        type: str,
        count: Range[int, 1, MAX_UNITS] = 1,
        formation: str = "",
        trait: Literal["legionaries", "batavians"] | None = None,
        leader: Range[int, 0, 5] | None = None,
    ) -> None:
        unit = Unit(
            "NEW",
            type,
            formation=one_line(formation),
            legionaries=trait == "legionaries",
            batavians=trait == "batavians",
            leader=leader,
        )
        await self.stage.play(exchange, orders.Enlist(unit, count))

    @wargame.command()
    @app_commands.autocomplete(units=suggest.guns)
    @answers
    async def artillery(self, exchange: Exchange, role: Role, units: str = "") -> None:
        await self.stage.play(exchange, orders.Assign(role, units))

    @wargame.command()
    @answers
    async def begin(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, orders.Begin())

    @wargame.command()
    @app_commands.autocomplete(units=suggest.movers, to=suggest.cells)
    @answers
    async def move(
        self, exchange: Exchange, units: str, to: str = "", facing: Facing | None = None
    ) -> None:
        await self.stage.play(exchange, orders.March(units, to, facing))

    @wargame.command()
    @app_commands.autocomplete(units=suggest.attackers, target=suggest.targets)
    @answers
    async def attack(
        self,
        exchange: Exchange,
        units: str,
        target: str = "",
        arc: Arc = Arc.FRONT,
        distance: Range[int, 1, 15] = 1,
        leader: bool = False,
        enemy_leader: bool = False,
        moved: bool = False,
        supported: bool = False,
        enemy_supported: bool = False,
    ) -> None:
        stated = Situation(
            arc,
            distance,
            leader=int(leader),
            enemy_leader=enemy_leader,
            moved=moved,
            supported=supported,
            enemy_supported=enemy_supported,
        )
        order = orders.Attack(units, target, None if stated == Situation() else stated)
        await exchange.send(await actions.plan_attack(self.table, exchange.caller, order))

    @wargame.command()
    @app_commands.autocomplete(units=suggest.anyone)
    @answers
    async def mark(self, exchange: Exchange, units: str, state: orders.Mark) -> None:
        await self.stage.play(exchange, orders.Report(units, state))

    @wargame.command()
    @answers
    async def done(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, orders.EndTurn())

    @wargame.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        await self.stage.show(exchange)

    @wargame.command()
    @answers
    async def nudge(self, exchange: Exchange) -> None:
        await self.stage.nudge(exchange)

    @wargame.command()
    @answers
    async def concede(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, orders.Concede())

    @wargame.command()
    @answers
    async def end(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, orders.End())


def _person(user: discord.User | None) -> int | None:
    if user and user.bot:
        raise Refusal("no-bots")
    return user.id if user else None
