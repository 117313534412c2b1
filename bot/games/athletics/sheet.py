"""The `athletics` sheet: four checked fields, beside any free ones."""

from collections.abc import Mapping, Sequence

from bot import dice
from bot.core.names import name_key
from bot.core.text import Words
from bot.core.values import whole_number
from bot.games.athletics.present.tiers import creature_line
from bot.games.athletics.rules.tables import MAX_STRENGTH, Creature, Size, size_named
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import SheetType

MAX_BONUS = 100
_NAMES = {
    "strength": ("str", "сила", "сил"),
    "size": ("размер",),
    "athletics": ("атлетика",),
    "unarmed": ("рукопашный", "рукопашный урон", "безоружный"),
}
_ENGLISH = {name: english for english, others in _NAMES.items() for name in others}


class AthleticsSheet(SheetType):
    name = "athletics"

    def key(self, field: str) -> str:
        return _ENGLISH.get(name_key(field), name_key(field))

    def spellings(self, field: str) -> Sequence[str]:
        return (self.key(field), *_NAMES.get(self.key(field), ()))

    def suggested(self) -> Sequence[str]:
        return [name.title() for name in _NAMES]

    def with_field(self, content: Content, field: str, value: str) -> Content:
        match self.key(field):
            case "strength":
                value = str(whole_number(field, value, 1, MAX_STRENGTH))
            case "athletics":
                value = f"{whole_number(field, value, -MAX_BONUS, MAX_BONUS):+}"
            case "size":
                size_named(value)
            case "unarmed":
                dice.validate(value, names=dice.Names(any_field=True))
        return super().with_field(content, field, value)

    def derived(self, content: Content) -> Mapping[str, str]:
        creature = self.creature(content)
        return (
            {"str_mod": f"{creature.modifier:+}"}
            if creature and not self.find(content, "str_mod")
            else {}
        )

    def summary(self, content: Content) -> Sequence[Words]:
        return [creature_line(self.creature(content))]

    def value(self, content: Content, key: str) -> str:
        return content.fields.get(self.find(content, key) or "", "")

    def size(self, content: Content) -> Size:
        return size_named(self.value(content, "size") or Size.MEDIUM)

    def creature(self, content: Content) -> Creature | None:
        strength = self.value(content, "strength")
        return Creature(int(strength), self.size(content)) if strength else None


ATHLETICS_SHEET = AthleticsSheet()
