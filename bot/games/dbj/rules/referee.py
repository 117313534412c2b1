"""A turn in the making."""

from dataclasses import replace
from typing import Any

from bot.games.dbj.rules import arena
from bot.games.dbj.rules.duel import Action, Duel, Duelist, Task
from bot.games.dbj.rules.events import Event, What
from bot.games.dbj.rules.fighter import Attack, Modifier
from bot.games.dbj.rules.house import HOUSE


class Referee:
    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self.turn = duel.turn
        self.duelists = list(duel.duelists)
        self.agenda = list(duel.agenda)
        self.events: list[Event] = []

    def __getitem__(self, side: int) -> Duelist:
        return self.duelists[side]

    @property
    def duel(self) -> Duel:
        duelists = (self.duelists[0], self.duelists[1])
        return replace(
            self._duel, duelists=duelists, turn=self.turn, agenda=tuple(self.agenda), prompt=None
        )

    @property
    def distance(self) -> int:
        return abs(self[0].space - self[1].space)

    def attack(self, task: Task) -> Attack:
        return self[task.side].fighter.attacks[task.attack]

    def change(self, side: int, **changes: Any) -> None:
        self.duelists[side] = replace(self.duelists[side], **changes)

    def tell(
        self,
        what: What,
        side: int = 0,
        amount: int = 0,
        now: int = 0,
        action: Action | None = None,
        how: str = "",
    ) -> None:
        self.events.append(Event(what, side, amount, now, action, how))

    def next(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks

    def use(self, side: int, move: int, cooldown: int, ki: int = 0, fury: int = 0) -> None:
        """Cooldown N: used in turn t, ready in turn t + N + 1."""
        own = self[side]
        ready_in = own.ready_in | {move: self.turn + cooldown + 1}
        self.change(side, ready_in=ready_in, ki=own.ki - ki, fury=own.fury - fury)

    def ready_attack(self, side: int, number: int) -> None:
        """On cooldown and paid for, with its standing text in force."""
        attack = self[side].fighter.attacks[number]
        self.use(side, number, attack.cooldown, attack.ki, attack.fury)
        self.change(side, standing=(*self[side].standing, number))

    def move(self, side: int, spaces: int, how: str, *, passes: bool) -> None:
        start = self[side].space
        self.change(side, space=arena.walk(start, self[1 - side].space, spaces, passes=passes))
        self.tell(
            What.MOVED if self[side].space != start else What.HELD,
            side,
            start,
            self[side].space,
            how=how,
        )

    def toward(self, side: int) -> int:
        return arena.toward(self[side].space, self[1 - side].space)

    def gain_fury(self, side: int) -> None:
        own = self[side]
        if gain := min(max(own[Modifier.MIND] // 2, 1), HOUSE.most_fury - own.fury):
            self.change(side, fury=own.fury + gain)
            self.tell(What.FURY, side, gain, own.fury + gain)

    def make_vulnerable(self, side: int) -> None:
        self.change(side, vulnerable_in=self.turn + 1)
        self.tell(What.VULNERABLE, side)
