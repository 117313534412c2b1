"""What every move works with: the fight so far, who is acting, and dice within limits."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from string import digits

from bot import dice
from bot.core.actor import Actor
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.dice.limits import MAX_DICE, MAX_ROLLS
from bot.games.initiative.rules.events import Asked, Counted, Event, FighterEvent
from bot.games.initiative.rules.fight import Ask, Fight, Fighter, Question
from bot.games.initiative.rules.stats import Stats

MAX_ASKS = 100
MAX_MOVE_ROLLS = 400
MAX_MOVE_NOTATION = 20_000
"""Characters, written out and counted for each roll that is made of them."""


@dataclass
class LimitedDice:
    """Refuses once too many dice have been drawn, over any number of rolls."""

    source: dice.Dice
    limit: int = MAX_DICE
    drawn: int = 0

    def roll(self, sides: int) -> int:
        self.drawn += 1
        if self.drawn > self.limit:
            raise dice.DiceError("dice-too-many-dice", limit=self.limit)
        return self.source.roll(sides)


@dataclass
class MoveContext:
    """One move in progress. The rules update its fight and add to its events."""

    fight: Fight
    actor: Actor
    rng: LimitedDice
    rerolls: bool = False
    events: list[Event] = field(default_factory=list)
    stats: Callable[[Fighter], Stats] = lambda _: Stats()
    gm_approves: bool = False
    """Players' damage to others waits for a GM's tap."""
    _asked: list[Ask] = field(default_factory=list)

    def record(self, *events: FighterEvent) -> None:
        """The fighters are now as the events have them. A group's events come in one call."""
        self.update(*(event.fighter for event in events))
        self.events += events

    def update(self, *fighters: Fighter) -> None:
        """Without telling anyone."""
        self.fight = self.fight.with_fighters(fighters)

    def count(self, fighter_id: int, name: str, amount: int, *, told: bool = True) -> None:
        """Add to one of its counters, within 0 and the maximum."""
        stats = self.stats(fighter := self.fight.fighter(fighter_id))
        if name not in stats.counters:
            return
        old = stats.counter(fighter, name)
        if (left := min(max(old.left + amount, 0), old.full)) == old.left:
            return
        if old.is_hit_points and fighter.health:
            self.update(replace(fighter, health=replace(fighter.health, left=left)))
        else:
            self.update(replace(fighter, counts=(*(dict(fighter.counts) | {name: left}).items(),)))
        if told:
            self.record(Counted(self.fight.fighter(fighter_id), old.name, old.left, left, old.full))

    def ask(self, ask: Ask) -> None:
        """The approvals of one move are one question. The oldest question lapses, whole."""
        fight, is_approval = self.fight, ask.question is Question.APPROVAL
        earlier = (e.id for e in self._asked if is_approval and e.question is ask.question)
        self._asked.append(ask := replace(ask, id=next(earlier, fight.asked + 1)))
        asks = sorted((*fight.asks, ask), key=lambda each: each.id)
        asks = [each for each in asks if len(asks) <= MAX_ASKS or each.id != asks[0].id]
        self.fight = replace(fight, asks=tuple(asks), asked=max(fight.asked, ask.id))
        self.events.append(Asked())

    def roll(self, notation: str) -> dice.Roll:
        """Notation that has passed `require_one_roll`."""
        (roll,) = dice.roll(notation, self.rng)
        return roll

    def require_gm(self) -> None:
        """Where there is no GM, whoever started the fight counts as one."""
        if not self.actor.runs:
            raise Refusal("init-runner-only")

    def require_control(self, fighter: Fighter) -> None:
        if not fighter.controlled_by(self.actor):
            raise Refusal("init-not-yours", name=fighter.name)

    def named(self, typed: str, *, controlled: bool = True) -> list[Fighter]:
        """The fighter of this name, else the group; to others, a hidden one is just unknown."""
        seen, key = self.fight.order(self.actor), name_key(typed)
        found = [each for each in seen if name_key(each.name) == key]
        found = found or [each for each in seen if name_key(each.kin) == key]
        if not found:
            raise UnknownName("init-unknown", typed, (each.name for each in seen))
        for fighter in found if controlled else ():
            self.require_control(fighter)
        return found

    def split_names(self, typed: str) -> list[str]:
        """The names between commas, unless it is all one name. `Orc 1, 2` is two orcs."""
        seen = {name_key(name) for e in self.fight.order(self.actor) for name in (e.name, e.kin)}
        parts = [typed] if name_key(typed) in seen else re.split("[,;，]", typed)
        names: list[str] = []
        for name in filter(None, map(str.strip, parts)):
            is_number = names and name.isdecimal() and name not in seen
            names.append(f"{names[-1].rstrip(digits).rstrip()} {name}" if is_number else name)
        return [*dict.fromkeys(names or [typed])]

    def attacker(self, typed: str) -> Fighter:
        fighter = _only(self.named_or_own(typed))
        if fighter.defeated or fighter.is_dying:
            raise Refusal("init-defeated", name=fighter.name)
        return fighter

    def one(self, typed: str, *, controlled: bool = True) -> Fighter:
        return _only(self.named(typed, controlled=controlled))

    def own(self) -> list[Fighter]:
        return self.fight.owned_by(self.actor.id)

    def named_or_own(self, typed: str) -> list[Fighter]:
        """Unnamed, the actor's only fighter, or the one of theirs that is up."""
        if typed.strip():
            return self.named(typed)
        own, current = self.own(), self.fight.current(self.actor)
        if not own:
            raise Refusal("init-not-in")
        if current and current in own:
            return [current]
        if len(own) > 1:
            raise Refusal("init-which")
        return own


def _only(fighters: list[Fighter]) -> Fighter:
    if len(fighters) > 1:
        raise Refusal("init-one-fighter", name=fighters[0].name)
    return fighters[0]


def require_within_limits(fighters: int, *notations: str) -> None:
    """Before a die falls: whether one move may roll all these for each of so many fighters."""
    counted = [(dice.count_rolls(text) * fighters, len(text)) for text in notations]
    if sum(rolls for rolls, _ in counted) > MAX_MOVE_ROLLS:
        raise Refusal("init-too-many-rolls", limit=MAX_MOVE_ROLLS)
    if sum(rolls * length for rolls, length in counted) > MAX_MOVE_NOTATION:
        raise Refusal("init-rolls-too-long", limit=MAX_MOVE_NOTATION)


def require_one_roll(notation: str) -> None:
    if dice.count_rolls(notation) > 1:
        raise Refusal("init-one-roll")


def roll_for_each(fighters: int, notation: str, rng: dice.Dice) -> list[tuple[dice.Roll, ...]]:
    """Each fighter's rolls. They are made as repeats, so that a group shares the parsing."""
    require_within_limits(fighters, notation)
    each = dice.count_rolls(notation)
    batch = MAX_ROLLS // each
    rolls: list[dice.Roll] = []
    for done in range(0, fighters, batch):
        rolls += dice.roll(notation, rng, repeat=min(batch, fighters - done))
    return [tuple(rolls[at : at + each]) for at in range(0, len(rolls), each)]


def roll_within_share(fighters: int, notation: str, rng: dice.Dice) -> dice.Roll | None:
    """The roll of one of so many, unless it fails or needs more than an equal share."""
    if len(notation) * fighters > MAX_MOVE_NOTATION:
        return None
    try:
        return dice.roll(notation, LimitedDice(rng, MAX_DICE // fighters))[0]
    except Refusal:
        return None
