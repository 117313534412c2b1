"""Channels joined under one name.

Each keeps its own copy of the GMs and settings, and a change is written to all of them. So nothing
that reads those knows of campaigns, and a channel that leaves stays as it is.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.core.names import checked_name, name_key
from bot.core.paging import Page, page_of
from bot.core.refusal import Refusal
from bot.storage.base import new_token
from bot.storage.campaigns import CampaignRow
from bot.storage.channels import GameMasterRow
from bot.storage.store import Store
from bot.table import channel_settings, game_masters
from bot.table.caller import Caller, Place
from bot.table.game_masters import MAX_GAME_MASTERS
from bot.table.services import Services
from bot.table.sheets.sheet import Sheet

MAX_CHANNELS = 25
SHEETS_A_PAGE = 6


@dataclass(frozen=True)
class Campaign:
    """A campaign, as one of its channels has it."""

    name: str
    channel_ids: tuple[int, ...]
    gm_ids: tuple[int, ...]
    token: str
    """Undoes this channel's joining."""


async def read(services: Services, place: Place) -> Campaign | None:
    async with services.database.reading() as store:
        row = await store.campaigns.of(place.lineage[-1])
        return await _campaign(store, row) if row else None


async def joinable(services: Services, caller: Caller) -> list[str]:
    async with services.database.reading() as store:
        gm_id = None if caller.manages_server else caller.id
        return await store.campaigns.names(caller.place.server(), gm_id)


async def join(services: Services, caller: Caller, typed: str) -> Campaign:
    """A new name founds one. The channel takes the campaign's settings, and both all GMs."""
    name, place = checked_name(typed), _outside_threads(caller).place
    async with services.database.writing(*caller.owner_ids) as store:
        if current := await store.campaigns.of(place.channel_id):
            raise Refusal("campaign-joined-already", name=current.name)
        others = await store.campaigns.named(place.server(), name_key(name))
        model = Place(place.guild_id, others[0].channel_id) if others else place
        await _require_authority_of_both(store, caller, model)
        if len(others) >= MAX_CHANNELS:
            raise Refusal("campaign-full", limit=MAX_CHANNELS)
        row = CampaignRow(
            channel_id=place.channel_id,
            guild_id=place.server(),
            key=name_key(name),
            name=others[0].name if others else name,
            token=new_token(),
            earlier_settings={**await channel_settings.chosen(store, place)},
        )
        await store.insert(row)
        await _share_seats(services, store, row)
        settings = await channel_settings.chosen(store, model)
        await channel_settings.replace_chosen(services, store, place, settings)
        return await _campaign(store, row)


async def leave(services: Services, caller: Caller) -> str:
    """Returns the campaign's name."""
    async with services.database.writing(*caller.owner_ids) as store:
        row = await _membership(store, caller)
        await store.delete(row)
    return row.name


async def undo_join(services: Services, caller: Caller, token: str) -> str:
    """Like `leave`, but the channel has its earlier settings, and nobody a seat from joining."""
    place = _outside_threads(caller).place
    async with services.database.writing(*caller.owner_ids) as store:
        row = await _membership(store, caller)
        if row.token != token:
            raise Refusal("campaign-undo-stale")
        seats = await store.channels.game_masters(await store.campaigns.widen(row.channel_id))
        # By user, since channels that joined later have copied these seats.
        gained = {_side(each, row) for each in seats if each.join_token == token}
        for seat in seats:
            if _side(seat, row) in gained:
                await store.delete(seat)
        await store.delete(row)
        earlier = {name: str(value) for name, value in row.earlier_settings.items()}
        await channel_settings.replace_chosen(services, store, place, earlier)
    return row.name


async def forget_channel(services: Services, guild_id: int, channel_id: int) -> None:
    """A deleted channel cannot leave by command."""
    async with services.database.writing(guild_id) as store:
        if row := await store.campaigns.of(channel_id):
            await store.delete(row)


async def party(
    services: Services, caller: Caller, channel_ids: Collection[int], number: int
) -> Page[Sheet]:
    """The players' sheets that have been used in these channels."""
    async with services.database.reading() as store:
        rows = await store.sheets.in_play(caller.place.server(), [*channel_ids])
        page = page_of(rows, number, SHEETS_A_PAGE)
        return Page([*map(Sheet.of, page.items)], page.number, page.has_next)


def _outside_threads(caller: Caller) -> Caller:
    """In a thread it is the channel that joins or leaves, on which a thread's own GM has no say."""
    return replace(caller, place=Place(caller.place.guild_id, caller.place.lineage[-1]))


async def _require_authority_of_both(store: Store, caller: Caller, campaign: Place) -> None:
    """A campaign's GM need not first claim a channel that they could."""
    here = _outside_threads(caller)
    if campaign == here.place or caller != here or await game_masters.of(store, here.place):
        await game_masters.require_authority(store, here)
    else:
        await game_masters.require_may_claim(store, here)
    if not caller.manages_server and caller.id not in await game_masters.of(store, campaign):
        raise Refusal("campaign-not-yours")


async def _membership(store: Store, caller: Caller) -> CampaignRow:
    if (row := await store.campaigns.of(caller.place.lineage[-1])) is None:
        raise Refusal("campaign-none")
    await game_masters.require_authority(store, _outside_threads(caller))
    return row


async def _campaign(store: Store, row: CampaignRow) -> Campaign:
    channel_ids = tuple(await store.campaigns.widen(row.channel_id))
    gm_ids = await game_masters.of(store, Place(row.guild_id, row.channel_id))
    return Campaign(row.name, channel_ids, gm_ids, row.token)


async def _share_seats(services: Services, store: Store, joined: CampaignRow) -> None:
    channel_ids = await store.campaigns.widen(joined.channel_id)
    seats = await store.channels.game_masters(channel_ids)
    wants_copies = {each.user_id: each.wants_copies for each in seats}
    if len(wants_copies) > MAX_GAME_MASTERS:
        raise Refusal("gm-too-many", limit=MAX_GAME_MASTERS)
    taken, now = {(each.channel_id, each.user_id) for each in seats}, services.clock()
    await store.insert(
        *(
            GameMasterRow(
                channel_id=channel_id,
                user_id=user_id,
                guild_id=joined.guild_id,
                created_at=now,
                wants_copies=wanted,
                join_token=joined.token,
            )
            for channel_id in channel_ids
            for user_id, wanted in wants_copies.items()
            if (channel_id, user_id) not in taken
        )
    )


def _side(seat: GameMasterRow, joined: CampaignRow) -> tuple[int, bool]:
    """Whose seat it is, and whether in the channel that joined or in the rest."""
    return seat.user_id, seat.channel_id == joined.channel_id
