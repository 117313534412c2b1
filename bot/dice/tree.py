"""What notation means, with every dialect, macro and field already resolved.

Nothing changes a node once it is made. They are not frozen only because that is slow to build.
They are final, so that `type(node) is` can stand in for the slower `isinstance`.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from fractions import Fraction
from typing import ClassVar, NamedTuple, TypeAlias, final

from bot.core import budget
from bot.core.markdown import Markup, shorten
from bot.core.text import Text
from bot.dice.errors import quote

Value: TypeAlias = int | Fraction

_COMPARISONS: dict[str, Callable[[Value, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
    "%": lambda value, remainder: value % 2 == remainder,
}
_SYMBOLS = {">=": "≥", "<=": "≤", "<>": "≠"}


@dataclass(slots=True)
class Comparison:
    """A test of a die or a total, such as `>=5`. The sign `%` tests for even (0) or odd (1)."""

    sign: str
    threshold: int

    def __str__(self) -> str:
        return f"{_SYMBOLS.get(self.sign, self.sign)} {self.threshold}"

    @property
    def wants_low(self) -> bool:
        return self.sign in ("<", "<=")

    def matches(self, value: Value) -> bool:
        return _COMPARISONS[self.sign](value, self.threshold)


def any_matches(comparisons: Sequence[Comparison], value: Value) -> bool:
    for comparison in comparisons:  # A generator would take twice as long.
        if _COMPARISONS[comparison.sign](value, comparison.threshold):
            return True
    return False


@dataclass(slots=True)
class Reroll:
    """When a die is thrown again in place of itself."""

    when: tuple[Comparison, ...]
    """Any of these."""
    until_clear: bool


class Burst(Enum):
    """The ways to explode, each with its usual spelling."""

    CHAIN = "!"
    ONCE = "xo"
    COMPOUND = "!!"
    PENETRATE = "!p"
    OPEN_ENDED = "Ob"
    SINGLE = "ra"
    """Only the first die that could explode does, and once."""


@dataclass(slots=True)
class Explode:
    """When a die brings more dice."""

    burst: Burst
    when: tuple[Comparison, ...] = ()
    """Any of these; if there are none, the highest face."""


@dataclass(slots=True)
class Selection:
    """Keep, or else drop, so many of the highest or lowest."""

    keep: bool
    highest: bool | None
    """`None` keeps the middle ones, the lower if there is a choice."""
    number: int
    by_advantage: bool = field(default=False, compare=False)
    """High stands for good, so it is turned round for a roll that should be low."""

    def left_of(self, count: int) -> int:
        return min(count, self.number) if self.keep else max(0, count - self.number)

    def places(self, count: int) -> slice:
        """Those that are left of `count` dice, sorted from the lowest up."""
        left = self.left_of(count)
        if self.highest is None:
            return slice((count - left) // 2, (count - left) // 2 + left)
        return slice(count - left, count) if self.keep == self.highest else slice(left)


@dataclass(slots=True)
class Filter:
    """Keep, or else drop, the dice whose values match any of these."""

    keep: bool
    when: tuple[Comparison, ...]
    by_advantage: ClassVar[bool] = False

    def left_of(self, count: int) -> int:
        """At most."""
        return count

    def keeps(self, value: Value) -> bool:
        return any_matches(self.when, value) == self.keep


Selections: TypeAlias = tuple[Selection | Filter, ...]


@dataclass(slots=True, unsafe_hash=True)
class Modifiers:
    """All that is done to a term's dice. The first seven apply in the order given here."""

    reroll: Reroll | None = None
    explode: Explode | None = None
    minimum: int | None = None
    maximum: int | None = None
    selections: Selections = ()
    success: Comparison | None = None
    failure: Comparison | None = None
    double: Comparison | None = None
    """Which successes count twice."""
    advantage: int = 0
    """So many more dice are thrown, and before all else the lowest go; if negative, the highest."""
    unique: Reroll | None = None
    """Rerolls a die that repeats an earlier one: any such, if it has no comparisons."""
    implode: Comparison | None = None
    """Which of the first dice bring one that is subtracted, and that nothing else touches."""
    marks: tuple[Comparison, ...] = ()
    descending: bool | None = None
    """How the dice are sorted when shown, if they are."""

    @property
    def counts(self) -> bool:
        return self.success is not None or self.failure is not None

    def score(self, value: Value) -> int:
        """In a count."""
        score = 0
        if self.success and self.success.matches(value):
            score = 2 if self.double and self.double.matches(value) else 1
        return score - 1 if self.failure and self.failure.matches(value) else score

    def clamp(self, value: int) -> int:
        if self.minimum is not None and value < self.minimum:
            value = self.minimum
        return self.maximum if self.maximum is not None and value > self.maximum else value


UNMODIFIED = Modifiers()


class Special(StrEnum):
    """Dice that are not numbered from 1 up."""

    FUDGE = "dF"
    D66 = "d66"
    D66_ASCENDING = "d66a"


