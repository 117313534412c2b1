"""What the panels offer: a character's rolls, a match's controls, and a table's buttons."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.core.markdown import code, one_line, shorten
from bot.core.refusal import Refusal
from bot.core.reply import Reply
from bot.core.text import Words
from bot.dice import SystemDice
from bot.rulesets import Ruleset
from bot.rulesets.commands import ARGUMENT
from bot.table import channel_settings, game_masters, macros, matches, notation, rulesets
from bot.table.caller import Caller
from bot.table.game import Roller
from bot.table.match_kind import Scene
from bot.table.records import Visibility
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.counter_changes import mark_of
from bot.table.sheets.counters import Counter
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.sheet_rolls import Listed, SheetRolls
from bot.table.sheets.types import ADVANTAGE, SheetType

MAX_BUTTONS = 25
MAX_DICE = 72
"""With its action, its place and a dialect, a button's dice fill a `custom_id`."""
MAX_NAME = 80


@dataclass(frozen=True)
class GameCheck(Listed):
    """A roll that the sheet's game makes itself, where any other is typed into `/roll`."""

    roller: Roller = field(kw_only=True)


@dataclass(frozen=True)
class PlayPanel:
    """All that `/play` shows of a sheet."""

    sheet: Sheet
    kind: SheetType
    rolls: Sequence[Listed]
    counters: Sequence[Counter]
    rising: Collection[str]
    """The counters that fill up in play, as stress does."""
    rests: Mapping[str, Words]
    """Those that would refill something."""
    modes: Mapping[str, Words]
    """The steps of the switch that changes one roll."""
    advantage: Mapping[str, str]
    """What a mode adds to a typed roll. One that is not here suits only the game's checks."""
    visibilities: Sequence[Visibility]

    def roll(self, mark: str) -> Listed:
        if found := next((each for each in self.rolls if mark_of(each.text) == mark), None):
            return found
        raise Refusal("panel-stale")


@dataclass(frozen=True)
class TableRoll:
    """One button of `/panel`."""

    name: str
    text: str


async def play_panel(services: Services, caller: Caller, name: str) -> PlayPanel:
    """Of a sheet that the caller may use, which is checked at every tap."""
    async with services.database.reading() as store:
        sheet = await lookup.find(store, caller, name)
        has_gm = bool(await game_masters.of(store, caller.place))
    by_name = await rulesets.rolls_of(services, caller, sheet)
    kind, content = by_name.kind, sheet.content
    others = [each for each in await macros.listing(services, caller) if each.scope != "sheet"]
    own, shared = (
        [Listed(each.name, each.name) for each in saved if not ARGUMENT.search(each.notation)]
        for saved in (content.macros, others)
    )
    rolls: dict[str, Listed] = {}
    for roll in (*own, *_checks(services, kind, content), *by_name.listed(), *shared):
        rolls.setdefault(mark_of(roll.text), roll)
    words = kind.rules.keys.advantage_words if isinstance(kind, RulesetSheet) else ADVANTAGE
    lacking = ADVANTAGE.keys() - words.keys()
    counted = [*counters.counters_of(content).values()]
    resets = [at for at, each in enumerate(kind.rests) if any(c.reset == each for c in counted)]
    return PlayPanel(
        sheet,
        kind,
        [*rolls.values()],
        counted,
        [name for name, start in counters.starts_of(kind, content).items() if start == 0],
        dict([*kind.rests.items()][resets[0] :]) if resets else {},
        {mode: name for mode, name in kind.modes.items() if mode not in lacking},
        words,
        [each for each in Visibility if has_gm or not each.involves_gms],
    )


async def match_panels(services: Services, caller: Caller) -> list[Reply]:
    """From each of the channel's matches that seats the caller and has one."""
    seats = []
    async with services.database.reading() as store:
        for kind in services.games.matches.values():
            row = await store.matches.live(caller.place.channel_id, kind.name)
            if row and caller.id in kind.seated(kind.format.load(row.state)):
                match = await matches.match_of(store, kind, row)
                actor = await matches.actor(store, caller, row.starter_id)
                options = (await channel_settings.of(services, store, caller.place)).options
                seats.append((kind, match, Scene(actor, SystemDice(), options, match.sheets)))
    replies = [await kind.play_panel(match, scene) for kind, match, scene in seats]
    return [replace(each, private=True, ping=()) for each in replies if each]


async def table_rolls(
    services: Services, caller: Caller, typed: str
) -> tuple[list[TableRoll], str]:
    """From `Attack: 1d20+@str; Damage: 1d8`, with the dialect in which they are read."""
    rolls = [*map(_table_roll, filter(str.strip, re.split("[;；]", typed)))]
    if not 0 < len(rolls) <= MAX_BUTTONS:
        raise Refusal("panel-count", limit=MAX_BUTTONS)
    for each in rolls:  # Whoever presses one has the server's macros, but not the poster's own.
        context = await notation.context_for(
            services, caller, each.text, author_id=caller.holder_id
        )
        context.validate(each.text, whole=False)
    return rolls, context.names.dialect


async def game_rolls(
    services: Services, caller: Caller, name: str = ""
) -> tuple[Ruleset, list[Listed]]:
    """The channel's game, unless one is named, and the rolls of its sheet."""
    library = await rulesets.library(services, caller)
    game = library.get(name) if name else await rulesets.channel_game(services, caller, library)
    if game is None:
        raise Refusal("panel-stale" if name else "panel-no-game")
    return game, [*SheetRolls(RulesetSheet(game), Content(), game).listed()] if game.sheet else []


def _checks(services: Services, kind: SheetType, content: Content) -> list[GameCheck]:
    if (roller := services.games.rollers.get(kind.name)) is None:
        return []
    return [GameCheck(name, each, roller=roller) for each, name in kind.checks(content).items()]


def _table_roll(typed: str) -> TableRoll:
    name, colon, text = one_line(typed.replace("：", ":")).partition(":")
    roll = TableRoll(name.strip(), text.strip() if colon else name.strip())
    if len(roll.text) > MAX_DICE or not 0 < len(roll.name) <= MAX_NAME:
        raise Refusal("panel-too-long", text=code(shorten(typed, 40)), name=MAX_NAME, dice=MAX_DICE)
    return replace(roll, text=roll.text.replace(":", "："))  # A colon would end the argument.
