"""Reading JSON and TOML that people have edited, within limits, naming the place of a fault."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import NoReturn

from pydantic import JsonValue, ValidationError

from bot.core.invalid_values import cause_of
from bot.core.markdown import code, shorten
from bot.core.refusal import Refusal

MAX_ENTRIES = 20_000
MAX_JSON_ENTRIES = 500_000
"""Another program's character holds every rule of every spell."""
MAX_DEPTH = 40
MAX_TOML = 200_000
MAX_KEY_PARTS = 3
_STRING_OR_COMMENT = re.compile(
    r'"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MAX_KEY_PARTS}}}")


def read_json(text: str, limit: int = MAX_JSON_ENTRIES) -> JsonValue:
    try:
        value: JsonValue = json.loads(text, object_pairs_hook=_unique, parse_constant=_not_a_number)
    except json.JSONDecodeError as error:
        raise Refusal("upload-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Refusal("upload-json-extreme") from None
    check_size(value, limit)
    return value


def check_size(document: JsonValue, limit: int = MAX_ENTRIES) -> None:
    """Call it before validating, since pydantic describes every fault that it finds."""
    level, count = [document], 0
    for _ in range(MAX_DEPTH):
        level = [entry for each in level for entry in _entries(each)]
        if (count := count + len(level)) > limit:
            raise Refusal("upload-too-many-entries", limit=limit)
    if level:
        raise Refusal("upload-too-deep", limit=MAX_DEPTH)


def invalid_place(
    error: ValidationError, document: JsonValue, *within: str, by_id: bool = False
) -> Refusal:
    """The first fault that pydantic found, by its path, such as `attacks.2.speed`.

    With `by_id`, an entry that has an id goes by that.
    """
    fault = error.errors()[0]
    steps = (*within, *fault["loc"])
    missing = steps[-1:] if fault["type"] == "missing" else ()
    path = ".".join(map(str, (*_in_document(document, steps, by_id), *missing)))
    place = code(shorten(path, 200))
    if fault["type"] == "missing":
        return Refusal("upload-missing", place=place)
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return Refusal("upload-unknown", place=place)
    return Refusal("upload-invalid", place=place, cause=cause_of(fault))


def _entries(value: JsonValue) -> Iterable[JsonValue]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _in_document(value: JsonValue, steps: Iterable[str | int], by_id: bool) -> Iterator[str | int]:
    """Without pydantic's own steps, such as `[key]` and the names of a union's members."""
    for step in steps:
        entries: dict[str | int, JsonValue] = {}
        if isinstance(value, dict | list):
            entries.update(value.items() if isinstance(value, dict) else enumerate(value))
        if step in entries:
            value = entries[step]
            own = value.get("id") if by_id and isinstance(value, dict) else None
            yield own if isinstance(own, str) and isinstance(step, int) else step


def _unique(pairs: list[tuple[str, JsonValue]]) -> dict[str, JsonValue]:
    found: dict[str, JsonValue] = {}
    for name, value in pairs:
        if found.setdefault(name, value) != value:
            raise Refusal("upload-twice", place=code(shorten(name, 200)))
    return found


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(name)


def read_toml(text: str) -> JsonValue:
    text = re.sub("\r\n?", "\n", text)
    _check_toml(text)
    try:
        document: JsonValue = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # The parser's reason is in English only, so just its place is passed on.
        if place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error)):
            raise Refusal("upload-toml-at", line=place[1], column=place[2]) from None
        raise Refusal("upload-toml") from None
    check_size(document)
    return document


def _check_toml(text: str) -> None:
    """tomllib's time and memory grow with the square of a dotted key's parts."""
    if len(text) > MAX_TOML:
        raise Refusal("upload-toml-too-long", limit=MAX_TOML)
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        raise Refusal("upload-toml-key", line=line, limit=MAX_KEY_PARTS)
