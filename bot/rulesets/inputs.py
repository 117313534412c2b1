"""Reading what follows a check's name: inputs in order or by name, and then a label."""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import TypeAlias, TypeVar

from bot.core.markdown import code
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join
from bot.dice import DiceError, Names, Roll
from bot.dice.evaluator import constant
from bot.dice.parser import parse
from bot.dice.references import has_dice
from bot.dice.scanner import fold
from bot.rulesets import schema
from bot.rulesets.checks import Check
from bot.rulesets.formulas import quoted

T = TypeVar("T", bound=schema.Typed)

WORD = re.compile(r"[^ #]+")
COMMENT = re.compile(r"#|! |!$")
_END = r"(?=$|[ #!,])"
_OPERAND = r"(?:[0-9]+|@\{[^{}]*\}|@\w+(?:\.\w+)*|\([^()]*\))"
_SUM = rf"(?P<value>(?P<first>{_OPERAND})(?:[-+*/]{_OPERAND})*)"
_VALUE = rf"(?P<sign>[-+] *)?(?P<die>[dwtkдк](?=[0-9]))?{_SUM}%?{_END}"
_IN_ORDER = re.compile(_VALUE)
_BY_NAME = re.compile(rf"(?:vs\.? +)?(?P<name>[^\W\d]\w*?)\.?(?: *[=:] *| *){_VALUE}")
_ASSIGNED = re.compile(r"(\w+) *= *([^ #!,]*)")
VERSUS = ("dc", "target", "difficulty", "threshold")
"""What `vs 15` gives, the first of these that the check has."""
_WORDS_IN_A_CHOICE = 5

Then: TypeAlias = Callable[[Roll], None]
"""Is told of each roll that is made."""


@dataclass(frozen=True)
class Invocation:
    """A check as it was asked for. Inputs may still be missing."""

    check: Check
    inputs: dict[str, int]
    label: str = ""
    then: Then | None = None
    preset: Mapping[str, int] = field(default_factory=dict)
    """The inputs that a sheet gave. Each can be replaced by name, or added to with a sign."""
    ask: Collection[str] = ()
    """Inputs that count as missing, although they have defaults."""

    @property
    def missing(self) -> list[schema.Input]:
        given = {*self.inputs, *self.check.defaults.keys() - self.ask}
        return [each for each in self.check.keys.inputs if each.id not in given]


def read_inputs(so_far: Invocation, typed: str, names: Names) -> Invocation:
    """With what was typed added to what an alias or a macro gave."""
    return _Inputs(so_far.check, typed, names).read(so_far)


