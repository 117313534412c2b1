"""Rolling, in the open or in secret."""

from collections import Counter
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot import dice
from bot.core import budget
from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.core.text import bold, join
from bot.rulesets import Verdict, commands
from bot.storage.base import new_token
from bot.storage.rolls import RollRow
from bot.storage.store import Store
from bot.table import game_masters, notation
from bot.table.caller import Caller
from bot.table.changes import Change, changing
from bot.table.checks import RULESET, rolled_in
from bot.table.records import Record, Request, Result, Visibility
from bot.table.services import Services
from bot.table.sheets import counters, lookup

MAX_LABEL = 200
_STEPS_TO_KEEP_A_DIE = 2
_MOST_WITHOUT_GM = 15  # With a page of history, they fill one menu.


async def roll(
    services: Services,
    caller: Caller,
    request: Request,
    visibility: Visibility,
    author_id: int | None = None,
    dialect: str | None = None,
) -> Record:
    if (label := checked_label(request.label)) != request.label:
        request = replace(request, label=label)
    if visibility.involves_gms:
        async with services.database.reading() as store:
            viewers = await audience(store, caller, visibility)
    else:
        viewers = _without_gms(caller, visibility)
    context = await notation.context_for(
        services, caller, request.dice, request.sheet, author_id, dialect
    )
    result = rolled(services.dice, request, context)
    if effects := effects_of(result, context, visibility):
        async with changing(services, caller) as change:
            return await keep(
                change, await counted(change, result, *effects, visibility), visibility
            )
    record = new_record(services, caller, result, visibility, viewers)
    if context.sheet and context.is_new_here:
        async with services.database.writing(*caller.owner_ids) as store:
            await lookup.note_use(store, caller, context.sheet)
    if viewers:
        async with services.database.writing(*caller.owner_ids) as store:
            store.add(record.row(caller.place))
    else:
        await services.database.append(RollRow, record.columns(caller.place))
    return record


def rolled(source: dice.Dice, request: Request, context: notation.RollContext) -> Result:
    with context.explaining():
        made = commands.roll(request.dice, source, context.meanings, request.repeat)
    rolls, verdicts = [each.roll for each in made], [_affordable(v, context) for _, v in made]
    budget.spend(_STEPS_TO_KEEP_A_DIE * sum(len(each.faces) for each in rolls))
    names, sheet = context.names, context.sheet
    return Result(
        request,
        tuple(rolls),
        sheet.name if sheet else "",
        RULESET.of(tuple(verdicts)) if any(verdicts) else None,
        names.dialect,
        commands.macro_named(request.dice, names) if names.macros else "",
        sheet.id if sheet and context.presets else 0,
        in_fight=context.in_fight,
    )


def _affordable(verdict: Verdict | None, context: notation.RollContext) -> Verdict | None:
    """Without follow-ups that cost something of which the roller's sheet has nothing left."""
    sheet, library = verdict and context.sheet, context.library
    if not (verdict and library and sheet and sheet.system == verdict.ruleset):
        return verdict
    counted = counters.counters_of(sheet.content)
    too_dear = {
        each.id
        for each in library.check_of(verdict).keys.follow_ups
        if any(name in counted and not counted[name].left for name in each.cost)
    }
    offered = tuple(each for each in verdict.follow_ups if each.id not in too_dear)
    return replace(verdict, follow_ups=offered)


def effects_of(
    result: Result, context: notation.RollContext, visibility: Visibility
) -> tuple[Counter[str], Counter[str]] | None:
    """By counter: what a roll costs, and what it adds. The second would give a blind roll away."""
    if not (context.presets and context.sheet):
        return None
    changes = context.presets.changes.copy()
    for _, verdict in rolled_in(result):
        if verdict and verdict.ruleset == context.sheet.system:
            changes.update(verdict.changes)
    effects = context.presets.costs, Counter() if visibility is Visibility.BLIND else changes
    return effects if any(effects) else None


async def counted(
    change: Change,
    result: Result,
    costs: Mapping[str, int],
    changes: Mapping[str, int],
    visibility: Visibility,
) -> Result:
    """Changes the sheet as it is now, so that two rolls at once both count."""
    sheet = await lookup.by_id(change.store, change.caller, result.sheet_id)
    kind, content, told = await change.type_of(sheet), sheet.content, []
    for field, before in counters.counters_of(content).items():
        paid = counters.spent(kind.label(field), before, -costs.get(field, 0))
        if (after := paid.plus(changes.get(field, 0))) != before:
            content = counters.with_counter(content, after)
            told.append(join(" ", (kind.label(field), counters.told(before, after))))
    await change.fill(sheet, content)
    is_private = await lookup.is_private(change.store, change.caller, sheet)
    await change.log_sheets(
        join(" · ", (bold(sheet.name), *told)),
        private=is_private or visibility is not Visibility.PUBLIC,
        rolled=True,
    )
    hidden = is_private and visibility is Visibility.PUBLIC  # A GM's numbers stay their own.
    return replace(result, counted="" if hidden else join(" · ", told))


