"""The live message with its roster, and the call to whoever is next."""

from bot.core.markdown import Markup, mention
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join, lines
from bot.games.britanniam.present.attacks import unit_words
from bot.games.britanniam.present.map import Map
from bot.games.britanniam.present.telling import place
from bot.games.britanniam.rules import mustering, rounds
from bot.games.britanniam.rules.battle import Battle, Role, Stage, State, Unit, War
from bot.games.britanniam.rules.tables import Ruleset, Side
from bot.table.match_kind import Match

COMMAND = Action("wargame.command")
ROLE = Action("wargame.role")
BEGIN = Action("wargame.begin")
ORDERS = Action("wargame.orders")
END_TURN = Action("wargame.end-turn")
MORALE = Action("wargame.morale")
VERDICT = Action("wargame.verdict")
ROSTER = Action("wargame.roster")
ROSTER_PAGE = Action("wargame.roster-page")
ICONS = {Side.ROMANS: "🟥", Side.BRITONS: "🔵"}


def board(match: Match[War]) -> Reply:
    war = match.state
    page = page_of_lines(_roster(war.battle), 0)
    tone = Tone.SECRET if match.over else Tone.NEUTRAL
    card = Card(
        lines(_goal(war.battle), *page.items), _title(war.battle), footer=_status(war), tone=tone
    )
    more = (Button(Text("wargame-see-all"), ROSTER(match.ticket), "📜"),) * page.has_next
    return Reply(
        card=card, rows=() if match.over else (*_controls(match), more), picture=picture(war)
    )


def roster(match: Match[War], number: int) -> Reply:
    page = page_of_lines(_roster(match.state.battle), number)
    card = Card(lines(*page.items), _title(match.state.battle), footer=page.caption)
    return Reply(
        card=card, rows=(page.buttons(lambda to: ROSTER_PAGE(match.ticket, to)),), private=True
    )


def picture(war: War) -> Map | None:
    return Map(war.battle) if war.on_board else None


def call(match: Match[War]) -> Reply | None:
    war, battle = match.state, match.state.battle
    if war.stage is Stage.MUSTER:
        return None
    sides = {Stage.ORDERS: [battle.turn], Stage.MORALE: rounds.testing_sides(battle)}.get(
        war.stage, list(Side)
    )
    ping = tuple(dict.fromkeys(war.commanders[side] for side in sides if side in war.commanders))
    users = join(", ", map(mention, ping))
    if war.stage is Stage.ORDERS:
        text: Words = join(
            " ", (Text("wargame-call-orders", side=battle.turn.words, users=users), _points(battle))
        )
    else:
        text = (
            Text("wargame-call-morale", users=users)
            if war.stage is Stage.MORALE
            else lines(_goal(battle), Text("wargame-call-verdict", users=users))
        )
    return Reply(text, rows=_controls(match), ping=ping, picture=picture(war))


def notes(battle: Battle, unit: Unit) -> Words:
    applying = {
        "legionaries": unit.legionaries,
        "batavians": unit.batavians,
        "support": unit.role is Role.SUPPORT,
        "free": unit.role is Role.FREE,
        "shaken": unit.state is State.SHAKEN,
        "unsupplied": not unit.supplied,
        "moved": unit.moved and unit.side is battle.turn,
        "attacked": unit.attacked and unit.side is battle.turn,
    }
    return join(
        " · ",
        (
            Text("wargame-aboard", ship=unit.aboard)
            if unit.aboard
            else place(unit)
            if unit.cell
            else None,
            unit.formation,
            None if unit.leader is None else Text("wargame-leader", bonus=unit.leader),
            Text("wargame-worn", amount=unit.worn) if unit.worn else None,
            *(Text(f"wargame-note.{name}") for name, applies in applying.items() if applies),
        ),
    )


def _title(battle: Battle) -> Words:
    return battle.name or Text(f"wargame-ruleset.{battle.ruleset}")


def _goal(battle: Battle) -> Words:
    otherwise = (
        Text("wargame-limit.side", side=battle.at_limit.words)
        if isinstance(battle.at_limit, Side)
        else Text(f"wargame-limit.{battle.at_limit}")
    )
    if (objective := battle.objective) is None:
        return Text("wargame-goal", rounds=battle.rounds, result=otherwise)
    return Text(
        "wargame-objective",
        rounds=battle.rounds,
        side=objective.side.words,
        units=objective.units,
        area=objective.area.replace(":", "–"),
        result=otherwise,
    )


def _points(battle: Battle) -> Words | None:
    return (
        Text("wargame-points", points=battle.points.get(battle.turn, 0))
        if battle.ruleset is Ruleset.BATTLE
        else None
    )


def _status(war: War) -> Words:
    battle = war.battle
    if war.stage is Stage.OVER:
        return (
            Text("wargame-status.won", side=war.winner.words)
            if war.winner
            else Text("wargame-status.drawn")
        )
    if war.stage is not Stage.ORDERS:
        return Text(f"wargame-status.{war.stage}")
    return join(
        " · ",
        (
            Text(
                "wargame-status.orders",
                round=battle.round,
                rounds=battle.rounds,
                side=battle.turn.words,
            ),
            _points(battle),
        ),
    )


def _roster(battle: Battle) -> list[Words]:
    found: list[Words] = []
    for side in Side:
        losses = len(battle.losses(side))
        found.append(
            join(
                " ",
                (
                    Markup(ICONS[side]),
                    bold(side.words),
                    Text("wargame-losses", count=losses) if losses else None,
                ),
            )
        )
        found += (
            join(" · ", (unit_words(unit), notes(battle, unit))) for unit in battle.army(side)
        )
    return found


def _controls(match: Match[War]) -> tuple[tuple[Button, ...], ...]:
    war, ticket = match.state, match.turn_ticket
    match war.stage:
        case Stage.MUSTER:
            sides = tuple(
                Button(Text("wargame-command", side=side.words), COMMAND(ticket, side), ICONS[side])
                for side in Side
                if side not in war.commanders
            )
            has_guns = mustering.guns(war.battle) and not war.battle.round
            roles = tuple(
                Button(Text(f"wargame-role.{role}"), ROLE(ticket, role))
                for role in Role
                if has_guns
            )
            return roles, (*sides, Button(Text("wargame-begin"), BEGIN(ticket), "▶️", Style.MAIN))
        case Stage.MORALE:
            return ((Button(Text("wargame-test-morale"), MORALE(ticket), "🎲", Style.MAIN),),)
        case Stage.VERDICT:
            return (
                (
                    Button(Text("wargame-held"), VERDICT(ticket, 1)),
                    Button(Text("wargame-not-held"), VERDICT(ticket, 0)),
                ),
            )
    return (
        (
            Button(Text("wargame-orders"), ORDERS(ticket), "📯", Style.MAIN),
            Button(Text("wargame-end-turn"), END_TURN(ticket), "⏭️"),
        ),
    )
