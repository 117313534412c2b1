"""The chances of a check's outcomes and notes: exact if that fits a budget, and otherwise sampled.

The steps are made for all possible dice at once. Two things keep the cases few: a value is
forgotten after its last use, and one hand of dice stands for all that the formulas cannot tell
from it.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import TypeAlias, TypeVar

from bot.core.invalid_values import Invalid
from bot.core.text import Words
from bot.dice.chances.odds import SeededDice, sampling_margin
from bot.dice.chances.pools import Hand, hands
from bot.dice.chances.weights import Budget, TooMuchWork, Weights, certain, combined, mapped, mixed
from bot.dice.tree import UNMODIFIED, Pool
from bot.dice.validation import known_count
from bot.rulesets import schema
from bot.rulesets.checks import REFERENCE, TOTAL, Check, applies
from bot.rulesets.formulas import MAX_LIST, Formula, Scope, Summary
from bot.rulesets.rolling import Attempt

T = TypeVar("T")

_SAMPLING_WORK = 500_000
_WORK_A_DIE = 4
_WORK_A_CASE = 10

State: TypeAlias = tuple[Hashable, ...]
"""The values that are still needed."""
Shares: TypeAlias = dict[str, Fraction]


@dataclass(frozen=True)
class Chance:
    """How likely one outcome or note is."""

    id: str
    name: Words
    share: Fraction
    success: bool | None = None


@dataclass(frozen=True)
class CheckOdds:
    """Of a first roll, before any follow-up. A check without outcomes has its totals instead.

    A note that is always shown, or never, is left out.
    """

    title: Words
    notation: str
    outcomes: tuple[Chance, ...]
    notes: tuple[Chance, ...]
    samples: int | None = None

    @property
    def margin(self) -> float:
        return sampling_margin(self.samples)


def odds_of(check: Check, inputs: Mapping[str, int]) -> CheckOdds:
    try:
        outcomes, notes, samples = *_exact(check, inputs), None
    except TooMuchWork:
        outcomes, notes, samples = _sampled(check, inputs)
    named: dict[str, Chance] = {}
    for each in check.keys.outcomes:  # One id can be reached in several ways.
        share = outcomes.get(each.id, Fraction())
        named.setdefault(each.id, Chance(each.id, each.words, share, each.success))
    for total in () if named else sorted(outcomes, key=int):
        named[total] = Chance(total, total, outcomes[total])
    uncertain = (each for each in check.keys.notes if 0 < notes.get(each.id, 0) < 1)
    of_notes = tuple(Chance(each.id, each.words, notes[each.id]) for each in uncertain)
    return CheckOdds(check.title, check.written(inputs), tuple(named.values()), of_notes, samples)


def _outcome_id(check: Check, scope: Scope) -> str:
    return outcome.id if (outcome := check.outcome(scope)) else str(int(scope[TOTAL]))


def _exact(check: Check, inputs: Mapping[str, int]) -> tuple[Shares, Shares]:
    """Each query is worked out alone, since it then needs to know less of the dice."""
    budget, keys = Budget(), check.keys
    conditions = [each.when for each in keys.outcomes]
    query = _Query(check, conditions, [] if keys.outcomes else [TOTAL], budget)
    outcomes, notes = query.solve(inputs, lambda scope: _outcome_id(check, scope)), {}
    for note in keys.notes:

        def is_shown(scope: Scope, note: schema.Note = note) -> str:
            return "yes" * applies(note, _outcome_id(check, scope) if note.outcomes else "", scope)

        asked = [note.when or note.value, *(conditions if note.outcomes else ())]
        answers = _Query(check, asked, [], budget).solve(inputs, is_shown)
        notes[note.id] = answers.get("yes", Fraction())
    return outcomes, notes


class _Query:
    """The steps that some formulas depend on, each with the values that are needed after it."""

    def __init__(
        self, check: Check, asked: Iterable[Formula | None], names: Iterable[str], budget: Budget
    ) -> None:
        self._check, self._budget = check, budget
        formulas = [each for each in asked if each]
        needed = {*names, *(name for each in formulas for name in each.expression.names)}
        self._plan: list[tuple[schema.Step, list[str]]] = []
        made = {step.id for step in check.keys.steps}
        for step in reversed(check.keys.steps):
            if step.id in needed:
                self._plan.insert(0, (step, sorted(needed & made)))
                own = [*filter(None, (step.value, step.when)), *(step.pool or {}).values()]
                needed |= {name for each in own for name in each.expression.names}
                needed |= {a or b for a, b in REFERENCE.findall(step.roll or "")}
                formulas += own
            made.remove(step.id)
        self._summaries = [each for formula in formulas for each in formula.expression.settled()]

    def solve(self, inputs: Mapping[str, int], answer: Callable[[Scope], str]) -> Shares:
        self._start = self._check.scope(inputs)
        states, names = certain(State()), list[str]()
        for step, kept in self._plan:
            states, names = self._step(step, states, names, kept), kept
        found = mapped(states, lambda state: self._using(names, state, answer), self._budget)
        return _shares(found.ways, found.total)

    def _using(self, names: Sequence[str], state: State, use: Callable[[Scope], T]) -> T:
        scope = Scope(self._start, **dict(zip(names, state, strict=True)))
        found = use(scope)
        self._budget.spend(_WORK_A_CASE + scope.work // 2)
        return found

    def _step(
        self, step: schema.Step, states: Weights[State], names: list[str], kept: list[str]
    ) -> Weights[State]:
        def after(scope: Scope, value: Hashable) -> State:
            scope[step.id] = value
            return tuple([scope[name] for name in kept])

        if formula := step.value:
            worked = lambda scope: after(scope, _unordered(formula(scope)))  # noqa: E731
            return mapped(states, lambda state: self._using(names, state, worked), self._budget)
        known = {*names, *self._start}
        summaries = [each for each in self._summaries if each.source == step.id]
        # What depends on a later value cannot be summed up yet.
        if any(each.result.names - known - {step.id} for each in summaries):
            summaries = []
        given = sorted({name for each in summaries for name in each.result.names} - {step.id})
        dealt: dict[Hashable, Weights[Hand]] = {}

        def thrown(scope: Scope) -> Weights[State]:
            pools = self._check.pools(step, scope)
            if (key := (repr(pools), *[scope[name] for name in given])) not in dealt:
                dealt[key] = _hands(pools, _Canonicaliser(step.id, summaries, scope, self._budget))
            return mapped(dealt[key], lambda hand: after(scope, hand), self._budget)

        cases = [(ways, self._using(names, state, thrown)) for state, ways in states.ways.items()]
        return mixed(cases, states.total, self._budget)


class _Canonicaliser:
    """Gives the first hand that was seen with the same summaries. With none, all hands differ."""

    def __init__(self, name: str, summaries: list[Summary], scope: Scope, budget: Budget) -> None:
        self.budget = budget
        self._name, self._scope = name, Scope(scope)
        self._runs = [each.result.run for each in summaries]
        self._size = sum(each.result.size for each in summaries)
        self._first: dict[Hashable, Hand] = {}

    def __call__(self, hand: Hand) -> Hand:
        scope, hand = self._scope, tuple(sorted(hand))
        scope[self._name], scope.work = hand, 3 * self._size
        try:
            summed_up = tuple([_unordered(run(scope)) for run in self._runs])
        except (Invalid, ZeroDivisionError):  # Its formula may never be reached with this hand.
            return hand
        finally:
            self.budget.spend(_WORK_A_CASE // 2 + len(hand) // 4 + scope.work // 4)
        return self._first.setdefault(summed_up, hand) if self._runs else hand

    def face(self, face: int) -> int:
        first = self((face,))
        return first[0] if len(first) == 1 else face


def _hands(pools: Sequence[Pool], canonical: _Canonicaliser) -> Weights[Hand]:
    budget, found = canonical.budget, certain(Hand())
    join = cache(lambda left, right: canonical(left + right))
    for pool in pools:
        count = known_count(pool) or 0
        if count > MAX_LIST:
            raise TooMuchWork
        others = replace(pool.modifiers, reroll=None, explode=None, minimum=None, maximum=None)
        part, times = (replace(pool, count=1), count) if others == UNMODIFIED else (pool, 1)
        die = mapped(_with_tail(hands(part, budget, canonical.face)), canonical, budget)
        for _ in range(times):
            found = combined(found, die, join, budget)
    return found


def _with_tail(found: Weights[Hand]) -> Weights[Hand]:
    """The tail that was cut from exploding dice goes to the longest run that is left."""
    longest = max(found.ways, key=lambda hand: (len(hand), sum(hand)))
    cut = found.total - sum(found.ways.values())
    return Weights(found.ways | {longest: found.ways[longest] + cut}, found.total)


def _unordered(value: object) -> Hashable:
    return tuple(sorted(value)) if isinstance(value, tuple) else value


def _sampled(check: Check, inputs: Mapping[str, int]) -> tuple[Shares, Shares, int]:
    """The same question gets the same answer."""
    dice, outcomes, notes, work = SeededDice(), Counter[str](), Counter[str](), 0
    while work < _SAMPLING_WORK:
        attempt = Attempt(check, inputs, dice).run()
        outcomes[ending := _outcome_id(check, attempt.scope)] += 1
        notes.update(each.id for each in check.keys.notes if applies(each, ending, attempt.scope))
        work += _WORK_A_CASE + attempt.scope.work // 2 + _WORK_A_DIE * len(attempt.drawn)
    samples = outcomes.total()
    return _shares(outcomes, samples), _shares(notes, samples), samples


def _shares(counts: Mapping[str, int], total: int) -> Shares:
    return {key: Fraction(count, total) for key, count in counts.items()}
