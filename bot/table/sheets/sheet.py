"""A character sheet, whatever its game."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self, TypeVar

from bot.core.damage import SheetAttack
from bot.core.formats import Document, Format, Nested, added
from bot.dice import DEFAULT_DIALECT
from bot.storage.sheets import SheetRow

T = TypeVar("T")
MAX_SHEET_MACROS = 100
BY_THE_GAME = "*"
"""As a rule's maximum: the one that the sheet's game works out."""


@dataclass(frozen=True)
class CounterRule:
    """Makes a field that holds `20/38` a counter."""

    field: str
    max: str = ""
    """A formula of fields. Without one, the maximum is as it is written."""
    reset: str = ""
    """The shortest rest that refills it."""

    @property
    def has_formula(self) -> bool:
        return self.max not in ("", BY_THE_GAME)


@dataclass(frozen=True)
class SheetMacro:
    """A named roll that goes with a character."""

    name: str
    notation: str
    dialect: str = DEFAULT_DIALECT


@dataclass(frozen=True)
class Content:
    """All that a sheet holds."""

    fields: dict[str, str] = field(default_factory=dict)
    """The free fields, by name as typed."""
    own: Nested[Document | None] = None
    """What the sheet's game keeps in a shape of its own."""
    counters: tuple[CounterRule, ...] = added(())
    macros: tuple[SheetMacro, ...] = added(())
    attacks: tuple[SheetAttack, ...] = added(())

    def own_as(self, shape: Format[T]) -> T | None:
        """`own`, decoded only once."""
        if self.own and shape not in self._decoded:
            self._decoded[shape] = shape.load(self.own)
        return self._decoded.get(shape)

    @cached_property
    def _decoded(self) -> dict[object, Any]:
        return {}

    def __reduce__(self) -> tuple[object, ...]:
        """Without what is decoded, since no `Format` pickles."""
        return Content, (self.fields, self.own, self.counters, self.macros, self.attacks)


CONTENT = Format(Content)


@dataclass(frozen=True)
class Sheet:
    """A character with its owner. `system` names its `SheetType`."""

    id: int
    scope_id: int
    owner_id: int
    owner_name: str
    name: str
    system: str
    content: Content
    in_bestiary: bool = added(False)
    """A GM's monster: private, never active, and only ever copied into a fight."""

    @classmethod
    def of(cls, row: SheetRow) -> Self:
        owner, content = (row.scope_id, row.owner_id, row.owner_name), CONTENT.load(row.content)
        return cls(row.id, *owner, row.name, row.system, content, row.in_bestiary)

    @property
    def reference(self) -> str:
        """Stands for the sheet where a name would, even if two players chose the same one."""
        return f"#{self.id}"
