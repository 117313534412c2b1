"""How a game shapes a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.core.damage import SheetAttack
from bot.core.fields import added, is_number
from bot.core.names import MAX_NAME, Glossary, UnknownName, name_key
from bot.core.reply import Button, Menu
from bot.core.text import Text, Words
from bot.dice import Names
from bot.table.sheets.sheet import Content, Sheet

ADVANTAGE = {"advantage": "adv", "disadvantage": "dis"}
"""The usual modes, each with the word that notation has for it."""
LONG_REST = "long"
_RESTS = Glossary(
    {
        "short": ("short rest", "kurz", "kurze", "короткий", "kort", "curto"),
        LONG_REST: ("long rest", "lang", "lange", "долгий", "продолжительный", "lång", "longo"),
    }
)


@dataclass(frozen=True)
class Declared:
    """A counter that a game gives each of its sheets."""

    full: int | None
    """`None` leaves the maximum to the player."""
    reset: str = ""
    start: int | None = None
    """Where it begins and where a rest takes it, unless that is the maximum."""
    regain: int | None = None
    """How far one rest takes it, unless that is all the way."""


@dataclass(frozen=True)
class Group:
    """Fields that are shown and filled in together."""

    id: str
    name: Words
    fields: Mapping[str, tuple[Words, Words]]
    """As in `SheetType.worded`, whether they are set or not."""
    options: Mapping[str, Mapping[str, Words]]
    """Of the fields that are picked from a list."""
    is_shown: bool = True


class SheetType:
    """As it stands, a sheet of free fields. A game overrides what it does differently.

    The message `system-<name>` names the type. A method may raise a `Refusal`.
    """

    name = "generic"

    @property
    def title(self) -> Words:
        return Text(f"system-{self.name}")

    @property
    def rests(self) -> Mapping[str, Words]:
        """By id, the shortest first."""
        return {each: Text(f"rest.{each}") for each in _RESTS}

    def rest_named(self, typed: str) -> str | None:
        """With nothing typed, the long rest, or else the longest."""
        if not typed.strip():
            return LONG_REST if LONG_REST in self.rests else [*self.rests][-1]
        return found if (found := _RESTS.find(typed)) in self.rests else None

    def counters(self, content: Content) -> Mapping[str, Declared]:
        return {}

    def groups(self, content: Content) -> Sequence[Group]:
        return ()

    def label(self, field: str) -> Words:
        return field

    def is_free(self, content: Content, field: str) -> bool:
        """Whether the game leaves this field to the player, to hold anything."""
        is_own = field in self.fields(Content(own=content.own))
        return not (is_own or self.shows(field))

    @property
    def modes(self) -> Mapping[str, Words]:
        """What the switch on `/play` can give one roll, by id."""
        return {each: Text(f"ruleset-term.{each}") for each in ADVANTAGE}

    def checks(self, content: Content) -> Mapping[str, Words]:
        """The game's own rolls on `/play`, by id. `Game.roller` makes them."""
        return {}

    def controls(self, sheet: Sheet, state: str) -> Sequence[tuple[Button, ...] | Menu]:
        """Up to two rows of the game's own on `/play`. `state` is what redraws that panel."""
        return [buttons] if (buttons := self.buttons(sheet)) else []

    def dice_of(self, content: Content, field: str) -> str | None:
        """What the field's name rolls, if the game does not take the field as it is written."""
        return None

    def check_attack(self, content: Content, attack: SheetAttack, names: Names) -> None:
        """Refuse one whose `to_hit`, `save` or `dc` the game cannot read."""

    def blank(self) -> Content:
        return Content()

    def key(self, field: str) -> str:
        """The same for every name of one field, in English or in the game's language."""
        return name_key(field)

    def fields(self, content: Content) -> Mapping[str, str]:
        """Everything that can be set, as the edit form shows it."""
        return content.fields

    def worded(self, content: Content) -> Mapping[str, tuple[Words, Words]]:
        """Each of `fields` as a name and a value to show, which `with_field` must understand."""
        return {name: (name, value) for name, value in self.fields(content).items()}

    def derived(self, content: Content) -> Mapping[str, str]:
        """Values that follow from others, unless they are set."""
        return {}

    def suggested(self) -> Sequence[Words]:
        """Fields that mean something to the game, for autocomplete."""
        return ()

    def known_keys(self) -> set[str]:
        """The `key` of each field that means something to the game."""
        english = (
            each.key.rpartition(".")[2].replace("-", " ") if isinstance(each, Text) else str(each)
            for each in self.suggested()
        )
        return {self.key(name) for name in (*english, *self.fields(self.blank()))}

    def with_field(self, content: Content, field: str, value: str) -> Content:
        return replace(content, fields={**content.fields, field: value})

    def with_exported_field(self, content: Content, field: str, value: str) -> Content:
        """An export may hold what an earlier release allowed, and must still open."""
        return self.with_field(content, field, value)

    def without_field(self, content: Content, field: str) -> Content:
        return replace(content, fields={k: v for k, v in content.fields.items() if k != field})

    def adjusted(self, value: str, amount: str) -> str | None:
        """`value` after `+2` or `-3`, or `None` if nothing can be added to it."""
        return added(value, amount) if is_number(value) else None

    def notation(self, content: Content) -> Mapping[str, str]:
        """What each `@field` stands for, by `name_key`."""
        values = {**self.derived(content), **self.fields(content)}
        return {key: value for name, value in values.items() for key in self.spellings(name)}

    def spellings(self, field: str) -> Sequence[str]:
        return (name_key(field), self.key(field))

    def checked(self, content: Content) -> Content:
        """Vouch for `content.own`, which came from a file."""
        return replace(content, own=None)

    def shows(self, field: str) -> bool:
        """Whether `summary` covers this free field, so that it need not be listed."""
        return False

    def summary(self, content: Content) -> Sequence[Words]:
        """The lines above the free fields."""
        return ()

    def status(self, content: Content) -> Sequence[Words]:
        """What `/play` shows above its controls."""
        return self.summary(content)

    def buttons(self, sheet: Sheet) -> tuple[Button, ...]:
        """A row under the sheet."""
        return ()

    def find(self, content: Content, typed: str) -> str | None:
        """The name under which the sheet has this field."""
        key = self.key(typed)
        return next((name for name in self.fields(content) if self.key(name) == key), None)


SheetTypes: TypeAlias = Mapping[str, SheetType]


def type_or_generic(types: SheetTypes, system: str) -> SheetType:
    """A sheet outlives its game, and then has free fields."""
    return types.get(system, types[SheetType.name])


def type_named(types: SheetTypes, typed: str) -> SheetType:
    typed = typed[:MAX_NAME]
    if (found := types.get(name_key(typed))) is None:
        raise UnknownName("sheet-unknown-system", typed, types)
    return found
