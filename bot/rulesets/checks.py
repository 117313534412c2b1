"""A ruleset that is ready to use, and what its checks make of their inputs."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from importlib.resources.abc import Traversable
from operator import itemgetter
from typing import NamedTuple

from bot.core.invalid_values import Invalid
from bot.core.markdown import code
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join
from bot.dice import DiceError, Names
from bot.dice.parser import parse
from bot.dice.tree import Pool
from bot.rulesets import schema
from bot.rulesets.formulas import (
    MAX_LIST,
    Formula,
    Run,
    Scope,
    Summary,
    Table,
    Value,
    fault,
    unknown,
    was_given,
)
from bot.rulesets.sheets import SheetRules

TOTAL = "total"
PREVIOUS = "previous"
"""In a check with follow-ups: the total before one was pressed, and until then 0."""
AFTER_A_NAME = r"(?=$|[ #!+]|-[0-9@])"
DICE_FIRST = re.compile(r"\(*[0-9]+d[0-9]|d[0-9]+(?:$|[-+*/ ])")
"""What begins so is taken for notation, valid or not."""
_WORK_A_CHARACTER = 4
_PICKS = ("min", "max", "highest", "lowest")
REFERENCE = re.compile(r"@(?:\{([^{}]*)\}|(\w+))")


class Symbols:
    """A file's own dice. Each different face is rolled as a number that stands for its symbols."""

    def __init__(
        self, known: Mapping[str, schema.Symbol], dice: Mapping[str, Sequence[tuple[str, ...]]]
    ) -> None:
        faces = [*dict.fromkeys([(), *(face for each in dice.values() for face in each)])]
        numbers = {face: at for at, face in enumerate(faces)}
        self.dice = {die: tuple(map(numbers.__getitem__, each)) for die, each in dice.items()}
        self.shown = [tuple((name, known[name].icon) for name in face) for face in faces]
        self.icons = ["".join(known[name].icon for name in face) for face in faces]
        self.counters: dict[str, Table] = {}
        for name in known:
            worth = {each.id: -1 for each in known.values() if each.cancels == name} | {name: 1}
            counts = {at: sum(worth.get(s, 0) for s in face) for face, at in numbers.items()}
            self.counters[name] = _or_zero(counts)


def _or_zero(counts: Mapping[int, int]) -> Table:
    return lambda face: counts.get(face, 0)


@dataclass(eq=False)
class Ruleset:
    """One game's checks, by id. The first is its default."""

    keys: schema.RulesetFile
    origin: str | Traversable
    """Its text, or if it is shipped its file."""
    digest: str
    symbols: Symbols
    reader: Callable[[str], "Ruleset"]
    checks: "dict[str, Check]" = field(default_factory=dict)
    sheet: SheetRules | None = None

    @property
    def id(self) -> str:
        return self.keys.id

    @property
    def source(self) -> str:
        return self.origin if isinstance(self.origin, str) else self.origin.read_text("utf-8")

    @property
    def default(self) -> "Check":
        return next(iter(self.checks.values()))

    def __reduce__(self) -> tuple[object, ...]:
        """Formulas do not pickle, so a worker process reads the file for itself."""
        return self.reader, (self.source if self.digest else self.id,)


class Alias(NamedTuple):
    """An alias as a regular expression, with a group for each of its `slots`."""

    pattern: re.Pattern[str]
    slots: list[str]
    inputs: Mapping[str, int]


