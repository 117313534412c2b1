"""What a game declares, and the games that are installed."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from bot.core.reply import Action
from bot.dice import DIALECTS
from bot.table.caller import Caller
from bot.table.checks import RULESET, TABLE_ROLL, CheckKind
from bot.table.match_kind import MatchKind, Tracker
from bot.table.records import Record, Visibility
from bot.table.sheets.sheet import Sheet
from bot.table.sheets.types import SheetType

if TYPE_CHECKING:
    from bot.table.services import Services


@dataclass(frozen=True)
class TableOption:
    """A choice between readings of a rule. The first value is the default.

    The message `table-option-<name>` describes it, with an attribute for each value. No
    attribute can start with a digit, so that of the value `21` is `.from-21`.
    """

    name: str
    values: tuple[str, ...]


DIALECT = TableOption("dialect", tuple(DIALECTS))
"""How dice are read where other tools disagree. It belongs to no game."""
ON = "on"
PICTURES = TableOption("pictures", ("off", ON))
"""Whether a roll's card also shows its dice as a picture."""
NEVER = "never"
REMINDER = TableOption("reminder", (NEVER, "1", "2", "4", "6", "8", "12", "24", "48", "72"))
"""After how many hours a turn's ping is repeated, in every kind of match."""


@dataclass(frozen=True)
class Tap:
    """One of `SheetType.checks`, chosen on `/play`, with the panel's switches."""

    sheet: Sheet
    check: str
    mode: str | None
    visibility: Visibility


Roller: TypeAlias = Callable[["Services", Caller, Tap], Awaitable[Record]]


@dataclass(frozen=True)
class Game:
    """A game's folder holds one, as `GAME` in `game.py`. Its help page is `help-<name>`."""

    name: str
    options: tuple[TableOption, ...] = ()
    sheets: tuple[SheetType, ...] = ()
    matches: tuple[MatchKind[Any, Any, Any], ...] = ()
    checks: tuple[CheckKind[Any], ...] = ()
    trial: Action | None = None
    """The button on its help page, which takes a newcomer to a first roll with no preparation."""
    roller: Roller | None = None
    """Makes the checks that its sheets offer on `/play`."""


class Games:
    """All that the installed games declare, by name."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._games = games
        options = [DIALECT, PICTURES, *(each for game in games for each in game.options), REMINDER]
        self.options = {option.name: option for option in options}
        self.defaults = {option.name: option.values[0] for option in options}
        self.matches = {kind.name: kind for game in games for kind in game.matches}
        self.trackers = [kind for kind in self.matches.values() if isinstance(kind, Tracker)]
        kinds: list[CheckKind[Any]] = [RULESET, TABLE_ROLL]
        kinds += (kind for game in games for kind in game.checks)
        self.checks = {kind.name: kind for kind in kinds}
        types = [SheetType(), *(each for game in games for each in game.sheets)]
        self.sheets = {each.name: each for each in types}
        self.rollers = {each.name: game.roller for game in games for each in game.sheets}

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games)
