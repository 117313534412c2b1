"""What happens in a battle. All of it happens in the open."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.games.britanniam.rules.battle import Unit
from bot.games.britanniam.rules.combat import Clash
from bot.games.britanniam.rules.morale import ArmyTest
from bot.games.britanniam.rules.tables import Side


@dataclass(frozen=True)
class Happened:
    """Something that the message `wargame-happened.<what>` tells."""

    what: str
    units: tuple[Unit, ...] = ()
    side: Side | None = None
    name: str = ""
    number: int = 0


@dataclass(frozen=True)
class Marched:
    before: Unit
    after: Unit
    fled: bool = False


@dataclass(frozen=True)
class Fought:
    attacker: Unit
    defender: Unit
    clash: Clash


@dataclass(frozen=True)
class CommandRolled:
    side: Side
    face: int
    steady: int
    points: int


Event: TypeAlias = Happened | Marched | Fought | CommandRolled | ArmyTest
