"""From text to results: parse, evaluate, format."""

from dataclasses import replace
from itertools import groupby

from bot.core import budget
from bot.dice.errors import DiceError
from bot.dice.evaluator import Evaluator
from bot.dice.format import Working, notation
from bot.dice.limits import MAX_DICE
from bot.dice.parser import parse
from bot.dice.preamble import has_preamble
from bot.dice.randomness import Dice, SystemDice
from bot.dice.references import Names
from bot.dice.result import Roll
from bot.dice.scanner import Scanner
from bot.dice.tree import Part, Tagged, walk

_NO_NAMES = Names()
_SYSTEM_DICE = SystemDice()
_CHARACTERS_A_TERM = len("1 + ")


def roll(
    text: str,
    dice: Dice | None = None,
    *,
    names: Names | None = None,
    repeat: int = 1,
    dialect: str | None = None,
) -> list[Roll]:
    """One result for each repeat and each `;` part. Raises `DiceError`.

    Within a command, the work is taken from its budget. `dialect` overrides that of `names`.
    """
    names = (names or _NO_NAMES).in_dialect(dialect)
    if names.any_field:  # A made-up value must never reach a result.
        names = replace(names, any_field=False)
    dice = _SYSTEM_DICE if dice is None else dice
    try:
        rolls, room, last, written = [], MAX_DICE, None, ""
        for part in parse(text, names, repeat):
            if part is not last:
                last, written = part, notation(part)
            rolls.append(rolled := _roll(part, written, Evaluator(dice, room)))
            room -= len(rolled.faces)
        return rolls
    except DiceError as error:
        error.point_into(text)
        raise


def validate(text: str, *, names: Names | None = None, dialect: str | None = None) -> None:
    """Raise any `DiceError` that does not depend on what the dice show."""
    try:
        parse(text, (names or _NO_NAMES).in_dialect(dialect), thorough=True)
    except DiceError as error:
        error.point_into(text)
        raise


def resolve(text: str, *, names: Names | None = None, dialect: str | None = None) -> str:
    """The same rolls in Alea's own dialect, with their macros and fields written out."""
    names = (names or _NO_NAMES).in_dialect(dialect)
    validate(text, names=names)
    written = []
    for part, repeats in groupby(parse(text, names)):
        times = len(list(repeats))
        label = f" ! {part.label}" if part.label else ""  # After a number, `#` would repeat.
        written.append(f"{times}#" * (times > 1) + notation(part) + label)
    return "; ".join(written)


def count_rolls(text: str) -> int:
    """How many results `text` would give, without rolling it."""
    return len(parse(text, _NO_NAMES))


def is_everyday(text: str) -> bool:
    """Whether `text` is so plain a roll that no macro or sheet can change its meaning."""
    try:
        part, *others = parse(text, _NO_NAMES)
    except DiceError:
        return False
    has_words = part.label or any(isinstance(node, Tagged) for node in walk(part.expression))
    return not (others or has_words or part.target or has_preamble(Scanner(text)))


def needs_sheet(text: str, names: Names) -> bool:
    """Whether `text`, or a macro in it, names a field."""
    try:
        parse(text, replace(names, fields=None))
    except DiceError as error:
        return error.key == "dice-no-sheet"
    return False


def _roll(part: Part, written: str, evaluator: Evaluator) -> Roll:
    budget.spend(len(written) // _CHARACTERS_A_TERM)
    value = evaluator.value(part.expression)
    total, target, terms = value // 1, part.target, evaluator.terms
    counts, sums, d20s = bool(evaluator.scores), False, []
    for term in terms:
        if term.in_total:
            counts, sums = counts or term.counted, sums or not term.counted
            if term.dice and term.dice[0].sides == 20:
                d20s += [die.face for die in term.dice if die.kept]
    fields = {
        "total": total,
        "label": part.label,
        "success": target.matches(total) if target else None,
        "notation": written,
        "working": Working(terms, evaluator.drops, evaluator.scores).of(part.expression),
        "exact": "" if total == value else str(value),
        "counted": counts and not sums,
        "target": str(target) if target else "",
        "natural": d20s[0] if len(d20s) == 1 and d20s[0] in (1, 20) else None,
        "faces": tuple(evaluator.drawn),
        "terms": tuple(terms),
        "readings": part.readings,
    }
    rolled = object.__new__(Roll)  # A frozen dataclass's `__init__` would slow a roll by 6%.
    object.__setattr__(rolled, "__dict__", fields)
    return rolled
