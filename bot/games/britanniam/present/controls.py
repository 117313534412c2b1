"""The buttons of the live message and of the call. The blue one is the usual next step."""

from typing import TypeAlias

from bot.core.reply import Action, Button, Style
from bot.core.text import Text
from bot.games.britanniam.present.roster import ICONS
from bot.games.britanniam.rules import tactics
from bot.games.britanniam.rules.battle import Role, Stage, War
from bot.table.match_kind import Match

COMMAND = Action("wargame.command")
FACE_ALEA = Action("wargame.face-alea")
ROLE = Action("wargame.role")
BEGIN = Action("wargame.begin")
ORDERS = Action("wargame.orders")
END_TURN = Action("wargame.end-turn")
MORALE = Action("wargame.morale")
VERDICT = Action("wargame.verdict")

Row: TypeAlias = tuple[Button, ...]


def controls(match: Match[War]) -> tuple[Row, ...]:
    war, ticket = match.state, match.turn_ticket
    match war.stage:
        case Stage.MUSTER:
            return _seats(war, ticket), _roles(war, ticket), _begin(war, ticket)
        case Stage.ORDERS:
            orders = Button(Text("wargame-orders"), ORDERS(ticket), "📯", Style.MAIN)
            return ((orders, end_turn(ticket)),)
        case Stage.MORALE:
            return ((Button(Text("wargame-test-morale"), MORALE(ticket), "🎲", Style.MAIN),),)
        case Stage.VERDICT:
            held = Button(Text("wargame-held"), VERDICT(ticket, 1))
            return ((held, Button(Text("wargame-not-held"), VERDICT(ticket, 0))),)
    return ()


def end_turn(ticket: str, style: Style = Style.PLAIN) -> Button:
    return Button(Text("wargame-end-turn"), END_TURN(ticket), "⏭️", style)


def _seats(war: War, ticket: str) -> Row:
    seats = tuple(
        Button(
            Text("wargame-command", side=side.words), COMMAND(ticket, side), ICONS[side], Style.MAIN
        )
        for side in war.open_sides[:1]
    )
    alone = Button(Text("wargame-face-alea"), FACE_ALEA(ticket), "🤖")
    return (*seats, alone) if seats and tactics.can_play(war) else seats


def _roles(war: War, ticket: str) -> Row:
    if not war.battle.guns:
        return ()
    return tuple(Button(Text(f"wargame-role.{role}"), ROLE(ticket, role)) for role in Role)


def _begin(war: War, ticket: str) -> Row:
    if war.open_sides or war.battle.unassigned_guns:
        return ()
    return (Button(Text("wargame-begin"), BEGIN(ticket), "▶️", Style.MAIN),)
