"""Plays conflicts by the rules alone, saving and loading everything after each move."""

from bot.core.actor import Actor
from bot.games.solar.match import CONFLICT
from bot.games.solar.rules.attempts import Attempt, Options
from bot.games.solar.rules.conflict import moves
from bot.games.solar.rules.conflict.play import play
from bot.games.solar.rules.conflict.referee import Referee, Seat
from bot.games.solar.rules.conflict.state import Action, Conflict, Side
from tests.games.solar.characters import Thrown, stored

GM = Actor(99, "Gina", is_gm=True)


class Quarrel:
    """Each character has a player of their own, whose id is that of the sheet."""

    def __init__(self, sun, moon, *, extended=True, **options):
        self.ids = {name: number for number, name in enumerate({**sun, **moon}, 1)}
        self.characters = {self.ids[name]: each for name, each in {**sun, **moon}.items()}
        self.options = Options(**options)
        self.conflict = Conflict({})
        self(
            moves.Start(
                moves.Join(Side.SUN, tuple(self.ids[name] for name in sun), goal="to win"), extended
            )
        )
        self(moves.Join(Side.MOON, tuple(self.ids[name] for name in moon)))

    def __call__(self, move, dice="", by=None):
        with Thrown(dice) as thrown:
            return self.play(move, thrown, Actor(self.ids[by], by) if by else GM)

    def __getitem__(self, name):
        return self.characters[self.ids[name]]

    def referee(self, dice, actor):
        seats = {
            number: Seat(name, number)
            for name, number in self.ids.items()
            if number in self.characters
        }
        return Referee(self.conflict, dict(self.characters), seats, actor, dice, self.options)

    def play(self, move, dice, actor):
        referee = self.referee(dice, actor)
        play(referee, move)
        self.conflict = CONFLICT.format.load(CONFLICT.format.dump(referee.conflict))
        self.characters = {number: stored(each) for number, each in referee.characters.items()}
        self.events = referee.events
        return referee.events

    def declare(
        self,
        name,
        action=None,
        target="",
        dice="",
        *,
        spell="",
        surprise=False,
        whirlwind=False,
        skill="",
        **attempt,
    ):
        action = action and Action(action)
        return self(
            moves.Declare(
                name, Attempt(skill, **attempt), action, target, spell, surprise, whirlwind
            ),
            dice,
        )

    def party(self, name):
        return next(each for each in self.conflict.parties if each.name == name)
