"""Checks outside a conflict: plain, in support, kept as an effect, and their chances."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta

from bot import dice
from bot.core.fields import is_number, whole_number
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.reply import Card, Reply
from bot.core.text import Text, lines, percent, small
from bot.games.solar.actions import context
from bot.games.solar.actions.context import (
    ActingCharacter,
    acting,
    acting_in,
    store_character,
    visible_sheets,
)
from bot.games.solar.check import SOLAR_CHECK, result_of
from bot.games.solar.match import CONFLICT
from bot.games.solar.present.character import effect_words
from bot.games.solar.present.checks import costs_line, reasons_line, result_words, skill_and_rank
from bot.games.solar.rules import checks, effects
from bot.games.solar.rules.character import MAX_RANK, MAX_RESULT, Payer
from bot.games.solar.rules.checks import KEPT, Attempt, Check, Options, Outcome
from bot.games.solar.rules.terms import skill_words
from bot.games.solar.sheet import SOLAR_SHEET, character_in
from bot.storage.store import Store
from bot.table import channel_settings, matches, rolls
from bot.table.caller import Caller
from bot.table.changes import Change, Changed
from bot.table.game import Tap
from bot.table.records import Record, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup

MINUTES_TO_KEEP = 15
_A_NUMBER = re.compile(r"\s*[-+]?[0-9]+\s*")


@dataclass(frozen=True)
class CheckRequest:
    """What every rolling command takes."""

    attempt: Attempt
    sheet: str = ""
    visibility: Visibility = Visibility.PUBLIC
    label: str = ""


async def check(
    services: Services, caller: Caller, request: CheckRequest, against: str = ""
) -> Record:
    label = rolls.checked_label(request.label)
    async with rolls.checking(services, caller, request.visibility) as change:
        obstacle = await _obstacle(change, against) if against else None
        if _A_NUMBER.fullmatch(request.attempt.skill):
            rank = whole_number("skill", request.attempt.skill.strip(), 0, MAX_RANK)
            made = checks.plan_bare(rank, request.attempt).rolled(change.dice)
            outcome = Outcome(made, obstacle=obstacle)
            return await rolls.keep(change, result_of(outcome, "", label), request.visibility)
        who = await acting_in(change, request.sheet)
        character, made = checks.make(who.character, request.attempt, change.dice, who.options)
        await who.save(character)
        quality = character.bound(effects.QUALITY_WORK, skill=made.skill) is not None
        outcome = Outcome(made, who.sheet.id if obstacle is None else None, quality, obstacle)
        return await record_check(who, outcome, replace(request, label=label))


async def tapped(services: Services, caller: Caller, tap: Tap) -> Record:
    attempt = Attempt(tap.check, spend=tap.mode is not None)
    return await check(services, caller, CheckRequest(attempt, tap.sheet.reference, tap.visibility))


async def _obstacle(change: Change, typed: str) -> int:
    if _A_NUMBER.fullmatch(typed):
        return whole_number("against", typed.strip(), 0, MAX_RESULT)
    known = await obstacles(change.store, change.caller)
    values = {value for name, value in known if name_key(name) == name_key(typed)}
    if len(values) != 1:
        suggested = () if values else (name for name, _ in known)
        raise UnknownName("solar-unknown-obstacle", typed, suggested)
    return values.pop()


async def support(
    services: Services, caller: Caller, request: CheckRequest, target_name: str
) -> Record:
    """The result waits on the other's sheet for their next check, which may support a third."""
    async with acting(services, caller, request.sheet) as who:
        target = await who.find_target(target_name)
        if await who.is_in_extended_conflict(who.sheet, target):
            raise Refusal("solar-support-is-declared")
        waiting = character_in(target.content).support
        if waiting and target.id != who.sheet.id:
            raise Refusal("solar-helped-already", name=target.name)
        character, made = checks.make(who.character, request.attempt, who.change.dice, who.options)
        await who.save(character)
        target = who.sheet if target.id == who.sheet.id else target
        given = checks.support_from("", made.result, who.options)
        helped = replace(character_in(target.content), support=given)
        await store_character(who.change, target, helped)
        outcome = Outcome(made, target=target.name, supports=True, support=given)
        return await record_check(who, outcome, request)


