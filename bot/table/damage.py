"""Applying a remembered roll to the channel's tracker, so that no game need know another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.actor import ONLOOKER, Actor
from bot.core.damage import Combatant, Damage
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice.damage import of_a_roll
from bot.storage.store import Store
from bot.table import game_masters, matches, rolls
from bot.table.caller import Caller
from bot.table.checks import RULESET, rolled_in
from bot.table.match_kind import Tracker
from bot.table.records import Record
from bot.table.services import Services


@dataclass(frozen=True)
class Offer:
    """What a roll can deal, and to whom the caller may deal it."""

    record: Record
    blows: Sequence[Damage]
    tracker: Tracker[Any, Any, Any]
    targets: Sequence[str]


async def offer(services: Services, caller: Caller, token: str) -> Offer:
    record = await rolls.view(services, caller, token)
    if not (blows := _blows(services, record)):
        raise Refusal("damage-none")
    async with services.database.reading() as store:
        found = await _tracker(services, store, caller)
    if found is None:
        raise Refusal("damage-no-tracker")
    seen = await matches.see(services, caller, found[0])
    in_reach = found[0].targets if record.roller_id == caller.id else found[0].controlled
    if not (targets := in_reach(seen.match.state, seen.viewer)):
        raise Refusal("damage-no-targets")
    return Offer(record, blows, found[0], targets)


async def first_roll(services: Services, tokens: Iterable[str]) -> str:
    """The first of these that names a remembered roll."""
    async with services.database.reading() as store:
        for token in tokens:
            if await store.rolls.by_token(token):
                return token
    raise Refusal("damage-not-a-roll")


async def combatants(
    services: Services, store: Store, caller: Caller
) -> Sequence[Combatant] | None:
    """Those whom everyone can see, or `None` if the channel has no tracker."""
    found = await _tracker(services, store, caller)
    return found[0].combatants(found[1], ONLOOKER) if found else None


async def hidden_names(services: Services, store: Store, caller: Caller) -> set[str]:
    """The keys of the names in the tracker that the caller knows of and the channel does not."""
    if (found := await _tracker(services, store, caller)) is None:
        return set()
    tracker, state = found
    viewer = Actor(caller.id, is_gm=caller.id in await game_masters.of(store, caller.place))
    return _keys(tracker.combatants(state, viewer)) - _keys(tracker.combatants(state, ONLOOKER))


def _keys(known: Iterable[Combatant]) -> set[str]:
    return {name_key(name) for each in known for name in (each.name, each.group)}


async def _tracker(
    services: Services, store: Store, caller: Caller
) -> tuple[Tracker[Any, Any, Any], object] | None:
    for kind in services.games.trackers:
        if state := await matches.live_state(store, caller, kind):
            return kind, state
    return None


def _blows(services: Services, record: Record) -> Sequence[Damage]:
    if (check := record.result.check) is None or check.kind == RULESET.name:
        return [
            of_a_roll(roll, record.result.request.label)
            for roll, verdict in rolled_in(record.result)
            if not (verdict and verdict.outcome)  # A check with an outcome is no damage.
        ]
    kind = services.games.checks[check.kind]
    return kind.blows(kind.format.load(check.outcome)) if kind.blows else ()
