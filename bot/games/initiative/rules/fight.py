"""A fight: who is in it, in which order, and whose turn it is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Self

from bot.core.actor import ONLOOKER, Actor
from bot.core.damage import Damage
from bot.core.formats import added
from bot.core.text import StoredWords, Words
from bot.dice import Roll


class Mode(StrEnum):
    """With Eon's phases, or simply highest first."""

    PHASED = "phased"
    CLASSIC = "classic"


class Phase(StrEnum):
    """The parts of an Eon round, in their order."""

    RANGED = "ranged"
    MELEE = "melee"
    MYSTIC = "mystic"
    OTHER = "other"


class Fate(StrEnum):
    """Of a character at 0 hit points, in a game that has rules for dying."""

    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


class Question(StrEnum):
    """What a move can leave for someone to answer."""

    APPROVAL = "approval"
    SAVE = "save"
    DEFENCE = "defence"
    DAMAGE = "damage"


class Weapon(StrEnum):
    """What an attack is made with, which sets the phase."""

    RANGED = "ranged"
    MELEE = "melee"
    SHIELD = "shield"
    MYSTIC = "mystic"

    @property
    def phase(self) -> Phase:
        return Phase.MELEE if self is Weapon.SHIELD else Phase(self.value)


OFFSETS = {Phase.RANGED: 10_000, Phase.MELEE: 1_000, Phase.MYSTIC: 100, Phase.OTHER: 0}
USUAL_DICE = {Mode.PHASED: "Ob3T6", Mode.CLASSIC: "1d20"}
_MILLION = 10**6


@dataclass(frozen=True)
class Health:
    """Hit points, as in 12/20."""

    left: int
    full: int
    temp: int = added(0)


@dataclass(frozen=True)
class Condition:
    """Free text such as `stunned`, for so many rounds or until it is ended."""

    text: str
    rounds: int | None = None
    ticked: tuple[int, ...] = ()
    """The rounds that have counted against it. Naming them is why none can count twice."""
    clock_id: int | None = added(None)
    """The fighter whose turns it counts, unless that is its bearer."""
    at_start: bool = added(False)
    free_round: int | None = added(None)
    """It was put on during that fighter's turn in this round, which does not count."""
    effect: str = added("")
    """What it does to rolls, such as `attack +1d4`."""
    term: str = added("")
    """Its id in the bearer's game."""
    name: StoredWords = added("")
    """In each language, if the game put it on and nobody typed it."""
    out: bool = added(False)

    @property
    def words(self) -> Words:
        return self.name or self.text

    @property
    def rounds_left(self) -> int | None:
        return None if self.rounds is None else self.rounds - len(self.ticked)


@dataclass(frozen=True)
class Hit:
    """A roll that was applied, so that applying it again corrects it instead of doubling it."""

    mark: str
    blow: Damage
    lost: int
    afflicted: bool = False
    """The fighter did not have the damage's condition before."""


@dataclass(frozen=True)
class Fighter:
    """One entry in the order of turns."""

    id: int
    name: str
    kin: str
    """The name without its number, which stands for the whole group."""
    owner_id: int
    reaction: int
    dice: str
    phase: Phase = Phase.OTHER
    npc: bool = False
    hidden: bool = False
    health: Health | None = None
    conditions: tuple[Condition, ...] = ()
    """Expired ones stay a while, so that going back a turn can restore them."""
    hits: tuple[Hit, ...] = ()
    played_by_gm: bool = False
    overtaken_in: int | None = None
    """The round in which a player, unaware of it, last ended its hidden turn with their own."""
    millionths: int = 0
    """The decimals of its Reaction, as in 15.12, which break ties."""
    sheet_id: int | None = added(None)
    """The sheet whose hit points are its own, as opposed to a copy."""
    source_id: int | None = added(None)
    """The sheet that has its numbers and attacks, which a whole group may read."""
    shares_counters: bool = added(False)
    counts: tuple[tuple[str, int], ...] = added(())
    """Its counters that differ from the sheet's."""
    defence: int | None = added(None)
    tie: int = added(0)
    card: str = added("")
    lingers: bool = added(False)
    """At 0 hit points it is dying, and not yet defeated."""
    fate: Fate | None = added(None)
    saved_in: int = added(0)
    """The round of its last death save."""
    hit_dice: str = added("")
    """What its hit points were rolled with, for a saved encounter to roll again."""

    @property
    def result(self) -> Decimal:
        return self.reaction + Decimal(self.millionths) / _MILLION

    @property
    def shown_result(self) -> str:
        return self.card or str(self.result)

    @property
    def has_secret_stats(self) -> bool:
        """Whether its dice and hit points are kept from the players."""
        return self.npc or self.played_by_gm

    @property
    def defeated(self) -> bool:
        is_at_zero = self.health is not None and self.health.left == 0
        return (is_at_zero and not self.is_dying) or any(each.out for each in self.in_effect)

    @property
    def is_down(self) -> bool:
        """Dying, stable or dead."""
        return self.lingers and self.health is not None and self.health.left == 0

    @property
    def is_dying(self) -> bool:
        return self.is_down and self.fate in (None, Fate.DYING)

    @property
    def can_be_hurt(self) -> bool:
        return not self.defeated or (self.is_down and self.fate is Fate.STABLE)

    @property
    def rank(self) -> tuple[int, int, int]:
        """Not the sum of the two, or a freak roll could jump a phase."""
        return OFFSETS[self.phase], self.reaction, self.millionths

    @property
    def in_effect(self) -> tuple[Condition, ...]:
        return tuple(each for each in self.conditions if each.rounds_left != 0)

    def is_a_target(self, *, heals: bool) -> bool:
        """Only `/init hp` raises the dead."""
        return not (self.is_down and self.fate is Fate.DEAD) if heals else self.can_be_hurt

    def rolled(self, roll: Roll) -> Self:
        """With this roll as its Reaction."""
        return replace(
            self, reaction=roll.total, millionths=int(Fraction(roll.exact or 0) % 1 * _MILLION)
        )

    def holding(self, card: Roll) -> Self:
        return replace(self, reaction=card.total, card=card.notation)

    def may_use(self, sheet_owner_id: int) -> bool:
        """Once its sheet is given away, a player's fighter has to do without."""
        return self.played_by_gm or sheet_owner_id == self.owner_id

    def known_to(self, viewer: Actor) -> bool:
        """Whether the viewer knows its secrets: that it is there, if hidden, and its numbers."""
        return viewer.is_gm or viewer.id == self.owner_id

    def seen_by(self, viewer: Actor) -> bool:
        return not self.hidden or self.known_to(viewer)

    def controlled_by(self, actor: Actor) -> bool:
        return actor.runs or actor.id == self.owner_id


