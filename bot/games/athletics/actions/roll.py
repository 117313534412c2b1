"""Rolls a technique or a check against an object, from the options and the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot import dice
from bot.core.damage import Combatant
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.games.athletics.check import result_of
from bot.games.athletics.present import cards
from bot.games.athletics.rules import checks, techniques
from bot.games.athletics.rules.checks import SIMPLE_BLOW, AdvantageMode, Creature, Size, resolve_one
from bot.games.athletics.rules.techniques import Bonus, Opening, Outcome, Technique
from bot.games.athletics.sheet import ATHLETICS_SHEET, RULESET, WHOLE_ACTION
from bot.storage.store import Store
from bot.table import channel_settings, damage, game_masters, notation, rolls, rulesets
from bot.table.caller import Caller
from bot.table.changes import Change
from bot.table.game import TableOption, Tap
from bot.table.records import Record, Request, Result, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Content, Sheet

MODIFIER_FROM = TableOption("modifier-from", ("21", "16"))


@dataclass(frozen=True)
class AthleteOptions:
    """The options that describe the athlete. What they leave out comes from the sheet."""

    sheet: str = ""
    strength: int | None = None
    size: Size | None = None
    unarmed: str = ""


@dataclass(frozen=True)
class TechniqueOptions:
    """The options that describe the check, its target and the GM's additions."""

    check: str = ""
    advantage: AdvantageMode | None = None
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
    """Who performs a technique, once the options and the sheet are combined."""

    creature: Creature
    bonus: int
    """Athletics, or else the Strength modifier."""
    names: dice.Names
    sheet: Sheet | None
    modifier_from: int

    @property
    def name(self) -> str:
        return self.sheet.name if self.sheet else ""


_EXAMPLE_ATHLETE = Athlete(
    Creature(24, Size.MEDIUM), 15, dice.Names(), None, int(MODIFIER_FROM.values[0])
)
"""The build of the source's examples, with a bonus that always reaches the GM's additions."""


async def roll_technique(
    services: Services,
    caller: Caller,
    given: AthleteOptions,
    options: TechniqueOptions,
    visibility: Visibility,
) -> Record:
    async with rolls.checking(services, caller, visibility) as change:
        athlete = await _athlete(services, change.store, caller, given)
        if athlete.sheet:
            await lookup.note_use(change.store, caller, athlete.sheet)
        if visibility is Visibility.PUBLIC and (named := techniques.parse_targets(options.target)):
            hidden = await damage.hidden_names(services, change.store, caller)
            techniques.refuse_hidden((name for name, _ in named), hidden)
        return await rolls.keep(change, await _result(change, athlete, options), visibility)


async def tapped(services: Services, caller: Caller, tap: Tap) -> Record:
    advantage = AdvantageMode(tap.mode) if tap.mode else None
    options = TechniqueOptions(advantage=advantage, whole_action=tap.check == WHOLE_ACTION)
    given = AthleteOptions(tap.sheet.reference)
    return await roll_technique(services, caller, given, options, tap.visibility)


async def tier_table(
    services: Services,
    caller: Caller,
    given: AthleteOptions,
    advantage: AdvantageMode | None,
    bonus: int | None = None,
) -> Reply:
    async with services.database.reading() as store:
        athlete = await _athlete(services, store, caller, given)
    bonus = athlete.bonus if bonus is None else bonus
    return cards.tier_table(athlete.name, athlete.creature, bonus, advantage, athlete.modifier_from)


async def roll_example(services: Services, caller: Caller) -> Record:
    async with rolls.checking(services, caller, Visibility.PUBLIC) as change:
        result = await _result(change, _EXAMPLE_ATHLETE, TechniqueOptions())
        return await rolls.keep(change, result, Visibility.PUBLIC)


async def roll_against_object(
    services: Services,
    caller: Caller,
    sheet_name: str,
    options: TechniqueOptions,
    difficulty: int,
    visibility: Visibility,
) -> Record:
    async with services.database.reading() as store:
        sheet, content = await _sheet(services, store, caller, sheet_name)
        names = await _names(services, store, caller, sheet)
    creature = ATHLETICS_SHEET.creature(content)
    if not (options.check or creature or ATHLETICS_SHEET.value(content, "athletics")):
        raise Refusal("athletics-needs-check")
    bonus = _bonus(content, creature)
    notation, *others = checks.notations(options.check, bonus, options.advantage, 1, names)
    if others:
        raise Refusal("athletics-one-roll")
    # The difficulty goes first, where no label can swallow it.
    request = Request(
        f"vs {difficulty} {notation}", options.label, sheet=sheet.reference if sheet else ""
    )
    return await rolls.roll(services, caller, request, visibility)


