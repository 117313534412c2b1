"""Rolling a check, and following one up."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.core import budget
from bot.core.formats import added
from bot.core.markdown import Markup, escape
from bot.core.refusal import Refusal
from bot.core.text import StoredWords, Words, join
from bot.dice import Dice, DiceError, Die, Roll, Term
from bot.dice.evaluator import Evaluator
from bot.dice.format import Working
from bot.dice.tree import Pool
from bot.dice.validation import known_count
from bot.rulesets import schema
from bot.rulesets.checks import PREVIOUS, TOTAL, Check, applies
from bot.rulesets.formulas import MAX_LIST, Scope, Value, fault

_WORK_A_STEP = 3
_STEPS_A_LINE = 80
"""Each is stored with its name in every language, and then read back and shown."""
_BLANK = "▫"
_NATURAL = "natural"


@dataclass(frozen=True)
class Line:
    """Something of a check to show: its id, its name, and what it came to."""

    id: str
    name: StoredWords
    value: StoredWords = ""


@dataclass(frozen=True)
class SymbolDie:
    """One of a file's own dice, as far as a picture of a roll needs it."""

    id: str
    sides: tuple[int, ...]
    faces: dict[int, tuple[tuple[str, str], ...]]
    """Those that came up: the id and the icon of each symbol."""


@dataclass(frozen=True)
class Verdict:
    """What a ruleset made of a roll. It holds its own wording, so that it outlasts the file."""

    ruleset: str
    check: str
    inputs: dict[str, int]
    outcome: str
    total: int
    success: bool | None
    title: StoredWords
    headline: StoredWords
    total_name: StoredWords
    dice: tuple[Line, ...]
    given: tuple[Line, ...]
    notes: tuple[Line, ...]
    follow_ups: tuple[Line, ...]
    """Those that can still be pressed."""
    pressed: StoredWords = ""
    """The name of the follow-up that this roll is."""
    digest: str = ""
    """Of an uploaded file, since a follow-up must go by the rules that the roll did."""
    changes: dict[str, int] = field(default_factory=dict)
    """What its outcome adds to the counters of a sheet of its game."""
    symbol_dice: tuple[SymbolDie, ...] = added(())


class Rolled(NamedTuple):
    """A roll, and its verdict if it was a check."""

    roll: Roll
    verdict: Verdict | None = None


class Candidate(NamedTuple):
    """A die that a follow-up can reroll."""

    step: str
    place: int
    """Among that step's dice."""
    value: int


