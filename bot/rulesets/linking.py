"""Checks how the parts of a ruleset refer to each other, and compiles its formulas."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from string import Formatter

from bot.core.refusal import Refusal
from bot.core.text import Text, join
from bot.dice import DiceError, Names, damage, validate
from bot.dice.parser import parse
from bot.dice.references import has_dice
from bot.dice.scanner import fold
from bot.dice.tree import Pool, children
from bot.rulesets import formulas, schema
from bot.rulesets.checks import (
    AFTER_A_NAME,
    DICE_FIRST,
    PREVIOUS,
    REFERENCE,
    TOTAL,
    Alias,
    Check,
    Ruleset,
)
from bot.rulesets.formulas import Formula, Vocabulary, fault, quoted
from bot.rulesets.modifiers import require_readable
from bot.rulesets.sheets import OTHER, VALUE, SheetRules

MAX_SLOTS = 4
MAX_SHEET_FIELDS = 200
FIGHT_VALUES = ("damage", "taken", "excess", "critical", "npc", VALUE)
"""What the formulas of a fight know beside a fighter's sheet and conditions."""
_TRUTHS = {"true": 1, "false": 0}


class _Linker:
    """Compiles formulas with the names that its part of a file offers."""

    _vocabulary: Vocabulary

    def _number(self, formula: Formula | None, place: str) -> None:
        _require_number(formula, self._vocabulary, place)

    def _numbers(self, place: str, /, **named: Formula | None) -> None:
        for key, formula in named.items():
            self._number(formula, f"{place}.{key}")

    def _by_id(self, place: str, amounts: Mapping[str, Formula], known: Collection[str]) -> None:
        for name, formula in amounts.items():
            require_among(name, known, place)
            self._number(formula, f"{place}.{name}")


