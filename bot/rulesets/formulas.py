"""The formulas of a ruleset: Python's syntax, over whole numbers and lists of them.

A formula is read by `ast` and turned into closures, one kind of node at a time. A node that has no
case below is refused, so a formula can reach nothing but the values in its `Scope`.
"""

import ast
import keyword
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from bot.core.invalid_values import Invalid
from bot.core.markdown import Markup, code, one_line, shorten
from bot.core.names import nearest
from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.dice.limits import MAX_VALUE

MAX_FORMULA = 500
MAX_DEPTH = 50
MAX_LIST = 1000
MAX_WORK = 100_000
"""For one check: its formulas' operations, with one for each element of a list."""
_NO_FORMULA = re.compile(r"""["'#]|\b[0-9.]+[^\W\d]\w*""")
"""Strings, comments and the likes of `1if`, over which Python would warn or pass in silence."""
_RESERVED = {*filter(str.islower, keyword.kwlist)} - {"and", "or", "not", "if", "else", "in"}

Value: TypeAlias = int | tuple[int, ...]
Table: TypeAlias = Callable[[int], int]


class Scope(dict[str, Any]):
    """The values of one check by name, and the work that they have taken."""

    work = 0

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise Invalid(Text("ruleset-cause.work", limit=MAX_WORK))

    def listed(self, items: Sequence[int]) -> tuple[int, ...]:
        if len(items) > MAX_LIST:
            raise Invalid(Text("ruleset-cause.long-list", limit=MAX_LIST))
        self.spend(len(items))
        return tuple(items)


Run: TypeAlias = Callable[[Scope], Any]


class Summary(NamedTuple):
    """All that a formula learns of a list at one place, such as `count(dice > 4)`.

    Two lists with the same summary still have it when the same dice are added to both.
    """

    source: str
    function: str
    of: "Expression"
    result: "Expression"


class Expression(NamedTuple):
    """A part of a formula, ready to run."""

    run: Run
    is_list: bool = False
    names: frozenset[str] = frozenset()
    source: str = ""
    """The named list, if this is that list with the same thing done to each element."""
    summaries: tuple[Summary, ...] = ()
    size: int = 1
    """Its operations, apart from those on the elements of lists."""

    def settled(self) -> tuple[Summary, ...]:
        """Its summaries, when what uses it needs every element."""
        own = Summary(self.source, "", self, self)
        return (*self.summaries, own) if self.source else self.summaries

    def unsummarised(self) -> Summary:
        """For a formula that needs all of the named list as it is."""
        return Summary(self.source, "", self, Expression(operator.itemgetter(self.source)))


@dataclass
class Vocabulary:
    """What a formula may name."""

    is_list: dict[str, bool]
    constants: Mapping[str, int]
    tables: Mapping[str, Table]


