"""The buttons that a conflict's live message and its calls share."""

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, join
from bot.games.solar.rules.conflict.state import Conflict, Question, Side, Stage
from bot.table.match_kind import Match

JOIN = Action("conflict.join")
JOIN_AS = Action("conflict.join-as")
DECLARE = Action("conflict.declare")
ALL_READY = Action("conflict.all-ready")
LOCK = Action("conflict.lock")
ANSWER = Action("conflict.answer")
EXTEND = Action("conflict.extend")
AGREE = Action("conflict.agree")
CONSENT = Action("conflict.consent")
PAGE = Action("conflict.page")
OPEN_PAGES = Action("conflict.pages")
ICONS = {Side.SUN: "☀️", Side.MOON: "🌙"}
_A_MENU = 25


def side_words(side: Side) -> Words:
    return join(" ", (Markup(ICONS[side]), Text(f"solar-side.{side}")))


def declare_button(match: Match[Conflict]) -> Button:
    style = Style.MAIN if match.state.has_both_sides else Style.PLAIN
    return Button(Text("solar-declare"), DECLARE(match.turn_ticket), "✏️", style)


def join_buttons(match: Match[Conflict]) -> tuple[Button, ...]:
    """While a side is empty, joining it is the next step."""
    empty = next((side for side in Side if not match.state.characters(side)), None)
    return tuple(
        Button(
            Text("solar-join", side=Text(f"solar-side.{side}")),
            JOIN(match.ticket, side),
            ICONS[side],
            Style.MAIN if side is empty else Style.PLAIN,
        )
        for side in Side
        if match.state.is_declaring
    )


def who_joins(ticket: str, side: Side, names: list[str]) -> Reply:
    choices = tuple(Choice(name, name) for name in names[:_A_MENU])
    menu = Menu(Text("solar-choose"), JOIN_AS(ticket, side), choices)
    return Reply(Text("solar-who-joins", side=side_words(side)), rows=(menu,), private=True)


def controls(match: Match[Conflict]) -> tuple[tuple[Button, ...], ...]:
    conflict, ticket = match.state, match.turn_ticket
    if conflict.question:
        return _answers(ticket, conflict.question)
    if conflict.stage is Stage.DECIDED:
        extend = Button(Text("solar-extend"), EXTEND(ticket), "⚔️", Style.MAIN)
        return ((extend, Button(Text("solar-accept"), AGREE(ticket))),)
    ready = Button(Text("solar-ready"), ALL_READY(ticket), "✅")
    lock = (Button(Text("solar-lock"), LOCK(ticket), "🔒"),) * conflict.has_both_sides
    return ((declare_button(match), ready, *lock),)


def _answers(ticket: str, question: Question) -> tuple[tuple[Button, ...], ...]:
    pass_ = Button(Text("solar-pass"), ANSWER(ticket, 0))
    if question.most is None:
        return ((Button(Text("solar-bid"), ANSWER(ticket, 1), style=Style.MAIN), pass_),)
    blows = (
        Button(Markup(f"+{points}"), ANSWER(ticket, points), "💪")
        for points in range(1, question.most + 1)
    )
    return tuple(blows), (pass_,)
