"""What a situation adds to an attack or takes from it, each by name."""

from dataclasses import dataclass
from enum import StrEnum

from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.situations import Situation
from bot.games.britanniam.rules.tables import Ruleset, UnitType


class On(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    OWN_MORALE = "own-morale"
    MORALE = "morale"
    ROLL = "roll"


@dataclass(frozen=True)
class Modifier:
    name: str
    on: On
    amount: int


def total(modifiers: tuple[Modifier, ...], on: On) -> int:
    return sum(each.amount for each in modifiers if each.on is on)


def of_pools(
    ruleset: Ruleset, defender: UnitType, given: Situation, leaders_add_dice: bool
) -> tuple[Modifier, ...]:
    is_landing, faces_it = ruleset is Ruleset.LANDING, given.arc is not Arc.REAR
    steadies = is_landing and not leaders_add_dice
    return _applying(
        ("leader", On.ATTACK, leaders_add_dice and given.leader > 0),
        ("leader", On.OWN_MORALE, steadies and given.leader > 0),
        ("unsupplied", On.ATTACK, -(given.unsupplied and not is_landing)),
        ("rear", On.DEFENCE, -defender.defence * (not faces_it)),
        ("flank", On.DEFENCE, -(given.arc is Arc.FLANK)),
        ("worn", On.DEFENCE, -given.worn * (is_landing and faces_it)),
        ("leader", On.DEFENCE, leaders_add_dice and given.enemy_leader and faces_it),
        ("leader", On.MORALE, steadies and given.enemy_leader),
        ("unsupplied", On.DEFENCE, -(given.enemy_unsupplied and faces_it and not is_landing)),
    )


def of_battle(attacker: UnitType, defender: UnitType, given: Situation) -> tuple[Modifier, ...]:
    return _applying(
        ("british-infantry", On.ROLL, defender.name == "british-infantry"),
        ("cavalry", On.ROLL, attacker.cavalry and given.arc is not Arc.FRONT),
        ("supported", On.ROLL, given.supported),
        ("moved", On.ROLL, -given.moved),
        ("shaken", On.ROLL, -given.shaken),
        ("legionaries", On.ROLL, -(given.legionaries and given.arc is Arc.FRONT)),
        ("enemy-supported", On.ROLL, -given.enemy_supported),
        ("leader", On.ROLL, given.leader),
    )


def _applying(*rows: tuple[str, On, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, on, int(amount)) for name, on, amount in rows if amount)
