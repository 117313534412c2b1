"""Matches: one transaction a move, for the state, the sheets and the log together."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from types import MappingProxyType
from typing import Any, Generic, TypeAlias

from bot.core.actor import ONLOOKER, Actor
from bot.core.formats import Document
from bot.core.markdown import mention, timestamp
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, load_words
from bot.storage.base import new_token
from bot.storage.matches import MatchRow
from bot.storage.rolls import RollRow
from bot.storage.store import Store
from bot.table import channel_settings, game_masters, rolls, rulesets
from bot.table.caller import Caller, Place
from bot.table.changes import ENTRY, Change, changing
from bot.table.game import NEVER, REMINDER
from bot.table.match_kind import Credited, E, M, Match, MatchKind, S, Scene, Step, Tracker
from bot.table.records import Result, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup
from bot.table.sheets.sheet import Sheet

Sheets: TypeAlias = Mapping[int, Sheet]

_NO_SHEETS: Sheets = MappingProxyType({})
NUDGE_INTERVAL = timedelta(minutes=5)
TIME_TO_ANSWER = timedelta(hours=1)
"""How long a match that is as good as over is kept for those whom it has asked something."""


@dataclass(frozen=True)
class Played(Generic[S, E]):
    """A move that has been saved, and what to tell of it."""

    kind: MatchKind[S, Any, E]
    before: Match[S] | None
    match: Match[S]
    events: Sequence[E]
    actor: Actor
    public: Words | None
    """What the channel may know of the move."""
    own: Words | None
    """What its author may know."""
    token: str
    """Of its entry in the log."""
    open_rolls: Sequence[Result] = ()

    @property
    def secret(self) -> Words | None:
        """`own`, if that is more than the channel knows."""
        return self.own if self.own != self.public else None

    @cached_property
    def summary(self) -> Words | None:
        """What the channel is told in place of `public`, which is then behind Details."""
        return self.kind.summary(self.events) if self.public else None


@dataclass(frozen=True)
class Posted:
    """A message with a match's controls, and the token of the move whose details it offers."""

    id: int
    move: str | None = None


@dataclass(frozen=True)
class Seen(Generic[S]):
    """A match, and who is looking at it."""

    match: Match[S]
    viewer: Actor


async def start(
    services: Services, caller: Caller, kind: MatchKind[S, M, E], move: M
) -> Played[S, E]:
    place = caller.place
    await _prepare(kind)
    async with changing(services, caller) as change:
        store = change.store
        if old := await store.matches.live(place.channel_id, kind.name):
            await _require_lapsed(change, kind, old)
            old.ended_at = services.clock()
            await store.insert(old)
        scene = await scene_of(change, kind, caller.id, kind.sheet_ids(None, move))
        step = kind.begin(move, scene)
        row = MatchRow(
            token=new_token(),
            stamp=new_stamp(),
            guild_id=place.server(),
            channel_id=place.channel_id,
            kind=kind.name,
            starter_id=caller.id,
            state=kind.format.dump(step.state),
            created_at=services.clock(),
        )
        await store.insert(row)
        await store.changes.settle(place.channel_id, kind.name, None, keep=0)
        return await _save(change, kind, row, None, move, scene, step)


async def play(
    services: Services, caller: Caller, kind: MatchKind[S, M, E], move: M, ticket: str | None = None
) -> Played[S, E]:
    """A button passes its ticket, so that a stale or doubled click changes nothing."""
    await _prepare(kind)
    async with changing(services, caller) as change:
        row = await _live(change.store, caller, kind, ticket)
        before = await match_of(change.store, kind, row)
        sheet_ids = kind.sheet_ids(before.state, move)
        scene = await scene_of(change, kind, row.starter_id, sheet_ids, before.sheets)
        step = kind.play(before.state, move, scene)
        if kind.prompt(step.state) != kind.prompt(before.state):
            row.stamp, row.nudged_at = new_stamp(), None
        return await _save(change, kind, row, before, move, scene, step)


async def see(
    services: Services, caller: Caller, kind: MatchKind[S, M, E], ticket: str | None = None
) -> Seen[S]:
    async with services.database.reading() as store:
        row = await _live(store, caller, kind, ticket)
        return Seen(await match_of(store, kind, row), await actor(store, caller, row.starter_id))


