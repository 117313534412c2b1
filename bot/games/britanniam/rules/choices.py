"""The orders that are legal now, for menus and autocomplete."""

from contextlib import suppress

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.britanniam.rules import battlefield, grid, unit_orders
from bot.games.britanniam.rules.battle import Battle, Role, Unit, can_move
from bot.games.britanniam.rules.grid import Facing
from bot.games.britanniam.rules.referee import Referee


def group(referee: Referee, typed: str) -> list[Unit]:
    return referee.group_of(referee.ordered(typed))


def movers(referee: Referee) -> list[str]:
    groups = _groups(referee).items()
    return [name for name, units in groups if can_move(units) and not _is_stuck(referee, units)]


def attackers(referee: Referee) -> list[str]:
    groups = _groups(referee).items()
    return [name for name, units in groups if _can_attack(referee, _fighters(referee, name, units))]


def idle(referee: Referee, first: str) -> list[str]:
    """Those who can still take an order, in the roster's order but starting at `first`."""
    able = {*movers(referee), *attackers(referee)}
    names = _names(referee.battle)
    start = names.index(first) if first in names else 0
    return [name for name in (*names[start:], *names[:start]) if name in able]


def destinations(referee: Referee, typed: str) -> list[str]:
    """The nearest to the enemy first. As a referee, Alea knows only of ships to board."""
    battle = referee.battle
    if not can_move(units := group(referee, typed)):
        return []
    if not referee.war.on_board:
        cannot_board = units[1:] or units[0].aboard or battle.kind(units[0]).ship
        return [] if cannot_board else [each.id for each in battle.empty_ships(battle.turn)]
    enemies = [each.at for each in battle.fielded(battle.turn.other)]
    cells = sorted(unit_orders.destinations(battle, units))
    cells.sort(key=lambda at: min((grid.distance(at, enemy) for enemy in enemies), default=0))
    return [grid.cell_at(at) for at in cells]


def turns(referee: Referee, typed: str) -> list[Facing]:
    if not can_move(units := group(referee, typed)) or any(unit.aboard for unit in units):
        return []
    return [each for each in Facing if any(unit.facing is not each for unit in units)]


def targets(referee: Referee, typed: str) -> list[Unit]:
    return _targets(referee, _fighters(referee, typed, group(referee, typed)))


def target_ids(referee: Referee, units: str) -> list[str]:
    return [each.id for each in targets(referee, units)]


def guns(referee: Referee) -> list[str]:
    return [each.id for each in referee.battle.guns]


def reportable(referee: Referee) -> list[str]:
    return [each.id for each in referee.battle.units if each.alive and not referee.war.on_board]


def _names(battle: Battle) -> list[str]:
    """Each formation that has several units, then each unit."""
    army, formations = battle.army(battle.turn), dict[str, list[str]]()
    for unit in army:
        formations.setdefault(name_key(unit.formation), []).append(unit.formation)
    shared = (spellings[0] for key, spellings in formations.items() if key and spellings[1:])
    return [*shared, *(unit.id for unit in army)]


def _groups(referee: Referee) -> dict[str, list[Unit]]:
    found = {}
    for name in _names(referee.battle):
        with suppress(Refusal):
            found[name] = group(referee, name)
    return found


def _fighters(referee: Referee, typed: str, bound: list[Unit]) -> list[Unit]:
    """As a referee, Alea lets only those attack who are named."""
    return bound if referee.war.on_board else referee.ordered(typed)


def _is_stuck(referee: Referee, units: list[Unit]) -> bool:
    """Only passengers can be: anyone else can at least turn."""
    is_afloat = referee.war.on_board and any(unit.aboard for unit in units)
    return is_afloat and not unit_orders.destinations(referee.battle, units)


def _can_attack(referee: Referee, units: list[Unit]) -> bool:
    return any(_targets(referee, [unit]) for unit in units)


def _targets(referee: Referee, units: list[Unit]) -> list[Unit]:
    battle = referee.battle
    able = [
        unit for unit in units if not (unit.attacked or unit.aboard or unit.role is Role.SUPPORT)
    ]
    if not referee.war.on_board:
        return battle.fielded(battle.turn.other) if able else []
    enemies = (enemy for unit in able for enemy in battlefield.targets(battle, unit))
    return list(dict.fromkeys(enemies))
