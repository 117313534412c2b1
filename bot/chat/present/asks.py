"""The message in which the answers to `/gm ask` gather."""

from bot.chat.present.dice import roll_in_line, rolls_in_brief
from bot.core.markdown import Markup, code, shorten
from bot.core.reply import Action, Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join, lines, small, weight
from bot.rulesets import wording
from bot.table.asks import Ask
from bot.table.checks import rolled_in
from bot.table.records import Record

ANSWER = Action("ask.answer")
VIEW = Action("ask.view")
REVEAL = Action("ask.reveal")
_NOBODY = 0
_ROOM = 3000


def ask_message(ask: Ask) -> Reply:
    buttons = [Button(Text("ask-roll"), ANSWER(ask.token), "🎲", Style.MAIN)]
    if ask.blind:
        buttons.append(Button(Text("roll-view"), VIEW(ask.token), "👁️"))
        buttons.append(Button(Text("roll-reveal"), REVEAL(ask.token), "📣"))
    return Reply(card=_card(ask, _request(ask), _NOBODY, Tone.NEUTRAL), rows=(tuple(buttons),))


def to_gm(ask: Ask, gm_id: int) -> Reply:
    # Its dice are the asker's secret; a GM sees them in the answers that they may see.
    return Reply(card=_card(ask, None, gm_id, Tone.SECRET), private=True)


def _request(ask: Ask) -> Words:
    dice = code(shorten(ask.dice, 300))
    if not ask.blind:
        return dice
    if not any(record.revealed for record in ask.answers):
        return Text("ask-blind")
    some_secret = any(record.is_secret for record in ask.answers)
    return lines(dice, small(Text("ask-partly-revealed")) if some_secret else None)


def _card(ask: Ask, request: Words | None, viewer_id: int, tone: Tone) -> Card:
    room = _ROOM // max(len(ask.answers), 1)
    answers = lines(*(_answer(record, viewer_id, room) for record in ask.answers))
    body = lines(request, answers or Text("ask-no-answers"))
    return Card(body, ask.label or None, Text("ask-by", name=ask.asker_name), tone=tone)


def _answer(record: Record, viewer_id: int, room: int) -> Words:
    if not record.seen_by(viewer_id):
        return join(" ", (bold(record.roller_name), Markup("🔒")))
    rolls = record.result.rolls
    name = bold(shorten(record.result.character or record.roller_name, 32))
    first, *others = rolled_in(record.result)
    if first.verdict and not others:
        shown = (wording.in_line(first, detail) for detail in (2, 1))
        fitting = (each for each in shown if weight(each) < room - 40)
        return join(" ", (name, next(fitting, wording.in_line(first, 0))))
    if not others:
        natural = wording.natural_of(first.roll)
        line = roll_in_line(first.roll, min(room - 40, 200))
        return join(" ", (name, join(" · ", (line, natural))))
    return join(" ", (name, rolls_in_brief(rolls)))
