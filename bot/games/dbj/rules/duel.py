"""The state of a duel, its events, and the referee who changes it. Side 0 is the challenger."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from bot.games.dbj.rules.fighter import HOUSE, Attack, Clause, Effect, Fighter, Modifier, Trigger

SIDES = (0, 1)
BARRIER, BURST = -1, -2
"""Among cooldowns, where the attacks go by their places in the fighter's list."""


class Status(StrEnum):
    """How far a duel has come."""

    CHALLENGE = "challenge"
    FIGHTING = "fighting"
    OVER = "over"


class ActionKind(StrEnum):
    """What can be declared."""

    MOVE = "move"
    DASH = "dash"
    CONCENTRATE = "concentrate"
    BARRIER = "barrier"
    ATTACK = "attack"
    """A super too."""
    TRANSFORM = "transform"


@dataclass(frozen=True)
class Declaration:
    """One side's action for a turn."""

    deed: ActionKind
    number: int = 0
    """Spaces, with left below 0; or the place of the attack or transformation."""


@dataclass(frozen=True)
class Duelist:
    """A fighter in a duel, with their player and all that changes."""

    user_id: int | None
    """`None` is the bot."""
    player: str
    fighter: Fighter
    space: int
    life: int
    ki: int = HOUSE.starting_ki
    fury: int = HOUSE.starting_fury
    ready_in: dict[int, int] = field(default_factory=dict)
    """The turn in which each move can next be used."""
    forms: tuple[int, ...] = ()
    vulnerable_in: int = 0
    declared: Declaration | None = None
    """The one secret in a duel."""
    standing: tuple[int, ...] = ()
    """The attacks whose standing text holds this turn."""
    shielded: bool = False
    knocked_down: bool = False

    @classmethod
    def entering(cls, user_id: int | None, player: str, fighter: Fighter, side: int) -> Self:
        life = HOUSE.life + HOUSE.life_per_body * fighter.modifiers[Modifier.BODY]
        return cls(user_id, player, fighter, HOUSE.starts[side], life)

    def __getitem__(self, modifier: Modifier) -> int:
        forms = self.fighter.transformations
        boosts = sum(forms[each].boosts.get(modifier, 0) for each in self.forms)
        return self.fighter.modifiers[modifier] + boosts

    @property
    def full_life(self) -> int:
        return HOUSE.life + HOUSE.life_per_body * self[Modifier.BODY]

    @property
    def barrier_strength(self) -> int:
        return HOUSE.barrier_strength + self[Modifier.SPIRIT]

    @property
    def stances(self) -> list[Attack]:
        return [self.fighter.attacks[each] for each in self.standing]

    def wait(self, move: int, turn: int) -> int:
        """The turns until it is ready."""
        return max(self.ready_in.get(move, 0) - turn, 0)

    def harm_of(self, attack: Attack) -> int:
        return attack.damage + self[Modifier.POWER] if attack.damage else 0


class TaskKind(StrEnum):
    """The steps into which a turn is broken down."""

    ACT = "act"
    """A declared action that is not an attack."""
    ATTACK = "attack"
    CLAUSE = "clause"
    RANGE = "range"
    DAMAGE = "damage"
    FURY = "fury"
    REACT = "react"
    COMBO = "combo"
    BURST = "burst"


@dataclass(frozen=True)
class Task:
    """One step of a turn that is still to come. A turn that waits is stored as a list of them."""

    job: TaskKind
    side: int
    attack: int = 0
    action: Declaration | None = None
    clause: Clause | None = None
    trigger: Trigger | None = None
    any_speed: bool = False
    chained: int = 0
    """On the task that ends an attack: how many attacks its Combos have put after it."""


class AnswerKind(StrEnum):
    """What a player can pick in mid-turn."""

    EFFECT = "effect"
    ATTACK = "attack"
    BURST = "burst"
    DECLINE = "decline"


@dataclass(frozen=True)
class Answer:
    """One option of a prompt."""

    choice: AnswerKind
    effect: Effect | None = None
    attack: int = 0

    @property
    def action(self) -> Declaration | None:
        is_attack = self.choice is AnswerKind.ATTACK
        return Declaration(ActionKind.ATTACK, self.attack) if is_attack else None


@dataclass(frozen=True)
class Prompt:
    """A choice that the turn waits for, put to the side of its first task."""

    side: int
    answers: tuple[Answer, ...]
    number: int


