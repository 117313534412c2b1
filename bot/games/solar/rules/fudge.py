"""Three Fudge dice and a skill, with bonus and penalty dice."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.dice import Dice
from bot.games.solar.rules.purse import Cost

KEPT = 3


class Reason(StrEnum):
    """Where an extra die came from."""

    GM = "gm"
    POOL = "pool"
    SUPPORT = "support"
    EFFECT = "effect"
    SPECIALTY = "specialty"
    SYNERGY = "synergy"
    CARRIED = "carried"
    LIGHT_HARM = "light-harm"
    HEAVY_HARM = "heavy-harm"
    MORTAL_HARM = "mortal-harm"


@dataclass(frozen=True)
class Source:
    reason: Reason
    dice: int
    """Penalty dice are negative."""
    name: str = ""


@dataclass(frozen=True)
class Check:
    skill: str
    """Empty for a bare rank."""
    rank: int
    sources: tuple[Source, ...] = ()
    faces: tuple[int, ...] = ()
    """Each is -1, 0 or 1."""
    costs: tuple[Cost, ...] = ()
    unused: tuple[Source, ...] = ()
    """Dice that were lost to the limit on sources."""
    partner: "Check | None" = None
    """The other roll of a Synergy."""
    overdrawn: bool = False

    @property
    def extra(self) -> int:
        """Bonus and penalty dice cancel one for one."""
        return sum(source.dice for source in self.sources)

    @property
    def kept(self) -> list[int]:
        """The places of the best three faces, or of the worst."""
        places = sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=self.extra > 0)
        return sorted(places[:KEPT])

    @property
    def result(self) -> int:
        return max(self.rank + sum(self.faces[place] for place in self.kept), 0)

    def without_helpers_names(self) -> Self:
        """For a roller's history, which must not keep the name of another user's character."""

        def unnamed(sources: tuple[Source, ...]) -> tuple[Source, ...]:
            return tuple(
                replace(each, name="") if each.reason is Reason.SUPPORT else each
                for each in sources
            )

        return replace(self, sources=unnamed(self.sources), unused=unnamed(self.unused))

    def rolled(self, dice: Dice) -> Self:
        """With as many faces as its sources call for. Those that it has already stay."""
        missing = KEPT + abs(self.extra) - len(self.faces)
        return replace(self, faces=(*self.faces, *(dice.roll(3) - 2 for _ in range(missing))))

    def helped(self, source: Source, dice: Dice) -> Self:
        """Bonus dice that arrive after the roll: each takes a penalty die away, or is rolled."""
        staying = KEPT + (self.extra if self.extra >= 0 else max(-self.extra - source.dice, 0))
        return replace(self, sources=(*self.sources, source), faces=self.faces[:staying]).rolled(
            dice
        )
