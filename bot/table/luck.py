"""How someone's dice have fallen, among the rolls in a channel that the asker may see."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

from bot.core.work import off_the_loop
from bot.table.caller import Caller
from bot.table.context import Table
from bot.table.records import Record

MOST_ROLLS = 2000
_MOST_FACES = 100_000
_BATCH = 100


@dataclass(frozen=True)
class Tally:
    sides: int
    faces: Counter[int]

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in self.faces.items()) / self.faces.total()

    @property
    def expected(self) -> float:
        return (self.sides + 1) / 2


@dataclass(frozen=True)
class Luck:
    rolls: int
    tallies: tuple[Tally, ...]
    """The most rolled kind of die first."""

    @property
    def dice(self) -> int:
        return sum(each.faces.total() for each in self.tallies)

    @property
    def standing(self) -> float:
        """The share of fair runs that come out lower, by the normal approximation.

        Each die counts by its own standard deviation, so a d100 weighs no more than a d4.
        """
        lead = sum(
            each.faces.total() * (each.mean - each.expected) / math.sqrt((each.sides**2 - 1) / 12)
            for each in self.tallies
        )
        return NormalDist().cdf(lead / math.sqrt(self.dice))


async def of(table: Table, caller: Caller, roller_id: int) -> Luck:
    faces, rolls = Counter[tuple[int, int]](), 0
    while rolls < MOST_ROLLS and faces.total() < _MOST_FACES:
        async with table.database.reading() as store:
            rows = await store.rolls.visible(
                caller.place.channel_id, caller.id, roller_id, skip=rolls, limit=_BATCH
            )
            records = [Record.of(row) for row in rows]
        faces += await off_the_loop(_faces, records)
        rolls += len(rows)
        if len(rows) < _BATCH:
            break
    by_sides: dict[int, Counter[int]] = defaultdict(Counter)
    for (sides, face), count in faces.items():
        by_sides[sides][face] = count
    tallies = (Tally(sides, each) for sides, each in by_sides.items() if sides > 1)
    return Luck(rolls, tuple(sorted(tallies, key=lambda each: -each.faces.total())))


def _faces(records: Sequence[Record]) -> Counter[tuple[int, int]]:
    return Counter(
        face for record in records for roll in record.result.rolls for face in roll.faces
    )
