"""Reads the JSON of a Foundry VTT RollTable, of any version."""

import html
import re
from contextlib import suppress

from pydantic import AliasChoices, BaseModel, Field, JsonValue, ValidationError

from bot import dice
from bot.core import parsing
from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.dice.limits import MAX_SIDES
from bot.random_tables.rows import Listing, check_count, weighted
from bot.random_tables.table import INSERT, ROLL_COMMAND, Entry

_LONGEST_HTML = 20_000
_HIDDEN = re.compile(r"<(script|style)\b.*?(?:</\1>|$)|<!--.*?(?:-->|$)", re.I | re.DOTALL)
_BREAK = re.compile(r"</?(?:p|br|hr|div|li|tr|td|th|h\d)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z\d]*+(?:\s[^<>]*+|/)?>", re.IGNORECASE)
_LINK = re.compile(r"[@&](\w++)\[([^\[\]]*+)\](?:\{([^{}]*+)\})?")
_LABELLED_INSERT = re.compile(INSERT.pattern + r"(?:\{([^{}]*+)\})?")
_FLAVOUR = re.compile(r"\[[^\[\]]*+\]|#.*")
_TABLE = "RollTable"


class _Result(BaseModel):
    """Version 13 split `text` into `name` and `description`, and 10 renamed `collection`."""

    range: tuple[int, int] | tuple[()] | tuple[None, None] | None = None
    weight: int | None = Field(1, le=MAX_SIDES)
    name: str | None = None
    text: str | None = Field(None, validation_alias=AliasChoices("description", "text"))
    target: str | None = Field(
        None, validation_alias=AliasChoices("documentUuid", "documentCollection", "collection")
    )

    @property
    def plain(self) -> str:
        parts = [plain for each in (self.name, self.text) if (plain := _plain(each or ""))]
        if parts and _TABLE in (self.target or "").split("."):
            parts[0] = f"[[{parts[0]}]]"
        return ": ".join(dict.fromkeys(parts)) or "—"


class _RollTable(BaseModel):
    name: str = ""
    description: str | None = None
    formula: str | None = None
    replacement: bool = True
    results: list[_Result]


def read(text: str) -> Listing:
    document = _unwrapped(parsing.read_json(text))
    if not isinstance(document, dict) or not isinstance(results := document.get("results"), list):
        raise Refusal("tables-other-json")
    check_count(len(results))
    # Tools that make tables for Foundry also write a result as its text alone.
    document["results"] = [{"text": each} if isinstance(each, str) else each for each in results]
    try:
        table = _RollTable.model_validate(document)
    except ValidationError as error:
        raise parsing.invalid_place(error, document) from None
    entries = []
    for each in table.results:
        match each.range:
            case (int(low), int(high)):
                entries.append(Entry(min(low, high), max(low, high), each.plain))
    if len(entries) < len(results):
        entries = weighted((each.weight or 1, each.plain) for each in table.results)
    left = (_plain(table.description or ""), "" if table.replacement else "replacement: false")
    return Listing([*entries], table.name, _in_alea(table.formula or ""), [*filter(None, left)])


def _unwrapped(document: JsonValue) -> JsonValue:
    """A game system's files may keep the table inside an object of their own."""
    if not isinstance(document, dict) or "results" in document:
        return document
    tables = [each for each in document.values() if isinstance(each, dict) and "results" in each]
    return tables[0] if len(tables) == 1 else document


def _plain(markup: str) -> str:
    if len(markup) > _LONGEST_HTML:
        return markup  # It is refused for its length.
    text = html.unescape(_TAG.sub("", _BREAK.sub(" ", _HIDDEN.sub("", markup))))
    return one_line(_LINK.sub(_link, _LABELLED_INSERT.sub(_insert, text)))


def _link(found: re.Match[str]) -> str:
    kind, target, label = found.groups()
    name = label or target.rpartition(".")[2]
    return f"[[{name}]]" if _TABLE in (kind, *target.split(".")) else name


def _insert(found: re.Match[str]) -> str:
    inside, label = found[1].strip(), found[2]
    command = ROLL_COMMAND.match(inside)
    if inside.startswith("/") and not command:  # A game system's own, such as `/save dex 15`.
        return label or inside[1:]
    insert = f"[[/r {_in_alea(inside[command.end() :] if command else inside)}]]"
    return f"{insert} ({label})" if label else insert


def _in_alea(formula: str) -> str:
    """What cannot be read stays as it is, to be named later."""
    formula = _FLAVOUR.sub("", formula).strip()
    with suppress(dice.DiceError):
        return dice.resolve(formula, dialect="foundry")
    return formula
