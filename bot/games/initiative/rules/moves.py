"""What can be done in a fight. Dice are plain notation, with macros and fields written out."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.core.damage import AttackKind, Damage
from bot.core.formats import added
from bot.games.initiative.rules.fight import Mode, Phase, Turn, Weapon

YES, NO = "yes", "no"


@dataclass(frozen=True)
class Recruit:
    """A fighter who is about to join."""

    name: str
    dice: str = ""
    """For Reaction; by default the mode's usual dice."""
    bonus: str = ""
    """What is added to the usual dice, with its sign."""
    hit_points: str = ""
    sheet_id: int | None = None
    fixed_by_sheet: bool = False
    """The sheet's value is a bare number, which may have been meant as a bonus."""
    shares_hit_points: bool = added(False)
    shares_counters: bool = added(False)
    defence: int | None = added(None)


@dataclass(frozen=True)
class Start:
    """Open a fight with nobody in it."""

    mode: Mode
    game: str = added("")
    lowest_first: bool | None = added(None)
    """By default as the game has it."""


@dataclass(frozen=True)
class Join:
    """Enter with one's own character."""

    recruit: Recruit
    phase: Phase | None = None


@dataclass(frozen=True)
class Add:
    """Bring in someone else, or a numbered group."""

    recruit: Recruit
    phase: Phase | None = None
    count: int = 1
    hidden: bool = False


@dataclass(frozen=True)
class Load:
    """Bring in the groups of an encounter that was prepared in a fight of this `mode`."""

    groups: tuple[Add, ...]
    mode: Mode
    start: Start | None = None
    """If there is no fight yet."""


@dataclass(frozen=True)
class SetPhase:
    """Without a name, for the actor's own fighter."""

    phase: Phase
    name: str = ""


@dataclass(frozen=True)
class Attack:
    """Take the weapon's phase, and roll any dice."""

    weapon: Weapon
    name: str = ""
    dice: str = ""
    recruit: Recruit | None = None
    """Who joins first, if the attacker is not in the fight yet."""


@dataclass(frozen=True)
class AttackWith:
    """Make an attack of the sheet's. Each text is as it was typed, and replaces the sheet's."""

    attack: str
    targets: tuple[str, ...]
    options: str = ""
    name: str = ""
    to_hit: str = ""
    damage: str = ""
    cost: str = ""
    kind: AttackKind | None = added(None)


@dataclass(frozen=True)
class Answer:
    """To an `Ask`: `YES`, `NO`, or the place of a defence and any option."""

    ask_id: int
    choice: str
    typed: str = ""


@dataclass(frozen=True)
class DeathSave:
    """For whoever is up."""


@dataclass(frozen=True)
class Delay:
    """Let the next fighter go first."""


@dataclass(frozen=True)
class Change:
    """Set a fighter's result, by the recruit's dice, or its defence."""

    name: str
    recruit: Recruit | None = None
    defence: int | None = None


@dataclass(frozen=True)
class Engage:
    """Enter a sub-fight, as its attacker."""

    target: str
    name: str = ""


@dataclass(frozen=True)
class Swap:
    """Let the sides of a sub-fight change roles."""

    name: str = ""


@dataclass(frozen=True)
class Disengage:
    """Leave a sub-fight."""

    name: str = ""


@dataclass(frozen=True)
class Next:
    """End the current turn, or begin a round."""

    in_public: bool = False
    """End the turn that the channel sees, even if a GM knows of a hidden one before it."""
    expected: Turn | None = None


@dataclass(frozen=True)
class Skip:
    """End an absent player's turn."""


@dataclass(frozen=True)
class Back:
    """Return to the turn before."""


@dataclass(frozen=True)
class Hurt:
    """Harm, heal or set hit points."""

    name: str
    amount: str
    """`-5` or `-2d6` harms, `+3` heals, `12`, `=12` or `12/20` sets."""
    temporary: bool = added(False)


@dataclass(frozen=True)
class Strike:
    """Apply the damage of the roll that `mark` identifies."""

    blows: tuple[Damage, ...]
    mark: str


@dataclass(frozen=True)
class Afflict:
    """Give or end a condition."""

    name: str
    text: str
    rounds: int | None = None
    """0 ends the condition."""
    until: str = added("")
    """The fighter whose turns count, unless that is the bearer."""
    at_start: bool = added(False)
    effect: str = added("")


@dataclass(frozen=True)
class Reveal:
    """Show a hidden fighter or group to the players."""

    name: str


@dataclass(frozen=True)
class Reorder:
    """Swap a fighter with one that it is tied with."""

    name: str
    earlier: bool = True


@dataclass(frozen=True)
class Remove:
    """Take a fighter or group out."""

    name: str


@dataclass(frozen=True)
class Leave:
    """Take the actor's own characters out."""


@dataclass(frozen=True)
class End:
    """Close the fight for everyone."""


Move: TypeAlias = (
    Start
    | Join
    | Add
    | Load
    | SetPhase
    | Attack
    | AttackWith
    | Answer
    | DeathSave
    | Delay
    | Change
    | Engage
    | Swap
    | Disengage
    | Next
    | Skip
    | Back
    | Hurt
    | Strike
    | Afflict
    | Reveal
    | Reorder
    | Remove
    | Leave
    | End
)
