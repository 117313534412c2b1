"""Writing a roll: as notation that reads back as the same roll, and with each die shown."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import attrgetter

from bot.core.markdown import escape
from bot.dice.dialects import ALEA
from bot.dice.result import Die, Term
from bot.dice.tree import (
    SIDES,
    UNMODIFIED,
    Burst,
    Call,
    Chain,
    Comparison,
    Filter,
    Group,
    Modifiers,
    Negation,
    Node,
    Number,
    Part,
    Pool,
    Selections,
    Sides,
    Special,
)
from bot.dice.validation import is_one_d20, left_of

_FUDGE = {-1: "−", 0: "0", 1: "+"}
_FUDGE_DIE = Special.FUDGE
_NATURALS = {1: "**1**", 20: "**20**"}
_ENDS = {True: "h", False: "l", None: "m"}
_SORTING = {True: "sd", False: "sa", None: ""}
_SCORES = {-1: "✗", 0: "", 1: "✓", 2: "✓✓"}


def notation(part: Part) -> str:
    expression = _written(part.expression)
    if target := part.target:
        return f"{expression} {target.sign} {target.threshold}"
    return expression


class Working:
    """Shows a rolled tree, in Markdown that has no words and no span with a space in it.

    It meets the terms and the groups in the order in which the evaluator did.
    """

    __slots__ = ("_drops", "_scores", "_terms")

    def __init__(
        self, terms: Iterable[Term], drops: Iterable[set[int]], scores: Iterable[list[int]] = ()
    ) -> None:
        self._scores = iter(scores)
        self._terms = iter(terms)
        self._drops = iter(drops)

    def of(self, node: Node, parent: Node | None = None) -> str:
        if type(node) is Pool:
            return self._pool(node)
        if type(node) is Number:
            return node.written
        if type(node) is Chain:
            shown = self.of(node.first, node)
            for step in node.steps:
                sign = "×" if step.operator == "*" else step.operator
                shown += f" {sign} {self.of(step.operand, node)}"
            return f"({shown})" if parent and _needs_brackets(node, parent) else shown
        if type(node) is Negation:
            return f"-{self.of(node.operand, node)}"
        if type(node) is Call:
            return f"{node.function}({', '.join(map(self.of, node.arguments))})"
        if type(node) is Group:
            return self._group(node)
        gap = "" if isinstance(node.operand, (Number, Negation)) else " "
        return f"{self.of(node.operand, node)}{gap}{escape(f'[{node.tag}]')}"

    def _group(self, group: Group) -> str:
        members, dropped = [self.of(member) for member in group.members], next(self._drops)
        scores = next(self._scores) if group.scoring.counts else [0] * len(members)
        shown = [
            _struck(member) if at in dropped else member + _SCORES[scores[at]]
            for at, member in enumerate(members)
        ]
        return f"{{{', '.join(shown)}}}"

    def _pool(self, pool: Pool) -> str:
        count, sides, size = pool.count, pool.sides, ""
        if not isinstance(count, int) or not isinstance(sides, SIDES):
            size = str(count) if isinstance(count, int) else f"({self.of(count)})"
            if isinstance(sides, SIDES):
                size += f"d{sides} " if isinstance(sides, int) else f"{_sides(sides)} "
            else:
                size += f"d({self.of(sides)}) "
        dice: Iterable[Die] = next(self._terms).dice
        if (descending := pool.modifiers.descending) is not None:
            dice = sorted(dice, key=attrgetter("value"), reverse=descending)
        return f"{size}[{', '.join(map(_die, dice))}]"


@lru_cache(maxsize=1024)
def _die(die: Die) -> str:
    sides, face, value, kept, exploded, rerolled, compounded, score, marked = die
    spelt: Callable[[int], str] = _FUDGE.__getitem__ if sides is _FUDGE_DIE else str
    shown = _NATURALS[face] if sides == 20 and kept and face in _NATURALS else spelt(face)
    if marked and kept:
        shown = f"**{spelt(face)}**"
    if compounded:
        shown += "".join(f"!+{spelt(each)}" for each in compounded)
    elif exploded:
        shown += "!"
    if value != face or compounded:
        shown += f"→{value}"
    shown = shown + _SCORES[score] if kept else f"~~{shown}~~"
    return "".join([f"~~{spelt(each)}~~ " for each in rerolled]) + shown if rerolled else shown


def _struck(shown: str) -> str:
    """A tag's own tildes are escaped and inside brackets, so they never stand in a pair."""
    return " ".join(f"~~{word}~~" for word in shown.replace("~~", "").split(" "))


def _needs_brackets(chain: Chain, parent: Node) -> bool:
    return chain.is_sum or not (isinstance(parent, Chain) and parent.is_sum)


