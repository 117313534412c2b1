"""A list of the game's terms, each of which can be typed in any of Alea's languages."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from bot.core.names import checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words

MAX_TERM = 40
_DATA = files("bot.games.solar") / "data"
_LISTS = tomllib.loads((_DATA / "lists.toml").read_text("utf-8"))
_TRANSLATIONS = tomllib.loads((_DATA / "translations.toml").read_text("utf-8"))
_PATH_OF = re.compile(r"^(?:(?:the )?path of(?: the)?|pfad de[rs]) ")


@dataclass(frozen=True, kw_only=True)
class Entry:
    de: tuple[str, ...]
    en: tuple[str, ...] = ()


E = TypeVar("E", bound=Entry)


class Glossary(Generic[E]):
    def __init__(self, kind: str, shape: type[E]) -> None:
        adapter = TypeAdapter(shape)
        self._kind = kind
        self._entries = {name: adapter.validate_python(row) for name, row in _LISTS[kind].items()}
        self._translations: dict[str, list[str]] = _TRANSLATIONS[kind]
        self.spellings = {each: name for name in self for each in self.spellings_of(name)}
        self.translated = {name_key(each) for name in self for each in self._translations[name]}
        self._names = {name_key(spelling): name for spelling, name in self.spellings.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __getitem__(self, name: str) -> E:
        return self._entries[name]

    def get(self, name: str) -> E | None:
        return self._entries.get(name)

    def find(self, typed: str) -> str | None:
        return self._names.get(_PATH_OF.sub("", name_key(typed)))

    def name(self, typed: str) -> str:
        """The listed term, else a custom one."""
        return self.find(typed) or checked_term(typed)

    def spellings_of(self, name: str) -> list[str]:
        entry = self.get(name)
        return [name, *entry.en, *entry.de, *self._translations[name]] if entry else [name]

    def words(self, name: str) -> Words:
        return Text(f"solar-{self._kind}.{slug(name)}") if name in self._entries else name


def slug(name: str) -> str:
    return "-".join(re.findall("[a-z]+", name.lower().replace("ë", "e")))


def checked_term(typed: str) -> str:
    """The signs that it refuses separate terms in `/sheet edit` and in menus."""
    name = checked_name(typed)
    if len(name) > MAX_TERM or re.search("[;:,(){}#|]", name):
        raise Refusal("solar-bad-term", limit=MAX_TERM)
    return name
