"""The live message, the call to whoever is next, their buttons, and the closing line."""

from typing import TypeAlias

from bot.chat.present.boards import live_card, private_page, see_all, waiting_for
from bot.core.markdown import mention
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Reply, Style
from bot.core.text import Text, Words, join, lines, small
from bot.dice import SystemDice
from bot.games.britanniam.present.map import Map
from bot.games.britanniam.present.proposals import task_button
from bot.games.britanniam.present.units import (
    army_words,
    battle_words,
    lack_of_supply,
    points_words,
    roster,
    tags,
)
from bot.games.britanniam.rules import rounds, side_orders, tactics
from bot.games.britanniam.rules.battle import (
    CAMPAIGN_MOVES,
    Battle,
    Role,
    Ruleset,
    Side,
    Stage,
    War,
    can_move,
)
from bot.games.britanniam.rules.orders import Start, Task
from bot.games.britanniam.rules.referee import Referee
from bot.table.match_kind import Match

ROSTER = Action("wargame.roster")
ROSTER_PAGE = Action("wargame.roster-page")
COMMAND = Action("wargame.command")
FACE_ALEA = Action("wargame.face-alea")
ROLE = Action("wargame.role")
BEGIN = Action("wargame.begin")
ORDERS = Action("wargame.orders")
END_TURN = Action("wargame.end-turn")
MORALE = Action("wargame.morale")
VERDICT = Action("wargame.verdict")
Row: TypeAlias = tuple[Button, ...]


def board(match: Match[War]) -> Reply:
    war = match.state
    page = page_of_lines(roster(war), 0)
    body = lines(_goal(war.battle), *page.items, _next_step(war))
    card = live_card(_title(war.battle), body, _status(war), over=match.over)
    rows = () if match.over else (*controls(match), see_all(page, ROSTER(match.ticket)))
    return Reply(card=card, rows=rows, picture=picture(war, with_legend=True))


def roster_page(match: Match[War], number: int) -> Reply:
    title, entries = _title(match.state.battle), roster(match.state)
    return private_page(title, entries, number, lambda to: ROSTER_PAGE(match.ticket, to))


def call(match: Match[War]) -> Reply | None:
    war = match.state
    if war.stage is Stage.MUSTER:
        return None
    awaited = (war.commanders[side] for side in rounds.awaited(war) if side in war.commanders)
    ping = tuple(dict.fromkeys(awaited))
    text = join(" ", (*map(mention, ping), _question(war)))
    return Reply(text, rows=controls(match), ping=ping, picture=picture(war))


def finale(war: War) -> Reply:
    return Reply(Text("wargame-closing"), picture=picture(war))


def picture(war: War, *, with_legend: bool = False) -> Map | None:
    return Map(war.battle, with_legend) if war.on_board else None


def set_up(start: Start) -> Reply | None:
    """A refereed battle keeps no map, so its scenario's is shown once, for the players to copy."""
    if start.on_board or not start.battle.map:
        return None
    return Reply(lines(Text("wargame-set-up"), _goal(start.battle)), picture=Map(start.battle))


def _title(battle: Battle) -> Words:
    number = Text("wargame-round", round=battle.round) if battle.round else None
    return join(" · ", (battle_words(battle), number))


def _question(war: War) -> Words:
    battle = war.battle
    if war.stage is Stage.MORALE:
        return Text("wargame-call-morale")
    if war.stage is Stage.VERDICT:
        return lines(Text("wargame-call-verdict"), _goal(battle))
    progress = Text("wargame-round-of", round=battle.round, rounds=battle.rounds)
    details = join(" · ", (progress, points_words(battle), _holding(war)))
    return lines(Text("wargame-call-orders", side=battle.turn.words), small(details), _supply(war))


def _supply(war: War) -> Words | None:
    """Who is cut off and what that does. A referee also has it checked as each round starts."""
    battle = war.battle
    if battle.ruleset is not Ruleset.CAMPAIGN:
        return None
    cut_off = [unit for unit in battle.units if unit.alive and not unit.supplied]
    must_check = not war.on_board and battle.turn is Side.ROMANS
    zones = {name: CAMPAIGN_MOVES[name] for name in ("infantry", "cavalry")}
    rule = join(" ", (Text("wargame-supply.rule", **zones), lack_of_supply()))
    return lines(
        Text("wargame-happened.unsupplied", units=tags(cut_off)) if cut_off else None,
        Text("wargame-supply.check") if must_check else None,
        small(rule) if cut_off or must_check else None,
    )


