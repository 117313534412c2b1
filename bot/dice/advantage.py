"""Rolling the one d20 twice."""

from dataclasses import replace

from bot.dice.foresight import known_count, known_sides
from bot.dice.tree import Burst, Call, Chain, Group, Node, Number, Pool, Selection, Special, pools


def lone_d20(candidates: list[Pool]) -> Pool | None:
    """The d20, if there is exactly one, and keeping one of two would lose none of its dice."""
    d20s = [pool for pool in candidates if known_sides(pool) == 20]
    if len(d20s) != 1 or known_count(d20s[0]) != 1:
        return None
    explode = d20s[0].modifiers.explode
    return None if explode and explode.burst is not Burst.COMPOUND else d20s[0]


def with_advantage(expression: Node, highest: bool) -> Node | None:
    if (d20 := lone_d20(pools(expression))) is None:
        return None
    modifiers = replace(d20.modifiers, selections=(Selection(True, highest, 1),))
    return _swapped(expression, d20, replace(d20, count=2, modifiers=modifiers))


def _swapped(node: Node, old: Pool, new: Pool) -> Node:
    def swap(child: Node) -> Node:
        return _swapped(child, old, new)

    match node:
        case Number():
            return node
        case Pool():
            count = node.count if isinstance(node.count, int) else swap(node.count)
            sides = node.sides if isinstance(node.sides, (int, Special)) else swap(node.sides)
            return new if node is old else replace(node, count=count, sides=sides)
        case Chain():
            steps = (replace(step, operand=swap(step.operand)) for step in node.steps)
            return Chain(swap(node.first), tuple(steps))
        case Call():
            return replace(node, arguments=tuple(map(swap, node.arguments)))
        case Group():
            return replace(node, members=tuple(map(swap, node.members)))
        case _:
            return replace(node, operand=swap(node.operand))
