"""Orders to a whole side: all advance, or all attack. Both can be shown before they are given."""

from dataclasses import dataclass
from fractions import Fraction

from bot.core.formats import fingerprint
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import tactics, unit_orders
from bot.games.britanniam.rules.battle import Battle, Unit
from bot.games.britanniam.rules.combat import SUCCESSES
from bot.games.britanniam.rules.orders import OrderAll, Task
from bot.games.britanniam.rules.referee import Marched, Referee
from bot.games.britanniam.rules.unit_orders import PlannedAttack


@dataclass(frozen=True)
class Proposal:
    """What an order to all comes to, before any die is rolled."""

    marches: list[Marched]
    attacks: list[PlannedAttack]

    @property
    def units(self) -> list[Unit]:
        return [*(each.after for each in self.marches), *(each.attacker for each in self.attacks)]

    @property
    def mark(self) -> str:
        return fingerprint(self.marches, unit_orders.plans_fingerprint(self.attacks))


def open_tasks(referee: Referee) -> list[Task]:
    """Those that at least one unit would carry out."""
    groups = tactics.groups(referee.battle) if tactics.can_play(referee.war) else []
    is_open = {
        Task.ADVANCE: any(tactics.would_move(referee, each) for each in groups),
        Task.ATTACK: any(tactics.best_attacks(referee, each, {}) for each in groups),
    }
    return [task for task in Task if is_open[task]]


def propose(referee: Referee, order: OrderAll) -> Proposal:
    """It moves and activates the units, so a preview must not keep the referee."""
    referee.require_turn()
    tactics.check_playable(referee.war)
    held, told = set(held_back(referee.battle, order)), len(referee.events)
    groups = [each for each in tactics.groups(referee.battle) if held.isdisjoint(each)]
    if order.task is Task.ATTACK:
        return Proposal([], _spread_attacks(referee, groups))
    for group in groups:
        tactics.advance(referee, group)
    return Proposal([each for each in referee.events[told:] if isinstance(each, Marched)], [])


def carry_out(referee: Referee, order: OrderAll) -> None:
    proposal = propose(referee, order)
    check_shown(proposal, order)
    if not proposal.units:
        raise Refusal(f"wargame-nobody-can.{order.task}")
    unit_orders.roll_attacks(referee, proposal.attacks)


def check_shown(proposal: Proposal, order: OrderAll) -> None:
    if order.shown and order.shown != proposal.mark:
        raise Refusal("wargame-plan-changed")


def held_back(battle: Battle, order: OrderAll) -> list[Unit]:
    return [unit for at, unit in enumerate(battle.army(battle.turn)) if order.held >> at & 1]


def _spread_attacks(referee: Referee, groups: list[list[Unit]]) -> list[PlannedAttack]:
    """An enemy that earlier attacks may well remove is less of a target for later ones."""
    found, standing = list[PlannedAttack](), dict[str, Fraction]()
    for group in groups:
        if attacks := tactics.best_attacks(referee, group, standing):
            referee.activate(group)
        for each in attacks:
            spared = 1 - each.plan.chance_of(SUCCESSES)
            standing[each.defender.id] = standing.get(each.defender.id, 1) * spared
        found += attacks
    return found
