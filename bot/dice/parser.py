"""Reading a whole command: its rolls, their repeats, and what applies to each roll as a whole."""

import operator
import re
from collections.abc import Callable
from dataclasses import replace

from bot.core import budget
from bot.dice.advantage import Advantage, facing_target, with_advantage
from bot.dice.errors import DiceError
from bot.dice.expressions import ExpressionParser
from bot.dice.limits import MAX_LENGTH, MAX_ROLLS
from bot.dice.preamble import read_preamble
from bot.dice.references import Macro, Names, References, dialect_named, is_unknown
from bot.dice.scanner import DIE_LETTER, Scanner
from bot.dice.suffixes import Suffixes
from bot.dice.tree import Part, Pool, pools, untagged
from bot.dice.validation import check_arithmetic, check_dice, check_terms, is_one_die, known_sides

_STEPS_TO_BEGIN = 12
_STEPS_A_CHARACTER = 2
_SIGNED_D20 = re.compile(rf"[-+] *(?:{DIE_LETTER}20(?![0-9])|d%)")
_SIGNED_DIE = re.compile(r"[-+]d[0-9%]+")


def parse(typed: str, names: Names, repeat: int = 1, *, thorough: bool = False) -> list[Part]:
    """One part for each roll to make. `thorough` also looks for arithmetic that must fail."""
    if len(typed) > MAX_LENGTH:
        raise DiceError("dice-too-long", limit=MAX_LENGTH)
    references = References(names, _command)
    parts = _command(Scanner(typed, None, dialect_named(names.dialect)), references)
    if repeat != 1:
        parts = _repeated(parts, repeat, None)
    check_dice(parts)
    if references.expanded:  # Typed text alone is too short to reach the limit.
        check_terms(parts)
    if thorough:
        for part in {id(part): part for part in parts}.values():
            check_arithmetic(part.expression)
    return parts


def _command(scanner: Scanner, references: References) -> list[Part]:
    budget.spend(_STEPS_TO_BEGIN + _STEPS_A_CHARACTER * len(scanner.typed))
    parts: list[Part] = []
    while scanner.at < len(scanner.text):
        if scanner.skip_spaces() != ";":
            start = scanner.at
            parser = ExpressionParser(scanner, references)
            times = read_preamble(scanner, references, parser.suffixes)
            rolls = _rolls(parser)
            parts += rolls if times is None else _repeated(rolls, times, scanner.place(start))
            if len(parts) > MAX_ROLLS:
                raise scanner.error("dice-too-many-rolls", start, limit=MAX_ROLLS)
        scanner.at += 1
    if not parts:
        raise DiceError("dice-empty", scanner.origin)
    return parts


def _repeated(parts: list[Part], times: int, position: int | None) -> list[Part]:
    if times < 1:
        raise DiceError("dice-no-rolls", position)
    if len(parts) * times > MAX_ROLLS:
        raise DiceError("dice-too-many-rolls", position, limit=MAX_ROLLS)
    return parts * times


def _rolls(parser: ExpressionParser) -> list[Part]:
    """One roll, or all the rolls of a macro."""
    scanner, references, suffixes = parser.scanner, parser.references, parser.suffixes
    macro, noted = None, len(scanner.readings)
    if scanner.peek() not in "0123456789(@" and not (macro := references.macro(scanner)):
        suffixes.read_before(parser.whole_number)
        _check_sign(scanner)
        macro = references.macro(scanner)
    parts = _macro_rolls(macro, parser) if macro else [_roll(parser)]
    parts[0].readings = scanner.readings[noted:]
    if suffixes.versus_at is not None and _is_lone_d100(parts[0]):
        raise scanner.error("dice-versus-d100", suffixes.versus_at)
    if suffixes.advantage and not is_unknown(parts[0].expression):
        parts = _with_advantage(parts, suffixes.advantage, scanner)
    # A macro may yet be given a target, so this waits for the command itself.
    if scanner.origin is None and (macro or suffixes.target):
        return _each_once(parts, facing_target)
    return parts


def _check_sign(scanner: Scanner) -> None:
    signed = scanner.sees(_SIGNED_DIE)
    if scanner.sees(_SIGNED_D20) and not (signed and scanner.dialect.sign_is_advantage):
        raise scanner.error("dice-signed-d20")
    if signed:
        scanner.note("dice-read-sign", *signed.span())


def _roll(parser: ExpressionParser) -> Part:
    expression = parser.total()
    (suffixes := parser.suffixes).read_label()
    return Part(expression, suffixes.target, suffixes.label, suffixes.pools)


def _macro_rolls(macro: Macro, parser: ExpressionParser) -> list[Part]:
    """Arithmetic and a target go to the macro's first roll and its repeats, a label to all."""
    first, suffixes = macro.parts[0], parser.suffixes
    suffixes.pools += pools(first.expression)
    expression = parser.total(first.expression)
    suffixes.read_label()
    changed = Part(expression, suffixes.target or first.target, first.label, suffixes.pools)
    return [_labelled(changed if part == first else part, suffixes) for part in macro.parts]


def _labelled(part: Part, suffixes: Suffixes) -> Part:
    return replace(part, label=f"{part.label} {suffixes.label}".strip()) if suffixes.label else part


def _with_advantage(parts: list[Part], advantage: Advantage, scanner: Scanner) -> list[Part]:
    changed = _each_once(parts, lambda part: with_advantage(part, advantage) or part)
    if not advantage.optional and all(map(operator.is_, parts, changed)):
        raise scanner.error("dice-advantage", advantage.at)
    return changed


def _each_once(parts: list[Part], change: Callable[[Part], Part]) -> list[Part]:
    """Repeats are one object, and stay so."""
    changed = {key: change(part) for key, part in {id(part): part for part in parts}.items()}
    return [changed[id(part)] for part in parts]


def _is_lone_d100(part: Part) -> bool:
    pool = untagged(part.expression)
    return isinstance(pool, Pool) and known_sides(pool) == 100 and is_one_die(pool)
