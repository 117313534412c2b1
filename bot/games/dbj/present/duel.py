"""The live message, the call with its picture, and each player's private menu."""

from bot.core.markdown import Markup, mention
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.present import moves, telling, view
from bot.games.dbj.present.arena import Arena
from bot.games.dbj.rules import actions, building, combos
from bot.games.dbj.rules import duel as state
from bot.games.dbj.rules.duel import SIDES, Answer, Deed, Duel, Job, Prompt, Stage
from bot.games.dbj.rules.fighter import Fighter
from bot.games.dbj.rules.house import HOUSE
from bot.table.match_kind import Match

ACCEPT = Action("dbj.accept")
ACCEPT_AS = Action("dbj.accept-as")
DECLINE = Action("dbj.decline")
MENU = Action("dbj.menu")
DECLARE = Action("dbj.declare")
ANSWER = Action("dbj.answer")
MOVES = Action("dbj.moves")
FIGHTER_PAGE = Action("dbj.fighter-page")
_A_ROW = 4


def board(match: Match[Duel]) -> Reply:
    duel = match.state
    if duel.turn == 0:
        return _challenge(match)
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
        return Reply(Text("dbj-call-accept", users=users), rows=(_accepting(match),), ping=ping)
    text = (
        lines(_question(duel, duel.prompt), users)
        if duel.prompt
        else Text("dbj-call-declare", turn=duel.turn, users=users)
    )
    return Reply(text, rows=_controls(match), ping=ping, picture=arena(duel))


def arena(duel: Duel) -> Arena:
    return Arena((view.corner(duel, 0), view.corner(duel, 1)))


def menu(match: Match[Duel], side: int) -> Reply:
    duel, own = match.state, match.state.duelists[side]
    legal = actions.legal(duel, side)
    steps = [each for each in legal if each.deed in (Deed.MOVE, Deed.DASH)]
    deeds = [each for each in legal if each not in steps]

    def choice(action: state.Action) -> Choice:
        label = join(" ", (moves.icon(own.fighter, action), moves.action_name(own.fighter, action)))
        return Choice(label, f"{action.deed}|{action.number}", moves.action_facts(own, action))

    rows = tuple(
        Menu(prompt, DECLARE(match.turn_ticket, row), tuple(map(choice, group)))
        for row, (prompt, group) in enumerate(
            ((Text("dbj-menu-act"), deeds), (Text("dbj-menu-move"), steps))
        )
        if group
    )
    listed = page_of_lines(
        [moves.in_full(own, each) for each in deeds if each.deed is Deed.ATTACK], 0
    ).items
    status = Text(
        "dbj-menu-status", space=own.space, distance=duel.distance, ki=own.ki, fury=own.fury
    )
    declared = (
        Text("dbj-declared", action=moves.action_name(own.fighter, own.declared))
        if own.declared
        else None
    )
    return Reply(
        declared,
        Card(lines(status, *listed), Text("dbj-title", turn=duel.turn), tone=Tone.SECRET),
        rows,
        private=True,
    )


def chosen_action(value: str) -> state.Action:
    deed, _, number = value.partition("|")
    return state.Action(Deed(deed), int(number))


def fighter_card(fighter: Fighter, number: int = 0, ticket: str = "", side: int = 0) -> Reply:
    """A fighter in a duel may be long enough for pages. The shipped ones are not."""
    page = page_of_lines(moves.described(fighter), number)
    credit = (
        Text("dbj-credit.nappa" if fighter == building.USUAL else "dbj-credit.own")
        if fighter.shipped
        else None
    )
    card = Card(lines(*page.items), fighter.name, footer=credit or page.caption)
    return Reply(
        card=card, rows=(page.buttons(lambda to: FIGHTER_PAGE(ticket, side, to)),), private=True
    )


def _challenge(match: Match[Duel]) -> Reply:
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
            (*_accepting(match), look),
            Menu(Text("dbj-accept-as"), ACCEPT_AS(match.turn_ticket), choices),
        ),
    )


def _accepting(match: Match[Duel]) -> tuple[Button, ...]:
    return (
        Button(Text("dbj-accept"), ACCEPT(match.turn_ticket), "⚔️", Style.MAIN),
        Button(Text("dbj-decline"), DECLINE(match.turn_ticket)),
    )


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
    if (prompt := match.state.prompt) is None:
        return ((Button(Text("dbj-declare"), MENU(match.turn_ticket), "🤫", Style.MAIN),),)
    buttons = [
        Button(
            _answer(match.state, prompt, each),
            ANSWER(match.turn_ticket, number),
            style=Style.PLAIN if each.choice is state.Choice.DECLINE else Style.MAIN,
        )
        for number, each in enumerate(prompt.answers)
    ]
    return tuple(tuple(buttons[start : start + _A_ROW]) for start in range(0, len(buttons), _A_ROW))


def _question(duel: Duel, prompt: Prompt) -> Words:
    task, name = duel.agenda[0], telling.name(duel, prompt.side)
    if task.job is Job.REACT:
        dodges = any(each.dodges for each in duel.duelists[1 - prompt.side].stances)
        return Text(
            "dbj-ask.burst-hits"
            if combos.burst_would_hit(duel.distance, dodges)
            else "dbj-ask.burst-misses",
            name=name,
        )
    if task.clause:
        return Text("dbj-ask.clause", name=name, clause=moves.clause(task.clause))
    own = duel.duelists[prompt.side]
    offered = (
        state.Action(Deed.ATTACK, each.attack)
        for each in prompt.answers
        if each.choice is state.Choice.ATTACK
    )
    facts = (
        small(join(": ", (moves.action_name(own.fighter, each), moves.action_facts(own, each))))
        for each in offered
    )
    return lines(Text("dbj-ask.combo", name=name, distance=duel.distance), *facts)


def _answer(duel: Duel, prompt: Prompt, answer: Answer) -> Words:
    if answer.effect:
        clause = duel.agenda[0].clause
        words = moves.effect(answer.effect)
        return (
            Text("dbj-overload", ki=clause.overload, effect=words)
            if clause and clause.overload
            else words
        )
    if answer.choice is state.Choice.ATTACK:
        return moves.action_name(
            duel.duelists[prompt.side].fighter, state.Action(Deed.ATTACK, answer.attack)
        )
    return Text("dbj-deed.burst" if answer.choice is state.Choice.BURST else "dbj-no")
