"""Dice that a test has loaded."""

import random
from collections import deque


class ScriptedDice:
    """Gives the scripted faces in order. A `(sides, face)` pair also checks the die."""

    def __init__(self, *faces):
        self.left = deque(faces)

    def load(self, *faces):
        self.left.extend(faces)

    def roll(self, sides):
        assert self.left, f"a d{sides} was rolled, but the script has no face left"
        scripted = self.left.popleft()
        expected, face = scripted if isinstance(scripted, tuple) else (sides, scripted)
        assert sides == expected, f"a d{sides} was rolled where the script has a d{expected}"
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face


class SeededDice:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)
