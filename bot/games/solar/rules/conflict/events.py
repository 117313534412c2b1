"""What happens in a conflict. All of it happens in the open."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.text import Words
from bot.games.solar.rules.character import Character, Cost
from bot.games.solar.rules.checks import Check
from bot.games.solar.rules.conflict.state import Conflict, Exit, Party, Side
from bot.games.solar.rules.terms import Pool


@dataclass(frozen=True)
class Joined:
    """A character or an effect entered the conflict."""

    party: Party


@dataclass(frozen=True)
class GoalSet:
    """A side stated what it wants."""

    side: Side
    goal: str


@dataclass(frozen=True)
class Declared:
    """A party is ready, with a legal declaration."""

    party: Party
    conflict: Conflict
    by: str | None
    """The GM, if it was not the party's own player."""


@dataclass(frozen=True)
class Reopened:
    """A declaration no longer stands, and its player must declare again."""

    party: Party
    reason: Words | None
    """Left out if it would tell of a GM's sheet."""


@dataclass(frozen=True)
class Locked:
    """Someone had the round rolled without waiting."""

    by: str


@dataclass(frozen=True)
class Surprised:
    """A party must defend instead of what it declared."""

    party: Party
    by: Party


@dataclass(frozen=True)
class Rolled:
    """A party made its check for the round."""

    party: Party
    check: Check


@dataclass(frozen=True)
class ChainFailed:
    """A helper's failure lost a simple conflict's roll for their side."""

    party: Party


@dataclass(frozen=True)
class Paid:
    """A party paid for its gifts without rolling."""

    party: Party
    costs: tuple[Cost, ...]


@dataclass(frozen=True)
class Bid:
    """A party spent a point to break a tie with Tenacity, or passed."""

    party: Party
    pool: Pool | None
    """`None` passes."""


@dataclass(frozen=True)
class Struck:
    """A party added harm with Mighty Blow, or with 0 declined to."""

    party: Party
    points: int


@dataclass(frozen=True)
class Decided:
    """A simple conflict has a winner, or is tied."""

    winner: Side | None
    results: dict[Side, int]


@dataclass(frozen=True)
class Harmed:
    """A character marked a box of harm; with no box left, it is beaten."""

    party: Party
    by: Party
    amount: int
    pool: Pool
    box: int | None


@dataclass(frozen=True)
class Shrank:
    """Harm lowered an acting effect to `value`."""

    party: Party
    value: int


@dataclass(frozen=True)
class Gained:
    """A party has bonus dice for the next round."""

    party: Party
    dice: int


@dataclass(frozen=True)
class WentOut:
    """A party no longer takes part."""

    party: Party
    how: Exit


@dataclass(frozen=True)
class AskedToLeave:
    """A party waits for its opponents' consent."""

    party: Party
    opponents: tuple[int, ...]


@dataclass(frozen=True)
class Answered:
    """An opponent let a party leave, or refused to."""

    party: Party
    by: str
    consents: bool


@dataclass(frozen=True)
class Agreed:
    """A player would end the conflict, and others have yet to say so."""

    by: str
    missing: tuple[int, ...]


@dataclass(frozen=True)
class RoundBegan:
    """An extended conflict is open for the next declarations."""

    round: int


@dataclass(frozen=True)
class Ended:
    """The conflict is over. `collapsed` has those whose harm fell, as they are now."""

    winner: Side | None
    goal: str
    cautious: Party | None
    beaten: tuple[Party, ...]
    collapsed: tuple[tuple[Party, Character], ...]


Event: TypeAlias = (
    Joined
    | GoalSet
    | Declared
    | Reopened
    | Locked
    | Surprised
    | Rolled
    | ChainFailed
    | Paid
    | Bid
    | Struck
    | Decided
    | Harmed
    | Shrank
    | Gained
    | WentOut
    | AskedToLeave
    | Answered
    | Agreed
    | RoundBegan
    | Ended
)
