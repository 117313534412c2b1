"""What is known about dice before they are rolled, and what must be refused then."""

from collections.abc import Sequence
from itertools import groupby

from bot.core import budget
from bot.dice.arithmetic import DIVISIONS, as_count, as_sides
from bot.dice.errors import DiceError
from bot.dice.evaluator import constant, highest_face
from bot.dice.limits import MAX_DICE, MAX_SIDES, MAX_TERMS, MAX_VALUE
from bot.dice.tree import (
    UNMODIFIED,
    Burst,
    Call,
    Chain,
    Comparison,
    Negation,
    Node,
    Number,
    Part,
    Pool,
    Selections,
    Sides,
    Special,
    Step,
    any_matches,
    children,
    faces_of,
    untagged,
    walk,
)

_PAIRS = (Special.D66, Special.D66_ASCENDING)


def known_count(pool: Pool) -> int | None:
    if type(pool.count) is int and 0 <= pool.count <= MAX_DICE:
        return pool.count
    count = constant(pool.count)
    return None if count is None else as_count(count, pool.position)


def known_sides(pool: Pool) -> Sides | None:
    if type(pool.sides) is int and 0 < pool.sides <= MAX_SIDES:
        return pool.sides
    if isinstance(pool.sides, Special | tuple):
        return pool.sides
    sides = constant(pool.sides)
    return None if sides is None else as_sides(sides, pool.position)


def left_of(count: int, selections: Selections) -> int:
    for selection in selections:
        count = selection.left_of(count)
    return count


def is_one_die(pool: Pool) -> bool:
    """After keeping and dropping."""
    count = known_count(pool)
    return left_of(MAX_DICE if count is None else count, pool.modifiers.selections) == 1


def is_one_d20(pool: Pool) -> bool:
    return known_sides(pool) == 20 and is_one_die(pool)


def divides_dice(pool: Pool, comparison: Comparison) -> bool:
    """Whether a die of the pool could go either way."""
    sides = known_sides(pool)
    if sides is None:
        return True
    values = _values(pool, sides)
    return _can_match(values, comparison) and _can_miss(values, (comparison,))


def may_be_negative(expression: Node) -> bool:
    nodes = list(walk(expression))
    budget.spend(len(nodes))
    return any(
        isinstance(node, Negation)
        or (isinstance(node, Chain) and any(step.operator == "-" for step in node.steps))
        or (isinstance(node, Pool) and _may_go_below_zero(node))
        for node in nodes
    )


def _may_go_below_zero(pool: Pool) -> bool:
    is_odd = pool.sides is Special.FUDGE or isinstance(pool.sides, tuple)
    return is_odd or bool(pool.modifiers.failure or pool.modifiers.implode)


def may_be_fraction(expression: Node) -> bool:
    if isinstance(expression, Call) and expression.function == "trunc":
        return False
    return any(
        (isinstance(node, Number) and node.value.denominator != 1)
        or (isinstance(node, Chain) and any(step.operator == "/" for step in node.steps))
        for node in walk(expression)
    )


def carries_fraction(expression: Node) -> bool:
    """Whether the total could differ in a tool that rounds each division at once."""
    return any(isinstance(node, Chain) and _builds_on_quotient(node) for node in walk(expression))


def _builds_on_quotient(chain: Chain) -> bool:
    steps = (Step("+" if chain.is_sum else "*", chain.first), *chain.steps)
    uses = [step.operator for step in steps if _is_quotient(untagged(step.operand))]
    return uses not in ([], ["+"]) or any(step.operator == "/" for step in steps[:-1])


def _is_quotient(node: Node) -> bool:
    return isinstance(node, Chain) and node.steps[-1].operator == "/"


def check_pool(pool: Pool) -> None:
    count, sides, modifiers = known_count(pool), known_sides(pool), pool.modifiers
    if modifiers is UNMODIFIED:
        return
    if count != 0 and modifiers.selections and not left_of(count or MAX_DICE, modifiers.selections):
        raise DiceError("dice-drops-all", pool.position)
    if modifiers.minimum is not None and modifiers.clamp(modifiers.minimum) < modifiers.minimum:
        raise DiceError("dice-clamp-order", pool.position)
    if sides is not None:
        _check_thresholds(pool, sides)
        if modifiers.unique and modifiers.unique.until_clear and not modifiers.unique.when:
            _check_unique(pool, count or 0, sides)


