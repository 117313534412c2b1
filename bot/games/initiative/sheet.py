"""The `eon` sheet: free fields, in which every T6 value is open-ended."""

import re
from collections.abc import Mapping, Sequence

from bot.core.damage import SheetAttack
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.core.text import Words
from bot.dice import Names
from bot.games.initiative.rules import eon
from bot.games.initiative.rules.eon import Value
from bot.table.sheets.counters import MAX_VALUE, numbers_in
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import Declared, SheetType

_ATTRIBUTES = Glossary(
    {
        "strength": ["Styrka"],
        "toughness": ["Tålighet"],
        "mobility": ["Rörlighet"],
        "perception": ["Uppfattning"],
        "will": ["Vilja"],
        "psyche": ["Psyke"],
        "wisdom": ["Visdom"],
        "charisma": ["Utstrålning"],
        "reaction": ["Reaktion"],
    }
)
_COUNTERS = Glossary({eon.PAIN: ["pain"], eon.FATIGUE: ["fatigue"]})
_DAMAGE = re.compile("skada|damage", re.IGNORECASE)
# Keys of their own, since a stored sheet may hold several of them and must still import.
_REACTION = ("reaction", "реакция", "reação")
_LONGEST_LISTED = 40
"""`/play` sums every field at each tap. A longer one is summed only when it is rolled."""


class EonSheet(SheetType):
    """Knows the attributes in Swedish and English, and works out Reaction."""

    name = "eon"

    def key(self, field: str) -> str:
        return _ATTRIBUTES.find(field) or name_key(field)

    def spellings(self, field: str) -> Sequence[str]:
        return [name_key(each) for each in _ATTRIBUTES.get(self.key(field), [field])]

    def suggested(self) -> Sequence[str]:
        return (*(swedish for _, swedish in _ATTRIBUTES.values()), *_ATTRIBUTES)

    def find(self, content: Content, typed: str) -> str | None:
        found = super().find(content, typed)
        found = found or self.counter_fields(content).get(_COUNTERS.find(typed) or "")
        if found or self.key(typed) not in _REACTION:
            return found
        derived = self.derived(content) if self.key(typed) != "reaction" else {}
        names = (*content.fields, *derived)
        return next((name for name in names if self.key(name) in _REACTION), None)

    def blank(self) -> Content:
        return Content(dict.fromkeys(_COUNTERS, "0"))

    def counter_fields(self, content: Content) -> dict[str, str]:
        """The sheet's own name for Smärta and for Utmattning, unless it holds no number there."""
        found = {_COUNTERS.find(name): name for name in reversed(content.fields)}
        names = {term: found.get(term, term) for term in _COUNTERS}
        return {t: n for t, n in names.items() if numbers_in(content.fields.get(n, "0"))}

    def counters(self, content: Content) -> Mapping[str, Declared]:
        """An older sheet gains each when it is first set."""
        names = self.counter_fields(content).values()
        written = {name: numbers_in(content.fields.get(name, "")) for name in names}
        return {
            name: Declared(max(eon.MAX_COUNT, numbers[0]), start=0)
            for name, numbers in written.items()
            if numbers and 0 <= numbers[0] <= MAX_VALUE
        }

    def pain(self, content: Content, rolled: str) -> int:
        """The dice that it takes from a check of this name. Damage is no check."""
        written = content.fields.get(self.counter_fields(content).get(eon.PAIN, ""), "")
        numbers = None if _DAMAGE.search(rolled) else numbers_in(written)
        return max(numbers[0], 0) if numbers else 0

    def check_attack(self, content: Content, attack: SheetAttack, names: Names) -> None:
        if not attack.to_hit:
            raise Refusal("eon-no-value", name=attack.name)
        eon.value_of(attack.to_hit, names.fields, content.fields)

    def with_field(self, content: Content, field: str, value: str) -> Content:
        return super().with_field(content, field, str(Value.read(value) or value))

    def adjusted(self, value: str, amount: str) -> str | None:
        if (old := Value.read(value)) and "." not in amount:
            return str(Value.of_points(old.points + int(amount)))
        return super().adjusted(value, amount)

    def derived(self, content: Content) -> Mapping[str, str]:
        values = {self.key(name): Value.read(value) for name, value in content.fields.items()}
        mobility, perception = values.get("mobility"), values.get("perception")
        if values.keys() & _REACTION or not (mobility and perception):
            return {}
        name = "Reaction" if "mobility" in map(name_key, content.fields) else "Reaktion"
        return {name: str(eon.reaction(mobility, perception))}

    def notation(self, content: Content) -> Mapping[str, str]:
        found = {
            key: value.notation if (value := Value.read(text)) else eon.open_ended(text)
            for key, text in super().notation(content).items()
        }
        reaction = next((found[key] for key in _REACTION if key in found), None)
        return dict.fromkeys((*_REACTION, "reaktion"), reaction) | found if reaction else found

    @property
    def modes(self) -> Mapping[str, Words]:
        return {}

    def checks(self, content: Content) -> Mapping[str, Words]:
        fields, written = self.notation(content), {**content.fields, **self.derived(content)}
        short = (name for name, text in written.items() if len(text) <= _LONGEST_LISTED)
        values = {name: _total(fields, name) for name in short}
        return {n: f"{n} {v.more(-self.pain(content, n))}" for n, v in values.items() if v}

    def dice_of(self, content: Content, field: str) -> str | None:
        value = _total(self.notation(content), field)
        return value.more(-self.pain(content, field)).notation if value else None


def _total(fields: Mapping[str, str], field: str) -> Value | None:
    """A field such as `@styrka+2` is summed in points, as `/eon check` does it."""

    def written(name: str) -> str:
        return fields.get(name_key(name), "")

    return eon.total(written(field), written)


EON_SHEET = EonSheet()
