"""/wargame"""

from bot.games.britanniam.cog.group import WARGAME
from bot.games.britanniam.cog.musters import MusterCommands
from bot.games.britanniam.cog.skirmishes import SkirmishCommands
from bot.games.britanniam.cog.turns import TurnCommands


class WargameCog(MusterCommands, TurnCommands, SkirmishCommands):
    """discord.py binds all of a group's subcommands to one cog."""

    wargame = WARGAME
