"""Reading one dice term, and deciding whether its comparison counts dice or tests the total."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace

from bot.dice.asides import Asides
from bot.dice.foresight import check_pool, divides_dice, is_one_d20, is_one_die
from bot.dice.modifiers import FAILURES, SUCCESSES, Written, combine, read_modifiers
from bot.dice.references import References
from bot.dice.scanner import DIE_LETTER, FIELD_START, Scanner
from bot.dice.tree import Burst, Explode, Node, Number, Pool, Special

_SIDES = rf"(?P<letter>{DIE_LETTER})(?:(?P<sides>[0-9]+|%|f)|(?=\(|{FIELD_START}))"
DICE = re.compile(rf"(?P<open_ended>ob)?(?P<count>[0-9]*){_SIDES}")
DICE_AFTER_COUNT = re.compile(rf"(?P<open_ended>)(?P<count>){_SIDES}")

_NAMED_SIDES: dict[str, int | Special] = {"%": 100, "f": Special.FUDGE, "66": Special.D66}


class TermReader(ABC):
    """The part of the parser that knows dice. Its subclass knows the arithmetic around them."""

    def __init__(self, scanner: Scanner, references: References) -> None:
        self.scanner = scanner
        self.references = references
        self.asides = Asides(scanner, references)
        self.guesses = 0
        """How many numbers were made up for unknown fields. They must cause no refusal."""

    @abstractmethod
    def enclosed(self) -> Node:
        """Read a field, or an expression in brackets."""

    @abstractmethod
    def whole_number(self) -> int:
        """Read a number that needs no dice."""

    def pool(self, found: re.Match[str], start: int, leading: bool, count: Node | None) -> Pool:
        """`leading` says that no arithmetic comes before it."""
        scanner = self.scanner
        size = scanner.integer(found["count"] or "1", start) if count is None else _plain(count)
        sides = self._sides(found)
        guesses, written = self.guesses, []
        if scanner.peek() not in ";+-":
            written = read_modifiers(scanner, found["letter"], self.whole_number)
        pool = Pool(size, sides, position=scanner.place(start))
        if written or found["open_ended"]:
            pool = self._modified(pool, written, bool(found["open_ended"]))
        if self.guesses == guesses:
            pool = self._counting_or_tested(pool, written, leading)
            check_pool(pool)
        self.asides.pools.append(pool)
        self.asides.letters.add(found["letter"])
        return pool

    def _sides(self, found: re.Match[str]) -> int | Special | Node:
        if not (sides := found["sides"]):
            return _plain(self.enclosed())
        return _NAMED_SIDES.get(sides) or self.scanner.integer(sides, found.start())

    def _modified(self, pool: Pool, written: list[Written], open_ended: bool) -> Pool:
        modifiers = combine(written, self.scanner)
        if open_ended:
            if modifiers.explode:
                raise self.scanner.error("dice-open-ended", pool.position)
            modifiers = replace(modifiers, explode=Explode(Burst.OPEN_ENDED))
        return Pool(pool.count, pool.sides, modifiers, pool.position)

    def _counting_or_tested(self, pool: Pool, written: list[Written], leading: bool) -> Pool:
        """The pool, without its comparison if that turns out to be the roll's target."""
        modifiers = pool.modifiers
        if not modifiers.success:
            return pool
        success = next(each for each in written if not each.name or each.name in SUCCESSES)
        if success.name == "cs" and is_one_d20(pool):
            raise self.scanner.error("dice-critical-range", success.at)
        if any(each.name in FAILURES for each in written) or self._counts(pool, success, leading):
            return pool
        self.asides.set_target(modifiers.success, success.at)
        return replace(pool, modifiers=replace(modifiers, success=None))

    def _counts(self, pool: Pool, success: Written, leading: bool) -> bool:
        if success.name not in ("", "t"):
            return True
        # `4d6>=4 + 2d8>=5` adds two counts.
        if not leading and not any(earlier.modifiers.counts for earlier in self.asides.pools):
            return False
        if success.name == "t":
            return True
        return divides_dice(pool, success.comparison("")) and not (leading and is_one_die(pool))


def _plain(node: Node) -> int | Node:
    return node.value if isinstance(node, Number) and isinstance(node.value, int) else node
