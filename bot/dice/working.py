"""Showing each die, in Markdown that has no words and no span with a space in it."""

from bot.core.markdown import escape
from bot.dice.echo import SPECIAL_SIDES, needs_brackets
from bot.dice.evaluator import Outcome
from bot.dice.throwing import Die
from bot.dice.tree import UNMODIFIED, Call, Chain, Group, Negation, Number, Pool, Special

_FUDGE = {-1: "−", 0: "0", 1: "+"}
_NATURALS = {1: "**1**", 20: "**20**"}
_MARKED = (20, Special.FUDGE)
_SCORES = {-1: "✗", 0: "", 1: "✓"}


def working(outcome: Outcome) -> str:
    match node := outcome.node:
        case Pool():
            return _pool(node, outcome)
        case Number():
            return node.written
        case Chain():
            shown = _operand(outcome, 0)
            for index, step in enumerate(node.steps, 1):
                shown += f" {step.operator.replace('*', '×')} {_operand(outcome, index)}"
            return shown
        case Negation():
            return f"-{_operand(outcome, 0)}"
        case Call():
            return f"{node.function}({', '.join(map(working, outcome.operands))})"
        case Group():
            return f"{{{', '.join(map(_member, outcome.operands))}}}"
        case _:
            gap = "" if isinstance(node.operand, (Number, Negation)) else " "
            return f"{_operand(outcome, 0)}{gap}{escape(f'[{node.tag}]')}"


def _operand(parent: Outcome, index: int) -> str:
    operand = parent.operands[index]
    shown = working(operand)
    return f"({shown})" if needs_brackets(operand.node, parent.node) else shown


def _member(member: Outcome) -> str:
    if member.kept:
        return working(member)
    return " ".join(f"~~{word}~~" for word in _unstruck(working(member)).split(" "))


def _unstruck(shown: str) -> str:
    """A tag's own tildes are escaped and inside brackets, so they never stand in a pair."""
    return shown.replace("~~", "")


def _pool(pool: Pool, outcome: Outcome) -> str:
    sides = outcome.sides
    if pool.modifiers is UNMODIFIED and sides not in _MARKED:
        dice = ", ".join([str(die.face) for die in outcome.dice])
    else:
        dice = ", ".join([_die(die, sides) for die in outcome.dice])
    return f"{_size(pool, outcome)} [{dice}]" if outcome.operands else f"[{dice}]"


def _size(pool: Pool, outcome: Outcome) -> str:
    count = pool.count if isinstance(pool.count, int) else f"({working(outcome.operands[0])})"
    if isinstance(pool.sides, Special):
        return f"{count}d{SPECIAL_SIDES[pool.sides]}"
    sides = pool.sides if isinstance(pool.sides, int) else f"({working(outcome.operands[-1])})"
    return f"{count}d{sides}"


def _die(die: Die, sides: int | Special) -> str:
    shown = _face(die.face, sides)
    if sides == 20 and die.kept:
        shown = _NATURALS.get(die.face, shown)
    if die.compounded:
        shown += "".join(f"!+{_face(face, sides)}" for face in die.compounded)
    elif die.exploded:
        shown += "!"
    if die.value != die.face or die.compounded:
        shown += f"→{die.value}"
    shown = shown + _SCORES[die.score] if die.kept else f"~~{shown}~~"
    if die.rerolled:
        return "".join(f"~~{_face(face, sides)}~~ " for face in die.rerolled) + shown
    return shown


def _face(face: int, sides: int | Special) -> str:
    return _FUDGE[face] if sides is Special.FUDGE else str(face)
