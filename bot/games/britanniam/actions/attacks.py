"""Previews attacks in a battle without changing it, and rolls those outside one."""

from dataclasses import dataclass, replace

from bot.core.formats import Format
from bot.core.reply import Reply
from bot.dice import SystemDice
from bot.games.britanniam.check import result_of
from bot.games.britanniam.match import BATTLE, options_from
from bot.games.britanniam.present import panel, reports
from bot.games.britanniam.rules import combat, unit_orders
from bot.games.britanniam.rules.battle import Ruleset, War, type_named
from bot.games.britanniam.rules.combat import Plan, Situation, check_stated
from bot.games.britanniam.rules.orders import Attack
from bot.games.britanniam.rules.referee import Options, Referee
from bot.table import channel_settings, matches, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.drafts import Drafts
from bot.table.match_kind import Match
from bot.table.records import Record, Visibility
from bot.table.services import Services

PLANNED_ATTACKS = Drafts("wargame-attack", Format(Attack))


@dataclass(frozen=True)
class Pairing:
    """Two unit types, with no battle around them."""

    ruleset: Ruleset
    attacker: str
    defender: str
    situation: Situation


async def load_referee(
    services: Services, caller: Caller, ticket: str | None = None
) -> tuple[Match[War], Referee]:
    """A referee for asking what would be legal. Nothing that it does is stored."""
    seen = await matches.see(services, caller, BATTLE, ticket)
    options = await _options(services, caller)
    return seen.match, Referee(seen.match.state, seen.viewer, SystemDice(), options)


async def plan_attack(
    services: Services, caller: Caller, order: Attack, ticket: str | None = None
) -> Reply:
    """Keep the order as a draft, and ask whether to roll it."""
    match, referee = await load_referee(services, caller, ticket)
    attacks = unit_orders.planned_attacks(referee, order)
    shown = replace(order, shown=unit_orders.plans_fingerprint(attacks))
    async with changing(services, caller) as change:
        await PLANNED_ATTACKS.put(change, shown)
    return panel.confirmation(referee, match.turn_ticket, attacks)


async def planned_attack(services: Services, caller: Caller, mark: str) -> Attack:
    """It stays planned, so that a roll that was not saved can be tried again.

    It cannot be rolled twice, because the first roll changes its mark.
    """
    async with changing(services, caller) as change:
        if (order := await PLANNED_ATTACKS.peek(change)) and order.shown == mark:
            return order
        return await PLANNED_ATTACKS.take(change, mark)  # Older buttons hold the draft's own token.


async def odds(services: Services, caller: Caller, pairing: Pairing) -> Reply:
    return reports.odds(await _plan(services, caller, pairing), pairing.situation)


async def skirmish(
    services: Services, caller: Caller, pairing: Pairing, visibility: Visibility
) -> Record:
    plan = await _plan(services, caller, pairing)
    async with rolls.checking(services, caller, visibility) as change:
        return await rolls.keep(change, result_of(combat.roll(plan, change.dice)), visibility)


async def _plan(services: Services, caller: Caller, pairing: Pairing) -> Plan:
    check_stated(pairing.ruleset, pairing.situation)
    options = await _options(services, caller)
    attacker, defender = (
        type_named(pairing.ruleset, name) for name in (pairing.attacker, pairing.defender)
    )
    return combat.plan_attack(
        pairing.ruleset,
        attacker,
        defender,
        pairing.situation,
        leaders_add_dice=options.leaders_add_dice,
    )


async def _options(services: Services, caller: Caller) -> Options:
    return options_from((await channel_settings.read(services, caller)).options)
