"""Dice notation: reading it, rolling it and showing the result."""

from bot.dice.errors import DiceError
from bot.dice.names import Names, is_macro_name
from bot.dice.randomness import Dice, SystemDice
from bot.dice.result import Roll
from bot.dice.rolling import roll, validate

__all__ = ["Dice", "DiceError", "Names", "Roll", "SystemDice", "is_macro_name", "roll", "validate"]
