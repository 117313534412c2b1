"""A fighter's modifiers and moves."""

from bot.core.paging import page_of_lines
from bot.core.reply import Action, Card, Reply
from bot.core.text import Text, lines
from bot.games.dbj.present import moves
from bot.games.dbj.rules import building
from bot.games.dbj.rules.fighter import Fighter

MOVES = Action("dbj.moves")
FIGHTER_PAGE = Action("dbj.fighter-page")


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
