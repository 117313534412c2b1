"""A battle as a match."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.core import workers
from bot.core.actor import Actor
from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Words
from bot.dice import Dice
from bot.games.britanniam.check import result_of
from bot.games.britanniam.present import board, panel
from bot.games.britanniam.present.events import is_long, summary, tell
from bot.games.britanniam.rules import orders
from bot.games.britanniam.rules.battle import Stage, War
from bot.games.britanniam.rules.play import play, start
from bot.games.britanniam.rules.referee import Event, Fought, Happened, Options, Referee
from bot.table.game import TableOption
from bot.table.match_kind import Match, MatchKind, Scene, Step

OPTIONS = (
    TableOption("leader-bonus", ("dice", "morale")),
    TableOption("morale-dice", ("all", "round")),
)


def options_from(values: Mapping[str, str]) -> Options:
    return Options(values["leader-bonus"] == "dice", values["morale-dice"] == "all")


class Battles(MatchKind[War, orders.Order, Event]):
    """Connects the rules and the replies to the shared handling of matches."""

    name = "wargame"
    format = Format(War)
    controls_follow = True

    def begin(self, move: orders.Order, scene: Scene) -> Step[War, Event]:
        if not isinstance(move, orders.Start):
            raise Refusal("match-wargame.none")
        war = start(move, scene.actor)
        return Step(war, [Happened("commands", side=move.side, name=scene.actor.name)])

    def play(self, state: War, move: orders.Order, scene: Scene) -> Step[War, Event]:
        referee = Referee(state, scene.actor, scene.dice, options_from(scene.options))
        play(referee, move)
        fought = (event for event in referee.events if isinstance(event, Fought))
        rolls = [
            result_of(each.clash, f"{each.attacker.tag} → {each.defender.tag}") for each in fought
        ]
        return Step(referee.war, referee.events, rolls=rolls, over=referee.war.stage is Stage.OVER)

    def seated(self, state: War) -> Collection[int]:
        return state.commanders.values()

    def without(self, state: War, user_id: int, dice: Dice) -> War | None:
        staying = {side: each for side, each in state.commanders.items() if each != user_id}
        return replace(state, commanders=staying) if staying else None

    def prompt(self, state: War) -> object:
        return state.stage, state.battle.round, state.battle.turn

    def tell(self, events: Sequence[Event], viewer: Actor) -> Words:
        return tell(events)

    def summary(self, events: Sequence[Event]) -> Words | None:
        return summary(events) if is_long(events) else None

    def board(self, match: Match[War]) -> Reply:
        return board.board(match)

    def call(self, match: Match[War]) -> Reply | None:
        return board.call(match)

    async def play_panel(self, match: Match[War], scene: Scene) -> Reply:
        war = match.state
        referee = Referee(war, scene.actor, scene.dice, options_from(scene.options))
        if war.stage is Stage.ORDERS and referee.commands(war.battle.turn):
            return await workers.QUICK.run(panel.panel, referee, match.turn_ticket)
        return board.call(match) or board.board(match)

    def finale(self, match: Match[War]) -> Reply:
        return board.finale(match.state)

    def alert(self, match: Match[War], events: Sequence[Event]) -> Reply | None:
        """The set-up has no call to bring its buttons, and what is told in short needs the map."""
        if match.state.stage is Stage.MUSTER:
            return Reply(rows=board.controls(match))
        return Reply(picture=board.picture(match.state)) if is_long(events) else None


BATTLE = Battles()
