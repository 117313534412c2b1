"""The buttons of a fight."""

from bot.core.reply import Action, Button, Style
from bot.core.text import Text
from bot.games.initiative.present.fighters import ICONS
from bot.games.initiative.rules.fight import Fight, Mode, Phase, Turn
from bot.table.match_kind import Match

TRY = Action("init.try")
PHASE = Action("init.phase")
PICK = Action("init.pick")
PICK_PAGE = Action("init.pick-page")
JOIN = Action("init.join")
NEXT = Action("init.next")
NEXT_HIDDEN = Action("init.next-hidden")
VIEW = Action("init.view")
VIEW_PAGE = Action("init.view-page")


def ways_in(match: Match[Fight]) -> tuple[tuple[Button, ...], ...]:
    """Two phases to a row, since a phone has no room for four."""
    if match.state.mode is Mode.CLASSIC:
        return ((Button(Text("init-join"), JOIN(match.ticket), "🎲"),),)
    phases = tuple(
        Button(Text(f"phase-{phase}"), PHASE(match.ticket, phase), ICONS[phase]) for phase in Phase
    )
    return phases[:2], phases[2:]


def advance(match: Match[Fight]) -> Button:
    label = Text("init-next" if match.state.round else "init-begin")
    return Button(label, NEXT(match.turn_ticket), "⏭️", Style.MAIN)


def end_hidden_turn(match: Match[Fight], turn: Turn) -> Button:
    action = NEXT_HIDDEN(match.ticket, turn.fighter_id, turn.round)
    return Button(Text("init-next-hidden"), action, "👻", Style.MAIN)


def view(match: Match[Fight], label: Text) -> Button:
    return Button(label, VIEW(match.ticket), "👁️")
