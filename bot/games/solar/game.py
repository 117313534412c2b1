from bot.games.solar.cog.conflict import ConflictCog
from bot.games.solar.cog.conflict_buttons import ConflictButtons
from bot.games.solar.cog.solar import SolarCog
from bot.games.solar.match import CONFLICT
from bot.games.solar.options import OPTIONS
from bot.games.solar.present.checks import SOLAR_CHECK, TRIAL
from bot.games.solar.sheet import SOLAR_SHEET
from bot.table.game import Game

GAME = Game("solar", OPTIONS, (SOLAR_SHEET,), (CONFLICT,), (SOLAR_CHECK,), TRIAL)
COGS = (SolarCog, ConflictCog, ConflictButtons)
