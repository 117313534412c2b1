"""A roll as it is remembered, and who may see it."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from itertools import accumulate
from typing import Self

from bot.core.formats import Document, Format, added
from bot.core.text import StoredWords
from bot.dice import DEFAULT_DIALECT, Roll
from bot.storage.base import Columns
from bot.storage.rolls import RollRow, RollViewerRow
from bot.table.caller import Place


class Visibility(StrEnum):
    """Who sees a roll: everyone, the roller and GMs, only the GMs, or only the roller."""

    PUBLIC = "public"
    GM = "gm"
    BLIND = "blind"
    SELF = "self"

    @property
    def involves_gms(self) -> bool:
        return self in (Visibility.GM, Visibility.BLIND)


@dataclass(frozen=True)
class Request:
    """The options of `/roll` as typed, kept for Roll again."""

    dice: str
    label: str = ""
    repeat: int = 1
    sheet: str = ""


@dataclass(frozen=True)
class Check:
    """What a game made of the dice; see `CheckKind`."""

    kind: str
    outcome: Document


@dataclass(frozen=True)
class Result:
    """What was asked for and what fell, as it is stored."""

    request: Request
    rolls: tuple[Roll, ...]
    character: str = ""
    check: Check | None = None
    dialect: str = added(DEFAULT_DIALECT)
    """In which the request was read."""
    macro: str = added("")
    """The name of the macro that it all is."""
    sheet_id: int = added(0)
    """Of the sheet whose counters its checks and their follow-ups can change."""
    counted: StoredWords = added("")
    """What it did to those."""
    in_fight: bool = added(False)


RESULT = Format(Result)
MAX_DICE_WITH_TERMS = 1000


def _to_store(result: Result) -> Result:
    """Terms would be most of a huge result's size, so only its first rolls keep theirs."""
    counts = list(accumulate(len(roll.faces) for roll in result.rolls))
    if (kept := bisect_right(counts, MAX_DICE_WITH_TERMS)) == len(counts):
        return result
    bare = (replace(roll, terms=()) for roll in result.rolls[kept:])
    return replace(result, rolls=(*result.rolls[:kept], *bare))


@dataclass(frozen=True)
class Record:
    """A result with its roller, its time and its viewers."""

    token: str
    roller_id: int
    roller_name: str
    moment: datetime
    result: Result
    visibility: Visibility = Visibility.PUBLIC
    viewers: frozenset[int] = frozenset()
    revealed: bool = False

    @property
    def is_secret(self) -> bool:
        return self.visibility is not Visibility.PUBLIC and not self.revealed

    @property
    def byline(self) -> str:
        character = self.result.character
        return f"{character} ({self.roller_name})" if character else self.roller_name

    def seen_by(self, user_id: int) -> bool:
        return not self.is_secret or user_id in self.viewers

    @classmethod
    def of(cls, row: RollRow) -> Self:
        return cls(
            row.token,
            row.user_id,
            row.user_name,
            row.created_at,
            RESULT.load(row.result),
            Visibility(row.visibility),
            frozenset(viewer.user_id for viewer in row.viewers),
            row.revealed_at is not None,
        )

    def columns(self, place: Place, move_token: str | None = None) -> Columns:
        """For an insert without viewers."""
        return self._columns(place, move_token, RESULT.encode(_to_store(self.result)))

    def row(self, place: Place, move_token: str | None = None) -> RollRow:
        columns = self._columns(place, move_token, RESULT.dump(_to_store(self.result)))
        return RollRow(**columns, viewers=[RollViewerRow(user_id=each) for each in self.viewers])

    def _columns(self, place: Place, move_token: str | None, result: object) -> Columns:
        return {
            "token": self.token,
            "guild_id": place.guild_id,
            "channel_id": place.channel_id,
            "user_id": self.roller_id,
            "user_name": self.roller_name,
            "visibility": self.visibility.value,
            "created_at": self.moment,
            "result": result,
            "move_token": move_token,
        }
