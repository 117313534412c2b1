"""One language's Fluent messages. Each is parsed when first needed, as most never are.

Parsing them all would add over a second and about 11 MiB to each start, and fluent.syntax cannot
find where a message ends without parsing it.
"""

import re
import sys
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from babel import localedata
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Pattern
from fluent.syntax import FluentParser

from bot.i18n.languages import Language

_NAME = r"-?[A-Za-z][\w-]*"
_BEFORE_AN_ENTRY = re.compile(rf"^(?=({_NAME}) *=)", re.MULTILINE)
_REFERENCE = re.compile(rf"{{\s*({_NAME})")
_UNUSED_NAMES = (
    *("currency_names", "currency_names_plural", "date_fields", "languages", "meta_zones"),
    *("scripts", "territories", "time_zones", "unit_display_names", "unit_patterns"),
)


def drop_unused_locale_data() -> None:
    """Babel's names for places, units and so on, of which Fluent needs none. It is process-wide."""
    locales = {name for each in Language for name in (each[:2], each.replace("-", "_"))}
    for locale, names in product(locales, _UNUSED_NAMES):
        localedata.load(locale).pop(names, None)


class Messages:
    """The source of each message, and a bundle of those that have been used."""

    def __init__(self, language: Language, files: Iterable[Path]) -> None:
        self._language = language
        self.forget()
        self._sources: dict[str, bytes] = {}
        for file in files:
            _, *parts = _BEFORE_AN_ENTRY.split(file.read_text(encoding="utf-8"))
            for name, source in zip(parts[::2], parts[1::2], strict=True):
                self._sources.setdefault(sys.intern(name), source.encode())  # To save memory.

    def forget(self) -> None:
        """Let go of the messages that have been parsed so far."""
        # Isolating marks would break mentions and Markdown.
        self.bundle = FluentBundle([self._language.value], use_isolating=False)

    def pattern(self, key: str) -> Pattern | None:
        name, _, attribute = key.partition(".")
        if not self.bundle.has_message(name):
            self._parse(name)
            if not self.bundle.has_message(name):
                return None
        message = self.bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _parse(self, name: str, referrers: tuple[str, ...] = ()) -> None:
        """With the messages and terms that it refers to."""
        source = self._sources.get(name, b"").decode()
        for other in set(_REFERENCE.findall(source)) - {name, *referrers}:
            self._parse(other, (*referrers, name))
        # Spans, each node's place in the file, would only take memory.
        self.bundle.add_resource(FluentParser(with_spans=False).parse(source))
