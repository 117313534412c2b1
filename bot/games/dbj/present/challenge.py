"""A challenge that waits to be accepted."""

from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone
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
    text = Text(
        "dbj-challenge", player=first.player, name=bold(first.fighter.name), opponent=second.player
    )
    if match.over:
        return Reply(card=Card(text, footer=Text("dbj-over"), tone=Tone.SECRET))
    choices = tuple(
        Choice(name, name, Text(f"dbj-style.{name.lower().replace('í', 'i')}"))
        for name in building.SHIPPED
    )
    look = Button(first.fighter.name, MOVES(match.ticket, 0), telling.BADGES[0])
    return Reply(
        card=Card(text),
        rows=(
            (*buttons(match), look),
            Menu(Text("dbj-accept-as"), ACCEPT_AS(match.turn_ticket), choices),
        ),
    )


def buttons(match: Match[Duel]) -> tuple[Button, ...]:
    return (
        Button(Text("dbj-accept"), ACCEPT(match.turn_ticket), "⚔️", Style.MAIN),
        Button(Text("dbj-decline"), DECLINE(match.turn_ticket)),
    )
