"""Writing a tree as notation that reads back as the same roll."""

from bot.dice.foresight import is_one_d20
from bot.dice.tree import (
    UNMODIFIED,
    Burst,
    Call,
    Chain,
    Comparison,
    Group,
    Negation,
    Node,
    Number,
    Part,
    Pool,
    Selection,
    Special,
)

SPECIAL_SIDES = {Special.FUDGE: "F", Special.D66: "66"}


def echo(part: Part) -> str:
    expression = _written(part.expression)
    if target := part.target:
        return f"{expression} {target.sign} {target.threshold}"
    return expression


def needs_brackets(operand: Node, parent: Node) -> bool:
    if not isinstance(operand, Chain):
        return False
    return operand.is_sum or not (isinstance(parent, Chain) and parent.is_sum)


def _written(node: Node) -> str:
    match node:
        case Pool():
            return _pool(node)
        case Number():
            return node.written
        case Chain():
            steps = [f" {step.operator} {_operand(step.operand, node)}" for step in node.steps]
            return _operand(node.first, node) + "".join(steps)
        case Negation():
            return f"-{_operand(node.operand, node)}"
        case Call():
            return f"{node.function}({', '.join(map(_written, node.arguments))})"
        case Group():
            return f"{{{', '.join(map(_written, node.members))}}}{_selections(node.selections)}"
        case _:
            return f"{_operand(node.operand, node)}[{node.tag}]"


def _operand(node: Node, parent: Node) -> str:
    return f"({_written(node)})" if needs_brackets(node, parent) else _written(node)


def _pool(pool: Pool) -> str:
    count = pool.count if isinstance(pool.count, int) else f"({_written(pool.count)})"
    dice = f"{count}d{_sides(pool.sides)}"
    modifiers = pool.modifiers
    if modifiers is UNMODIFIED:
        return dice
    if reroll := modifiers.reroll:
        dice += _triggers("rr" if reroll.until_clear else "r", reroll.when, "<=")
    if explode := modifiers.explode:
        if explode.burst is Burst.OPEN_ENDED:
            dice = f"Ob{dice}"
        else:
            dice += _triggers(explode.burst.value, explode.when, ">=")
    dice += "" if modifiers.minimum is None else f"min{modifiers.minimum}"
    dice += "" if modifiers.maximum is None else f"max{modifiers.maximum}"
    return _counting(dice + _selections(modifiers.selections), pool)


def _counting(dice: str, pool: Pool) -> str:
    success, failure = pool.modifiers.success, pool.modifiers.failure
    failures = _triggers("f", (failure,), "<=") if failure else ""
    if not success:
        return dice + failures
    if is_one_d20(pool):  # There `cs` is refused, and `t` counts only with no arithmetic before it.
        return f"({dice}{_triggers('t', (success,), '>=')}{failures})"
    return f"{dice}cs{success.sign}{success.threshold}{failures}"


def _sides(sides: int | Special | Node) -> str:
    if isinstance(sides, int):
        return "(66)" if sides == 66 else str(sides)
    return SPECIAL_SIDES[sides] if isinstance(sides, Special) else f"({_written(sides)})"


def _triggers(name: str, when: tuple[Comparison, ...], bare_sign: str) -> str:
    if len(when) == 1 and when[0].sign == bare_sign and when[0].threshold >= 0:
        return f"{name}{when[0].threshold}"
    return "".join(f"{name}{each.sign}{each.threshold}" for each in when) or name


def _selections(selections: tuple[Selection, ...]) -> str:
    return "".join(
        f"{'k' if each.keep else 'd'}{'h' if each.highest else 'l'}{each.number}"
        for each in selections
    )
