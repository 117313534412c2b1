"""/solar"""

from typing import Literal, TypeAlias

from discord import app_commands
from discord.app_commands import Range

from bot.chat.cog import Cog, answers, group
from bot.chat.deliver import deliver_roll
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.core.names import checked_name
from bot.core.reply import Reply
from bot.games.solar.actions import (
    chances,
    checking,
    context,
    gifts,
    groups,
    guiding,
    paths,
    upkeep,
)
from bot.games.solar.actions.checking import Asked
from bot.games.solar.cog import suggestions as suggest
from bot.games.solar.cog.replies import deliver_gift, fading, show_progress
from bot.games.solar.present import upkeep as present
from bot.games.solar.rules import npcs
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.magic import Use
from bot.games.solar.rules.terms import Pool
from bot.table.records import Visibility

Extra: TypeAlias = Range[int, 0, 10]
Way: TypeAlias = Literal["potion", "poison", "sight", "teleport", "end"]
_PUBLIC = Visibility.PUBLIC


class SolarCog(Cog):
    solar = group("solar", everywhere=True)

    @solar.command()
    @answers
    async def create(self, exchange: Exchange, name: str = "") -> None:
        progress = await guiding.create(self.table, exchange.caller, name)
        await show_progress(self.table, exchange, progress)

    @solar.command()
    @app_commands.autocomplete(
        skill=suggest.skills,
        effect=suggest.effects,
        against=suggest.obstacles,
        sheet=suggest.sheets,
    )
    @answers
    async def check(
        self,
        exchange: Exchange,
        skill: str,
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        visibility: Visibility = _PUBLIC,
        effect: str = "",
        effect_dice: Range[int, 1, 11] | None = None,
        specialty: bool = False,
        synergy: bool = False,
        pool: Pool | None = None,
        against: str = "",
        label: str = "",
        sheet: str = "",
    ) -> None:
        attempt = Attempt(
            skill, bonus, penalty, spend, pool, effect, effect_dice, specialty, synergy
        )
        record = await checking.check(
            self.table, exchange.caller, Asked(attempt, sheet, visibility, label), against
        )
        await deliver_roll(self.table, exchange, record)

    @solar.command()
    @app_commands.autocomplete(skill=suggest.skills, effect=suggest.effects, sheet=suggest.sheets)
    @answers
    async def odds(
        self,
        exchange: Exchange,
        skill: str,
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        effect: str = "",
        specialty: bool = False,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(skill, bonus, penalty, spend, effect=effect, specialty=specialty)
        await exchange.send(await chances.chances(self.table, exchange.caller, attempt, sheet))

    @solar.command()
    @app_commands.autocomplete(
        skill=suggest.skills,
        target=suggest.characters,
        effect=suggest.effects,
        sheet=suggest.sheets,
    )
    @answers
    async def support(
        self,
        exchange: Exchange,
        skill: str,
        target: str = "",
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        effect: str = "",
        specialty: bool = False,
        synergy: bool = False,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(
            skill, bonus, penalty, spend, effect=effect, specialty=specialty, synergy=synergy
        )
        record = await checking.support(self.table, exchange.caller, Asked(attempt, sheet), target)
        await deliver_roll(self.table, exchange, record)

    @solar.command()
    @app_commands.autocomplete(
        spell=suggest.spells,
        target=suggest.characters,
        effect=suggest.effects,
        sheet=suggest.sheets,
    )
    @answers
    async def cast(
        self,
        exchange: Exchange,
        spell: str,
        about: str = "",
        target: str = "",
        way: Way | None = None,
        count: Range[int, 0, 99] | None = None,
        quality: bool = False,
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        effect: str = "",
        specialty: bool = False,
        synergy: bool = False,
        visibility: Visibility = _PUBLIC,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(
            "", bonus, penalty, spend, effect=effect, specialty=specialty, synergy=synergy
        )
        use = Use(spell, attempt, about, way or "", count, quality)
        outcome = await gifts.cast(
            self.table, exchange.caller, Asked(attempt, sheet, visibility), use, target
        )
        await deliver_gift(self.table, exchange, outcome)

    @solar.command()
    @app_commands.autocomplete(spell=suggest.pending_spells, sheet=suggest.sheets)
    @answers
    async def resolve(
        self,
        exchange: Exchange,
        spell: str = "",
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        visibility: Visibility | None = None,
        sheet: str = "",
    ) -> None:
        asked = Asked(Attempt("", bonus, penalty, spend), sheet)
        outcome = await gifts.resolve(self.table, exchange.caller, asked, spell, visibility)
        await deliver_gift(self.table, exchange, outcome)

    @solar.command()
    @app_commands.autocomplete(
        gift=suggest.gifts, target=suggest.characters, skill=suggest.skills, sheet=suggest.sheets
    )
    @answers
    async def gift(
        self,
        exchange: Exchange,
        gift: str,
        about: str = "",
        target: str = "",
        points: str = "",
        skill: str = "",
        bonus: Extra = 0,
        penalty: Extra = 0,
        spend: bool = False,
        visibility: Visibility = _PUBLIC,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(skill, bonus, penalty, spend)
        asked, use = Asked(attempt, sheet, visibility), Use(gift, attempt, about, points)
        await deliver_gift(
            self.table,
            exchange,
            await gifts.use_gift(self.table, exchange.caller, asked, use, target),
        )

    @solar.command()
    @app_commands.autocomplete(
        effect=suggest.effects, target=suggest.characters, sheet=suggest.sheets
    )
    @answers
    async def hand(self, exchange: Exchange, effect: str, target: str, sheet: str = "") -> None:
        await exchange.send(
            sheets.changed(
                await upkeep.hand_over(self.table, exchange.caller, sheet, effect, target)
            )
        )

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def refresh(self, exchange: Exchange, pool: Pool, sheet: str = "") -> None:
        await exchange.send(fading(await upkeep.refresh(self.table, exchange.caller, sheet, pool)))

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def harm(
        self, exchange: Exchange, amount: Range[int, 1, 10], pool: Pool, sheet: str = ""
    ) -> None:
        await exchange.send(
            sheets.changed(await upkeep.suffer(self.table, exchange.caller, sheet, amount, pool))
        )

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def heal(
        self, exchange: Exchange, box: Range[int, 1, 6] | None = None, sheet: str = ""
    ) -> None:
        await exchange.send(
            sheets.changed(await upkeep.heal(self.table, exchange.caller, sheet, box))
        )

    @solar.command()
    @answers
    async def evening(self, exchange: Exchange) -> None:
        await exchange.send(Reply(await upkeep.new_evening(self.table, exchange.caller)))

    @solar.command()
    @app_commands.autocomplete(path=suggest.paths, sheet=suggest.sheets)
    @answers
    async def xp(
        self,
        exchange: Exchange,
        amount: Range[int, 1, 99] | None = None,
        path: str = "",
        sheet: str = "",
    ) -> None:
        if amount:
            await exchange.send(
                sheets.changed(await paths.earn(self.table, exchange.caller, sheet, path, amount))
            )
        else:
            await exchange.send(await paths.menu(self.table, exchange.caller, sheet))

    @solar.command()
    @app_commands.autocomplete(path=suggest.paths, sheet=suggest.sheets)
    @answers
    async def abandon(self, exchange: Exchange, path: str, sheet: str = "") -> None:
        await exchange.send(
            sheets.changed(
                await paths.earn(self.table, exchange.caller, sheet, path, present.TURN_AWAY)
            )
        )

    @solar.command()
    @app_commands.autocomplete(path=suggest.barred_paths, sheet=suggest.sheets)
    @answers
    async def unbar(self, exchange: Exchange, sheet: str, path: str) -> None:
        await exchange.send(
            sheets.changed(await paths.unbar(self.table, exchange.caller, sheet, path))
        )

    @solar.command()
    @app_commands.autocomplete(what=suggest.advances, sheet=suggest.sheets)
    @answers
    async def advance(self, exchange: Exchange, what: str = "", sheet: str = "") -> None:
        await show_progress(
            self.table, exchange, await guiding.advance(self.table, exchange.caller, sheet, what)
        )

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def ledger(self, exchange: Exchange, sheet: str = "") -> None:
        found, character = await context.read(self.table, exchange.caller, sheet)
        await exchange.send(present.ledger(found.id, found.name, character, 0))

    @solar.command(name="npcs")
    @answers
    async def make_npcs(
        self,
        exchange: Exchange,
        name: str,
        skills: str,
        count: Range[int, 1, 50] = 1,
        pools: str = "2/2/2",
        passive: str = "0/0/0",
        gifts: str = "",
    ) -> None:
        character = npcs.described(checked_name(name), skills, pools, passive, gifts)
        first, told = await groups.make_group(self.table, exchange.caller, character, count)
        await exchange.send(Reply(told, sheets.shown(self.table.games, first).card, private=True))

    @solar.command()
    @app_commands.autocomplete(name=suggest.groups)
    @answers
    async def dismiss(self, exchange: Exchange, name: str) -> None:
        await exchange.send(
            Reply(await groups.dismiss(self.table, exchange.caller, name), private=True)
        )
