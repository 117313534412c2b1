"""The referee who checks and records each order, and the events, all of which are public."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from bot.core import budget
from bot.core.actor import Actor
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.britanniam.rules import battlefield
from bot.games.britanniam.rules.battle import (
    FORMATIONS,
    Battle,
    Ruleset,
    Side,
    Stage,
    State,
    Unit,
    War,
)
from bot.games.britanniam.rules.combat import Clash

_DISSOLVES_AT = -1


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
    """A unit moved or turned on the map."""

    before: Unit
    after: Unit
    fled: bool = False


@dataclass(frozen=True)
class Fought:
    """An attack was rolled. The units are as they were before it."""

    attacker: Unit
    defender: Unit
    clash: Clash


@dataclass(frozen=True)
class CommandRolled:
    """A side got its command points for the round."""

    side: Side
    face: int
    steady: int
    points: int


@dataclass(frozen=True)
class UnitTest:
    """One unit's morale, which starts from its army's."""

    unit: Unit
    modifiers: dict[str, int]
    value: int

    @property
    def dissolves(self) -> bool:
        return self.value <= _DISSOLVES_AT


@dataclass(frozen=True)
class ArmyTest:
    """The last battle's morale test: the army's value, then each unit's."""

    side: Side
    faces: tuple[int, ...]
    modifiers: dict[str, int]
    value: int
    units: tuple[UnitTest, ...]


Event: TypeAlias = Happened | Marched | Fought | CommandRolled | ArmyTest


@dataclass(frozen=True)
class Options:
    """A channel's choice between readings of the rules."""

    leaders_add_dice: bool = True
    morale_for_all_losses: bool = True


@dataclass
class Referee:
    """One order in the making: the battle so far, what has happened, and who is acting."""

    war: War
    actor: Actor
    dice: Dice
    options: Options = field(default_factory=Options)
    events: list[Event] = field(default_factory=list)

    @property
    def battle(self) -> Battle:
        return self.war.battle

    def update_battle(self, **changes: Any) -> None:
        self.war = replace(self.war, battle=replace(self.battle, **changes))

    def update(self, *units: Unit) -> None:
        changed = {unit.id: unit for unit in units}
        self.update_battle(units=tuple(changed.get(each.id, each) for each in self.battle.units))

    def current(self, unit: Unit) -> Unit:
        return next(each for each in self.battle.units if each.id == unit.id)

    def destroy(self, unit: Unit, state: State = State.DESTROYED) -> None:
        """A passenger is lost with its ship."""
        passenger = self.battle.passenger(unit)
        for each in filter(None, (self.current(unit), passenger)):
            lost = replace(each, state=state, lost_in=self.battle.round, cell=None, aboard=None)
            self.update(lost)
        if passenger:
            self.events.append(Happened("drowned", (passenger,)))

    def commands(self, side: Side) -> bool:
        return self.actor.is_gm or self.war.commanders.get(side) == self.actor.id

    def require_commander(self, side: Side | None = None) -> None:
        if side is None and not any(map(self.commands, Side)):
            raise Refusal("wargame-not-playing")
        if side and not self.commands(side):
            raise Refusal("wargame-not-your-side", side=side.words)

    def require_say_over(self, side: Side) -> None:
        """Until a side has a commander, the other's may set it up."""
        if side in self.war.commanders:
            self.require_commander(side)

    def require_turn(self) -> None:
        self.require_stage(Stage.ORDERS)
        if not self.commands(self.battle.turn):
            raise Refusal("wargame-not-your-turn", side=self.battle.turn.words)

    def require_stage(self, stage: Stage) -> None:
        if self.war.stage is not stage:
            raise Refusal(f"wargame-stage.{self.war.stage}")

    def named(self, typed: str, side: Side | None = None) -> list[Unit]:
        """If both sides have a formation or a number, it is that of `side`."""
        alive = {unit.id: unit for unit in self.battle.units if unit.alive}
        found: list[Unit] = []
        for name in filter(str.strip, typed.split(",")):
            ids = name.upper().split()
            if all(each in alive for each in ids):
                found += (alive[each] for each in ids)
                continue
            english = FORMATIONS.find(name) or ""
            if members := self.battle.formation(name) or self.battle.formation(english):
                found += [each for each in members if each.side is side] or members
            elif all(units := [self._spelled(each, side) for each in ids]):
                found += filter(None, units)
            else:
                known = {word for each in alive.values() for word in (each.tag, each.formation)}
                raise UnknownName("wargame-unknown-unit", name.strip(), known)
        return found

    def _spelled(self, word: str, side: Side | None) -> Unit | None:
        budget.spend(len(self.battle.units) // 2)
        found = [
            unit
            for unit in self.battle.units
            if unit.alive
            and (word in (unit.id, unit.tag) or (word == unit.number and side in (None, unit.side)))
        ]
        if len({unit.side for unit in found}) > 1:
            raise Refusal("wargame-which-side", first=found[0].id, second=found[-1].id)
        return next(iter(found), None)

    def ordered(self, typed: str) -> list[Unit]:
        """Units of the side whose turn it is, if the actor commands it."""
        self.require_turn()
        side = self.battle.turn
        units = list(dict.fromkeys(self.named(typed, side)))
        if {unit.side for unit in units} != {side}:
            raise Refusal("wargame-not-their-turn", side=side.words)
        return units

    def group_of(self, units: list[Unit]) -> list[Unit]:
        """Those whom an order to these units binds. Refuses if they cannot be given one."""
        battle = self.battle
        if battle.ruleset is not Ruleset.BATTLE:
            return units
        if any(unit.activation for unit in units):
            if len({unit.activation for unit in units}) > 1:
                raise Refusal("wargame-activated-apart")
            group = [
                each for each in battle.army(battle.turn) if each.activation == units[0].activation
            ]
            return list(dict.fromkeys([*units, *group]))
        formations = {name_key(unit.formation) for unit in units}
        if units[1:] and (not units[0].formation or len(formations) > 1):
            raise Refusal("wargame-one-formation")
        if self.war.on_board and len(battlefield.touching(units)) < len(units):
            raise Refusal("wargame-not-touching")
        if not battle.points.get(battle.turn):
            raise Refusal("wargame-no-points")
        return units

    def activate(self, named: list[Unit]) -> list[Unit]:
        """In the last battle an order takes a command point, and binds a group for the round."""
        battle, units = self.battle, self.group_of(named)
        if battle.ruleset is not Ruleset.BATTLE or units[0].activation:
            return units
        taken = {each.activation for each in battle.units}
        number = min(set(range(1, len(battle.units) + 1)) - taken)
        units = [replace(unit, activation=number) for unit in units]
        self.update(*units)
        left = battle.points[battle.turn] - 1
        self.update_battle(points=battle.points | {battle.turn: left})
        self.events.append(Happened("activated", tuple(units), number=left))
        return units