class Attempt:
    """One pass through the steps of a check."""

    def __init__(self, check: Check, inputs: Mapping[str, int], dice: Dice) -> None:
        self.check, self.inputs = check, {**inputs}
        self.scope = check.scope(inputs)
        self.thrown: dict[str, list[Die]] = {}
        self._counts: dict[str, list[int]] = {}
        self._dice = dice
        self._pressed: Words = ""
        self._evaluator = Evaluator(dice, MAX_LIST)
        self.drawn = self._evaluator.drawn

    def run(self, earlier: Sequence[Term] | None = None) -> "Attempt":
        """With `earlier`, those dice stand in for new ones."""
        known = {term.tag: [*term.dice] for term in earlier or ()}
        for step in self.check.keys.steps:
            if step.value:
                self.scope[step.id] = step.value(self.scope)
            else:
                pools = self._pools(step)
                self._record(step, self._throw(step, pools) if earlier is None else known[step.id])
        return self

    def with_inputs(self, inputs: Mapping[str, int]) -> "Attempt":
        """The same dice under other inputs, unless those call for other dice."""
        terms = [Term(tuple(dice), name) for name, dice in self.thrown.items()]
        later = Attempt(self.check, inputs, self._dice).run(terms)
        if later._counts != self._counts:
            return Attempt(self.check, inputs, self._dice).run()
        later.drawn = self.drawn
        return later

    def candidates(self, follow_up: schema.FollowUp) -> list[Candidate]:
        return [
            Candidate(name, at, self.thrown[name][at].value)
            for name, which in follow_up.reroll.items()
            for at, wanted in self._each_die(name, which).items()
            if wanted
        ]

    def shown(self, die: Candidate) -> Words:
        step = next(each for each in self.check.rolls if each.id == die.step)
        return join(": ", (step.words, self._icons(die.value) if step.pool else str(die.value)))

    def followed(self, follow_up: schema.FollowUp, chosen: Collection[Candidate]) -> "Attempt":
        """All steps again, with the same dice but for those chosen."""
        check = self.check
        later = Attempt(check, self.inputs, self._dice)
        later.scope |= {follow_up.id: 1, PREVIOUS: self.scope[TOTAL]}
        later._pressed = follow_up.words
        for step in check.keys.steps:
            if step.value:
                later.scope[step.id] = step.value(later.scope)
            else:
                places = {each.place for each in chosen if each.step == step.id}
                later._record(step, later._rethrow(step, self, places))
        return later

    def result(self, label: str = "") -> tuple[Roll, Verdict]:
        check, scope = self.check, self.scope
        outcome, total = check.outcome(scope), int(scope[TOTAL])
        outcome_id, success = (outcome.id, outcome.success) if outcome else ("", None)
        thrown = {step.id: self._marked(step) for step in check.rolls}
        shown = [self._line(step, thrown[step.id]) for step in check.rolls if thrown[step.id]]
        total_step = next(step for step in check.keys.steps if step.id == TOTAL)
        verdict = Verdict(
            check.ruleset.id,
            check.keys.id,
            self.inputs,
            outcome_id,
            total,
            success,
            title=check.title,
            headline=outcome.words if outcome else "",
            total_name=total_step.words if total_step.name else "",
            dice=tuple(shown),
            given=self.given(),
            notes=tuple(
                Line(note.id, note.words, Markup(int(note.value(scope))) if note.value else "")
                for note in check.keys.notes
                if applies(note, outcome_id, scope)
            ),
            follow_ups=tuple(Line(each.id, each.words) for each in self.offers(outcome_id)),
            pressed=self._pressed,
            digest=check.ruleset.digest,
            changes={k: int(each(scope)) for k, each in outcome.changes.items()} if outcome else {},
            symbol_dice=self._symbol_dice(),
        )
        roll = Roll(
            total,
            label,
            success,
            notation=check.written(self.inputs),
            working=" ".join(str(each.value) for each in shown),
            natural=self._natural(),
            faces=tuple(self.drawn),
            terms=tuple(Term(tuple(dice), name) for name, dice in thrown.items()),
        )
        lines = len(shown) + len(verdict.given) + len(verdict.notes) + len(verdict.follow_ups)
        budget.spend(scope.work // _WORK_A_STEP + _STEPS_A_LINE * lines)
        return roll, verdict

    def given(self) -> tuple[Line, ...]:
        return tuple(self._given(each) for each in self.check.keys.inputs if self._is_shown(each))

    def offers(self, outcome: str) -> list[schema.FollowUp]:
        """The follow-ups that can be pressed. One that rerolls dice needs some."""
        return [
            each
            for each in (() if self._pressed else self.check.keys.follow_ups)
            if applies(each, outcome, self.scope)
            and (not each.reroll or self.candidates(each))
            and (not each.pick or each.pick(self.scope) > 0)
        ]

    def _natural(self) -> int | None:
        """Of the only d20 that was kept, or of the one that a step named `natural` picks."""
        d20s = [e.face for dice in self.thrown.values() for e in dice if e.kept and e.sides == 20]
        picked = d20s[0] if len(d20s) == 1 else self.scope.get(_NATURAL)
        return next((face for face in (1, 20) if face == picked and face in d20s), None)

    def _symbol_dice(self) -> tuple[SymbolDie, ...]:
        symbols = self.check.ruleset.symbols
        found: dict[tuple[int, ...], SymbolDie] = {}
        for step in self.check.rolls:
            for name in step.pool or ():
                sides = symbols.dice[name]
                for die in (each for each in self.thrown[step.id] if each.sides == sides):
                    kind = found.setdefault(sides, SymbolDie(name, sides, {}))
                    kind.faces.update((n, symbols.shown[n]) for n in (die.face, *die.rerolled))
        return tuple(found.values())

    def _pools(self, step: schema.Step) -> tuple[Pool, ...]:
        pools = self.check.pools(step, self.scope)
        self._counts[step.id] = [known_count(pool) or 0 for pool in pools]
        return pools

    def _throw(self, step: schema.Step, pools: Sequence[Pool]) -> list[Die]:
        evaluator, first = self._evaluator, len(self._evaluator.terms)
        try:
            for pool in pools:
                evaluator.value(pool)
        except DiceError as error:
            if error.key != "dice-too-many-dice":
                raise fault(f"steps.{step.id}", error.reason) from None
            raise Refusal("check-too-many-dice", limit=MAX_LIST) from None
        return [die for term in evaluator.terms[first:] for die in term.dice]

    def _rethrow(self, step: schema.Step, before: "Attempt", places: set[int]) -> list[Die]:
        """Each die in its place, then any that explosions bring, then any that the pool gains."""
        pools, dice = self._pools(step), [*before.thrown[step.id]]
        counts, earlier = self._counts[step.id], before._counts[step.id]
        is_whole = places == {at for at, die in enumerate(dice) if die.kept}
        if not (dice and pools) or (is_whole and not len(places) == len(dice) == sum(earlier)):
            return self._throw(step, pools)  # Dice that were dropped or brought go too.
        singly = [replace(p, modifiers=replace(p.modifiers, selections=())) for p in pools]
        for at in sorted(places):
            old = dice[at]
            new, *brought = self._throw(step, [replace(singly[0], count=1, sides=old.sides)])
            shown = old.value if isinstance(old.sides, int) else old.face
            dice[at] = new._replace(rerolled=(*old.rerolled, shown, *new.rerolled))
            dice += brought
        gains = zip(singly, counts, earlier, strict=True)
        return dice + self._throw(step, [replace(p, count=n - m) for p, n, m in gains if n > m])

    def _record(self, step: schema.Step, dice: list[Die]) -> None:
        self.thrown[step.id] = dice
        self.scope[step.id] = tuple([die.value for die in dice if die.kept])

    def _each_die(self, step: str, formula: Callable[[Scope], Value]) -> dict[int, int]:
        """What a formula says of each kept die of a step, by its place."""
        places = [at for at, die in enumerate(self.thrown[step]) if die.kept]
        said = formula(self.scope)
        self.scope.work += len(places)
        if isinstance(said, tuple):
            return dict(zip(places, said, strict=True))
        return dict.fromkeys(places, said)

    def _marked(self, step: schema.Step) -> list[Die]:
        dice = self.thrown[step.id]
        if (counts := self.check.marks.get(step.id)) is None:
            return dice
        marks = self._each_die(step.id, counts)
        scores = ((marks.get(at, 0) > 0) - (marks.get(at, 0) < 0) for at in range(len(dice)))
        return [die._replace(score=score) for die, score in zip(dice, scores, strict=True)]

    def _line(self, step: schema.Step, dice: list[Die]) -> Line:
        if step.pool:
            working = f"[{', '.join(escape(self._icons(die.value)) for die in dice)}]"
        else:
            working = Working([Term(tuple(dice))], ()).of(Pool(1, 1))
        is_named = step.name or len(self.check.rolls) > 1
        return Line(step.id, step.words if is_named else "", Markup(working))

    def _icons(self, face: int) -> str:
        return self.check.ruleset.symbols.icons[face] or _BLANK

    def _is_shown(self, keys: schema.Input) -> bool:
        """A default is left out if it is 0 or a choice."""
        return keys.id in self.inputs or bool(self.scope[keys.id] and not keys.choices)

    def _given(self, keys: schema.Input) -> Line:
        if choice := self.check.choice(keys.id, self.scope[keys.id]):
            return Line(keys.id, choice.words)
        return Line(keys.id, keys.words, Markup(self.scope[keys.id]))


def resumed(check: Check, rolled: Rolled, name: str, dice: Dice) -> tuple[Attempt, schema.FollowUp]:
    """An earlier check as it stood, with a follow-up that it offers."""
    roll, verdict = rolled
    assert verdict
    tags = [term.tag for term in roll.terms if term.tag]  # A condition's bonus dice have none.
    same_steps = tags == [step.id for step in check.rolls]
    if same_steps and verdict.inputs.keys() <= check.inputs.keys():
        attempt = Attempt(check, verdict.inputs, dice).run(roll.terms)
        for each in attempt.offers(verdict.outcome):
            if each.id == name:
                return attempt, each
    raise Refusal("follow-up-changed")


def chosen_among(
    attempt: Attempt, follow_up: schema.FollowUp, picks: Collection[int]
) -> list[Candidate]:
    """The dice to reroll. `picks` are places among the candidates, from 1."""
    candidates = attempt.candidates(follow_up)
    if follow_up.pick is None:
        return candidates
    most = follow_up.pick(attempt.scope)
    chosen = [each for place, each in enumerate(candidates, 1) if place in picks]
    if not 0 < len(chosen) == len(picks) <= most:
        raise Refusal("follow-up-picks", limit=min(most, len(candidates)))
    return chosen
