"""The `athletics` sheet: four checked fields, beside any free ones."""

from collections.abc import Mapping, Sequence

from bot import dice
from bot.core.fields import whole_number
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.core.reply import Button, Menu
from bot.core.text import Text, Words, small
from bot.games.athletics.present.cards import TIERS, creature_line
from bot.games.athletics.rules.checks import MAX_STRENGTH, Creature, Size, size_named
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetType

MAX_BONUS = 100
RULESET = "dnd5e"
"""The game that these are house rules for, whose sheets will do as well."""
WHOLE_ACTION = "athletics-whole-action"
_NAMES = Glossary(
    {
        "strength": ("str", "сила", "сил"),
        "size": ("размер",),
        "athletics": ("атлетика",),
        "unarmed": ("рукопашный", "рукопашный урон", "безоружный"),
    }
)
# A stored sheet may use one of these freely, as in `Größe: 1,80 m`. So they are never refused on
# import, and stand for the game's field only where it is missing and their value suits it.
_FALLBACKS = Glossary(
    {
        "strength": ("stärke", "styrka", "força"),
        "size": ("größe", "storlek", "tamanho"),
        "athletics": ("athletik", "atletik", "atletismo"),
        "unarmed": ("waffenlos", "obeväpnad", "desarmado"),
    }
)


class AthleticsSheet(SheetType):
    """Knows Strength, size, Athletics and unarmed damage in every language."""

    name = "athletics"

    def key(self, field: str) -> str:
        return _NAMES.find(field) or name_key(field)

    def spellings(self, field: str) -> Sequence[str]:
        return _NAMES.get(self.key(field), (name_key(field),))

    def suggested(self) -> Sequence[Words]:
        return [Text(f"athletics-field.{name}") for name in _NAMES]

    def find(self, content: Content, typed: str) -> str | None:
        return super().find(content, typed) or self._source_field(content, self._term(typed))

    def with_field(self, content: Content, field: str, value: str) -> Content:
        term = self._term(field)
        if self.key(field) in _NAMES or field == self._source_field(content, term):
            value = _checked(term, field, value)
        return super().with_field(content, field, value)

    def derived(self, content: Content) -> Mapping[str, str]:
        creature = self.creature(content)
        if creature is None or self.find(content, "str_mod"):
            return {}
        return {"str_mod": f"{creature.modifier:+}"}

    def notation(self, content: Content) -> Mapping[str, str]:
        found = dict(super().notation(content))
        for term in _NAMES:
            if source := self._source_field(content, term):
                value = found[name_key(source)] = self.value(content, term)
                for name in (*_NAMES[term], *_FALLBACKS[term]):
                    found.setdefault(name_key(name), value)
        return found

    def summary(self, content: Content) -> Sequence[Words]:
        notes = (small(Text("athletics-sheet-unread", name=name)) for name in self._unread(content))
        return [creature_line(self.creature(content)), *notes]

    def checks(self, content: Content) -> Mapping[str, Words]:
        """A technique's id is the key of its label."""
        keys = ("athletics-title", WHOLE_ACTION) if self.creature(content) else ()
        return {key: Text(key) for key in keys}

    def controls(self, sheet: Sheet, state: str) -> Sequence[tuple[Button, ...] | Menu]:
        tiers = Button(Text("athletics-table"), TIERS(state), "📊")
        return [(tiers,)] if self.creature(sheet.content) else []

    def value(self, content: Content, term: str) -> str:
        """The checked value of one of the game's four fields, or nothing."""
        source = self._source_field(content, term)
        return _checked(term, source, content.fields[source]) if source else ""

    def size(self, content: Content) -> Size:
        return size_named(self.value(content, "size") or Size.MEDIUM)

    def creature(self, content: Content) -> Creature | None:
        strength = self.value(content, "strength")
        return Creature(int(strength), self.size(content)) if strength else None

    def _term(self, field: str) -> str:
        return _FALLBACKS.find(field) or self.key(field)

    def _source_field(self, content: Content, term: str) -> str | None:
        """The field from which the rules read this value."""
        fallbacks = (
            name
            for name, value in content.fields.items()
            if _FALLBACKS.find(name) == term and _is_valid(term, value)
        )
        return super().find(content, term) or next(fallbacks, None)

    def _unread(self, content: Content) -> list[str]:
        fallbacks = (name for name in content.fields if _FALLBACKS.find(name))
        return [name for name in fallbacks if not self._source_field(content, self._term(name))]


def _checked(term: str, field: str, value: str) -> str:
    match term:
        case "strength":
            return str(whole_number(field, value, 1, MAX_STRENGTH))
        case "athletics":
            return f"{whole_number(field, value, -MAX_BONUS, MAX_BONUS):+}"
        case "size":
            size_named(value)
        case "unarmed":
            dice.validate(value, names=dice.Names(any_field=True))
    return value


def _is_valid(term: str, value: str) -> bool:
    try:
        _checked(term, term, value)
    except Refusal:
        return False
    return True


ATHLETICS_SHEET = AthleticsSheet()
