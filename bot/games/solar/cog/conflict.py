"""/conflict, and the buttons of its live message and of each player's private panel."""

from discord import app_commands

from bot.chat.cog import answers, group, handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog, Stage
from bot.core.refusal import Refusal
from bot.games.solar.actions import conflicts
from bot.games.solar.cog import suggestions as suggest
from bot.games.solar.cog.commands import EffectDice, Extra
from bot.games.solar.match import CONFLICT, characters_on, with_current_owners
from bot.games.solar.present import board, calls, panel
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.conflict import moves
from bot.games.solar.rules.conflict.events import Event
from bot.games.solar.rules.conflict.state import Action, Conflict, Side
from bot.games.solar.rules.terms import Pool


class _ShowingStage(Stage[Conflict, moves.Move, Event]):
    """The live message has no buttons for the round, so the call moves down with it."""

    async def show(self, exchange: Exchange) -> None:
        await super().show(exchange)
        match = (await self.see(exchange)).match
        if call := CONFLICT.call(match):
            call = calls.under_the_board(with_current_owners(match).state, call)
            await self.send_call(exchange, match, call)


class ConflictCog(MatchCog[Conflict, moves.Move, Event]):
    """Turns each subcommand into a move."""

    kind = CONFLICT
    conflict = group("conflict")

    @conflict.command()
    @app_commands.autocomplete(skill=suggest.skills, sheet=suggest.entrants)
    @answers
    async def start(
        self,
        exchange: Exchange,
        goal: str,
        skill: str = "",
        sheet: str = "",
        extended: bool = False,
    ) -> None:
        try:
            entrants = await conflicts.entrants(self.services, exchange.caller, sheet)
        except Refusal:
            if sheet or skill:
                raise
            entrants = ()  # A GM can set the scene, and leave both sides to be joined.
        join = moves.Join(Side.SUN, entrants, skill, goal)
        await self.stage.start(exchange, moves.Start(join, extended))

    @conflict.command()
    @app_commands.autocomplete(skill=suggest.skills, sheet=suggest.entrants)
    @answers
    async def join(
        self, exchange: Exchange, side: Side, skill: str = "", sheet: str = "", goal: str = ""
    ) -> None:
        entrants = await conflicts.entrants(self.services, exchange.caller, sheet)
        await self.stage.play(exchange, moves.Join(side, entrants, skill, goal))

    @conflict.command()
    @answers
    async def goal(self, exchange: Exchange, goal: str, side: Side | None = None) -> None:
        await self.stage.play(exchange, moves.SetGoal(goal, side))

    @conflict.command()
    @app_commands.autocomplete(
        name=suggest.own_parties,
        skill=suggest.party_skills,
        target=suggest.parties,
        effect=suggest.party_effects,
        spell=suggest.party_spells,
    )
    @answers
    async def declare(
        self,
        exchange: Exchange,
        action: Action | None = None,
        skill: str = "",
        target: str = "",
        name: str = "",
        spend: bool = False,
        bonus: Extra = 0,
        penalty: Extra = 0,
        effect: str = "",
        effect_dice: EffectDice | None = None,
        spell: str = "",
        specialty: bool = False,
        synergy: bool = False,
        surprise: bool = False,
        whirlwind: bool = False,
        pool: Pool | None = None,
    ) -> None:
        attempt = Attempt(
            skill, bonus, penalty, spend, pool, effect, effect_dice, specialty, synergy
        )
        move = moves.Declare(name, attempt, action, target, spell, surprise, whirlwind)
        await self.stage.play(exchange, move)

    @conflict.command()
    @app_commands.autocomplete(name=suggest.own_parties)
    @answers
    async def ready(self, exchange: Exchange, name: str = "") -> None:
        if name:
            await self.stage.play(exchange, moves.Ready(name))
        else:
            await _ready_or_ask(self, exchange, None)

    @conflict.command()
    @app_commands.autocomplete(name=suggest.own_parties)
    @answers
    async def lead(self, exchange: Exchange, name: str = "") -> None:
        await self.stage.play(exchange, moves.Lead(name))

    @conflict.command()
    @app_commands.autocomplete(
        effect=suggest.party_effects, target=suggest.parties, name=suggest.own_parties
    )
    @answers
    async def effect(
        self, exchange: Exchange, effect: str, target: str = "", name: str = ""
    ) -> None:
        await self.stage.play(exchange, moves.Unleash(name, effect, target))

    @conflict.command()
    @answers
    async def lock(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Lock())

    @conflict.command()
    @answers
    async def extend(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Extend())

    @conflict.command()
    @answers
    async def agree(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.Agree())

    @conflict.command()
    @app_commands.autocomplete(name=suggest.own_parties)
    @answers
    async def concede(self, exchange: Exchange, name: str = "") -> None:
        await self.stage.play(exchange, moves.GiveUp(name))

    @conflict.command()
    @app_commands.autocomplete(name=suggest.own_parties)
    @answers
    async def leave(self, exchange: Exchange, name: str = "") -> None:
        await self.stage.play(exchange, moves.Leave(name))

    @conflict.command()
    @answers
    async def show(self, exchange: Exchange) -> None:
        await _ShowingStage(self.dispatcher, self.kind).show(exchange)

    @conflict.command()
    @answers
    async def nudge(self, exchange: Exchange) -> None:
        await self.stage.nudge(exchange)

    @conflict.command()
    @answers
    async def end(self, exchange: Exchange) -> None:
        await self.stage.play(exchange, moves.End())


