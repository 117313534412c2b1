"""Autocomplete. A term is found in English, in German and in the user's own language."""

from collections.abc import Iterable, Mapping
from functools import partial

from bot.chat.autocomplete import Suggestions, suggests, suggests_text
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.suggestions import sheet_choices, sheets_of
from bot.core.names import completions
from bot.core.reply import Choice
from bot.core.text import Words
from bot.games.solar.actions import checks, conflicts, context
from bot.games.solar.actions.conflicts import group_names
from bot.games.solar.present.character import effect_words, gift_words
from bot.games.solar.rules.advancement import path_words
from bot.games.solar.rules.character import Character, Path
from bot.games.solar.rules.terms import (
    GIFTS,
    PATHS,
    Pool,
    learnable_skills,
    skill_with_rank,
    skill_words,
)
from bot.games.solar.sheet import SOLAR_SHEET
from bot.i18n.languages import Language
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Sheet

sheets = sheets_of(SOLAR_SHEET.name)


@suggests
async def skills(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _skills(exchange, typed, await _character(dispatcher, exchange))


@suggests
async def effects(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _effects(exchange, typed, await _character(dispatcher, exchange))


@suggests
async def spells(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _spells(exchange, typed, await _character(dispatcher, exchange))


@suggests
async def pending_spells(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    pending = (await _character(dispatcher, exchange)).pending
    return _matching(exchange, typed, {each.spell: GIFTS.words(each.spell) for each in pending})


@suggests
async def gifts(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    own = (await _character(dispatcher, exchange)).gifts
    usable = (
        each
        for each in own
        if each.name in ("Contacts", "Talent", "Destruction") or each.name not in GIFTS
    )
    return _matching(exchange, typed, {each.note or each.name: gift_words(each) for each in usable})


@suggests
async def paths(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _paths(exchange, typed, (await _character(dispatcher, exchange)).paths)


@suggests
async def barred_paths(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _paths(exchange, typed, (await _character(dispatcher, exchange)).barred)


@suggests
async def advances(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    own = (skill.name for skill in (await _character(dispatcher, exchange)).skills)
    labels = {name: skill_words(name) for name in (*own, *learnable_skills())}
    labels |= {pool.value: pool.words for pool in Pool}
    labels |= {name: terms.words(name) for terms in (GIFTS, PATHS) for name in terms}
    return _matching(exchange, typed, labels)


@suggests
async def characters(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    async with dispatcher.services.database.reading() as store:
        found = await context.visible_sheets(store, exchange.caller)
    return sheet_choices(exchange, typed, found)


@suggests
async def obstacles(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    async with dispatcher.services.database.reading() as store:
        found = await checks.obstacles(store, exchange.caller)
    return _matching(exchange, typed, {name: f"{name} {value}" for name, value in found})


@suggests_text
async def groups(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    return completions(typed, _groups(exchange, await _own(dispatcher, exchange)))


@suggests
async def entrants(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    own = await _own(dispatcher, exchange)
    names = completions(typed, _groups(exchange, own))
    single = (each for each in sheet_choices(exchange, typed, own) if each.value not in names)
    return [*names, *single]


@suggests_text
async def own_parties(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    _, referee = await conflicts.preview(dispatcher.services, exchange.caller)
    actor = referee.actor
    own = [each for each in referee.conflict.standing() if actor.is_gm or each.owner_id == actor.id]
    grouped = (referee.character(each).group for each in own)
    return completions(typed, dict.fromkeys([*(each.name for each in own), *grouped]))


@suggests
async def parties(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await conflicts.preview(dispatcher.services, exchange.caller)
    standing = referee.conflict.standing()
    names = [each.name for each in standing]
    values = {
        each.name if names.count(each.name) == 1 else f"#{each.id}": each.name for each in standing
    }
    return _matching(exchange, typed, values)


@suggests
async def party_skills(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _skills(exchange, typed, await _party(dispatcher, exchange))


@suggests
async def party_effects(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _effects(exchange, typed, await _party(dispatcher, exchange))


@suggests
async def party_spells(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    return _spells(exchange, typed, await _party(dispatcher, exchange))


def _matching(exchange: Exchange, typed: str, labels: Mapping[str, Words]) -> list[Choice]:
    renderer = exchange.private_renderer
    in_german = partial(renderer.catalog.plain, language=Language.GERMAN)
    values = {
        f"{renderer.plain(label, 100)} {in_german(label)} {value}": value
        for value, label in labels.items()
    }
    return [Choice(labels[values[each]], values[each]) for each in completions(typed, values)]


def _skills(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    labels = {each.name: skill_with_rank(each.name, each.rank) for each in character.ranked_skills}
    return _matching(exchange, typed, labels)


def _effects(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    return _matching(exchange, typed, {each.name: effect_words(each) for each in character.effects})


def _spells(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    known = (name for name in GIFTS if GIFTS.entries[name].is_spell and character.bound(name))
    return _matching(exchange, typed, {name: GIFTS.words(name) for name in known})


def _paths(exchange: Exchange, typed: str, found: Iterable[Path]) -> list[Choice]:
    labels = {f"{e.name} ({e.note})" if e.note else e.name: path_words(e) for e in found}
    return _matching(exchange, typed, labels)


def _groups(exchange: Exchange, found: list[Sheet]) -> list[str]:
    return group_names([each for each in found if each.owner_id == exchange.caller.id])


async def _character(dispatcher: Dispatcher, exchange: Exchange) -> Character:
    ids = await conflicts.entrants(dispatcher.services, exchange.caller, exchange.typed("sheet"))
    return (await context.read(dispatcher.services, exchange.caller, f"#{ids[0]}"))[1]


async def _party(dispatcher: Dispatcher, exchange: Exchange) -> Character:
    _, referee = await conflicts.preview(dispatcher.services, exchange.caller)
    return referee.character(referee.controlled(exchange.typed("name"))[0])


async def _own(dispatcher: Dispatcher, exchange: Exchange) -> list[Sheet]:
    listed = await lookup.listing(dispatcher.services, exchange.caller)
    return [each.sheet for each in listed if each.sheet.system == SOLAR_SHEET.name]
