"""Changing counters: by an amount, by a rest, or by making one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot import dice
from bot.core import budget
from bot.core.fields import added, checked_field, checked_value, is_number, plain_sign
from bot.core.formats import fingerprint
from bot.core.markdown import code, shorten
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, abridged, bold, join, lines, small
from bot.table import game_masters, notation, rolls
from bot.table.caller import Caller
from bot.table.changes import Change, Changed, changing, finish
from bot.table.records import Request, Result, Visibility
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.counters import Counter
from bot.table.sheets.sheet import Content, CounterRule, Sheet
from bot.table.sheets.types import LONG_REST, SheetType

NO_REST = "none"
_AMOUNT = re.compile(r"([-+−–=]?)\s*(.*?)(?:\s+([^\W\d]+)\.?(?:\s+hp)?)?", re.IGNORECASE)
_ONE_HIT = re.compile(r"[^-−]*|[0-9]*[^\W\d][0-9]+[^-−]*[-−]\s*(?:[0-9]+|@\S+)")
"""After a minus, `1d8-1` is one hit with its modifier, but `6-4` may be two hits."""
_LINES_TOLD = 30
_STEPS_A_FIELD = 35


@dataclass(frozen=True)
class Rested:
    """What a rest refilled, and whether that is a GM's secret."""

    told: Words
    private: bool


async def change_by(change: Change, sheet: Sheet, counter: Counter, typed: str) -> Changed:
    """`-5`, `+2d4+2`, `+5 temp`, `=20` or `20/38`."""
    name = (await change.type_of(sheet)).label(counter.field)
    found = _AMOUNT.fullmatch(checked_value(counter.field, typed))
    assert found
    sign, text, word = found.groups()
    is_temporary = bool(word) and name_key(word) in counters.TEMPORARY
    if word and not (is_temporary and counter.is_hit_points and sign in "+="):
        raise Refusal("counter-word", word=code(shorten(word, 30)))
    if sign in "=" and not word and (numbers := counters.numbers_in(text)):
        after, roll = _set(name, counter, *numbers), None
    else:
        roll = await _amount(change, sheet, sign, text)
        if is_temporary:  # They do not stack.
            after = replace(counter, temp=max(roll.total, counter.temp * (sign != "=")))
        elif sign == "=":
            after = _set(name, counter, roll.total, None)
        elif sign == "+" and not counter.full:  # It has no maximum yet, and so no room.
            raise Refusal("counter-range", name=name, full=0)
        else:
            after = counters.spent(name, counter, roll.total if sign == "+" else -roll.total)
    sheet = await change.fill(sheet, counters.with_counter(sheet.content, after))
    values = counters.told(counter, after)
    told: Words = Text("field-set", sheet=sheet.name, name=name, values=values)
    if roll and roll.faces:
        is_private = await lookup.is_private(change.store, change.caller, sheet)
        result = Result(Request(roll.notation), (roll,), sheet.name)
        await rolls.keep(change, result, Visibility.SELF if is_private else Visibility.PUBLIC)
        told = lines(told, small(join(" ", (code(shorten(roll.notation, 100)), roll.detail(200)))))
    return await finish(change, sheet, told)


async def change_marked(
    services: Services, caller: Caller, sheet_id: int, mark: str, typed: str
) -> Changed:
    """For a button, which knows its counter by `mark_of`."""
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        for counter in counters.counters_of(sheet.content).values():
            if mark_of(counter.field) == mark:
                return await change_by(change, sheet, counter, typed)
    raise Refusal("panel-stale")


def mark_of(name: str) -> str:
    return fingerprint(name_key(name))


async def make(
    services: Services, caller: Caller, name: str, field: str, maximum: str, reset: str
) -> Changed:
    async with changing(services, caller) as change:
        sheet = await lookup.find(change.store, caller, name)
        return await with_maximum(change, sheet, checked_field(field), maximum, reset)


async def make_marked(services: Services, caller: Caller, sheet_id: int, mark: str) -> Changed:
    """Of a field such as `3/4`, by the fingerprint that it had when it was set."""
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        for field, value in sheet.content.fields.items():
            if fingerprint(field, value) == mark:
                return await with_maximum(change, sheet, field, value.partition("/")[2])
    raise Refusal("field-changed-since")


