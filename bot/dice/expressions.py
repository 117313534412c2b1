"""Reading arithmetic, by recursive descent.

sum     = product {("+" | "-") product}
product = operand {("*" | "/" | "//" | "%") operand}
operand = {"+" | "-"} atom asides
atom    = dice | number | field | macro | function | "(" sum ")" | group
"""

import re
from fractions import Fraction

from bot.dice.arithmetic import OF_ONE, OF_SEVERAL, bounded, whole
from bot.dice.errors import DiceError, quote
from bot.dice.evaluator import constant
from bot.dice.foresight import left_of
from bot.dice.modifiers import DROPS, KEEPS, read_modifiers, selections
from bot.dice.references import Macro, has_dice, tag
from bot.dice.scanner import DIE_LETTER
from bot.dice.terms import DICE, DICE_AFTER_COUNT, TermReader
from bot.dice.tree import Call, Chain, Group, Negation, Node, Number, Step, pools, untagged

_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_DECIMAL_COMMA = re.compile(rf"(?<=[0-9]),[0-9]+(?![0-9]|{DIE_LETTER})")
_FUNCTION = re.compile(rf"({'|'.join([*OF_ONE, *OF_SEVERAL])}) *(?=\()")
_PRODUCT = re.compile(r"//|[*/%]")
_CLOSING = {"(": ")", "{": "}"}


class ExpressionParser(TermReader):
    """Reads the expression of one roll, and leaves what stood beside it in `asides`."""

    def sum(self, first: Node | None = None) -> Node:
        """`first` is an atom that has been read already."""
        scanner = self.scanner
        node = self._product(self._operand(True) if first is None else self._with_asides(first))
        steps = []
        while (operator := scanner.peek()) in "+-":
            position = scanner.place(scanner.at)
            scanner.at += 1
            steps.append(Step(operator, self._product(self._operand(False)), position))
        return Chain(node, tuple(steps)) if steps else node

    def enclosed(self) -> Node:
        if self.scanner.peek() == "@":
            node = self.references.field(self.scanner)
            self.asides.pools += pools(node)
            return node
        start = self.scanner.at
        members = self._members()
        if len(members) == 1 and self.scanner.text[start] == "(":
            return members[0]
        return self._group(members, start)

    def whole_number(self) -> int:
        scanner, start = self.scanner, self.scanner.at
        negative = scanner.peek() == "-"
        scanner.at += negative
        node = self.enclosed() if scanner.peek() in "(@" else self._atom(False)
        if has_dice(node):
            raise scanner.error("dice-target-dice", start)
        if (value := constant(node)) is None:
            self.guesses += 1
            return 1
        return whole(-value if negative else value, scanner.place(start))

    def _product(self, first: Node) -> Node:
        scanner = self.scanner
        steps = []
        while scanner.peek() in "*/%" and (operator := scanner.take(_PRODUCT)):
            steps.append(Step(operator[0], self._operand(False), scanner.place(operator.start())))
        return Chain(first, tuple(steps)) if steps else first

    def _operand(self, leading: bool) -> Node:
        scanner = self.scanner
        negative = False
        while (sign := scanner.skip_spaces()) in "+-":
            negative ^= sign == "-"
            scanner.at += 1
        node = self._with_asides(self._atom(leading and not negative))
        return Negation(node) if negative else node

    def _with_asides(self, node: Node) -> Node:
        if self.scanner.peek() in ";+-":
            return node
        return self.asides.read_after(node, self.whole_number)

    def _atom(self, leading: bool) -> Node:
        scanner, start = self.scanner, self.scanner.at
        if dice := scanner.take(DICE):
            return self.pool(dice, start, leading, None)
        if number := scanner.take(_NUMBER):
            return self._number(number[0], start)
        if scanner.peek() in "({@":
            node = self.enclosed()
            dice = scanner.take(DICE_AFTER_COUNT)
            return self._pool_of(node, dice, start, leading) if dice else node
        if function := scanner.take(_FUNCTION):
            return self._call(function[1], start)
        if macro := self.references.macro(scanner):
            return self._macro_operand(macro, start)
        raise self._no_operand()

    def _pool_of(self, count: Node, dice: re.Match[str], start: int, leading: bool) -> Node:
        # `(4d6)k3` could keep three, or throw 4d6 three-sided dice.
        if dice["letter"] in "kкt" and has_dice(count) and self.asides.letters != {dice["letter"]}:
            raise self.scanner.error_about_word("dice-loose-modifier", dice.start())
        return self.pool(dice, start, leading, count)

    def _number(self, written: str, start: int) -> Number:
        scanner = self.scanner
        if "." not in written:
            return Number(scanner.integer(written, start), written)
        if _THOUSANDS.fullmatch(written):
            raise scanner.error("dice-thousands", start, text=quote(written))
        if scanner.sees(DICE_AFTER_COUNT):
            raise scanner.error("dice-not-whole", start)
        units, _, decimals = written.partition(".")
        value = Fraction(scanner.integer(units + decimals, start), 10 ** len(decimals))
        return Number(bounded(value, scanner.place(start)), written)

    def _members(self) -> tuple[Node, ...]:
        scanner, start = self.scanner, self.scanner.at
        closing = _CLOSING[scanner.peek()]
        self.references.descend(scanner, start)
        self.asides.brackets += 1
        members: list[Node] = []
        while not members or scanner.peek() == ",":
            scanner.at += 1
            members.append(self.sum())
        if scanner.peek() != closing:
            raise scanner.error("dice-unclosed", start, bracket=closing)
        scanner.at += 1
        self.asides.brackets -= 1
        self.references.ascend()
        return tuple(members)

    def _group(self, members: tuple[Node, ...], start: int) -> Node:
        scanner, end = self.scanner, self.scanner.at
        written = read_modifiers(scanner, "d", self.whole_number)
        chosen = selections(written, scanner)
        left = left_of(len(members), chosen)
        for each in written:
            if len(members) > 1 and (each.name in KEEPS or each.name in DROPS):
                continue
            if each.name not in ("", "t") or left > 1:
                raise scanner.error("dice-group-modifier", each.at)
            self.asides.set_target(each.comparison(">="), each.at)
        if not left:
            raise scanner.error("dice-drops-all", start)
        comma = _DECIMAL_COMMA.search(scanner.text, start, end)
        if comma and not chosen and scanner.text[start] == "(":
            raise scanner.error("dice-decimal-comma", comma.start())
        return Group(members, chosen, scanner.place(start))

    def _call(self, function: str, start: int) -> Call:
        arguments = self._members()
        if function in OF_ONE and len(arguments) > 1:
            raise self.scanner.error("dice-one-argument", start, name=quote(function))
        # `max(2d6)` would be the sum of the two dice, which nobody means.
        if function in OF_SEVERAL and len(arguments) == 1:
            raise self.scanner.error("dice-several-arguments", start, name=quote(function))
        return Call(function, arguments)

    def _macro_operand(self, macro: Macro, start: int) -> Node:
        first, *others = macro.parts
        if others or first.target:
            raise self.scanner.error("dice-macro-operand", start, name=quote(macro.name))
        self.asides.pools += pools(first.expression)
        return tag(untagged(first.expression), macro.name)

    def _no_operand(self) -> DiceError:
        scanner = self.scanner
        if scanner.peek() in ";#":
            return scanner.error("dice-incomplete")
        if scanner.peek() in "*/%)}[],.<>=≥≤!":
            return scanner.error_about_word("dice-unexpected")
        return self.references.unknown_word(scanner)
