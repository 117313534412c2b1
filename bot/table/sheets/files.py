"""A sheet as a file: exported as JSON, imported from that or from CSV."""

import json
import re
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from bot.core import parsing
from bot.core.damage import MAX_ATTACKS, SheetAttack
from bot.core.fields import checked_value
from bot.core.formats import Document, UnknownVersion, added
from bot.core.markdown import code
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal
from bot.core.reply import File
from bot.core.uploads import Upload, unfenced
from bot.dice import is_macro_name
from bot.dice.references import dialect_named
from bot.rulesets.schema import ID, MAX_ID
from bot.table.sheets import attacks, counters, csv_files, importers
from bot.table.sheets.counters import MAX_COUNTERS
from bot.table.sheets.csv_files import Listing
from bot.table.sheets.editing import checked_fields, checked_sheet_name, with_fields
from bot.table.sheets.sheet import MAX_SHEET_MACROS, Content, CounterRule, Sheet, SheetMacro
from bot.table.sheets.types import SheetType, SheetTypes, type_named

VERSION = 1
MAX_OWN_ENTRIES = 5000


@dataclass(frozen=True)
class Imported:
    """A sheet that was read from a file and is not saved yet."""

    name: str
    system: str
    content: Content
    passed_over: tuple[str, ...] = ()
    """What the file holds and the sheet does not, in its own words."""
    unsolved: tuple[str, ...] = added(())
    """What could not be worked out from another tool's file."""
    is_partial: bool = added(False)
    """From a spreadsheet, which may hold only some of a character's fields."""


