"""What a fight reads from its fighters' sheets, and writes back to them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.dice import Names
from bot.games.initiative.rules.eon import MAX_COUNT
from bot.games.initiative.rules.fight import Fight, Fighter, Mode
from bot.games.initiative.rules.stats import Count, Stats, by_id
from bot.games.initiative.sheet import EON_SHEET
from bot.rulesets import Ruleset
from bot.table.match_kind import Scene
from bot.table.sheets import counters
from bot.table.sheets.attacks import counter_names
from bot.table.sheets.counters import Counter
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetType


def game_of(
    fight: Fight, sheet: Sheet | None, rulesets: Mapping[str, Ruleset]
) -> tuple[Ruleset | None, bool]:
    """The ruleset that a fighter with this sheet goes by, and whether it is Eon instead."""
    if sheet and sheet.system == EON_SHEET.name:
        return None, True
    game = (sheet and rulesets.get(sheet.system)) or rulesets.get(fight.game)
    return game, game is None and fight.mode is Mode.PHASED


def source_sheet(fighter: Fighter, sheets: Mapping[int, Sheet]) -> Sheet | None:
    sheet = sheets.get(fighter.source_id or 0)
    return sheet if sheet and fighter.may_use(sheet.owner_id) else None


def stats(fight: Fight, scene: Scene, sheet_id: int) -> Stats:
    sheet = scene.sheets.get(sheet_id)
    game, is_eon = game_of(fight, sheet, scene.rulesets)
    content = sheet.content if sheet else Content()
    kind = scene.types[sheet.system] if sheet else SheetType()
    fields, own = by_id(game, content.fields), counters.counters_of(content)
    held = {
        name: Count(kind.label(name), e.left, e.full, e.is_hit_points) for name, e in own.items()
    }
    if game and game.sheet:
        rules = RulesetSheet(game)
        for name, each in rules.counters(Content(fields)).items():
            left = each.full if each.start is None else each.start
            is_health = name in counters.HIT_POINTS
            held.setdefault(name, Count(rules.label(name), left or 0, each.full or 0, is_health))
    for term, name in EON_SHEET.counter_fields(content).items() if is_eon else ():
        left, full = counters.numbers_in(content.fields.get(name, "0")) or (0, None)
        held[term] = Count(name, left, full or max(MAX_COUNT, left))
    return Stats(
        game,
        fields,
        Names(counters.notation_of(kind, content) if sheet else None),
        held,
        counter_names(kind, content),
        content.attacks,
        is_of_its_game=bool(sheet and game and game.id == sheet.system),
        is_eon=is_eon,
    )


def with_counts_saved(
    fight: Fight, scene: Scene, changed: Mapping[int, Content]
) -> tuple[Fight, dict[int, Content]]:
    """Those of a character go to its sheet, as far as that has them."""
    changed, fighters = {**changed}, []
    for fighter in (each for each in fight.fighters if each.counts and each.shares_counters):
        if (sheet := source_sheet(fighter, scene.sheets)) is None:
            continue
        content, kept = changed.get(sheet.id, sheet.content), []
        of_eon = EON_SHEET.counter_fields(content) if sheet.system == EON_SHEET.name else {}
        for name, left in fighter.counts:
            if counter := counters.counters_of(content).get(of_eon.get(name, name)):
                content = counters.with_counter(content, replace(counter, left=left))
            elif name in of_eon:
                content = EON_SHEET.with_field(content, of_eon[name], str(left))
            else:
                kept.append((name, left))
        changed[sheet.id] = content
        fighters.append(replace(fighter, counts=tuple(kept)))
    return fight.with_fighters(fighters), changed


def shared_hit_points(
    fight: Fight, sheets: Mapping[int, Sheet]
) -> Iterator[tuple[Fighter, Sheet, Counter]]:
    """Once its sheet is deleted or given away, a fighter goes on with a copy."""
    for fighter in fight.fighters:
        sheet = sheets.get(fighter.sheet_id or 0)
        if (
            sheet
            and fighter.may_use(sheet.owner_id)
            and (shared := counters.hit_points(sheet.content))
        ):
            yield fighter, sheet, shared


def changed_sheets(before: Fight, after: Fight, sheets: Mapping[int, Sheet]) -> dict[int, Content]:
    earlier = {each.id: each.health for each in before.fighters}
    return {
        sheet.id: counters.with_counter(sheet.content, replace(shared, **vars(fighter.health)))
        for fighter, sheet, shared in shared_hit_points(after, sheets)
        if fighter.health != earlier.get(fighter.id, fighter.health)
    }
