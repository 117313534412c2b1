"""Paying pool points, and keeping the receipts."""

from dataclasses import dataclass, field

from bot.core.refusal import Refusal
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.terms import Pool, skill_words
from bot.games.solar.rules.traits import Skill

PURPOSES = ("#die", "#harm", "#effect", "#healing")
BONUS_DIE, MORTAL_HARM, EFFECT, HEALING = PURPOSES


@dataclass(frozen=True)
class Cost:
    purpose: str
    """A gift's name, or one of `PURPOSES`."""
    pool: Pool
    points: int


class Exhausted(Refusal):
    """Mortal harm asks a point that is not there. In a conflict, the character loses."""


@dataclass
class Purse:
    character: Character
    costs: list[Cost] = field(default_factory=list)

    def left(self, pool: Pool) -> int:
        return self.character.pools[pool].left

    def pay(self, purpose: str, pool: Pool, points: int) -> None:
        if points > self.left(pool):
            raise Refusal("solar-pool-short", pool=pool.words, cost=points, left=self.left(pool))
        if points:
            self.character = self.character.with_pool(pool, self.left(pool) - points)
            self.costs.append(Cost(purpose, pool, points))

    def pool_for(self, skill: Skill, points: int, wanted: Pool | None = None) -> Pool:
        """The skill's own pool; with Versatility the second, on request or if that is short."""
        pools = [
            skill.pool,
            *(
                pool
                for pool in Pool
                if self.character.bound("Versatility", skill=skill.name, pool=pool)
            ),
        ]
        if wanted is None:
            return next((pool for pool in pools if self.left(pool) >= points), skill.pool)
        if wanted not in pools:
            raise Refusal("solar-wrong-pool", skill=skill_words(skill.name), pool=wanted.words)
        return wanted

    def pay_for(self, skill: Skill, purpose: str, points: int, wanted: Pool | None = None) -> None:
        self.pay(purpose, self.pool_for(skill, points, wanted), points)

    def drain(self, skill: Skill, purpose: str, points: int, wanted: Pool | None = None) -> bool:
        """Pay a cost that fell due after the roll. Returns whether it was too high."""
        pool = self.pool_for(skill, points, wanted)
        too_high = points > self.left(pool)
        self.pay(purpose, pool, min(points, self.left(pool)))
        return too_high

    def pay_to_roll(self) -> None:
        if (pool := self.character.harm[-1]) is None:
            return
        if not self.left(pool):
            raise Exhausted("solar-exhausted", pool=pool.words)
        self.pay(MORTAL_HARM, pool, 1)
