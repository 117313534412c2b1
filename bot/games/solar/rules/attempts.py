"""What goes into a check: the player's choices, the table's options and the circumstances."""

from dataclasses import dataclass

from bot.games.solar.rules.terms import Pool
from bot.games.solar.rules.traits import Support


@dataclass(frozen=True)
class Options:
    """The table's readings of the rules."""

    failed_support_fails: bool = True
    single_source: bool = False
    support_at_once: bool = True


@dataclass(frozen=True)
class Attempt:
    skill: str = ""
    bonus: int = 0
    penalty: int = 0
    spend: bool = False
    pool: Pool | None = None
    effect: str = ""
    effect_dice: int | None = None
    """By default, all that the effect has."""
    specialty: bool = False
    synergy: bool = False


@dataclass(frozen=True)
class Fee:
    """A gift's cost, from the skill's pool unless another is named."""

    gift: str
    points: int
    pool: Pool | None = None
    and_result: bool = False


@dataclass(frozen=True)
class Circumstances:
    """What a conflict adds to a roll."""

    support: Support | None = None
    carried: int = 0
    light_hits: int = 0
    extended: bool = False


ALONE = Circumstances()
