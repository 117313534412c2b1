"""What Alea says, before it has a language or Discord's shape."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, TypeAlias

from bot.core.text import Words


@dataclass(frozen=True)
class Action:
    """What a button, menu or form does.

    Its name and arguments are the whole `custom_id`, so nothing is kept in memory. Buttons
    stay in channels for years: never rename an action or reorder its arguments.
    """

    name: str

    def __call__(self, *args: str | int) -> str:
        return ":".join([self.name, *map(str, args)])


class Style(Enum):
    """How much a button stands out."""

    PLAIN = auto()
    MAIN = auto()
    DANGER = auto()


class Tone(Enum):
    """The colour of a card's edge."""

    NEUTRAL = 0x5865F2
    GOOD = 0x2DA160
    BAD = 0xD83C3E
    SECRET = 0x80848E


@dataclass(frozen=True)
class Button:
    """`action` is the `custom_id` that an `Action` made."""

    label: Words
    action: str
    emoji: str | None = None
    style: Style = Style.PLAIN
    enabled: bool = True


@dataclass(frozen=True)
class Choice:
    """An entry of a menu or of autocomplete."""

    label: Words
    value: str
    note: Words | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    """A row from which one choice is picked, or up to `most`."""

    prompt: Words
    action: str
    choices: tuple[Choice, ...]
    most: int = 1
    least: int = 1


Rows: TypeAlias = tuple[tuple[Button, ...] | Menu, ...]
MAX_ROWS = 5
BUTTONS_A_ROW = 5
MAX_CHOICES = 25


def in_rows(buttons: Sequence[Button], size: int = BUTTONS_A_ROW) -> tuple[tuple[Button, ...], ...]:
    return tuple(tuple(buttons[at : at + size]) for at in range(0, len(buttons), size))


def in_menus(choices: Sequence[Choice]) -> Iterator[tuple[int, tuple[Choice, ...]]]:
    """The choices of each menu, after the index of its first, which tells their actions apart."""
    for start in range(0, len(choices), MAX_CHOICES):
        yield start, tuple(choices[start : start + MAX_CHOICES])


@dataclass(frozen=True)
class Card:
    """An embed, or in a layout a container."""

    body: Words
    title: Words | None = None
    author: Words | None = None
    footer: Words | None = None
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True)
class File:
    """An attachment. `description` is for those who cannot see it."""

    name: str
    content: bytes
    description: Words | None = None


Say: TypeAlias = Callable[[Words], str]


class Picture(Protocol):
    """Drawn only when it is sent, away from the event loop and in the reader's language."""

    @property
    def description(self) -> Words:
        """For those who cannot see it."""

    def draw(self, say: Say) -> bytes:
        """A PNG."""


@dataclass(frozen=True)
class Reply:
    """One message. A private one is seen by the caller alone."""

    text: Words | None = None
    card: Card | None = None
    rows: Rows = ()
    file: File | None = None
    private: bool = False
    ping: tuple[int, ...] = ()
    """The only users whom a mention in `text` notifies."""
    picture: Picture | None = None
    dice: Callable[[], Picture | None] | None = None
    """Makes a picture of its dice. It is called only at a table that has chosen pictures."""
    as_layout: bool = False
    """Use Components V2, in which Android lets a command be tapped. A message cannot go back."""


@dataclass(frozen=True)
class Field:
    """A text box in a form, or with `choices` a list from which up to `most` are picked."""

    name: str
    label: Words
    value: str = ""
    hint: Words | None = None
    long: bool = False
    required: bool = True
    choices: tuple[Choice, ...] = ()
    most: int = 1


@dataclass(frozen=True)
class Form:
    """A modal, whose submission goes to the handler of `action`."""

    title: Words
    action: str
    fields: tuple[Field, ...]
