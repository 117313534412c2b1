"""Autocomplete for `/wargame`, which offers only what is legal."""

from collections.abc import Callable, Iterable

from bot.chat.cog import Autocomplete, Suggestions, suggests
from bot.chat.desk import Desk
from bot.chat.exchange import Exchange
from bot.core.names import completions, name_key
from bot.core.reply import Choice
from bot.core.text import join
from bot.core.work import off_the_loop
from bot.games.britanniam import actions
from bot.games.britanniam.present.orders import cell_label, label
from bot.games.britanniam.rules import choices, mustering
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.tables import TYPES, Ruleset, type_words


@suggests
async def types(_: Desk, exchange: Exchange, typed: str) -> Suggestions:
    named = exchange.typed("ruleset")
    return _types(Ruleset(named) if named in tuple(Ruleset) else Ruleset.LANDING, typed)


@suggests
async def types_in_battle(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await actions.looking(desk.table, exchange.caller)
    return _types(referee.battle.ruleset, typed)


@suggests
async def cells(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
    _, referee = await actions.looking(desk.table, exchange.caller)
    found = await off_the_loop(choices.destinations, referee, exchange.typed("units"))
    return [
        Choice(cell_label(referee.battle, each) if referee.war.on_board else each, each)
        for each in _starting(typed, found)
    ]


def _units(find: Callable[[Referee, Exchange], list[str]]) -> Autocomplete:
    @suggests
    async def units(desk: Desk, exchange: Exchange, typed: str) -> Suggestions:
        """It finishes the last name of a list."""
        _, referee = await actions.looking(desk.table, exchange.caller)
        head, comma, last = typed.rpartition(",")
        found = _starting(last, await off_the_loop(find, referee, exchange))
        return [
            Choice(
                join(", ", (head, label(referee.battle, each))),
                f"{head}, {each}" if comma else each,
            )
            for each in found
        ]

    return units


def _starting(typed: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name_key(name).startswith(name_key(typed))]


def _types(ruleset: Ruleset, typed: str) -> list[Choice]:
    spellings = {
        spelling: each.name
        for each in TYPES[ruleset].values()
        for spelling in (each.name, *each.names)
    }
    return [
        Choice(type_words(name), name)
        for name in dict.fromkeys(spellings[each] for each in completions(typed, spellings))
    ]


movers = _units(lambda referee, _: choices.movers(referee))
attackers = _units(lambda referee, _: choices.attackers(referee))
targets = _units(
    lambda referee, asked: [each.id for each in choices.targets(referee, asked.typed("units"))]
)
guns = _units(lambda referee, _: [each.id for each in mustering.guns(referee.battle)])
anyone = _units(lambda referee, _: [each.id for each in referee.battle.units if each.alive])
