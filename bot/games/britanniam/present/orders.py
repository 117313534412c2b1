"""A commander's private menus: which unit, where to, at whom, and the chances before the roll."""

from collections.abc import Sequence

from bot.core.names import name_key
from bot.core.paging import page_of
from bot.core.reply import Action, Button, Card, Choice, Field, Form, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines, small
from bot.games.britanniam.present import attacks, board
from bot.games.britanniam.present.telling import ARROWS
from bot.games.britanniam.rules import choices, grid
from bot.games.britanniam.rules.battle import Battle, Unit
from bot.games.britanniam.rules.fighting import MAX_ATTACKS, Intent
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.tables import type_words

PICK = Action("wargame.pick")
ROLL = Action("wargame.roll")
MORALE_TOLD = Action("wargame.morale-told")
UNIT, MOVE, FACE, TARGET, MORE = "unit", "move", "face", "target", "more"
_A_PAGE = 24


def panel(referee: Referee, ticket: str, chosen: str = "", page: int = 0) -> Reply:
    """A menu's value is its kind, the units and its own choice."""
    battle, on_board = referee.battle, referee.war.on_board
    movers = choices.movers(referee)
    names = list(dict.fromkeys([*movers, *choices.attackers(referee)]))
    menus = {
        UNIT: [
            Choice(label(battle, name), f"{UNIT}|{name}|", _notes(battle, name)) for name in names
        ]
    }
    if chosen in names:
        units, cells = choices.group(referee, chosen), choices.destinations(referee, chosen)
        menus[MOVE] = [
            Choice(cell_label(battle, cell, units) if on_board else cell, f"{MOVE}|{chosen}|{cell}")
            for cell in cells
        ]
        if chosen in movers and not on_board:
            menus[MOVE].insert(0, Choice(Text("wargame-has-moved"), f"{MOVE}|{chosen}|"))
        elif on_board:
            menus[FACE] = [
                Choice(
                    join(" ", (ARROWS[each], Text(f"wargame-facing.{each}"))),
                    f"{FACE}|{chosen}|{each}",
                )
                for each in choices.turns(referee, chosen)
            ]
        menus[TARGET] = [
            Choice(
                join(" · ", (label(battle, enemy.id), Text(f"wargame-arc.{arc}") if arc else None)),
                f"{TARGET}|{chosen}|{enemy.id} {arc}",
                board.notes(battle, enemy),
            )
            for enemy in choices.targets(referee, chosen)
            for arc in ([""] if on_board else list(Arc))
        ]
    rows = tuple(
        Menu(Text(f"wargame-menu.{kind}"), PICK(ticket, kind), _paged(found, chosen, page))
        for kind, found in menus.items()
        if found
    )
    text = (
        join(" · ", (label(battle, chosen), _notes(battle, chosen)))
        if chosen in names
        else Text("wargame-pick-unit" if names else "wargame-all-done")
    )
    end_turn = Button(Text("wargame-end-turn"), board.END_TURN(ticket), "⏭️")
    hint = small(Text("wargame-menu-assumes")) if menus.get(TARGET) and not on_board else None
    return Reply(lines(text, hint), rows=(*rows, (end_turn,)), private=True)


def label(battle: Battle, name: str) -> Words:
    unit = _unit(battle, name)
    return (
        join(" ", (name, type_words(unit.type))) if unit else Text("wargame-formation", name=name)
    )


def cell_label(battle: Battle, cell: str, movers: Sequence[Unit]) -> Words:
    terrain = battle.terrain(grid.point(cell))
    ship = next(
        (unit for unit in battle.army(battle.turn) if unit.cell == cell and battle.kind(unit).ship),
        None,
    )
    where = (
        Text("wargame-aboard", ship=ship.id)
        if ship and ship not in movers
        else Text(f"wargame-terrain.{terrain.name.lower()}")
        if terrain
        else None
    )
    return join(" · ", (cell, where))


def confirmation(ticket: str, token: str, intents: Sequence[Intent]) -> Reply:
    parts = (
        lines(
            Text(
                "wargame-attacks",
                unit=attacks.unit_words(each.attacker),
                target=attacks.unit_words(each.defender),
            ),
            attacks.preview(each.plan),
        )
        for each in intents
    )
    roll = Button(Text("wargame-roll"), ROLL(ticket, token), "🎲", Style.MAIN)
    back = Button(Text("wargame-orders"), PICK(ticket, ""), "◀️")
    more = Text("wargame-more-attacks", limit=MAX_ATTACKS) if len(intents) == MAX_ATTACKS else None
    return Reply(card=Card(join("\n\n", parts), footer=more), rows=((roll, back),), private=True)


def morale_form(ticket: str) -> Form:
    fields = tuple(
        Field(name, Text(f"wargame-form.{name}"), hint=Text("wargame-form.hint"), required=False)
        for name in ("far", "flanked")
    )
    return Form(Text("wargame-test-morale"), MORALE_TOLD(ticket), fields)


def _unit(battle: Battle, name: str) -> Unit | None:
    return next((unit for unit in battle.units if unit.id == name), None)


def _notes(battle: Battle, name: str) -> Words:
    if unit := _unit(battle, name):
        return board.notes(battle, unit)
    members = [
        unit.id for unit in battle.army(battle.turn) if name_key(unit.formation) == name_key(name)
    ]
    return join(", ", (*members[:_A_PAGE], "…" if members[_A_PAGE:] else None))


def _paged(found: list[Choice], chosen: str, number: int) -> tuple[Choice, ...]:
    pages = -(-len(found) // _A_PAGE)
    more = [Choice(Text("wargame-more"), f"{MORE}|{chosen}|{number + 1}")] * (pages > 1)
    return (*page_of(found, number % pages, _A_PAGE).items, *more)