def _written(node: Node, parent: Node | None = None) -> str:
    if type(node) is Pool:
        return _pool(node, parent)
    if type(node) is Number:
        return node.written
    if type(node) is Chain:
        written = _written(node.first, node)
        for step in node.steps:
            written += f" {step.operator} {_written(step.operand, node)}"
        return f"({written})" if parent and _needs_brackets(node, parent) else written
    if type(node) is Negation:
        return f"-{_written(node.operand, node)}"
    if type(node) is Call:
        return f"{node.function}({', '.join(map(_written, node.arguments))})"
    if type(node) is Group:
        return _group(node)
    return f"{_written(node.operand, node)}[{node.tag}]"


def _group(group: Group) -> str:
    members = ", ".join(map(_written, group.members))
    # On one total, a bare comparison would be a target.
    name = "" if left_of(len(group.members), group.selections) > 1 else "cs"
    modifiers = _selections(group.selections) + _scoring(name, group.scoring, True)
    if len(group.members) == 1 and modifiers and "cs" not in modifiers:
        return f"({members},){modifiers}"  # After braces, they would work on its dice.
    return f"{{{members}}}{modifiers}"


def _pool(pool: Pool, parent: Node | None) -> str:
    count = pool.count if isinstance(pool.count, int) else f"({_written(pool.count)})"
    dice = f"{count}{_sides(pool.sides)}"
    modifiers = pool.modifiers
    if modifiers is UNMODIFIED:
        return dice
    if modifiers.explode and modifiers.explode.burst is Burst.OPEN_ENDED:
        dice = f"Ob{dice}"
    throwing = _throwing(modifiers, pool.explicit)
    selections = _selections(modifiers.selections)
    # After `!`, a `p` would penetrate.
    is_swapped = selections[:1] == "p" and throwing[-1:] == "!"
    dice += selections + throwing if is_swapped else throwing + selections
    showing = _SORTING[modifiers.descending]
    if modifiers.marks:
        showing = _triggers("c", modifiers.marks, False) + showing
    if not modifiers.counts:
        return dice + showing
    # On one d20 `cs` is refused, and `t` counts only with no arithmetic before it.
    is_d20 = modifiers.success is not None and is_one_d20(pool)
    if not is_d20 and not pool.explicit:
        return dice + _scoring("cs", modifiers, False) + showing
    dice += _scoring("t", modifiers, pool.explicit) + showing
    return f"({dice})" if is_d20 or parent else dice


def _throwing(modifiers: Modifiers, explicit: bool) -> str:
    written = ""
    if spare := modifiers.advantage:
        written += f"adv{spare}" if spare > 0 else f"dis{-spare}"
    if reroll := modifiers.reroll:
        name = "rr" if reroll.until_clear else "ro" if explicit else "r"
        written += _triggers(name, reroll.when, explicit)
    if unique := modifiers.unique:
        written += _triggers("u" if unique.until_clear else "uo", unique.when, True)
    if (explode := modifiers.explode) and explode.burst is not Burst.OPEN_ENDED:
        name = explode.burst.value
        if explicit and name == "!" and any(each.sign == "=" for each in explode.when):
            name = "x"  # To Avrae, `!=` is a comparison.
        written += _triggers(name, explode.when, explicit)
    if modifiers.implode:
        written += _triggers("i", (modifiers.implode,), False)
    if modifiers.minimum is not None:
        written += f"min{modifiers.minimum}"
    return written if modifiers.maximum is None else f"{written}max{modifiers.maximum}"


def _scoring(name: str, modifiers: Modifiers, explicit: bool) -> str:
    written = ""
    if success := modifiers.success:
        if success.sign == "%":
            written = "odd" if success.threshold else "even"
        else:
            written = _triggers(name, (success,), explicit or name != "t")
    if modifiers.double:
        written += _triggers("ds", (modifiers.double,), True)
    return (
        written + _triggers("f", (modifiers.failure,), explicit) if modifiers.failure else written
    )


def _sides(sides: Sides | Node) -> str:
    if isinstance(sides, int):
        return "d(66)" if sides == 66 else f"d{sides}"
    if isinstance(sides, tuple):
        return f"d[{','.join(map(str, sides))}]"
    return sides if isinstance(sides, Special) else f"d({_written(sides)})"


def _triggers(name: str, when: tuple[Comparison, ...], explicit: bool) -> str:
    """Unless `explicit`, the sign is left out where Alea assumes it."""
    if len(when) == 1 and not explicit:
        only = when[0]
        if only.sign == ALEA.spellings[name].sign and only.threshold >= 0:
            return f"{name}{only.threshold}"
    return "".join([f"{name}{each.sign}{each.threshold}" for each in when]) or name


def _selections(selections: Selections) -> str:
    written = ""
    for each in selections:
        if isinstance(each, Filter):
            written += _triggers("kv" if each.keep else "p", each.when, True)
        else:
            written += f"{'k' if each.keep else 'd'}{_ENDS[each.highest]}{each.number}"
    return written
