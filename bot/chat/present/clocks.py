"""A progress clock as a picture with buttons, and as one line of a list."""

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join
from bot.drawing.clock import ClockFace
from bot.table.clocks import ProgressClock
from bot.table.documents import Found

TICK = Action("clock.tick")
REVEAL = Action("clock.reveal")


def drawn(found: Found[ProgressClock]) -> Reply:
    """No button is ever disabled, since the clock may have moved elsewhere."""
    clock = found.value
    state = Text("clock-state", filled=clock.filled, segments=clock.segments)
    buttons = [
        Button(Markup("−"), TICK(found.handle, -1)),
        Button(Markup("+"), TICK(found.handle, 1), style=Style.MAIN),
    ]
    if found.secret:
        buttons.append(Button(Text("clock-reveal"), REVEAL(found.handle)))
    return Reply(
        card=Card(state, found.name, tone=Tone.SECRET if found.secret else Tone.NEUTRAL),
        rows=(tuple(buttons),),
        private=found.secret,
        picture=ClockFace(clock.segments, clock.filled, join(": ", (found.name, state))),
    )


def line(found: Found[ProgressClock]) -> Words:
    clock = found.value
    dots = Markup("●" * clock.filled + "○" * (clock.segments - clock.filled))
    count = Markup(f"{clock.filled} / {clock.segments}")
    return join(" ", (bold(found.name), dots, count, Markup("🔒" * found.secret)))
