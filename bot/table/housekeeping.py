"""The bot's own upkeep: which commands Discord has, old history, and servers that have left."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import timedelta

from bot.storage import expiry
from bot.storage.bookkeeping import ApplicationRow, MembershipRow
from bot.table.services import Services

GRACE = timedelta(days=30)


async def note_membership(services: Services, guild_id: int, *, is_member: bool) -> None:
    async with services.database.writing(guild_id) as store:
        await store.put(
            MembershipRow(guild_id=guild_id, left_at=None if is_member else services.clock())
        )


async def note_servers(
    services: Services, present: Callable[[], set[int]], is_ours: Callable[[int], bool]
) -> None:
    """Catch up on the invitations and removals that came while the bot was not running."""
    async with services.database.writing() as store:
        known = {row.guild_id: row for row in await store.memberships.all()}
        guild_ids = present()  # Asked under the lock, so that no later event is overwritten.
        for guild_id, row in known.items():
            if guild_id in guild_ids:
                row.left_at = None
            elif is_ours(guild_id):
                row.left_at = row.left_at or services.clock()
        joined = guild_ids - known.keys()
        await store.add_many(MembershipRow, [{"guild_id": each} for each in joined])


async def forget_history(services: Services, days: int) -> Counter[str]:
    """With 0 days, everything is kept. Returns how many rows went from each table."""
    if not days:
        return Counter()
    await _note_play(services)
    return await _delete(services, expiry.history_before(services.clock() - timedelta(days)))


async def forget_servers(services: Services, is_ours: Callable[[int], bool]) -> Counter[str]:
    """Only the process with a server's shard knows that the bot has not been invited back."""
    long_ago, deleted = services.clock() - GRACE, Counter[str]()
    async with services.database.reading() as store:
        left = [row.guild_id for row in await store.memberships.all() if row.left_at]
    for guild_id in filter(is_ours, left):
        deleted += await _delete(services, expiry.server_abandoned_before(guild_id, long_ago))
    return deleted


async def _note_play(services: Services) -> None:
    """A history shorter than `GRACE` would take with it the proof that a server is still in use."""
    async with services.database.reading() as store:
        played = await store.memberships.played_since_leaving()
    for guild_id, moment in played:
        async with services.database.writing(guild_id) as store:
            await store.memberships.count_from(guild_id, moment)


async def _delete(services: Services, kinds: Iterable[expiry.Expired]) -> Counter[str]:
    """In small transactions, between which players get their turn."""
    deleted = Counter[str]()
    for expired in kinds:
        while True:
            async with services.database.reading() as store:
                keys = await store.expiry.some_keys(expired)
            if not keys:
                break
            async with services.database.writing() as store:
                await store.expiry.delete(expired, keys)
            deleted[expired.table.__tablename__] += len(keys)
    return deleted


async def has_synced(services: Services, application_id: int, digest: str) -> bool:
    async with services.database.reading() as store:
        return await store.applications.commands_digest(application_id) == digest


async def note_sync(services: Services, application_id: int, digest: str) -> None:
    async with services.database.writing() as store:
        await store.put(ApplicationRow(id=application_id, commands_digest=digest))
