"""Who can enter a conflict, groups of minor characters included, and what its panels show."""

import asyncio
from dataclasses import dataclass, replace

from bot.chat.present.sheets import shown
from bot.core.formats import Format
from bot.core.names import MAX_NAME, UnknownName, name_key
from bot.core.reply import Reply
from bot.core.text import Text, Words, join, lines
from bot.games.solar.actions.context import own_sheet
from bot.games.solar.match import (
    CONFLICT,
    characters_on,
    referee_for,
    with_current_owners,
    without_deleted_sheets,
)
from bot.games.solar.present import calls, dialogue
from bot.games.solar.present import panel as present
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import declarations, participants
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Conflict
from bot.games.solar.sheet import SOLAR_SHEET, character_in, with_character
from bot.storage.store import Store
from bot.table import channel_settings, matches
from bot.table.caller import Caller
from bot.table.changes import Change, changing
from bot.table.drafts import Drafts
from bot.table.match_kind import Match, Scene
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.editing import checked_sheet_name
from bot.table.sheets.sheet import Content, Sheet


@dataclass(frozen=True)
class NewGroup:
    """Minor characters who are all alike, and are yet to be made."""

    character: Character
    count: int


NEW_GROUPS = Drafts("solar-group", Format(NewGroup))


async def entrants(services: Services, caller: Caller, typed: str) -> tuple[int, ...]:
    """A group of the caller's, or else one sheet. Unnamed, their only group or usual sheet."""
    async with services.database.reading() as store:
        own = await _own(store, caller)
        names = _entrant_names(own)
        name = names[0] if len(names) == 1 and not typed.strip() else typed
        found = _in_group(own, name) or [await own_sheet(store, caller, typed)]
    return tuple(sheet.id for sheet in found)


async def _own(store: Store, caller: Caller) -> list[Sheet]:
    sheets = await lookup.at_table(store, caller, SOLAR_SHEET.name)
    return [each for each in sheets if each.owner_id == caller.id]


def _entrant_names(sheets: list[Sheet]) -> list[str]:
    newest = sorted(sheets, key=lambda sheet: -sheet.id)
    return list(dict.fromkeys(character_in(each.content).group or each.name for each in newest))


def _in_group(sheets: list[Sheet], group: str) -> list[Sheet]:
    key = name_key(group)
    found = (each for each in sheets if key and name_key(character_in(each.content).group) == key)
    return sorted(found, key=lambda sheet: sheet.id)


async def entrants_to_choose(services: Services, caller: Caller) -> list[str]:
    """The caller's groups and characters, newest first, if it is unclear who should join."""
    async with services.database.reading() as store:
        active = await lookup.active(store, caller)
        names = _entrant_names(await _own(store, caller))
    is_clear = len(names) < 2 or (active and active.system == SOLAR_SHEET.name)
    return [] if is_clear else names


async def preview(
    services: Services, caller: Caller, ticket: str | None = None
) -> tuple[Match[Conflict], Referee]:
    """A referee for asking what would be legal. Nothing that it does is stored."""
    seen = await matches.see(services, caller, CONFLICT, ticket)
    settings = await channel_settings.read(services, caller)
    for sheet in seen.match.sheets.values():  # Decoding hundreds in one go would hold others up.
        if sheet.system == SOLAR_SHEET.name:
            character_in(sheet.content)
            await asyncio.sleep(0)
    scene = Scene(seen.viewer, services.dice, settings.options, seen.match.sheets)
    referee = referee_for(seen.match.state, scene)
    participants.sync_with_sheets(referee)
    return seen.match, referee


async def panel(
    services: Services, caller: Caller, ticket: str, party_id: int | None = None, page: int = 0
) -> Reply:
    match, referee = await preview(services, caller, ticket)
    return present.own_panel(referee, match.turn_ticket, party_id, page)


async def missing_target(
    services: Services, caller: Caller, match: Match[Conflict]
) -> Reply | None:
    """The question for the first of the caller's parties that cannot be ready without a target."""
    match = without_deleted_sheets(with_current_owners(match))
    for party in match.state.awaited_parties if match.state.has_both_sides else ():
        if party.owner_id == caller.id and declarations.lacks_target(match.state, party):
            asked = calls.target_question(match, characters_on(match.sheets), party)
            return asked or await panel(services, caller, match.turn_ticket, party.id)
    return None


async def make_group(services: Services, caller: Caller, wanted: NewGroup) -> Reply:
    """If the caller has a group of that name, they are asked first."""
    async with changing(services, caller) as change:
        if not (old := _in_group(await _own(change.store, caller), wanted.character.group)):
            return await _create(change, wanted)
        group = character_in(old[0].content).group  # As it was spelt, so that it stays one group.
        wanted = replace(wanted, character=replace(wanted.character, group=group))
        conflict = await matches.live_state(change.store, caller, CONFLICT)
        fighting = conflict.characters() if conflict and not CONFLICT.lapses(conflict) else ()
        return dialogue.replace_or_add(
            await NEW_GROUPS.put(change, wanted),
            group,
            old=len(old),
            new=wanted.count,
            in_conflict=len({each.id for each in old} & {each.sheet_id for each in fighting}),
        )


async def finish_group(services: Services, caller: Caller, token: str, *, replaces: bool) -> Reply:
    async with changing(services, caller) as change:
        wanted = await NEW_GROUPS.take(change, token)
        gone = await _delete(change, wanted.character.group) if replaces else None
        return await _create(change, wanted, gone)


async def _create(change: Change, wanted: NewGroup, gone: Words | None = None) -> Reply:
    """Numbers go on from those of the group that exist already."""
    caller, group, count = change.caller, wanted.character.group, wanted.count
    taken = await change.store.sheets.names(caller.place.scope_id, caller.id)
    numbered = (f"{group[: MAX_NAME - 4]} {number}" for number in range(1, len(taken) + count + 1))
    candidates = (group, *numbered) if count == 1 else numbered
    names = [name for name in candidates if name_key(name) not in taken][:count]
    content = with_character(Content(), wanted.character)
    first, *_ = await change.create_all(
        (checked_sheet_name(name), SOLAR_SHEET.name, content) for name in names
    )
    span = join(" … ", dict.fromkeys((names[0], names[-1])))
    told = lines(gone, Text("solar-group-made", names=span, count=count))
    await change.log_sheets(told, private=True)
    return Reply(told, shown(SOLAR_SHEET, first).card, private=True)


async def _delete(change: Change, group: str) -> Words | None:
    members = _in_group(await _own(change.store, change.caller), group)
    for sheet in members:
        await change.delete(sheet)
    return Text("solar-dismissed", name=group, count=len(members)) if members else None


async def dismiss(services: Services, caller: Caller, group: str) -> Words:
    async with changing(services, caller) as change:
        if (told := await _delete(change, group)) is None:
            known = group_names(await _own(change.store, caller))
            raise UnknownName("solar-unknown-group", group, known)
        await change.log_sheets(told, private=True)
    return told


def group_names(sheets: list[Sheet]) -> list[str]:
    return list(filter(None, dict.fromkeys(character_in(sheet.content).group for sheet in sheets)))
