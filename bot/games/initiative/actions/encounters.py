"""Saved encounters, which follow their GM to every server and are shown to nobody else."""

from dataclasses import replace

from bot.core.formats import Format
from bot.core.markdown import Markup, shorten
from bot.core.names import checked_name
from bot.core.paging import page_of
from bot.core.reply import Action, Card, Reply, Tone
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.rules.encounters import Encounter, encounter_of
from bot.games.initiative.rules.fight import Mode
from bot.games.initiative.rules.moves import Add, Load, Start
from bot.storage.store import Store
from bot.table import channel_settings, matches
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.documents import Documents, Scope
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Sheet

ENCOUNTERS = Documents("encounter", Format(Encounter), Scope.USER, max_count=100, max_bytes=30_000)
PAGE = Action("init.encounters")
_PAGE_SIZE = 10
_GROUPS_NAMED = 6


async def save(services: Services, caller: Caller, typed: str) -> Words:
    name, seen = checked_name(typed), await matches.see(services, caller, INITIATIVE)
    encounter = encounter_of(seen.match.state, seen.viewer)
    async with changing(services, caller) as change:
        replaces = await ENCOUNTERS.find(change.store, caller, name)
        await change.save(ENCOUNTERS, name, encounter)
        told = lines(
            Text("encounter-saved", name=name, fighters=_summary(encounter)),
            small(Text("encounter-replaced")) if replaces else None,
        )
        await change.log_documents(told, private=True)
    return told


async def delete(services: Services, caller: Caller, name: str) -> Words:
    async with changing(services, caller) as change:
        found = await ENCOUNTERS.require(change.store, caller, name)
        await change.remove(ENCOUNTERS, found)
        await change.log_documents(told := Text("encounter-deleted", name=found.name), private=True)
    return told


async def listing(services: Services, caller: Caller, number: int = 0) -> Reply:
    async with services.database.reading() as store:
        page = page_of(await ENCOUNTERS.names(store, caller), number, _PAGE_SIZE)
        found = [await ENCOUNTERS.require(store, caller, name) for name in page.items]
    listed = lines(*(join(": ", (bold(each.name), _summary(each.value))) for each in found))
    body = listed or Text("encounter-none")
    card = Card(body, Text("encounter-list"), footer=page.caption, tone=Tone.SECRET)
    return Reply(card=card, rows=(page.buttons(PAGE),), private=True)


async def load_move(services: Services, caller: Caller, name: str) -> tuple[Load, Words]:
    """The move that brings an encounter in, and what to tell its GM."""
    async with services.database.reading() as store:
        found = await ENCOUNTERS.require(store, caller, name)
        groups, mode = found.value.groups, found.value.mode
        lost = await _lost_sheets(store, caller, groups)
        game = (await channel_settings.of(services, store, caller.place)).game
        is_running = await store.matches.live(caller.place.channel_id, INITIATIVE.name)
    start = None if is_running else Start(Mode.CLASSIC if game else mode, game)
    usable = (_without_sheet(each) if each.recruit.sheet_id in lost else each for each in groups)
    names = join(", ", (each.recruit.name for each in groups if each.recruit.sheet_id in lost))
    told = lines(
        Text("encounter-loaded", name=found.name),
        Text("encounter-no-sheets", names=names) if names else None,
    )
    return Load(tuple(usable), mode, start), told


async def _lost_sheets(store: Store, caller: Caller, groups: tuple[Add, ...]) -> set[int]:
    """Those that are gone, or on another server."""
    wanted = {each.recruit.sheet_id for each in groups if each.recruit.sheet_id}
    sheets = map(Sheet.of, await store.sheets.by_ids(wanted))
    return wanted - {each.id for each in sheets if await lookup.may_change(store, caller, each)}


def _without_sheet(group: Add) -> Add:
    recruit = replace(group.recruit, sheet_id=None, shares_hit_points=False, shares_counters=False)
    return replace(group, recruit=recruit)


def _summary(encounter: Encounter) -> Words:
    named = [
        join(" ", (Markup(f"{each.count}×"), shorten(each.recruit.name, 30)))
        for each in encounter.groups[:_GROUPS_NAMED]
    ]
    return join(", ", (*named, Markup("…") if encounter.groups[_GROUPS_NAMED:] else None))