async def roll_again(services: Services, caller: Caller, token: str) -> Record:
    """The same dice, with the caller's own sheet."""
    earlier = await to_repeat(services, caller, token)
    request = earlier.result.request
    if earlier.roller_id != caller.id:
        request = replace(request, sheet="")
    author_id, dialect = earlier.roller_id, earlier.result.dialect
    return await roll(services, caller, request, earlier.visibility, author_id, dialect)


async def to_repeat(services: Services, caller: Caller, token: str) -> Record:
    """A secret roll is only its roller's."""
    async with services.database.reading() as store:
        earlier = Record.of(await stored(store, token))
    if earlier.roller_id != caller.id and earlier.visibility is not Visibility.PUBLIC:
        raise Refusal("roll-again-not-yours")
    return earlier


@asynccontextmanager
async def checking(
    services: Services, caller: Caller, visibility: Visibility
) -> AsyncIterator[Change]:
    """The transaction for a game's check, unless nobody could see it. `keep` ends it."""
    async with changing(services, caller) as change:
        await audience(change.store, caller, visibility)
        yield change


async def keep(change: Change, result: Result, visibility: Visibility) -> Record:
    viewers = await audience(change.store, change.caller, visibility)
    record = new_record(change.services, change.caller, result, visibility, viewers)
    change.store.add(record.row(change.caller.place))
    return record


async def view(services: Services, caller: Caller, token: str) -> Record:
    async with services.database.reading() as store:
        record = Record.of(await stored(store, token))
    if not record.seen_by(caller.id):
        raise Refusal("roll-blind-to-you" if record.roller_id == caller.id else "roll-not-for-you")
    return record


async def reveal(services: Services, caller: Caller, token: str) -> Record:
    async with services.database.writing(*caller.owner_ids) as store:
        row = await stored(store, token)
        record = Record.of(row)
        if not record.is_secret:
            raise Refusal("roll-already-revealed")
        if not may_reveal(record, caller, await game_masters.of(store, caller.place)):
            raise Refusal("roll-not-yours-to-reveal")
        row.revealed_at = services.clock()
    return replace(record, revealed=True)


def may_reveal(record: Record, caller: Caller, gms: Collection[int]) -> bool:
    """A blind roll would be locked for good once its GMs are gone, so Manage Server steps in."""
    if not record.is_secret:
        return False
    if caller.id in gms and record.seen_by(caller.id):
        return True
    if record.visibility is Visibility.BLIND:
        return caller.manages_server and record.viewers.isdisjoint(gms)
    return record.roller_id == caller.id


async def revealable(
    services: Services, caller: Caller, listed: Sequence[Record], roller_id: int | None
) -> list[Record]:
    """Of the rolls listed, and of the blind ones without a GM, which no history lists."""
    async with services.database.reading() as store:
        gms = await game_masters.of(store, caller.place)
        records = {record.token: record for record in listed}
        if caller.manages_server:
            rows = await store.channels.blind_rolls_unseen_by(
                gms, caller.place.channel_id, roller_id, limit=_MOST_WITHOUT_GM
            )
            records |= {row.token: Record.of(row) for row in rows}
    return [record for record in records.values() if may_reveal(record, caller, gms)]


async def audience(store: Store, caller: Caller, visibility: Visibility) -> frozenset[int]:
    """Who may see a secret roll that is made now. Ask before rolling: it may refuse."""
    if not visibility.involves_gms:
        return _without_gms(caller, visibility)
    if caller.place.guild_id is None:
        raise Refusal("roll-no-gm-in-dms")
    gms = frozenset(await game_masters.of(store, caller.place))
    if not gms:
        raise Refusal("roll-no-gm")
    return gms if visibility is Visibility.BLIND else gms | {caller.id}


def _without_gms(caller: Caller, visibility: Visibility) -> frozenset[int]:
    return frozenset([caller.id] if visibility is Visibility.SELF else [])


def new_record(
    services: Services,
    caller: Caller,
    result: Result,
    visibility: Visibility = Visibility.PUBLIC,
    viewers: frozenset[int] = frozenset(),
) -> Record:
    return Record(
        new_token(), caller.id, caller.name, services.clock(), result, visibility, viewers
    )


def checked_label(typed: str) -> str:
    label = one_line(typed)
    if len(label) > MAX_LABEL:
        raise Refusal("roll-label-too-long", limit=MAX_LABEL)
    return label


async def stored(store: Store, token: str) -> RollRow:
    row = await store.rolls.by_token(token)
    if row is None:
        raise Refusal("roll-forgotten")
    return row
