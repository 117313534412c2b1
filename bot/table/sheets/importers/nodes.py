"""Looking into another tool's JSON, whose shape differs from one version to the next."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Self, TypeVar

from pydantic import ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from bot.core.invalid_values import cause_of
from bot.core.markdown import code, shorten
from bot.core.refusal import Refusal

T = TypeVar("T")
MAX_READS = 50_000
"""A value counts each time that it is read, so this bounds the work too."""
MAX_ALIKE = 100
"""Classes, or effects on one value."""
_RANGE = Field(ge=-1_000_000, le=1_000_000)
_WHOLE = TypeAdapter[int](Annotated[int, _RANGE])
_DECIMAL = TypeAdapter[float](Annotated[float, _RANGE])
_TEXT = TypeAdapter(str, config=ConfigDict(coerce_numbers_to_str=True))
_FLAG, _LIST, _FIELDS = TypeAdapter(bool), TypeAdapter(list), TypeAdapter(dict)


def limited(items: list[T]) -> list[T]:
    """For what is gone through again for each item."""
    if len(items) > MAX_ALIKE:
        raise Refusal("upload-too-many-entries", limit=MAX_ALIKE)
    return items


@dataclass(frozen=True)
class Node:
    """A value and its place. A missing one reads as empty, and one of a wrong type is refused."""

    value: JsonValue
    place: str = ""
    _reads: Iterator[int] = field(default_factory=count)

    def __bool__(self) -> bool:
        """Whether it is given, as 0 and `false` are."""
        return self.value not in (None, "", [], {})

    def __getitem__(self, path: str) -> Self:
        node = self
        for key in path.split("."):
            node = node._child(key, node._fields().get(key))
        return node

    def __iter__(self) -> Iterator[Self]:
        """Through a list, or through an object's values: Foundry has stored some both ways."""
        return iter(self.named().values())

    def named(self) -> dict[str, Self]:
        is_object = isinstance(self.value, dict)
        pairs = self._fields().items() if is_object else enumerate(self._as(_LIST, []))
        return {str(key): self._child(str(key), value) for key, value in pairs}

    def first(self, *paths: str) -> Self:
        """The first of these that is given."""
        return next(filter(None, map(self.__getitem__, paths)), self[paths[0]])

    @property
    def required(self) -> Self:
        if not self:
            raise Refusal("upload-missing", place=code(shorten(self.place, 200)))
        return self

    @property
    def number(self) -> int:
        return self._as(_WHOLE, 0)

    @property
    def decimal(self) -> float:
        return self._as(_DECIMAL, 0)

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", self._as(_TEXT, "").strip())

    @property
    def texts(self) -> list[str]:
        return [each.text for each in self]

    @property
    def flag(self) -> bool:
        return self._as(_FLAG, False)

    def _fields(self) -> dict[str, JsonValue]:
        return self.value if isinstance(self.value, dict) else self._as(_FIELDS, {})

    def _child(self, key: str, value: JsonValue) -> Self:
        if next(self._reads) >= MAX_READS:
            raise Refusal("upload-too-many-entries", limit=MAX_READS)
        return type(self)(value, f"{self.place}.{key[:100]}".lstrip("."), self._reads)

    def _as(self, shape: TypeAdapter[T], empty: T) -> T:
        try:
            return shape.validate_python(self.value) if self else empty
        except ValidationError as error:
            place, cause = code(shorten(self.place, 200)), cause_of(error.errors()[0])
            raise Refusal("upload-invalid", place=place, cause=cause) from None
