"""The /wargame commands."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.announce import deliver_roll
from bot.chat.cog import answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.present.sheets import code_page_note
from bot.chat.stage import MatchCog
from bot.chat.uploads import read_upload
from bot.core.markdown import one_line
from bot.core.reply import File, Reply
from bot.core.text import Text, lines
from bot.games.britanniam.actions import attacks
from bot.games.britanniam.actions.attacks import Pairing
from bot.games.britanniam.cog import suggestions as suggest
from bot.games.britanniam.match import BATTLE
from bot.games.britanniam.present import board, reports
from bot.games.britanniam.rules import orders, scenarios
from bot.games.britanniam.rules.battle import (
    MAX_ROUNDS,
    MAX_UNITS,
    Battle,
    Role,
    Ruleset,
    Side,
    Unit,
    War,
)
from bot.games.britanniam.rules.combat import Situation
from bot.games.britanniam.rules.grid import Arc, Facing
from bot.games.britanniam.rules.referee import Event
from bot.games.britanniam.rules.tactics import check_playable
from bot.table.records import Visibility

_OWN_ARMIES_ROUNDS = 12


class WargameCog(MatchCog[War, orders.Order, Event]):
    """Sets up and plays battles, and rolls attacks that need no battle."""

    kind = BATTLE
    wargame = group("wargame")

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
        await self._set_up(exchange, orders.Start(battle, mode == "board", side), opponent)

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
        battle, code_page = await read_upload(file, scenarios.read_upload)
        start = orders.Start(battle, bool(battle.map) and not referee, side)
        text = lines(Text("wargame-uploaded"), code_page_note(code_page))
        await self._set_up(exchange, start, opponent, Reply(text, private=True))

    @wargame.command()
    @answers
    async def export(self, exchange: Exchange) -> None:
        battle = (await self.stage.see(exchange)).match.state.battle
        file = File("battle.json", scenarios.write(battle))
        await exchange.send(Reply(Text("wargame-exported"), file=file, private=True))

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
        pairing = Pairing(ruleset, attacker, defender, situation)
        await exchange.send(await attacks.odds(self.services, exchange.caller, pairing))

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
        await self._roll(exchange, pairing, visibility)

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
        await exchange.send(await attacks.plan_attack(self.services, exchange.caller, order))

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
    async def skip(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, orders.Skip())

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

    @handles(reports.SOLO)
    async def start_solo(self, exchange: Exchange, ruleset: Ruleset) -> None:
        start = orders.Start(scenarios.shipped(ruleset), on_board=True, side=Side.ROMANS)
        await self._against_alea(exchange, start)

    @handles(reports.ROLL_ODDS)
    async def roll_odds(
        self,
        exchange: Exchange,
        ruleset: Ruleset,
        attacker: str,
        defender: str,
        arc: Arc,
        digits: str,
    ) -> None:
        situation = reports.parse_situation(arc, digits)
        await self._roll(exchange, Pairing(ruleset, attacker, defender, situation))

    @handles(reports.TRIAL)
    async def trial(self, exchange: Exchange) -> None:
        pairing = Pairing(Ruleset.LANDING, "roman-cohort", "british-foot", Situation())
        await self._roll(exchange, pairing)
        await exchange.send(reports.invitation())

    async def _set_up(
        self,
        exchange: Exchange,
        start: orders.Start,
        opponent: discord.User | None,
        first: Reply | None = None,
    ) -> None:
        if opponent and opponent.bot:
            await self._against_alea(exchange, start, first)
        else:
            start = replace(start, opponent_id=opponent.id if opponent else None)
            set_up = board.set_up(start)
            await self.stage.start(exchange, start, first or set_up)
            if first and set_up:
                await exchange.send(set_up)

    async def _against_alea(
        self, exchange: Exchange, start: orders.Start, first: Reply | None = None
    ) -> None:
        """In two moves, because a start is not told, and Alea may have the first turn."""
        check_playable(War(start.battle, start.on_board, {}))
        await self.stage.start(exchange, start, first)
        await self.stage.play(exchange, orders.FaceAlea())

    async def _roll(
        self, exchange: Exchange, pairing: Pairing, visibility: Visibility = Visibility.PUBLIC
    ) -> None:
        record = await attacks.skirmish(self.services, exchange.caller, pairing, visibility)
        await deliver_roll(self.services, exchange, record)
