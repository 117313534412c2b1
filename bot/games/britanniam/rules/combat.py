"""One attack in any of the three rule sets: its situation, modifiers, chances and roll."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.britanniam.rules.battle import ARTILLERY_RANGE, Ruleset, Side, UnitType
from bot.games.britanniam.rules.grid import Arc

LOWEST_HIT = 5
_BATTLE_ONLY = ("moved", "shaken", "legionaries", "supported", "enemy_supported")
_SUPPLY = ("unsupplied", "enemy_unsupplied")
_FOREIGN = {
    Ruleset.LANDING: (*_BATTLE_ONLY, *_SUPPLY),
    Ruleset.CAMPAIGN: (*_BATTLE_ONLY, "worn"),
    Ruleset.BATTLE: (*_SUPPLY, "worn", "enemy_leader"),
}
_A_HIT = Fraction(7 - LOWEST_HIT, 6)


@dataclass(frozen=True)
class Situation:
    """All that an attack depends on, besides the two types."""

    arc: Arc = Arc.FRONT
    distance: int = 1
    worn: int = 0
    leader: int = 0
    enemy_leader: bool = False
    unsupplied: bool = False
    enemy_unsupplied: bool = False
    moved: bool = False
    shaken: bool = False
    legionaries: bool = False
    supported: bool = False
    enemy_supported: bool = False


class Stat(StrEnum):
    """What a modifier changes."""

    ATTACK = "attack"
    DEFENCE = "defence"
    OWN_MORALE = "own-morale"
    MORALE = "morale"
    ROLL = "roll"


@dataclass(frozen=True)
class Modifier:
    """What a circumstance adds to an attack or takes from it, by name."""

    name: str
    on: Stat
    amount: int


class Outcome(StrEnum):
    """How an attack can end, the attacker's best first."""

    SHATTERED = "shattered"
    DESTROYED = "destroyed"
    ROUTED = "routed"
    HIT = "hit"
    WORN = "worn"
    NOTHING = "nothing"
    ATTACKER_ROUTED = "attacker-routed"
    ATTACKER_LOST = "attacker-lost"


SUCCESSES = (Outcome.SHATTERED, Outcome.DESTROYED, Outcome.ROUTED, Outcome.HIT)
REVERSES = (Outcome.ATTACKER_ROUTED, Outcome.ATTACKER_LOST)


@dataclass(frozen=True)
class Plan:
    """An attack before its roll, with all modifiers applied."""

    ruleset: Ruleset
    attacker: str
    defender: str
    modifiers: tuple[Modifier, ...]
    attack: int
    """Dice; in the last battle, what 2d6 must show."""
    defence: int = 0
    morale: int = 0
    own_morale: int | None = None
    """`None` if the attacker is out of the defender's range."""

    def outcome(self, score: int) -> Outcome:
        """`score` is the hits that remain after cancelling, or the sum of 2d6."""
        if self.ruleset is Ruleset.BATTLE:
            return Outcome.HIT if score >= self.attack else Outcome.NOTHING
        if self.ruleset is Ruleset.CAMPAIGN:
            scale = (
                Outcome.ATTACKER_LOST,
                Outcome.ATTACKER_ROUTED,
                Outcome.NOTHING,
                Outcome.ROUTED,
                Outcome.DESTROYED,
            )
            return scale[max(min(score, 2), -2) + 2]
        if score > 0:
            return Outcome.SHATTERED if score > self.morale else Outcome.WORN
        struck_down = self.own_morale is not None and -score > self.own_morale
        return Outcome.ATTACKER_LOST if struck_down else Outcome.NOTHING

    @property
    def is_hopeless(self) -> bool:
        return not self.chance_of(SUCCESSES)

    def chance_of(self, outcomes: Collection[Outcome]) -> Fraction:
        return sum((each for name, each in chances(self).items() if name in outcomes), Fraction())


@dataclass(frozen=True)
class Clash:
    """An attack with the faces that were rolled."""

    plan: Plan
    attack_faces: tuple[int, ...]
    defence_faces: tuple[int, ...] = ()

    @property
    def score(self) -> int:
        if self.plan.ruleset is Ruleset.BATTLE:
            return sum(self.attack_faces)
        return hits(self.attack_faces) - hits(self.defence_faces)

    @property
    def outcome(self) -> Outcome:
        return self.plan.outcome(self.score)


def check_stated(ruleset: Ruleset, situation: Situation) -> None:
    """Refuse what a player has stated that this rule set would silently ignore."""
    for name in _FOREIGN[ruleset]:
        if getattr(situation, name):
            raise Refusal("wargame-other-ruleset", option=code(name))