Sides: TypeAlias = int | Special | tuple[int, ...]
"""A tuple lists the faces of a custom die."""
SIDES = (int, Special, tuple)
"""For `isinstance`, to tell sides that are known from those that must be worked out."""
_SPECIAL_FACES = {
    Special.FUDGE: (-1, 0, 1),
    Special.D66: tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
    Special.D66_ASCENDING: tuple(
        sorted(10 * min(a, b) + max(a, b) for a in range(1, 7) for b in range(1, 7))
    ),
}


def faces_of(sides: Sides) -> Sequence[int]:
    """In rising order, each as often as the die has it."""
    if isinstance(sides, int):
        return range(1, sides + 1)
    return sorted(sides) if isinstance(sides, tuple) else _SPECIAL_FACES[sides]


@final
@dataclass(slots=True)
class Number:
    """A number, and how it was typed."""

    value: Value
    written: str


@final
@dataclass(slots=True)
class Pool:
    """One dice term, such as `4d6kh3`."""

    count: "int | Node"
    sides: "Sides | Node"
    modifiers: Modifiers = UNMODIFIED
    position: int = field(default=0, compare=False)
    explicit: bool = field(default=False, compare=False)
    """It was typed in another dialect, so it is written in a way that all of them read alike."""


@final
@dataclass(slots=True)
class Negation:
    """A minus sign before a term."""

    operand: "Node"


@dataclass(slots=True)
class Step:
    """An operator, and the operand to its right."""

    operator: str
    operand: "Node"
    position: int = field(default=0, compare=False)


@final
@dataclass(slots=True)
class Chain:
    """Operators of one precedence, left to right. It is flat, so a long sum is not a deep tree."""

    first: "Node"
    steps: tuple[Step, ...]

    @property
    def is_sum(self) -> bool:
        return self.steps[0].operator in "+-"


@final
@dataclass(slots=True)
class Call:
    """A function, such as `floor`, with its arguments."""

    function: str
    arguments: "tuple[Node, ...]"
    position: int = field(default=0, compare=False)


@final
@dataclass(slots=True)
class Group:
    """The sum of the members that are kept."""

    members: "tuple[Node, ...]"
    selections: Selections
    position: int = field(default=0, compare=False)
    scoring: Modifiers = UNMODIFIED
    """If it counts, the group is worth the scores of those members instead."""


@final
@dataclass(slots=True)
class Tagged:
    """A term with words that describe it, such as `2d6[fire]`."""

    operand: "Node"
    tag: str


Node: TypeAlias = Number | Pool | Negation | Chain | Call | Group | Tagged


class Reading(NamedTuple):
    """How Alea read something that another dialect reads differently."""

    key: str
    typed: str
    test: str = ""

    @property
    def text(self) -> Text:
        return Text(self.key, text=quote(self.typed), test=Markup(shorten(self.test, 30)))


@dataclass(slots=True)
class Part:
    """One roll of a command."""

    expression: Node
    target: Comparison | None = None
    label: str = ""
    pools: Sequence[Pool] = field(default=(), compare=False)
    """Those in the expression, which the parser has met already."""
    readings: tuple[Reading, ...] = field(default=(), compare=False)


def children(node: Node) -> tuple[Node, ...]:
    if type(node) is Number:
        return ()
    if type(node) is Pool:
        return tuple([size for size in (node.count, node.sides) if not isinstance(size, SIDES)])
    if type(node) is Chain:
        return (node.first, *[step.operand for step in node.steps])
    if type(node) is Call:
        return node.arguments
    return node.members if type(node) is Group else (node.operand,)


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(children(node)))


def pools(node: Node) -> list[Pool]:
    nodes = list(walk(node))
    budget.spend(len(nodes) // 2)  # Nested brackets are walked once for each level.
    return [found for found in nodes if isinstance(found, Pool)]


def with_pools(node: Node, change: Callable[[Pool], Node]) -> Node:
    """The same tree with each pool changed. One that does change is not looked into."""

    def changed(child: Node) -> Node:
        return with_pools(child, change)

    match node:
        case Number():
            return node
        case Pool():
            if (new := change(node)) is not node:
                return new
            count = node.count if isinstance(node.count, int) else changed(node.count)
            sides = node.sides if isinstance(node.sides, SIDES) else changed(node.sides)
            is_same = count is node.count and sides is node.sides
            return node if is_same else replace(node, count=count, sides=sides)
        case Chain():
            steps = (replace(step, operand=changed(step.operand)) for step in node.steps)
            return Chain(changed(node.first), tuple(steps))
        case Call():
            return replace(node, arguments=tuple(map(changed, node.arguments)))
        case Group():
            return replace(node, members=tuple(map(changed, node.members)))
        case _:
            return replace(node, operand=changed(node.operand))


def untagged(node: Node) -> Node:
    return node.operand if isinstance(node, Tagged) else node
