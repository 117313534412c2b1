"""Finding the checks in a command, among its other rolls, repeats and macros."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Protocol, TypeVar

from bot import dice
from bot.core import budget
from bot.core.markdown import code, one_line
from bot.core.names import Glossary, UnknownName, name_key, nearest
from bot.core.refusal import Refusal
from bot.core.text import Text, join
from bot.dice import Dice, DiceError, Names, RecordingDice, SystemDice
from bot.dice.limits import MAX_DEPTH, MAX_EXPANSION, MAX_LENGTH, MAX_ROLLS
from bot.dice.parser import parse
from bot.dice.references import References
from bot.dice.scanner import Scanner, fold
from bot.dice.tree import Number
from bot.rulesets import schema
from bot.rulesets.checks import AFTER_A_NAME, DICE_FIRST, Check, Ruleset
from bot.rulesets.formulas import quoted
from bot.rulesets.inputs import COMMENT, WORD, Invocation, Then, read_inputs
from bot.rulesets.loader import shipped
from bot.rulesets.modifiers import Modifier, for_role, role_of, rolled_with
from bot.rulesets.rolling import Rolled, Verdict

T = TypeVar("T")

_ID = re.compile(rf"({schema.ID})(?:\.({schema.ID}))?{AFTER_A_NAME}")
_SECOND_ID = re.compile(rf" +({schema.ID}){AFTER_A_NAME}")
_REPEAT = re.compile(r"(?:x|rep|repeat)?([0-9]{1,9})(?: *# *|x? +)")
_AN_INPUT = re.compile(r" *(?:[0-9@]|\w+ *=)")
_PARTS = re.compile("[;；]")
_OUTER_SPACE = re.compile(r"(?:\s*([-+−*/])\s*|\s+)(?![^{]*})")
ARGUMENT = re.compile(r"\$([1-9])(?![0-9])")
_AN_ARGUMENT = re.compile(r" +((?:@\{[^{}]*\}|[^ #])+)")


class Library(ChainMap[str, Ruleset]):
    """The rulesets of one place, by id. Its own hide the shipped ones."""

    def __init__(self, own: Mapping[str, Ruleset] | None = None) -> None:
        self.own = {**(own or {})}
        super().__init__(self.own, {**shipped()})

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary({id: [*each.keys.name.values()] for id, each in self.items()})

    @cached_property
    def in_order(self) -> list[Ruleset]:
        """By name, with the place's own first."""

        def rank(each: Ruleset) -> tuple[bool, str]:
            name = next(iter(each.keys.name.values()), each.id)
            return each.id not in self.own, name_key(name).removeprefix("the ")

        return sorted(self.values(), key=rank)

    def named(self, typed: str) -> Ruleset:
        return self.get(name_key(typed)) or self[self.glossary.require(typed, "ruleset-unknown")]

    def check_of(self, verdict: Verdict) -> Check:
        """The one that gave a verdict, unless its file has changed since."""
        ruleset = self.get(verdict.ruleset)
        if ruleset and ruleset.digest == verdict.digest and verdict.check in ruleset.checks:
            return ruleset.checks[verdict.check]
        raise Refusal("follow-up-changed")

    @cached_property
    def _aliases(self) -> list[tuple[Check, re.Pattern[str], list[str], Mapping[str, int]]]:
        own_first = (self[name] for name in dict.fromkeys([*self.own, *shipped()]))
        checks = (check for ruleset in own_first for check in ruleset.checks.values())
        return [(check, *alias) for check in checks for alias in check.aliases]

    def named_at(self, text: str, at: int) -> tuple[Check, dict[str, int], int] | None:
        """The check that is named here, the inputs that its alias gives, and where that ends."""
        budget.spend(len(self._aliases) // 4)
        found = [
            (check, {**fixed, **dict(zip(slots, map(int, m.groups()), strict=True))}, m.end())
            for check, pattern, slots, fixed in self._aliases
            if (m := pattern.match(text, at))
        ]
        alias = max(found, key=lambda each: each[2], default=None)
        named = _ID.match(text, at)
        if not named or (ruleset := self.get(name_key(named[1]))) is None:
            return alias
        if alias and (alias[2] > named.end() or not _AN_INPUT.match(text, named.end())):
            return alias
        if named[2]:
            if name_key(named[2]) not in ruleset.checks:
                raise UnknownName("check-unknown", named[2], ruleset.checks)
            return ruleset.checks[name_key(named[2])], {}, named.end()
        second = _SECOND_ID.match(text, named.end())  # As in `dnd5e save 3`.
        if second and second[1] in ruleset.checks and second[1] not in ruleset.default.meanings:
            return ruleset.checks[second[1]], {}, second.end()
        return ruleset.default, {}, named.end()


@cache
def shipped_library() -> Library:
    return Library()


@dataclass(frozen=True)
class Notation:
    """A part of a command that is plain dice."""

    text: str
    names: Names
    title: str = ""
    then: Then | None = None


@dataclass(frozen=True)
class Preset:
    """A roll that a sheet has under a name: dice, or a check with some of its inputs."""

    title: str
    text: str
    check: Check | None = None
    inputs: Mapping[str, int] = field(default_factory=dict)
    then: Then | None = None
    ask: Collection[str] = ()


class Presets(Protocol):
    """The rolls of a sheet."""

    def named_at(self, typed: str, at: int) -> tuple[Preset, int] | None:
        """The one whose name begins here, and where that ends."""


@dataclass(slots=True)
class Context:
    """What the names in a command can mean. Without a library, it is plain notation."""

    names: Names
    library: Library | None = None
    presets: Presets | None = None
    effects: Sequence[Modifier] = ()
    """Of the conditions that the roller's character has in a fight."""


def read(text: str, context: Context) -> list[Invocation | Notation] | None:
    """A command's rolls in order, or `None` if the notation can read it all as it stands."""
    if context.library is None or len(text) > MAX_LENGTH:
        return None
    return _Reader(context.library, context.presets).parts(text, context.names, 0)


def macro_named(text: str, names: Names) -> str:
    """The name, as it was typed, of the macro that is all of a command's rolls."""
    typed = one_line(text)
    start = repeat.end() if (repeat := _REPEAT.match(typed)) else 0
    end = None if _PARTS.search(typed) else _macro_end(typed, start, names)
    return typed[start:end] if end else ""


def may_hold_checks(text: str, names: Names) -> bool:
    """False for notation, which spares most rolls the look at a library."""
    parts = (part.strip() for part in _PARTS.split(text[: MAX_LENGTH + 1]))
    return any(part and not _is_notation(part, names) for part in parts)


def roll(text: str, source: Dice | None, context: Context, repeat: int = 1) -> list[Rolled]:
    """Like `dice.roll`, with checks."""
    if not (parts := read(text, context)):
        with _suggesting(text, context.library):
            return [*map(Rolled, dice.roll(text, source, names=context.names, repeat=repeat))]
    limited, rolled = RecordingDice(source or SystemDice()), list[Rolled]()
    for part in _repeated(parts, repeat):
        if isinstance(part, Invocation):
            effects = context.effects if part.check.keys.outcomes else ()
            made = [rolled_with(part, for_role(effects, role_of(part.check)), limited)]
        else:
            rolls = dice.roll(part.text, limited, names=part.names)
            made = [Rolled(replace(each, label=_titled(part.title, each.label))) for each in rolls]
        if part.then:
            for each in made:
                part.then(each.roll)
        _repeated(rolled := rolled + made, 1)
    return rolled


def validate(text: str, context: Context) -> None:
    """Refuse now what would be refused at each roll, whatever the dice show."""
    for part in read(text, context) or [Notation(text, context.names)]:
        if isinstance(part, Invocation):
            part.check.scope(part.inputs)
        else:
            with _suggesting(part.text, context.library):
                dice.validate(part.text, names=part.names)


def only_roll(text: str, context: Context) -> Invocation | Notation:
    """Refuses several, unless the notation will."""
    first, *others = read(text, context) or [Notation(text, context.names)]
    if others:
        raise Refusal("dice-odds-several")
    return first


def with_arguments(body: str, typed: str) -> tuple[str, str]:
    """A macro with its `$1` and so on filled in, and the rest of what followed its name."""
    given = []
    for _ in range(wanted := max(map(int, ARGUMENT.findall(body)), default=0)):
        if (found := _AN_ARGUMENT.match(typed)) is None:
            raise Refusal("macro-arguments", count=wanted, dice=quoted(body))
        is_plain = re.fullmatch(r"[0-9]+|[^\W\d]+|[-+][0-9]+", word := found[1])
        given.append(word if is_plain else f"({word})")
        typed = typed[found.end() :]
    return ARGUMENT.sub(lambda place: given[int(place[1]) - 1], body), typed


def with_inputs(text: str, given: Mapping[str, str]) -> str:
    """A check as it was typed, with more inputs by name."""
    more = (f"{name}={_without_spaces(value)}" for name, value in given.items())
    return _before_comment(text, " ".join(more))


def _without_spaces(value: str) -> str:
    """Spaces go around an operator. Elsewhere they spoil the value, so that `1 5` is not 15."""
    return _OUTER_SPACE.sub(lambda found: found[1] or "_", value.strip())


def _before_comment(text: str, more: str) -> str:
    comment = COMMENT.search(text, repeat.end() if (repeat := _REPEAT.match(text)) else 0)
    end = comment.start() if comment else len(text)
    return f"{text[:end].strip()} {more} {text[end:]}".strip()


def _repeated(rolls: list[T], times: int) -> list[T]:
    if times < 1:
        raise DiceError("dice-no-rolls")
    if len(rolls) * times > MAX_ROLLS:
        raise DiceError("dice-too-many-rolls", limit=MAX_ROLLS)
    return rolls * times


@contextmanager
def _suggesting(text: str, library: Library | None) -> Iterator[None]:
    """Around reading notation that may have been meant for a game."""
    try:
        yield
    except DiceError as error:
        word = WORD.match(text, error.position or 0)
        is_unknown = error.reason.key == "dice-unknown-word"
        if library and is_unknown and word and (near := nearest(word[0], library.glossary.terms)):
            game = library[library.glossary.terms[near]]
            hint = Text("check-suggestion", name=game.keys.words, usage=code(game.default.usage))
            error.text = join("\n", (error.text, hint))
        raise


class _Reader:
    """Splits a command at each `;`, and writes out the macros that hold checks."""

    def __init__(self, library: Library, presets: Presets | None) -> None:
        self._library, self._presets = library, presets
        self._expanded = 0

    def parts(self, text: str, names: Names, depth: int) -> list[Invocation | Notation] | None:
        found, is_plain = list[Invocation | Notation](), True
        for part in filter(None, map(str.strip, _PARTS.split(text))):
            own = self._part(one_line(part), names, depth)
            found, is_plain = found + (own or [Notation(part, names)]), is_plain and not own
            _repeated(found, 1)
        return None if is_plain else found

    def _part(self, typed: str, names: Names, depth: int) -> list[Invocation | Notation] | None:
        if _is_notation(typed, names):
            return None
        repeat = _REPEAT.match(fold(typed))
        if (found := self._named(typed, 0, names, depth)) or not repeat:
            return found
        found = self._named(typed, repeat.end(), names, depth)
        return found and _repeated(found, int(repeat[1]))

    def _named(
        self, typed: str, at: int, names: Names, depth: int
    ) -> list[Invocation | Notation] | None:
        """A macro comes first, then the sheet, then a ruleset."""
        if end := _macro_end(typed, at, names):
            return self._macro(name_key(typed[at:end]), typed[end:], names, depth)
        if found := self._presets and self._presets.named_at(typed, at):
            preset, rest = found[0], found[0].text + typed[found[1] :]
            if preset.check is None:
                return [Notation(rest, names, preset.title, preset.then)]
            started = Invocation(preset.check, {}, "", preset.then, preset.inputs, preset.ask)
            asked = read_inputs(started, rest, names)
            return [replace(asked, label=_titled(preset.title, asked.label))]
        if (named := self._library.named_at(fold(typed), at)) is None:
            return None
        check, given, end = named
        return [read_inputs(Invocation(check, given), typed[end:], names)]

    def _macro(
        self, key: str, typed: str, names: Names, depth: int
    ) -> list[Invocation | Notation] | None:
        """What follows its name and its arguments goes to its first roll."""
        body, more = with_arguments(names.macros[key], typed)
        self._expanded += len(body)
        if depth == MAX_DEPTH or self._expanded > MAX_EXPANSION:
            return None  # The notation's own refusal says which.
        saved_in = names.in_dialect(names.macro_dialects.get(key, dice.DEFAULT_DIALECT))
        found = self.parts(body, saved_in, depth + 1)
        if found is None and body == names.macros[key]:
            return None
        found = found or [Notation(part, saved_in) for part in _PARTS.split(body) if part.strip()]
        first = _extended(found[0], more, names) if more else found[0]
        return [first if each is found[0] else each for each in found]  # With its repeats.


def _extended(part: Invocation | Notation, more: str, names: Names) -> Invocation | Notation:
    if isinstance(part, Invocation):
        return read_inputs(part, more, names)
    return replace(part, text=_before_comment(part.text, more.strip()))


def _macro_end(typed: str, at: int, names: Names) -> int | None:
    end = References(names, lambda *_: []).macro_end(Scanner(typed), at)
    return None if end and typed.startswith(".", end) else end


def _titled(title: str, label: str) -> str:
    return " · ".join(filter(None, (title, label)))


def _is_notation(text: str, names: Names) -> bool:
    """`3 ex5` is valid too, as a number with a label, but nobody means that."""
    if DICE_FIRST.match(text):
        return True
    try:
        first, *_ = parse(text, names)
    except DiceError:
        return False
    return not (isinstance(first.expression, Number) and first.label)