class _Inputs:
    def __init__(self, check: Check, typed: str, names: Names) -> None:
        self._check, self._names = check, names
        comment = COMMENT.search(text := fold(typed))
        self._typed, self._text = typed, text[: comment.start() if comment else None]
        self._comment = typed[comment.end() :].strip() if comment else ""
        self._values: dict[str, int] = {}
        self._preset: dict[str, int] = {}
        self._words: list[str] = []

    def read(self, so_far: Invocation) -> Invocation:
        self._preset = {**so_far.preset}
        for name in so_far.inputs.keys() - self._preset.keys():
            self._set(self._check.inputs[name], so_far.inputs[name])
        text, at = self._text, 0
        while (at := len(text) - len(text[at:].lstrip(" " if self._words else " ,"))) < len(text):
            at = self._next(at)
        preset = {name: number for name, number in self._preset.items() if name not in self._values}
        for name, number in preset.items():
            self._set(self._check.inputs[name], number)
        words = " ".join(self._words)
        if words and not _is_label(words, self._names):
            raise self._refusal("check-label", text=quoted(words))
        label = " ".join(filter(None, (so_far.label, words, self._comment)))
        return replace(so_far, inputs=self._values, label=label, preset=preset)

    def _next(self, at: int) -> int:
        """Returns where it stopped."""
        text = self._text
        if (by_name := _BY_NAME.match(text, at)) and (keys := self._input_named(by_name["name"])):
            return self._take(keys, by_name)
        if found := _ASSIGNED.match(text, at):
            self._assign(found[1], found[2])
            return found.end()
        found = _IN_ORDER.match(text, at)
        if found and (not self._words or found["sign"] or [*self._unfilled()]):
            keys = self._next_in_order(found)
            if keys.id not in self._preset:
                return self._take(keys, found)
            self._preset[keys.id] += self._number(keys, self._typed[at : found.end("value")])
            return found.end()
        ends = [word.end() for word in islice(WORD.finditer(text, at), _WORDS_IN_A_CHOICE)]
        for end in reversed(ends):
            if self._choose(self._typed[at:end]):
                return end
        is_joined = by_name and by_name.end() == ends[0]
        self._word(self._typed[at : ends[0]], by_name["name"] if by_name and is_joined else "")
        return ends[0]

    def _choose(self, words: str) -> bool:
        if (choice := self._meant(words.strip("(),"), schema.Choice)) is None:
            return False
        if self._words:  # It may be `no advantage`, or part of a sentence.
            raise self._refusal("check-label", text=quoted(words))
        keys = self._check.owners[choice.id]
        self._set(keys, keys.numbers[choice.id])
        return True

    def _word(self, word: str, stem: str) -> None:
        """Of the label. `stem` is what stands before a number in it, such as the `h` of `h2`."""
        key = name_key(word.strip("(),"))
        for each in self._unfilled():
            if stem and each.id.startswith(stem):
                raise self._refusal("check-short", text=quoted(word), example=code(f"{each.id}=1"))
            if key in each.keys and each.id in self._check.defaults:
                raise self._refusal("check-no-value", text=quoted(word), example=code(f"{key}=1"))
        self._words.append(word)

    def _assign(self, name: str, word: str) -> None:
        if (keys := self._input_named(name)) is None:
            raise UnknownName("check-unknown-input", name, self._check.inputs)
        choice = self._meant(word, schema.Choice, keys)
        self._set(keys, keys.numbers[choice.id] if choice else None)

    def _input_named(self, name: str) -> schema.Input | None:
        inputs = self._check.inputs
        versus = (inputs[each] for each in VERSUS if each in inputs and name == "vs")
        return self._meant(name, schema.Input) or next(versus, None)

    def _meant(self, word: str, kind: type[T], owner: schema.Input | None = None) -> T | None:
        """An id wins over a name. Of two with one name, neither does."""
        key = name_key(word)
        found = [
            each
            for each in self._check.meanings.get(key, ())
            if isinstance(each, kind) and (owner is None or each.id in owner.numbers)
        ]
        found = [each for each in found if each.id == key] or found
        if found[1:]:
            ids = join(", ", (code(each.id) for each in found[:5]))
            raise self._refusal("check-ambiguous", text=quoted(word), names=ids)
        return next(iter(found), None)

    def _unfilled(self) -> Iterator[schema.Input]:
        inputs, given = self._check.keys.inputs, {*self._values, *self._preset}
        return (each for each in inputs if each.id not in given and not each.choices)

    def _next_in_order(self, found: re.Match[str]) -> schema.Input:
        """A sign marks a modifier: in `sw8 + 2` and `vtm7h2 + 1`, it cannot be a difficulty."""
        text, unfilled = quoted(self._typed[found.start() : found.end()]), [*self._unfilled()]
        if self._words:
            raise self._refusal("check-label", text=text)
        if (sign := found["sign"]) and self._preset:
            open_ = (each for each in self._check.keys.inputs if each.id not in self._values)
            numbers = [each for each in open_ if not (each.choices or each.values)]
            preset = [each for each in numbers if each.id in self._preset]
            unfilled = [each for each in numbers if each.min < 0] or preset[:1]
        elif sign and unfilled and (self._values or unfilled[0].id in self._check.defaults):
            unfilled = [each for each in unfilled if each.min < 0 and not each.values]
        if not unfilled:
            raise self._refusal("check-modifier" if sign else "check-spare", text=text)
        return unfilled[0]

    def _take(self, keys: schema.Input, found: re.Match[str]) -> int:
        """Returns where the value ends. In `d8+2`, the 2 is a modifier and makes no d10."""
        is_summed = found["value"].startswith(("+", "-"), len(found["first"]))
        end = found.end("first") if keys.values and is_summed else found.end("value")
        if found["die"] and not keys.values:
            raise self._refusal("check-dice", name=keys.words)
        typed = (found["sign"] or "") + self._typed[found.start("value") : end]
        self._set(keys, self._number(keys, typed))
        return found.end() if end == found.end("value") else end

    def _number(self, keys: schema.Input, typed: str) -> int:
        if typed.isascii() and typed.isdecimal():
            return int(typed)
        try:
            part, *_ = parse(typed, self._names)
        except DiceError as error:
            error.point_into(typed)
            raise
        if has_dice(part.expression):
            raise self._refusal("check-dice", name=keys.words)
        if (value := constant(part.expression)) is None:  # A field that no sheet has yet.
            return next(iter([*keys.numbers.values(), *keys.values, keys.min]))
        return math.floor(value)

    def _set(self, keys: schema.Input, number: int | None) -> None:
        if keys.id in self._values:
            raise self._refusal("check-twice", name=keys.words)
        if complaint := self._check.complaint(keys.id, number):
            raise self._refusal("check-input", name=keys.words, cause=complaint)
        assert number is not None
        self._values[keys.id] = number

    def _refusal(self, key: str, **args: Words) -> Refusal:
        refusal = Refusal(key, **args)
        usage = Text("check-usage", usage=code(self._check.usage))
        refusal.text = join("\n", (refusal.text, usage))
        return refusal


def _is_label(words: str, names: Names) -> bool:
    """Whether the notation would take these for mere words, with no dice or advantage in them."""
    try:
        (part,) = parse(f"1d20 {words}", replace(names, macros={}))
    except DiceError:
        return False
    return part.label == words.removeprefix("!") and not words.startswith("@")
