"""Reading JSON that people have edited, and naming the place of a fault."""

import json
from typing import NoReturn

from pydantic import JsonValue, ValidationError

from bot.core.invalid_values import cause_of
from bot.core.markdown import code, shorten
from bot.core.refusal import Refusal


def parsed(text: str) -> JsonValue:
    try:
        value: JsonValue = json.loads(text, object_pairs_hook=_unique, parse_constant=_not_a_number)
    except json.JSONDecodeError as error:
        raise Refusal("upload-json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Refusal("upload-json-extreme") from None
    return value


def invalid(error: ValidationError, *within: str) -> Refusal:
    """The first fault that pydantic found, by its path, such as `attacks.2.speed`."""
    fault = error.errors()[0]
    path = ".".join(map(str, (*within, *fault["loc"])))
    place = code(shorten(path, 200))
    if fault["type"] == "missing":
        return Refusal("upload-missing", place=place)
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return Refusal("upload-unknown", place=place)
    return Refusal("upload-invalid", place=place, cause=cause_of(fault))


def _unique(pairs: list[tuple[str, JsonValue]]) -> dict[str, JsonValue]:
    found: dict[str, JsonValue] = {}
    for name, value in pairs:
        if found.setdefault(name, value) != value:
            raise Refusal("upload-twice", place=code(shorten(name, 200)))
    return found


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(name)