@dataclass(frozen=True)
class Duel:
    """All that is stored between two moves."""

    duelists: tuple[Duelist, Duelist]
    stage: Status = Status.CHALLENGE
    turn: int = 0
    agenda: tuple[Task, ...] = ()
    prompt: Prompt | None = None
    prompts: int = 0
    winner: int | None = None

    @property
    def distance(self) -> int:
        return abs(self.duelists[0].space - self.duelists[1].space)

    def is_vulnerable(self, side: int) -> bool:
        return self.duelists[side].vulnerable_in == self.turn != 0

    @property
    def awaited(self) -> list[int]:
        """The sides that the duel is waiting for."""
        if self.stage is not Status.FIGHTING:
            return [1] if self.stage is Status.CHALLENGE else []
        if self.prompt:
            return [self.prompt.side]
        return [
            side for side in SIDES if not (self.duelists[side].declared or self.is_vulnerable(side))
        ]

    @property
    def awaited_players(self) -> list[int]:
        """After an undo the bot has yet to declare too, but it keeps nobody waiting."""
        return [side for side in self.awaited if self.duelists[side].user_id is not None]

    @property
    def lone_declarer(self) -> int | None:
        """The player who faces the bot or a Vulnerable fighter, and so has nothing to hide."""
        able = [
            side
            for side in SIDES
            if self.duelists[side].user_id is not None and not self.is_vulnerable(side)
        ]
        return able[0] if len(able) == 1 else None

    def side_of(self, user_id: int) -> int | None:
        return next((side for side in SIDES if self.duelists[side].user_id == user_id), None)


class EventKind(StrEnum):
    """Each names the message that tells of it."""

    CHALLENGED = "challenged"
    BEGAN = "began"
    DECLINED = "declined"
    SKIPPED = "skipped"
    TURN = "turn"
    REVEALED = "revealed"
    IDLE = "idle"
    COIN = "coin"
    MOVED = "moved"
    HELD = "held"
    ROOTED = "rooted"
    IMMOVABLE = "immovable"
    SHIELDED = "shielded"
    TRANSFORMED = "transformed"
    CONCENTRATED = "concentrated"
    STRIKES = "strikes"
    CANCELLED = "cancelled"
    HIT = "hit"
    MISSED = "missed"
    DODGED = "dodged"
    DAMAGED = "damaged"
    ABSORBED = "absorbed"
    FURY = "fury"
    OVERLOADED = "overloaded"
    IGNORED = "ignored"
    KNOCKED_DOWN = "knocked-down"
    VULNERABLE = "vulnerable"
    RECOVERING = "recovering"
    COMBO = "combo"
    NO_COMBO = "no-combo"
    CHAINED = "chained"
    BURST_HIT = "burst-hit"
    BURST_MISSED = "burst-missed"
    BURST_RESET = "burst-reset"
    WON = "won"
    RESIGNED = "resigned"
    CALLED_OFF = "called-off"


@dataclass(frozen=True)
class Event:
    """Something that happened in the open. A declaration is none until it is revealed."""

    what: EventKind
    side: int = 0
    amount: int = 0
    now: int = 0
    """The space, life, Ki or Fury afterwards."""
    action: Declaration | None = None
    how: str = ""
    """The kind of movement, or the name of a GM."""


@dataclass(frozen=True)
class Report:
    """A move's events, with the duel that gives them their names."""

    duel: Duel
    events: tuple[Event, ...]
    secret: tuple[int, Declaration] | None = None
    """The user who declared, and what."""


def walk(start: int, opponent: int, spaces: int, *, passes: bool) -> int:
    """As far as possible. Left is below 0, and a passed opponent's space is not counted."""
    step, space = (1 if spaces > 0 else -1), start
    for _ in range(abs(spaces)):
        ahead = space + step
        if ahead == opponent and passes:
            ahead += step
        if ahead == opponent or not 1 <= ahead <= HOUSE.spaces:
            break
        space = ahead
    return space


class Referee:
    """A duel's working copy during one move, which collects the events."""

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

    def record(
        self,
        what: EventKind,
        side: int = 0,
        amount: int = 0,
        now: int = 0,
        action: Declaration | None = None,
        how: str = "",
    ) -> None:
        self.events.append(Event(what, side, amount, now, action, how))

    def schedule(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks

    def use(self, side: int, move: int, cooldown: int, ki: int = 0, fury: int = 0) -> None:
        """Cooldown N: used in turn t, ready in turn t + N + 1."""
        own = self[side]
        ready_in = own.ready_in | {move: self.turn + cooldown + 1}
        self.change(side, ready_in=ready_in, ki=own.ki - ki, fury=own.fury - fury)

    def commit_attack(self, side: int, number: int) -> None:
        """On cooldown and paid for, with its standing text in force."""
        attack = self[side].fighter.attacks[number]
        self.use(side, number, attack.cooldown, attack.ki, attack.fury)
        self.change(side, standing=(*self[side].standing, number))

    def move(self, side: int, spaces: int, how: str, *, passes: bool) -> None:
        start = self[side].space
        self.change(side, space=walk(start, self[1 - side].space, spaces, passes=passes))
        kind = EventKind.MOVED if self[side].space != start else EventKind.HELD
        self.record(kind, side, start, self[side].space, how=how)

    def toward(self, side: int) -> int:
        return 1 if self[1 - side].space > self[side].space else -1

    def gain_fury(self, side: int) -> None:
        own = self[side]
        if gain := min(max(own[Modifier.MIND] // 2, 1), HOUSE.most_fury - own.fury):
            self.change(side, fury=own.fury + gain)
            self.record(EventKind.FURY, side, gain, own.fury + gain)

    def make_vulnerable(self, side: int) -> None:
        self.change(side, vulnerable_in=self.turn + 1)
        self.record(EventKind.VULNERABLE, side)
