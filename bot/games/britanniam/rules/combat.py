"""One attack in any of the three rule sets. The referee and the board both come through here."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product
from math import comb

from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.tables import ARTILLERY_RANGE, Ruleset, Side, UnitType

LOWEST_HIT = 5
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


class Outcome(StrEnum):
    SHATTERED = "shattered"
    DESTROYED = "destroyed"
    ROUTED = "routed"
    HIT = "hit"
    WORN = "worn"
    NOTHING = "nothing"
    ATTACKER_ROUTED = "attacker-routed"
    ATTACKER_LOST = "attacker-lost"


@dataclass(frozen=True)
class Plan:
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
        return (
            chances(self)
            .keys()
            .isdisjoint((Outcome.SHATTERED, Outcome.DESTROYED, Outcome.ROUTED, Outcome.HIT))
        )


@dataclass(frozen=True)
class Clash:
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


def plan(
    ruleset: Ruleset,
    attacker: UnitType,
    defender: UnitType,
    situation: Situation,
    *,
    leaders_add_dice: bool = True,
) -> Plan:
    if attacker.side is defender.side:
        raise Refusal("wargame-same-side")
    if situation.distance > (most := reach(ruleset, attacker)):
        raise Refusal("wargame-out-of-range", distance=situation.distance, range=most)
    if ruleset is Ruleset.BATTLE:
        _check_roman(attacker.side, situation)
        modifiers = _battle_modifiers(attacker, defender, situation)
        return Plan(
            ruleset,
            attacker.name,
            defender.name,
            modifiers,
            attacker.attack - _sum(modifiers, On.ROLL),
        )
    modifiers = _pool_modifiers(ruleset, defender, situation, leaders_add_dice)
    return Plan(
        ruleset,
        attacker.name,
        defender.name,
        modifiers,
        max(attacker.attack + _sum(modifiers, On.ATTACK), 0),
        max(defender.defence + _sum(modifiers, On.DEFENCE), 0),
        defender.morale + _sum(modifiers, On.MORALE),
        attacker.morale + _sum(modifiers, On.OWN_MORALE)
        if situation.distance <= defender.range
        else None,
    )


def reach(ruleset: Ruleset, kind: UnitType) -> int:
    if ruleset is Ruleset.BATTLE and kind.artillery:
        return ARTILLERY_RANGE
    return kind.range if ruleset is Ruleset.LANDING else 1


def chances(planned: Plan) -> dict[Outcome, Fraction]:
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


def _hit_chances(dice: int) -> list[Fraction]:
    return [
        comb(dice, count) * _A_HIT**count * (1 - _A_HIT) ** (dice - count)
        for count in range(dice + 1)
    ]


def _sum(modifiers: tuple[Modifier, ...], on: On) -> int:
    return sum(each.amount for each in modifiers if each.on is on)


def _applying(*rows: tuple[str, On, int]) -> tuple[Modifier, ...]:
    return tuple(Modifier(name, on, int(amount)) for name, on, amount in rows if amount)


def _pool_modifiers(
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


def _check_roman(attacking: Side, given: Situation) -> None:
    """The Britons have neither legionaries nor artillery."""
    british = ("legionaries", "enemy_supported") if attacking is Side.ROMANS else ("supported",)
    for name in british:
        if getattr(given, name):
            raise Refusal("wargame-romans-only", option=code(name))


def _battle_modifiers(
    attacker: UnitType, defender: UnitType, given: Situation
) -> tuple[Modifier, ...]:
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


def check_stated(ruleset: Ruleset, situation: Situation) -> None:
    """Refuse what a player has stated that this rule set would silently ignore."""
    battle_only = ("moved", "shaken", "legionaries", "supported", "enemy_supported")
    supply = ("unsupplied", "enemy_unsupplied")
    foreign = {
        Ruleset.LANDING: (*battle_only, *supply),
        Ruleset.CAMPAIGN: (*battle_only, "worn"),
        Ruleset.BATTLE: (*supply, "worn", "enemy_leader"),
    }
    for name in foreign[ruleset]:
        if getattr(situation, name):
            raise Refusal("wargame-other-ruleset", option=code(name))
