"""/solar. A command's subcommands must all be in one cog, so this one inherits them."""

from bot.games.solar.cog.checks import CheckCommands
from bot.games.solar.cog.gifts import GiftCommands
from bot.games.solar.cog.guide import GuideCommands
from bot.games.solar.cog.npcs import NpcCommands
from bot.games.solar.cog.options import SOLAR
from bot.games.solar.cog.paths import PathCommands
from bot.games.solar.cog.upkeep import UpkeepCommands


class SolarCog(
    CheckCommands, GiftCommands, GuideCommands, NpcCommands, PathCommands, UpkeepCommands
):
    solar = SOLAR