def check_dice(parts: Sequence[Part]) -> None:
    """Refuse a command that has too many dice even if none is rerolled or explodes."""
    dice = 0
    for part in parts:
        for pool in part.pools:
            count = pool.count if isinstance(pool.count, int) else known_count(pool) or 0
            count += abs(pool.modifiers.advantage)
            dice += 2 * count if pool.sides in _PAIRS else count
            if dice > MAX_DICE:
                raise DiceError("dice-too-many-dice", pool.position, limit=MAX_DICE)


def check_terms(parts: Sequence[Part]) -> None:
    terms = 0
    for part, repeats in groupby(parts):
        terms += len(list(repeats)) * len(list(walk(part.expression)))
    if terms > MAX_TERMS:
        raise DiceError("dice-too-many-terms", limit=MAX_TERMS)


def check_arithmetic(expression: Node) -> None:
    """Refuse the sums that fail whatever the dice show."""
    if constant(expression) is not None:
        return
    for step in expression.steps if isinstance(expression, Chain) else ():
        if step.operator in DIVISIONS and constant(step.operand) == 0:
            raise DiceError("dice-division-by-zero", step.position)
    for child in children(expression):
        check_arithmetic(child)


def _check_thresholds(pool: Pool, sides: Sides) -> None:
    modifiers = pool.modifiers
    if reroll := modifiers.reroll:
        _check_trigger(pool, sides, reroll.when, "dice-rerolls-all")
    if explode := modifiers.explode:
        if explode.burst is Burst.OPEN_ENDED and sides != 6:
            raise DiceError("dice-open-ended", pool.position)
        when = explode.when or (Comparison("=", highest_face(sides)),)
        every_face = "" if explode.burst is Burst.SINGLE else "dice-explodes-all"
        _check_trigger(pool, sides, when, every_face)
    if modifiers.implode:
        _check_trigger(pool, sides, (modifiers.implode,), "")
    for comparison in (modifiers.success, modifiers.failure, modifiers.double, *modifiers.marks):
        if comparison and not _can_match(_values(pool, sides), comparison):
            raise DiceError("dice-unreachable", pool.position, threshold=comparison.threshold)


def _check_unique(pool: Pool, count: int, sides: Sides) -> None:
    if count > (sides if isinstance(sides, int) else len(set(faces_of(sides)))):
        raise DiceError("dice-unique", pool.position)


def _check_trigger(pool: Pool, sides: Sides, when: tuple[Comparison, ...], every_face: str) -> None:
    faces = faces_of(sides)
    for comparison in when:
        if not _can_match(faces, comparison):
            raise DiceError("dice-unreachable", pool.position, threshold=comparison.threshold)
    if every_face and not _can_miss(faces, when):
        raise DiceError(every_face, pool.position)


def _values(pool: Pool, sides: Sides) -> Sequence[int]:
    """What one die can be worth when successes are counted."""
    modifiers, faces = pool.modifiers, faces_of(sides)
    burst = modifiers.explode.burst if modifiers.explode else None
    if burst is None and not isinstance(faces, range):
        return [modifiers.clamp(face) for face in faces]
    lowest = faces[0] - (burst is Burst.PENETRATE)
    if burst is Burst.COMPOUND and isinstance(sides, tuple) and lowest < 0:
        lowest = -MAX_VALUE
    highest = MAX_VALUE if burst is Burst.COMPOUND else faces[-1] - (burst is Burst.OPEN_ENDED)
    return range(modifiers.clamp(lowest), modifiers.clamp(highest) + 1)


def _can_match(values: Sequence[int], comparison: Comparison) -> bool:
    """`values` are in rising order."""
    if comparison.sign == "=":
        return comparison.threshold in values
    if comparison.sign in ("<>", "%"):  # In a range, this ends within two values.
        return any(map(comparison.matches, values))
    return bool(values) and comparison.matches(values[0 if "<" in comparison.sign else -1])


def _can_miss(values: Sequence[int], comparisons: tuple[Comparison, ...]) -> bool:
    if isinstance(values, range):  # A verdict only changes next to a threshold.
        if values and not any_matches(comparisons, values[-1]):
            return True
        near = (each.threshold + step for each in comparisons for step in (-1, 0, 1))
        return any(v in values and not any_matches(comparisons, v) for v in (values.start, *near))
    return not all(any_matches(comparisons, value) for value in values)