def _holding(war: War) -> Words | None:
    if not (war.on_board and (objective := war.battle.objective)):
        return None
    count = rounds.holding(war.battle, objective)
    return Text(
        "wargame-holding", side=army_words(objective.side), count=count, needed=objective.units
    )


def _goal(battle: Battle) -> Words:
    if isinstance(battle.at_limit, Side):
        otherwise = Text("wargame-limit.side", side=battle.at_limit.words)
    else:
        otherwise = Text(f"wargame-limit.{battle.at_limit}")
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


def _next_step(war: War) -> Words | None:
    if war.stage is not Stage.MUSTER:
        return None
    if not all(war.battle.army(side) for side in Side):
        return join("", ("\n", Text("wargame-add-units")))
    return join("", ("\n", Text("wargame-needs-role"))) if war.battle.unassigned_guns else None


def _status(war: War) -> Words:
    if war.stage is Stage.OVER:
        return Text("wargame-status.over")
    if not (sides := rounds.awaited(war)):
        return Text("wargame-status.ready")
    waiting = waiting_for(Text("wargame-awaited", side=side.words) for side in sides)
    return join(" · ", (waiting, points_words(war.battle) if war.stage is Stage.ORDERS else None))


def controls(match: Match[War]) -> tuple[Row, ...]:
    """The blue button is the usual next step."""
    war, ticket = match.state, match.turn_ticket
    match war.stage:
        case Stage.MUSTER:
            return _seats(war, ticket), _roles(war, ticket), _begin(war, ticket)
        case Stage.ORDERS:
            return _orders(war, ticket)
        case Stage.MORALE:
            return ((Button(Text("wargame-test-morale"), MORALE(ticket), "🎲", Style.MAIN),),)
        case Stage.VERDICT:
            held = Button(Text("wargame-held"), VERDICT(ticket, 1))
            return ((held, Button(Text("wargame-not-held"), VERDICT(ticket, 0))),)
    return ()


def _orders(war: War, ticket: str) -> tuple[Row, ...]:
    """Blue goes from advancing to attacking to ending the turn, where Alea can plan for a side."""
    tasks = side_orders.open_tasks(Referee(war, tactics.ALEA, SystemDice()))
    is_fresh = can_move(war.battle.army(war.battle.turn))
    usual = next((task for task in tasks if is_fresh or task is Task.ATTACK), None)
    by_hand = not tactics.can_play(war)
    to_all = tuple(task_button(ticket, task, _blue_if(task is usual)) for task in tasks)
    to_one = Button(Text("wargame-orders"), ORDERS(ticket), "📯", _blue_if(by_hand))
    end = Button(Text("wargame-end-turn"), END_TURN(ticket), "⏭️", _blue_if(not (usual or by_hand)))
    return to_all, (to_one, end)


def _blue_if(is_next: bool) -> Style:
    return Style.MAIN if is_next else Style.PLAIN


def _seats(war: War, ticket: str) -> Row:
    if not war.open_sides:
        return ()
    side = war.open_sides[0]
    label = Text("wargame-command", side=side.words)
    seat = Button(label, COMMAND(ticket, side), side.icon, Style.MAIN)
    alone = Button(Text("wargame-face-alea"), FACE_ALEA(ticket), "🤖")
    return (seat, alone) if tactics.can_play(war) else (seat,)


def _roles(war: War, ticket: str) -> Row:
    if not war.battle.guns:
        return ()
    return tuple(Button(Text(f"wargame-role.{role}"), ROLE(ticket, role)) for role in Role)


def _begin(war: War, ticket: str) -> Row:
    if war.open_sides or war.battle.unassigned_guns:
        return ()
    return (Button(Text("wargame-begin"), BEGIN(ticket), "▶️", Style.MAIN),)
