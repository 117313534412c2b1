"""/solar: everything that a character does outside a conflict."""

from typing import Literal, TypeAlias

from discord import app_commands
from discord.app_commands import Range

from bot.chat.announce import deliver_roll
from bot.chat.cog import Cog, answers, group
from bot.chat.exchange import Exchange
from bot.chat.present import sheets
from bot.chat.present.panels import View
from bot.core.names import checked_name
from bot.core.reply import Form, Reply
from bot.games.solar.actions import advancement, checks, conflicts, context, gifts, recovery
from bot.games.solar.actions.advancement import Progress
from bot.games.solar.actions.checks import CheckRequest
from bot.games.solar.actions.gifts import Paid
from bot.games.solar.cog import suggestions as suggest
from bot.games.solar.present import character as shown
from bot.games.solar.present import dialogue
from bot.games.solar.present.recovery import panel
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.gifts import GiftUse
from bot.games.solar.rules.sheet_fields import parse_npc
from bot.games.solar.rules.terms import Pool
from bot.games.solar.sheet import SOLAR_SHEET, character_in
from bot.table.changes import Changed
from bot.table.records import Record, Visibility
from bot.table.services import Services

Extra: TypeAlias = Range[int, 0, 10]
EffectDice: TypeAlias = Range[int, 1, 11]
Way: TypeAlias = Literal["potion", "poison", "sight", "teleport", "end"]


class SolarCog(Cog):
    """Turns each subcommand's options into a call of one action."""

    solar = group("solar", everywhere=True)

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
        visibility: Visibility = Visibility.PUBLIC,
        effect: str = "",
        effect_dice: EffectDice | None = None,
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
        request = CheckRequest(attempt, sheet, visibility, label)
        record = await checks.check(self.services, exchange.caller, request, against)
        await deliver_roll(self.services, exchange, record)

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
        await exchange.send(await checks.chances(self.services, exchange.caller, attempt, sheet))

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
        pool: Pool | None = None,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(
            skill, bonus, penalty, spend, pool, effect, specialty=specialty, synergy=synergy
        )
        request = CheckRequest(attempt, sheet)
        record = await checks.support(self.services, exchange.caller, request, target)
        await deliver_roll(self.services, exchange, record)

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
        pool: Pool | None = None,
        visibility: Visibility = Visibility.PUBLIC,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(
            "", bonus, penalty, spend, pool, effect, specialty=specialty, synergy=synergy
        )
        use = GiftUse(spell, attempt, about, way or "", count, quality)
        request = CheckRequest(attempt, sheet, visibility)
        outcome = await gifts.cast(self.services, exchange.caller, request, use, target)
        await deliver_gift(self.services, exchange, outcome)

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
        specialty: bool = False,
        visibility: Visibility | None = None,
        sheet: str = "",
    ) -> None:
        request = CheckRequest(Attempt("", bonus, penalty, spend, specialty=specialty), sheet)
        outcome = await gifts.resolve(self.services, exchange.caller, request, spell, visibility)
        await deliver_gift(self.services, exchange, outcome)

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
        specialty: bool = False,
        visibility: Visibility = Visibility.PUBLIC,
        sheet: str = "",
    ) -> None:
        attempt = Attempt(skill, bonus, penalty, spend, specialty=specialty)
        use = GiftUse(gift, attempt, about, points)
        request = CheckRequest(attempt, sheet, visibility)
        outcome = await gifts.use_gift(self.services, exchange.caller, request, use, target)
        await deliver_gift(self.services, exchange, outcome)

    @solar.command()
    @answers
    async def create(self, exchange: Exchange, name: str = "") -> None:
        await start_creation(self.services, exchange, name)

    @solar.command()
    @app_commands.autocomplete(what=suggest.advances, sheet=suggest.sheets)
    @answers
    async def advance(self, exchange: Exchange, what: str = "", sheet: str = "") -> None:
        progress = await advancement.advance(self.services, exchange.caller, sheet, what)
        await show_progress(exchange, progress)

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
        character = parse_npc(checked_name(name), skills, pools, passive, gifts)
        wanted = conflicts.NewGroup(character, count)
        await exchange.send(await conflicts.make_group(self.services, exchange.caller, wanted))

    @solar.command()
    @app_commands.autocomplete(name=suggest.groups)
    @answers
    async def dismiss(self, exchange: Exchange, name: str) -> None:
        told = await conflicts.dismiss(self.services, exchange.caller, name)
        await exchange.send(Reply(told, private=True))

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
            change = await advancement.earn(self.services, exchange.caller, sheet, path, amount)
            await exchange.send(sheets.changed(change))
        else:
            await exchange.send(await advancement.award_menu(self.services, exchange.caller, sheet))

    @solar.command()
    @app_commands.autocomplete(path=suggest.paths, sheet=suggest.sheets)
    @answers
    async def abandon(self, exchange: Exchange, path: str, sheet: str = "") -> None:
        await exchange.send(
            await advancement.ask_to_turn(self.services, exchange.caller, sheet, path)
        )

    @solar.command()
    @app_commands.autocomplete(path=suggest.barred_paths, sheet=suggest.sheets)
    @answers
    async def unbar(self, exchange: Exchange, sheet: str, path: str) -> None:
        change = await advancement.unbar(self.services, exchange.caller, sheet, path)
        await exchange.send(sheets.changed(change))

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def ledger(self, exchange: Exchange, sheet: str = "") -> None:
        found, character = await context.read(self.services, exchange.caller, sheet)
        await exchange.send(shown.ledger(found.id, found.name, character, 0))

    @solar.command()
    @app_commands.autocomplete(
        effect=suggest.effects, target=suggest.characters, sheet=suggest.sheets
    )
    @answers
    async def hand(self, exchange: Exchange, effect: str, target: str, sheet: str = "") -> None:
        change = await recovery.hand_over(self.services, exchange.caller, sheet, effect, target)
        await exchange.send(sheets.changed(change))

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def refresh(self, exchange: Exchange, pool: Pool | None = None, sheet: str = "") -> None:
        if pool:
            change = await recovery.refresh(self.services, exchange.caller, sheet, pool)
            await exchange.send(with_keep_menu(change))
        else:
            found, character = await recovery.resting(self.services, exchange.caller, sheet)
            await exchange.send(panel(str(View(found.id)), found.name, character))

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def harm(
        self, exchange: Exchange, amount: Range[int, 1, 10], pool: Pool, sheet: str = ""
    ) -> None:
        change = await recovery.take_harm(self.services, exchange.caller, sheet, amount, pool)
        await exchange.send(sheets.changed(change))

    @solar.command()
    @app_commands.autocomplete(sheet=suggest.sheets)
    @answers
    async def heal(
        self, exchange: Exchange, box: Range[int, 1, 6] | None = None, sheet: str = ""
    ) -> None:
        change = await recovery.heal(self.services, exchange.caller, sheet, box)
        is_hurt = any(character_in(change.sheet.content).harm)
        go_on = (shown.recover_button(str(View(change.sheet.id))),) if is_hurt else ()
        await exchange.send(Reply(change.told, rows=(go_on,), private=change.private))

    @solar.command()
    @answers
    async def evening(self, exchange: Exchange) -> None:
        await exchange.send(Reply(await recovery.new_evening(self.services, exchange.caller)))


