"""The parts that every game's live message and call have in common, so that they look alike."""

from collections.abc import Callable, Iterable, Sequence

from bot.core.paging import Page, page_of_lines
from bot.core.reply import Action, Button, Card, Reply, Tone
from bot.core.text import Text, Words, join, lines

DETAILS = Action("match.details")


def live_card(title: Words, body: Words, status: Words, *, over: bool) -> Card:
    """The status says whom the match is waiting for, or that it is over."""
    return Card(body, title, footer=status, tone=Tone.SECRET if over else Tone.NEUTRAL)


def waiting_for(names: Iterable[Words]) -> Text:
    return Text("match-waiting-for", names=join(", ", names))


def see_all(first_page: Page[Words], action: str) -> tuple[Button, ...]:
    """A button, if the live message cannot hold everything."""
    return (Button(Text("match-see-all"), action, "📜"),) * first_page.has_next


def private_page(
    title: Words, entries: Sequence[Words], number: int, turn_to: Callable[[int], str]
) -> Reply:
    page = page_of_lines(entries, number)
    card = Card(lines(*page.items), title, footer=page.caption)
    return Reply(card=card, rows=(page.buttons(turn_to),), private=True)


def details_button(move_token: str | None) -> tuple[Button, ...]:
    """For a move that was told in short."""
    return (Button(Text("match-details"), DETAILS(move_token), "🔎"),) if move_token else ()
