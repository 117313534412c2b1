"""Looking at a battle without changing it, and attacks outside one."""

from dataclasses import astuple, dataclass, replace

from bot.core.formats import Format
from bot.core.reply import Action, Button, Card, Reply, Style
from bot.core.text import Text
from bot.games.britanniam.match import BATTLE, options_from
from bot.games.britanniam.present import attacks
from bot.games.britanniam.present import orders as present
from bot.games.britanniam.rules import combat, fighting
from bot.games.britanniam.rules.battle import War
from bot.games.britanniam.rules.combat import Plan, Situation
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.orders import Attack
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.tables import Ruleset, type_named
from bot.table import channel_settings, matches, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.context import Table
from bot.table.drafts import Drafts
from bot.table.match_kind import Match
from bot.table.records import Record, Visibility

SKIRMISH = Action("wargame.skirmish")
_PLANNED = Drafts("wargame-attack", Format(Attack))


@dataclass(frozen=True)
class Pairing:
    """Two unit types, with no battle around them."""

    ruleset: Ruleset
    attacker: str
    defender: str
    situation: Situation


async def looking(
    table: Table, caller: Caller, ticket: str | None = None
) -> tuple[Match[War], Referee]:
    """A referee for asking what would be legal. Nothing that it does is stored."""
    seen = await matches.see(table, caller, BATTLE, ticket)
    options = options_from((await channel_settings.read(table, caller.place)).options)
    return seen.match, Referee(seen.match.state, seen.viewer, table.dice, options)


async def plan_attack(
    table: Table, caller: Caller, order: Attack, ticket: str | None = None
) -> Reply:
    match, referee = await looking(table, caller, ticket)
    intents = fighting.intents(referee, order)
    async with changing(table, caller) as change:
        token = await _PLANNED.put(change, replace(order, shown=fighting.mark(intents)))
    return present.confirmation(match.turn_ticket, token, intents)


async def planned_attack(table: Table, caller: Caller, token: str) -> Attack:
    async with changing(table, caller) as change:
        return await _PLANNED.take(change, token)


async def odds(table: Table, caller: Caller, pairing: Pairing) -> Reply:
    plan = await _plan(table, caller, pairing)
    arc, *numbers = astuple(pairing.situation)
    action = SKIRMISH(
        plan.ruleset,
        plan.attacker,
        plan.defender,
        arc,
        "".join(f"{int(each):x}" for each in numbers),
    )
    card = Card(
        attacks.preview(plan), attacks.title(plan), footer=Text(f"wargame-ruleset.{plan.ruleset}")
    )
    return Reply(card=card, rows=((Button(Text("wargame-roll"), action, "🎲", Style.MAIN),),))


def situation_in(arc: Arc, digits: str) -> Situation:
    """As `odds` wrote it in its button: a hexadecimal digit for each field, in their order."""
    distance, worn, leader, *flags = (int(digit, 16) for digit in digits)
    return Situation(arc, distance, worn, leader, *map(bool, flags))


async def skirmish(
    table: Table, caller: Caller, pairing: Pairing, visibility: Visibility
) -> Record:
    plan = await _plan(table, caller, pairing)
    async with rolls.checking(table, caller, visibility) as change:
        return await rolls.keep(
            change, attacks.result_of(combat.roll(plan, change.dice)), visibility
        )


async def _plan(table: Table, caller: Caller, pairing: Pairing) -> Plan:
    combat.check_stated(pairing.ruleset, pairing.situation)
    options = options_from((await channel_settings.read(table, caller.place)).options)
    attacker, defender = (
        type_named(pairing.ruleset, name) for name in (pairing.attacker, pairing.defender)
    )
    return combat.plan(
        pairing.ruleset,
        attacker,
        defender,
        pairing.situation,
        leaders_add_dice=options.leaders_add_dice,
    )
