"""The sheet that a ruleset declares: its fields' values, and the inputs that they give a check."""

import re
from collections.abc import Mapping
from functools import cached_property

from bot.core.names import MAX_NAME, Glossary
from bot.core.text import Words
from bot.rulesets import schema
from bot.rulesets.formulas import Formula, Scope

VALUE, OTHER = "value", "other"
"""In a roll's formulas: the field that is rolled, and the one that it is rolled with."""
_NAME_END = re.compile(r"(?<=[^ ])(?=$|[ #!+]|-[0-9@])")
_NUMBER = re.compile(r"[-+]?[0-9]{1,7}(?=$|/)")


class SheetRules:
    """A `[sheet]` section, by id."""

    def __init__(self, keys: schema.Sheet) -> None:
        self.keys = keys
        self.fields = {each.id: each for group in keys.groups for each in group.fields}
        self.counters = {each.id: each for each in keys.counters}
        self.named: dict[str, schema.Typed] = {**self.counters, **self.fields}
        self.rolls: dict[str, tuple[schema.Typed, schema.Rolling]] = {
            each.id: (each, each) for each in keys.rolls
        }
        self._signed = {e.id for g in keys.groups for e in g.fields if e.signed or g.signed}
        for group in keys.groups:
            for each in group.fields:
                if roll := each.roll or (group.roll if each.is_number else None):
                    self.rolls.setdefault(each.id, (each, roll))
        first = {name: self.rolls[name] for name in keys.first if name in self.rolls}
        self.rolls = first | self.rolls

    @cached_property
    def glossary(self) -> Glossary:
        return _glossary(self.named)

    @cached_property
    def roll_glossary(self) -> Glossary:
        return _glossary({name: named for name, (named, _) in self.rolls.items()})

    def option_words(self, option: schema.Typed) -> Words:
        """One without a name of its own is the field with its id."""
        return (option if option.name else self.named.get(option.id, option)).words

    def written(self, field: str, number: int) -> str:
        return f"{number:+}" if field in self._signed else str(number)

    def values(self, stored: Mapping[str, str]) -> Scope:
        """Each field as it is set, or else by its formula or its default, and each counter."""
        scope = Scope()
        for name, keys in self.fields.items():
            if keys.options:
                chosen = stored.get(name, "").split(", ")
                scope |= {f"{name}_{each.id}": each.id in chosen for each in keys.options}
            elif keys.is_number and (number := _NUMBER.match(stored.get(name, ""))):
                scope[name] = int(number[0])
            elif keys.is_number:
                scope[name] = int(keys.value(scope) if keys.value else keys.default)
        for name in self.counters:
            left, _, full = stored.get(name, "").partition("/")
            for key, text in ((name, left), (f"{name}_max", full)):
                scope[key] = int(text) if _NUMBER.fullmatch(text) else 0
        return scope


def amounts(formulas: Mapping[str, Formula], scope: Scope) -> dict[str, int]:
    """What a `cost` comes to, by counter. None pays anything back."""
    return {name: max(int(formula(scope)), 0) for name, formula in formulas.items()}


def longest_name(names: Glossary, typed: str, at: int) -> tuple[str, int] | None:
    """The term that begins here, and where it ends."""
    ends = [each.start() for each in _NAME_END.finditer(typed, at + 1, at + MAX_NAME + 1)]
    found = ((names.find(typed[at:end]), end) for end in reversed(ends))
    return next(((name, end) for name, end in found if name), None)


def _glossary(named: Mapping[str, schema.Typed]) -> Glossary:
    return Glossary({id: (*each.name.values(), *each.aliases) for id, each in named.items()})
