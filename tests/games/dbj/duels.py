"""Plays duels by the rules alone. A is the challenger."""

import random
from dataclasses import replace

from bot.core.actor import Actor
from bot.games.dbj.match import DUEL
from bot.games.dbj.rules import actions, building, play
from bot.games.dbj.rules.duel import Action, Choice, Deed, Status
from tests.scripted import ScriptedDice

NAPPA = building.USUAL
PLAYERS = (Actor(1, "A"), Actor(2, "B"))
MODIFIERS = {"Body": "4", "Power": "2", "Dexterity": "2", "Will": "2", "Spirit": "3", "Mind": "2"}


def fighter(**moves):
    """With Nappa's modifiers. `Attack_Jab="…"` is the field `Attack Jab`."""
    return building.fighter(
        "Test", MODIFIERS | {name.replace("_", " "): str(text) for name, text in moves.items()}
    )


class Bout:
    def __init__(self, spaces=(3, 7), fighters=(NAPPA, NAPPA), dice=None, **both):
        self.dice = dice or ScriptedDice()
        self.duel = play.challenge(
            play.Challenge(fighters[0], 2, "B", NAPPA), PLAYERS[0], self.dice
        ).duel
        self.move(1, play.Accept(fighters[1]))
        for side, space in enumerate(spaces):
            self.set(side, space=space, **both)

    def set(self, side, **changes):
        duelists = list(self.duel.duelists)
        duelists[side] = replace(duelists[side], **changes)
        self.duel = replace(self.duel, duelists=tuple(duelists))

    def move(self, side, move):
        self.report = play.play(self.duel, move, PLAYERS[side], self.dice)
        self.duel = DUEL.format.load(DUEL.format.dump(self.report.duel))

    def turn(self, first, second, *answers):
        """An action is an attack's name, or such as `dash -2`. An answer is one of `offered`."""
        for side, written in enumerate((first, second)):
            if written:
                self.move(side, play.Declare(self.action(side, written)))
        self.answer(*answers)
        return self

    def answer(self, *answers):
        for answer in answers:
            self.move(self.duel.prompt.side, play.Choose(self.offered.index(answer)))

    def action(self, side, written):
        names = [attack.name for attack in self.duel.duelists[side].fighter.attacks]
        if written in names:
            return Action(Deed.ATTACK, names.index(written))
        deed, _, number = written.partition(" ")
        return Action(Deed(deed), int(number or 0))

    @property
    def offered(self):
        prompt = self.duel.prompt
        attacks = self.duel.duelists[prompt.side].fighter.attacks if prompt else ()
        return [
            f"{each.effect.verb} {each.effect.amount}".removesuffix(" 0")
            if each.effect
            else attacks[each.attack].name
            if each.choice is Choice.ATTACK
            else each.choice.value
            for each in (prompt.answers if prompt else ())
        ]

    def of(self, *names):
        """Each value for A and for B."""
        return [tuple(getattr(each, name) for each in self.duel.duelists) for name in names]


def random_move(duel, side, chance: random.Random):
    if duel.prompt:
        return play.Choose(chance.randrange(len(duel.prompt.answers)))
    return play.Declare(chance.choice(actions.legal(duel, side)))


def is_on(duel):
    return duel.stage is not Status.OVER
