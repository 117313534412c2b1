"""Before round 1: the commanders, the rosters and the artillery's role."""

from dataclasses import replace
from itertools import count, islice

from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.games.britanniam.rules import rounds, scenarios
from bot.games.britanniam.rules.battle import MAX_UNITS, Battle, Stage, Unit
from bot.games.britanniam.rules.events import Happened
from bot.games.britanniam.rules.orders import Assign, Enlist
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.tables import Ruleset, Side, type_named


def take_command(referee: Referee, side: Side) -> None:
    """A GM can take over from someone who has left."""
    war = referee.war
    if side in war.commanders and not referee.actor.is_gm:
        raise Refusal("wargame-side-taken", side=side.words)
    referee.war = replace(war, commanders=war.commanders | {side: referee.actor.id})
    referee.events.append(Happened("commands", side=side, name=referee.actor.name))


def enlist(referee: Referee, order: Enlist) -> None:
    referee.require_stage(Stage.MUSTER)
    referee.require_commander()
    battle = referee.battle
    if referee.war.on_board:
        raise Refusal("wargame-roster-from-file")
    if len(battle.units) + order.count > MAX_UNITS:
        raise Refusal("wargame-too-many-units", limit=MAX_UNITS)
    unit = replace(order.unit, type=type_named(battle.ruleset, order.unit.type).name)
    if len(unit.formation) > 30 or set(",|") & set(unit.formation):
        raise Refusal("wargame-bad-formation")
    if fault := scenarios.trait_fault(battle, unit):
        raise Refusal("wargame-bad-unit", reason=fault)
    taken = {each.id for each in battle.units}
    ids = (f"{unit.type[0].upper()}{number}" for number in count(1))
    new = tuple(
        replace(unit, id=each)
        for each in islice((each for each in ids if each not in taken), order.count)
    )
    if scenarios.hidden_formation((*battle.units, *new)) is not None:
        raise Refusal("wargame-bad-unit", reason=Text("wargame-fault.formation"))
    referee.set(units=(*battle.units, *new))
    referee.events.append(Happened("enlisted", new))


def withdraw(referee: Referee, units: list[Unit]) -> None:
    """Before round 1 nobody is a loss. The passenger of a withdrawn ship stays, ashore."""
    gone = {unit.id for unit in units}
    staying = (unit for unit in referee.battle.units if unit.id not in gone)
    referee.set(
        units=tuple(replace(each, aboard=None) if each.aboard in gone else each for each in staying)
    )
    referee.events.append(Happened("withdrawn", tuple(units)))


def guns(battle: Battle) -> list[Unit]:
    return [
        unit
        for unit in battle.army(Side.ROMANS)
        if battle.ruleset is Ruleset.BATTLE and battle.kind(unit).artillery
    ]


def assign(referee: Referee, order: Assign) -> None:
    if referee.battle.round:
        raise Refusal("wargame-role-is-final")
    referee.require_commander(Side.ROMANS)
    chosen = referee.named(order.units, Side.ROMANS) or guns(referee.battle)
    if not chosen or not set(chosen) <= set(guns(referee.battle)):
        raise Refusal("wargame-not-artillery")
    referee.update(*(replace(unit, role=order.role) for unit in chosen))
    referee.events.append(Happened(f"role-{order.role}", tuple(chosen)))


def begin(referee: Referee) -> None:
    referee.require_stage(Stage.MUSTER)
    referee.require_commander()
    battle = referee.battle
    if open_side := next((side for side in Side if side not in referee.war.commanders), None):
        raise Refusal("wargame-needs-commander", side=open_side.words)
    if not battle.round and not all(battle.army(side) for side in Side):
        raise Refusal("wargame-needs-armies")
    if battle.round:  # An exported battle goes on where it was.
        referee.war = replace(referee.war, stage=Stage.ORDERS)
        referee.events.append(Happened("round", number=battle.round))
    elif any(unit.role is None for unit in guns(battle)):
        raise Refusal("wargame-needs-role")
    else:
        rounds.begin_round(referee)
