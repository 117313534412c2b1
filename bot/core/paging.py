"""Long lists, a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.core.reply import MAX_CHOICES, Button, Choice
from bot.core.text import Text, Words, weight

T = TypeVar("T")
ROOM = 3600
MORE = "+"
"""Before a page's number, as the value of the choice that turns to it."""
_LINES = 40


@dataclass(frozen=True)
class Page(Generic[T]):
    """The items on one page, counted from 0."""

    items: Sequence[T]
    number: int
    has_next: bool

    @property
    def caption(self) -> Text | None:
        return Text("page-number", number=self.number + 1) if self.number or self.has_next else None

    def buttons(self, action: Callable[[int], str]) -> tuple[Button, ...]:
        """Previous and Next, or nothing if the list fits one page."""
        if not self.caption:
            return ()
        return (
            Button(Text("page-previous"), action(self.number - 1), "◀️", enabled=self.number > 0),
            Button(Text("page-next"), action(self.number + 1), "▶️", enabled=self.has_next),
        )


def page_of(items: Sequence[T], number: int, size: int) -> Page[T]:
    """Page `number`, counted from 0, or the last one if the list has shrunk since."""
    last = max(len(items) - 1, 0) // size
    number = min(max(number, 0), last)
    return Page(items[number * size : (number + 1) * size], number, number < last)


def page_of_menu(
    choices: Sequence[Choice], number: int, more: Words, before: str = MORE
) -> tuple[Choice, ...]:
    """If they do not fit one menu, its last choice leads to the next page, and in the end back."""
    if len(choices) <= MAX_CHOICES:
        return tuple(choices)
    pages = math.ceil(len(choices) / (MAX_CHOICES - 1))
    page = page_of(choices, number % pages, MAX_CHOICES - 1)
    return (*page.items, Choice(more, f"{before}{(number + 1) % pages}"))


def page_of_lines(lines: Sequence[Words], number: int, room: int = ROOM) -> Page[Words]:
    """As `page_of`, with as many lines to a page as fit a card."""
    pages: list[list[Words]] = [[]]
    used = 0
    for line in lines:
        size = weight(line) + 1
        if pages[-1] and (used + size > room or len(pages[-1]) == _LINES):
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += size
    chosen = page_of(pages, number, 1)
    return Page(chosen.items[0], chosen.number, chosen.has_next)
