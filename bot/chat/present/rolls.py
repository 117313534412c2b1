"""A remembered roll, as its roller, a GM and the channel each see it."""

from bot.chat.present.dice import rolls_in_brief, rolls_in_full, tone_of
from bot.core.markdown import Markup, shorten, timestamp
from bot.core.reply import Action, Button, Card, Reply, Tone
from bot.core.text import Text, Words, bold, join
from bot.table.records import Record, Visibility

AGAIN = Action("roll.again")
VIEW = Action("roll.view")
REVEAL = Action("roll.reveal")


def to_roller(record: Record) -> Reply:
    again = Button(Text("roll-again"), AGAIN(record.token), "🎲")
    if not record.is_secret:
        return Reply(card=card(record), rows=((again,),))
    if not record.seen_by(record.roller_id):
        return Reply(Text("roll-blind-sent"), rows=((again,),), private=True)
    return Reply(card=card(record), rows=((_reveal(record.token), again),), private=True)


def to_viewer(record: Record) -> Reply:
    buttons = (_reveal(record.token),) if record.is_secret else ()
    return Reply(card=card(record), rows=(buttons,), private=True)


def notice(token: str, roller_name: str, visibility: Visibility) -> Reply:
    """Made without the result, so that nothing about it can depend on the result."""
    key = "roll-notice-blind" if visibility is Visibility.BLIND else "roll-notice-gm"
    view = Button(Text("roll-view"), VIEW(token), "👁️")
    return Reply(Text(key, name=roller_name), rows=((view, _reveal(token)),))


def copy_for_gm(record: Record, channel_id: int) -> Reply:
    return Reply(Text("roll-copy", channel=Markup(f"<#{channel_id}>")), card(record))


def revealed(record: Record, revealer_name: str) -> Reply:
    text = Text("roll-revealed", name=revealer_name, time=timestamp(record.moment))
    return Reply(text, card(record))


def card(record: Record) -> Card:
    rolls = record.result.rolls
    return Card(
        rolls_in_full(rolls),
        title=shorten(_label(record), 200) or None,
        author=record.roller_name,
        footer=Text(f"roll-seen-by.{record.visibility}") if record.is_secret else None,
        tone=Tone.SECRET if record.is_secret else tone_of(rolls),
    )


def history_line(record: Record) -> Words:
    return join(
        " ",
        (
            timestamp(record.moment, "R"),
            Markup("🔒") if record.is_secret else None,
            bold(record.roller_name),
            shorten(_label(record), 40),
            rolls_in_brief(record.result.rolls),
        ),
    )


def _label(record: Record) -> str:
    """Several rolls show their own labels beside their dice."""
    rolls = record.result.rolls
    labels = (record.result.request.label, rolls[0].label if len(rolls) == 1 else "")
    return " · ".join(filter(None, labels))


def _reveal(token: str) -> Button:
    return Button(Text("roll-reveal"), REVEAL(token), "📣")
