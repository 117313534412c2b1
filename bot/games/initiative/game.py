"""What this game registers: its option, sheet, match, check and cogs."""

from bot.games.initiative.actions.eon import tapped
from bot.games.initiative.check import EON_CHECK
from bot.games.initiative.cog.attack import AttackCog
from bot.games.initiative.cog.buttons import TrackerCog
from bot.games.initiative.cog.commands import EonCog, InitiativeCog
from bot.games.initiative.match.kind import DAMAGE, INITIATIVE, REROLL
from bot.games.initiative.present.tracker import TRY
from bot.games.initiative.sheet import EON_SHEET
from bot.table.game import Game

GAME = Game("initiative", (REROLL, DAMAGE), (EON_SHEET,), (INITIATIVE,), (EON_CHECK,), TRY, tapped)
COGS = (InitiativeCog, TrackerCog, AttackCog, EonCog)