async def record_check(who: ActingCharacter, outcome: Outcome, request: CheckRequest) -> Record:
    """`/undo` names the check, but never its result."""
    told = Text("solar-checked", name=who.sheet.name, skill=skill_words(outcome.check.skill))
    await who.change.log_sheets(told, private=request.visibility is not Visibility.PUBLIC)
    result = result_of(outcome, who.sheet.name, request.label)
    return await rolls.keep(who.change, result, request.visibility)


async def recordable(services: Services, caller: Caller, token: str) -> tuple[Record, Outcome]:
    """The stored check behind a Keep as effect button, if the caller can still keep it."""
    record = await rolls.view(services, caller, token)
    if not record.result.check:
        raise Refusal("unknown-button")
    outcome = SOLAR_CHECK.format.load(record.result.check.outcome)
    try:
        _, character = await context.read(services, caller, f"#{outcome.sheet_id}")
    except Refusal:
        if caller.id == record.roller_id:
            raise
        raise Refusal("solar-keep-not-yours", name=record.result.character) from None
    if token in character.recorded:
        raise Refusal("solar-already-recorded")
    if services.clock() - record.moment > timedelta(minutes=MINUTES_TO_KEEP):
        raise Refusal("solar-keep-too-late", minutes=MINUTES_TO_KEEP)
    return record, outcome


async def record_effect(
    services: Services, caller: Caller, token: str, name: str, *, quality: bool
) -> Changed:
    record, outcome = await recordable(services, caller, token)
    async with acting(services, caller, f"#{outcome.sheet_id}") as who:
        await who.require_free_action()
        payer = Payer(who.character)
        effect = effects.record(payer, outcome.check, name, token, quality=quality)
        told = lines(
            Text("solar-recorded", name=who.sheet.name, effect=effect_words(effect)),
            small(costs_line(payer.costs) or ""),
        )
        if not record.is_secret:
            return await who.finish(payer.character, told)
        await who.save(payer.character)
        await who.change.log_sheets(told, private=True)
        return Changed(who.sheet, told, private=True)


async def obstacles(store: Store, caller: Caller) -> list[tuple[str, int]]:
    """Effects, and transformed characters, who take that result to see through.

    Of a GM's sheets, others know only the effects that act in the conflict.
    """
    found = []
    for sheet in await lookup.at_table(store, caller, SOLAR_SHEET.name):
        character = character_in(sheet.content)
        found += [(effect.name, effect.value) for effect in character.effects]
        found += [] if character.shape is None else [(sheet.name, character.shape)]
    conflict = await matches.live_state(store, caller, CONFLICT)
    parties = conflict.standing() if conflict else []
    unleashed = {(party.sheet_id, party.name) for party in parties if party.effect}
    for sheet in await visible_sheets(store, caller) if unleashed else ():
        held = character_in(sheet.content).effects
        found += [(each.name, each.value) for each in held if (sheet.id, each.name) in unleashed]
    return found


async def chances(services: Services, caller: Caller, attempt: Attempt, sheet: str) -> Reply:
    """Nothing is spent."""
    if is_number(attempt.skill.strip()):
        check = checks.plan_bare(whole_number("skill", attempt.skill.strip(), 0, MAX_RANK), attempt)
    else:
        _, character = await context.read(services, caller, sheet)
        options = Options.of((await channel_settings.read(services, caller)).options)
        check = checks.plan(character, attempt, options).check
    odds = dice.odds(_notation(check))
    rows = (
        Text(
            "solar-chance",
            result=result_words(result),
            exactly=percent(chance),
            at_least=percent(odds.chance(result.__le__)),
        )
        for result, chance in odds.probabilities.items()
    )
    card = Card(lines(*rows, reasons_line(check, " · ")), skill_and_rank(check))
    return Reply(card=card, private=True)


def _notation(check: Check) -> str:
    keep = "kh" if check.extra > 0 else "kl"
    return f"max(0, {KEPT + abs(check.extra)}dF{keep}{KEPT} + {check.rank})"