def plan_attack(
    ruleset: Ruleset,
    attacker: UnitType,
    defender: UnitType,
    situation: Situation,
    *,
    leaders_add_dice: bool = True,
) -> Plan:
    if attacker.side is defender.side:
        raise Refusal("wargame-same-side")
    if situation.distance > (most := attack_range(ruleset, attacker)):
        raise Refusal("wargame-out-of-range", distance=situation.distance, range=most)
    if ruleset is Ruleset.BATTLE:
        _check_roman(attacker.side, situation)
        modifiers = _battle_modifiers(attacker, defender, situation)
        needed = attacker.attack - _total(modifiers, Stat.ROLL)
        return Plan(ruleset, attacker.name, defender.name, modifiers, needed)
    modifiers = _pool_modifiers(ruleset, defender, situation, leaders_add_dice)
    own_morale = attacker.morale + _total(modifiers, Stat.OWN_MORALE)
    return Plan(
        ruleset,
        attacker.name,
        defender.name,
        modifiers,
        max(attacker.attack + _total(modifiers, Stat.ATTACK), 0),
        max(defender.defence + _total(modifiers, Stat.DEFENCE), 0),
        defender.morale + _total(modifiers, Stat.MORALE),
        own_morale if situation.distance <= defender.range else None,
    )


def attack_range(ruleset: Ruleset, kind: UnitType) -> int:
    if ruleset is Ruleset.BATTLE and kind.artillery:
        return ARTILLERY_RANGE
    return kind.range if ruleset is Ruleset.LANDING else 1


@lru_cache(maxsize=256)
def chances(planned: Plan) -> Mapping[Outcome, Fraction]:
    """Exact, for each outcome that can happen, the attacker's best first."""
    if planned.ruleset is Ruleset.BATTLE:
        scores = [(sum(faces), Fraction(1, 36)) for faces in product(range(1, 7), repeat=2)]
    else:
        pairs = product(
            enumerate(_hit_chances(planned.attack)), enumerate(_hit_chances(planned.defence))
        )
        scores = [(ours - theirs, first * second) for (ours, first), (theirs, second) in pairs]
    found = dict.fromkeys(Outcome, Fraction())
    for score, chance in scores:
        found[planned.outcome(score)] += chance
    return {outcome: chance for outcome, chance in found.items() if chance}


def roll(planned: Plan, dice: Dice) -> Clash:
    counts = (2, 0) if planned.ruleset is Ruleset.BATTLE else (planned.attack, planned.defence)
    ours, theirs = (tuple(dice.roll(6) for _ in range(count)) for count in counts)
    return Clash(planned, ours, theirs)


def hits(faces: tuple[int, ...]) -> int:
    return sum(face >= LOWEST_HIT for face in faces)


def _check_roman(attacking: Side, situation: Situation) -> None:
    """The Britons have neither legionaries nor artillery."""
    british = ("legionaries", "enemy_supported") if attacking is Side.ROMANS else ("supported",)
    for name in british:
        if getattr(situation, name):
            raise Refusal("wargame-romans-only", option=code(name))


def _total(modifiers: tuple[Modifier, ...], on: Stat) -> int:
    return sum(each.amount for each in modifiers if each.on is on)


def _pool_modifiers(
    ruleset: Ruleset, defender: UnitType, given: Situation, leaders_add_dice: bool
) -> tuple[Modifier, ...]:
    is_landing, faces_it = ruleset is Ruleset.LANDING, given.arc is not Arc.REAR
    steadies = is_landing and not leaders_add_dice
    return _applying(
        ("leader", Stat.ATTACK, leaders_add_dice and given.leader > 0),
        ("leader", Stat.OWN_MORALE, steadies and given.leader > 0),
        ("unsupplied", Stat.ATTACK, -(given.unsupplied and not is_landing)),
        ("rear", Stat.DEFENCE, -defender.defence * (not faces_it)),
        ("flank", Stat.DEFENCE, -(given.arc is Arc.FLANK)),
        ("worn", Stat.DEFENCE, -given.worn * (is_landing and faces_it)),
        ("leader", Stat.DEFENCE, leaders_add_dice and given.enemy_leader and faces_it),
        ("leader", Stat.MORALE, steadies and given.enemy_leader),
        ("unsupplied", Stat.DEFENCE, -(given.enemy_unsupplied and faces_it and not is_landing)),
    )


def _battle_modifiers(
    attacker: UnitType, defender: UnitType, given: Situation
) -> tuple[Modifier, ...]:
    return _applying(
        ("british-infantry", Stat.ROLL, defender.name == "british-infantry"),
        ("cavalry", Stat.ROLL, attacker.cavalry and given.arc is not Arc.FRONT),
        ("supported", Stat.ROLL, given.supported),
        ("moved", Stat.ROLL, -given.moved),
        ("shaken", Stat.ROLL, -given.shaken),
        ("legionaries", Stat.ROLL, -(given.legionaries and given.arc is Arc.FRONT)),
        ("enemy-supported", Stat.ROLL, -given.enemy_supported),
        ("leader", Stat.ROLL, given.leader),
    )


def _applying(*rows: tuple[str, Stat, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, on, int(amount)) for name, on, amount in rows if amount)


def _hit_chances(dice: int) -> list[Fraction]:
    return [
        comb(dice, count) * _A_HIT**count * (1 - _A_HIT) ** (dice - count)
        for count in range(dice + 1)
    ]
