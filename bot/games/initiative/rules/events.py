"""What happens in a fight."""

from dataclasses import dataclass

from bot.core.damage import Damage
from bot.core.text import Words
from bot.dice import Roll
from bot.games.initiative.rules.fight import Condition, Fighter, Health, Question, Weapon
from bot.rulesets.rolling import Rolled


@dataclass(frozen=True)
class Event:
    """Something that a move caused. Events are shown, never stored."""


@dataclass(frozen=True)
class Began(Event):
    """The tracker was posted."""


@dataclass(frozen=True)
class RoundBegan(Event):
    """The order starts again from the top."""

    round: int
    rerolled: bool


@dataclass(frozen=True)
class Ended(Event):
    """The fight is over, in this round."""

    round: int


@dataclass(frozen=True)
class FighterEvent(Event):
    """Told only to those who can see the fighter."""

    fighter: Fighter


@dataclass(frozen=True)
class Joined(FighterEvent):
    """With its rolls for Reaction and hit points."""

    roll: Roll
    fixed_by_sheet: bool = False
    hit_points: Roll | None = None


@dataclass(frozen=True)
class Rerolled(FighterEvent):
    """Not told: the tracker has the new order."""

    roll: Roll


@dataclass(frozen=True)
class NotRerolled(FighterEvent):
    """Its dice failed or were too many, so it keeps its result."""


@dataclass(frozen=True)
class PhaseSet(FighterEvent):
    """The fighter has its new phase."""


@dataclass(frozen=True)
class Attacked(FighterEvent):
    """With the attack's rolls, if dice were given."""

    weapon: Weapon
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class TurnEnded(FighterEvent):
    """By Next or by a skip."""

    by: str | None
    """Whoever ended it, if that was not its own player."""


@dataclass(frozen=True)
class WentBack(FighterEvent):
    """It is this fighter's turn again."""


@dataclass(frozen=True)
class HealthChanged(FighterEvent):
    """Harmed, healed or set."""

    before: Health | None = None
    roll: Roll | None = None
    amount: int | None = None
    """What was added, unless the hit points were set."""


@dataclass(frozen=True)
class Struck(HealthChanged):
    """By an attack, which may have missed, or by a roll that was applied."""

    blow: Damage | None = None
    """As it was dealt, before any resistance."""
    attacker: Fighter | None = None
    attack: str = ""
    check: Rolled | None = None
    """The attacker's, or if the damage `is_shared` the target's save."""
    rolls: tuple[Roll, ...] = ()
    is_shared: bool = False
    """One roll of damage is for all targets."""
    whole: Damage | None = None
    """Before the target's save."""
    critical: bool = False
    is_untracked: bool = False
    """Its hit points are kept somewhere else."""
    by: str = ""
    """The player who applied a roll to someone else's fighter."""


@dataclass(frozen=True)
class Saved(FighterEvent):
    """Against death, or to keep a condition."""

    what: Words
    check: Rolled


@dataclass(frozen=True)
class Counted(FighterEvent):
    """One of its counters has changed."""

    name: Words
    before: int
    after: int
    full: int


@dataclass(frozen=True)
class FateChanged(FighterEvent):
    """It is dying, stable, dead or back on its feet."""


@dataclass(frozen=True)
class Asked(Event):
    """The fight has a new open question."""


@dataclass(frozen=True)
class Declined(FighterEvent):
    """An open question was answered with no."""

    question: Question


@dataclass(frozen=True)
class EonRoll(FighterEvent):
    """One side of an exchange."""

    what: str
    option: str
    roll: Roll | None
    pain: int


@dataclass(frozen=True)
class Swung(EonRoll):
    """An attack that waits for its defences."""

    targets: tuple[Fighter, ...]


@dataclass(frozen=True)
class Defended(EonRoll):
    """Without a roll, there was no defence."""

    attacker: Fighter
    against: int
    hit: bool
    upper_hand: int


@dataclass(frozen=True)
class SidesSet(FighterEvent):
    """Of its sub-fight."""

    attackers: tuple[Fighter, ...]
    defenders: tuple[Fighter, ...]


@dataclass(frozen=True)
class Disengaged(FighterEvent):
    """It has left its sub-fight."""


@dataclass(frozen=True)
class ResultSet(FighterEvent):
    """It has a new place in the order."""

    roll: Roll


@dataclass(frozen=True)
class DefenceSet(FighterEvent):
    """Told only to those who know its numbers."""


@dataclass(frozen=True)
class Delayed(FighterEvent):
    """It now goes after another."""

    other: Fighter


@dataclass(frozen=True)
class ConditionAdded(FighterEvent):
    """It replaces any of the same name."""

    condition: Condition


@dataclass(frozen=True)
class ConditionEnded(FighterEvent):
    """It expired, or was taken off."""

    text: Words


@dataclass(frozen=True)
class Revealed(FighterEvent):
    """The players now see a fighter that was hidden."""


@dataclass(frozen=True)
class Renumbered(FighterEvent):
    """Told only to those who knew the fighter while it was hidden."""

    old_name: str


@dataclass(frozen=True)
class Reordered(FighterEvent):
    """The fighter now goes before one that it is tied with."""

    behind: Fighter


@dataclass(frozen=True)
class Removed(FighterEvent):
    """It left, or was taken out."""