class CheckLinker(_Linker):
    """Checks that all that one check names exists, and is a number or a list as it must be."""

    def __init__(self, check: Check, tables: Mapping[str, formulas.Table]) -> None:
        self._check, keys = check, check.keys
        self._place = f"checks.{keys.id}"
        sheet = check.ruleset.keys.sheet
        self._counters = [each.id for each in sheet.counters] if sheet else []
        named = [*keys.inputs, *keys.follow_ups]
        reserved = [PREVIOUS] * bool(keys.follow_ups)
        choices = [choice for each in keys.inputs for choice in each.choices]
        require_distinct(self._place, [*named, *choices, *keys.steps], reserved)
        given = (formulas.was_given(each.id) for each in keys.inputs)
        self._vocabulary = Vocabulary(
            dict.fromkeys([*(each.id for each in named), *reserved, *given], False),
            _TRUTHS | {name: each.numbers[name] for name, each in check.owners.items()},
            tables,
        )

    def linked(self) -> Check:
        check, keys, place = self._check, self._check.keys, self._place
        for each in keys.inputs:
            self._input(each, f"{place}.inputs.{each.id}")
        for step in keys.steps:
            self._vocabulary.is_list[step.id] = self._step(step, f"{place}.steps.{step.id}")
        if not any(step.id == TOTAL for step in keys.steps) or self._vocabulary.is_list[TOTAL]:
            raise fault(f"{place}.steps", Text("ruleset-cause.total"))
        for step in keys.steps:
            self._mask(step.counts, step.id, f"{place}.steps.{step.id}.counts")
        self._outcomes(keys.outcomes, f"{place}.outcomes")
        require_distinct(f"{place}.notes", keys.notes)
        for note in keys.notes:
            self._conditional(note, f"{place}.notes.{note.id}")
            self._number(note.value, f"{place}.notes.{note.id}.value")
        for follow_up in keys.follow_ups:
            self._follow_up(follow_up, f"{place}.follow_ups.{follow_up.id}")
        check.aliases = [self._alias(each, f"{place}.aliases") for each in keys.aliases]
        return check

    def _input(self, keys: schema.Input, place: str) -> None:
        is_range = not keys.model_fields_set.isdisjoint(("min", "max"))
        if is_range + bool(keys.values) + bool(keys.choices) > 1:
            raise fault(place, Text("ruleset-cause.input"))
        if len({*keys.numbers.values()}) < len(keys.choices):
            raise fault(f"{place}.choices", Text("ruleset-cause.same-value"))
        if keys.min > keys.max:
            raise fault(f"{place}.max", Text("invalid.at-least", limit=keys.min))
        if keys.default is not None:
            self._check.defaults |= self._check.given({keys.id: keys.default}, f"{place}.default")

    def _step(self, step: schema.Step, place: str) -> bool:
        """Whether its value is a list."""
        if [step.value, step.roll, step.pool].count(None) != 2 or (step.value and step.when):
            raise fault(place, Text("ruleset-cause.step"))
        if step.value:
            return step.value.link(self._vocabulary, f"{place}.value").is_list
        self._number(step.when, f"{place}.when")
        self._by_id(f"{place}.pool", step.pool or {}, self._check.ruleset.symbols.dice)
        if step.roll is not None:
            self._roll(step.roll, f"{place}.roll")
        return True

    def _roll(self, notation: str, place: str) -> None:
        numbers = [name for name, is_list in self._vocabulary.is_list.items() if not is_list]
        hint = Text("ruleset-reference")
        for found in REFERENCE.finditer(notation):
            if (name := found[1] or found[2] or "") not in numbers:
                raise fault(place, join(". ", (formulas.unknown(name, numbers).cause, hint)))
        try:
            first, *others = parse(notation, Names(any_field=True))
        except DiceError as error:
            raise fault(place, join(" ", (error.reason, hint))) from None
        pool = first.expression
        is_one_term = isinstance(pool, Pool) and not any(map(has_dice, children(pool)))
        if others or first.target or first.label or not is_one_term:
            raise fault(place, Text("ruleset-cause.one-term"))

    def _outcomes(self, outcomes: Sequence[schema.Outcome], place: str) -> None:
        for each in outcomes:
            if (each.when is None) != (each is outcomes[-1]):
                raise fault(f"{place}.{each.id}", Text("ruleset-cause.last-outcome"))
            self._number(each.when, f"{place}.{each.id}.when")
            self._by_id(f"{place}.{each.id}.changes", each.changes, self._counters)

    def _conditional(self, keys: schema.Conditional, place: str) -> None:
        self._number(keys.when, f"{place}.when")
        for name in keys.outcomes:
            require_among(name, [each.id for each in self._check.keys.outcomes], place)

    def _follow_up(self, keys: schema.FollowUp, place: str) -> None:
        self._conditional(keys, place)
        self._number(keys.pick, f"{place}.pick")
        self._by_id(f"{place}.cost", keys.cost, self._counters)
        if keys.pick and not keys.reroll:
            raise Refusal("upload-missing", place=quoted(f"{place}.reroll"))
        for step, which in keys.reroll.items():
            self._mask(which, step, f"{place}.reroll.{step}")

    def _alias(self, keys: schema.Alias, place: str) -> Alias:
        check = self._check
        try:
            pieces = [(fold(text), slot) for text, slot, _, _ in Formatter().parse(keys.template)]
        except ValueError:
            pieces = []
        slots = [slot for _, slot in pieces if slot is not None]
        for slot in slots:
            require_among(slot, [each.id for each in check.keys.inputs], place)
        literal = "".join(text for text, _ in pieces)
        is_clear = all(text for text, _ in pieces[1:]) and len({*slots}) == len(slots) <= MAX_SLOTS
        if not (is_clear and any(map(str.isalpha, literal))) or re.search("[;#!@=]", literal):
            raise fault(place, Text("ruleset-cause.alias", text=quoted(keys.template)))
        require_no_notation("".join(text + "2" * bool(slot) for text, slot in pieces), place)
        pattern = "".join(re.escape(text) + "([0-9]{1,9})" * bool(slot) for text, slot in pieces)
        compiled = re.compile(pattern.replace(r"\ ", " +") + AFTER_A_NAME, re.IGNORECASE)
        return Alias(compiled, slots, check.given(keys.inputs, place))

    def _mask(self, formula: Formula | None, step: str, place: str) -> None:
        """It says something of all the dice of a step, or of each."""
        if formula:
            require_among(step, [each.id for each in self._check.rolls], place)
            found = formula.link(self._vocabulary, place)
            if found.is_list and found.source != step:
                raise fault(place, Text("ruleset-cause.mask", name=quoted(step)))


