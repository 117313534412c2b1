"""What the channel sees: the live message, and the call to whoever is next."""

from dataclasses import replace

from bot.chat.present.boards import live_card, waiting_for
from bot.core.markdown import Markup, mention
from bot.core.reply import Action, Button, Choice, Menu, Reply, Style
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.present import controls
from bot.games.dbj.present.arena import BADGES, Arena, duelist_view, fighter_name, label
from bot.games.dbj.present.moves import FIGHTER_PAGE, MOVES, fighter_card
from bot.games.dbj.rules import parser
from bot.games.dbj.rules.duel import SIDES, Duel, Status
from bot.games.dbj.rules.fighter import HOUSE
from bot.table.match_kind import Match

TRIAL = Action("dbj.try")
SPAR = Action("dbj.spar")
REMATCH = Action("dbj.rematch")
ACCEPT = Action("dbj.accept")
ACCEPT_AS = Action("dbj.accept-as")
DECLINE = Action("dbj.decline")


def board(match: Match[Duel]) -> Reply:
    duel = match.state
    if duel.turn == 0:
        return _challenge_board(match)
    title = Text("dbj-title", turn=duel.turn)
    body = lines(_arena_line(duel), *(_duelist_lines(duel, side) for side in SIDES))
    if match.over:
        return Reply(card=live_card(title, body, Text("dbj-over"), over=True))
    waiting = waiting_for(duel.duelists[side].player for side in duel.awaited_players)
    if duel.prompt:
        asked = fighter_name(duel, duel.prompt.side)
        body = join("\n\n", (body, controls.question(duel, duel.prompt, asked)))
    rows = (*controls.rows(match), controls.fighter_buttons(match))
    return Reply(card=live_card(title, body, waiting, over=False), rows=rows)


def call(match: Match[Duel]) -> Reply:
    duel = match.state
    ping = tuple(user_id for side in duel.awaited if (user_id := duel.duelists[side].user_id))
    users = join(", ", map(mention, ping))
    if duel.stage is Status.CHALLENGE:
        question = Text("dbj-call-accept", users=users)
        return Reply(question, rows=_challenge_rows(match), ping=ping)
    if duel.prompt:
        text = controls.question(duel, duel.prompt, join(" ", (BADGES[duel.prompt.side], users)))
    else:
        text = _new_turn(duel, users)
    rows = controls.rows(match, duel.lone_declarer)
    return Reply(text, rows=rows, ping=ping, picture=_arena(duel))


def finale(match: Match[Duel]) -> Reply:
    if match.state.turn == 0:
        return Reply(Text("dbj-closing.unfought"))
    again = Button(Text("dbj-rematch"), REMATCH(match.id, match.ticket), "⚔️", Style.MAIN)
    return Reply(Text("dbj-closing.fought"), rows=((again,),), picture=_arena(match.state))


def moves_of(match: Match[Duel], side: int, page: int = 0) -> Reply:
    """In private, with a button to the opponent's."""
    duel, other = match.state, 1 - side
    shown = fighter_card(duel.duelists[side].fighter, page, match.ticket, side)
    if duel.turn == 0:
        return shown
    turn_to = Button(label(duel, other), FIGHTER_PAGE(match.ticket, other, 0), BADGES[other])
    return replace(shown, rows=(*shown.rows, (turn_to,)))


def _new_turn(duel: Duel, users: Words) -> Words:
    """With the cooldowns, since the live message soon scrolls out of sight."""
    waits = (
        join(" ", (BADGES[side], cooldowns))
        for side in SIDES
        if (cooldowns := duelist_view(duel, side).cooldowns)
    )
    return lines(
        Text("dbj-call-declare", turn=duel.turn, distance=duel.distance, users=users),
        small(Text("dbj-first-turn")) if duel.turn == 1 else None,
        _cooldown_line(join(" ", waits)),
    )


def _cooldown_line(waits: Words) -> Words | None:
    return small(Text("dbj-cooling", moves=waits)) if waits else None


def _arena(duel: Duel) -> Arena:
    return Arena((duelist_view(duel, 0), duelist_view(duel, 1)))


def _arena_line(duel: Duel) -> Markup:
    badges = {duel.duelists[side].space: BADGES[side] for side in SIDES}
    return Markup("".join(badges.get(space, "▫️") for space in range(1, HOUSE.spaces + 1)))


def _duelist_lines(duel: Duel, side: int) -> Words:
    view = duelist_view(duel, side)
    gauges = Text("dbj-gauges", life=view.life, full=view.full_life, ki=view.ki, fury=view.fury)
    name = fighter_name(duel, side, apart=False)
    return lines(
        join(" ", (name, Markup("·"), view.player, _mark(duel, side))),
        join(" · ", (gauges, *view.notes)),
        _cooldown_line(view.cooldowns),
    )


def _mark(duel: Duel, side: int) -> Markup | None:
    if duel.stage is Status.OVER:
        return Markup("🏆") if duel.winner == side else None
    return Markup("⏳" if side in duel.awaited_players else "✅")


def _challenge_board(match: Match[Duel]) -> Reply:
    first, second = match.state.duelists
    title = Text("dbj-challenge-title")
    text = Text(
        "dbj-challenge", player=first.player, name=bold(first.fighter.name), opponent=second.player
    )
    if match.over:
        return Reply(card=live_card(title, text, Text("dbj-over"), over=True))
    card = live_card(title, text, waiting_for([second.player]), over=False)
    return Reply(card=card, rows=_challenge_rows(match))


def _challenge_rows(match: Match[Duel]) -> tuple[tuple[Button, ...], Menu]:
    buttons = (
        Button(Text("dbj-accept"), ACCEPT(match.turn_ticket), "⚔️", Style.MAIN),
        Button(Text("dbj-decline"), DECLINE(match.turn_ticket)),
        Button(match.state.duelists[0].fighter.name, MOVES(match.ticket, 0), BADGES[0]),
    )
    choices = (
        Choice(name, name, Text(f"dbj-style.{parser.plain_key(name)}")) for name in parser.SHIPPED
    )
    return buttons, Menu(Text("dbj-accept-as"), ACCEPT_AS(match.turn_ticket), tuple(choices))