async def with_maximum(
    change: Change, sheet: Sheet, field: str, maximum: str, reset: str = ""
) -> Changed:
    """Makes the field a counter, or changes the one that it is. It keeps what it has."""
    kind, content = await change.type_of(sheet), sheet.content
    field, maximum = kind.find(content, field) or field, checked_value(field, maximum)
    name, old = kind.label(field), counters.counters_of(content).get(field)
    if counters.numbers_in(maximum) and "/" in maximum:  # `5/20` is not meant as a quarter.
        raise Refusal("counter-maximum", name=name, limit=counters.MAX_VALUE)
    if old and is_number(maximum := plain_sign(maximum)) and maximum[0] in "+-":
        maximum = added(str(old.full), maximum)
    full = counters.maximum_of(counters.notation_of(kind, content), name, maximum)
    numbers = counters.numbers_in(kind.fields(content).get(field, str(full)))
    if numbers is None or not (old or counters.can_count(kind, content, field)):
        raise Refusal("counter-not-free", name=name)
    usual = LONG_REST if name_key(field) in counters.HIT_POINTS else ""
    kept = old.reset if old else usual
    lasts = not maximum.isdecimal() and counters.follows_other_fields(kind, content, field, maximum)
    rule = CounterRule(field, maximum if lasts else "", _rest_named(kind, reset, kept))
    rules = {each.field: each for each in content.counters} | {field: rule}
    left = min(max(numbers[0], 0), full) if old is None or old.full else full
    content = replace(content, fields={**content.fields, field: ""}, counters=(*rules.values(),))
    new = replace(old, left=left, full=full) if old else Counter(field, left, full)
    sheet = await change.fill(sheet, counters.with_counter(content, new))
    values = counters.told(None, counters.counters_of(sheet.content)[field])
    rest_name = kind.rests.get(rule.reset)
    refill = Text("counter-resets", rest=rest_name) if rest_name else None
    told = Text("field-set", sheet=sheet.name, name=name, values=join(" · ", (values, refill)))
    return await finish(change, sheet, told)


async def rest(
    services: Services, caller: Caller, typed: str, name: str = "", *, party: bool = False
) -> Rested:
    """In a party, those whose game has no such rest go without."""
    async with changing(services, caller) as change:
        sheets = await _party(change) if party else [await lookup.find(change.store, caller, name)]
        budget.spend(_STEPS_A_FIELD * sum(len(each.content.fields) for each in sheets))
        kinds = [await change.type_of(sheet) for sheet in sheets]
        rests = [each.rest_named(typed) for each in kinds]
        if not any(rests):
            raise UnknownName("rest-unknown", typed, (n for each in kinds for n in each.rests))
        told: list[Words] = []
        for sheet, kind, taken in zip(sheets, kinds, rests, strict=True):
            if not taken:
                continue
            content, changes = _rested(kind, sheet.content, taken)
            if changes:
                await change.fill(sheet, content)
                told.append(join(" · ", (bold(sheet.name), changes)))
        title = next(kind.rests[taken] for kind, taken in zip(kinds, rests, strict=True) if taken)
        shown = abridged(told, _LINES_TOLD) or [Text("rest-nothing")]
        said = lines(Text("rest-taken", rest=title), *shown)
        private = not party and await lookup.is_private(change.store, caller, sheets[0])
        await change.log_sheets(said, private=private)
    return Rested(said, private)


async def _party(change: Change) -> list[Sheet]:
    store, place = change.store, change.caller.place
    if change.caller.id not in await game_masters.of(store, place):
        raise Refusal("gm-only")
    rows = await store.sheets.in_play(place.scope_id, await store.campaigns.widen(*place.lineage))
    if not rows:
        raise Refusal("rest-no-party")
    return [Sheet.of(row) for row in rows]


def _rested(kind: SheetType, content: Content, taken: str) -> tuple[Content, Words]:
    order, told = [*kind.rests], []
    reached = order[: order.index(taken) + 1]
    for before, after in _refilled(kind, content, reached):
        if after != before:
            content = counters.with_counter(content, after)
            told.append(join(" ", (kind.label(after.field), counters.told(before, after))))
    return content, join(" · ", abridged(told, _LINES_TOLD))


def _refilled(
    kind: SheetType, content: Content, rests: list[str]
) -> Iterator[tuple[Counter, Counter]]:
    declared = kind.counters(content)
    for before in counters.counters_of(content).values():
        after, own = before, declared.get(before.field)
        if before.reset in rests:
            goal = before.full if own is None or own.start is None else min(own.start, before.full)
            reach = before.full if own is None or own.regain is None else own.regain
            after = replace(after, left=after.left + max(-reach, min(goal - after.left, reach)))
        yield before, replace(after, temp=0) if kind.rest_named("") in rests else after


def _rest_named(kind: SheetType, typed: str, otherwise: str) -> str:
    if not typed.strip():
        return otherwise
    if name_key(typed) == NO_REST:
        return ""
    if found := kind.rest_named(typed):
        return found
    raise UnknownName("rest-unknown", typed, [*kind.rests, NO_REST])


def _set(name: Words, counter: Counter, left: int, full: int | None) -> Counter:
    full = (counter.full or left) if full is None else full
    if not 0 <= left <= full <= counters.MAX_VALUE:
        raise Refusal("counter-range", name=name, full=min(full, counters.MAX_VALUE))
    return replace(counter, left=left, full=full)


async def _amount(change: Change, sheet: Sheet, sign: str, text: str) -> dice.Roll:
    names = await notation.for_sheet(change.services, change.store, change.caller, sheet)
    roll, *others = dice.roll(text, change.dice, names=names)
    if others or roll.success is not None or roll.label:
        raise Refusal("counter-word", word=code(shorten(roll.label or text, 30)))
    if not sign or (sign not in "+=" and not _ONE_HIT.fullmatch(text)):
        raise Refusal("counter-unclear")
    return replace(roll, total=min(max(roll.total, 0), counters.MAX_VALUE))
