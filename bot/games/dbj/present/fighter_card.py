"""A fighter's modifiers and moves."""

from bot.chat.present.boards import private_page
from bot.core.reply import Action, Reply
from bot.core.text import Text, small
from bot.games.dbj.present import moves
from bot.games.dbj.rules import building
from bot.games.dbj.rules.fighter import Fighter

MOVES = Action("dbj.moves")
FIGHTER_PAGE = Action("dbj.fighter-page")


def fighter_card(fighter: Fighter, number: int = 0, ticket: str = "", side: int = 0) -> Reply:
    """A fighter in a duel may be long enough for pages. The shipped ones are not."""
    entries = moves.described(fighter)
    if fighter.shipped:
        is_nappa = fighter == building.USUAL
        entries.append(small(Text("dbj-credit.nappa" if is_nappa else "dbj-credit.own")))
    return private_page(fighter.name, entries, number, lambda to: FIGHTER_PAGE(ticket, side, to))
