"""Finds the games and wires the bot together."""

import importlib
import pkgutil
from pathlib import Path
from types import ModuleType

import bot.games
from bot.chat.client import Alea
from bot.chat.cogs.campaign import CampaignCog
from bot.chat.cogs.clock import ClockCog
from bot.chat.cogs.damage import DamageCog
from bot.chat.cogs.deck import DeckCog
from bot.chat.cogs.gm import GameMasterCog
from bot.chat.cogs.help import HelpCog
from bot.chat.cogs.history import HistoryCog, LuckCog
from bot.chat.cogs.macro import MacroCog
from bot.chat.cogs.mydata import PersonalDataCog
from bot.chat.cogs.odds import OddsCog
from bot.chat.cogs.play import PanelCog, PlayCog
from bot.chat.cogs.random_tables import RandomTableCog
from bot.chat.cogs.roll import RollCog
from bot.chat.cogs.ruleset import CheckCog, RulesetCog
from bot.chat.cogs.settings import SettingsCog
from bot.chat.cogs.sheet import SheetCog
from bot.chat.cogs.undo import UndoCog
from bot.chat.dispatcher import Dispatcher
from bot.core.clock import Clock, wall_clock
from bot.dice import Dice, SystemDice
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from bot.settings import Settings
from bot.storage.database import Database
from bot.table.game import Games
from bot.table.services import Services

_SHARED_COGS = (
    RollCog,
    CheckCog,
    RulesetCog,
    SheetCog,
    PlayCog,
    PanelCog,
    MacroCog,
    DeckCog,
    ClockCog,
    RandomTableCog,
    OddsCog,
    LuckCog,
    UndoCog,
    DamageCog,
    GameMasterCog,
    CampaignCog,
    HistoryCog,
    SettingsCog,
    PersonalDataCog,
    HelpCog,
)


def create_bot(
    settings: Settings,
    dice: Dice | None = None,
    *,
    clock: Clock = wall_clock,
    hosted: bool = False,
    language: Language | None = None,
) -> Alea:
    """A bot that has not connected yet. Unless `hosted`, it is ready for a simulated Discord.

    With a `language`, it takes that to be every user's and server's.
    """
    modules = game_modules()
    services = Services(
        Database(settings.database_url),
        SystemDice() if dice is None else dice,
        clock,
        Games([module.GAME for module in modules]),
    )
    catalog = Catalog((Path(str(each.__file__)).with_name("locales") for each in modules), language)
    cogs = [*_SHARED_COGS, *(cog for module in modules for cog in module.COGS)]
    count, ids = (settings.shard_count, settings.shard_ids) if hosted else (1, None)
    return Alea(
        Dispatcher(services, catalog), cogs, hosted=hosted, shard_count=count, shard_ids=ids
    )


def game_modules() -> list[ModuleType]:
    """The `game.py` of every folder in `bot/games`, which declares `GAME` and `COGS`."""
    folders = pkgutil.iter_modules(bot.games.__path__, "bot.games.")
    return [importlib.import_module(f"{folder.name}.game") for folder in folders if folder.ispkg]
