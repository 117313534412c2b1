"""Rolling a tree: its arithmetic, and each pool of dice phase by phase."""

from functools import lru_cache

from bot.core import budget
from bot.dice.arithmetic import apply, as_count, as_sides, bounded, call, dropped
from bot.dice.errors import DiceError
from bot.dice.limits import MAX_DICE
from bot.dice.randomness import Dice, SystemDice
from bot.dice.result import Die, Term
from bot.dice.tree import (
    SIDES,
    UNMODIFIED,
    Burst,
    Call,
    Chain,
    Comparison,
    Explode,
    Filter,
    Group,
    Modifiers,
    Negation,
    Node,
    Number,
    Pool,
    Reroll,
    Selection,
    Selections,
    Sides,
    Special,
    Value,
    any_matches,
    faces_of,
    pools,
)

_TESTS_A_STEP = 20
_FACES_A_STEP = 2
"""Each custom die is stored with all its faces."""


class Evaluator:
    """Rolls one expression with at most `room` dice, and keeps what they showed."""

    __slots__ = ("_dice", "_room", "_steps_a_die", "drawn", "drops", "scores", "terms")

    def __init__(self, dice: Dice, room: int = MAX_DICE) -> None:
        self._dice = dice
        self._room = room
        self._steps_a_die = 1
        self.drawn: list[tuple[int, int]] = []
        self.terms: list[Term] = []
        self.drops: list[set[int]] = []
        """For each group as it closes, the indexes of the members that it dropped."""
        self.scores: list[list[int]] = []
        """For each group that counts, as it closes, what each member scored."""

    def value(self, node: Node) -> Value:
        if type(node) is Pool:
            return self._pool(node)
        if type(node) is Number:
            return node.value
        if type(node) is Chain:
            value = self.value(node.first)
            for step in node.steps:
                value = apply(step, value, self.value(step.operand))
            return value
        if type(node) is Group:
            return self._group(node)
        if type(node) is Call:
            return call(node, [self.value(each) for each in node.arguments])
        if type(node) is Negation:
            return -self.value(node.operand)
        first = len(self.terms)
        value = self.value(node.operand)
        for at in range(first, len(self.terms)):
            dice, tag, counted, in_total, is_dropped = self.terms[at]
            self.terms[at] = Term(dice, tag or node.tag, counted, in_total, is_dropped)
        return value

    def _group(self, group: Group) -> Value:
        values, starts = [], [len(self.terms)]
        for member in group.members:
            values.append(self.value(member))
            starts.append(len(self.terms))
        self.drops.append(left_out := dropped(values, group.selections))
        if group.scoring.counts:
            self.scores.append([group.scoring.score(value) for value in values])
            self._leave_out(starts[0])
            values = list(self.scores[-1])
        for index in left_out:
            self._leave_out(starts[index], starts[index + 1], is_dropped=True)
            values[index] = 0
        return bounded(sum(values), group.position)

    def _leave_out(self, start: int, end: int | None = None, *, is_dropped: bool = False) -> None:
        self.terms[start:end] = [
            term._replace(in_total=False, dropped=term.dropped or is_dropped)
            for term in self.terms[start:end]
        ]

    def _size(self, node: Node) -> Value:
        first = len(self.terms)
        value = self.value(node)
        self._leave_out(first)
        return value

    def _pool(self, pool: Pool) -> Value:
        count, sides, modifiers = pool.count, pool.sides, pool.modifiers
        if not isinstance(count, int):
            count = as_count(self._size(count), pool.position)
        if not isinstance(sides, SIDES):
            sides = as_sides(self._size(sides), pool.position)
        is_plain = modifiers is UNMODIFIED
        self._steps_a_die = 1 if is_plain else 2 + tests_a_die(modifiers) // _TESTS_A_STEP
        faces = self._draw(count + abs(modifiers.advantage), sides, pool)
        dice = [_fresh_die(sides, face) for face in faces]
        if is_plain:
            self.terms.append(Term(tuple(dice)))
            return sum(faces)
        return bounded(self._modified(dice, count, sides, pool), pool.position)

    def _modified(self, dice: list[Die], count: int, sides: Sides, pool: Pool) -> int:
        """Apply the modifiers to the dice as they fell, and give their worth."""
        modifiers = pool.modifiers
        spare = _take_spare(dice, modifiers.advantage) if modifiers.advantage else None
        if modifiers.reroll:
            self._reroll(dice, modifiers.reroll, pool)
        if modifiers.unique:
            self._make_unique(dice, modifiers.unique, pool)
        if modifiers.explode:
            self._explode(dice, sides, modifiers.explode, pool)
        if modifiers.minimum is not None or modifiers.maximum is not None:
            _clamp(dice, modifiers)
        if modifiers.selections:
            _select(dice, modifiers.selections)
        if counted := modifiers.counts:
            _score(dice, modifiers)
        if modifiers.marks:
            dice = [die._replace(marked=any_matches(modifiers.marks, die.value)) for die in dice]
        if modifiers.implode:
            imploding = sum(modifiers.implode.matches(die.face) for die in dice[:count])
            dice += [Die(sides, face, -face) for face in self._draw(imploding, sides, pool)]
        self.terms.append(Term(tuple(spare + dice if spare else dice), "", counted))
        return sum([die.score if counted else die.value for die in dice if die.kept])

    def _draw(self, count: int, sides: Sides, pool: Pool) -> list[int]:
        if not isinstance(sides, int):
            if isinstance(sides, tuple):
                budget.spend(count * len(sides) // _FACES_A_STEP)
                return [sides[face - 1] for face in self._draw(count, len(sides), pool)]
            if sides is Special.FUDGE:
                return [face - 2 for face in self._draw(count, 3, pool)]
            digits = self._draw(2 * count, 6, pool)
            pairs = [digits[at : at + 2] for at in range(0, len(digits), 2)]
            if sides is Special.D66_ASCENDING:
                pairs = [sorted(pair) for pair in pairs]
            return [10 * tens + units for tens, units in pairs]
        if len(self.drawn) + count > self._room:
            raise DiceError("dice-too-many-dice", pool.position, limit=MAX_DICE)
        budget.spend(count * self._steps_a_die)
        roll, faces = self._dice.roll, []
        for _ in range(count):
            faces.append(face := roll(sides))
            self.drawn.append((sides, face))
        return faces

    def _reroll(self, dice: list[Die], reroll: Reroll, pool: Pool) -> None:
        for at, die in enumerate(dice):
            if any_matches(reroll.when, die.face):
                faces = [die.face, *self._draw(1, die.sides, pool)]
                while reroll.until_clear and any_matches(reroll.when, faces[-1]):
                    faces += self._draw(1, die.sides, pool)
                face = faces.pop()
                dice[at] = Die(die.sides, face, face, rerolled=tuple(faces))

    def _make_unique(self, dice: list[Die], unique: Reroll, pool: Pool) -> None:
        taken: set[int] = set()
        for at, die in enumerate(dice):
            face = die.face
            earlier: list[int] = []
            while face in taken and (unique.until_clear or not earlier):
                earlier.append(face)
                (face,) = self._draw(1, die.sides, pool)
            if not unique.when or any_matches(unique.when, face):
                taken.add(face)
            dice[at] = Die(die.sides, face, face, rerolled=tuple(earlier))

    def _explode(self, dice: list[Die], sides: Sides, explode: Explode, pool: Pool) -> None:
        when, burst = explode.when or (Comparison("=", highest_face(sides)),), explode.burst
        if burst is Burst.COMPOUND:
            self._compound(dice, sides, when, pool)
            return
        stays, penalty = burst is not Burst.OPEN_ENDED, burst is Burst.PENETRATE
        # The list grows as it is read, so that new dice can explode in their turn.
        for at, die in enumerate(dice[:] if burst is Burst.ONCE else dice):
            if any_matches(when, die.face):
                dice[at] = die._replace(exploded=True, kept=stays)
                faces = self._draw(1 if stays else 2, sides, pool)
                dice += [Die(sides, face, face - penalty) for face in faces]
                if burst is Burst.SINGLE:
                    return

    def _compound(
        self, dice: list[Die], sides: Sides, when: tuple[Comparison, ...], pool: Pool
    ) -> None:
        runs = wave = [[die.face] for die in dice]
        while wave := [run for run in wave if any_matches(when, run[-1])]:
            for run in wave:
                run += self._draw(1, sides, pool)
        for at, run in enumerate(runs):
            if extra := tuple(run[1:]):
                dice[at] = dice[at]._replace(value=sum(run), exploded=True, compounded=extra)


@lru_cache(maxsize=1024)
def _fresh_die(sides: Sides, face: int) -> Die:
    """A die never changes, and finding one is several times as quick as making it."""
    return Die(sides, face, face)


def constant(node: int | Node) -> Value | None:
    """The value of a node that has no dice."""
    if isinstance(node, int):
        return node
    return None if pools(node) else Evaluator(SystemDice()).value(node)


def highest_face(sides: Sides) -> int:
    return sides if isinstance(sides, int) else faces_of(sides)[-1]


def tests_a_die(modifiers: Modifiers) -> int:
    tests = len(modifiers.marks)
    for selection in modifiers.selections:
        tests += len(selection.when) if isinstance(selection, Filter) else 1
    for trigger in (modifiers.reroll, modifiers.explode, modifiers.unique):
        if trigger:
            tests += len(trigger.when)
    return tests


def _take_spare(dice: list[Die], advantage: int) -> list[Die]:
    worst = Selection(False, advantage < 0, abs(advantage))
    places = dropped([die.value for die in dice], (worst,))
    spare = [dice[at]._replace(kept=False) for at in sorted(places)]
    dice[:] = [die for at, die in enumerate(dice) if at not in places]
    return spare


def _clamp(dice: list[Die], modifiers: Modifiers) -> None:
    for at, die in enumerate(dice):
        if (value := modifiers.clamp(die.value)) != die.value:
            dice[at] = die._replace(value=value)


def _select(dice: list[Die], selections: Selections) -> None:
    standing = [at for at, die in enumerate(dice) if die.kept]
    for index in dropped([die.value for die in dice if die.kept], selections):
        at = standing[index]
        dice[at] = dice[at]._replace(kept=False)


def _score(dice: list[Die], modifiers: Modifiers) -> None:
    for at, die in enumerate(dice):
        if die.kept and (score := modifiers.score(die.value)):
            dice[at] = die._replace(score=score)
