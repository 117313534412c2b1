"""A duel as a match."""

from collections.abc import Collection, Sequence

from bot.core.actor import Actor
from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Words, lines
from bot.dice import Dice
from bot.games.dbj.present import board, controls
from bot.games.dbj.present.events import summary, tell
from bot.games.dbj.rules import play
from bot.games.dbj.rules.duel import Duel, EventKind, Report, Status
from bot.games.dbj.rules.play import Move
from bot.table.match_kind import Match, MatchKind, Scene, Step


class Duels(MatchKind[Duel, Move, Report]):
    """Connects the rules and the replies to the shared handling of matches."""

    name = "dbj"
    format = Format(Duel)
    controls_follow = True

    def begin(self, move: Move, scene: Scene) -> Step[Duel, Report]:
        if not isinstance(move, play.Challenge):
            raise Refusal("match-dbj.none")
        return _step(play.challenge(move, scene.actor, scene.dice))

    def play(self, state: Duel, move: Move, scene: Scene) -> Step[Duel, Report]:
        report = play.play(state, move, scene.actor, scene.dice)
        return _step(report, chose=isinstance(move, play.Choose))

    def seated(self, state: Duel) -> Collection[int]:
        return [each.user_id for each in state.duelists if each.user_id]

    def without(self, state: Duel, user_id: int, dice: Dice) -> Duel | None:
        side = state.side_of(user_id)
        return state if side is None else play.hand_to_bot(state, side, dice)

    def prompt(self, state: Duel) -> object:
        return state.stage, state.turn, state.prompt

    def restored(self, earlier: Duel, undone: Duel) -> Duel:
        """Declarations that were revealed are made again."""
        same_moment = self.prompt(earlier) == self.prompt(undone)
        return earlier if same_moment else play.without_declarations(earlier)

    def tell(self, events: Sequence[Report], viewer: Actor) -> Words:
        return lines(*(tell(report, viewer) for report in events))

    def summary(self, events: Sequence[Report]) -> Words | None:
        (report,) = events
        return summary(report)

    def board(self, match: Match[Duel]) -> Reply:
        return board.board(match)

    def call(self, match: Match[Duel]) -> Reply:
        return board.call(match)

    async def play_panel(self, match: Match[Duel], scene: Scene) -> Reply:
        side = play.seat_of(match.state, scene.actor.id)
        try:
            play.require_declaring(match.state, side)
        except Refusal:  # A challenge, a choice in mid-turn, or a turn that the player sits out.
            return board.call(match)
        return controls.panel(match, side)

    def finale(self, match: Match[Duel]) -> Reply:
        return board.finale(match)


def _step(report: Report, *, chose: bool = False) -> Step[Duel, Report]:
    # A choice in mid-turn shows its maker's hand as much as a declaration does.
    reveals = chose or any(
        event.what in (EventKind.TURN, EventKind.SKIPPED) for event in report.events
    )
    return Step(report.duel, [report], reveals=reveals, over=report.duel.stage is Status.OVER)


DUEL = Duels()