async def nudge(services: Services, caller: Caller, kind: MatchKind[S, M, E]) -> Match[S]:
    async with services.database.writing(*caller.owner_ids) as store:
        row = await _live(store, caller, kind, None)
        match, now = await match_of(store, kind, row), services.clock()
        if (call := kind.call(match)) is None or not call.ping:
            raise Refusal("match-nobody-awaited")
        if row.nudged_at and row.nudged_at <= now < row.nudged_at + NUDGE_INTERVAL:
            raise Refusal("match-just-nudged", minutes=NUDGE_INTERVAL.seconds // 60)
        row.nudged_at = row.called_at = now
    return match


async def live_state(store: Store, caller: Caller, kind: MatchKind[S, M, E]) -> S | None:
    row = await store.matches.live(caller.place.channel_id, kind.name)
    return kind.format.load(row.state) if row else None


async def showing(
    services: Services, caller: Caller, sheet_ids: Set[int]
) -> list[tuple[MatchKind[Any, Any, Any], int]]:
    """The channel's trackers in which one of these sheets has a fighter, with their ids."""
    found: list[tuple[MatchKind[Any, Any, Any], int]] = []
    async with services.database.reading() as store:
        for kind in services.games.trackers:
            row = await store.matches.live(caller.place.channel_id, kind.name)
            if row and not sheet_ids.isdisjoint(kind.sheet_ids(kind.format.load(row.state), None)):
                found.append((kind, row.id))
    return found


async def latest(
    services: Services, kind: MatchKind[S, M, E], match_id: int
) -> tuple[Match[S], int | None] | None:
    """The match as it is now and the id of its live message, unless its start was undone."""
    async with services.database.reading() as store:
        row = await store.matches.get(match_id)
        return (await match_of(store, kind, row), row.message_id) if row else None


async def live_message(services: Services, match_id: int) -> int | None:
    async with services.database.reading() as store:
        return await store.matches.message_id(match_id)


async def remember_message(
    services: Services, caller: Caller, match_id: int, message_id: int
) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        await store.matches.set_message_id(match_id, message_id)


async def pass_controls(
    services: Services, place: Place, match: Match[S], newest: Posted | None
) -> Posted | None:
    """Returns the message whose controls are out of date: the last one, or one that came late.

    `None` is a message without any, which then needs no edit.
    """
    async with services.database.writing(place.server()) as store:
        row = await store.matches.get(match.id)
        if row is None or (row.token, row.stamp) != (match.token, match.stamp):
            return newest
        last = Posted(row.call_id, row.call_move) if row.call_id else None
        row.call_id, row.call_move = (newest.id, newest.move) if newest else (None, None)
    return last


async def details(services: Services, caller: Caller, token: str) -> Words:
    """All that the channel may know of a move."""
    async with services.database.reading() as store:
        row = await store.changes.by_token(token)
    if row is None or row.channel_id != caller.place.channel_id:
        raise Refusal("match-details.gone")
    if row.undone_at:
        raise Refusal("match-details.undone")
    return load_words(ENTRY.load(row.entry).public) or Text("match-details.gone")


async def match_of(
    store: Store, kind: MatchKind[S, M, E], row: MatchRow, loaded: Sheets = _NO_SHEETS
) -> Match[S]:
    state = kind.format.load(row.state)
    sheets = await _sheets(store, kind.sheet_ids(state, None), loaded)
    state = state if row.ended_at else kind.with_sheets(state, sheets)
    return Match(row.id, state, row.token, row.stamp, row.ended_at is not None, sheets)


async def actor(store: Store, caller: Caller, starter_id: int) -> Actor:
    gms = await game_masters.of(store, caller.place)
    return Actor(caller.id, caller.name, caller.id in gms, caller.id == starter_id, bool(gms))


def new_stamp() -> str:
    return new_token()[:8]


def note_call(row: MatchRow, place: Place, now: datetime, *, reminds: bool = True) -> None:
    """The channel is being called to a turn, from which its reminders count."""
    row.parent_id, row.called_at, row.reminders = place.parent_id, now, 0
    row.remind_at = now if reminds else None


def look_alike(kind: MatchKind[S, M, E], one: Match[S], other: Match[S]) -> bool:
    """Whether the channel cannot tell them apart."""
    return appearance(kind, one) == appearance(kind, other)


def appearance(kind: MatchKind[S, M, E], match: Match[S]) -> object:
    return kind.prompt(match.state), kind.board(match)


async def scene_of(
    change: Change,
    kind: MatchKind[S, M, E],
    starter_id: int,
    sheet_ids: Collection[int],
    loaded: Sheets = _NO_SHEETS,
) -> Scene:
    store, caller = change.store, change.caller
    settings = await channel_settings.of(change.services, store, caller.place)
    sheets = await _sheets(store, sheet_ids, loaded)
    scene = Scene(await actor(store, caller, starter_id), change.dice, settings.options, sheets)
    if not isinstance(kind, Tracker):
        return scene
    one_of_each = {sheet.system: sheet for sheet in sheets.values()}
    types = {system: await change.type_of(sheet) for system, sheet in one_of_each.items()}
    library = await rulesets.library(change.services, caller, store)
    return replace(scene, rulesets=library, types=types)


async def _prepare(kind: MatchKind[S, M, E]) -> None:
    """So that no transaction waits while the rulesets are first read."""
    if isinstance(kind, Tracker):
        await rulesets.read_shipped()


async def _require_lapsed(change: Change, kind: MatchKind[S, M, E], row: MatchRow) -> None:
    """Starting anew must not be a way to answer for an opponent."""
    store = change.store
    match = await match_of(store, kind, row)
    if not kind.lapses(match.state):
        raise Refusal(f"match-{kind.name}.running")
    awaited = call.ping if (call := kind.call(match)) else ()
    if (await actor(store, change.caller, row.starter_id)).referees(awaited):
        return
    until = (await store.changes.last_moved(row.id) or row.created_at) + TIME_TO_ANSWER
    if change.services.clock() < until:
        users = join(", ", map(mention, awaited))
        raise Refusal("match-answer-awaited", users=users, time=timestamp(until, "R"))


async def _live(
    store: Store, caller: Caller, kind: MatchKind[S, M, E], ticket: str | None
) -> MatchRow:
    row = await store.matches.live(caller.place.channel_id, kind.name)
    if ticket is None:
        if row is None:
            raise Refusal(f"match-{kind.name}.none")
        return row
    token, _, stamp = ticket.partition(".")
    if row is None:
        raise Refusal("match-over")
    if token != row.token:
        raise Refusal("match-button-old")
    if stamp not in ("", row.stamp):
        raise Refusal("match-turn-over")
    return row


async def _sheets(store: Store, sheet_ids: Collection[int], loaded: Sheets) -> Sheets:
    """Those that this transaction has `loaded`, as they now are, are not read again."""
    kept = {each: loaded[each] for each in sheet_ids if each in loaded}
    rows = await store.sheets.by_ids({*sheet_ids} - kept.keys())
    return kept | {row.id: Sheet.of(row) for row in rows}


async def _save(
    change: Change,
    kind: MatchKind[S, M, E],
    row: MatchRow,
    before: Match[S] | None,
    move: M,
    scene: Scene,
    step: Step[S, E],
) -> Played[S, E]:
    earlier: Document | None = row.state if before else None
    row.state = kind.format.dump(step.state)
    row.ended_at = change.services.clock() if step.over else None
    if before is None or before.stamp != row.stamp:
        reminds = scene.options[REMINDER.name] != NEVER
        note_call(row, change.caller.place, change.services.clock(), reminds=reminds)
    await lookup.note_uses(change.store, change.caller, scene.sheets.values())
    sheets = {**scene.sheets}
    for each in await change.store.sheets.by_ids(step.sheets.keys()):
        old = sheets[each.id]
        sheets[old.id] = await change.alter(old, replace(old, content=step.sheets[old.id]))
    told = kind.tell(step.events, ONLOOKER) or None, kind.tell(step.events, scene.actor) or None
    match = await match_of(change.store, kind, row, sheets)
    on_board = told[0] is None and not (before and look_alike(kind, before, match))
    token = await change.log_move(row, earlier, move, told, reveals=step.reveals, on_board=on_board)
    await _keep_rolls(change, step, token)
    open_rolls = [*step.rolls, *(each.result for each in step.credited if not each.secret)]
    return Played(kind, before, match, step.events, scene.actor, *told, token, open_rolls)


async def _keep_rolls(change: Change, step: Step[S, E], move_token: str) -> None:
    caller = change.caller
    made = [*(Credited(caller.id, caller.name, each) for each in step.rolls), *step.credited]
    any_secret = any(each.secret for each in made)
    gms = await game_masters.of(change.store, caller.place) if any_secret else ()
    records = []
    for each in made:
        roller = Caller(each.user_id, each.name, caller.place)
        record = rolls.new_record(change.services, roller, each.result)
        if each.secret:
            record = replace(record, visibility=Visibility.GM, viewers=frozenset([roller.id, *gms]))
        records.append(record)
    for is_secret, run in groupby(records, attrgetter("is_secret")):
        if is_secret:
            await change.store.insert(*(each.row(caller.place, move_token) for each in run))
        else:
            rows = [each.columns(caller.place, move_token) for each in run]
            await change.store.add_many(RollRow, rows)