class SheetLinker(_Linker):
    """The same for a sheet. A field sees those above it; a counter or a roll sees all."""

    def __init__(self, ruleset: Ruleset, rules: SheetRules, vocabulary: Vocabulary) -> None:
        self._ruleset, self._rules, self._vocabulary = ruleset, rules, vocabulary

    def link(self) -> None:
        keys, known = self._rules.keys, self._vocabulary.is_list
        fields = [each for group in keys.groups for each in group.fields]
        require_distinct("sheet", [*fields, *keys.counters], (VALUE, OTHER, TOTAL))
        for named in (keys.groups, keys.rolls, keys.rests):
            require_distinct("sheet", named)
        if len(fields) > MAX_SHEET_FIELDS:
            raise fault("sheet.groups", Text("invalid.many-entries", limit=MAX_SHEET_FIELDS))
        self._require_clear_names([*fields, *keys.counters])
        self._require_clear_names(named for named, _ in self._rules.rolls.values())
        for name in keys.first:
            require_among(name, self._rules.rolls, "sheet.first")
        for each in fields:
            self._default(each, f"sheet.{each.id}.default")
            self._number(each.value, f"sheet.{each.id}.value")
            options = (f"{each.id}_{option.id}" for option in each.options)
            known |= dict.fromkeys([each.id] if each.is_number else options, False)
        known |= {name: False for each in keys.counters for name in (each.id, f"{each.id}_max")}
        for counter in keys.counters:
            self._counter(counter, f"sheet.counters.{counter.id}")
        known |= {VALUE: False, OTHER: False}
        rolling = {id(roll): (name, roll) for name, (_, roll) in self._rules.rolls.items()}
        for name, roll in rolling.values():
            self._roll(roll, f"sheet.{name}.roll")
        self._rules.values({})

    @staticmethod
    def _default(keys: schema.SheetField, place: str) -> None:
        """A form shows it, and must take it back."""
        if isinstance(keys.default, str) or keys.options or keys.value:
            return
        if keys.values and keys.default not in keys.values:
            listed = join(", ", (quoted(str(each)) for each in keys.values))
            raise fault(place, Text("invalid.choice", values=listed))
        if not keys.min <= keys.default <= keys.max:
            raise fault(place, Text("ruleset-cause.range", lowest=keys.min, highest=keys.max))

    def _counter(self, keys: schema.SheetCounter, place: str) -> None:
        self._numbers(place, max=keys.max, start=keys.start, regain=keys.regain)
        if keys.reset is not None:
            rests = [each.id for each in self._rules.keys.rests] or ["short", "long"]
            require_among(keys.reset, rests, f"{place}.reset")

    def _roll(self, keys: schema.Rolling, place: str) -> None:
        checks = self._ruleset.checks
        if keys.dice is not None and (keys.check or keys.inputs or keys.partners):
            raise fault(place, Text("ruleset-cause.dice-or-check"))
        try:
            validate(keys.dice or "0", names=Names(dict.fromkeys(self._vocabulary.is_list, "1")))
        except DiceError as error:
            raise fault(f"{place}.dice", error.reason) from None
        require_among(keys.check or self._ruleset.default.keys.id, checks, f"{place}.check")
        for name in (*keys.inputs, *keys.ask):
            require_among(name, checks.get(keys.check or "", self._ruleset.default).inputs, place)
        self._numbers(f"{place}.inputs", **keys.inputs)
        for group in keys.partners:
            require_among(group, [each.id for each in self._rules.keys.groups], f"{place}.with")
        for counter in (*keys.cost, *keys.changes):
            require_among(counter, self._rules.counters, place)
        self._numbers(f"{place}.cost", **keys.cost)
        self._vocabulary.is_list[TOTAL] = False
        self._numbers(f"{place}.changes", **keys.changes)
        del self._vocabulary.is_list[TOTAL]

    @staticmethod
    def _require_clear_names(named: Iterable[schema.Typed]) -> None:
        """A form shows each field under its name, and must read it back."""
        for key, times in Counter(key for each in named for key in each.keys).items():
            if times > 1:
                raise fault("sheet", Text("ruleset-cause.same-name", name=quoted(key)))


