"""Versioned JSON: how frozen dataclasses are stored and exported."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import field, fields, is_dataclass
from functools import cached_property
from typing import Annotated, Generic, TypeAlias, TypeVar

from pydantic import GetPydanticSchema, JsonValue, TypeAdapter
from pydantic_core import PydanticSerializationError, core_schema, to_json

from bot.core import budget

T = TypeVar("T")
Document: TypeAlias = dict[str, JsonValue]
Nested: TypeAlias = Annotated[T, GetPydanticSchema(lambda *_: core_schema.any_schema())]
"""For a field that is JSON already. Checked as such, each value in it would cost a call."""
Upgrade: TypeAlias = Callable[[JsonValue], JsonValue]
_ADDED = "added"


class Encoded(str):
    """A `Document` as the JSON text that a database stores."""

    __slots__ = ()


class UnknownVersion(ValueError):
    """The document was written by a later release, or not by Alea."""


class Format(Generic[T]):
    """Version 1, plus one for each upgrade: `upgrades[0]` turns version 1 into version 2.

    A new field that is `added` with a default needs no upgrade; any other change to the shape does.
    """

    def __init__(self, shape: type[T], upgrades: Sequence[Upgrade] = ()) -> None:
        self._shape = shape
        self._upgrades = upgrades
        self.version = len(upgrades) + 1

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        """Made when first needed, so that a game that nobody plays takes less memory."""
        return TypeAdapter(self._shape)

    def dump(self, value: T) -> Document:
        data = self._adapter.dump_python(value, mode="json")
        self._adapter.validate_python(data)  # Dumping alone would write what cannot be read.
        budget.charge_for(len(to_json(data)))
        return {"version": self.version, "data": data}

    def encode(self, value: T) -> Encoded:
        """Quicker than `dump`, for a shape that has no constraints but its types."""
        try:
            data = self._adapter.dump_json(value, ensure_ascii=True, warnings="error")
        except PydanticSerializationError:  # It may still be readable, as a list is for a tuple.
            return Encoded(to_json(self.dump(value), ensure_ascii=True).decode())
        budget.charge_for(len(data))
        return Encoded(f'{{"version":{self.version},"data":{data.decode()}}}')

    def load(self, document: Document) -> T:
        version, data = document.get("version"), document.get("data")
        if not isinstance(version, int) or not 1 <= version <= self.version:
            raise UnknownVersion(version)
        budget.charge_for(len(to_json(data)))
        for upgrade in self._upgrades[version - 1 :]:
            data = upgrade(data)
        return self._adapter.validate_python(data)


def added(default: T) -> T:
    """Declares a field that a stored dataclass has gained since a release.

    While it has this default, which must be immutable, it changes no `fingerprint`.
    """
    return field(default=default, metadata={_ADDED: True})


def fingerprint(*values: object) -> str:
    """Short enough for a button, which can then tell whether what it was made for has changed."""
    return hashlib.sha256(to_json(_as_released(values))).hexdigest()[:10]


def _as_released(value: object) -> object:
    if is_dataclass(value):
        found = ((each, getattr(value, each.name)) for each in fields(value))
        value = {f.name: v for f, v in found if not (_ADDED in f.metadata and v == f.default)}
    if isinstance(value, dict):
        return {key: _as_released(each) for key, each in value.items()}
    return list(map(_as_released, value)) if isinstance(value, list | tuple) else value
