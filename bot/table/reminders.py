"""Repeats a turn's ping, for play by post.

The wait begins only when the channel is called, so no hidden move shows in its timing.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from bot.core.reply import Reply
from bot.i18n.languages import Language
from bot.storage.matches import MatchRow
from bot.table import channel_settings, matches
from bot.table.caller import Place
from bot.table.game import NEVER, REMINDER
from bot.table.match_kind import Match, MatchKind
from bot.table.services import Services

MAX_REMINDERS = 3
"""Of one turn."""
AT_ONCE = 100


@dataclass(frozen=True)
class Reminder:
    """A call that is due again. It counts as sent."""

    place: Place
    language: Language | None
    kind: MatchKind[Any, Any, Any]
    match: Match[Any]
    call: Reply
    is_last: bool


async def due(
    services: Services, shard_count: int, shard_ids: Collection[int]
) -> Sequence[tuple[int, int]]:
    """The servers and ids of the matches to look at, in these shards."""
    async with services.database.reading() as store:
        return await store.matches.to_remind(services.clock(), shard_count, shard_ids, AT_ONCE)


async def claim(services: Services, guild_id: int, match_id: int) -> Reminder | None:
    """Under the server's lock, so that of several processes only one gets it."""
    async with services.database.writing(guild_id) as store:
        row, now = await store.matches.get(match_id), services.clock()
        if row is None or row.remind_at is None or row.remind_at > now:
            return None
        place = Place(row.guild_id, row.channel_id, row.parent_id)
        settings = await channel_settings.of(services, store, place)
        row.remind_at = _next(row, settings.options)
        if row.remind_at is None or row.remind_at > now:
            return None
        row.called_at, row.reminders = now, row.reminders + 1
        row.remind_at = _next(row, settings.options)
    kind = services.games.matches[row.kind]
    # After the commit, so that a match which fails here does not stay first in the queue.
    latest = await matches.latest(services, kind, match_id)
    if latest is None or (match := latest[0]).stamp != row.stamp:
        return None
    if (call := kind.call(match)) is None or not call.ping:
        return None
    return Reminder(place, settings.language, kind, match, call, is_last=row.remind_at is None)


def _next(row: MatchRow, options: Mapping[str, str]) -> datetime | None:
    hours = options[REMINDER.name]
    if row.ended_at or not row.called_at or row.reminders >= MAX_REMINDERS or hours == NEVER:
        return None
    return row.called_at + timedelta(hours=int(hours))
