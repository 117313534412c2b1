"""What one person sees in private: their view of the order, and a choice of their fighters."""

from dataclasses import replace

from bot.chat.present.boards import private_page
from bot.core.actor import Actor
from bot.core.paging import page_of
from bot.core.reply import Card, Choice, Menu, Reply
from bot.core.text import Text, join
from bot.games.initiative.present import calls, controls, fighters, tracker
from bot.games.initiative.rules.fight import Fight, Fighter, Phase
from bot.table.match_kind import Match

_MENU_SIZE = 25


def view(match: Match[Fight], viewer: Actor, number: int = 0) -> Reply:
    """It repeats the call for a hidden turn, which a closed DM would have lost."""
    fight = match.state
    entries = tracker.entries(fight, viewer) or [tracker.invitation(fight)]
    page = private_page(
        tracker.title(fight), entries, number, lambda to: controls.VIEW_PAGE(match.ticket, to)
    )
    call = calls.hidden_call(match, viewer) or Reply()
    card = _for_gm(page.card) if page.card and viewer.is_gm else page.card
    return replace(page, text=call.text, card=card, rows=(*call.rows, *page.rows))


def picker(ticket: str, own: list[Fighter], phase: Phase, number: int = 0) -> Reply:
    page = page_of(own, number, _MENU_SIZE)
    choices = tuple(
        Choice(join(" ", (fighters.icon(each), each.name)), each.name) for each in page.items
    )
    menu = Menu(Text("init-pick-prompt"), controls.PICK(ticket, phase), choices)
    turning = page.buttons(lambda to: controls.PICK_PAGE(ticket, phase, to))
    return Reply(
        Text("init-pick", phase=Text(f"phase-{phase}")), rows=(menu, turning), private=True
    )


def _for_gm(card: Card) -> Card:
    return replace(card, footer=join(" · ", (Text("init-view-gm"), card.footer)))
