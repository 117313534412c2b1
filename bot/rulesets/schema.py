"""The keys of a ruleset file, and their limits. The loader checks how they refer to each other."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from bot.core.invalid_values import Invalid
from bot.core.markdown import code, one_line
from bot.core.names import name_key
from bot.core.text import Text, Translated, Words, join
from bot.rulesets.formulas import Formula

VERSION = 1
MAX_ID = 32
MAX_NUMBER = 1_000_000
MAX_SYMBOLS = 10
"""On one face."""
ID = r"\w+(?:-[^\W\d]\w*)*"
"""No number follows a hyphen, since `pbta-1` gives an input."""
_OF_THE_FILE = ("tables", "symbols", "dice", "publisher", "conditions")
LANGUAGES = ("en", "de", "ru", "sv", "pt")
TERMS = frozenset(
    (
        *("critical", "success", "partial", "failure", "fumble", "hit", "miss", "tie"),
        *("bonus", "penalty", "modifier", "pool", "skill", "attribute", "level", "rank", "die"),
        *("difficulty", "target", "dc", "threshold", "limit", "mode", "normal", "advantage"),
        *("disadvantage", "dice", "base", "gear", "stress", "wild", "tens", "units", "extra"),
        *("successes", "margin", "degrees", "doubles", "complication", "damage", "effect"),
        *("check", "save", "attack", "action", "push", "reroll", "luck", "rolled"),
    )
)
"""Ids that need no `name`, since Alea has one in each language."""


def _shaped(pattern: str, cause: str = "ruleset-cause.id") -> AfterValidator:
    def checked(text: str) -> str:
        if len(text) > MAX_ID or text != name_key(text) or not re.fullmatch(pattern, text):
            raise Invalid(Text(cause, limit=MAX_ID))
        return text

    return AfterValidator(checked)


def _by_language(name: Any) -> Any:
    """A plain string stands under no language. `pt-BR` stands under `pt`."""
    if not isinstance(name, dict):
        return {"": name}
    found = {language.partition("-")[0]: text for language, text in name.items()}
    if len(found) != len(name) or not found.keys() <= {*LANGUAGES}:
        raise Invalid(Text("ruleset-cause.languages", values=join(", ", map(code, LANGUAGES))))
    return found


def _by_id(notes: Any) -> Any:
    return dict.fromkeys(map(str, notes)) if isinstance(notes, list) else notes


def _or_just(key: str) -> BeforeValidator:
    """A table that needs only this key can be given as that key's value."""
    return BeforeValidator(lambda given: given if isinstance(given, dict) else {key: given})


def _symbols(face: str) -> str:
    if len(face.split()) > MAX_SYMBOLS:
        raise Invalid(Text("invalid.many-entries", limit=MAX_SYMBOLS))
    return face


def _in_one_line(text: Any) -> Any:
    return one_line(text) if isinstance(text, str) else text


def _rising(rows: list[list[int]]) -> list[list[int]]:
    if any(first[0] >= second[0] for first, second in pairwise(rows)):
        raise Invalid(Text("ruleset-cause.rising"))
    return rows


def _at_most(limit: int, least: int = 0) -> Any:
    return Field([], max_length=limit) if not least else Field(min_length=least, max_length=limit)