class Formula:
    """Its syntax is checked when it is made, and its names by `link`."""

    def __init__(self, written: object) -> None:
        if not isinstance(written, str | int):
            raise Invalid(Text("invalid.text"))
        self.text = one_line(str(written))
        if len(self.text) > MAX_FORMULA:
            raise Invalid(Text("invalid.many-characters", limit=MAX_FORMULA))
        if found := _NO_FORMULA.search(self.text):
            raise Invalid(Text("ruleset-cause.forbidden", text=quoted(found[0])))
        try:
            self._tree = ast.parse(self.text, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            if words := _RESERVED.intersection(re.findall(r"\w+", self.text)):
                raise Invalid(Text("ruleset-cause.reserved", name=code(min(words)))) from None
            raise Invalid(Text("ruleset-cause.syntax", text=quoted(self.text))) from None

    def link(self, vocabulary: Vocabulary, place: str) -> Expression:
        self.place = place
        try:
            self.expression = _Compiler(vocabulary).compile(self._tree)
        except Invalid as error:
            raise fault(place, error.cause) from None
        del self._tree
        return self.expression

    def __call__(self, scope: Scope) -> Any:
        try:
            scope.spend(self.expression.size)
            return self.expression.run(scope)
        except ZeroDivisionError:
            raise fault(self.place, Text("ruleset-cause.zero")) from None
        except Invalid as error:
            raise fault(self.place, error.cause) from None


def fault(place: str, cause: Words) -> Refusal:
    """Something wrong in a file, by the key at which it stands."""
    return Refusal("ruleset-fault", place=code(shorten(place, 200)), cause=cause)


def was_given(name: str) -> str:
    """The name in a `Scope` of whether the player gave this input."""
    return f"given({name})"


def quoted(text: str) -> Markup:
    return code(shorten(text, 60))


def unknown(name: str, known: Iterable[str]) -> Invalid:
    if near := nearest(name, known):
        return Invalid(Text("ruleset-cause.misspelt", name=quoted(name), near=quoted(near)))
    return Invalid(Text("ruleset-cause.unknown", name=quoted(name)))


def _bounded(value: int) -> int:
    if not -MAX_VALUE <= value <= MAX_VALUE:
        raise Invalid(Text("ruleset-cause.large", limit=MAX_VALUE))
    return value


def _extreme(pick: Callable[[Sequence[int]], int]) -> Callable[[Sequence[int]], int]:
    def of(items: Sequence[int]) -> int:
        if not items:
            raise Invalid(Text("ruleset-cause.empty"))
        return pick(items)

    return of


_OPERATORS: dict[type[ast.AST], Callable[..., int]] = {
    ast.Add: lambda a, b: _bounded(a + b),
    ast.Sub: lambda a, b: _bounded(a - b),
    ast.Mult: lambda a, b: _bounded(a * b),
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_OF_A_LIST: dict[str, Callable[[Sequence[int]], int]] = {
    "count": lambda items: len(items) - items.count(0),
    "sum": lambda items: _bounded(sum(items)),
    "len": len,
    "min": _extreme(min),
    "max": _extreme(max),
    "alike": lambda items: max(Counter(items).values(), default=0),
}
_KEEPS = {"highest": True, "lowest": False}
FUNCTIONS = frozenset((*_OF_A_LIST, *_KEEPS, "abs", "given"))


class _Compiler:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._depth = 0

    def compile(self, node: ast.expr) -> Expression:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Invalid(Text("ruleset-cause.deep", limit=MAX_DEPTH))
        compiled = self._operation(node) or self._other(node)
        self._depth -= 1
        return compiled

    def _operation(self, node: ast.expr) -> Expression | None:
        match node:
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return self._map(_OPERATORS[type(op)], node, operand)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return self._map(_OPERATORS[type(op)], node, left, right)
            case ast.Compare(left, [op], [right]) if type(op) in _OPERATORS:
                return self._map(_OPERATORS[type(op)], node, left, right)
            case ast.Compare(left, [ast.In() | ast.NotIn() as op], [right]):
                return _membership(self.compile(left), self._list(right), isinstance(op, ast.In))
            case ast.Compare(left, ops, others) if {*map(type, ops)} <= _OPERATORS.keys():
                tests = [_OPERATORS[type(op)] for op in ops]
                return self._map(
                    lambda *row: all(map(operator.call, tests, row, row[1:])), node, left, *others
                )
            case ast.BoolOp(op, values):
                return _short_circuit([*map(self._number, values)], stops_at=isinstance(op, ast.Or))
        return None

    def _other(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(int(value)):
                return _constant(_bounded(value))
            case ast.Name(name):
                return self._name(name)
            case ast.List(items):
                return _list_literal([*map(self.compile, items)])
            case ast.IfExp(test, body, orelse):
                when, first = self._number(test), self.compile(body)
                second = self._list(orelse) if first.is_list else self._number(orelse)
                return _composed(
                    lambda scope: (first if when.run(scope) else second).run(scope),
                    (when, first, second),
                    is_list=first.is_list,
                )
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments, node)
        raise _invalid_node("ruleset-cause.forbidden", node)

    def _name(self, name: str) -> Expression:
        words = self._vocabulary
        if name in words.is_list:
            is_list = words.is_list[name]
            return Expression(operator.itemgetter(name), is_list, frozenset([name]), name * is_list)
        if name in words.constants:
            return _constant(words.constants[name])
        raise unknown(name, [*words.is_list, *words.constants])

    def _call(self, name: str, arguments: list[ast.expr], node: ast.expr) -> Expression:
        tables = self._vocabulary.tables
        if name not in FUNCTIONS and name not in tables:
            raise unknown(name, [*FUNCTIONS, *tables])
        match arguments:
            case [ast.Name(asked)] if name == "given":
                if was_given(asked) not in self._vocabulary.is_list:
                    raise unknown(asked, ())
                return self._name(was_given(asked))
            case [argument] if name == "abs" or name in tables:
                return self._map(tables.get(name, abs), node, argument)
            case [argument] if name in _OF_A_LIST:
                return _reduced(name, self._list(argument))
            case [_, _, *_] if name in ("min", "max"):
                parts = [*map(self.compile, arguments)]
                ends = [_keep(name == "max", p, _constant(1)) if p.is_list else p for p in parts]
                return _reduced(name, _list_literal(ends))
            case [items, number] if name in _KEEPS:
                return _keep(_KEEPS[name], self._list(items), self._number(number))
        raise _invalid_node("ruleset-cause.arguments", node)

    def _number(self, node: ast.expr) -> Expression:
        if (compiled := self.compile(node)).is_list:
            raise _invalid_node("ruleset-cause.not-number", node)
        return compiled

    def _list(self, node: ast.expr) -> Expression:
        if not (compiled := self.compile(node)).is_list:
            raise _invalid_node("ruleset-cause.not-list", node)
        return compiled

    def _map(self, apply: Callable[..., int], node: ast.expr, *operands: ast.expr) -> Expression:
        """Applied to numbers, or to each element of the one operand that is a list."""
        parts = [*map(self.compile, operands)]
        runs = [part.run for part in parts]
        match [at for at, part in enumerate(parts) if part.is_list], runs:
            case [], [left, right]:
                return _composed(lambda scope: apply(left(scope), right(scope)), parts)
            case [], _:
                return _composed(lambda scope: apply(*[run(scope) for run in runs]), parts)
            case [at], _:

                def run(scope: Scope) -> Value:
                    values = [each(scope) for each in runs]
                    before, after = values[:at], values[at + 1 :]
                    scope.spend(len(values[at]) * (len(runs) // 2))
                    return scope.listed([apply(*before, item, *after) for item in values[at]])

                return _elementwise(run, parts[at], parts[:at] + parts[at + 1 :])
        raise _invalid_node("ruleset-cause.two-lists", node)


def _invalid_node(key: str, node: ast.expr) -> Invalid:
    shown = ast.unparse(node) if len([*ast.walk(node)]) < 2 * MAX_DEPTH else "…"
    return Invalid(Text(key, text=quoted(shown)))


def _constant(value: int) -> Expression:
    return Expression(lambda _: value)


def _composed(run: Run, parts: Sequence[Expression], *, is_list: bool = False) -> Expression:
    names = frozenset().union(*(part.names for part in parts))
    summaries = tuple(each for part in parts for each in part.settled())
    return Expression(run, is_list, names, "", summaries, 1 + sum(part.size for part in parts))


def _elementwise(run: Run, items: Expression, others: Sequence[Expression]) -> Expression:
    rest = _composed(run, others)
    # In `dice == max(dice)`, what becomes of one die depends on the others.
    summaries = items.summaries + rest.summaries
    if items.source in rest.names:
        summaries += (items.unsummarised(),)
    names = items.names | rest.names
    return Expression(run, True, names, items.source, summaries, items.size + rest.size)


def _summarised(
    function: str, run: Run, items: Expression, *others: Expression, is_list: bool = False
) -> Expression:
    found = _composed(run, (items._replace(source=""), *others), is_list=is_list)
    if not items.source:
        return found
    is_entangled = any(items.source in each.names for each in others)
    own = items.unsummarised() if is_entangled else Summary(items.source, function, items, found)
    return found._replace(summaries=(*found.summaries, own))


def _reduced(name: str, items: Expression) -> Expression:
    reduce = _OF_A_LIST[name]

    def run(scope: Scope) -> int:
        scope.spend(len(values := items.run(scope)))
        return reduce(values)

    # How many dice are alike after one more depends on more than how many were before.
    return _composed(run, [items]) if name == "alike" else _summarised(name, run, items)


def _keep(highest: bool, items: Expression, number: Expression) -> Expression:
    def run(scope: Scope) -> Value:
        ordered = scope.listed(sorted(items.run(scope), reverse=highest))
        return ordered[: max(number.run(scope), 0)]

    return _summarised("highest" if highest else "lowest", run, items, number, is_list=True)


def _list_literal(parts: Sequence[Expression]) -> Expression:
    """A list in brackets. A list inside it adds its elements."""

    def run(scope: Scope) -> Value:
        items: tuple[int, ...] = ()
        for part in parts:
            value = part.run(scope)
            items = scope.listed(items + (value if part.is_list else (value,)))
        return items

    return _composed(run, parts, is_list=True)


def _membership(wanted: Expression, items: Expression, found: bool) -> Expression:
    def run(scope: Scope) -> Value:
        value, among = wanted.run(scope), set(scope.listed(items.run(scope)))
        if wanted.is_list:
            return scope.listed([(each in among) is found for each in value])
        return (value in among) is found

    return _elementwise(run, wanted, [items]) if wanted.is_list else _composed(run, (wanted, items))


def _short_circuit(parts: Sequence[Expression], *, stops_at: bool) -> Expression:
    def run(scope: Scope) -> Any:
        for part in parts:
            if bool(value := part.run(scope)) is stops_at:
                break
        return value

    return _composed(run, parts)