async def _athlete(
    services: Services, store: Store, caller: Caller, given: AthleteOptions
) -> Athlete:
    sheet, content = await _sheet(services, store, caller, given.sheet)
    strength = given.strength or ATHLETICS_SHEET.value(content, "strength")
    if not strength:
        raise Refusal("athletics-needs-strength")
    names = await _names(services, store, caller, sheet)
    unarmed = given.unarmed or ATHLETICS_SHEET.value(content, "unarmed")
    size = given.size or ATHLETICS_SHEET.size(content)
    creature = Creature(int(strength), size, unarmed and resolve_one(unarmed, names))
    options = (await channel_settings.of(services, store, caller.place)).options
    modifier_from = int(options[MODIFIER_FROM.name])
    return Athlete(creature, _bonus(content, creature), names, sheet, modifier_from)


async def _result(change: Change, athlete: Athlete, options: TechniqueOptions) -> Result:
    label, named = rolls.checked_label(options.label), techniques.parse_targets(options.target)
    techniques.validate_targets(options.bonus.area, named)
    tracked = await damage.combatants(change.services, change.store, change.caller)
    is_gm = change.caller.id in await game_masters.of(change.store, change.caller.place)
    technique = _attempt(athlete, options, change.dice)
    opening = _opening(technique, options, named, tracked or ())
    technique = replace(technique, opening=opening, extras_by_gm=is_gm, opening_by_player=not is_gm)
    technique = techniques.perform(technique, options.bonus, named, change.dice)
    return result_of(Outcome(technique, tracked is not None), label, athlete.name)


def _attempt(athlete: Athlete, options: TechniqueOptions, rng: dice.Dice) -> Technique:
    names = checks.step_names(options.steps)
    difficulty = options.step_difficulty or (SIMPLE_BLOW if len(names) > 1 else None)
    rolled = checks.notations(
        options.check, athlete.bonus, options.advantage, len(names), athlete.names
    )
    steps = checks.attempt(names, rolled, difficulty, rng)
    return Technique(
        athlete.creature, steps, len(names), difficulty, athlete.modifier_from, options.whole_action
    )


def _opening(
    technique: Technique,
    options: TechniqueOptions,
    named: list[tuple[str, str]],
    tracked: Sequence[Combatant],
) -> Opening | None:
    """An area is the GM's word, so its targets need none."""
    in_area = options.bonus.area and technique.takes_bonuses
    if not ((named and not in_area) or options.target_size or options.opening):
        return None
    conditions = {name_key(each.name): each.conditions for each in tracked}
    present = conditions.get(name_key(named[0][0]), ()) if named else ()
    return techniques.find_opening(
        options.opening, technique.creature.size, options.target_size, present
    )


async def _sheet(
    services: Services, store: Store, caller: Caller, typed: str
) -> tuple[Sheet | None, Content]:
    """With its fields, and on a D&D sheet those that it works out."""
    sheet = await (
        lookup.find(store, caller, typed) if typed.strip() else lookup.active(store, caller)
    )
    if sheet and sheet.system == RULESET:
        kind = await rulesets.sheet_type(services, caller, RULESET, store)
        return sheet, Content({**kind.derived(sheet.content), **sheet.content.fields})
    sheet = await lookup.for_game(store, caller, ATHLETICS_SHEET.name, typed)
    return sheet, sheet.content if sheet else Content()


async def _names(
    services: Services, store: Store, caller: Caller, sheet: Sheet | None
) -> dice.Names:
    """Without an athletics sheet, `@fields` come from the active one."""
    sheet = sheet or await lookup.active(store, caller)
    return await notation.for_sheet(services, store, caller, sheet)


def _bonus(content: Content, creature: Creature | None) -> int:
    modifier = creature.modifier if creature else 0
    return int(ATHLETICS_SHEET.value(content, "athletics") or modifier)
