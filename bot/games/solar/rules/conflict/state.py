"""A conflict between two sides. It begins simple, and its loser may extend it."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.games.solar.rules.character import Support
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.terms import Pool


class Side(StrEnum):
    """One of the two camps. The conflict's starter takes the Sun."""

    SUN = "sun"
    MOON = "moon"

    @property
    def other(self) -> "Side":
        return Side.MOON if self is Side.SUN else Side.SUN


class Stage(StrEnum):
    """How far a conflict has come."""

    SIMPLE = "simple"
    DECIDED = "decided"
    """The simple conflict is rolled, and may still be extended."""
    EXTENDED = "extended"
    OVER = "over"


class Action(StrEnum):
    """What a party does in a round of an extended conflict."""

    ATTACK = "attack"
    PARALLEL = "parallel"
    DEFEND = "defend"
    SUPPORT = "support"
    PREPARE = "prepare"
    CAUTION = "caution"

    @property
    def attacks(self) -> bool:
        return self in (Action.ATTACK, Action.PARALLEL)


class Exit(StrEnum):
    """Why a party is out of the conflict."""

    BEATEN = "beaten"
    EXHAUSTED = "exhausted"
    GAVE_UP = "gave-up"
    LEFT = "left"
    GONE = "gone"


@dataclass(frozen=True)
class Declaration:
    """What a party means to do in the next roll."""

    attempt: Attempt = field(default_factory=Attempt)
    action: Action = Action.ATTACK
    """Of no account in a simple conflict."""
    targets: tuple[int, ...] = ()
    spell: str = ""
    surprise: Pool | None = None
    whirlwind: bool = False


@dataclass(frozen=True)
class Party:
    """A character, or one of its effects that acts by itself."""

    id: int
    sheet_id: int
    name: str
    owner_id: int
    side: Side
    effect: bool = False
    private: bool = False
    """Its sheet is a GM's, so the board leaves out its pools."""
    declaration: Declaration = Declaration()
    ready: bool = False
    carried: int = 0
    light_hits: int = 0
    support: Support | None = None
    consents: tuple[int, ...] | None = None
    """The users who let it leave, once it has asked to."""
    out: Exit | None = None


@dataclass(frozen=True)
class PartyRoll:
    """One party's part in a comparison."""

    party_id: int
    result: int
    skill: str
    pool: Pool


class ClashKind(StrEnum):
    """How an attack is met: by a counterattack, by a defence, or not at all."""

    OPPOSED = "opposed"
    DEFENDED = "defended"
    PARALLEL = "parallel"


@dataclass(frozen=True)
class Clash:
    """An attacker's roll against a target's, until its harm is applied."""

    meeting: ClashKind
    attacker: PartyRoll
    target: PartyRoll
    """In a parallel attack its result is 0."""
    bidders: tuple[int, ...] = ()
    """On a tie, who may still bid with Tenacity; the first is being asked."""
    last_bidder: int | None = None
    blow: int | None = None
    """The harm that Mighty Blow adds, once that is settled."""

    @property
    def margin(self) -> int:
        """The attacker's lead."""
        if self.last_bidder is None:
            return self.attacker.result - self.target.result
        return 1 if self.last_bidder == self.attacker.party_id else -1

    @property
    def ranking(self) -> tuple[PartyRoll, PartyRoll]:
        return (self.attacker, self.target) if self.margin >= 0 else (self.target, self.attacker)

    def roll_of(self, party_id: int) -> PartyRoll:
        return self.attacker if party_id == self.attacker.party_id else self.target


@dataclass(frozen=True)
class Question:
    """What one player must answer before the rolled dice take effect."""

    party_id: int
    clash: int
    most: int | None = None
    """The most that Mighty Blow can add; `None` asks for a bid."""
    number: int = 0


@dataclass(frozen=True)
class Conflict:
    """The stored state of the match. The characters themselves are on their sheets."""

    goals: dict[Side, str]
    stage: Stage = Stage.SIMPLE
    round: int = 0
    parties: tuple[Party, ...] = ()
    """In a simple conflict, each side rolls in this order, and its last decides."""
    clashes: tuple[Clash, ...] = ()
    question: Question | None = None
    cautious: int | None = None
    """Whose Caution ends the conflict once this round's harm is applied."""
    winner: Side | None = None
    agreed: tuple[int, ...] = ()
    joined: int = 0

    def party(self, party_id: int) -> Party:
        return next(each for each in self.parties if each.id == party_id)

    def standing(self, side: Side | None = None) -> list[Party]:
        return [each for each in self.parties if not each.out and side in (None, each.side)]

    def characters(self, side: Side | None = None) -> list[Party]:
        return [each for each in self.standing(side) if not each.effect]

    def owners(self, side: Side | None = None) -> list[int]:
        return list(dict.fromkeys(each.owner_id for each in self.characters(side)))

    @property
    def is_declaring(self) -> bool:
        return self.stage in (Stage.SIMPLE, Stage.EXTENDED) and self.question is None

    @property
    def has_both_sides(self) -> bool:
        return all(self.characters(side) for side in Side)

    @property
    def loser(self) -> Side | None:
        return self.winner.other if self.winner else None

    @property
    def may_extend(self) -> list[int]:
        """After a tie, everyone."""
        return self.owners(self.loser)

    @property
    def awaited_parties(self) -> list[Party]:
        if self.question:
            return [self.party(self.question.party_id)]
        if self.stage is Stage.DECIDED:
            losers = self.characters(self.loser)
            return [each for each in losers if each.owner_id not in self.agreed]
        return [each for each in self.standing() if not each.ready] if self.is_declaring else []

    @property
    def awaited(self) -> list[int]:
        """The users whom the conflict is waiting for."""
        return list(dict.fromkeys(each.owner_id for each in self.awaited_parties))
