"""A player's private menu."""

from bot.core.paging import page_of_lines
from bot.core.refusal import Refusal
from bot.core.reply import Action, Card, Choice, Menu, Reply, Tone
from bot.core.text import Text, join, lines
from bot.games.dbj.present import moves
from bot.games.dbj.rules import actions, play
from bot.games.dbj.rules import duel as state
from bot.games.dbj.rules.duel import Deed, Duel
from bot.table.match_kind import Match
from bot.table.matches import Seen

MENU = Action("dbj.menu")
DECLARE = Action("dbj.declare")


def opened(seen: Seen[Duel]) -> Reply:
    if (side := seen.match.state.side_of(seen.viewer.id)) is None:
        raise Refusal("dbj-not-in-duel")
    play.require_declaring(seen.match.state, side)
    return menu(seen.match, side)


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
    page = page_of_lines(
        [moves.in_full(own, each) for each in deeds if each.deed is Deed.ATTACK], 0
    )
    more = Text("dbj-menu-more", name=own.fighter.name) if page.has_next else None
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
        Card(
            lines(status, *page.items),
            Text("dbj-title", turn=duel.turn),
            footer=more,
            tone=Tone.SECRET,
        ),
        rows,
        private=True,
    )


def chosen_action(value: str) -> state.Action:
    deed, _, number = value.partition("|")
    return state.Action(Deed(deed), int(number))
