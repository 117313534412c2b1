"""A channel's language and table options. A thread inherits what it has not set itself.

A change is written to every channel of a campaign.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import product

from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.i18n.languages import Language
from bot.storage.channels import SERVER_LANGUAGE, SettingRow
from bot.storage.roll_context import CHANNEL, StoredChannel
from bot.storage.store import Store
from bot.table import game_masters
from bot.table.caller import Caller, Place
from bot.table.game import DIALECT, ON, PICTURES, REMINDER, TableOption
from bot.table.services import Services

FOLLOW_SERVER = "server"
_LANGUAGE = "language"
_GAME = "game"
_HINTED = "permissions-hinted"


@dataclass(frozen=True)
class ChannelSettings:
    """What holds in one channel, with defaults for what is not set."""

    language: Language | None
    """The channel's own, else the one chosen for the server. `None` follows Discord's."""
    options: Mapping[str, str]
    game: str = ""
    """The id of the ruleset that `/check` rolls. It may have been deleted since."""

    @property
    def dialect(self) -> str:
        return self.options[DIALECT.name]

    @property
    def pictures(self) -> bool:
        return self.options[PICTURES.name] == ON


async def of(services: Services, store: Store, place: Place) -> ChannelSettings:
    return from_stored(services, await store.channels.settings(place.ids))


async def read(services: Services, caller: Caller) -> ChannelSettings:
    """As the dispatcher read them for this command. Autocomplete reads its own."""
    return from_stored(services, (caller.channel or await fetch(services, caller.place)).settings)


async def fetch(services: Services, place: Place) -> StoredChannel:
    return StoredChannel.of(await services.database.fetch(CHANNEL, place.ids))


def from_stored(services: Services, stored: Mapping[str, str]) -> ChannelSettings:
    language = stored.get(_LANGUAGE, FOLLOW_SERVER)
    if language == FOLLOW_SERVER:
        language = stored.get(SERVER_LANGUAGE, FOLLOW_SERVER)
    options = {**services.games.defaults}
    for name in stored.keys() & options:
        options[name] = stored[name]
    return ChannelSettings(
        None if language == FOLLOW_SERVER else Language(language),
        options,
        stored.get(_GAME, ""),
    )


async def set_language(services: Services, caller: Caller, language: Language | None) -> None:
    await _put(services, caller, _LANGUAGE, language or FOLLOW_SERVER)


async def set_game(services: Services, caller: Caller, ruleset_id: str) -> None:
    await _put(services, caller, _GAME, ruleset_id)


async def set_server_language(services: Services, caller: Caller, language: Language) -> None:
    """For every channel without its own. Discord tells a server's only if it is a Community."""
    guild_id = caller.place.server()
    if not caller.manages_server:
        raise Refusal("server-language-manager-only")
    async with services.database.writing(*caller.owner_ids) as store:
        await store.put(
            SettingRow(channel_id=guild_id, name=SERVER_LANGUAGE, guild_id=guild_id, value=language)
        )


async def set_option(
    services: Services, caller: Caller, name: str, typed_value: str
) -> tuple[TableOption, str]:
    option = services.games.options.get(name_key(name))
    if option is None:
        raise UnknownName("settings-unknown-option", name, services.games.options)
    value = name_key(typed_value)
    if value not in option.values:
        raise Refusal("settings-unknown-value", name=option.name, values=", ".join(option.values))
    await _put(services, caller, option.name, value)
    return option, value


async def chosen(store: Store, place: Place) -> dict[str, str]:
    """What has been set in this very channel."""
    rows = await store.channels.own_settings(place.channel_id)
    return {row.name: row.value for row in rows if row.name != _HINTED}


async def replace_chosen(
    services: Services, store: Store, place: Place, values: Mapping[str, str]
) -> None:
    for row in await store.channels.own_settings(place.channel_id):
        if row.name not in (*values, _HINTED):
            await store.delete(row)
    await _write(services, store, place.server(), [place.channel_id], values)


async def _put(services: Services, caller: Caller, name: str, value: str) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        await game_masters.require_authority(store, caller)
        channel_ids = await store.campaigns.widen(caller.place.channel_id)
        await _write(services, store, caller.place.server(), channel_ids, {name: value})


async def _write(
    services: Services, store: Store, guild_id: int, ids: Sequence[int], values: Mapping[str, str]
) -> None:
    for channel_id, (name, value) in product(ids, values.items()):
        await store.put(
            SettingRow(channel_id=channel_id, name=name, guild_id=guild_id, value=value)
        )
    if REMINDER.name in values:
        await store.matches.review_reminders(guild_id, ids, services.clock())


async def claim_hint(services: Services, caller: Caller, missing: Set[str]) -> bool:
    """True the first time that one of these permissions is missing in a channel or its threads."""
    channel_id = caller.place.lineage[-1]
    async with services.database.reading() as store:
        if missing <= await _hinted(store, channel_id):
            return False
    async with services.database.writing(*caller.owner_ids) as store:
        hinted = await _hinted(store, channel_id)
        value, guild_id = " ".join(sorted({*hinted, *missing})), caller.place.server()
        await store.put(
            SettingRow(channel_id=channel_id, name=_HINTED, guild_id=guild_id, value=value)
        )
    return not missing <= hinted


async def _hinted(store: Store, channel_id: int) -> set[str]:
    return set(
        (await store.channels.settings(Place(None, channel_id).ids)).get(_HINTED, "").split()
    )
