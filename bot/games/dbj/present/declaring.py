"""The controls with which a player declares: a private panel, or the same in the channel."""

from typing import TypeAlias

from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, Tone
from bot.core.text import Text, Words, join, lines
from bot.games.dbj.present import moves
from bot.games.dbj.rules import actions, hints, play
from bot.games.dbj.rules import duel as state
from bot.games.dbj.rules.duel import Deed, Duel, Duelist
from bot.table.match_kind import Match
from bot.table.matches import Seen

MENU = Action("dbj.menu")
DECLARE = Action("dbj.declare")
DECLARE_AT_ONCE = Action("dbj.declare-at-once")
ACT = Action("dbj.act")
ACT_AT_ONCE = Action("dbj.act-at-once")
_A_ROW = 5

Rows: TypeAlias = tuple[tuple[Button, ...] | Menu, ...]


def in_secret(match: Match[Duel]) -> Rows:
    return ((Button(Text("dbj-declare"), MENU(match.turn_ticket), "🤫", Style.MAIN),),)


def in_the_open(match: Match[Duel], side: int) -> Rows:
    """For a player whose declaration reveals the turn, so that it takes one tap."""
    return _shortcuts(match, side, ACT_AT_ONCE), _everything(match, side, ACT(match.turn_ticket))


def opened(seen: Seen[Duel]) -> Reply:
    side = play.seat_of(seen.match.state, seen.viewer.id)
    play.require_declaring(seen.match.state, side)
    return menu(seen.match, side)


def menu(match: Match[Duel], side: int) -> Reply:
    duel, own = match.state, match.state.duelists[side]
    attacks = (each for each in actions.legal(duel, side) if each.deed is Deed.ATTACK)
    page = page_of_lines([moves.in_full(own, each) for each in attacks], 0)
    more = Text("dbj-menu-more", name=own.fighter.name) if page.has_next else None
    status = Text(
        "dbj-menu-status", space=own.space, distance=duel.distance, ki=own.ki, fury=own.fury
    )
    title = Text("dbj-title", turn=duel.turn)
    card = Card(lines(status, *page.items), title, footer=more, tone=Tone.SECRET)
    rows = (
        _shortcuts(match, side, DECLARE_AT_ONCE),
        _everything(match, side, DECLARE(match.turn_ticket, 0)),
    )
    return Reply(_declared(own), card, rows, private=True)


def action_in(value: str) -> state.Action:
    deed, _, number = value.partition("|")
    return state.Action(Deed(deed), int(number))


def _value(action: state.Action) -> str:
    return f"{action.deed}|{action.number}"


def _declared(own: Duelist) -> Words | None:
    if own.declared is None:
        return None
    return Text("dbj-declared", action=moves.action_name(own.fighter, own.declared))


def _shortcuts(match: Match[Duel], side: int, pressed: Action) -> tuple[Button, ...]:
    fighter = match.state.duelists[side].fighter
    return tuple(
        Button(
            moves.action_name(fighter, action),
            pressed(match.turn_ticket, _value(action)),
            moves.icon(fighter, action),
            Style.PLAIN if place else Style.MAIN,
        )
        for place, action in enumerate(hints.likely(match.state, side)[:_A_ROW])
    )


def _everything(match: Match[Duel], side: int, picked: str) -> Menu:
    """At most 24: 12 moves of the fighter's, Barrier, Concentrate, 2 Moves and 8 Dashes."""
    choices = (_choice(match.state, side, each) for each in actions.legal(match.state, side))
    return Menu(Text("dbj-menu-all"), picked, tuple(choices))


def _choice(duel: Duel, side: int, action: state.Action) -> Choice:
    own = duel.duelists[side]
    name = moves.action_name(own.fighter, action)
    target = "🎯" if hints.reaches(duel, side, action) else None
    label = join(" ", (moves.icon(own.fighter, action), name, target))
    warning = Text("dbj-about.blocked") if hints.is_blocked(duel, side, action) else None
    return Choice(label, _value(action), join(" · ", (warning, moves.action_facts(own, action))))
