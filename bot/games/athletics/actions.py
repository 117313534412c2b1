"""Performing a technique with a sheet and the channel's tracker, and adding to one afterwards."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from bot import dice
from bot.core.markdown import one_line
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.values import plain_sign, whole_number
from bot.games.athletics import present
from bot.games.athletics.present import ATHLETICS_CHECK, Outcome
from bot.games.athletics.rules import checks, targets, technique
from bot.games.athletics.rules.checks import Edge
from bot.games.athletics.rules.tables import SIMPLE_BLOW, Creature, Size
from bot.games.athletics.rules.targets import Area, Opening, Spread
from bot.games.athletics.rules.technique import MAX_EXTRA_DAMAGE, MAX_EXTRA_DICE, Bonus, Technique
from bot.games.athletics.sheet import ATHLETICS_SHEET
from bot.storage.store import Store
from bot.table import channel_settings, damage, notation, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.context import Table
from bot.table.game import TableOption
from bot.table.records import Record, Request, Result, Visibility
from bot.table.sheets import finding
from bot.table.sheets.sheet import Content, Sheet

MODIFIER_FROM = TableOption("modifier-from", ("21", "16"))
MAX_DIFFICULTY = 100
MAX_ROUNDS = 1000
_MAX_ABILITY = 30


@dataclass(frozen=True)
class Who:
    """The options that describe the athlete. What they leave out comes from the sheet."""

    sheet: str = ""
    strength: int | None = None
    size: Size | None = None
    unarmed: str = ""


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


@dataclass(frozen=True)
class Athlete:
    creature: Creature
    bonus: int
    """Athletics, or else the Strength modifier."""
    names: dice.Names
    sheet: Sheet | None
    name: str
    modifier_from: int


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
        athlete = await _athlete(table, change.store, caller, who)
        if athlete.sheet:
            await finding.note_use(change.store, caller, athlete.sheet)
        tracked = await damage.combatants(table, change.store, caller)
        suffered = [
            each.conditions
            for each in tracked or ()
            if named and name_key(each.name) == name_key(named[0][0])
        ]
        described = (named and not asked.bonus.area) or asked.target_size or asked.opening
        opening = targets.opening(
            asked.opening, athlete.creature.size, asked.target_size, suffered[0] if suffered else ()
        )
        difficulty = asked.step_difficulty or (SIMPLE_BLOW if len(steps) > 1 else None)
        thrown = [
            dice.resolve(each, names=athlete.names)
            for each in checks.notations(asked.check, athlete.bonus, asked.edge, len(steps))
        ]
        begun = Technique(
            athlete.creature,
            checks.attempt(steps, thrown, difficulty, change.dice),
            len(steps),
            difficulty,
            athlete.modifier_from,
            asked.whole_action,
            opening if described else None,
        )
        outcome = Outcome(
            technique.perform(begun, asked.bonus, named, change.dice), tracked is not None
        )
        return await rolls.keep(change, _result(outcome, label, athlete.name), visibility)


async def tier_table(
    table: Table, caller: Caller, who: Who, bonus: int | None, edge: Edge | None
) -> Reply:
    async with table.database.reading() as store:
        athlete = await _athlete(table, store, caller, who)
    return present.tier_table(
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
    creature = ATHLETICS_SHEET.creature(sheet.content) if sheet else None
    if not asked.check and not (
        sheet and (creature or ATHLETICS_SHEET.value(sheet.content, "athletics"))
    ):
        raise Refusal("athletics-needs-check")
    bonus = _bonus(sheet.content if sheet else Content(), creature)
    check, *others = checks.notations(asked.check, bonus, asked.edge, 1)
    if others or re.search("[#;]", check):
        raise Refusal("athletics-one-roll")
    request = Request(
        f"{check} vs {difficulty}", asked.label, sheet=sheet.reference if sheet else ""
    )
    return await rolls.roll(table, caller, request, visibility)


async def as_it_stands(table: Table, caller: Caller, token: str) -> Technique:
    return _outcome((await rolls.amendable(table, caller, token)).result).technique


async def give_bonus(
    table: Table, caller: Caller, token: str, entered: Mapping[str, str]
) -> Record:
    """The form holds the totals, so that sending it twice adds nothing twice."""
    given = Bonus(
        _number(entered["extra_dice"], "extra_dice", 0, MAX_EXTRA_DICE),
        _number(entered["extra_damage"], "extra_damage", -MAX_EXTRA_DAMAGE, MAX_EXTRA_DAMAGE),
        one_line(entered["condition"]),
        _number(entered["rounds"], "rounds", 0, MAX_ROUNDS) or None,
    )
    return await _amend(
        table,
        caller,
        token,
        lambda done, cup: technique.amended(done, replace(given, area=done.bonus.area), None, cup),
    )


async def give_area(
    table: Table, caller: Caller, token: str, spread: Spread, entered: Mapping[str, str]
) -> Record:
    difficulty = _number(entered.get("difficulty", ""), "difficulty", 1, MAX_DIFFICULTY)
    area, named = (
        area_of(spread, entered.get("save", ""), difficulty),
        targets.listed(entered["targets"]),
    )
    return await _amend(
        table,
        caller,
        token,
        lambda done, cup: technique.amended(done, replace(done.bonus, area=area), named, cup),
    )


async def allow(table: Table, caller: Caller, token: str) -> Record:
    return await _amend(table, caller, token, lambda done, _: replace(done, opening=Opening.GM))


def area_of(spread: Spread | None, ability: str, difficulty: int | None) -> Area | None:
    """A save or its difficulty implies the area that has one."""
    if spread is Spread.SPLASH and (ability or difficulty):
        raise Refusal("athletics-no-saves")
    if not (spread or ability or difficulty):
        return None
    return Area(spread or Spread.SAVE, one_line(ability)[:_MAX_ABILITY], difficulty or 0)


async def _amend(
    table: Table, caller: Caller, token: str, step: Callable[[Technique, dice.Dice], Technique]
) -> Record:
    async with changing(table, caller) as change:

        def amended(result: Result) -> Result:
            outcome = _outcome(result)
            outcome = replace(
                outcome, technique=step(outcome.technique, change.dice), amended_by=caller.name
            )
            return _result(outcome, result.request.label, result.character)

        return await rolls.amend(change, token, amended)


async def _athlete(table: Table, store: Store, caller: Caller, who: Who) -> Athlete:
    sheet = await finding.for_game(store, caller, ATHLETICS_SHEET.name, who.sheet)
    content = sheet.content if sheet else Content()
    strength = who.strength or ATHLETICS_SHEET.value(content, "strength")
    if not strength:
        raise Refusal("athletics-needs-strength")
    names = await notation.for_sheet(
        table, store, caller, sheet or await finding.active(store, caller)
    )
    unarmed = who.unarmed or ATHLETICS_SHEET.value(content, "unarmed")
    creature = Creature(
        int(strength),
        who.size or ATHLETICS_SHEET.size(content),
        unarmed and dice.resolve(unarmed, names=names),
    )
    options = (await channel_settings.of(table, store, caller.place)).options
    return Athlete(
        creature,
        _bonus(content, creature),
        names,
        sheet,
        sheet.name if sheet else "",
        int(options[MODIFIER_FROM.name]),
    )


def _bonus(content: Content, creature: Creature | None) -> int:
    return int(
        ATHLETICS_SHEET.value(content, "athletics") or (creature.modifier if creature else 0)
    )


def _number(typed: str, name: str, lowest: int, highest: int) -> int:
    return whole_number(name, plain_sign(typed), lowest, highest) if typed.strip() else 0


def _outcome(result: Result) -> Outcome:
    if result.check is None:
        raise Refusal("unknown-button")
    return ATHLETICS_CHECK.format.load(result.check.outcome)


def _result(outcome: Outcome, label: str, character: str) -> Result:
    done = outcome.technique
    faces = (
        done.unarmed.faces
        if done.unarmed
        else tuple((done.formula.sides, face) for face in done.faces)
    )
    thrown = (
        *(step.roll for step in done.steps),
        dice.Roll(done.damage, notation=done.notation, faces=faces),
    )
    return Result(
        Request("; ".join(roll.notation for roll in thrown), label),
        thrown,
        character,
        ATHLETICS_CHECK.of(outcome),
    )
