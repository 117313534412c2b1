"""Between checks: refreshing, harm and healing, and handing over effects."""

from dataclasses import replace

from bot.core.markdown import Markup
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, lines, small
from bot.games.solar.actions.context import acting, require_gm, store_character
from bot.games.solar.check import result_of
from bot.games.solar.present import character as shown
from bot.games.solar.present.checks import check_line, costs_line
from bot.games.solar.rules import effects, harm
from bot.games.solar.rules.character import Character, Payer
from bot.games.solar.rules.checks import Outcome
from bot.games.solar.rules.terms import Pool
from bot.games.solar.sheet import SOLAR_SHEET, character_in
from bot.table import rolls
from bot.table.caller import Caller
from bot.table.changes import Changed, changing
from bot.table.records import Visibility
from bot.table.services import Services
from bot.table.sheets.sheet import Sheet


async def resting(services: Services, caller: Caller, sheet: str) -> tuple[Sheet, Character]:
    """For the panel, which is of no use during an extended conflict."""
    async with acting(services, caller, sheet) as who:
        await who.require_no_conflict()
        return who.sheet, who.character


async def refresh(
    services: Services, caller: Caller, sheet: str, pool: Pool, *, in_secret: bool = False
) -> Changed:
    """What a refresh says gives Preparation's check away, so that cannot be made `in_secret`."""
    async with acting(services, caller, sheet) as who:
        await who.require_no_conflict()
        character, check = effects.refresh(who.character, pool, who.change.dice, who.options)
        if check and in_secret:
            raise Refusal("solar-prepared-openly", open=Text("play-visibility.public"))
        fading = join(", ", map(shown.effect_words, character.fading))
        told = lines(
            Text("solar-refreshed", name=who.sheet.name, pool=shown.pool_points(character, pool)),
            check_line(check) if check else None,
            Text("solar-prepared", count=check.result) if check else None,
            Text("solar-fading", effects=fading) if fading else None,
        )
        changed = await who.finish(character, told)
        if check:
            result = result_of(Outcome(check), who.sheet.name)
            visibility = Visibility.SELF if changed.private else Visibility.PUBLIC
            await rolls.keep(who.change, result, visibility)
        return changed


async def keep(services: Services, caller: Caller, sheet_id: int, name: str) -> Changed:
    async with acting(services, caller, f"#{sheet_id}") as who:
        payer = Payer(who.character)
        effect = effects.keep(payer, name)
        kept = Text("solar-kept", name=who.sheet.name, effect=shown.effect_words(effect))
        paid = costs_line(payer.costs) or Text("solar-free")
        return await who.finish(payer.character, lines(kept, small(paid)))


async def hand_over(
    services: Services, caller: Caller, sheet: str, name: str, target_name: str
) -> Changed:
    async with acting(services, caller, sheet) as who:
        effect, target = who.character.effect(name), await who.find_target(target_name)
        if target.id == who.sheet.id:
            raise Refusal("solar-hand-to-self")
        receiver = effects.receive(character_in(target.content), effect)
        await store_character(who.change, target, receiver)
        words = shown.effect_words(effect)
        told = Text("solar-handed", name=who.sheet.name, effect=words, target=target.name)
        return await who.finish(who.character.with_effect(effect, None), told)


async def take_harm(
    services: Services, caller: Caller, sheet: str, amount: int, pool: Pool
) -> Changed:
    async with acting(services, caller, sheet) as who:
        character, box = harm.mark(who.character, amount, pool)
        told = Text(
            "solar-suffered" if box else "solar-suffered-defeat", name=who.sheet.name, amount=amount
        )
        return await who.finish(character, lines(told, shown.harm_track(character)))


async def heal(services: Services, caller: Caller, sheet: str, box: int | None) -> Changed:
    async with acting(services, caller, sheet) as who:
        await who.require_no_conflict()
        if not who.character.marks:
            raise Refusal("solar-unharmed")
        box, payer = box or min(who.character.marks), Payer(who.character)
        harm.heal_naturally(payer, box)
        told = Text("solar-healed", target=who.sheet.name, boxes=Markup(box))
        if payer.character.harm[box - 1]:
            owed = harm.owed(payer.character, box)
            told = Text("solar-healing", name=who.sheet.name, box=box, points=owed)
        paid = costs_line(payer.costs)
        track = shown.harm_track(payer.character)
        return await who.finish(payer.character, lines(told, track, paid and small(paid)))


async def new_evening(services: Services, caller: Caller) -> Words:
    async with changing(services, caller) as change:
        await require_gm(change)
        scope = caller.place
        channel_ids = await change.store.campaigns.widen(*scope.lineage)
        rows = [
            *await change.store.sheets.in_play(scope.scope_id, channel_ids),
            *await change.store.sheets.owned(scope.scope_id, caller.id),
        ]
        sheets = (Sheet.of(row) for row in dict.fromkeys(rows) if row.system == SOLAR_SHEET.name)
        for sheet in sheets:
            if (character := character_in(sheet.content)).tended:
                await store_character(change, sheet, replace(character, tended=()))
        await change.log_sheets(told := Text("solar-new-evening"), private=False)
    return told
