"""A duel as a match."""

from collections.abc import Collection, Sequence

from bot.core.actor import Actor
from bot.core.formats import Format
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Words, lines
from bot.dice import Dice
from bot.games.dbj.present import duel as present
from bot.games.dbj.present import telling
from bot.games.dbj.rules import flow
from bot.games.dbj.rules import play as rules
from bot.games.dbj.rules.duel import Duel, Status
from bot.games.dbj.rules.events import Report, What
from bot.table.match_kind import Match, MatchKind, Scene, Step


class Duels(MatchKind[Duel, rules.Move, Report]):
    name = "dbj"
    format = Format(Duel)

    def begin(self, move: rules.Move, scene: Scene) -> Step[Duel, Report]:
        if not isinstance(move, rules.Challenge):
            raise Refusal("match-dbj.none")
        return _step(rules.challenge(move, scene.actor, scene.dice))

    def play(self, state: Duel, move: rules.Move, scene: Scene) -> Step[Duel, Report]:
        report = rules.play(state, move, scene.actor, scene.dice)
        return _step(report, chose=isinstance(move, rules.Choose))

    def seated(self, state: Duel) -> Collection[int]:
        return [each.user_id for each in state.duelists if each.user_id]

    def without(self, state: Duel, user_id: int, dice: Dice) -> Duel | None:
        side = state.side_of(user_id)
        return state if side is None else flow.left_to_the_bot(state, side, dice)

    def prompt(self, state: Duel) -> object:
        return state.stage, state.turn, state.prompt

    def restored(self, earlier: Duel, undone: Duel) -> Duel:
        """Declarations that were revealed are made again."""
        same_moment = self.prompt(earlier) == self.prompt(undone)
        return earlier if same_moment else flow.undeclared(earlier)

    def tell(self, events: Sequence[Report], viewer: Actor) -> Words:
        return lines(*(telling.tell(report, viewer) for report in events))

    def board(self, match: Match[Duel]) -> Reply:
        return present.board(match)

    def call(self, match: Match[Duel]) -> Reply:
        return present.call(match)

    def finale(self, match: Match[Duel]) -> Reply:
        return present.finale(match)


def _step(report: Report, *, chose: bool = False) -> Step[Duel, Report]:
    # A choice in mid-turn shows its maker's hand as much as a declaration does.
    reveals = chose or any(event.what in (What.TURN, What.SKIPPED) for event in report.events)
    return Step(report.duel, [report], reveals=reveals, over=report.duel.stage is Status.OVER)


DUEL = Duels()