class FightLinker(_Linker):
    """Like `CheckLinker`, for `initiative`, `attack`, `dying` and `conditions`."""

    def __init__(self, ruleset: Ruleset, of_the_sheet: Vocabulary) -> None:
        self._ruleset, self._file = ruleset, ruleset.keys
        self._rules = ruleset.sheet or SheetRules(schema.Sheet())
        conditions = [each.id for each in self._file.conditions]
        known = dict.fromkeys([*FIGHT_VALUES, *conditions], False) | of_the_sheet.is_list
        self._vocabulary = replace(of_the_sheet, is_list=known)

    def link(self) -> None:
        file = self._file
        if file.initiative:
            self._initiative(file.initiative)
        if file.attack:
            self._attack(file.attack)
        if dying := file.dying:
            self._check_of(dying.roll, "dying.roll")
            self._numbers("dying", dead=dying.dead, stable=dying.stable)
            self._effect(dying.effect, "dying.effect")
            for key in ("falls", "hurt", "healed"):
                self._by_id(f"dying.{key}", getattr(dying, key), self._rules.counters)
        require_distinct("conditions", file.conditions)
        for each in file.conditions:
            self._effect(each.effect, f"conditions.{each.id}.effect")
            self._numbers(f"conditions.{each.id}", dc=each.dc)
            if each.save:
                self._check_of(each.save, f"conditions.{each.id}.save")

    def _initiative(self, keys: schema.Initiative) -> None:
        self._numbers("initiative", bonus=keys.bonus, tie=keys.tie)
        _require_one_roll(keys.roll, "initiative.roll")
        for card in keys.reshuffle:
            require_among(card, keys.cards, "initiative.reshuffle")

    def _attack(self, keys: schema.Attacking) -> None:
        rules = self._rules
        require_among(keys.check, self._ruleset.checks, "attack.check")
        check = self._ruleset.checks[keys.check]
        numbers = [name for name, each in rules.fields.items() if each.is_number]
        require_among(keys.defence, numbers, "attack.defence")
        if keys.against:
            require_among(keys.against, check.inputs, "attack.against")
        if keys.counter:
            require_among(keys.counter, rules.counters, "attack.counter")
        of_a_hit = Vocabulary(dict.fromkeys([*check.inputs, "damage"], False), {}, {})
        for outcome, hit in keys.hits.items():
            require_among(outcome, [each.id for each in check.keys.outcomes], "attack.hits")
            _require_one_roll(hit.extra or "0", f"attack.hits.{outcome}.extra")
            for key in ("dice", "first_dice", "damage"):
                _require_number(getattr(hit, key), of_a_hit, f"attack.hits.{outcome}.{key}")
        saves = [self._check_of(roll, "attack.saves") for roll in keys.saves.values()]
        self._by_id("attack.saved", keys.saved, {o.id for c in saves for o in c.keys.outcomes})
        self._by_id("attack.conditions", keys.conditions, {c.id for c in self._file.conditions})
        self._numbers("attack", taken=keys.taken)
        for each in keys.resistances:
            require_among(each.field, rules.fields.keys() - numbers, "attack.resistances")
            self._numbers(f"attack.resistances.{each.field}", damage=each.damage)

    def _check_of(self, roll: str, place: str) -> Check:
        """That of a roll of the sheet."""
        checks = {name: each for name, (_, each) in self._rules.rolls.items() if not each.dice}
        require_among(roll, checks, place)
        return self._ruleset.checks.get(checks[roll].check or "", self._ruleset.default)

    def _effect(self, effect: str | None, place: str) -> None:
        attack = self._file.attack
        check = self._ruleset.checks[attack.check] if attack else self._ruleset.default
        try:
            require_readable(effect or "", check)
        except Refusal as refusal:
            raise fault(place, refusal.text) from None


def _require_one_roll(notation: str, place: str) -> None:
    try:
        damage.scaled(notation, Names())
    except Refusal as refusal:
        raise fault(place, refusal.text) from None


def _require_number(formula: Formula | None, vocabulary: Vocabulary, place: str) -> None:
    if formula and formula.link(vocabulary, place).is_list:
        raise fault(place, Text("ruleset-cause.not-number", text=quoted(formula.text)))


def require_among(name: str, known: Iterable[str], place: str) -> None:
    if name not in known:
        raise fault(place, formulas.unknown(name, known).cause)


def require_distinct(place: str, named: Iterable[schema.Named], taken: Iterable[str] = ()) -> None:
    for name, times in Counter([*taken, *(each.id for each in named)]).items():
        if times > 1:
            raise fault(place, Text("ruleset-cause.twice", name=quoted(name)))


def require_no_notation(text: str, place: str) -> None:
    """Valid notation wins, so nobody could ever roll it."""
    try:
        validate(text)
    except DiceError:
        if not DICE_FIRST.match(text):
            return
    raise fault(place, Text("ruleset-cause.notation", text=quoted(text)))
