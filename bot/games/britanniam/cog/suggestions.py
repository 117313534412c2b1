"""Autocomplete for `/wargame`, which offers only what is legal."""

from collections.abc import Callable, Iterable

from bot.chat.autocomplete import Autocomplete, Suggestions, suggests
from bot.chat.dispatcher import Dispatcher
from bot.chat.exchange import Exchange
from bot.core import workers
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Choice
from bot.core.text import join
from bot.games.britanniam.actions import attacks
from bot.games.britanniam.present.panel import cell_label, label
from bot.games.britanniam.rules import choices
from bot.games.britanniam.rules.battle import (
    FORMATIONS,
    TYPE_NAMES,
    Battle,
    Ruleset,
    Stage,
    side_of,
    type_named,
    type_words,
)


def _unit_types(other_option: str) -> Autocomplete:
    @suggests
    async def types(_: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
        """Once the other unit type is named, only its enemies."""
        named = exchange.typed("ruleset")
        ruleset = Ruleset(named) if named in tuple(Ruleset) else Ruleset.LANDING
        found = _types(ruleset, typed)
        try:
            taken = type_named(ruleset, exchange.typed(other_option)).side
        except Refusal:
            return found
        return [each for each in found if side_of(each.value) is not taken]

    return types


@suggests
async def types_in_battle(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await attacks.load_referee(dispatcher.services, exchange.caller)
    referee.require_stage(Stage.MUSTER)
    return [] if referee.war.on_board else _types(referee.battle.ruleset, typed)


@suggests
async def cells(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await attacks.load_referee(dispatcher.services, exchange.caller)
    found = await workers.QUICK.run(choices.destinations, referee, exchange.typed("units"))
    units = choices.group(referee, exchange.typed("units"))
    battle, on_board = referee.battle, referee.war.on_board
    return [
        Choice(cell_label(battle, each, units) if on_board else label(battle, each), each)
        for each in _starting(typed, found, None if on_board else battle)
    ]


def _units(find: Callable[..., list[str]], *options: str, repeats: bool = False) -> Autocomplete:
    """`find` is given the referee, and what these other options hold."""

    @suggests
    async def units(dispatcher: Dispatcher, exchange: Exchange, typed: str) -> Suggestions:
        """It finishes the last name of a list."""
        _, referee = await attacks.load_referee(dispatcher.services, exchange.caller)
        head, comma, last = typed.rpartition(",")
        names = await workers.QUICK.run(find, referee, *map(exchange.typed, options))
        found = _starting(last, names, referee.battle)
        listed = set() if repeats else set(map(name_key, head.split(",")))
        return [
            Choice(
                join(", ", (head, label(referee.battle, each))),
                f"{head}, {each}" if comma else each,
            )
            for each in found
            if name_key(each) not in listed
        ]

    return units


def _starting(typed: str, names: Iterable[str], battle: Battle | None) -> list[str]:
    """A unit is found by its number too, and a formation of Alea's by its name in any language."""
    key = name_key(typed)
    units = {each.id: each.spellings for each in battle.units} if battle else {}

    def matches(name: str) -> bool:
        spellings = units.get(name) or FORMATIONS.get(name, (name,))
        return any(name_key(each).startswith(key) for each in spellings)

    return list(filter(matches, names))


def _types(ruleset: Ruleset, typed: str) -> list[Choice]:
    return [Choice(type_words(name), name) for name in TYPE_NAMES[ruleset].completions(typed)]


attacking_types, defending_types = _unit_types("defender"), _unit_types("attacker")
movers = _units(choices.movers)
attackers = _units(choices.attackers)
targets = _units(choices.target_ids, "units", repeats=True)
guns = _units(choices.guns)
anyone = _units(choices.reportable)
