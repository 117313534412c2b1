"""The order to move: a march, a turn, a landing or an embarkation."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import grid, movement
from bot.games.britanniam.rules.battle import Battle, Unit
from bot.games.britanniam.rules.events import Happened, Marched
from bot.games.britanniam.rules.grid import Facing, Point
from bot.games.britanniam.rules.orders import March
from bot.games.britanniam.rules.referee import Referee


def march(referee: Referee, order: March) -> None:
    units = referee.activated(referee.ordered(order.units))
    for unit in units:
        if unit.moved or unit.attacked:
            raise Refusal(
                "wargame-attacked-already" if unit.attacked else "wargame-moved-already",
                unit=unit.id,
            )
    to, battle = order.to.strip().upper(), referee.battle
    ships = (
        each for each in battle.fielded(battle.turn) if battle.kind(each).ship and each not in units
    )
    # On the board a ship goes by its cell, since its id could be the name of another cell.
    if ship := next(
        (each for each in ships if to == (each.cell if referee.war.on_board else each.id)), None
    ):
        _embark(referee, units, ship)
    elif not referee.war.on_board:
        if to:
            raise Refusal("wargame-no-map")
        referee.update(*(replace(unit, moved=True, aboard=None) for unit in units))
        referee.events.append(Happened("moved", tuple(units)))
    else:
        _on_the_board(referee, units, to, order.facing)


def destinations(battle: Battle, units: list[Unit]) -> list[Point]:
    """Where the first of these can be sent, so that all can keep their places beside it."""
    lead = units[0]
    if any(unit.aboard for unit in units):
        return [] if units[1:] else movement.landing_cells(battle, lead, battle.whereabouts(lead))
    leaving = [unit.id for unit in units]
    shifts = [
        {(x - unit.at[0], y - unit.at[1]) for x, y in movement.reach(battle, unit, leaving).points}
        for unit in units
    ]
    cells = [(lead.at[0] + dx, lead.at[1] + dy) for dx, dy in set.intersection(*shifts) - {(0, 0)}]
    return (
        cells
        if units[1:]
        else [*cells, *(ship.at for ship in movement.ships_to_board(battle, lead))]
    )


def _on_the_board(referee: Referee, units: list[Unit], to: str, facing: Facing | None) -> None:
    battle, lead = referee.battle, units[0]
    if to and not (grid.is_cell(to) and battle.terrain(grid.point(to))):
        raise Refusal("wargame-no-such-cell", cell=to[:20])
    if any(unit.aboard for unit in units):
        moved = [_landed(battle, units, to, facing)]
    else:
        target = grid.point(to) if to else lead.at
        shift = (target[0] - lead.at[0], target[1] - lead.at[1])
        if shift == (0, 0) and all(facing in (None, unit.facing) for unit in units):
            raise Refusal("wargame-where-to")
        moved = [_shifted(battle, unit, shift, facing, units) for unit in units]
    referee.update(*moved)
    referee.events += map(Marched, units, moved)


def _shifted(
    battle: Battle, unit: Unit, shift: Point, facing: Facing | None, group: list[Unit]
) -> Unit:
    to = (unit.at[0] + shift[0], unit.at[1] + shift[1])
    if (terrain := battle.terrain(to)) is None:
        raise Refusal("wargame-off-the-map", unit=unit.id)
    cell, leaving = grid.cell_at(to), [each.id for each in group]
    if holder := next(
        (
            each
            for each in battle.units
            if each.cell == cell and each.alive and each.id not in leaving
        ),
        None,
    ):
        raise Refusal("wargame-cell-taken", cell=cell, unit=holder.id)
    if not movement.may_stand_on(battle, unit, terrain):
        raise Refusal(
            "wargame-ships-swim" if battle.kind(unit).ship else "wargame-too-deep",
            unit=unit.id,
            cell=cell,
        )
    if not (arrivals := movement.reach(battle, unit, leaving).arrivals(to)):
        raise Refusal(
            f"wargame-too-far.{battle.ruleset}",
            unit=unit.id,
            cell=cell,
            move=movement.allowance(battle, unit),
        )
    if (final := movement.final_facing(battle, unit, to, arrivals, facing)) is None:
        raise Refusal("wargame-cannot-turn", unit=unit.id)
    return replace(unit, cell=cell, facing=final, moved=True)


def _landed(battle: Battle, units: list[Unit], to: str, facing: Facing | None) -> Unit:
    if not to or grid.point(to) not in destinations(battle, units):
        raise Refusal("wargame-cannot-land")
    ashore = grid.bearing(battle.whereabouts(units[0]), grid.point(to))
    if facing not in (None, ashore):
        raise Refusal("wargame-cannot-turn", unit=units[0].id)
    return replace(units[0], cell=to, facing=ashore, aboard=None, moved=True)


def _embark(referee: Referee, units: list[Unit], ship: Unit) -> None:
    battle, unit = referee.battle, units[0]
    is_beside = not referee.war.on_board or ship in movement.ships_to_board(battle, unit)
    if (
        units[1:]
        or unit.aboard
        or battle.kind(unit).ship
        or battle.passenger(ship)
        or not is_beside
    ):
        raise Refusal("wargame-cannot-embark", ship=ship.id)
    referee.update(replace(unit, cell=None, aboard=ship.id, moved=True))
    referee.events.append(Happened("embarked", (unit,), name=ship.id))
