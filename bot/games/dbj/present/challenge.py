"""A challenge that waits to be accepted."""

from bot.chat.present.boards import live_card, waiting_for
from bot.core.reply import Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, bold
from bot.games.dbj.present import telling
from bot.games.dbj.present.fighter_card import MOVES
from bot.games.dbj.rules import building
from bot.games.dbj.rules.duel import Duel
from bot.table.match_kind import Match

ACCEPT = Action("dbj.accept")
ACCEPT_AS = Action("dbj.accept-as")
DECLINE = Action("dbj.decline")


def board(match: Match[Duel]) -> Reply:
    first, second = match.state.duelists
    title = Text("dbj-challenge-title")
    text = Text(
        "dbj-challenge", player=first.player, name=bold(first.fighter.name), opponent=second.player
    )
    if match.over:
        return Reply(card=live_card(title, text, Text("dbj-over"), over=True))
    look = Button(first.fighter.name, MOVES(match.ticket, 0), telling.BADGES[0])
    card = live_card(title, text, waiting_for([second.player]), over=False)
    return Reply(card=card, rows=((*buttons(match), look), _fighters(match)))


def buttons(match: Match[Duel]) -> tuple[Button, ...]:
    return (
        Button(Text("dbj-accept"), ACCEPT(match.turn_ticket), "⚔️", Style.MAIN),
        Button(Text("dbj-decline"), DECLINE(match.turn_ticket)),
    )


def _fighters(match: Match[Duel]) -> Menu:
    choices = (
        Choice(name, name, Text(f"dbj-style.{building.plain_key(name)}"))
        for name in building.SHIPPED
    )
    return Menu(Text("dbj-accept-as"), ACCEPT_AS(match.turn_ticket), tuple(choices))
