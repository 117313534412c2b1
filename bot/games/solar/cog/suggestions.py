"""Autocomplete. A term is found in English, in German and in the user's own language."""

from collections.abc import Iterable, Mapping

from bot.chat.cog import Suggestions, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.chat.suggestions import sheet_choices, sheets_of
from bot.core.names import completions
from bot.core.reply import Choice
from bot.core.text import Words, join
from bot.games.solar.actions import checking, conflicts, context
from bot.games.solar.actions.groups import names_of
from bot.games.solar.present.character import effect_words, gift_words
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.growth import path_words
from bot.games.solar.rules.terms import GIFTS, PATHS, Pool, learnable_skills, skill_words
from bot.games.solar.rules.traits import Path
from bot.games.solar.sheet import SOLAR_SHEET
from bot.i18n.languages import Language
from bot.table.sheets import finding
from bot.table.sheets.sheet import Sheet

sheets = sheets_of(SOLAR_SHEET.name)


@suggests
async def skills(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _skills(exchange, typed, await _character(desk, exchange))


@suggests
async def effects(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _effects(exchange, typed, await _character(desk, exchange))


@suggests
async def spells(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _spells(exchange, typed, await _character(desk, exchange))


@suggests
async def pending_spells(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    pending = (await _character(desk, exchange)).pending
    return _matching(exchange, typed, {each.spell: GIFTS.words(each.spell) for each in pending})


@suggests
async def gifts(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    own = (await _character(desk, exchange)).gifts
    usable = (
        each
        for each in own
        if each.name in ("Contacts", "Talent", "Destruction") or not GIFTS.get(each.name)
    )
    return _matching(exchange, typed, {each.note or each.name: gift_words(each) for each in usable})


@suggests
async def paths(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _paths(exchange, typed, (await _character(desk, exchange)).paths)


@suggests
async def barred_paths(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _paths(exchange, typed, (await _character(desk, exchange)).barred)


@suggests
async def advances(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    own = (skill.name for skill in (await _character(desk, exchange)).skills)
    labels = {name: skill_words(name) for name in (*own, *learnable_skills())}
    labels |= {pool.value: pool.words for pool in Pool}
    labels |= {name: terms.words(name) for terms in (GIFTS, PATHS) for name in terms}
    return _matching(exchange, typed, labels)


@suggests
async def characters(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return sheet_choices(exchange, typed, await _in_sight(desk, exchange))


@suggests
async def obstacles(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    async with desk.table.database.reading() as store:
        found = await checking.obstacles(store, exchange.caller)
    return _matching(exchange, typed, {name: f"{name} {value}" for name, value in found})


@suggests
async def groups(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return completions(typed, _groups(exchange, await _own(desk, exchange)))


@suggests
async def entrants(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    own = await _own(desk, exchange)
    names = completions(typed, _groups(exchange, own))
    return [
        *names,
        *(each for each in sheet_choices(exchange, typed, own) if each.value not in names),
    ]


@suggests
async def own_parties(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await conflicts.looking(desk.table, exchange.caller)
    actor = referee.actor
    own = [each for each in referee.conflict.standing() if actor.is_gm or each.owner_id == actor.id]
    grouped = (referee.character(each).group for each in own)
    return completions(typed, dict.fromkeys([*(each.name for each in own), *grouped]))


@suggests
async def parties(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await conflicts.looking(desk.table, exchange.caller)
    standing = referee.conflict.standing()
    names = [each.name for each in standing]
    values = {
        each.name if names.count(each.name) == 1 else f"#{each.id}": each.name for each in standing
    }
    return _matching(exchange, typed, values)


@suggests
async def party_skills(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _skills(exchange, typed, await _party(desk, exchange))


@suggests
async def party_effects(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _effects(exchange, typed, await _party(desk, exchange))


@suggests
async def party_spells(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    return _spells(exchange, typed, await _party(desk, exchange))


def _matching(exchange: Exchange, typed: str, labels: Mapping[str, Words]) -> list[Choice]:
    voice = exchange.private_voice
    values = {
        f"{voice.plain(label, 100)} {voice.catalog.plain(label, Language.GERMAN)} {value}": value
        for value, label in labels.items()
    }
    return [Choice(labels[values[each]], values[each]) for each in completions(typed, values)]


def _skills(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    ranked = sorted(character.usable_skills, key=lambda each: (each.passive, -each.rank))
    return _matching(
        exchange,
        typed,
        {each.name: join(" ", (skill_words(each.name), str(each.rank))) for each in ranked},
    )


def _effects(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    return _matching(exchange, typed, {each.name: effect_words(each) for each in character.effects})


def _spells(exchange: Exchange, typed: str, character: Character) -> list[Choice]:
    known = (name for name in GIFTS if GIFTS[name].is_spell and character.bound(name))
    return _matching(exchange, typed, {name: GIFTS.words(name) for name in known})


def _paths(exchange: Exchange, typed: str, found: Iterable[Path]) -> list[Choice]:
    return _matching(
        exchange,
        typed,
        {
            f"{each.name} ({each.note})" if each.note else each.name: path_words(each)
            for each in found
        },
    )


def _groups(exchange: Exchange, found: list[Sheet]) -> list[str]:
    return names_of([each for each in found if each.owner_id == exchange.caller.id])


async def _character(desk: Desk, exchange: Exchange) -> Character:
    ids = await conflicts.entrants(desk.table, exchange.caller, exchange.typed("sheet"))
    return (await context.read(desk.table, exchange.caller, f"#{ids[0]}"))[1]


async def _party(desk: Desk, exchange: Exchange) -> Character:
    _, referee = await conflicts.looking(desk.table, exchange.caller)
    return referee.character(referee.meant(exchange.typed("name"))[0])


async def _in_sight(desk: Desk, exchange: Exchange) -> list[Sheet]:
    async with desk.table.database.reading() as store:
        return await context.in_sight(store, exchange.caller)


async def _own(desk: Desk, exchange: Exchange) -> list[Sheet]:
    listed = await finding.listing(desk.table, exchange.caller)
    return [each.sheet for each in listed if each.sheet.system == SOLAR_SHEET.name]
