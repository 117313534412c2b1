"""What happens in a conflict. All of it happens in the open."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.text import Words
from bot.games.solar.rules.conflict.state import Conflict, Exit, Party, Side
from bot.games.solar.rules.fudge import Check
from bot.games.solar.rules.purse import Cost
from bot.games.solar.rules.terms import Pool


@dataclass(frozen=True)
class Joined:
    party: Party


@dataclass(frozen=True)
class GoalSet:
    side: Side
    goal: str


@dataclass(frozen=True)
class Declared:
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
    by: str


@dataclass(frozen=True)
class Surprised:
    party: Party
    by: Party


@dataclass(frozen=True)
class Rolled:
    party: Party
    check: Check


@dataclass(frozen=True)
class ChainFailed:
    party: Party


@dataclass(frozen=True)
class Paid:
    """Without a roll."""

    party: Party
    costs: tuple[Cost, ...]


@dataclass(frozen=True)
class Bid:
    party: Party
    pool: Pool | None
    """`None` passes."""


@dataclass(frozen=True)
class Struck:
    party: Party
    points: int


@dataclass(frozen=True)
class Decided:
    winner: Side | None
    results: dict[Side, int]


@dataclass(frozen=True)
class Harmed:
    party: Party
    by: Party
    amount: int
    pool: Pool
    box: int | None


@dataclass(frozen=True)
class Shrank:
    party: Party
    value: int


@dataclass(frozen=True)
class Gained:
    """Bonus dice for the next round."""

    party: Party
    dice: int


@dataclass(frozen=True)
class WentOut:
    party: Party
    how: Exit


@dataclass(frozen=True)
class AskedToLeave:
    party: Party
    opponents: tuple[int, ...]


@dataclass(frozen=True)
class Answered:
    """To a party's wish to leave."""

    party: Party
    by: str
    consents: bool


@dataclass(frozen=True)
class Agreed:
    by: str
    missing: tuple[int, ...]


@dataclass(frozen=True)
class RoundBegan:
    round: int


@dataclass(frozen=True)
class Ended:
    winner: Side | None
    goal: str
    cautious: Party | None
    beaten: tuple[Party, ...]
    collapsed: bool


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
