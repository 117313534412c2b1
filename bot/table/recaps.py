"""What has happened in some channels, as far as the asker may know it."""

import re
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any

from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.core.text import Joined, Text, Words, load_words
from bot.rulesets.rolling import Rolled
from bot.storage.base import batched
from bot.table.checks import rolled_in
from bot.table.records import Record
from bot.table.services import Services

MAX_CHANGES = 2000
MAX_ROLLS = 5000
ALL = "all"
_CHANGES_AT_ONCE = 25
_BEFORE_DISCORD = datetime(2015, 1, 1, tzinfo=UTC)
_PERIOD = re.compile(r"([0-9]{1,4}) ?(\w+)")
_SPELLINGS = {
    "hours": "h hour std stunde stunden ч час часа часов tim timme timmar hora horas",
    "days": "d day tag tage д дн день дня дней dag dagar dia dias",
    "weeks": "w week woche wochen н нед неделя недели недель v vecka veckor semana semanas",
}
_UNITS = Glossary({unit: each.split() for unit, each in _SPELLINGS.items()})
_CRITICALS = frozenset(
    (
        *("critical", "crit", "messy-critical", "dragon"),
        *("fumble", "botch", "critical-glitch", "bestial-failure", "demon"),
    )
)
"""The ids that rulesets give their best and worst outcomes, or notes of them."""


class Kind(StrEnum):
    """The parts of a recap, in their order."""

    FIGHT = "fights"
    CRITICAL = "criticals"
    REST = "rests"
    CHANGE = "changes"


@dataclass(frozen=True)
class RecapItem:
    """A move, a roll or a change, in the words that the asker was or could be shown."""

    kind: Kind
    moment: datetime
    channel_id: int
    user_id: int
    user_name: str
    told: Words | Record
    is_secret: bool
    match: tuple[int, str] | None = None
    """Its id and kind."""


def start_of(typed: str, now: datetime) -> datetime:
    """Of `6h`, `3 days`, `2w`, `2026-03-14` or `all`."""
    text = name_key(typed)
    if text == ALL:
        return _BEFORE_DISCORD
    if (period := _PERIOD.fullmatch(text)) and (unit := _UNITS.find(period[2])):
        return max(now - timedelta(**{unit: int(period[1])}), _BEFORE_DISCORD)
    with suppress(ValueError):
        if (day := datetime.strptime(text, "%Y-%m-%d").replace(tzinfo=UTC)) > now:
            raise Refusal("recap-future")
        return max(day, _BEFORE_DISCORD)
    raise Refusal("recap-since")


class Recap:
    """Reads a few rows at a time, so that others get their turn."""

    def __init__(
        self, services: Services, viewer_id: int, channel_ids: Collection[int], since: datetime
    ) -> None:
        self._database = services.database
        self._viewer_id = viewer_id
        self._channel_ids = channel_ids
        self.since = since
        self.is_cut = False
        """A limit has left older things out."""

    async def changes(self) -> AsyncIterator[RecapItem]:
        """Newest first."""
        async with self._database.reading() as store:
            ids = await store.recaps.change_ids(
                self._channel_ids, self._viewer_id, self.since, MAX_CHANGES + 1
            )
        self.is_cut |= len(ids) > MAX_CHANGES
        for at in range(0, len(ids := ids[:MAX_CHANGES]), _CHANGES_AT_ONCE):
            async with self._database.reading() as store:
                rows = await store.recaps.changes(ids[at : at + _CHANGES_AT_ONCE])
            for row in rows:
                yield self._change(row)

    async def criticals(self) -> AsyncIterator[RecapItem]:
        """Newest first."""
        async with self._database.reading() as store:
            sizes = await store.recaps.roll_sizes(
                self._channel_ids, self._viewer_id, self.since, MAX_ROLLS + 1
            )
        self.is_cut |= len(sizes) > MAX_ROLLS
        for ids in batched(sizes[:MAX_ROLLS]):
            async with self._database.reading() as store:
                rolls = [(row.channel_id, Record.of(row)) for row in await store.rolls.by_ids(ids)]
            for channel_id, record in rolls:
                if critical_rolls(record):
                    roller = record.roller_id, record.roller_name
                    yield RecapItem(
                        Kind.CRITICAL, record.moment, channel_id, *roller, record, record.is_secret
                    )

    def _change(self, row: Any) -> RecapItem:
        known = row.own if row.user_id == self._viewer_id and row.own else row.public
        told = load_words(known)
        return RecapItem(
            Kind.FIGHT if row.match_id else Kind.REST if _is_a_rest(told) else Kind.CHANGE,
            row.created_at,
            row.channel_id,
            row.user_id,
            row.user_name,
            told,
            known != row.public,
            (row.match_id, row.topic) if row.match_id else None,
        )


def critical_rolls(record: Record) -> list[Rolled]:
    """A game says what is critical. Without one, a natural 20 or 1 is."""
    return [
        Rolled(roll, verdict)
        for roll, verdict in rolled_in(record.result)
        if (
            _CRITICALS & {verdict.outcome, *(note.id for note in verdict.notes)}
            if verdict
            else roll.natural
        )
    ]


def _is_a_rest(told: Words) -> bool:
    opening = told.parts[0] if isinstance(told, Joined) and told else told
    return isinstance(opening, Text) and opening.key == "rest-taken"
