"""Reading arithmetic and dice terms, by recursive descent.

sum     = product {("+" | "-") product}
product = operand {("*" | "/" | "//" | "%") operand}
operand = {"+" | "-"} atom suffixes [("^" | "**") operand]
atom    = dice | number | field | macro | function | "(" sum ")" | "[[" sum "]]" | group
"""

import re
from dataclasses import replace
from fractions import Fraction

from bot.dice.advantage import signed_die, with_spare_dice
from bot.dice.arithmetic import FUNCTIONS, OF_ONE, OF_SEVERAL, bounded, whole
from bot.dice.dialects import ALEA, Counts
from bot.dice.errors import DiceError, quote
from bot.dice.evaluator import constant
from bot.dice.groups import group
from bot.dice.modifiers import Written, combine, read_modifiers
from bot.dice.preamble import COMMAND
from bot.dice.readings import note_modifiers
from bot.dice.references import Macro, References, has_dice, tag
from bot.dice.scanner import DIE_LETTER, FACES_START, FIELD_START, Scanner
from bot.dice.suffixes import ARITHMETIC, POWER, Suffixes
from bot.dice.tree import (
    UNMODIFIED,
    Burst,
    Call,
    Chain,
    Comparison,
    Explode,
    Negation,
    Node,
    Number,
    Pool,
    Sides,
    Step,
    pools,
    untagged,
)
from bot.dice.validation import (
    carries_fraction,
    check_pool,
    divides_dice,
    is_one_d20,
    is_one_die,
    may_be_fraction,
    may_be_negative,
)

_LETTER = rf"(?P<letter>{DIE_LETTER}|(?<=[0-9)])b(?=[0-9(]))"
_NAMED = r"66(?:a(?!dv)|[sn](?![a-z]))|[0-9]+|%|f(?:\.[12](?![0-9]))?"
_SIDES = rf"{_LETTER}(?:(?P<sides>{_NAMED})|(?=\(|\[\[|{FIELD_START}|{FACES_START}))"
_NUMBER = r"[0-9]*+\.[0-9]+|[0-9]+"
_DICE_OR_NUMBER = re.compile(rf"(?P<open_ended>ob|)(?P<count>[0-9]*+){_SIDES}|{_NUMBER}")
_DICE_AFTER_COUNT = re.compile(rf"(?P<open_ended>)(?P<count>){_SIDES}")

_FACES = re.compile(FACES_START)
_FACE = re.compile(rf"-?(?:[0-9]|\(|{FIELD_START})")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_DECIMAL_COMMA = re.compile(rf"(?<=[0-9]),[0-9]+(?![0-9]|{DIE_LETTER})")
_FUNCTION = re.compile(rf"({'|'.join(FUNCTIONS)}) *(?=\()")
_PRODUCT = re.compile(r"//|[*/%]")
_ROUNDINGS = {"u": "ceil", "c": "ceil", "r": "round", "f": "floor"}
_ROUNDING = re.compile(r"[ucrf](?!\w)")
_SIGNED_DIE = re.compile(r"([-+])d([0-9]+|%)(?![\w!<>=])")
_SET_SELECTION = re.compile(r"[kp][hl<>]?[0-9]")
_LAST_COMMA = re.compile(r", *(?=\))")
_CLOSING = {"(": ")", "{": "}", "[": "]]"}


