"""The macros and fields that notation can name, and their expansion."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.core.markdown import one_line
from bot.core.names import MAX_NAME, name_key, nearest
from bot.core.text import Text
from bot.dice.dialects import ALEA, DEFAULT_DIALECT, DIALECTS, Dialect
from bot.dice.errors import DiceError, quote
from bot.dice.foreign import foreign_notation
from bot.dice.limits import MAX_DEPTH, MAX_EXPANSION
from bot.dice.scanner import DIE_LETTER, FACES_START, Scanner, fold
from bot.dice.tree import Node, Part, Pool, Tagged, pools, untagged

_LETTER = r"(?:\w|[^\x00-\x7f\w\s≥≤])"  # `\w` alone leaves out the vowel signs of many scripts.
FIELD = re.compile(rf"@(?:\{{(?P<braced>[^{{}}]*)\}}|(?P<bare>{_LETTER}+(?:\.\w+)*))")
_NAME_END = re.compile(r"(?<=[^ ])(?!\w)")
_NAME_LIKE = re.compile(rf"(?!{DIE_LETTER}(?:[%(@]|{FACES_START}))[^+*/;#@()\[\]{{}}<>=,]+")
_LIKE_NOTATION = re.compile(
    rf"""
      [+*/%;\#@\[\](){{}}<>=≥≤!,]
    | (?<!\w)- | -(?![^\W\d])
    | ^[\d.]
    | ^(?:ob)?{DIE_LETTER}f
    | (?<!\w)(?:ob)?\d*{DIE_LETTER}(?:\d|f\b)
    | ^(?:adv|dis|floor|ceil|round|abs|min|max)$
    | ^(?:vs|dc)(?:$|\W*\d)
    """,
    re.VERBOSE,
)
_ROUND_BRACKETS = str.maketrans("[]［］", "()()")
_NOT_ABOUT_TEXT = {
    "dice-field-loop",
    "dice-field-text",
    "dice-unknown-field",
    "dice-expansion-too-long",
    "dice-too-deep",
    "dice-too-large",
    "dice-too-many-dice",
    "dice-too-many-sides",
}

ANY_VALUE = Pool(1, 1)
"""Stands in for a field under `any_field`. Like dice, it has no value before the roll."""


@dataclass(frozen=True)
class Names:
    """What notation can refer to. Both mappings go from `name_key(name)` to notation."""

    fields: Mapping[str, str] | None = None
    """`None` when no sheet is active."""
    macros: Mapping[str, str] = field(default_factory=dict)
    any_field: bool = False
    """Lets `validate` accept fields that no sheet has yet."""
    dialect: str = DEFAULT_DIALECT
    """That of the text itself, from `DIALECTS`. Fields are always in Alea's own."""
    macro_dialects: Mapping[str, str] = field(default_factory=dict)
    """For each macro that was saved in another than Alea's own."""

    def in_dialect(self, dialect: str | None) -> "Names":
        return self if dialect is None else replace(self, dialect=dialect)


def dialect_named(name: str) -> Dialect:
    if name not in DIALECTS:
        raise DiceError("dice-unknown-dialect", name=quote(name), known=", ".join(DIALECTS))
    return DIALECTS[name]


def is_macro_name(name: str) -> bool:
    """Whether `name` can stand in a roll without being mistaken for notation."""
    key = fold(name_key(name))
    return 0 < len(key) <= MAX_NAME and not _LIKE_NOTATION.search(key)


@dataclass(frozen=True, slots=True)
class Macro:
    """A macro's rolls, under its name as it was typed."""

    name: str
    parts: list[Part]


def is_unknown(node: Node) -> bool:
    return any(pool is ANY_VALUE for pool in pools(node))


def has_dice(node: Node) -> bool:
    return any(pool is not ANY_VALUE for pool in pools(node))


def tag(node: Node, text: str) -> Node:
    """`node` with a tag, or with a longer one. Square brackets would end it early when written."""
    text = text if text.isalnum() else one_line(text.translate(_ROUND_BRACKETS))
    if isinstance(node, Tagged):
        return Tagged(node.operand, f"{node.tag} {text}".strip())
    return Tagged(node, text) if text else node


class References:
    """The names in reach, and how much of the limits on nesting and expansion is used."""

    def __init__(self, names: Names, parse: "Callable[[Scanner, References], list[Part]]") -> None:
        self.names = names
        self._parse = parse
        self._depth = 0
        self.expanded = 0
        self._open_macros: list[str] = []
        self._open_fields: list[str] = []

    def descend(self, scanner: Scanner, at: int) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise scanner.error("dice-too-deep", at, limit=MAX_DEPTH)

    def ascend(self) -> None:
        self._depth -= 1

    def macro_end(self, scanner: Scanner, start: int) -> int | None:
        """Where the longest macro name that begins at `start` ends."""
        if not self.names.macros or self._open_fields:
            return None
        if not (stretch := _NAME_LIKE.match(scanner.text, start, start + 2 * MAX_NAME)):
            return None
        key = name_key(scanner.typed[start : stretch.end()])
        prefixes = reversed([key[: end.start()] for end in _NAME_END.finditer(key)])
        known = (name for name in prefixes if name in self.names.macros and is_macro_name(name))
        if (longest := next(known, None)) is None:
            return None
        # A key can be longer or shorter than what was typed.
        ends = (end.start() for end in _NAME_END.finditer(scanner.text, start + 1, stretch.end()))
        return next((end for end in ends if name_key(scanner.typed[start:end]) == longest), None)

    def macro(self, scanner: Scanner) -> Macro | None:
        start = scanner.at
        if (end := self.macro_end(scanner, start)) is None:
            return None
        scanner.at = end
        name = one_line(scanner.typed[start:end])
        key = name_key(name)
        if key in self._open_macros:
            raise scanner.error("dice-macro-loop", start, name=quote(name))
        self._open_macros.append(key)
        try:
            dialect = dialect_named(self.names.macro_dialects.get(key, DEFAULT_DIALECT))
            return Macro(name, self._expand(self.names.macros[key], dialect, scanner, start))
        except DiceError as error:
            if scanner.origin is None and error.key != "dice-macro-loop":
                error.explain(Text("dice-in-macro", name=quote(name), reason=error.reason))
            raise
        finally:
            self._open_macros.pop()

    def field(self, scanner: Scanner) -> Node:
        start = scanner.at
        found = scanner.take(FIELD)
        if not found or not (name := scanner.typed[start + 1 : scanner.at].strip("{}｛｝ ")):
            raise scanner.error("dice-field-name", start)
        if self.names.any_field:
            return tag(ANY_VALUE, name)
        if self.names.fields is None:
            raise scanner.error("dice-no-sheet", start, name=quote(name))
        if (value := self.names.fields.get(name_key(name))) is None:
            error = scanner.error("dice-unknown-field", start, name=quote(name))
            raise _suggesting(error, [name], self.names.fields)
        return tag(untagged(self._field_value(name, value, scanner, start)), name)

    def has_field(self, name: str) -> bool:
        return name_key(name) in (self.names.fields or ())

    def unknown_word(self, scanner: Scanner) -> DiceError:
        error = scanner.error_about_word("dice-unknown-word")
        stretch = scanner.sees(_NAME_LIKE)
        words = scanner.typed[scanner.at : stretch.end()].split() if stretch else []
        error = _suggesting(error, [" ".join(words), *words[:1]], self.names.macros)
        return foreign_notation(scanner) or error

    def _field_value(self, name: str, value: str, scanner: Scanner, start: int) -> Node:
        if name_key(name) in self._open_fields:
            raise scanner.error("dice-field-loop", start, name=quote(name))
        not_a_number = scanner.error("dice-field-text", start, name=quote(name))
        self._open_fields.append(name_key(name))
        try:
            first, *others = self._expand(value, ALEA, scanner, start)
        except DiceError as error:
            if error.key in _NOT_ABOUT_TEXT:
                raise
            raise not_a_number from error
        finally:
            self._open_fields.pop()
        # `1d8 slashing` is a roll, but `30 feet` and `3 Oak Street` are text.
        if others or first.target or (first.label and not has_dice(first.expression)):
            raise not_a_number
        return first.expression

    def _expand(self, notation: str, dialect: Dialect, scanner: Scanner, start: int) -> list[Part]:
        self.expanded += len(notation)
        if self.expanded > MAX_EXPANSION:
            raise scanner.error("dice-expansion-too-long", start, limit=MAX_EXPANSION)
        self.descend(scanner, start)
        parts = self._parse(Scanner(notation, scanner.place(start), dialect), self)
        self.ascend()
        return parts


def _suggesting(error: DiceError, attempts: list[str], known: Iterable[str]) -> DiceError:
    for attempt in attempts:
        if near := nearest(attempt[:MAX_NAME], known):
            error.explain(Text("dice-suggestion", reason=error.reason, name=quote(near)))
            break
    return error
