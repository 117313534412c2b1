"""What a sheet can roll by name, and what those rolls do to its counters."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from bot.core.markdown import code
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.core.reply import Say
from bot.core.text import Translated, Words, join
from bot.dice import Roll
from bot.dice.scanner import DIE_LETTER, fold
from bot.rulesets import Ruleset, schema
from bot.rulesets.checks import TOTAL
from bot.rulesets.commands import Preset
from bot.rulesets.formulas import Scope
from bot.rulesets.sheets import OTHER, VALUE, SheetRules, amounts, longest_name
from bot.table.sheets import counters
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import SheetType

_DICE = re.compile(rf"(?<![^\W\d])(?:ob)?[0-9)]*{DIE_LETTER}(?:[0-9%(]|f\b)")
_JOINER = re.compile(r" *[+,]? *")


@dataclass(frozen=True)
class Listed:
    """A roll to offer, under its name. `text` rolls it."""

    name: Words
    text: str
    partners: tuple["Listed", ...] = ()
    """The fields of which one must follow it."""

    @property
    def spellings(self) -> list[str]:
        names = self.name.texts.values() if isinstance(self.name, Translated) else ()
        return [name for name in names if not re.search("[;#]", name)] or [self.text]

    def spelt(self, say: Say) -> str:
        """What to type for it, in the reader's language where the game has that."""
        return said if (said := say(self.name)) in self.spellings else self.text


class SheetRolls:
    """Finds the roll that a command names, and gathers what the rolls cost and change."""

    def __init__(self, kind: SheetType, content: Content, game: Ruleset | None) -> None:
        self.kind, self._content = kind, content
        self._rules = kind.rules if isinstance(kind, RulesetSheet) else None
        self.game = kind.ruleset if isinstance(kind, RulesetSheet) else game
        """It gives a number its dice."""
        self.was_used = False
        self.costs, self.changes = Counter[str](), Counter[str]()

    def named_at(self, typed: str, at: int) -> tuple[Preset, int] | None:
        """The longest name that begins here, and where it ends."""
        found = [
            longest_name(self._rules.roll_glossary, typed, at) if self._rules else None,
            longest_name(self._fields, typed, at),
        ]
        if (best := max(filter(None, found), key=lambda each: each[1], default=None)) is None:
            return None
        name, end = best
        if best is found[0] and self._rules:
            preset, end = self._declared(self._rules, name, typed, at, end)
        else:
            preset = self._of_field(name)
        self.was_used = True
        return preset, end

    def listed(self) -> Iterator[Listed]:
        """Fields that hold dice, the game's own rolls, and then the fields that a game rolls."""
        numbers = []
        for name, value in self._values.items():
            if _DICE.search(fold(value)):
                yield Listed(self.kind.label(name), name)
            elif self.game and self._is_rollable_number(name, value):
                numbers.append(Listed(name, name))
        if rules := self._rules:
            for name, (named, roll) in rules.rolls.items():
                partners = (Listed(each.words, each.id) for each in _partners(rules, roll))
                yield Listed(named.words, name, tuple(partners))
        yield from numbers

    @cached_property
    def _values(self) -> dict[str, str]:
        return {**self.kind.derived(self._content), **self.kind.fields(self._content)}

    @cached_property
    def _fields(self) -> Glossary:
        return Glossary({name: self.kind.spellings(name) for name in self._values})

    def _is_rollable_number(self, name: str, value: str) -> bool:
        is_counter = counters.is_part_of_a_counter(name, self._counters)
        is_number = re.fullmatch(r"[-+]?[0-9]+", value) or value.startswith("@")
        return bool(is_number and self.kind.is_free(self._content, name) and not is_counter)

    @cached_property
    def _counters(self) -> dict[str, counters.Counter]:
        return counters.counters_of(self._content)

    def _of_field(self, name: str) -> Preset:
        value, reference = self._values[name], f"@{{{name}}}"
        if own := self.kind.dice_of(self._content, name):
            return Preset(name, own)
        if _DICE.search(fold(value)):
            return Preset(name, reference)
        if self.game and self._is_rollable_number(name, value):
            return Preset(name, f" {reference}", self.game.default)
        example = code(f"1d20+@{name}" if name.isidentifier() else f"1d20+{reference}")
        raise Refusal("field-no-dice", name=self.kind.label(name), example=example)

    def _declared(
        self, rules: SheetRules, name: str, typed: str, at: int, end: int
    ) -> tuple[Preset, int]:
        named, roll = rules.rolls[name]
        values, title = rules.values(self._content.fields), _spelt(named, typed[at:end])
        values |= {VALUE: values.get(name, 0), OTHER: 0}
        if partners := {each.id: each for each in _partners(rules, roll)}:
            start = found.end() if (found := _JOINER.match(typed, end)) else end
            other, end = longest_name(rules.glossary, typed, start) or ("", end)
            if other not in partners:
                names = join(", ", (each.words for each in partners.values()))
                example = code(f"{name} {next(iter(partners))}")
                raise Refusal("roll-needs-partner", name=title, names=names, example=example)
            values[OTHER] = values[other]
            title += f" + {_spelt(partners[other], typed[start:end])}"
        then = partial(self._note, roll, values)
        if roll.dice is not None:
            return Preset(title, roll.dice, then=then), end
        assert self.game
        check = self.game.checks[roll.check] if roll.check else self.game.default
        inputs = {key: int(formula(values)) for key, formula in roll.inputs.items()}
        return Preset(title, "", check, inputs, then, roll.ask), end

    def _note(self, roll: schema.Rolling, values: Scope, rolled: Roll) -> None:
        scope = Scope(values, **{TOTAL: rolled.total})
        self.costs.update(amounts(roll.cost, scope))
        self.changes.update({name: int(formula(scope)) for name, formula in roll.changes.items()})


def _partners(rules: SheetRules, roll: schema.Rolling) -> list[schema.SheetField]:
    groups = (group for group in rules.keys.groups if group.id in roll.partners)
    return [each for group in groups for each in group.fields if each.is_number]


def _spelt(named: schema.Typed, typed: str) -> str:
    """Its name in the language in which it was typed."""
    names = named.name.values()
    same = (name for name in names if name_key(name) == name_key(typed))
    return next(same, None) or named.name.get("en") or next(iter(names), named.id)
