"""The slash commands `/init` and `/eon`."""

from dataclasses import replace
from typing import Literal

from discord import app_commands

from bot.chat.announce import deliver_roll
from bot.chat.cog import answers, group
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.chat.suggestions import monster_names, notation, sheet_names, sheets_of
from bot.core.reply import Reply
from bot.core.text import lines
from bot.games.initiative.actions import encounters, inputs
from bot.games.initiative.actions.eon import roll_check
from bot.games.initiative.cog.suggestions import (
    condition_texts,
    encounter_names,
    eon_values,
    fighter_names,
    hidden_names,
    target_names,
)
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.present import tracker
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.events import Event
from bot.games.initiative.rules.fight import Fight, Mode, Phase, Weapon
from bot.games.initiative.sheet import EON_SHEET
from bot.table import channel_settings
from bot.table.matches import Seen
from bot.table.records import Request, Visibility


class InitiativeCog(MatchCog[Fight, moves.Move, Event]):
    """`/init`, where each subcommand is one move."""

    kind = INITIATIVE
    init = group("init")

    @init.command()
    @answers
    async def start(
        self,
        exchange: Exchange,
        mode: Mode | None = None,
        order: Literal["highest", "lowest"] | None = None,
    ) -> None:
        game = (await channel_settings.read(self.services, exchange.caller)).game
        mode = mode or (Mode.CLASSIC if game else Mode.PHASED)
        await self.stage.start(exchange, moves.Start(mode, game, order and order == "lowest"))

    @init.command()
    @app_commands.autocomplete(roll=notation, sheet=sheet_names)
    @answers
    async def join(
        self, exchange: Exchange, roll: str = "", phase: Phase | None = None, sheet: str = ""
    ) -> None:
        fight = (await self.stage.see(exchange)).match.state
        recruit = await inputs.own_character(self.services, exchange.caller, fight, roll, sheet)
        await self.stage.play(exchange, moves.Join(recruit, phase), discreet=True)

    @init.command()
    @app_commands.autocomplete(name=monster_names, roll=notation, sheet=sheet_names)
    @answers
    async def add(
        self,
        exchange: Exchange,
        name: str,
        roll: str = "",
        phase: Phase | None = None,
        count: app_commands.Range[int, 1] = 1,
        hp: str = "",
        hidden: bool = False,
        sheet: str = "",
        ac: app_commands.Range[int, 1, 99] | None = None,
    ) -> None:
        fight = (await self.stage.see(exchange)).match.state
        recruit = await inputs.other_fighter(
            self.services, exchange.caller, fight, name, roll, hp, sheet
        )
        move = moves.Add(replace(recruit, defence=ac), phase, count, hidden)
        await self.stage.play(exchange, move, discreet=True)

    @init.command()
    @answers
    async def save(self, exchange: Exchange, name: str) -> None:
        told = await encounters.save(self.services, exchange.caller, name)
        await exchange.send(Reply(told, private=True))

    @init.command()
    @app_commands.autocomplete(name=encounter_names)
    @answers
    async def load(self, exchange: Exchange, name: str) -> None:
        # The answer is private, since anyone can read the options behind a public one.
        move, told = await encounters.load_move(self.services, exchange.caller, name)
        if move.start:
            await self.stage.start(exchange, move, Reply(told, private=True))
            return
        async with self.stage.making(exchange, move) as played:
            await exchange.send(Reply(lines(told, played.secret), private=True))

    @init.command(name="encounters")
    @app_commands.autocomplete(delete=encounter_names)
    @answers
    async def saved(self, exchange: Exchange, delete: str = "") -> None:
        told = await encounters.delete(self.services, exchange.caller, delete) if delete else None
        listed = await encounters.listing(self.services, exchange.caller)
        await exchange.send(replace(listed, text=told))

    @init.command(name="set")
    @app_commands.autocomplete(name=fighter_names, roll=notation)
    @answers
    async def change(
        self,
        exchange: Exchange,
        name: str,
        roll: str = "",
        ac: app_commands.Range[int, 1, 99] | None = None,
    ) -> None:
        context = inputs.lookup_context(self.services, await self.stage.see(exchange))
        recruit = None
        if roll.strip():
            fighter = context.named(name)[0]
            recruit = await inputs.new_result(
                self.services, exchange.caller, context.fight, fighter, roll
            )
        await self.stage.play(exchange, moves.Change(name, recruit, ac), discreet=True)

    @init.command()
    @answers
    async def delay(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Delay())

    @init.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def phase(self, exchange: Exchange, phase: Phase, name: str = "") -> None:
        recruit = await self._newcomer(exchange, await self.stage.see(exchange), name)
        move = moves.Join(recruit, phase) if recruit else moves.SetPhase(phase, name)
        await self.stage.play(exchange, move, discreet=True)

    @init.command()
    @app_commands.autocomplete(name=fighter_names, dice=notation)
    @answers
    async def attack(
        self, exchange: Exchange, kind: Weapon, name: str = "", dice: str = ""
    ) -> None:
        seen = await self.stage.see(exchange)
        recruit = await self._newcomer(exchange, seen, name)
        if dice:
            context = inputs.lookup_context(self.services, seen)
            attacker, mode = None if recruit else context.named_or_own(name)[0], context.fight.mode
            dice = await inputs.attack_dice(self.services, exchange.caller, mode, dice, attacker)
        await self.stage.play(exchange, moves.Attack(kind, name, dice, recruit), discreet=True)

    @init.command()
    @answers
    async def next(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Next())

    @init.command()
    @answers
    async def skip(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Skip())

    @init.command()
    @answers
    async def back(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Back())

    @init.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        await self.stage.show(exchange)
        if (seen := await self.stage.see(exchange)).viewer.runs:
            await exchange.send(tracker.private_view(seen.match, seen.viewer))

    @init.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def hp(self, exchange: Exchange, name: str, amount: str) -> None:
        move = await inputs.health_change(self.services, exchange.caller, name, amount)
        await self.stage.play(exchange, move, discreet=True)

    @init.command()
    @app_commands.autocomplete(name=fighter_names, text=condition_texts, until=target_names)
    @answers
    async def condition(
        self,
        exchange: Exchange,
        name: str,
        text: str,
        rounds: app_commands.Range[int, 0, 1000] | None = None,
        until: str = "",
        at: Literal["start", "end"] | None = None,
        effect: str = "",
    ) -> None:
        rounds = 1 if at and rounds is None else rounds
        move = moves.Afflict(name, text, rounds, until, at == "start", effect)
        await self.stage.play(exchange, move, discreet=True)

    @init.command()
    @app_commands.autocomplete(name=hidden_names)
    @answers
    async def reveal(self, exchange: Exchange, name: str) -> None:
        await self.stage.play(exchange, moves.Reveal(name), discreet=True)

    @init.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def move(
        self, exchange: Exchange, name: str, direction: Literal["up", "down"] = "up"
    ) -> None:
        await self.stage.play(exchange, moves.Reorder(name, direction == "up"), discreet=True)

    @init.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def remove(self, exchange: Exchange, name: str) -> None:
        await self.stage.play(exchange, moves.Remove(name), discreet=True)

    @init.command()
    @answers
    async def leave(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Leave())

    @init.command()
    @answers
    async def concede(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Leave())

    @init.command()
    @answers
    async def nudge(self, exchange: Exchange) -> None:
        await self.stage.nudge(exchange)

    @init.command()
    @answers
    async def end(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.End())

    async def _newcomer(
        self, exchange: Exchange, seen: Seen[Fight], name: str
    ) -> moves.Recruit | None:
        """The caller's character, if they named nobody and are not in the fight yet."""
        fight = seen.match.state
        if name.strip() or fight.owned_by(exchange.caller.id):
            return None
        return await inputs.own_character(self.services, exchange.caller, fight)