async def deliver_gift(services: Services, exchange: Exchange, outcome: Record | Paid) -> None:
    if isinstance(outcome, Record):
        await deliver_roll(services, exchange, outcome)
        return
    buttons = shown.resolve_button(outcome.sheet_id, outcome.pending) if outcome.pending else ()
    await exchange.send(Reply(outcome.told, rows=(buttons,), private=outcome.private))


async def start_creation(services: Services, exchange: Exchange, name: str) -> None:
    step = await advancement.create(services, exchange.caller, name)
    if isinstance(step, Form):
        await exchange.show_form(step)
    else:
        await show_progress(exchange, step, in_place=exchange.clicked_in_private)


async def show_progress(exchange: Exchange, progress: Progress, *, in_place: bool = False) -> None:
    if progress.prompt:
        own = dialogue.prompt_reply(progress.prompt, progress.note)
    elif progress.sheet:
        own = sheets.shown(SOLAR_SHEET, progress.sheet)
    else:
        await exchange.send(progress.announcement or Reply(progress.note, private=True))
        return
    await (exchange.update(own) if in_place else exchange.send(own))
    if progress.announcement:
        await exchange.send(progress.announcement)


def with_keep_menu(change: Changed) -> Reply:
    """What was said of a refresh, with a menu of the effects that can still be kept."""
    menu = shown.keep_menu(shown.KEEP(change.sheet.id), character_in(change.sheet.content))
    return Reply(change.told, rows=menu, private=change.private)
