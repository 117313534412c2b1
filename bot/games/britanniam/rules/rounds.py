"""A round: supply and command points, the Romans, the Britons, morale; and the end."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import battlefield, grid
from bot.games.britanniam.rules.battle import (
    STEADY_UNITS_A_POINT,
    Battle,
    Objective,
    Ruleset,
    Side,
    Stage,
    State,
    Unit,
    War,
)
from bot.games.britanniam.rules.referee import ArmyTest, CommandRolled, Happened, Referee, UnitTest


def begin_round(referee: Referee) -> None:
    rested = (
        replace(unit, worn=0, moved=False, attacked=False, activation=0)
        for unit in referee.battle.units
    )
    referee.update_battle(round=referee.battle.round + 1, turn=Side.ROMANS, units=tuple(rested))
    referee.war = replace(referee.war, stage=Stage.ORDERS)
    referee.events.append(Happened("round", number=referee.battle.round))
    if referee.battle.ruleset is Ruleset.CAMPAIGN and referee.war.on_board:
        _check_supply(referee)
    if referee.battle.ruleset is Ruleset.BATTLE:
        referee.update_battle(points={side: _command_points(referee, side) for side in Side})


def end_turn(referee: Referee) -> None:
    referee.require_turn()
    battle = referee.battle
    referee.events.append(Happened("turn-ended", side=battle.turn, name=referee.actor.name))
    if battle.turn is Side.ROMANS:
        referee.update_battle(turn=Side.BRITONS)
    elif referee.war.on_board or not testing_sides(battle):
        fielded = [unit for side in testing_sides(battle) for unit in battle.army(side)]
        far = [unit.id for unit in fielded if battlefield.is_far_from_the_enemy(battle, unit)]
        flanked = [unit.id for unit in fielded if battlefield.has_enemy_behind(battle, unit)]
        test_morale(referee, far, flanked)
    else:
        referee.war = replace(referee.war, stage=Stage.MORALE)


def skip_turn(referee: Referee) -> None:
    if not referee.actor.is_gm:
        raise Refusal("wargame-gm-skips")
    end_turn(referee)


def awaited(war: War) -> list[Side]:
    match war.stage:
        case Stage.MUSTER:
            return war.open_sides or [Side.ROMANS] * bool(war.battle.unassigned_guns)
        case Stage.ORDERS:
            return [war.battle.turn]
        case Stage.MORALE:
            return testing_sides(war.battle)
        case Stage.VERDICT:
            return list(Side)
    return []


def testing_sides(battle: Battle) -> list[Side]:
    return [
        side for side in Side if battle.ruleset is Ruleset.BATTLE and _lost_this_round(battle, side)
    ]


def test_morale(referee: Referee, far: Collection[str], flanked: Collection[str]) -> None:
    """Both armies test as they stood, before any unit of either dissolves."""
    battle = referee.battle
    for tested in [_army_test(referee, side, far, flanked) for side in testing_sides(battle)]:
        referee.events.append(tested)
        for each in tested.units:
            if each.dissolves:
                referee.destroy(each.unit, State.DISSOLVED)
    if end_if_wiped_out(referee):
        return
    if battle.round < battle.rounds:
        begin_round(referee)
    elif battle.objective and not referee.war.on_board:
        referee.war = replace(referee.war, stage=Stage.VERDICT)
    else:
        end_at_limit(referee, held=_holds_objective(referee.battle))


def _holds_objective(battle: Battle) -> bool:
    objective = battle.objective
    return objective is not None and holding(battle, objective) >= objective.units


def holding(battle: Battle, objective: Objective) -> int:
    """How many units count toward the objective."""
    troops = (unit for unit in battle.fielded(objective.side) if not battle.kind(unit).ship)
    return sum(grid.within(objective.area, unit.at) for unit in troops)


def end_at_limit(referee: Referee, *, held: bool) -> None:
    end(referee, winner_at_limit(referee.battle, held=held), "limit")


def winner_at_limit(battle: Battle, *, held: bool) -> Side | None:
    if held and battle.objective:
        return battle.objective.side
    if battle.at_limit == "fewer-losses":
        losses = {side: len(battle.losses(side)) for side in Side}
        return next((side for side in Side if losses[side] < losses[side.other]), None)
    return battle.at_limit if isinstance(battle.at_limit, Side) else None


def end_if_wiped_out(referee: Referee) -> bool:
    left = [side for side in Side if referee.battle.army(side)]
    if len(left) < len(Side):
        end(referee, left[0] if left else None, "wiped-out")
    return len(left) < len(Side)


def end(referee: Referee, winner: Side | None, reason: str) -> None:
    referee.war = replace(referee.war, stage=Stage.OVER, winner=winner)
    referee.events += [
        Happened(reason, name=referee.actor.name),
        Happened("won" if winner else "drawn", side=winner),
    ]


def _check_supply(referee: Referee) -> None:
    for side in Side:
        army, supplied = referee.battle.army(side), battlefield.in_supply(referee.battle, side)
        referee.update(*(replace(unit, supplied=unit.id in supplied) for unit in army))


def _command_points(referee: Referee, side: Side) -> int:
    face = referee.dice.roll(6)
    steady = sum(unit.state is State.STEADY for unit in referee.battle.army(side))
    points = face + steady // STEADY_UNITS_A_POINT[side]
    referee.events.append(CommandRolled(side, face, steady, points))
    return points


def _lost_this_round(battle: Battle, side: Side) -> list[Unit]:
    return [
        each
        for each in battle.losses(side)
        if each.state is State.DESTROYED and each.lost_in == battle.round
    ]


def _army_test(
    referee: Referee, side: Side, far: Collection[str], flanked: Collection[str]
) -> ArmyTest:
    """`far` and `flanked` name the units that are two widths from any enemy, or have one behind."""
    battle = referee.battle
    losses, ours, theirs = battle.losses(side), len(battle.army(side)), len(battle.army(side.other))
    counted = losses if referee.options.morale_for_all_losses else _lost_this_round(battle, side)
    faces = tuple(referee.dice.roll(6) for _ in counted)
    modifiers = _applying(
        {
            "outnumbering": ours >= 2 * theirs,
            "outnumbered": -(theirs >= 2 * ours),
            "losses": -(len(losses) // 4),
            "leaders": -sum(each.leader is not None for each in losses),
        }
    )
    value = (min(faces) + 1) // 2 + sum(modifiers.values())
    units = tuple(
        _unit_test(unit, value, unit.id in far, unit.id in flanked) for unit in battle.army(side)
    )
    return ArmyTest(side, faces, modifiers, value, units)


def _unit_test(unit: Unit, army_value: int, is_far: bool, is_flanked: bool) -> UnitTest:
    modifiers = _applying(
        {
            "shaken": -(unit.state is State.SHAKEN),
            "far": is_far,
            "enemy-behind": -is_flanked,
            "elite": unit.legionaries or unit.batavians,
            "british-infantry": -(unit.type == "british-infantry"),
        }
    )
    return UnitTest(unit, modifiers, army_value + sum(modifiers.values()))


def _applying(modifiers: dict[str, int]) -> dict[str, int]:
    return {name: int(amount) for name, amount in modifiers.items() if amount}