class ConflictButtons(MatchCog[Conflict, moves.Move, Event]):
    """The handlers of the buttons and menus of a conflict."""

    kind = CONFLICT

    @handles(board.JOIN)
    async def join(self, exchange: Exchange, ticket: str, side: Side) -> None:
        if names := await conflicts.entrants_to_choose(self.services, exchange.caller):
            await self.stage.see(exchange, ticket)
            await exchange.send(board.who_joins(ticket, side, names))
        else:
            await self._join(exchange, ticket, side, "")

    @handles(board.JOIN_AS)
    async def join_as(self, exchange: Exchange, ticket: str, side: Side) -> None:
        await self._join(exchange, ticket, side, exchange.chosen)

    @handles(board.DECLARE)
    async def open_panel(self, exchange: Exchange, ticket: str) -> None:
        await exchange.send(await conflicts.panel(self.services, exchange.caller, ticket))

    @handles(calls.ALL_READY)
    async def all_ready(self, exchange: Exchange, ticket: str) -> None:
        await _ready_or_ask(self, exchange, ticket)

    @handles(calls.AIM)
    async def aim(self, exchange: Exchange, ticket: str, party_id: int, target_id: int) -> None:
        async with self.stage.making(exchange, moves.Aim(party_id, target_id), ticket) as played:
            asked = None
            if played.match.turn_ticket == ticket:
                asked = await conflicts.missing_target(self.services, exchange.caller, played.match)
            await exchange.update(asked or panel.closed_panel())

    @handles(calls.LOCK)
    async def lock(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.Lock(), ticket)

    @handles(calls.ANSWER)
    async def answer(self, exchange: Exchange, ticket: str, points: int) -> None:
        await self.stage.play(exchange, moves.Answer(points), ticket)

    @handles(calls.EXTEND)
    async def extend(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.Extend(), ticket)

    @handles(calls.AGREE)
    async def agree(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.Agree(), ticket)

    @handles(calls.CONSENT)
    async def consent(self, exchange: Exchange, ticket: str, party_id: int, given: int) -> None:
        await self.stage.play(exchange, moves.Consent(party_id, bool(given)), ticket)

    @handles(board.OPEN_PAGES)
    async def open_pages(self, exchange: Exchange, ticket: str) -> None:
        match = with_current_owners((await self.stage.see(exchange, ticket)).match)
        await exchange.send(board.paged(match, characters_on(match.sheets), 1))

    @handles(board.PAGE)
    async def turn_page(self, exchange: Exchange, ticket: str, number: int) -> None:
        match = with_current_owners((await self.stage.see(exchange, ticket)).match)
        await exchange.update(board.paged(match, characters_on(match.sheets), number))

    @handles(panel.PANEL)
    async def switch(self, exchange: Exchange, ticket: str, party_id: int) -> None:
        await self._redraw(exchange, ticket, party_id)

    @handles(panel.ACT)
    async def act(self, exchange: Exchange, ticket: str, party_id: int, action: str) -> None:
        move = moves.Amend(f"#{party_id}", moves.Part.ACTION, action)
        await self._from_panel(exchange, ticket, move, party_id)

    @handles(panel.AMEND)
    async def amend(self, exchange: Exchange, ticket: str, party_id: int, _menu: int) -> None:
        kind, _, value = exchange.chosen.partition("|")
        if kind == panel.MORE:
            await self._redraw(exchange, ticket, party_id, int(value))
        else:
            move = panel.chosen_move(f"#{party_id}", exchange.chosen)
            stays = None if kind == panel.UNLEASH else party_id
            await self._from_panel(exchange, ticket, move, stays)

    @handles(panel.READY)
    async def ready(self, exchange: Exchange, ticket: str, party_id: int) -> None:
        await self._from_panel(exchange, ticket, moves.Ready(f"#{party_id}"), None)

    async def _join(self, exchange: Exchange, ticket: str, side: Side, name: str) -> None:
        entrants = await conflicts.entrants(self.services, exchange.caller, name)
        await self.stage.play(exchange, moves.Join(side, entrants), ticket)

    async def _from_panel(
        self, exchange: Exchange, ticket: str, move: moves.Move, party_id: int | None
    ) -> None:
        """The panel stays open for as long as its player has something to declare this round."""
        async with self.stage.making(exchange, move, ticket) as played:
            conflict, caller = played.match.state, exchange.caller
            amending = any(each.id == party_id for each in conflict.standing())
            if played.match.turn_ticket == ticket and (amending or caller.id in conflict.awaited):
                await self._redraw(exchange, ticket, party_id)
            else:
                await exchange.update(panel.closed_panel())

    async def _redraw(
        self, exchange: Exchange, ticket: str, party_id: int | None, page: int = 0
    ) -> None:
        reply = await conflicts.panel(self.services, exchange.caller, ticket, party_id, page)
        await exchange.update(reply)


async def _ready_or_ask(
    cog: MatchCog[Conflict, moves.Move, Event], exchange: Exchange, ticket: str | None
) -> None:
    match = (await cog.stage.see(exchange, ticket)).match
    if asked := await conflicts.missing_target(cog.services, exchange.caller, match):
        await exchange.send(asked)
    else:
        await cog.stage.play(exchange, moves.Ready(), match.turn_ticket)
