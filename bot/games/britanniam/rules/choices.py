"""The orders that are legal now, for menus and autocomplete. Each is tried on a copy."""

from contextlib import suppress
from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.britanniam.rules import grid, marching, survey
from bot.games.britanniam.rules.battle import Role, Unit
from bot.games.britanniam.rules.referee import Referee


def group(referee: Referee, typed: str) -> list[Unit]:
    """Those whom an order to these units would bind. Refuses if they cannot be given one."""
    trial = replace(referee, events=[])
    return trial.activated(trial.ordered(typed))


def movers(referee: Referee) -> list[str]:
    return [name for name, units in _groups(referee).items() if _can_move(units)]


def attackers(referee: Referee) -> list[str]:
    return [name for name, units in _groups(referee).items() if _targets(referee, units)]


def destinations(referee: Referee, typed: str) -> list[str]:
    """The nearest to the enemy first. As a referee, Alea knows only of ships to board."""
    battle = referee.battle
    if not _can_move(units := group(referee, typed)):
        return []
    if not referee.war.on_board:
        ships = (
            each
            for each in battle.fielded(battle.turn)
            if battle.kind(each).ship and not battle.passenger(each)
        )
        return (
            []
            if units[1:] or units[0].aboard or battle.kind(units[0]).ship
            else [each.id for each in ships]
        )
    enemies = [each.at for each in battle.fielded(battle.turn.other)]
    cells = sorted(marching.destinations(battle, units))
    cells.sort(key=lambda at: min((grid.distance(at, enemy) for enemy in enemies), default=0))
    return [grid.cell_at(at) for at in cells]


def targets(referee: Referee, typed: str) -> list[Unit]:
    return _targets(referee, group(referee, typed))


def _groups(referee: Referee) -> dict[str, list[Unit]]:
    army, found = referee.battle.army(referee.battle.turn), {}
    formations = [unit.formation for unit in army]
    for name in dict.fromkeys(
        [
            *(each for each in formations if each and formations.count(each) > 1),
            *(unit.id for unit in army),
        ]
    ):
        with suppress(Refusal):
            found[name] = group(referee, name)
    return found


def _can_move(units: list[Unit]) -> bool:
    return not any(unit.moved or unit.attacked for unit in units)


def _targets(referee: Referee, units: list[Unit]) -> list[Unit]:
    battle = referee.battle
    able = [
        unit for unit in units if not (unit.attacked or unit.aboard or unit.role is Role.SUPPORT)
    ]
    if not referee.war.on_board:
        return battle.fielded(battle.turn.other) if able else []
    return list(dict.fromkeys(enemy for unit in able for enemy in survey.targets(battle, unit)))
