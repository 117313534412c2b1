"""Autocomplete for `/init` and `/eon`, which offers only what the asker can see."""

from collections import Counter
from collections.abc import Iterable

from bot.chat.autocomplete import suggests_text
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.chat.suggestions import documents_of
from bot.core.names import completions, name_key
from bot.games.initiative.actions.encounters import ENCOUNTERS
from bot.games.initiative.actions.inputs import attack_options_of, lookup_context
from bot.games.initiative.match.kind import INITIATIVE
from bot.games.initiative.match.sheets import game_of
from bot.games.initiative.present.attacks import attacks_of
from bot.games.initiative.rules import conditions
from bot.games.initiative.rules.eon import Value
from bot.games.initiative.rules.fight import Fight, Fighter
from bot.games.initiative.sheet import EON_SHEET
from bot.table import matches, rulesets
from bot.table.match_kind import Match
from bot.table.sheets import lookup

encounter_names = documents_of(ENCOUNTERS)


@suggests_text
async def fighter_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    return _names(typed, await _controlled(dispatcher, exchange))


@suggests_text
async def hidden_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    return _names(typed, [each for each in await _controlled(dispatcher, exchange) if each.hidden])


@suggests_text
async def condition_texts(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    seen = await matches.see(dispatcher.services, exchange.caller, INITIATIVE)
    fight, key = seen.match.state, name_key(exchange.typed("name"))
    fighters = sorted(fight.controlled_by(seen.viewer), key=lambda e: name_key(e.name) != key)
    sheet = seen.match.sheets.get(fighters[0].source_id or 0) if fighters else None
    game, _ = game_of(fight, sheet, await rulesets.library(dispatcher.services, exchange.caller))
    known = (exchange.private_renderer.say(e.words) for e in (game.keys.conditions if game else ()))
    return dict.fromkeys([typed, *completions(typed, [*conditions.texts(fighters), *known])])


@suggests_text
async def target_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    seen = await matches.see(dispatcher.services, exchange.caller, INITIATIVE)
    return completions(typed, (each.name for each in seen.match.state.order(seen.viewer)))


@suggests_text
async def target_lists(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    """Completes the name after the last comma. Other people's fighters come first."""
    seen = await matches.see(dispatcher.services, exchange.caller, INITIATIVE)
    # A player's character at 0 may be there to be healed.
    fighters = (e for e in seen.match.state.order(seen.viewer) if e.is_a_target(heals=not e.npc))
    others_first = sorted(fighters, key=lambda each: (each.owner_id == seen.viewer.id, each.id))
    earlier, comma, last = typed.rpartition(",")
    listed = set(map(name_key, earlier.split(",")))
    names = (name for name in _names(last, others_first) if name_key(name) not in listed)
    return [f"{earlier}, {name}" if comma else name for name in names]


@suggests_text
async def attack_names(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    attacks = attacks_of(*await _attacker(dispatcher, exchange))
    return dict.fromkeys([*completions(typed, (each.name for each in attacks)), typed])


@suggests_text
async def attack_options(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    found = await _attacker(dispatcher, exchange)
    words = await attack_options_of(dispatcher.services, exchange.caller, *found)
    return dict.fromkeys([typed, *completions(typed, words)])


async def _attacker(dispatcher: Dispatcher, exchange: Exchange) -> tuple[Match[Fight], Fighter]:
    seen = await matches.see(dispatcher.services, exchange.caller, INITIATIVE)
    return seen.match, lookup_context(dispatcher.services, seen).attacker(exchange.typed("name"))


async def _controlled(dispatcher: Dispatcher, exchange: Exchange) -> list[Fighter]:
    seen = await matches.see(dispatcher.services, exchange.caller, INITIATIVE)
    return seen.match.state.controlled_by(seen.viewer)


def _names(typed: str, fighters: list[Fighter]) -> list[str]:
    groups = [kin for kin, size in Counter(each.kin for each in fighters).items() if size > 1]
    return completions(typed, [*(fighter.name for fighter in fighters), *groups])


@suggests_text
async def eon_values(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Iterable[str]:
    async with dispatcher.services.database.reading() as store:
        sheet = await lookup.for_game(
            store, exchange.caller, EON_SHEET.name, exchange.typed("sheet")
        )
    fields = {**sheet.content.fields, **EON_SHEET.derived(sheet.content)} if sheet else {}
    rollable = (name for name, value in fields.items() if Value.read(value))
    return dict.fromkeys([typed, *completions(typed, rollable)])
