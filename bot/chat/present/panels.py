"""A character's panel, and lasting buttons for a table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.chat.present.sheets import PAGE, counter_lines, play_button
from bot.core.paging import page_of, page_of_lines, page_of_menu
from bot.core.reply import (
    BUTTONS_A_ROW,
    MAX_CHOICES,
    MAX_ROWS,
    Action,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    Reply,
    Style,
    in_menus,
    in_rows,
)
from bot.core.text import Text, Words, join, lines
from bot.rulesets import Ruleset
from bot.table.panels import PlayPanel, TableRoll
from bot.table.records import Visibility
from bot.table.sheets.counter_changes import mark_of
from bot.table.sheets.counters import Counter
from bot.table.sheets.sheet_rolls import Listed

T = TypeVar("T")

SHOW = Action("play.show")
ROLL = Action("play.roll")
ROLL_CHOSEN = Action("play.roll-chosen")
ROLL_WITH = Action("play.roll-with")
COUNT = Action("play.count")
COUNT_CHOSEN = Action("play.count-chosen")
AMOUNT_GIVEN = Action("play.amount-given")
REST = Action("play.rest")
TABLE_ROLL = Action("panel.roll")
TABLE_CHOSEN = Action("panel.chosen")
POST = Action("panel.post")
ACTIVE = 0
"""In place of a sheet's id: the presser's active one."""
AMOUNT_FIELD = "amount"
ANY_AMOUNT = "?"
_FEW = 10
_IN_ALL_MENUS = (MAX_ROWS - 1) * MAX_CHOICES
NORMAL = "normal"
"""The mode that changes nothing."""


@dataclass(frozen=True)
class View:
    """The state of a panel, which each of its controls carries."""

    sheet_id: int
    mode: str = NORMAL
    visibility: Visibility = Visibility.PUBLIC
    rolls_page: int = 0
    counters_page: int = 0

    def __str__(self) -> str:
        return ".".join(map(str, vars(self).values()))


def view_of(written: str) -> View:
    """Converts an argument of a `custom_id`."""
    sheet_id, mode, visibility, rolls_page, counters_page = written.split(".")
    return View(int(sheet_id), mode, Visibility(visibility), int(rolls_page), int(counters_page))


def play_panel(shown: PlayPanel, view: View) -> Reply:
    """Where buttons cannot hold it all, a menu does."""
    counters = [each for each in shown.counters if each.full]
    own = shown.kind.controls(shown.sheet, str(view))
    rolling = [
        Button(each.name, ROLL(str(view), mark_of(each.text)), "🎲", Style.MAIN)
        for each in shown.rolls
    ]
    pairs = [
        (rolling, _roll_menu(shown.rolls, view)),
        (_counter_buttons(shown, counters, view), _counter_menu(shown, counters, view)),
    ]
    room = MAX_ROWS - len(own) - 1 - sum(bool(buttons) for buttons, _ in pairs)
    rows = [*own]
    for buttons, menu in pairs:
        overflows = len(buttons) > BUTTONS_A_ROW
        rows.append(tuple(buttons[:BUTTONS_A_ROW]) if room > 0 or not overflows else ())
        rows.append(menu if overflows else ())
        room -= overflows
    told = [*counter_lines(shown.kind, counters), *shown.kind.status(shown.sheet.content)]
    body = lines(*page_of_lines(told, 0).items)
    hint = None if shown.rolls or own else Text("play-no-rolls")
    card = Card(lines(body or Text("play-no-counters"), hint), shown.sheet.name)
    rests = [Button(name, REST(str(view), each), "💤") for each, name in shown.rests.items()]
    sheet = Button(Text("play-sheet"), PAGE(view.sheet_id, 0), "📜")
    switches = _switches(shown, view) if shown.rolls else ()
    return Reply(card=card, rows=(*rows, (*switches, *rests[-2:], sheet)), private=True)


def partners(roll: Listed, view: View) -> Reply:
    choices = [Choice(each.name, each.text) for each in roll.partners][:_IN_ALL_MENUS]
    hint, mark = Text("play-with", name=roll.name), mark_of(roll.text)
    menus = (Menu(hint, ROLL_WITH(str(view), mark, at), some) for at, some in in_menus(choices))
    return Reply(rows=(*menus, (Button(Text("cancel"), SHOW(str(view))),)), private=True)


def amount_form(name: Words, view: View, mark: str) -> Form:
    field = Field(AMOUNT_FIELD, Text("play-amount"), hint=Text("play-amount.hint"))
    return Form(name, AMOUNT_GIVEN(str(view), mark), (field,))


def for_a_table(title: str, rolls: Sequence[TableRoll], dialect: str) -> Reply:
    """Each button holds its own dice, so nothing is stored."""
    buttons = [
        Button(each.name, TABLE_ROLL(at, dialect, each.text), "🎲") for at, each in enumerate(rolls)
    ]
    return Reply(card=Card(Text("panel-how"), title or Text("panel-title")), rows=in_rows(buttons))


def for_a_game(title: Words, game: Ruleset, rolls: Sequence[Listed]) -> Reply:
    """The rolls of its sheet, or else its checks."""
    choices = [Choice(each.name, each.text) for each in rolls if not each.partners]
    checks = (Choice(each.keys.words, each.command) for each in game.checks.values())
    menus = (
        Menu(Text("play-pick-roll"), TABLE_CHOSEN(at, game.id), some)
        for at, some in in_menus((choices or [*checks])[:_IN_ALL_MENUS])
    )
    card = Card(Text("panel-how"), title or game.keys.words)
    return Reply(card=card, rows=(*menus, (play_button(ACTIVE),)))


def _paged(choices: Sequence[Choice], number: int) -> tuple[Choice, ...]:
    """A list that has shrunk stays on its last page."""
    return page_of_menu(
        choices, page_of(choices, number, MAX_CHOICES - 1).number, Text("play-more")
    )


def _roll_menu(rolls: Sequence[Listed], view: View) -> Menu:
    choices = _paged([Choice(each.name, mark_of(each.text)) for each in rolls], view.rolls_page)
    return Menu(Text("play-pick-roll"), ROLL_CHOSEN(str(view)), choices)


def _counter_buttons(shown: PlayPanel, counters: Sequence[Counter], view: View) -> list[Button]:
    """The first, which is hit points if there are any, gets a form for any amount as well.

    If one row cannot hold them all, each counter's most used button comes first.
    """
    buttons = {
        (each.field, sign): Button(
            join(" ", (sign, _short(shown, each))),
            COUNT(str(view), mark_of(each.field), amount),
            enabled=is_possible,
        )
        for each in counters
        for sign, amount, is_possible in (
            ("−", "-1", each.left + each.temp > 0),
            ("+", "+1", each.left < each.full),
            ("±", ANY_AMOUNT, True),
        )
        if sign != "±" or each is counters[0]
    }
    usual = (
        (each.field, "+" if each.field in shown.rising else "±" if each.is_hit_points else "−")
        for each in counters
    )
    first = {key: buttons[key] for key in usual} if len(buttons) > BUTTONS_A_ROW else {}
    return [*(first | buttons).values()]


def _short(shown: PlayPanel, counter: Counter) -> Words:
    return "♥" if counter.is_hit_points else shown.kind.label(counter.field)


def _counter_menu(shown: PlayPanel, counters: Sequence[Counter], view: View) -> Menu:
    choices = [
        Choice(
            join(" ", (sign, shown.kind.label(each.field))),
            f"{mark_of(each.field)} {amount}",
            f"{each.left} / {each.full}",
        )
        for each in counters
        for sign, amount, is_possible in (
            ("−", "-1", each.left),
            ("+", "+1", each.full - each.left),
            ("±", ANY_AMOUNT, each.full > _FEW),
        )
        if is_possible
    ]
    page = _paged(choices, view.counters_page)
    return Menu(Text("play-pick-counter"), COUNT_CHOSEN(str(view)), page)


def _switches(shown: PlayPanel, view: View) -> Iterator[Button]:
    is_set, is_open = view.mode in shown.modes, view.visibility is Visibility.PUBLIC
    if shown.modes:
        name, emoji = shown.modes.get(view.mode, Text("ruleset-term.normal")), "⚖️"
        if len(shown.modes) == 1:  # A tick box, which says what it does before it is pressed.
            (name,), emoji = shown.modes.values(), "✅" if is_set else "⬜"
        after = replace(view, mode=_after(view.mode, [NORMAL, *shown.modes]))
        yield Button(name, SHOW(str(after)), emoji, Style.MAIN if is_set else Style.PLAIN)
    yield Button(
        Text(f"play-visibility.{view.visibility}"),
        SHOW(str(replace(view, visibility=_after(view.visibility, shown.visibilities)))),
        "👁️" if is_open else "🔒",
        Style.PLAIN if is_open else Style.MAIN,
    )


def _after(current: T, cycle: Sequence[T]) -> T:
    return cycle[(cycle.index(current) + 1) % len(cycle)] if current in cycle else cycle[0]