@dataclass(frozen=True)
class Turn:
    """One fighter's turn in one round."""

    fighter_id: int
    round: int


@dataclass(frozen=True)
class Ask:
    """A question for whoever plays `fighter_id`, or if it is an approval for a GM."""

    question: Question
    fighter_id: int
    other_id: int = 0
    """The other one in an exchange."""
    text: str = ""
    """The condition to keep, the attack's name, or the mark of the roll to apply."""
    number: int = 0
    """The total to reach."""
    blow: Damage | None = None
    critical: bool = False
    dice: str = ""
    """For the damage."""
    choices: tuple[str, ...] = ()
    id: int = 0
    """Those with one id are answered together."""


@dataclass(frozen=True)
class SubFight:
    """In Eon's melee. One of its sides is a single fighter."""

    attackers: tuple[int, ...]
    defenders: tuple[int, ...]

    def opposite(self, fighter_id: int) -> tuple[int, ...]:
        return self.defenders if fighter_id in self.attackers else self.attackers

    def is_alone(self, fighter_id: int) -> bool:
        return (fighter_id,) in (self.attackers, self.defenders)


@dataclass(frozen=True)
class Deck:
    """Initiative cards, from the lowest up."""

    cards: tuple[str, ...]
    reshuffle: tuple[str, ...] = ()
    dealt: tuple[int, ...] = ()
    """Places among the cards."""


@dataclass(frozen=True)
class Fight:
    """The whole state that is stored between moves."""

    mode: Mode
    fighters: tuple[Fighter, ...] = ()
    """In the order of joining, which breaks ties."""
    round: int = 0
    up: tuple[Turn, ...] = ()
    """The turn that the players see, after those of hidden fighters that come just before it.

    The players are never kept waiting for a hidden turn, since the wait would give it away.
    """
    done: tuple[Turn, ...] = ()
    furthest_round: int = 0
    joined: int = 0
    game: str = added("")
    """The channel's ruleset at the start, for the fighters whose sheets have none."""
    lowest_first: bool = added(False)
    deck: Deck | None = added(None)
    sub_fights: tuple[SubFight, ...] = added(())
    asks: tuple[Ask, ...] = added(())
    asked: int = added(0)

    @property
    def between_rounds(self) -> bool:
        """The round lost its last turn to something other than a move, and the next is due."""
        return bool(self.round and not self.turn(ONLOOKER) and self.standing(ONLOOKER))

    def order(self, viewer: Actor | None = None) -> list[Fighter]:
        seen = (each for each in self.fighters if viewer is None or each.seen_by(viewer))
        sign = -1 if self.lowest_first else 1
        return sorted(
            seen,
            key=lambda e: (OFFSETS[e.phase], sign * e.reaction, sign * e.millionths, e.tie),
            reverse=True,
        )

    def standing(self, viewer: Actor | None = None) -> list[Fighter]:
        return [each for each in self.order(viewer) if not each.defeated]

    def controlled_by(self, actor: Actor) -> list[Fighter]:
        return [each for each in self.order(actor) if each.controlled_by(actor)]

    def fighter(self, fighter_id: int) -> Fighter:
        return self._by_id[fighter_id]

    def owned_by(self, user_id: int) -> list[Fighter]:
        return [each for each in self.order() if each.owner_id == user_id]

    def turn(self, viewer: Actor) -> Turn | None:
        return next(
            (turn for turn in self.up if self.fighter(turn.fighter_id).seen_by(viewer)), None
        )

    def current(self, viewer: Actor) -> Fighter | None:
        turn = self.turn(viewer)
        return self.fighter(turn.fighter_id) if turn else None

    def next_in_phase(self) -> Fighter | None:
        """The one in view who follows whoever is up, if they share a phase."""
        current, served = self.current(ONLOOKER), {*self.done, *self.up}
        waiting = (e for e in self.standing(ONLOOKER) if Turn(e.id, self.round) not in served)
        other = next(waiting, None)
        return other if current and other and other.phase is current.phase else None

    def sub_fight(self, fighter_id: int) -> SubFight | None:
        return next((e for e in self.sub_fights if fighter_id in e.attackers + e.defenders), None)

    def sides(self, of: SubFight) -> tuple[tuple[Fighter, ...], tuple[Fighter, ...]]:
        return tuple(map(self.fighter, of.attackers)), tuple(map(self.fighter, of.defenders))

    def without_turns(self) -> Self:
        return replace(self, up=(), done=())

    def with_fighters(self, changed: Iterable[Fighter]) -> Self:
        """Each takes the place of the one with its id, or else joins."""
        fighters = self._by_id | {each.id: each for each in changed}
        return replace(self, fighters=tuple(fighters.values()))

    @cached_property
    def _by_id(self) -> dict[int, Fighter]:
        return {each.id: each for each in self.fighters}