Id = Annotated[str, _shaped(r"\w+(?:-\w+)*")]
Command = Annotated[Id, _shaped(ID, "ruleset-cause.hyphen")]
"""An id that begins a roll."""
Variable = Annotated[str, _shaped(r"[^\W\d]\w*")]
"""An id that formulas can name."""
Line = Annotated[str, Field(min_length=1, max_length=80), BeforeValidator(_in_one_line)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Written = Annotated[Formula, PlainValidator(Formula)]
Given = dict[str, Any]
"""Inputs by id: numbers, truth values or the ids of choices."""


class _Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class Named(_Keys):
    """Anything with an id, which is what is stored and typed. Its name is what is shown."""

    id: Id
    name: Annotated[dict[str, Line], BeforeValidator(_by_language)] = {}

    @cached_property
    def words(self) -> Words:
        if name := self.name.get(""):
            return Text(f"ruleset-term.{name}") if name in TERMS else name
        fallback: Words = self.name.get("en") or next(iter(self.name.values()), self.id)
        if self.id in TERMS:
            fallback = Text(f"ruleset-term.{self.id}")
        return Translated(self.name, fallback) if self.name else fallback


class Typed(Named):
    """Something that players type, by its id, by a name or by an alias."""

    id: Variable
    aliases: list[Line] = _at_most(10)

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(map(name_key, (self.id, *self.aliases, *self.name.values())))


class Choice(Typed):
    """One value of an input that is a word. Formulas know it by its id."""

    value: Number | None = None
    """By default its place in the list, from 0."""


class Input(Typed):
    """A number or a choice that the player gives."""

    min: Number = -MAX_NUMBER
    max: Number = MAX_NUMBER
    values: list[Number] = _at_most(25)
    choices: list[Annotated[Choice, _or_just("id")]] = _at_most(25)
    default: Any = None

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Of its choices, by id."""
        return {c.id: at if c.value is None else c.value for at, c in enumerate(self.choices)}


class Step(Named):
    """Dice to roll, or a value to work out."""

    id: Variable
    value: Written | None = None
    roll: Annotated[str, Field(max_length=200)] | None = None
    pool: Annotated[dict[str, Written], Field(min_length=1, max_length=20)] | None = None
    """How many to roll of each of the file's own dice."""
    when: Written | None = None
    counts: Written | None = None


Changes = Annotated[dict[str, Written], Field(max_length=10)]
"""By counter of the sheet: what to add to it, or as a `cost` what to take."""


class Outcome(Named):
    """One way for a check to end."""

    when: Written | None = None
    success: bool | None = None
    changes: Changes = {}


class Conditional(Named):
    """Something that applies only after some outcomes, or only if a formula holds."""

    when: Written | None = None
    outcomes: list[Id] = _at_most(30)


class Note(Conditional):
    """Something to say beside the outcome. With a `value` and no `when`, it is said unless 0."""

    value: Written | None = None


class FollowUp(Conditional):
    """A button that rerolls some of the dice, once. Formulas know by its id that it was pressed."""

    id: Variable
    reroll: dict[str, Written] = {}
    """By step: which of its dice."""
    pick: Written | None = None
    """How many of those the player may choose. Without it, all are rerolled."""
    cost: Changes = {}


class Alias(_Keys):
    """A short way to type a check, such as `fitd{pool}`, with any inputs that it fixes."""

    template: Line
    inputs: Given = {}


class Example(_Keys):
    """Dice as they might fall, and what must come of them."""

    inputs: Given = {}
    faces: list[int] = _at_most(200)
    follow_up: str | None = None
    picks: list[int] = _at_most(25)
    """Places among the dice that can be picked, from 1."""
    outcome: str | None = None
    total: int | None = None
    notes: Annotated[dict[str, int | None] | None, BeforeValidator(_by_id)] = None
    """Their ids, in a list or as a table with their values."""


class Check(Named):
    """One kind of roll in a game."""

    id: Command
    aliases: list[Annotated[Alias, _or_just("template")]] = _at_most(20)
    inputs: list[Input] = _at_most(12)
    steps: list[Step] = _at_most(50, 1)
    outcomes: list[Outcome] = _at_most(30)
    notes: list[Note] = _at_most(30)
    follow_ups: list[FollowUp] = _at_most(5)
    examples: list[Example] = _at_most(100)

    @model_validator(mode="before")
    @staticmethod
    def _without_the_files_keys(keys: Any) -> Any:
        """TOML gives a check all that stands below its heading."""
        for name in _OF_THE_FILE if isinstance(keys, dict) else ():
            if name in keys:
                raise Invalid(Text("ruleset-cause.misplaced", name=code(name)))
        return keys


class Table(Named):
    """A lookup, which formulas call by its id. Each row holds from its first number up."""

    id: Variable
    rows: Annotated[
        list[Annotated[list[Number], Field(min_length=2, max_length=2)]], AfterValidator(_rising)
    ] = _at_most(200, 1)

    def __call__(self, number: int) -> int:
        if not (at := bisect_right(self.rows, [number, MAX_NUMBER])):
            raise Invalid(Text("ruleset-cause.no-row", name=code(self.id), number=number))
        return self.rows[at - 1][1]


class Symbol(Named):
    """A sign on the file's own dice. Formulas call it by its id, for how many a die shows."""

    id: Variable
    icon: Annotated[Line, Field(max_length=8)]
    cancels: str | None = None
    """Another symbol, which then counts one less for each of these."""


class SymbolDie(Named):
    """A die whose faces each list the ids of their symbols."""

    faces: list[Annotated[str, AfterValidator(_symbols)]] = _at_most(100, 1)


class Rolling(_Keys):
    """How a sheet rolls something: as a check with these inputs, or as plain dice."""

    check: str | None = None
    inputs: dict[str, Written] = {}
    ask: list[str] = _at_most(3)
    """Inputs that a button asks for, although they have defaults."""
    dice: Annotated[str, Field(max_length=200)] | None = None
    partners: list[str] = Field([], alias="with", max_length=10)
    """The groups from which the player names a second field."""
    cost: Changes = {}
    changes: Changes = {}


class SheetRoll(Typed, Rolling):
    """A roll that is no one field's."""


class SheetField(Typed):
    """A number, a text if its default is one, or a pick from `options`."""

    default: Number | Annotated[str, Field(max_length=0)] = 0
    value: Written | None = None
    """It is worked out so, unless it is set."""
    min: Number = -MAX_NUMBER
    max: Number = MAX_NUMBER
    values: list[Number] = _at_most(25)
    options: list[Annotated[Typed, _or_just("id")]] = _at_most(25)
    most: Annotated[int, Field(ge=1)] | None = None
    roll: Rolling | None = None
    signed: bool = False

    @property
    def is_number(self) -> bool:
        return not (self.options or isinstance(self.default, str))


class FieldGroup(Named):
    """Fields that are shown and filled in together, and may share a way to be rolled."""

    fields: list[SheetField] = _at_most(70, 1)
    roll: Rolling | None = None
    hidden: bool = False
    signed: bool = False


class SheetCounter(Typed):
    """A counter that every sheet of the game has."""

    max: Written | None = None
    reset: str | None = None
    start: Written | None = None
    regain: Written | None = None


class Sheet(_Keys):
    """A game's character sheet."""

    groups: list[FieldGroup] = _at_most(15)
    counters: list[SheetCounter] = _at_most(30)
    rolls: list[SheetRoll] = _at_most(50)
    first: list[str] = _at_most(25)
    """The rolls that `/play` offers before the others."""
    rests: list[Typed] = _at_most(5)
    advantage: Line | None = None
    disadvantage: Line | None = None
    """What the switch on `/play` adds to a roll."""

    @property
    def advantage_words(self) -> dict[str, str]:
        words = {"advantage": self.advantage, "disadvantage": self.disadvantage}
        return {mode: text for mode, text in words.items() if text}


Notation = Annotated[str, Field(min_length=1, max_length=100)]


class Initiative(_Keys):
    """Who goes first."""

    roll: Notation = "1d20"
    bonus: Written | None = None
    order: Literal["highest", "lowest"] = "highest"
    tie: Written | None = None
    """Of two with one result, whoever has more of this goes first."""
    cards: list[Annotated[Line, Field(max_length=8)]] = _at_most(100)
    """Dealt each round in place of a roll, from the lowest up."""
    reshuffle: list[str] = _at_most(10)
    """The deck is shuffled only after a round with one of these. With none, after each."""


class Hit(_Keys):
    """What an outcome that hits does to the damage."""

    dice: Written | None = None
    first_dice: Written | None = None
    extra: Notation | None = None
    damage: Written | None = None
    critical: bool = False


class Resistance(_Keys):
    """A text field that lists types of damage, and what becomes of those."""

    field: str
    damage: Written


class Attacking(_Keys):
    """How an attack is made, and what its damage does."""

    check: str
    defence: str
    against: str | None = None
    hits: Annotated[dict[str, Hit], Field(min_length=1, max_length=30)]
    saves: Annotated[dict[Variable, str], Field(max_length=20)] = {}
    saved: Changes = {}
    """By outcome of a save: the damage, where that is not half or all of it."""
    explode: bool = False
    resistances: list[Resistance] = _at_most(10)
    taken: Written | None = None
    counter: str | None = None
    """It goes up by what is taken, in place of hit points going down."""
    conditions: Changes = {}


class Dying(_Keys):
    """What becomes of a player's character at 0 hit points."""

    roll: str
    dead: Written
    stable: Written
    falls: Changes = {}
    hurt: Changes = {}
    healed: Changes = {}
    effect: Notation | None = None


class Condition(Typed):
    """One that the game knows. With a `save`, damage ends it unless that is made."""

    effect: Notation | None = None
    out: bool = False
    save: str | None = None
    dc: Written | None = None


class RulesetFile(Named):
    """A whole file."""

    id: Command
    format: Literal["alea-ruleset"]
    version: Literal[1]
    publisher: Line | None = None
    symbols: list[Symbol] = _at_most(20)
    dice: list[SymbolDie] = _at_most(20)
    tables: list[Table] = _at_most(50)
    checks: list[Check] = _at_most(50, 1)
    sheet: Sheet | None = None
    initiative: Initiative | None = None
    attack: Attacking | None = None
    dying: Dying | None = None
    conditions: list[Condition] = _at_most(50)

    @property
    def formula_length(self) -> int:
        """The characters of all its formulas."""
        return _formula_length(self)


def _formula_length(value: object) -> int:
    match value:
        case Formula():
            return len(value.text)
        case _Keys():
            return _formula_length(vars(value))
        case dict():
            return _formula_length([*value.values()])
        case list():
            return sum(map(_formula_length, value))
    return 0
