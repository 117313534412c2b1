"""The buttons of the tracker, and of the list of saved encounters."""

from bot.chat.cog import handles
from bot.chat.exchange import Exchange
from bot.chat.stage import MatchCog
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.games.initiative.actions import encounters, inputs
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.present import tracker
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.events import Event
from bot.games.initiative.rules.fight import Fight, Fighter, Mode, Phase, Turn


class TrackerCog(MatchCog[Fight, moves.Move, Event]):
    """Turns a press into a move or a private view."""

    kind = INITIATIVE

    @handles(tracker.TRY)
    async def trial(self, exchange: Exchange) -> None:
        await self.stage.start(exchange, moves.Start(Mode.PHASED))
        recruit = moves.Recruit(exchange.caller.name)
        await self.stage.play(exchange, moves.Join(recruit, Phase.MELEE))
        await exchange.send(tracker.after_trial((await self.stage.see(exchange)).match))

    @handles(tracker.JOIN)
    async def join(self, exchange: Exchange, ticket: str) -> None:
        await self._join(exchange, ticket, None)

    @handles(tracker.PHASE)
    async def phase(self, exchange: Exchange, ticket: str, phase: Phase) -> None:
        match await self._own(exchange, ticket):
            case []:
                await self._join(exchange, ticket, phase)
            case [_]:
                await self.stage.play(exchange, moves.SetPhase(phase), ticket)
            case several:
                await exchange.send(tracker.picker(ticket, several, phase))

    @handles(tracker.PICK)
    async def pick(self, exchange: Exchange, ticket: str, phase: Phase) -> None:
        move = moves.SetPhase(phase, exchange.chosen)
        async with self.stage.making(exchange, move, ticket) as played:
            await exchange.update(Reply(played.own, private=True))

    @handles(tracker.PICK_PAGE)
    async def turn_picker(self, exchange: Exchange, ticket: str, phase: Phase, number: int) -> None:
        if not (own := await self._own(exchange, ticket)):
            raise Refusal("init-not-in")
        await exchange.update(tracker.picker(ticket, own, phase, number))

    @handles(tracker.NEXT)
    async def next(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.Next(in_public=True), ticket)

    @handles(tracker.DELAY)
    async def delay(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.Delay(), ticket)

    @handles(tracker.DEATH_SAVE)
    async def death_save(self, exchange: Exchange, ticket: str) -> None:
        await self.stage.play(exchange, moves.DeathSave(), ticket)

    @handles(tracker.NEXT_HIDDEN)
    async def next_hidden(
        self, exchange: Exchange, ticket: str, fighter_id: int, round_: int
    ) -> None:
        # A public answer would be shown as a reply to a message that the players cannot see.
        move = moves.Next(expected=Turn(fighter_id, round_))
        await self.stage.play(exchange, move, ticket, discreet=True)

    @handles(tracker.VIEW)
    async def view(self, exchange: Exchange, ticket: str) -> None:
        seen = await self.stage.see(exchange, ticket)
        await exchange.send(tracker.private_view(seen.match, seen.viewer))

    @handles(tracker.VIEW_PAGE)
    async def turn_view(self, exchange: Exchange, ticket: str, number: int) -> None:
        seen = await self.stage.see(exchange, ticket)
        await exchange.update(tracker.private_view(seen.match, seen.viewer, number))

    @handles(encounters.PAGE)
    async def turn_encounters(self, exchange: Exchange, number: int) -> None:
        await exchange.update(await encounters.listing(self.services, exchange.caller, number))

    async def _join(self, exchange: Exchange, ticket: str, phase: Phase | None) -> None:
        fight = (await self.stage.see(exchange, ticket)).match.state
        recruit = await inputs.own_character(self.services, exchange.caller, fight)
        await self.stage.play(exchange, moves.Join(recruit, phase), ticket)

    async def _own(self, exchange: Exchange, ticket: str) -> list[Fighter]:
        return (await self.stage.see(exchange, ticket)).match.state.owned_by(exchange.caller.id)
