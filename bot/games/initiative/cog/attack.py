"""`/attack`, the panel behind a ping's Attack, and the answers to what an attack asks."""

from dataclasses import replace

from discord import app_commands

from bot.chat.cog import answers, handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.actor import ONLOOKER
from bot.core.damage import AttackKind
from bot.core.formats import fingerprint
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Text
from bot.games.initiative.actions.inputs import attack_options_of
from bot.games.initiative.cog.suggestions import (
    attack_names,
    attack_options,
    fighter_names,
    target_lists,
)
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.present import attacks as present
from bot.games.initiative.present.attacks import Panel
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.events import Event
from bot.games.initiative.rules.fight import Fight
from bot.table.matches import Seen


class AttackCog(MatchCog[Fight, moves.Move, Event]):
    """Each attack, and each answer, is one move."""

    kind = INITIATIVE

    @app_commands.command()
    @app_commands.autocomplete(
        weapon=attack_names, target=target_lists, options=attack_options, name=fighter_names
    )
    @app_commands.rename(weapon="with")
    @answers
    async def attack(
        self,
        exchange: Exchange,
        weapon: str,
        target: str,
        options: str = "",
        name: str = "",
        to_hit: str = "",
        damage: str = "",
        cost: str = "",
        kind: AttackKind | None = None,
    ) -> None:
        move = moves.AttackWith(weapon, (target,), options, name, to_hit, damage, cost, kind)
        await self.stage.play(exchange, move, discreet=True)

    @handles(present.OPEN)
    async def open_panel(self, exchange: Exchange, ticket: str) -> None:
        """For whoever is up, or else for the presser's own character, out of turn."""
        seen = await self.stage.see(exchange, ticket)
        fight = seen.match.state
        attacker = fight.current(ONLOOKER)
        if not (attacker and attacker.controlled_by(seen.viewer)):
            own = fight.owned_by(seen.viewer.id)
            armed = [e for e in own if present.attacks_of(seen.match, e) and not e.defeated]
            attacker = next(iter(armed or own), None)
        if attacker is None:
            raise Refusal("init-not-in")
        if not (attacks := present.attacks_of(seen.match, attacker)):
            raise Refusal("attack-none", name=attacker.name)
        picked = Panel(seen.match.ticket, attacker, attacks[0])
        await exchange.send(await self._panel(exchange, seen, picked))

    @handles(present.PANEL)
    async def redraw(
        self, exchange: Exchange, ticket: str, who: str, what: str, option: str, page: int, _: str
    ) -> None:
        seen, picked = await self._find_picked(exchange, ticket, who, what)
        picked = replace(picked, option=option, page=page)
        await exchange.update(await self._panel(exchange, seen, picked))

    @handles(present.WEAPON)
    async def choose_weapon(self, exchange: Exchange, ticket: str, who: str) -> None:
        await self.redraw(exchange, ticket, who, exchange.chosen, present.PLAIN, 0, "")

    @handles(present.TARGET)
    async def choose_targets(
        self, exchange: Exchange, ticket: str, who: str, what: str, option: str, _: int
    ) -> None:
        _seen, picked = await self._find_picked(exchange, ticket, who, what)
        targets, options = tuple(exchange.all_chosen), "" if option == present.PLAIN else option
        move = moves.AttackWith(picked.attack.name, targets, options, picked.attacker.name)
        async with self.stage.making(exchange, move, ticket) as played:
            await exchange.update(Reply(played.secret or Text("attack-made"), private=True))

    @handles(present.ANSWER)
    async def answer(self, exchange: Exchange, ticket: str, ask_id: int, choice: str) -> None:
        await self.stage.play(exchange, moves.Answer(ask_id, choice), ticket)

    @handles(present.DEFENCE)
    async def choose_defence(self, exchange: Exchange, ticket: str, ask_id: int) -> None:
        if exchange.chosen == present.OTHER:
            await exchange.show_form(present.defence_form(ticket, ask_id))
        else:
            await self.answer(exchange, ticket, ask_id, exchange.chosen)

    @handles(present.TYPED_DEFENCE)
    async def type_defence(self, exchange: Exchange, ticket: str, ask_id: int) -> None:
        move = moves.Answer(ask_id, moves.YES, exchange.entered["value"])
        await self.stage.play(exchange, move, ticket)

    async def _find_picked(
        self, exchange: Exchange, ticket: str, who: str, what: str
    ) -> tuple[Seen[Fight], Panel]:
        seen = await self.stage.see(exchange, ticket)
        for fighter in seen.match.state.controlled_by(seen.viewer):
            is_meant = fingerprint(fighter.name) == who
            for attack in present.attacks_of(seen.match, fighter) if is_meant else ():
                if fingerprint(attack.name) == what:
                    return seen, Panel(ticket, fighter, attack)
        raise Refusal("panel-stale")

    async def _panel(self, exchange: Exchange, seen: Seen[Fight], picked: Panel) -> Reply:
        options = await attack_options_of(
            self.services, exchange.caller, seen.match, picked.attacker
        )
        return present.panel(seen.match, seen.viewer, picked, options)
