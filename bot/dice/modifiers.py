"""Reading the modifiers of a dice term, in any dialect."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from bot.dice.scanner import COMPARISON, FIELD_START, Scanner, plain_sign
from bot.dice.tree import Burst, Comparison, Explode, Modifiers, Reroll, Selection

T = TypeVar("T")

KEEPS = {"k": True, "kh": True, "kl": False, "к": True}
DROPS = {"d": False, "dl": False, "pl": False, "dh": True, "ph": True}
"""Both say whether the highest dice are meant."""
BURSTS = dict.fromkeys(("!", "e", "ie", "x"), Burst.CHAIN) | {
    "xo": Burst.ONCE,
    "!!": Burst.COMPOUND,
    "!p": Burst.PENETRATE,
}
REROLLS = {"r": False, "ro": False, "rr": True, "ir": True}
"""Whether to reroll until clear."""
MINIMUMS = ("min", "mi")
MAXIMUMS = ("max", "ma")
SUCCESSES = {"t": ">=", "cs": ">=", ">>": ">=", "<<": "<="}
FAILURES = {"f": "<="}

NUMBER_OPTIONAL = frozenset((*KEEPS, *DROPS, *BURSTS, *REROLLS))
_PLAIN_NUMBER = frozenset((*KEEPS, *DROPS, *MINIMUMS, *MAXIMUMS))
_NAMES = {*NUMBER_OPTIONAL, *_PLAIN_NUMBER, *SUCCESSES, *FAILURES}
# `!pl1` explodes and drops one; `dis` and `dc` are not drops.
NAME = "(?!dis|dc)(?:!(?=p[lh])|{})".format("|".join(sorted(_NAMES, key=lambda n: (-len(n), n))))

_TOUCHING = re.compile(rf"{NAME}|(?={COMPARISON})")
_SPACED = re.compile(rf" +(?=({NAME})(?:{COMPARISON}-?)?[0-9]+(?:$|[ ;#\[+\-*/%,)}}]))")
_WORD = re.compile(rf"[a-zк]+(?![a-zк0-9(@]|{COMPARISON})")
_SIGN = re.compile(rf"({COMPARISON}) *")
_SIGNED = re.compile(r"-?[0-9]+")
_UNSIGNED = re.compile(r"[0-9]+")
_COMPUTED = re.compile(rf"\(|{FIELD_START}")


@dataclass(slots=True)
class Written:
    """One modifier as typed. A comparison that touches the dice has no name."""

    name: str
    sign: str
    number: int | None
    at: int

    def comparison(self, bare_sign: str) -> Comparison:
        return Comparison(self.sign or bare_sign, 1 if self.number is None else self.number)


def read_modifiers(scanner: Scanner, letter: str, computed: Callable[[], int]) -> list[Written]:
    """`letter` is how the dice spelled their `d`. `computed` reads a field or a bracket."""
    found: list[Written] = []
    while True:
        if spaced := scanner.take(_SPACED):
            if spaced[1] in ("d", letter):
                raise scanner.error_about_word("dice-second-roll")
        elif (word := scanner.sees(_WORD)) and word[0] not in _NAMES:
            return found  # `2d6red` must not reroll, explode and drop.
        start = scanner.at
        if not (name := scanner.take(_TOUCHING)):
            return found
        if name[0] == "d" and found and not found[-1].name:
            raise scanner.error("dice-target-dice", found[-1].at)
        found.append(_modifier(scanner, name[0], start, computed))


def _modifier(scanner: Scanner, name: str, start: int, computed: Callable[[], int]) -> Written:
    sign = None if name in _PLAIN_NUMBER else scanner.take(_SIGN)
    number = None
    if digits := scanner.take(_SIGNED if sign or name in MINIMUMS + MAXIMUMS else _UNSIGNED):
        number = scanner.integer(digits[0], digits.start())
    elif scanner.sees(_COMPUTED):
        number = computed()
    elif sign or name not in NUMBER_OPTIONAL:
        raise scanner.error_about_word("dice-needs-number", start)
    if name == "x" and not sign and number is not None:
        raise scanner.error("dice-ambiguous-x", start)
    return Written(name, plain_sign(sign[1]) if sign else "", number, start)


def combine(written: list[Written], scanner: Scanner) -> Modifiers:
    minimum = _only(written, MINIMUMS, scanner)
    maximum = _only(written, MAXIMUMS, scanner)
    success = _only(written, ("", *SUCCESSES), scanner)
    failure = _only(written, tuple(FAILURES), scanner)
    return Modifiers(
        reroll=_reroll(written, scanner),
        explode=_explode(written, scanner),
        minimum=minimum.number if minimum else None,
        maximum=maximum.number if maximum else None,
        selections=selections(written, scanner),
        success=success.comparison(SUCCESSES.get(success.name, "")) if success else None,
        failure=failure.comparison(FAILURES[failure.name]) if failure else None,
    )


def selections(written: list[Written], scanner: Scanner) -> tuple[Selection, ...]:
    found = []
    for each in written:
        if (highest := KEEPS.get(each.name, DROPS.get(each.name))) is not None:
            number = 1 if each.number is None else each.number
            if number < 0:
                raise scanner.error("dice-negative", each.at)
            found.append(Selection(each.name in KEEPS, highest, number))
    return tuple(found)


def _only(written: list[Written], names: tuple[str, ...], scanner: Scanner) -> Written | None:
    found = [each for each in written if each.name in names]
    if len(found) > 1:
        raise scanner.error_about_word("dice-twice", found[1].at)
    return found[0] if found else None


def _reroll(written: list[Written], scanner: Scanner) -> Reroll | None:
    if not (chain := _chain(written, REROLLS, scanner)):
        return None
    return Reroll(_conditions(chain, "<="), REROLLS[chain[0].name])


def _explode(written: list[Written], scanner: Scanner) -> Explode | None:
    if not (chain := _chain(written, BURSTS, scanner)):
        return None
    burst = BURSTS[chain[0].name]
    if all(each.number is not None for each in chain):
        return Explode(burst, _conditions(chain, ">="))
    if len(chain) > 1:
        raise scanner.error_about_word("dice-twice", chain[1].at)
    return Explode(burst)


def _chain(written: list[Written], meanings: Mapping[str, T], scanner: Scanner) -> list[Written]:
    chain = [each for each in written if each.name in meanings]
    for each in chain[1:]:
        if meanings[each.name] != meanings[chain[0].name]:
            raise scanner.error_about_word("dice-twice", each.at)
    return chain


def _conditions(chain: list[Written], bare_sign: str) -> tuple[Comparison, ...]:
    return tuple(each.comparison(bare_sign if len(chain) == 1 else "=") for each in chain)
