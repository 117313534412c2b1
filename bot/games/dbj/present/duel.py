"""The live message, the call with its picture, and the closing line."""

from bot.chat.present.boards import live_card, waiting_for
from bot.core.markdown import Markup, mention
from bot.core.reply import Action, Button, Reply, Style
from bot.core.text import Text, Words, join, lines, small
from bot.games.dbj.present import challenge, declaring, prompts, telling, view
from bot.games.dbj.present.arena import Arena
from bot.games.dbj.present.fighter_card import MOVES
from bot.games.dbj.rules.duel import SIDES, Duel, Status
from bot.games.dbj.rules.house import HOUSE
from bot.table.match_kind import Match

TRIAL = Action("dbj.try")
REMATCH = Action("dbj.rematch")


def board(match: Match[Duel]) -> Reply:
    duel = match.state
    if duel.turn == 0:
        return challenge.board(match)
    title = Text("dbj-title", turn=duel.turn)
    body = lines(_floor(duel), *(_corner(duel, side) for side in SIDES))
    if match.over:
        return Reply(card=live_card(title, body, Text("dbj-over"), over=True))
    waiting = waiting_for(duel.duelists[side].player for side in duel.awaited_players)
    controls = prompts.buttons(match, duel.prompt) if duel.prompt else declaring.in_secret(match)
    fighters = tuple(
        Button(duel.duelists[side].fighter.name, MOVES(match.ticket, side), telling.BADGES[side])
        for side in SIDES
    )
    return Reply(card=live_card(title, body, waiting, over=False), rows=(*controls, fighters))


def call(match: Match[Duel]) -> Reply:
    duel = match.state
    ping = tuple(user_id for side in duel.awaited if (user_id := duel.duelists[side].user_id))
    users = join(", ", map(mention, ping))
    if duel.stage is Status.CHALLENGE:
        question = Text("dbj-call-accept", users=users)
        return Reply(question, rows=(challenge.buttons(match),), ping=ping)
    if duel.prompt:
        text = lines(prompts.question(duel, duel.prompt), users)
        return Reply(
            text, rows=prompts.buttons(match, duel.prompt), ping=ping, picture=_arena(duel)
        )
    side = duel.lone_declarer
    rows = declaring.in_secret(match) if side is None else declaring.in_the_open(match, side)
    return Reply(_new_turn(duel, users), rows=rows, ping=ping, picture=_arena(duel))


def finale(match: Match[Duel]) -> Reply:
    if match.state.turn == 0:
        return Reply(Text("dbj-closing.unfought"))
    again = Button(Text("dbj-rematch"), REMATCH(match.id, match.ticket), "⚔️", Style.MAIN)
    return Reply(Text("dbj-closing.fought"), rows=((again,),), picture=_arena(match.state))


def _new_turn(duel: Duel, users: Words) -> Words:
    """With the cooldowns, since the live message soon scrolls out of sight."""
    cooling = (
        small(join(" ", (telling.BADGES[side], waits)))
        for side in SIDES
        if (waits := _cooldowns(view.corner(duel, side)))
    )
    return lines(
        Text("dbj-call-declare", turn=duel.turn, distance=duel.distance, users=users),
        small(Text("dbj-first-turn")) if duel.turn == 1 else None,
        *cooling,
    )


def _arena(duel: Duel) -> Arena:
    return Arena((view.corner(duel, 0), view.corner(duel, 1)))


def _floor(duel: Duel) -> Markup:
    badges = {duel.duelists[side].space: telling.BADGES[side] for side in SIDES}
    return Markup("".join(badges.get(space, "▫️") for space in range(1, HOUSE.spaces + 1)))


def _corner(duel: Duel, side: int) -> Words:
    corner = view.corner(duel, side)
    gauges = Text(
        "dbj-gauges", life=corner.life, full=corner.full_life, ki=corner.ki, fury=corner.fury
    )
    return lines(
        join(" ", (telling.name(duel, side), Markup("·"), corner.player, _mark(duel, side))),
        join(" · ", (gauges, *corner.notes)),
        small(waits) if (waits := _cooldowns(corner)) else None,
    )


def _mark(duel: Duel, side: int) -> Markup | None:
    if duel.stage is Status.OVER:
        return Markup("🏆") if duel.winner == side else None
    return Markup("⏳" if side in duel.awaited_players else "✅")


def _cooldowns(corner: view.Corner) -> Words | None:
    return Text("dbj-cooling", moves=join(", ", corner.cooldowns)) if corner.cooldowns else None
