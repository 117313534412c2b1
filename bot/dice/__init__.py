"""Dice notation: reading it, rolling it and showing the result."""

from bot.dice.chances.odds import Odds, odds
from bot.dice.errors import DiceError
from bot.dice.names import Names, is_macro_name
from bot.dice.randomness import Dice, RecordingDice, SystemDice
from bot.dice.result import Roll
from bot.dice.rolling import count_rolls, is_everyday, needs_sheet, resolve, roll, validate

__all__ = [
    "Dice",
    "DiceError",
    "Names",
    "Odds",
    "RecordingDice",
    "Roll",
    "SystemDice",
    "count_rolls",
    "is_everyday",
    "is_macro_name",
    "needs_sheet",
    "odds",
    "resolve",
    "roll",
    "validate",
]
