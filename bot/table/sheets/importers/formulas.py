"""Another tool's formulas, reduced to plain dice and a number."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.core.refusal import Refusal
from bot.dice import Names
from bot.dice.evaluator import constant
from bot.dice.format import notation
from bot.dice.parser import parse
from bot.dice.tree import Chain, Negation, Node, Part, Pool, Sides, pools, untagged

MAX_FORMULA = 300
_REFERENCE = re.compile(r"@([a-z](?:[\w.]|-(?=[a-z]))*)", re.IGNORECASE)


class Unsolved(Exception):
    """What the file gives is not enough to work this out. Any argument is in the file's words."""


class Sum(NamedTuple):
    """Such as `+2d6+1d4` and 3."""

    dice: str
    number: int

    def __str__(self) -> str:
        return f"{self.dice}{self.number:+}".removesuffix("+0").lstrip("+") or "0"


def plus(*formulas: str | int) -> str:
    return "+".join(f"({text})" for each in formulas if (text := str(each).lstrip("+ ")))


def simplify(formula: str, known: Mapping[str, str | int]) -> Sum:
    """`known` has what each `@name` stands for."""

    def written(found: re.Match[str]) -> str:
        if (value := known.get(found[1])) is None:
            raise Unsolved(found[0])
        return f"({value})"

    if len(formula) > MAX_FORMULA:
        raise Unsolved(formula)
    dice, number = Counter[str](), 0
    try:
        part, *others = parse(_REFERENCE.sub(written, plus(formula)) or "0", Names({}))
        if others or part.label or part.target:
            raise Unsolved(formula)
        for sign, term in _terms(part.expression, 1):
            if isinstance(term, Pool) and not term.modifiers.selections:
                one = replace(term, count=1, sides=_sides(term.sides))
                dice[notation(Part(one)).removeprefix("1")] += sign * _whole(term.count)
            elif pools(term):
                dice[f"*({notation(Part(term))})"] += sign
            else:
                number += sign * _whole(term)
    except Refusal:
        raise Unsolved(formula) from None
    return Sum("".join(f"{count:+}{die}" for die, count in dice.items() if count), number)


def _terms(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    node = untagged(node)
    if isinstance(node, Negation):
        yield from _terms(node.operand, -sign)
    elif isinstance(node, Chain) and node.is_sum:
        yield from _terms(node.first, sign)
        for step in node.steps:
            yield from _terms(step.operand, sign if step.operator == "+" else -sign)
    else:
        yield sign, node


def _sides(sides: Sides | Node) -> Sides:
    return _whole(sides) if isinstance(sides, Node) else sides


def _whole(node: int | Node) -> int:
    if (value := constant(node)) is None:
        raise Unsolved
    return math.floor(value)
