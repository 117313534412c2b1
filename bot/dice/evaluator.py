"""Rolling a tree."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.dice.arithmetic import apply, as_count, as_sides, bounded, call, dropped
from bot.dice.randomness import SystemDice
from bot.dice.throwing import Cup, Die, Throw
from bot.dice.tree import Call, Chain, Group, Negation, Node, Number, Pool, Special, Value, pools


@dataclass(slots=True)
class Outcome:
    """What became of a node. `operands` follow the order of `tree.children`."""

    node: Node
    value: Value
    operands: "Sequence[Outcome]" = ()
    dice: Sequence[Die] = ()
    sides: int | Special = 0
    kept: bool = True


def evaluate(node: Node, cup: Cup) -> Outcome:
    match node:
        case Pool():
            return _pool(node, cup)
        case Number():
            return Outcome(node, node.value)
        case Chain():
            return _chain(node, cup)
        case Group():
            return _group(node, cup)
        case Call():
            arguments = [evaluate(argument, cup) for argument in node.arguments]
            return Outcome(node, call(node.function, [each.value for each in arguments]), arguments)
        case _:
            inner = evaluate(node.operand, cup)
            value = -inner.value if isinstance(node, Negation) else inner.value
            return Outcome(node, value, (inner,))


def constant(node: int | Node) -> Value | None:
    """The value of a node that has no dice."""
    if isinstance(node, int):
        return node
    return None if pools(node) else evaluate(node, Cup(SystemDice())).value


def _chain(chain: Chain, cup: Cup) -> Outcome:
    operands = [evaluate(chain.first, cup)]
    value = operands[0].value
    for step in chain.steps:
        operands.append(evaluate(step.operand, cup))
        value = apply(step, value, operands[-1].value)
    return Outcome(chain, value, operands)


def _group(group: Group, cup: Cup) -> Outcome:
    members = [evaluate(member, cup) for member in group.members]
    for index in dropped([member.value for member in members], group.selections):
        members[index].kept = False
    total = sum(member.value for member in members if member.kept)
    return Outcome(group, bounded(total, group.position), members)


def _pool(pool: Pool, cup: Cup) -> Outcome:
    count, sides, sizes = pool.count, pool.sides, []
    if not isinstance(count, int):
        sizes.append(evaluate(count, cup))
        count = as_count(sizes[-1].value, pool.position)
    if not isinstance(sides, (int, Special)):
        sizes.append(evaluate(sides, cup))
        sides = as_sides(sizes[-1].value, pool.position)
    dice = Throw(cup, sides, pool.position).dice(count, pool.modifiers)
    if pool.modifiers.counts:
        total = sum([die.score for die in dice])
    else:
        total = sum([die.value for die in dice if die.kept])
    return Outcome(pool, bounded(total, pool.position), sizes, dice, sides)