@dataclass(eq=False)
class Check:
    """One kind of roll in a ruleset."""

    ruleset: Ruleset
    keys: schema.Check
    defaults: dict[str, int] = field(default_factory=dict)
    aliases: list[Alias] = field(default_factory=list)

    def __reduce__(self) -> tuple[object, ...]:
        return _check_of, (self.ruleset, self.keys.id)

    @property
    def command(self) -> str:
        """What to type for it."""
        return self.ruleset.id if self is self.ruleset.default else self.address

    @property
    def address(self) -> str:
        """Its name in full, which no alias or macro hides."""
        return f"{self.ruleset.id}.{self.keys.id}"

    @property
    def title(self) -> Words:
        own = None if self is self.ruleset.default else self.keys.words
        return join(" · ", (self.ruleset.keys.words, own))

    @cached_property
    def inputs(self) -> dict[str, schema.Input]:
        return {each.id: each for each in self.keys.inputs}

    @cached_property
    def owners(self) -> dict[str, schema.Input]:
        """The input of each choice, by the choice's id."""
        return {name: each for each in self.keys.inputs for name in each.numbers}

    @cached_property
    def meanings(self) -> Mapping[str, list[schema.Typed]]:
        """The inputs and choices that each word can stand for."""
        found = defaultdict(list)
        for keys in self.keys.inputs:
            for each in (keys, *keys.choices):
                for key in each.keys:
                    found[key].append(each)
        return dict(found)

    @cached_property
    def rolls(self) -> list[schema.Step]:
        return [step for step in self.keys.steps if not step.value]

    @cached_property
    def marks(self) -> dict[str, Callable[[Scope], Value]]:
        """By step, which of its dice count: as the file says, or else as the total uses them."""
        needed, uses = {TOTAL}, list[tuple[Summary, str]]()
        for step in reversed(self.keys.steps):
            if step.id in needed and step.value:
                needed |= step.value.expression.names
                uses[:0] = [(each, step.id) for each in step.value.expression.summaries]
        found: dict[str, Callable[[Scope], Value]] = {}
        for step in self.rolls:
            own = [(each, user) for each, user in uses if each.source == step.id]
            if step.counts:
                found[step.id] = step.counts
            elif counted := [each for each, _ in own if each.function == "count"]:
                found[step.id] = partial(_zero_on_error, counted[0].of.run)
            elif own and all(each.function in _PICKS for each, _ in own):
                # Of several, the step that chooses between them tells which it took.
                first, user = own[0]
                taken = itemgetter(user) if own[1:] else first.result.run
                found[step.id] = partial(_zero_on_error, partial(_picked, first.of.run, taken))
        return found

    @property
    def usage(self) -> str:
        """Such as `coc7 skill [bonus=0]`."""
        parts = (
            f"[{name}={self.spelt(name, self.defaults[name])}]" if name in self.defaults else name
            for name in self.inputs
        )
        return " ".join([self.command, *parts])

    def written(self, inputs: Mapping[str, int]) -> str:
        """What to type for these inputs."""
        parts, in_order = [self.command], True
        for name, each in self.inputs.items():
            in_order &= name not in self.defaults and name in inputs and inputs[name] >= 0
            if name in inputs:
                prefix = "" if in_order or each.choices else f"{name}="
                parts.append(prefix + self.spelt(name, inputs[name]))
        return " ".join(parts)

    def spelt(self, name: str, number: int) -> str:
        return choice.id if (choice := self.choice(name, number)) else str(number)

    def choice(self, name: str, number: int) -> schema.Choice | None:
        keys = self.inputs[name]
        return next((each for each in keys.choices if keys.numbers[each.id] == number), None)

    def complaint(self, name: str, number: object) -> Text | None:
        """Why this is no value for that input."""
        keys = self.inputs[name]
        if allowed := [*keys.numbers.values()] or keys.values:
            listed = join(", ", (code(self.spelt(name, each)) for each in allowed))
            return None if number in allowed else Text("invalid.choice", values=listed)
        if not isinstance(number, int):
            return Text("invalid.whole-number")
        if keys.min <= number <= keys.max:
            return None
        return Text("ruleset-cause.range", lowest=keys.min, highest=keys.max)

    def given(self, values: schema.Given, place: str) -> dict[str, int]:
        """Inputs as the file itself gives them."""
        found = {}
        for name, value in values.items():
            if name not in self.inputs:
                raise fault(place, unknown(name, self.inputs).cause)
            number = self.inputs[name].numbers.get(value) if isinstance(value, str) else value
            if complaint := self.complaint(name, number):
                raise fault(f"{place}.{name}", complaint)
            found[name] = int(number or 0)
        return found

    def scope(self, inputs: Mapping[str, int]) -> Scope:
        """Before its first step. Refuses if an input is missing."""
        scope = Scope({was_given(name): name in inputs for name in self.inputs})
        if follow_ups := [each.id for each in self.keys.follow_ups]:
            scope |= dict.fromkeys([PREVIOUS, *follow_ups], 0)
        scope |= {**self.defaults, **inputs}
        if missing := [each.words for each in self.keys.inputs if each.id not in scope]:
            raise Refusal("check-missing", names=join(", ", missing), usage=code(self.usage))
        return scope

    def pools(self, step: schema.Step, scope: Scope) -> tuple[Pool, ...]:
        """The dice of a step that rolls."""
        if step.when and not step.when(scope):
            return ()
        if step.roll is None:
            counts = {die: self._count(each, scope) for die, each in (step.pool or {}).items()}
            return tuple(Pool(n, self.ruleset.symbols.dice[die]) for die, n in counts.items())
        scope.work += _WORK_A_CHARACTER * len(step.roll)
        try:
            return (_pool(REFERENCE.sub(lambda at: f"({scope[at[1] or at[2]]:d})", step.roll)),)
        except DiceError as error:
            raise fault(f"checks.{self.keys.id}.steps.{step.id}.roll", error.reason) from None

    def outcome(self, scope: Scope) -> schema.Outcome | None:
        """The first that holds, once all steps are made."""
        return next((o for o in self.keys.outcomes if not o.when or o.when(scope)), None)

    @staticmethod
    def _count(formula: Formula, scope: Scope) -> int:
        if not 0 <= (count := formula(scope)) <= MAX_LIST:
            raise fault(formula.place, Text("ruleset-cause.range", lowest=0, highest=MAX_LIST))
        return int(count)


def applies(keys: schema.Conditional, outcome: str, scope: Scope) -> bool:
    """Whether a note is to be shown, or a follow-up offered."""
    if keys.outcomes and outcome not in keys.outcomes:
        return False
    condition = keys.when or (keys.value if isinstance(keys, schema.Note) else None)
    return condition is None or bool(condition(scope))


def _picked(dice: Run, taken: Run, scope: Scope) -> Value:
    """All dice that tie for the highest or lowest, or exactly those of a list."""
    found = taken(scope)
    left, marks = Counter(found if isinstance(found, tuple) else [found]), []
    for die in dice(scope):
        marks.append(left[die] > 0)
        left[die] -= isinstance(found, tuple)
    return tuple(marks) if marks[1:] else 0  # There is nothing to pick from a lone die.


def _zero_on_error(part: Run, scope: Scope) -> Value:
    """A part of a formula can fail where the whole would not have come to it."""
    try:
        marks: Value = part(scope)
    except (Invalid, ZeroDivisionError):
        return 0
    return marks


def _check_of(ruleset: Ruleset, check_id: str) -> Check:
    return ruleset.checks[check_id]


@lru_cache(maxsize=512)
def _pool(notation: str) -> Pool:
    """Numbers in place of references can turn a count into a target, which leaves the dice."""
    pool = parse(notation, Names())[0].expression
    assert isinstance(pool, Pool)
    return pool
