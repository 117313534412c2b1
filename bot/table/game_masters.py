"""Who runs a channel. A thread has its own game masters and those of its channel.

A change is written to every channel of a campaign.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.markdown import Markup, mention
from bot.core.refusal import Refusal
from bot.storage.channels import GameMasterRow, ServerRow
from bot.storage.store import Store
from bot.table.caller import Caller, Place
from bot.table.services import Services

MAX_GAME_MASTERS = 20


@dataclass(frozen=True)
class Roster:
    """A channel's GMs, and the role to which claiming is limited."""

    user_ids: tuple[int, ...]
    role_id: int | None


async def of(store: Store, place: Place) -> tuple[int, ...]:
    return _user_ids(await store.channels.game_masters(place.lineage))


async def require_authority(store: Store, caller: Caller) -> None:
    if not caller.manages_server and caller.id not in await of(store, caller.place):
        raise Refusal("gm-or-manager-only")


async def require_may_claim(store: Store, caller: Caller) -> None:
    current = await of(store, caller.place)
    if caller.id in current or caller.manages_server:
        return
    if await store.campaigns.of(caller.place.channel_id):  # They may not even see the rest of it.
        raise Refusal("campaign-not-claimable")
    role_id = await store.channels.gm_role(caller.place.server())
    if role_id is None and current:
        raise Refusal("gm-taken", user=mention(current[0]))
    if role_id is not None and role_id not in caller.role_ids:
        raise Refusal("gm-role-needed", role=role_mention(role_id))


async def roster(services: Services, place: Place) -> Roster:
    async with services.database.reading() as store:
        return Roster(await of(store, place), await store.channels.gm_role(place.server()))


async def claim(services: Services, caller: Caller) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        await require_may_claim(store, caller)
        await _appoint(services, store, caller.place, caller.id, await of(store, caller.place))


async def add(services: Services, caller: Caller, user_id: int) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        await require_authority(store, caller)
        await _appoint(services, store, caller.place, user_id, await of(store, caller.place))


async def remove(services: Services, caller: Caller, user_id: int) -> None:
    place = caller.place
    async with services.database.writing(*caller.owner_ids) as store:
        await require_authority(store, caller)
        seats = await _seats(store, place, user_id)
        if not seats:
            raise Refusal("gm-not-one", user=mention(user_id))
        if any(seat.channel_id == place.parent_id for seat in seats):
            raise Refusal("gm-inherited", user=mention(user_id))
        for seat in seats:
            await store.delete(seat)


async def limit_to_role(services: Services, caller: Caller, role_id: int | None) -> None:
    if not caller.manages_server:
        raise Refusal("manager-only")
    async with services.database.writing(*caller.owner_ids) as store:
        await store.put(ServerRow(guild_id=caller.place.server(), gm_role_id=role_id))


async def want_copies(services: Services, caller: Caller, wanted: bool) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        seats = await _seats(store, caller.place, caller.id)
        if not seats:
            raise Refusal("gm-only")
        for seat in seats:
            seat.wants_copies = wanted


async def wanting_copies(services: Services, place: Place) -> tuple[int, ...]:
    async with services.database.reading() as store:
        seats = await store.channels.game_masters(place.lineage)
        return _user_ids([seat for seat in seats if seat.wants_copies])


def role_mention(role_id: int) -> Markup:
    return Markup(f"<@&{role_id}>")


async def _appoint(
    services: Services, store: Store, place: Place, user_id: int, current: Sequence[int]
) -> None:
    if user_id in current:
        raise Refusal("gm-already", user=mention(user_id))
    if len(current) >= MAX_GAME_MASTERS:
        raise Refusal("gm-too-many", limit=MAX_GAME_MASTERS)
    guild_id, now = place.server(), services.clock()
    for each in await store.campaigns.widen(place.channel_id):
        store.add(
            GameMasterRow(channel_id=each, user_id=user_id, guild_id=guild_id, created_at=now)
        )


async def _seats(store: Store, place: Place, user_id: int) -> list[GameMasterRow]:
    seats = await store.channels.game_masters(await store.campaigns.widen(*place.lineage))
    return [seat for seat in seats if seat.user_id == user_id]


def _user_ids(seats: Sequence[GameMasterRow]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(seat.user_id for seat in seats))