class _SheetFile(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    format: Literal["alea-sheet"]
    version: int
    name: str
    system: str = SheetType.name
    fields: dict[str, str] = {}
    own: Document | None = None
    counters: Annotated[list[CounterRule], Field(max_length=MAX_COUNTERS)] = []
    macros: Annotated[list[SheetMacro], Field(max_length=MAX_SHEET_MACROS)] = []
    attacks: Annotated[list[SheetAttack], Field(max_length=MAX_ATTACKS)] = []
    ruleset: bool = False
    """Its system is a ruleset, which the server that imports it may lack."""


def exported(sheet: Sheet, built_in: Container[str]) -> File:
    file = _SheetFile(
        format="alea-sheet",
        version=VERSION,
        name=sheet.name,
        system=sheet.system,
        fields=sheet.content.fields,
        own=sheet.content.own,
        counters=[*sheet.content.counters],
        macros=[*sheet.content.macros],
        attacks=[*sheet.content.attacks],
        ruleset=sheet.system not in built_in,
    )
    optional = ("own", "counters", "macros", "attacks", "ruleset")
    left_out = {each for each in optional if not getattr(file, each)}
    text = json.dumps(file.model_dump(exclude=left_out), ensure_ascii=False, indent=2)
    stem = re.sub(r"\W+", "-", sheet.name).strip("-") or "sheet"
    return File(f"{stem}.json", f"{text}\n".encode())


def imported(types: SheetTypes, upload: Upload, name: str = "", system: str = "") -> Imported:
    """`name` overrules the file's. So does `system`, but an export must be of that game."""
    upload = replace(upload, text=unfenced(upload.text))
    if not is_json(upload):
        listing = csv_files.listing(csv_files.read_rows(upload.text), game_fields(types))
        return from_rows(types, upload, listing, name, system)
    found = _from_json(types, upload, name)
    if system.strip() and (wanted := type_named(types, system).name) != found.system:
        raise Refusal("sheet-wrong-system", name=found.name, system=types[wanted].title)
    return found


def is_json(upload: Upload) -> bool:
    return upload.name.lower().endswith(".json") or upload.text.lstrip().startswith("{")


def game_fields(types: SheetTypes) -> Callable[[str], bool]:
    """Tells whether any game has a field of that name."""
    known = [(kind, kind.known_keys()) for kind in types.values()]
    return lambda field: any(kind.key(field) in keys for kind, keys in known)


def _from_json(types: SheetTypes, upload: Upload, name: str) -> Imported:
    document = parsing.read_json(upload.text)
    if found := importers.read(types, document):
        name = checked_sheet_name(name.strip() or found.name or upload.stem)
        return Imported(name, found.kind.name, found.content, (*found.skipped,), (*found.unsolved,))
    return _from_export(types, document, name)


def _from_export(types: SheetTypes, document: JsonValue, name: str) -> Imported:
    parsing.check_size(document)
    _check_origin(document)
    try:
        file = _SheetFile.model_validate(document)
    except ValidationError as error:
        raise parsing.invalid_place(error, document) from None
    ruleset_id = file.system[:MAX_ID]
    is_missing = file.ruleset and file.system not in types and re.fullmatch(ID, ruleset_id)
    kind = types[SheetType.name] if is_missing else type_named(types, file.system)
    parsing.check_size(file.own, MAX_OWN_ENTRIES)  # A game may read it again for each field.
    try:
        content = kind.checked(Content(own=file.own)) if file.own else kind.blank()
    except ValidationError as error:
        raise parsing.invalid_place(error, document, "own", "data") from None
    except UnknownVersion:
        raise Refusal("upload-newer") from None
    fields = checked_fields(kind, file.fields.items())
    unused = ("own",) if file.own and not content.own else ()
    content = _with_rules(with_fields(kind, content, fields, exported=True), file)
    content, useless = (content, []) if is_missing else _with_working_counters(kind, content)
    return Imported(
        checked_sheet_name(name.strip() or file.name),
        ruleset_id if is_missing else kind.name,
        content,
        (*unused, *useless, *(field for field, value in file.fields.items() if not value.strip())),
    )


def _with_rules(content: Content, file: _SheetFile) -> Content:
    """With the file's counters, macros and attacks, within the limits that typing them has."""
    for rule in file.counters:
        if rule.field not in content.fields:
            raise Refusal("upload-missing", place=code(f"fields.{rule.field[:MAX_NAME]}"))
        checked_value(rule.field, f"{rule.max} {rule.reset} .")
    for macro in file.macros:
        if not is_macro_name(macro.name):
            raise Refusal("macro-name-like-dice", name=macro.name[:MAX_NAME])
        checked_value(macro.name, macro.notation)
        dialect_named(macro.dialect)
    macros = {name_key(each.name): each for each in file.macros}
    content = attacks.with_attacks(content, map(attacks.tidied, file.attacks))
    return replace(content, counters=tuple(file.counters), macros=tuple(macros.values()))


def _with_working_counters(kind: SheetType, content: Content) -> tuple[Content, list[str]]:
    """Without the rests and formulas that would never apply, which it lists."""
    rules, useless = [], []
    for rule in content.counters:
        field, formula = rule.field, rule.max
        if not counters.can_count(kind, content, field):
            raise Refusal("counter-not-free", name=kind.label(field))
        if rule.has_formula and not counters.follows_other_fields(kind, content, field, formula):
            useless.append(f"{field}: {formula}")
            formula = ""
        if (reset := rule.reset and kind.rest_named(rule.reset)) is None:
            useless.append(f"{field}: {rule.reset}")
        rules.append(CounterRule(field, formula, reset or ""))
    return replace(content, counters=tuple(rules)), useless


def _check_origin(document: JsonValue) -> None:
    match document:
        case {"format": "alea-sheet", "version": int(version)} if version > VERSION:
            raise Refusal("upload-newer")
        case {"format": "alea-sheet"}:
            return
        case {"success": False}:
            raise Refusal("sheet-error-page")
        case {"results": list(), "formula": _}:
            raise Refusal("sheet-is-a-table")
        case _:
            raise Refusal("sheet-foreign-json")


def from_rows(
    types: SheetTypes, upload: Upload, listing: Listing, name: str, system: str
) -> Imported:
    rows = [(field, value) for field, value in listing.pairs if value.strip()]
    names = [value for field, value in rows if csv_files.word(field) in csv_files.NAME]
    # A `system` row that names none of Alea's, such as "D&D 5e", is a field like any other.
    told = [value for field, value in rows if csv_files.word(field) == "system"]
    own_system = next((each for each in map(csv_files.word, told) if each in types), "")
    kind = type_named(types, system.strip() or own_system or SheetType.name)
    taken = csv_files.NAME | {"system"} if own_system else csv_files.NAME
    fields = {k: v for k, v in checked_fields(kind, rows).items() if csv_files.word(k) not in taken}
    name = checked_sheet_name(name.strip() or next(iter(names), upload.stem.replace("_", " ")))
    passed_over = (
        *listing.passed_over,
        *(field for field, value in listing.pairs if not value.strip()),
        *(each for each in names if each != name),
        *([own_system] if own_system not in ("", kind.name) else []),
    )
    content = with_fields(kind, kind.blank(), fields)
    return Imported(name, kind.name, content, passed_over, is_partial=True)
