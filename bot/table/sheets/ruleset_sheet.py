"""The `SheetType` of a ruleset that declares a sheet."""

import re
from collections.abc import Mapping, Sequence

from bot.core.damage import SheetAttack
from bot.core.fields import whole_number
from bot.core.markdown import code
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join
from bot.dice import Names
from bot.rulesets import Ruleset
from bot.rulesets.attacks import AttackRules
from bot.rulesets.formulas import Formula
from bot.rulesets.schema import MAX_NUMBER, SheetField
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import Declared, Group, SheetType

_SEPARATOR = re.compile("[,;，]")


class RulesetSheet(SheetType):
    """A declared field is stored under its id, and only if it is set."""

    def __init__(self, ruleset: Ruleset) -> None:
        assert ruleset.sheet
        self.name, self.ruleset, self.rules = ruleset.id, ruleset, ruleset.sheet

    def __reduce__(self) -> tuple[object, ...]:
        return RulesetSheet, (self.ruleset,)

    @property
    def title(self) -> Words:
        return self.ruleset.keys.words

    @property
    def rests(self) -> Mapping[str, Words]:
        return {each.id: each.words for each in self.rules.keys.rests} or super().rests

    def rest_named(self, typed: str) -> str | None:
        own = (each.id for each in self.rules.keys.rests if name_key(typed) in each.keys)
        return next(own, None) or super().rest_named(typed)

    def key(self, field: str) -> str:
        return self.rules.glossary.find(field) or name_key(field)

    def spellings(self, field: str) -> Sequence[str]:
        keys = self.rules.named.get(self.key(field))
        return [*keys.keys] if keys else super().spellings(field)

    def label(self, field: str) -> Words:
        return keys.words if (keys := self.rules.named.get(field)) else field

    def find(self, content: Content, typed: str) -> str | None:
        return self.rules.glossary.find(typed) or super().find(content, typed)

    def is_free(self, content: Content, field: str) -> bool:
        return field not in self.rules.fields

    def shows(self, field: str) -> bool:
        return field in self.rules.fields

    def worded(self, content: Content) -> Mapping[str, tuple[Words, Words]]:
        return {name: self._worded(name, value) for name, value in content.fields.items()}

    def derived(self, content: Content) -> Mapping[str, str]:
        try:
            values = self.rules.values(content.fields)
        except Refusal:  # A later file may fail on this sheet, which must still open.
            return {}
        unset = (name for name in self.rules.fields if name not in content.fields)
        return {name: self.rules.written(name, values[name]) for name in unset if name in values}

    def suggested(self) -> Sequence[Words]:
        return [each.words for each in self.rules.named.values()]

    def known_keys(self) -> set[str]:
        """None, so that a new ruleset cannot change how a spreadsheet is read."""
        return set()

    def with_field(self, content: Content, field: str, value: str) -> Content:
        field = self.rules.glossary.find(field) or field
        if keys := self.rules.fields.get(field):
            value = self._checked(keys, value)
        return super().with_field(content, field, value)

    def with_exported_field(self, content: Content, field: str, value: str) -> Content:
        """The ruleset may have changed since."""
        return super().with_field(content, self.rules.glossary.find(field) or field, value)

    def counters(self, content: Content) -> Mapping[str, Declared]:
        values = self.rules.values(content.fields)

        def amount(formula: Formula | None) -> int | None:
            return min(max(int(formula(values)), 0), MAX_NUMBER) if formula else None

        return {
            name: Declared(
                amount(keys.max), keys.reset or "", amount(keys.start), amount(keys.regain)
            )
            for name, keys in self.rules.counters.items()
        }

    def check_attack(self, content: Content, attack: SheetAttack, names: Names) -> None:
        if attack.to_hit:
            values = self.rules.values(content.fields)
            AttackRules(self.ruleset).to_hit(attack.to_hit, values, names)
        if attack.save:
            rules = AttackRules(self.ruleset)
            rules.dc(rules.save(attack.save), attack.dc, names)

    def groups(self, content: Content) -> Sequence[Group]:
        values = {**self.derived(content), **content.fields}
        return [
            Group(
                group.id,
                group.words,
                {each.id: self._worded(each.id, values.get(each.id, "")) for each in group.fields},
                {each.id: self._options(each) for each in group.fields if each.options},
                is_shown=not group.hidden,
            )
            for group in self.rules.keys.groups
        ]

    def _options(self, keys: SheetField) -> dict[str, Words]:
        return {each.id: self.rules.option_words(each) for each in keys.options}

    def _worded(self, field: str, value: str) -> tuple[Words, Words]:
        if (keys := self.rules.fields.get(field)) and keys.options:
            options = self._options(keys)
            return keys.words, join(", ", (options.get(each, each) for each in value.split(", ")))
        return self.label(field), value

    def _checked(self, keys: SheetField, value: str) -> str:
        if keys.options:
            typed = filter(str.strip, _SEPARATOR.split(value))
            chosen = dict.fromkeys(self._option(keys, each) for each in typed)
            if len(chosen) > (keys.most or len(keys.options)):
                raise Refusal("field-too-many-options", name=keys.words, limit=keys.most or 0)
            return ", ".join(chosen)
        if isinstance(keys.default, str):
            return value
        if not keys.values:
            return self.rules.written(keys.id, whole_number(keys.words, value, keys.min, keys.max))
        if (number := re.sub(r"^1?[^\W\d]", "", value)) not in map(str, keys.values):
            listed = join(", ", (code(str(each)) for each in keys.values))
            cause = Text("invalid.choice", values=listed)
            raise Refusal("check-input", name=keys.words, cause=cause)
        return number

    def _option(self, keys: SheetField, typed: str) -> str:
        for each in keys.options:
            if name_key(typed) in each.keys or self.rules.glossary.find(typed) == each.id:
                return each.id
        raise UnknownName("field-unknown-option", typed.strip(), (e.id for e in keys.options))