class EonCog(MatchCog[Fight, moves.Move, Event]):
    """`/eon`: a check, which needs no fight, and the sub-fights of one."""

    kind = INITIATIVE
    eon = group("eon", everywhere=True)

    @eon.command()
    @app_commands.autocomplete(value=eon_values, sheet=sheets_of(EON_SHEET.name))
    @answers
    async def check(
        self,
        exchange: Exchange,
        value: str,
        difficulty: app_commands.Range[int, 0, 1000] | None = None,
        visibility: Visibility = Visibility.PUBLIC,
        label: str = "",
        sheet: str = "",
    ) -> None:
        request = Request(value, label, sheet=sheet)
        record = await roll_check(self.services, exchange.caller, request, difficulty, visibility)
        await deliver_roll(self.services, exchange, record)

    @eon.command()
    @app_commands.autocomplete(target=target_names, name=fighter_names)
    @answers
    async def engage(self, exchange: Exchange, target: str, name: str = "") -> None:
        await self.stage.play(exchange, moves.Engage(target, name), discreet=True)

    @eon.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def swap(self, exchange: Exchange, name: str = "") -> None:
        await self.stage.play(exchange, moves.Swap(name), discreet=True)

    @eon.command()
    @app_commands.autocomplete(name=fighter_names)
    @answers
    async def disengage(self, exchange: Exchange, name: str = "") -> None:
        await self.stage.play(exchange, moves.Disengage(name), discreet=True)
