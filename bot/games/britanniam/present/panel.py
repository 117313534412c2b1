"""A commander's private menus and questions: which unit, where to, at whom, and whether to roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.core.paging import page_of_menu
from bot.core.reply import Action, Button, Card, Choice, Field, Form, Menu, Reply, Style
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.britanniam.present import reports
from bot.games.britanniam.present.map import Map
from bot.games.britanniam.present.proposals import task_button
from bot.games.britanniam.present.units import (
    ARROWS,
    formation_words,
    lack_of_supply,
    notes,
    points_words,
    tags,
    terrain_words,
    unit_label,
)
from bot.games.britanniam.rules import (
    battlefield,
    choices,
    combat,
    grid,
    side_orders,
    tactics,
    unit_orders,
)
from bot.games.britanniam.rules.battle import Battle, Ruleset, Unit, can_move
from bot.games.britanniam.rules.grid import Arc
from bot.games.britanniam.rules.referee import Referee
from bot.games.britanniam.rules.unit_orders import MAX_ATTACKS, PlannedAttack

PICK = Action("wargame.pick")
FINISH = Action("wargame.finish")
"""Ends the turn from the panel, and closes that."""
DELEGATE = Action("wargame.delegate")
UNIT, MOVE, FACE, TARGET, MORE = "unit", "move", "face", "target", "more"
ROLL = Action("wargame.roll")
BACK = Action("wargame.back")
MORALE_TOLD = Action("wargame.morale-told")


@dataclass(frozen=True)
class _Selection:
    """A unit or formation, and what it can be told to do."""

    name: str
    units: list[Unit]
    cells: list[str]
    targets: list[Unit]

    def value(self, kind: str, choice: object) -> str:
        return f"{kind}|{self.name}|{choice}"


def panel(referee: Referee, ticket: str, wanted: str = "", page: int = 0) -> Reply:
    """For the units `wanted`, or once they are done for the next that are not."""
    battle, on_board = referee.battle, referee.war.on_board
    if not (names := choices.idle(referee, wanted)):
        done = ((_finish(ticket, Style.MAIN),),)
        return Reply(Text("wargame-all-done"), rows=done, private=True, picture=_bare_map(referee))
    name = names[0]
    chosen = _Selection(
        name,
        choices.group(referee, name),
        choices.destinations(referee, name),
        choices.targets(referee, name),
    )
    menus = {
        MOVE: _moves(referee, chosen),
        FACE: _turns(referee, chosen) if on_board else [],
        TARGET: _targets(referee, chosen),
        UNIT: [
            Choice(label(battle, each), f"{UNIT}|{each}|", _notes(battle, each))
            for each in names[1:]
        ],
    }
    paged = partial(page_of_menu, more=Text("wargame-more"), before=chosen.value(MORE, ""))
    shown = (
        Menu(Text(f"wargame-menu.{kind}"), PICK(ticket, kind), paged(found, page))
        for kind, found in menus.items()
        if found
    )
    buttons, picture = _buttons(referee, ticket), _bare_map(referee, chosen.units, chosen.cells)
    return Reply(_text(referee, chosen), rows=(*shown, buttons), private=True, picture=picture)


def confirmation(referee: Referee, ticket: str, attacks: Sequence[PlannedAttack]) -> Reply:
    """Asks whether to attack at these chances."""
    more = Text("wargame-more-attacks", limit=MAX_ATTACKS) if len(attacks) == MAX_ATTACKS else None
    mark = unit_orders.plans_fingerprint(attacks)
    back_to = "" if attacks[1:] else attacks[0].attacker.id
    roll = Button(Text("wargame-roll"), ROLL(ticket, mark), "🎲", Style.MAIN)
    back = Button(Text("wargame-back"), BACK(ticket, back_to), "◀️")
    fighters = [unit for each in attacks for unit in (each.attacker, each.defender)]
    return Reply(
        card=Card(reports.previews(attacks), footer=more),
        rows=((roll, back),),
        private=True,
        picture=_bare_map(referee, fighters),
    )


def morale_form(ticket: str) -> Form:
    fields = tuple(
        Field(name, Text(f"wargame-form.{name}"), hint=Text("wargame-form.hint"), required=False)
        for name in ("far", "flanked")
    )
    return Form(Text("wargame-test-morale"), MORALE_TOLD(ticket), fields)


def _bare_map(referee: Referee, ringed: Sequence[Unit] = (), lit: Sequence[str] = ()) -> Map | None:
    """Without the legend, so that a phone shows it together with the menus."""
    if not referee.war.on_board:
        return None
    rings = tuple(map(referee.battle.whereabouts, ringed))
    return Map(referee.battle, with_legend=False, ringed=rings, lit=tuple(map(grid.point, lit)))


def label(battle: Battle, name: str) -> Words:
    if unit := _unit(battle, name):
        return unit_label(unit)
    return Text("wargame-formation", name=formation_words(battle, name))


def cell_label(battle: Battle, cell: str, movers: Sequence[Unit]) -> Words:
    for unit in battle.army(battle.turn):
        if unit.cell == cell and battle.kind(unit).ship and unit not in movers:
            return join(" · ", (cell, Text("wargame-aboard", ship=unit.tag)))
    terrain = battle.terrain(grid.point(cell))
    return join(" · ", (cell, terrain_words(terrain) if terrain else None))


def _text(referee: Referee, chosen: _Selection) -> Words:
    battle, on_board = referee.battle, referee.war.on_board
    first, *others = chosen.units
    are_alike = all((each.type, each.supplied) == (first.type, first.supplied) for each in others)
    leads = on_board and chosen.cells and others
    details = (
        _values(battle, first) if are_alike else None,
        None if all(each.supplied for each in chosen.units) else lack_of_supply(),
        points_words(battle),
        Text("wargame-first-leads", unit=first.tag) if leads else None,
        Text("wargame-menu-assumes") if chosen.targets and not on_board else None,
    )
    name = join(" · ", (bold(label(battle, chosen.name)), _notes(battle, chosen.name)))
    return lines(name, *(small(each) for each in details if each))


def _values(battle: Battle, unit: Unit) -> Words:
    kind, lacking = battle.kind(unit), int(not unit.supplied)
    parts = {
        "move": battlefield.allowance(battle, unit),
        "range": combat.attack_range(battle.ruleset, kind),
        "to-hit" if battle.ruleset is Ruleset.BATTLE else "attack": kind.attack - lacking,
        "defence": kind.defence - lacking,
        "morale": kind.morale,
    }
    unused = {Ruleset.CAMPAIGN: ("morale",), Ruleset.BATTLE: ("defence", "morale")}
    for name in unused.get(battle.ruleset, ()):
        del parts[name]
    return join(" · ", (Text(f"wargame-value.{name}", value=each) for name, each in parts.items()))


def _moves(referee: Referee, chosen: _Selection) -> list[Choice]:
    if referee.war.on_board:
        labels = {cell: cell_label(referee.battle, cell, chosen.units) for cell in chosen.cells}
    elif can_move(chosen.units):
        side = referee.battle.turn
        ships = {ship: Text("wargame-aboard", ship=side.tag(ship)) for ship in chosen.cells}
        labels = {"": Text("wargame-has-moved"), **ships}
    else:
        labels = {}
    return [Choice(words, chosen.value(MOVE, to)) for to, words in labels.items()]


def _turns(referee: Referee, chosen: _Selection) -> list[Choice]:
    return [
        Choice(join(" ", (ARROWS[each], Text(f"wargame-facing.{each}"))), chosen.value(FACE, each))
        for each in choices.turns(referee, chosen.name)
    ]


def _targets(referee: Referee, chosen: _Selection) -> list[Choice]:
    """A referee must be told the arc too."""
    battle = referee.battle
    return [
        Choice(
            join(" · ", (label(battle, enemy.id), Text(f"wargame-arc.{arc}") if arc else None)),
            chosen.value(TARGET, f"{enemy.id} {arc}"),
            notes(battle, enemy),
        )
        for enemy in chosen.targets
        for arc in ([""] if referee.war.on_board else list(Arc))
    ]


def _buttons(referee: Referee, ticket: str) -> tuple[Button, ...]:
    if not tactics.can_play(referee.war):
        return (_finish(ticket),)
    tasks = (task_button(ticket, task) for task in side_orders.open_tasks(referee))
    return *tasks, _finish(ticket), Button(Text("wargame-delegate"), DELEGATE(ticket), "🤖")


def _finish(ticket: str, style: Style = Style.PLAIN) -> Button:
    return Button(Text("wargame-end-turn"), FINISH(ticket), "⏭️", style)


def _unit(battle: Battle, name: str) -> Unit | None:
    return next((unit for unit in battle.units if unit.id == name), None)


def _notes(battle: Battle, name: str) -> Words:
    if unit := _unit(battle, name):
        return notes(battle, unit)
    return tags([unit for unit in battle.formation(name) if unit.side is battle.turn])
