"""What the commands of several files share."""

from typing import TypeAlias

from discord.app_commands import Range

from bot.chat.cog import group

SOLAR = group("solar", everywhere=True)
Extra: TypeAlias = Range[int, 0, 10]
EffectDice: TypeAlias = Range[int, 1, 11]
