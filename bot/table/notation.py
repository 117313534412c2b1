"""What the macros and `@fields` in someone's dice stand for."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from bot import dice
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice.scanner import DIE_LETTER, fold
from bot.rulesets import Library, Ruleset, commands
from bot.rulesets.modifiers import Modifier
from bot.storage.roll_context import NAMES, StoredNames
from bot.storage.store import Store
from bot.table import channel_settings, rulesets
from bot.table.caller import Caller
from bot.table.match_kind import Tracker
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import CONTENT, Content, Sheet, SheetMacro
from bot.table.sheets.sheet_rolls import SheetRolls
from bot.table.sheets.types import SheetType

_AT = re.compile("[@＠]")
_NO_NAMES = re.compile(rf"(?:[-+*/(); 0-9]|{DIE_LETTER}[0-9][a-z0-9<>=!]*+|\[[^\[\]@]*+\])*+")


class _Fields(dict[str, str]):
    """A sheet's fields, which note whether notation has drawn on one."""

    was_read = False

    def get(self, key: str, default: Any = None, /) -> Any:
        self.was_read = True
        return super().get(key, default)

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)  # A worker process has no use for this module.


@dataclass(slots=True)
class RollContext:
    """What a roll is made with, apart from dice."""

    names: dice.Names
    library: Library | None = None
    """Unless the text is plain notation."""
    game: Ruleset | None = None
    presets: SheetRolls | None = None
    at_hand: Sheet | None = None
    is_named: bool = False
    is_new_here: bool = False
    is_unchosen: bool = False
    """The caller has sheets, of which none is active."""
    in_fight: bool = False
    effects: Sequence[Modifier] = ()

    @property
    def meanings(self) -> commands.Context:
        return commands.Context(self.names, self.library, self.presets, self.effects)

    @property
    def sheet(self) -> Sheet | None:
        """After the roll: the sheet that was named, or that the dice drew on."""
        was_read = isinstance(fields := self.names.fields, _Fields) and fields.was_read
        was_used = self.presets and self.presets.was_used
        return self.at_hand if self.is_named or was_read or was_used else None

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Around reading the notation, to say why there is no sheet."""
        try:
            yield
        except dice.DiceError as error:
            if self.is_unchosen and error.key == "dice-no-sheet":
                raise Refusal("sheet-unchosen") from None
            raise

    def validate(self, text: str, *, whole: bool = True) -> None:
        """For later, and for any sheet: the caller's stands in, or a new one of the channel's game.

        Unless it must be `whole`, a check may lack inputs.
        """
        anyones = replace(self.meanings, names=replace(self.names, any_field=True))
        if (game := self.game) and game.sheet:
            blank = SheetRolls(RulesetSheet(game), Content(), game)
            with suppress(Refusal):
                commands.validate(text, replace(anyones, presets=blank))
                return
        try:
            commands.validate(text, anyones)
        except Refusal as refusal:
            if whole or refusal.key != "check-missing":
                raise


def names_nothing(text: str) -> bool:
    """Whether it is all arithmetic, dice and tags, with no place for a macro or a field."""
    return _NO_NAMES.fullmatch(fold(text)) is not None


async def context_for(
    services: Services,
    caller: Caller,
    text: str,
    sheet_name: str = "",
    author_id: int | None = None,
    dialect: str | None = None,
) -> RollContext:
    """The sheet is the caller's. The macros are those of whoever wrote the text.

    `dialect` is given for text that was typed earlier, since when the channel's may have changed.
    """
    channel = caller.channel or await channel_settings.fetch(services, caller.place)
    settings = channel_settings.from_stored(services, channel.settings)
    names = dice.Names(dialect=dialect or settings.dialect)
    trackers = [each for each in services.games.trackers if each.name in channel.matches]
    is_named = bool(sheet_name.strip())
    if not is_named and names_nothing(text) and not commands.may_hold_checks(text, names):
        return RollContext(names, in_fight=bool(trackers))
    ids = caller.ids | {"author_id": author_id or caller.id}
    stored = StoredNames.of(await services.database.fetch(NAMES, ids))
    names = dice.Names(
        macros=stored.macros, macro_dialects=stored.macro_dialects, dialect=names.dialect
    )
    active, sheet, is_new = stored.sheet, None, False
    if is_named:
        async with services.database.reading() as store:
            sheet = await lookup.find(store, caller, sheet_name)
            is_new = await lookup.is_new_here(store, caller, sheet)
    elif active and active.is_chosen:
        owner = (caller.place.scope_id, caller.id, active.owner_name)
        sheet = Sheet(active.id, *owner, active.name, active.system, CONTENT.load(active.content))
        is_new = not active.is_used_here
    names = _with_macros(names, sheet)
    kind = None
    if sheet and _AT.search("".join([text, *names.macros.values()])):
        kind = await rulesets.sheet_type(services, caller, sheet.system)
        names = _with_fields(names, kind, sheet)
    library = game = presets = None
    if commands.may_hold_checks(text, names):
        library = await rulesets.library(services, caller)
        game = library.get(settings.game)
    if sheet and library:
        kind = kind or await rulesets.sheet_type(services, caller, sheet.system)
        names = names if names.fields else _with_fields(names, kind, sheet)
        presets = SheetRolls(kind, sheet.content, game)
    is_unchosen = bool(active and not sheet)
    effects = (
        await _effects(services, caller, trackers[0], sheet)
        if trackers and sheet and presets
        else ()
    )
    return RollContext(
        names, library, game, presets, sheet, is_named, is_new, is_unchosen, bool(trackers), effects
    )


async def _effects(
    services: Services, caller: Caller, tracker: Tracker[Any, Any, Any], sheet: Sheet
) -> Sequence[Modifier]:
    async with services.database.reading() as store:
        row = await store.matches.live(caller.place.channel_id, tracker.name)
        return tracker.effects(tracker.format.load(row.state), sheet.id) if row else ()


async def for_sheet(
    services: Services, store: Store, caller: Caller, sheet: Sheet | None
) -> dice.Names:
    """The caller's macros and this sheet's fields, for a game's own command."""
    rows = (await store.macros.of_a_user(caller.id, caller.place.guild_id))[::-1]
    names = dice.Names(
        macros={row.key: row.notation for row in rows},
        macro_dialects={row.key: row.dialect for row in rows},
        dialect=(await channel_settings.of(services, store, caller.place)).dialect,
    )
    if sheet is None:
        return names
    kind = await rulesets.sheet_type(services, caller, sheet.system, store)
    return _with_fields(_with_macros(names, sheet), kind, sheet)


def with_macro(names: dice.Names, *macros: SheetMacro) -> dice.Names:
    """These hide any of the same name."""
    own = {name_key(each.name): each for each in macros}
    return replace(
        names,
        macros={**names.macros, **{key: each.notation for key, each in own.items()}},
        macro_dialects={**names.macro_dialects, **{key: each.dialect for key, each in own.items()}},
    )


def _with_macros(names: dice.Names, sheet: Sheet | None) -> dice.Names:
    return with_macro(names, *sheet.content.macros) if sheet and sheet.content.macros else names


def _with_fields(names: dice.Names, kind: SheetType, sheet: Sheet) -> dice.Names:
    return replace(names, fields=_Fields(counters.notation_of(kind, sheet.content)))
