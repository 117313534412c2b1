"""Performing a technique with a sheet and the channel's tracker."""

from dataclasses import dataclass, field, replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.games.athletics.actions.athlete import Who, athlete_of, bonus_of
from bot.games.athletics.check import result_of
from bot.games.athletics.present import tiers
from bot.games.athletics.rules import checks, targets, technique
from bot.games.athletics.rules.checks import Edge
from bot.games.athletics.rules.tables import SIMPLE_BLOW, Size
from bot.games.athletics.rules.targets import Opening
from bot.games.athletics.rules.technique import (
    Bonus,
    Outcome,
    Technique,
)
from bot.games.athletics.sheet import ATHLETICS_SHEET
from bot.table import damage, notation, rolls
from bot.table.caller import Caller
from bot.table.context import Table
from bot.table.records import Record, Request, Visibility
from bot.table.sheets import finding
from bot.table.sheets.sheet import Content


@dataclass(frozen=True)
class Asked:
    check: str = ""
    edge: Edge | None = None
    steps: str = ""
    step_difficulty: int | None = None
    whole_action: bool = False
    bonus: Bonus = field(default_factory=Bonus)
    target: str = ""
    target_size: Size | None = None
    opening: Opening | None = None
    label: str = ""


async def perform(
    table: Table, caller: Caller, who: Who, asked: Asked, visibility: Visibility
) -> Record:
    label, named, steps = (
        rolls.checked_label(asked.label),
        targets.listed(asked.target),
        checks.step_names(asked.steps),
    )
    targets.check(asked.bonus.area, named)
    async with rolls.checking(table, caller, visibility) as change:
        athlete = await athlete_of(table, change.store, caller, who)
        if athlete.sheet:
            await finding.note_use(change.store, caller, athlete.sheet)
        tracked = await damage.combatants(table, change.store, caller)
        suffered = [
            each.conditions
            for each in tracked or ()
            if named and name_key(each.name) == name_key(named[0][0])
        ]
        opening = targets.opening(
            asked.opening, athlete.creature.size, asked.target_size, suffered[0] if suffered else ()
        )
        difficulty = asked.step_difficulty or (SIMPLE_BLOW if len(steps) > 1 else None)
        thrown = checks.notations(asked.check, athlete.bonus, asked.edge, len(steps), athlete.names)
        begun = Technique(
            athlete.creature,
            checks.attempt(steps, thrown, difficulty, change.dice),
            len(steps),
            difficulty,
            athlete.modifier_from,
            asked.whole_action,
        )
        in_area = asked.bonus.area and begun.takes_bonuses
        if (named and not in_area) or asked.target_size or asked.opening:
            begun = replace(begun, opening=opening)
        outcome = Outcome(
            technique.perform(begun, asked.bonus, named, change.dice), tracked is not None
        )
        return await rolls.keep(change, result_of(outcome, label, athlete.name), visibility)


async def tier_table(
    table: Table, caller: Caller, who: Who, bonus: int | None, edge: Edge | None
) -> Reply:
    async with table.database.reading() as store:
        athlete = await athlete_of(table, store, caller, who)
    return tiers.tier_table(
        athlete.name,
        athlete.creature,
        athlete.bonus if bonus is None else bonus,
        edge,
        athlete.modifier_from,
    )


async def object_check(
    table: Table,
    caller: Caller,
    sheet_name: str,
    asked: Asked,
    difficulty: int,
    visibility: Visibility,
) -> Record:
    """Objects are a plain check against the GM's difficulty."""
    async with table.database.reading() as store:
        sheet = await finding.for_game(store, caller, ATHLETICS_SHEET.name, sheet_name)
        names = await notation.for_sheet(
            table, store, caller, sheet or await finding.active(store, caller)
        )
    creature = ATHLETICS_SHEET.creature(sheet.content) if sheet else None
    if not asked.check and not (
        sheet and (creature or ATHLETICS_SHEET.value(sheet.content, "athletics"))
    ):
        raise Refusal("athletics-needs-check")
    bonus = bonus_of(sheet.content if sheet else Content(), creature)
    check, *others = checks.notations(asked.check, bonus, asked.edge, 1, names)
    if others:
        raise Refusal("athletics-one-roll")
    # The difficulty goes first, where no label can swallow it.
    request = Request(
        f"vs {difficulty} {check}", asked.label, sheet=sheet.reference if sheet else ""
    )
    return await rolls.roll(table, caller, request, visibility)
