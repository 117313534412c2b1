"""Turns the text of a file into a `Ruleset`, or refuses it with the key and the cause."""

import re
from collections.abc import Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from threading import Condition
from types import MappingProxyType

from cachetools import cached
from pydantic import JsonValue, ValidationError

from bot.core import parsing
from bot.core.formats import fingerprint
from bot.core.refusal import Refusal
from bot.core.text import Text, join
from bot.core.uploads import unfenced
from bot.rulesets import formulas, schema
from bot.rulesets.checks import Check, Ruleset, Symbols
from bot.rulesets.examples import run_examples
from bot.rulesets.formulas import Vocabulary, fault
from bot.rulesets.linking import (
    CheckLinker,
    FightLinker,
    SheetLinker,
    require_among,
    require_distinct,
    require_no_notation,
)
from bot.rulesets.sheets import SheetRules

MAX_LENGTH = 60_000
MAX_FORMULAS = 10_000
"""Their characters. Each takes about 200 bytes once it is compiled."""
MAX_ALIASES = 100
_SPACE = re.compile(r"[^\S\r\n]")
"""Web pages and word processors bring kinds that look like the one that TOML allows."""


def load(text: str) -> Ruleset:
    """A ruleset that has passed its own examples."""
    ruleset = read(text)
    run_examples(ruleset)
    return ruleset


@cached({}, condition=Condition())
def shipped() -> Mapping[str, Ruleset]:
    """Alea's own, by id. The tests run their examples, which spares the bot that."""
    paths = sorted((files("bot.rulesets") / "data").iterdir(), key=str)
    return MappingProxyType({each.id: each for each in map(_read_shipped, paths)})


def _read_shipped(path: Traversable) -> Ruleset:
    """Without a digest, so that a roll's follow-ups still work after a release has mended it."""
    ruleset = read(path.read_text(encoding="utf-8"))
    ruleset.origin, ruleset.digest, ruleset.reader = path, "", _shipped_by_id
    return ruleset


def _shipped_by_id(name: str) -> Ruleset:
    return shipped()[name]


def read(text: str) -> Ruleset:
    """Like `load`, without running the examples."""
    if len(text) > MAX_LENGTH:
        raise Refusal("upload-toml-too-long", limit=MAX_LENGTH)
    document = _document(text)
    assert isinstance(document, dict)
    if document.get("format") != "alea-ruleset":
        raise Refusal("ruleset-foreign")
    if isinstance(version := document.get("version"), int) and version > schema.VERSION:
        raise Refusal("upload-newer")
    try:
        file = schema.RulesetFile.model_validate(document)
    except ValidationError as error:
        raise parsing.invalid_place(error, document, by_id=True) from None
    if file.formula_length > MAX_FORMULAS:
        raise Refusal("ruleset-formulas", limit=MAX_FORMULAS)
    require_no_notation(file.id, "id")
    require_distinct("checks", file.checks)
    require_distinct("dice", file.dice)
    require_distinct("tables", [*file.tables, *file.symbols], formulas.FUNCTIONS)
    symbols = _symbols(file)
    tables = {each.id: each for each in file.tables} | symbols.counters
    ruleset = Ruleset(file, text, fingerprint(text), symbols, read)
    for check in file.checks:
        ruleset.checks[check.id] = CheckLinker(Check(ruleset, check), tables).linked()
    ruleset.sheet = SheetRules(file.sheet) if file.sheet else None
    vocabulary = Vocabulary({}, {}, tables)
    if ruleset.sheet:
        SheetLinker(ruleset, ruleset.sheet, vocabulary).link()
    FightLinker(ruleset, vocabulary).link()
    if sum(len(check.aliases) for check in file.checks) > MAX_ALIASES:
        raise fault("aliases", Text("invalid.many-entries", limit=MAX_ALIASES))
    return ruleset


def _document(text: str) -> JsonValue:
    try:
        return parsing.read_toml(_SPACE.sub(" ", unfenced(text)))
    except Refusal as refusal:
        if refusal.key in ("upload-toml", "upload-toml-at"):
            refusal.text = join(" ", (refusal.text, Text("ruleset-toml")))
        raise


def _symbols(file: schema.RulesetFile) -> Symbols:
    known = {each.id: each for each in file.symbols}
    for each in file.symbols:
        if each.cancels is not None:
            require_among(each.cancels, known.keys() - {each.id}, f"symbols.{each.id}.cancels")
    dice = {die.id: [tuple(face.split()) for face in die.faces] for die in file.dice}
    for die, faces in dice.items():
        for name in {name for face in faces for name in face}:
            require_among(name, known, f"dice.{die}.faces")
    return Symbols(known, dice)
