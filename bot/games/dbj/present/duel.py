"""The live message, and the call with its picture."""

from bot.core.markdown import Markup, mention
from bot.core.reply import Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, join, lines, small
from bot.games.dbj.present import challenge, prompts, telling, view
from bot.games.dbj.present.arena import Arena
from bot.games.dbj.present.declaring import MENU
from bot.games.dbj.present.fighter_card import MOVES
from bot.games.dbj.rules.duel import SIDES, Duel, Stage
from bot.games.dbj.rules.house import HOUSE
from bot.table.match_kind import Match


def board(match: Match[Duel]) -> Reply:
    duel = match.state
    if duel.turn == 0:
        return challenge.board(match)
    spaces = {duel.duelists[side].space: telling.BADGES[side] for side in SIDES}
    floor = Markup("".join(spaces.get(space, "▫️") for space in range(1, HOUSE.spaces + 1)))
    body = lines(floor, *(_corner(duel, side) for side in SIDES))
    if match.over:
        return Reply(
            card=Card(
                body, Text("dbj-title", turn=duel.turn), footer=Text("dbj-over"), tone=Tone.SECRET
            )
        )
    waiting = Text(
        "dbj-waiting", names=join(", ", (view.player(duel.duelists[side]) for side in duel.awaited))
    )
    lists = tuple(
        Button(duel.duelists[side].fighter.name, MOVES(match.ticket, side), telling.BADGES[side])
        for side in SIDES
    )
    return Reply(
        card=Card(body, Text("dbj-title", turn=duel.turn), footer=waiting),
        rows=(*_controls(match), lists),
    )


def call(match: Match[Duel]) -> Reply:
    duel = match.state
    ping = tuple(user_id for side in duel.awaited if (user_id := duel.duelists[side].user_id))
    users = join(", ", map(mention, ping))
    if duel.stage is Stage.CHALLENGE:
        return Reply(
            Text("dbj-call-accept", users=users), rows=(challenge.buttons(match),), ping=ping
        )
    text = (
        lines(prompts.question(duel, duel.prompt), users)
        if duel.prompt
        else Text("dbj-call-declare", turn=duel.turn, users=users)
    )
    return Reply(text, rows=_controls(match), ping=ping, picture=arena(duel))


def arena(duel: Duel) -> Arena:
    return Arena((view.corner(duel, 0), view.corner(duel, 1)))


def _corner(duel: Duel, side: int) -> Words:
    corner = view.corner(duel, side)
    ready = None if duel.stage is Stage.OVER else Markup("⏳" if side in duel.awaited else "✅")
    gauges = Text(
        "dbj-gauges", life=corner.life, full=corner.full_life, ki=corner.ki, fury=corner.fury
    )
    return lines(
        join(
            " ",
            (
                telling.name(duel, side),
                Markup("·"),
                corner.player,
                Markup("🏆") if duel.winner == side else ready,
            ),
        ),
        join(" · ", (gauges, *corner.notes)),
        small(Text("dbj-cooling", moves=join(", ", corner.cooldowns)))
        if corner.cooldowns
        else None,
    )


def _controls(match: Match[Duel]) -> tuple[tuple[Button, ...], ...]:
    if prompt := match.state.prompt:
        return prompts.buttons(match, prompt)
    return ((Button(Text("dbj-declare"), MENU(match.turn_ticket), "🤫", Style.MAIN),),)
