"""Casting spells, and using the gifts that stand on their own."""

from dataclasses import dataclass, replace
from itertools import count

from bot.core.markdown import one_line, shorten
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, lines, small
from bot.games.solar.actions.checks import CheckRequest, record_check
from bot.games.solar.actions.context import ActingCharacter, acting_in, store_character
from bot.games.solar.present.checks import costs_line
from bot.games.solar.rules import gifts
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.checks import Outcome
from bot.games.solar.rules.gifts import GiftResult, GiftUse
from bot.games.solar.rules.terms import GIFTS, slug
from bot.games.solar.sheet import SOLAR_SHEET, character_in, with_character
from bot.table import rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.records import Record, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.editing import checked_sheet_name
from bot.table.sheets.sheet import Content, Sheet

# Their results end up on a sheet, where the roller would read them.
_NEVER_BLIND = ("Alchemy", "Healing", "Summoning", "Enchantment", "Transformation", "Destruction")


@dataclass(frozen=True)
class Paid:
    """A gift that was used without a roll."""

    sheet_id: int
    told: Words
    private: bool
    pending: str = ""
    """The digest of the spell that now waits for its check."""


async def cast(
    services: Services, caller: Caller, request: CheckRequest, use: GiftUse, target_name: str
) -> Record | Paid:
    async with rolls.checking(services, caller, request.visibility) as change:
        who = await acting_in(change, request.sheet)
        spell = gifts.find_spell(who.character, use.gift)
        if use.way not in ("poison", "end"):
            _refuse_blind(request, spell)
        if target_name and spell not in ("Healing", "Alchemy"):
            raise Refusal("solar-no-target", spell=GIFTS.words(spell))
        if use.quality and (spell != "Alchemy" or use.way == "poison"):
            raise Refusal("solar-quality-is-for-potions")
        if use.way != "end":
            await who.require_free_action()
        target = await who.find_target(target_name)
        use = replace(
            use,
            gift=spell,
            about=_about(use.about),
            target_id=target.id,
            visibility=request.visibility.value,
        )
        other = None if target.id == who.sheet.id else character_in(target.content)
        used = gifts.cast(who.character, use, other, change.dice, who.options)
        return await _save_result(who, request, use, used, target)


async def resolve(
    services: Services,
    caller: Caller,
    request: CheckRequest,
    typed: str,
    visibility: Visibility | None = None,
) -> Record | Paid:
    """By default, the check is as secret as the casting was."""
    async with changing(services, caller) as change:
        who = await acting_in(change, request.sheet)
        pending = gifts.find_pending(who.character, GIFTS.find(typed) or typed)
        request = replace(request, visibility=visibility or Visibility(pending.visibility))
        _refuse_blind(request, pending.spell)
        await rolls.audience(change.store, caller, request.visibility)
        used = gifts.resolve(who.character, pending, request.attempt, change.dice, who.options)
        use = GiftUse(pending.spell, request.attempt, pending.about)
        return await _save_result(who, request, use, used, who.sheet)


async def use_gift(
    services: Services, caller: Caller, request: CheckRequest, use: GiftUse, target_name: str
) -> Record | Paid:
    """`use.way` is the split of the points for Contacts."""
    async with rolls.checking(services, caller, request.visibility) as change:
        who, dice = await acting_in(change, request.sheet), change.dice
        gift, target = gifts.find_gift(who.character, use.gift), await who.find_target(target_name)
        use = replace(use, gift=gift.name, about=_about(use.about or gift.note))
        if gift.name == "Contacts":
            used = gifts.call_on_contacts(who.character, use.way)
        elif gift.name == "Destruction":
            _refuse_blind(request, gift.name)
            await who.require_free_action()
            if target.id == who.sheet.id:
                raise Refusal("solar-whose-effects")
            await _refuse_guesses(who, target, gifts.effects_named(use))
            other = character_in(target.content)
            used = gifts.destroy(who.character, use, other, dice, who.options)
        elif gift.name == "Talent" or gift.name not in GIFTS:
            used = gifts.use_talent(who.character, gift, use.attempt, dice, who.options)
        else:
            where = "spell" if GIFTS.entries[gift.name].is_spell else slug(gift.name)
            raise Refusal(f"solar-gift-works.{where}")
        return await _save_result(who, request, replace(use, way=""), used, target)


async def _refuse_guesses(who: ActingCharacter, target: Sheet, names: list[str]) -> None:
    """A near miss gets no suggestion from a GM's sheet."""
    if await lookup.is_private(who.change.store, who.change.caller, target):
        held = [name_key(each.name) for each in character_in(target.content).effects]
        for name in names:
            if name_key(name) not in held:
                raise Refusal("solar-unknown-effect", name=name)


def _about(typed: str) -> str:
    if len(about := one_line(typed)) > MAX_NAME:
        raise Refusal("roll-label-too-long", limit=MAX_NAME)
    return about


def _refuse_blind(request: CheckRequest, gift: str) -> None:
    if request.visibility is Visibility.BLIND and gift in _NEVER_BLIND:
        raise Refusal("solar-never-blind", gift=GIFTS.words(gift))


async def _save_result(
    who: ActingCharacter, request: CheckRequest, use: GiftUse, used: GiftResult, target: Sheet
) -> Record | Paid:
    await who.save(used.user)
    if used.target:
        await store_character(who.change, target, used.target)
    if used.being:
        target = await _summon(who, use.about, used.being)
    if used.check is None:
        return await _paid(who, request, use, used)
    outcome = Outcome(
        used.check,
        sheet_id=None if use.gift in (*_NEVER_BLIND, "Eyes") else who.sheet.id,
        quality=used.user.bound("Quality Work", skill=used.check.skill) is not None,
        gift=use.gift,
        about=use.about,
        target=target.name,
        healed=used.healed,
        effects=used.effects,
        being_id=target.id if used.being else None,
    )
    return await record_check(who, outcome, request)


async def _paid(
    who: ActingCharacter, request: CheckRequest, use: GiftUse, used: GiftResult
) -> Paid:
    waits = use.gift in gifts.DELAYED and use.way != "end"
    pending = used.user.pending[-1].digest if waits else ""
    note = "pending" if pending else use.way if use.way in ("poison", "end") else None
    gift = join(": ", (GIFTS.words(use.gift), use.about))
    told = lines(
        Text("solar-used", name=who.sheet.name, gift=gift),
        Text(f"solar-used.{note}") if note else None,
        small(costs) if (costs := costs_line(used.costs)) else None,
    )
    private = request.visibility is not Visibility.PUBLIC
    await who.change.log_sheets(told, private=private)
    return Paid(who.sheet.id, told, private, pending)


async def _summon(who: ActingCharacter, typed: str, being: Character) -> Sheet:
    change, caller = who.change, who.change.caller
    stem = shorten(checked_sheet_name(typed) if typed else f"{who.sheet.name} ✦", MAX_NAME - 4)
    names = (f"{stem} {number}" for number in count(2))
    name = stem
    while await change.store.sheets.named(caller.place.scope_id, caller.id, name_key(name)):
        name = next(names)
    content = with_character(Content(), being)
    return await change.create(name, SOLAR_SHEET.name, content, activate=False)
