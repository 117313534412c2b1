"""The circumstances of an attack, as the board shows them or a player states them."""

from dataclasses import dataclass

from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.tables import Ruleset, Side

_BATTLE_ONLY = ("moved", "shaken", "legionaries", "supported", "enemy_supported")
_SUPPLY = ("unsupplied", "enemy_unsupplied")
_FOREIGN = {
    Ruleset.LANDING: (*_BATTLE_ONLY, *_SUPPLY),
    Ruleset.CAMPAIGN: (*_BATTLE_ONLY, "worn"),
    Ruleset.BATTLE: (*_SUPPLY, "worn", "enemy_leader"),
}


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


def check_stated(ruleset: Ruleset, situation: Situation) -> None:
    """Refuse what a player has stated that this rule set would silently ignore."""
    for name in _FOREIGN[ruleset]:
        if getattr(situation, name):
            raise Refusal("wargame-other-ruleset", option=code(name))


def check_roman(attacking: Side, situation: Situation) -> None:
    """The Britons have neither legionaries nor artillery."""
    british = ("legionaries", "enemy_supported") if attacking is Side.ROMANS else ("supported",)
    for name in british:
        if getattr(situation, name):
            raise Refusal("wargame-romans-only", option=code(name))
