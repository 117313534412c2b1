"""The slash commands under `/athletics`, and their autocomplete."""

from discord import app_commands
from discord.app_commands import Range

from bot.chat.announce import deliver_roll
from bot.chat.autocomplete import Suggestions, suggests
from bot.chat.cog import Cog, answers, group
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.suggestions import notation, sheets_of
from bot.core.markdown import one_line
from bot.core.names import completions
from bot.games.athletics.actions import roll
from bot.games.athletics.actions.roll import AthleteOptions, TechniqueOptions
from bot.games.athletics.rules import techniques
from bot.games.athletics.rules.checks import MAX_STRENGTH, AdvantageMode, Size
from bot.games.athletics.rules.techniques import MAX_DIFFICULTY, MAX_EXTRA_DAMAGE, Opening, Spread
from bot.games.athletics.sheet import ATHLETICS_SHEET, MAX_BONUS, RULESET
from bot.table import damage
from bot.table.records import Visibility

sheets = sheets_of(ATHLETICS_SHEET.name, RULESET)


@suggests
async def fighters(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    """Finishes the last name of a list, from the channel's tracker."""
    async with dispatcher.services.database.reading() as store:
        known = await damage.combatants(dispatcher.services, store, exchange.caller) or ()
    head, comma, last = typed.rpartition(",")
    found = completions(last, (each.name for each in known))
    return dict.fromkeys([typed, *(f"{head}, {name}" if comma else name for name in found)])


class AthleticsCog(Cog):
    """Gathers a command's options, and posts the roll or the table."""

    athletics = group("athletics", everywhere=True)

    @athletics.command()
    @app_commands.autocomplete(check=notation, target=fighters, sheet=sheets)
    @answers
    async def damage(
        self,
        exchange: Exchange,
        check: str = "",
        target: str = "",
        advantage: AdvantageMode | None = None,
        strength: Range[int, 1, MAX_STRENGTH] | None = None,
        size: Size | None = None,
        visibility: Visibility = Visibility.PUBLIC,
        label: str = "",
        sheet: str = "",
        extra_dice: Range[int, 0, techniques.MAX_EXTRA_DICE] = 0,
        extra_damage: Range[int, -MAX_EXTRA_DAMAGE, MAX_EXTRA_DAMAGE] = 0,
        opening: Opening | None = None,
        target_size: Size | None = None,
        condition: str = "",
        rounds: Range[int, 1, techniques.MAX_ROUNDS] | None = None,
        area: Spread | None = None,
        save: str = "",
        difficulty: Range[int, 1, MAX_DIFFICULTY] | None = None,
        steps: str = "",
        step_difficulty: Range[int, 1, MAX_DIFFICULTY] | None = None,
        whole_action: bool = False,
        unarmed: str = "",
    ) -> None:
        affected = techniques.area_of(area, save, difficulty)
        bonus = techniques.Bonus(extra_dice, extra_damage, one_line(condition), rounds, affected)
        options = TechniqueOptions(
            check,
            advantage,
            steps,
            step_difficulty,
            whole_action,
            bonus,
            target,
            target_size,
            opening,
            label,
        )
        given = AthleteOptions(sheet, strength, size, unarmed)
        record = await roll.roll_technique(
            self.services, exchange.caller, given, options, visibility
        )
        await deliver_roll(self.services, exchange, record)

    @athletics.command(name="table")
    @app_commands.autocomplete(sheet=sheets)
    @answers
    async def tier_table(
        self,
        exchange: Exchange,
        strength: Range[int, 1, MAX_STRENGTH] | None = None,
        size: Size | None = None,
        athletics: Range[int, -MAX_BONUS, MAX_BONUS] | None = None,
        advantage: AdvantageMode | None = None,
        sheet: str = "",
    ) -> None:
        given = AthleteOptions(sheet, strength, size)
        await exchange.send(
            await roll.tier_table(self.services, exchange.caller, given, advantage, athletics)
        )

    @athletics.command(name="object")
    @app_commands.autocomplete(check=notation, sheet=sheets)
    @answers
    async def against_object(
        self,
        exchange: Exchange,
        difficulty: Range[int, 1, MAX_DIFFICULTY],
        check: str = "",
        advantage: AdvantageMode | None = None,
        visibility: Visibility = Visibility.PUBLIC,
        label: str = "",
        sheet: str = "",
    ) -> None:
        options = TechniqueOptions(check, advantage, label=label)
        record = await roll.roll_against_object(
            self.services, exchange.caller, sheet, options, difficulty, visibility
        )
        await deliver_roll(self.services, exchange, record)
