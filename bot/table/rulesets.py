"""The rulesets that a place can use, and the files that it has uploaded."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from bot.core import budget
from bot.core.formats import Format
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.uploads import Upload
from bot.rulesets import Library, Ruleset, commands, loader, shipped
from bot.storage.base import Parameters
from bot.storage.documents import REVISIONS
from bot.storage.store import Store
from bot.table import channel_settings
from bot.table.caller import Caller
from bot.table.documents import Documents, require_keeper
from bot.table.services import Services
from bot.table.sheets.ruleset_sheet import RulesetSheet
from bot.table.sheets.sheet import Sheet
from bot.table.sheets.sheet_rolls import SheetRolls
from bot.table.sheets.types import SheetType, SheetTypes

MAX_FILES = 100
MAX_CHARACTERS = 500_000
MAX_FORMULAS = 50_000
_READER = ThreadPoolExecutor(1, "rulesets")
"""Reads files while commands go on, and outside the budget of whoever happened to come first."""
_READING = WeakValueDictionary[str, asyncio.Future[Ruleset]]()
"""By text, so that commands which arrive together wait for one reading."""


@dataclass(frozen=True)
class Source:
    """The text of an uploaded ruleset, with its author's comments."""

    text: str
    formula_length: int = 0


@dataclass(frozen=True)
class Saved:
    """What an upload did."""

    revision: int
    replaced: Source | None


UPLOADS = Documents("ruleset", Format(Source))


async def read_shipped() -> None:
    if not shipped.cache:
        await asyncio.get_running_loop().run_in_executor(_READER, shipped)


async def library(services: Services, caller: Caller, store: Store | None = None) -> Library:
    """A file is read once for each revision, and the revisions are asked for each time.

    Inside a transaction, pass its `store`.
    """
    aside = partial(asyncio.get_running_loop().run_in_executor, _READER)
    await read_shipped()
    own: dict[str, Ruleset] = {}
    asked: Parameters = {"holder_id": caller.holder_id, "kind": UPLOADS.kind}
    for row_id, revision, name in await (store or services.database).fetch(REVISIONS, asked):
        if ruleset := services.rulesets.get((row_id, revision)):
            own[name] = ruleset
            continue
        async with nullcontext(store) if store else services.database.reading() as reading:
            row = await reading.documents.named(caller.holder_id, UPLOADS.kind, name)
            found = row and ((row.id, row.revision), UPLOADS.format.load(row.content).text)
        with suppress(Refusal):  # It can still be exported, mended and uploaded again.
            if found:
                key, text = found
                if (read := _READING.get(text)) is None or read.done():
                    read = _READING[text] = aside(loader.read, text)
                own[name] = services.rulesets[key] = await asyncio.shield(read)
    return Library(own) if own else commands.shipped_library()


async def channel_game(services: Services, caller: Caller, known: Library) -> Ruleset | None:
    return known.get((await channel_settings.read(services, caller)).game)


async def sheet_type(
    services: Services, caller: Caller, system: str, store: Store | None = None
) -> SheetType:
    """A sheet outlives its game, and then has free fields."""
    types = services.games.sheets
    if system in types:
        return types[system]
    ruleset = (await library(services, caller, store)).get(system)
    return RulesetSheet(ruleset) if ruleset and ruleset.sheet else types[SheetType.name]


async def rolls_of(services: Services, caller: Caller, sheet: Sheet) -> SheetRolls:
    """In this channel, whose game gives a free number its dice."""
    game = await channel_game(services, caller, await library(services, caller))
    return SheetRolls(await sheet_type(services, caller, sheet.system), sheet.content, game)


async def sheet_types(services: Services, caller: Caller) -> SheetTypes:
    known = (await library(services, caller)).in_order
    own = {each.id: RulesetSheet(each) for each in known if each.sheet}
    return {**services.games.sheets, **own, **services.games.sheets}


def checked(upload: Upload) -> tuple[str, Source]:
    """For a worker process: the id of a file that loads and passes its examples."""
    ruleset = loader.load(upload.text)
    return ruleset.id, Source(upload.text, ruleset.keys.formula_length)


async def require_may_upload(services: Services, caller: Caller) -> None:
    async with services.database.reading() as store:
        await require_keeper(store, caller)


async def save(services: Services, caller: Caller, name: str, source: Source) -> Saved:
    budget.spend(len(source.text))  # For reading it again when it is first used.
    async with services.database.writing(*caller.owner_ids) as store:
        held = await UPLOADS.all(store, caller)
        after = held | {name: source}
        if len(after) > MAX_FILES or sum(len(s.text) for s in after.values()) > MAX_CHARACTERS:
            raise Refusal("ruleset-too-many", files=MAX_FILES, characters=MAX_CHARACTERS)
        if sum(each.formula_length for each in after.values()) > MAX_FORMULAS:
            raise Refusal("ruleset-formulas-here", limit=MAX_FORMULAS)
        return Saved(await UPLOADS.put(services, store, caller, name, source), held.get(name))


async def source_of(services: Services, caller: Caller, typed: str) -> tuple[str, Source]:
    async with services.database.reading() as store:
        if own := await UPLOADS.get(store, caller, typed):
            return name_key(typed), own
    ruleset = (await library(services, caller)).named(typed)
    return ruleset.id, Source(ruleset.source)


async def delete(services: Services, caller: Caller, typed: str) -> tuple[str, Source]:
    known = await library(services, caller)
    name = known.glossary.find(typed) or typed
    async with services.database.writing(*caller.owner_ids) as store:
        if deleted := await UPLOADS.delete(store, caller, name):
            return name, deleted
    if name in shipped():
        raise Refusal("ruleset-shipped", name=known[name].keys.words)
    raise UnknownName("ruleset-unknown", typed, known.own)
