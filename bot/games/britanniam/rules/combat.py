"""One attack in any of the three rule sets. The referee and the board both come through here."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product
from math import comb

from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.britanniam.rules.modifiers import Modifier, On, of_battle, of_pools, total
from bot.games.britanniam.rules.situations import Situation, check_roman
from bot.games.britanniam.rules.tables import ARTILLERY_RANGE, Ruleset, UnitType

LOWEST_HIT = 5
_A_HIT = Fraction(7 - LOWEST_HIT, 6)


class Outcome(StrEnum):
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
        return chances(self).keys().isdisjoint(SUCCESSES)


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
        check_roman(attacker.side, situation)
        modifiers = of_battle(attacker, defender, situation)
        return Plan(
            ruleset,
            attacker.name,
            defender.name,
            modifiers,
            attacker.attack - total(modifiers, On.ROLL),
        )
    modifiers = of_pools(ruleset, defender, situation, leaders_add_dice)
    return Plan(
        ruleset,
        attacker.name,
        defender.name,
        modifiers,
        max(attacker.attack + total(modifiers, On.ATTACK), 0),
        max(defender.defence + total(modifiers, On.DEFENCE), 0),
        defender.morale + total(modifiers, On.MORALE),
        attacker.morale + total(modifiers, On.OWN_MORALE)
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
