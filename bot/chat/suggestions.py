"""Autocomplete for notation, documents, sheets and their fields."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from bot.chat.autocomplete import Autocomplete, Suggestions, suggests, suggests_text
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.render import MAX_CHOICE
from bot.core.names import Glossary, completions, name_key
from bot.core.refusal import Refusal
from bot.core.reply import MAX_CHOICES, Choice
from bot.core.text import join
from bot.rulesets import Library
from bot.table import channel_settings, rulesets
from bot.table.completions import of_a_roll, of_notation
from bot.table.documents import Documents
from bot.table.sheets import counters, lookup
from bot.table.sheets.sheet import Sheet
from bot.table.sheets.types import SheetType


@suggests_text
async def notation(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    """What was typed comes first, because Enter takes the first suggestion."""
    if len(typed) > MAX_CHOICE:
        return []
    return dict.fromkeys([typed, *await of_notation(dispatcher.services, exchange.caller, typed)])


@suggests_text
async def any_roll(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    """Like `notation`, with recent rolls and those that a sheet has by name."""
    if len(typed) > MAX_CHOICE:
        return []
    say = exchange.private_renderer.say
    return dict.fromkeys(
        [typed, *await of_a_roll(dispatcher.services, exchange.caller, typed, say)]
    )


def documents_of(kind: Documents[Any]) -> Autocomplete:
    @suggests_text
    async def names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
        async with dispatcher.services.database.reading() as store:
            return completions(typed, await kind.names(store, exchange.caller))

    return names


def sheets_of(*wanted: str) -> Autocomplete:
    @suggests
    async def names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
        sheets = (each.sheet for each in await lookup.listing(dispatcher.services, exchange.caller))
        fitting = [each for each in sheets if each.system in wanted or not wanted]
        choices = sheet_choices(exchange, typed, fitting)
        if wanted or not typed.strip():
            return choices
        own = await lookup.own_names(dispatcher.services, exchange.caller, typed, MAX_CHOICES)
        listed = {each.name for each in fitting}
        return [*choices, *(name for name in own if name not in listed)]

    return names


def sheet_choices(exchange: Exchange, typed: str, sheets: list[Sheet]) -> list[Choice]:
    """Someone else's sheet goes by its reference, since two players may choose one name."""
    names = Counter(name_key(sheet.name) for sheet in sheets)
    values: dict[str, list[str]] = {}
    for sheet in sheets:
        is_own = sheet.owner_id == exchange.caller.id
        label = sheet.name if is_own else f"{sheet.name} ({sheet.owner_name})"
        values.setdefault(label, []).append(
            sheet.name if is_own and names[name_key(sheet.name)] == 1 else sheet.reference
        )
    return [Choice(label, each) for label in completions(typed, values) for each in values[label]]


sheet_names = sheets_of()


@suggests_text
async def monster_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    """What was typed comes first, because a fighter needs no sheet."""
    own = await lookup.own_names(dispatcher.services, exchange.caller, typed, MAX_CHOICES)
    return dict.fromkeys([typed, *own])


def ruleset_choices(library: Library, typed: str) -> list[Choice]:
    found = set(library.glossary.completions(typed))
    return [
        Choice(join(" · ", (each.keys.words, each.id)), each.id)
        for each in library.in_order
        if each.id in found
    ]


@suggests
async def ruleset_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return ruleset_choices(await rulesets.library(dispatcher.services, exchange.caller), typed)


@suggests
async def systems(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    types = await rulesets.sheet_types(dispatcher.services, exchange.caller)
    say = exchange.private_renderer.say
    names = Glossary({name: [say(kind.title)] for name, kind in types.items()})
    return [Choice(types[name].title, name) for name in names.completions(typed)]


async def rest_choices(
    dispatcher: Dispatcher, exchange: Exchange, sheet: str, typed: str
) -> list[Choice]:
    """Those of the sheet's game, or without a sheet of the channel's."""
    services, caller = dispatcher.services, exchange.caller
    try:
        system = (await lookup.read(services, caller, sheet)).system
    except Refusal:
        system = (await channel_settings.read(services, caller)).game or SheetType.name
    rests = (await rulesets.sheet_type(services, caller, system)).rests
    names = Glossary({id: [exchange.private_renderer.say(name)] for id, name in rests.items()})
    return [Choice(rests[each], each) for each in names.completions(typed)]


@suggests_text
async def old_fields(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    kind, sheet = await _named_sheet(dispatcher, exchange)
    attacks = (each.name for each in sheet.content.attacks)
    return completions(typed, [*_field_names(exchange, kind, sheet), *attacks])


@suggests_text
async def attack_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    _, sheet = await _named_sheet(dispatcher, exchange)
    return dict.fromkeys([typed, *completions(typed, (e.name for e in sheet.content.attacks))])


@suggests_text
async def counter_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    kind, sheet = await _named_sheet(dispatcher, exchange)
    usable = (each.field for each in counters.counters_of(sheet.content).values() if each.full)
    names = (exchange.private_renderer.say(kind.label(each)) for each in usable)
    return dict.fromkeys([typed, *completions(typed, names)])


@suggests_text
async def any_fields(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    """What was typed comes first, because it may be a new field."""
    kind, sheet = await _named_sheet(dispatcher, exchange)
    suggested = map(exchange.private_renderer.say, kind.suggested())
    unset = [
        name
        for name in suggested
        if kind.find(sheet.content, name) not in kind.fields(sheet.content)
    ]
    return dict.fromkeys(
        [typed, *completions(typed, [*_field_names(exchange, kind, sheet), *unset])]
    )


async def _named_sheet(dispatcher: Dispatcher, exchange: Exchange) -> tuple[SheetType, Sheet]:
    sheet = await lookup.read(dispatcher.services, exchange.caller, exchange.typed("name"))
    return await rulesets.sheet_type(dispatcher.services, exchange.caller, sheet.system), sheet


def _field_names(exchange: Exchange, kind: SheetType, sheet: Sheet) -> list[str]:
    return [exchange.private_renderer.say(name) for name, _ in kind.worded(sheet.content).values()]