class ExpressionParser:
    """Reads the expression of one roll, and leaves what stood beside it in `suffixes`."""

    def __init__(self, scanner: Scanner, references: References) -> None:
        self.scanner = scanner
        self.references = references
        self.suffixes = Suffixes(scanner, references)
        self.guesses = 0
        """How many numbers were made up for unknown fields. They must cause no refusal."""
        self._rounding = ""
        """The function that the divisor just read asked for, as in `/2U`."""

    def total(self, first: Node | None = None) -> Node:
        """The whole expression."""
        node = self.sum(first)
        if "/" in self.scanner.text and carries_fraction(node):
            self.scanner.note("dice-read-fraction", 0, 0)
        if self.scanner.dialect.truncates and may_be_negative(node) and may_be_fraction(node):
            return Call("trunc", (node,))
        return node

    def sum(self, first: Node | None = None) -> Node:
        """`first` is an atom that has been read already."""
        scanner = self.scanner
        node = self._operand(True) if first is None else self._finished(first)
        steps: list[Step] = []
        while (operator := scanner.peek()) in "+-*/%":
            if operator in "+-":
                at = scanner.at
                scanner.at += 1
                if scanner.peek() == operator and isinstance(node, Pool) and not steps:
                    scanner.note("dice-read-signs", at, at + 2)  # Rollem adds to each die.
                steps.append(Step(operator, self._operand(False), scanner.place(at)))
            elif not steps:
                node = self._product(node)
            elif scanner.dialect.left_to_right:
                node, steps = self._product(self._nested(Chain(node, tuple(steps)))), []
            else:
                steps[-1].operand = self._product(steps[-1].operand)
                scanner.note("dice-read-precedence", at + 1, scanner.at)
        return Chain(node, tuple(steps)) if steps else node

    def _nested(self, node: Node) -> Node:
        """A tree that deepens with no brackets is held to the same limit."""
        self.references.descend(self.scanner, self.scanner.at)
        return node

    def _enclosed(self) -> Node:
        """A field, or an expression in brackets."""
        scanner = self.scanner
        if scanner.peek() == "@":
            node = self.references.field(scanner)
            self.suffixes.pools += pools(node)
            return node
        start = scanner.at
        members, end = self._members(), scanner.at
        if len(members) == 1 and scanner.text[start] != "{" and not self._is_set_of_one():
            return members[0]
        written = read_modifiers(scanner, "d", self.whole_number)
        node = group(members, written, scanner, self.suffixes, start)
        comma = scanner.text[start] != "{" and _DECIMAL_COMMA.search(scanner.text, start, end)
        if comma and not any(each.spelling.kind == "selections" for each in written):
            raise scanner.error("dice-decimal-comma", comma.start())
        return node

    def _is_set_of_one(self) -> bool:
        """After round brackets: `(1d6,)` is a group, and to Avrae so is `(1d6)k3`."""
        scanner = self.scanner
        if scanner.dialect.unites_selections and scanner.sees(_SET_SELECTION):
            return True
        return scanner.text[: scanner.at - 1].rstrip(" ").endswith(",")

    def whole_number(self) -> int:
        """Read a number that needs no dice."""
        scanner, start = self.scanner, self.scanner.at
        negative = scanner.peek() == "-"
        scanner.at += negative
        node = self._enclosed() if scanner.peek() in "(@" else self._atom(False)
        if has_dice(node):
            raise scanner.error("dice-target-dice", start)
        if (value := constant(node)) is None:
            self.guesses += 1
            return 1
        return whole(-value if negative else value, scanner.place(start))

    def _product(self, first: Node) -> Node:
        scanner = self.scanner
        steps: list[Step] = []
        while found := scanner.take(_PRODUCT):
            operator, at = found[0], found.start()
            operand = self._operand(False, operator == "/")
            steps.append(step := Step(operator, operand, scanner.place(at)))
            rounding, self._rounding = self._rounding, ""
            if operator == "/" and not rounding and scanner.dialect.left_to_right:
                if may_be_negative(Chain(first, tuple(steps))):
                    rounding = "trunc"
                else:
                    step.operator = "//"
            if rounding:
                first, steps = self._nested(Call(rounding, (Chain(first, tuple(steps)),))), []
        return Chain(first, tuple(steps)) if steps else first

    def _operand(self, leading: bool, is_divisor: bool = False) -> Node:
        scanner = self.scanner
        negative, node = False, None
        while (sign := scanner.skip_spaces()) in "+-":
            if scanner.dialect.sign_is_advantage and (signed := scanner.take(_SIGNED_DIE)):
                node = signed_die(sign, signed[2], scanner, signed.start())
                self.suffixes.pools += pools(node)
                break
            negative ^= sign == "-"
            scanner.at += 1
        node = node or self._atom(leading and not negative)
        rounding = scanner.take(_ROUNDING) if is_divisor else None
        if scanner.peek() not in ";+-":
            node = self._finished(node)
        if rounding:
            self._rounding = _ROUNDINGS[rounding[0]]
        return Negation(node) if negative else node

    def _finished(self, atom: Node) -> Node:
        """With its suffixes, and raised to any power."""
        scanner = self.scanner
        node = self.suffixes.read_after(atom, self.whole_number)
        if scanner.peek() not in "^*" or not (power := scanner.take(POWER)):
            return node
        self.references.descend(scanner, power.start())
        exponent = self._operand(False)
        self.references.ascend()
        return Call("pow", (node, exponent), scanner.place(power.start()))

    def _atom(self, leading: bool) -> Node:
        scanner, start = self.scanner, self.scanner.at
        if found := scanner.take(_DICE_OR_NUMBER):
            if found.lastindex:  # Only dice have groups.
                return self._pool(found, start, leading, None)
            if "." in (written := found[0]):
                return self._decimal(written, start)
            return Number(scanner.integer(written, start), written)
        if scanner.peek() in "({@" or scanner.text.startswith("[[", start):
            node = self._enclosed()
            dice = scanner.take(_DICE_AFTER_COUNT)
            return self._pool_of(node, dice, start, leading) if dice else node
        if macro := self.references.macro(scanner):
            return self._macro_operand(macro, start)
        if function := scanner.take(_FUNCTION):
            return self._call(function[1], start)
        raise self._no_operand()

    def _pool(self, found: re.Match[str], start: int, leading: bool, count: Node | None) -> Node:
        """`leading` says that no arithmetic comes before it."""
        scanner, guesses = self.scanner, self.guesses
        open_ended, digits, letter, faces = found.groups()
        size = _plain(count) if count else scanner.integer(digits, start) if digits else 1
        sides = self._sides(letter, faces, found, start)
        modifiers = UNMODIFIED
        if written := read_modifiers(scanner, letter, self.whole_number):
            modifiers = combine(written, scanner)
        if open_ended:
            if modifiers.explode:
                raise scanner.error("dice-open-ended", start)
            modifiers = replace(modifiers, explode=Explode(Burst.OPEN_ENDED))
        pool = Pool(size, sides, modifiers, scanner.place(start), scanner.dialect is not ALEA)
        if letter == "b":
            self._check_scattered(written, leading, start)
        elif modifiers.success and self.guesses == guesses:
            pool = self._counting_or_tested(pool, modifiers.success, written, leading)
        if modifiers.advantage:
            pool = with_spare_dice(pool, modifiers.advantage)
        if self.guesses == guesses:
            check_pool(pool)
        self.suffixes.pools.append(pool)
        self.suffixes.letters.add(letter)
        if not written:
            return pool
        note_modifiers(scanner, written, pool.modifiers, sides)
        return _with_margin(pool, written)

    def _sides(self, letter: str, faces: str, found: re.Match[str], start: int) -> Sides | Node:
        scanner = self.scanner
        if letter in "kt" and scanner.dialect is not ALEA and "d" in self.suffixes.letters:
            # There `4d6+2k3` keeps three, and adds no 2d3.
            raise scanner.error_about_word("dice-loose-modifier", found.start("letter"))
        if not faces:
            return self._faces() if scanner.sees(_FACES) else _plain(self._enclosed())
        if faces == "66":
            scanner.note("dice-read-d66", start, scanner.at)
        return scanner.dialect.sides.get(faces) or scanner.integer(faces, found.start())

    def _check_scattered(self, written: list[Written], leading: bool, start: int) -> None:
        """BCDice's `4b6` has no sum, and there arithmetic joins pools or changes the threshold."""
        scanner = self.scanner
        if not leading or [each.name for each in written] != [""] or scanner.sees(ARITHMETIC):
            raise scanner.foreign("4d6cs>=5", start)

    def _faces(self) -> tuple[int, ...]:
        scanner, faces = self.scanner, list[int]()
        while not faces or scanner.skip_spaces() in ",/":
            scanner.at += 1
            scanner.skip_spaces()
            if not scanner.sees(_FACE):
                raise scanner.error("dice-faces")
            faces.append(self.whole_number())
        if scanner.peek() != "]":
            raise scanner.error("dice-faces")
        scanner.at += 1
        return tuple(faces)

    def _counting_or_tested(
        self, pool: Pool, test: Comparison, written: list[Written], leading: bool
    ) -> Pool:
        """The pool, without its comparison if that turns out to be the roll's target."""
        scanner = self.scanner
        success = next(each for each in written if each.spelling.kind == "success")
        rule = success.spelling.meaning
        if rule is Counts.UNLESS_ONE_D20 and is_one_d20(pool):
            raise scanner.error("dice-critical-range", success.at)
        if (
            pool.modifiers.failure
            or pool.modifiers.double
            or self._counts(pool, test, rule, leading)
        ):
            if not leading and success.name in (">>", "<<"):  # Rollem tests the sum so far.
                scanner.note("dice-read-dice", success.at, success.end)
            return pool
        self.suffixes.set_target(test, success.at)
        if not leading and (self.suffixes.pools or not is_one_die(pool)):
            scanner.note("dice-read-total", success.at, success.end)
        return replace(pool, modifiers=replace(pool.modifiers, success=None))

    def _counts(self, pool: Pool, test: Comparison, rule: Counts, leading: bool) -> bool:
        if rule not in (Counts.IF_DICE_DIFFER, Counts.UNLESS_AFTER_ARITHMETIC):
            return rule is not Counts.NEVER
        # `4d6>=4 + 2d8>=5` adds two counts.
        if not leading and not any(earlier.modifiers.counts for earlier in self.suffixes.pools):
            return False
        if rule is Counts.UNLESS_AFTER_ARITHMETIC:
            return True
        return divides_dice(pool, test) and not (leading and is_one_die(pool))

    def _pool_of(self, count: Node, dice: re.Match[str], start: int, leading: bool) -> Node:
        # `(4d6)k3` could keep three, or throw 4d6 three-sided dice.
        if (
            dice["letter"] in "kкt"
            and has_dice(count)
            and self.suffixes.letters != {dice["letter"]}
        ):
            raise self.scanner.error_about_word("dice-loose-modifier", dice.start())
        return self._pool(dice, start, leading, count)

    def _decimal(self, written: str, start: int) -> Number:
        scanner = self.scanner
        if _THOUSANDS.fullmatch(written):
            raise scanner.error("dice-thousands", start, text=quote(written))
        if scanner.sees(_DICE_AFTER_COUNT):
            raise scanner.error("dice-not-whole", start)
        units, _, decimals = written.partition(".")
        value = Fraction(scanner.integer(units + decimals, start), 10 ** len(decimals))
        return Number(bounded(value, scanner.place(start)), written)

    def _members(self) -> tuple[Node, ...]:
        scanner, start = self.scanner, self.scanner.at
        closing = _CLOSING[scanner.peek()]
        self.references.descend(scanner, start)
        self.suffixes.brackets += 1
        scanner.at += len(closing)
        if closing == "]]" and self.references.macro_end(scanner, scanner.at) is None:
            scanner.take(COMMAND)
        members = [self.sum()]
        while scanner.peek() == "," and not scanner.take(_LAST_COMMA):
            scanner.at += 1
            members.append(self.sum())
        if not scanner.text.startswith(closing, scanner.at):
            raise scanner.error("dice-unclosed", start, bracket=closing)
        scanner.at += len(closing)
        self.suffixes.brackets -= 1
        self.references.ascend()
        return tuple(members)

    def _call(self, function: str, start: int) -> Call:
        scanner, arguments = self.scanner, self._members()
        if function in OF_ONE and len(arguments) > 1:
            raise scanner.error("dice-one-argument", start, name=quote(function))
        # `max(2d6)` would be the sum of the two dice, which nobody means.
        if function in OF_SEVERAL and len(arguments) == 1:
            raise scanner.error("dice-several-arguments", start, name=quote(function))
        if function == "pow" and len(arguments) != 2:
            raise scanner.foreign("pow(1d4, 2)", start)
        return Call(function, arguments, scanner.place(start))

    def _macro_operand(self, macro: Macro, start: int) -> Node:
        first, *others = macro.parts
        if others or first.target:
            raise self.scanner.error("dice-macro-operand", start, name=quote(macro.name))
        self.suffixes.pools += pools(first.expression)
        return tag(untagged(first.expression), macro.name)

    def _no_operand(self) -> DiceError:
        scanner = self.scanner
        if scanner.peek() in ";#":
            return scanner.error("dice-incomplete")
        if scanner.peek() in "*/%)}[],.<>=≥≤!":
            return scanner.error_about_word("dice-unexpected")
        return self.references.unknown_word(scanner)


def _plain(node: Node) -> int | Node:
    return node.value if isinstance(node, Number) and isinstance(node.value, int) else node


def _with_margin(pool: Pool, written: list[Written]) -> Node:
    """`ms12` gives by how much the total is on the right side of 12."""
    if not (margins := [each for each in written if each.spelling.kind == "margin"]):
        return pool
    test = margins[0].comparison()
    number: Node = Number(abs(test.threshold), str(abs(test.threshold)))
    if test.threshold < 0:
        number = Negation(number)
    left, right = (number, pool) if test.wants_low else (pool, number)
    return Chain(left, (Step("-", right, pool.position),))
