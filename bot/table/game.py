"""What a game declares, and the games that are installed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class TableOption:
    """A choice between readings of a rule. The first value is the default.

    The message `table-option-<name>` describes it, with an attribute for each value.
    """

    name: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Game:
    """A game's folder holds one, as `GAME` in `game.py`. Its help page is `help-<name>`."""

    name: str
    options: tuple[TableOption, ...] = ()


class Games:
    def __init__(self, games: Sequence[Game]) -> None:
        self._games = games
        self.options = {option.name: option for game in games for option in game.options}

    def __iter__(self) -> Iterator[Game]:
        return iter(self._games)
