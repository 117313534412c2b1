"""Changing sheets: making, choosing, renaming, giving away and deleting them, and their fields."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.core.fields import MAX_FIELDS, checked_field, checked_value, is_number, plain_sign
from bot.core.formats import fingerprint
from bot.core.markdown import code, mention, shorten
from bot.core.names import MAX_NAME, UnknownName, checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, abridged, join
from bot.table import channel_settings, rulesets
from bot.table.caller import Caller
from bot.table.changes import Change, Changed, changing, finish
from bot.table.services import Services
from bot.table.sheets import counter_changes, counters, lookup
from bot.table.sheets.counters import Counter
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetType, type_named

COUNTERS = "+"
"""In place of a group's id."""
_FRACTION = re.compile(r"[0-9]{1,6} ?/ ?[0-9]{1,6}")
_SHOWN = 100
_NAMED = 8


def checked_sheet_name(typed: str) -> str:
    name = checked_name(typed)
    if re.fullmatch(r"[#＃]\d+", name):
        raise Refusal("sheet-name-number")
    return name


async def create(services: Services, caller: Caller, name: str, system: str) -> Changed:
    if not system.strip():  # The channel's game, if it has a sheet.
        game = (await channel_settings.read(services, caller)).game
        system = game and (await rulesets.sheet_type(services, caller, game)).name
    system = system or SheetType.name
    kind = services.games.sheets.get(system) or type_named(
        await rulesets.sheet_types(services, caller), system
    )
    async with changing(services, caller) as change:
        sheet = await change.create(checked_sheet_name(name), kind.name, kind.blank())
        return await finish(change, sheet, Text("sheet-created", name=sheet.name))


async def use(services: Services, caller: Caller, name: str) -> Sheet:
    async with services.database.writing(*caller.owner_ids) as store:
        sheet = _require_owner(caller, await lookup.find(store, caller, name))
        if sheet.in_bestiary:
            raise Refusal("bestiary-not-active", name=sheet.name)
        await lookup.note_use(store, caller, sheet, services.clock())
    return sheet


async def rename(services: Services, caller: Caller, name: str, new_name: str) -> Changed:
    async with changing(services, caller) as change:
        old = await lookup.find(change.store, caller, name)
        sheet = await change.alter(old, replace(old, name=checked_sheet_name(new_name)))
        return await finish(change, sheet, Text("sheet-renamed", old=old.name, name=sheet.name))


async def give(
    services: Services, caller: Caller, name: str, user_id: int, user_name: str
) -> Changed:
    caller.place.server()
    async with changing(services, caller, user_id) as change:
        old = await lookup.find(change.store, caller, name)
        if old.owner_id == user_id:
            raise Refusal("sheet-already-theirs", name=old.name, user=mention(user_id))
        given = replace(old, owner_id=user_id, owner_name=user_name, in_bestiary=False)
        sheet = await change.alter(old, given)
        told = Text("sheet-given", name=sheet.name, user=mention(user_id))
        private = all([await lookup.is_private(change.store, caller, s) for s in (old, sheet)])
        await change.log_sheets(told, private=private)
    return Changed(sheet, told, private)


async def delete(services: Services, caller: Caller, sheet_id: int) -> Changed:
    async with changing(services, caller) as change:
        sheet = _require_owner(caller, await lookup.by_id(change.store, caller, sheet_id))
        await change.delete(sheet)
        return await finish(change, sheet, Text("sheet-deleted", name=sheet.name))


async def deletable(services: Services, caller: Caller, name: str) -> Sheet:
    return _require_owner(caller, await lookup.read(services, caller, name))


def _require_owner(caller: Caller, sheet: Sheet) -> Sheet:
    if sheet.owner_id != caller.id:
        raise Refusal("sheet-owner-only", name=sheet.name, owner=sheet.owner_name)
    return sheet


async def set_field(
    services: Services, caller: Caller, name: str, field: str, typed: str
) -> Changed:
    """`+2` and `-3` adjust a value that is there; `=` sets whatever follows it."""
    async with changing(services, caller) as change:
        sheet = await lookup.find(change.store, caller, name)
        kind, typed = await change.type_of(sheet), plain_sign(typed)
        field = checked_field(field)
        field = kind.find(sheet.content, field) or field
        if changed := await _set_counter(change, sheet, field, typed):
            return changed
        old = kind.fields(sheet.content).get(field) or _derived(kind, sheet.content, field)
        if old is None or not typed.startswith(("+", "-", "−", "–")):
            changed = await _set(change, sheet, field, typed.removeprefix("="))
            field, value = _stored(kind, changed.sheet.content, field)
            is_counter = field in counters.counters_of(changed.sheet.content)
            is_fraction = _FRACTION.fullmatch(value) and not is_counter
            return replace(changed, fraction=fingerprint(field, value) if is_fraction else None)
        typed = checked_value(field, typed)
        if not (value := (is_number(typed) and kind.adjusted(old, typed)) or ""):
            label, shown = kind.worded(sheet.content).get(field, (field, old))
            raise Refusal(
                "field-cannot-adjust", name=label, old=_shown(shown), typed=_shown(f"={typed}")
            )
        if old.startswith("+") and value[0].isdigit():  # A bonus stays one: `+3` is not `3`.
            value = f"+{value}"
        changed = await _set(change, sheet, field, value, old)
        mark = fingerprint(*_stored(kind, changed.sheet.content, field))
        return replace(changed, adjustment=(mark, typed))


async def _set_counter(change: Change, sheet: Sheet, field: str, typed: str) -> Changed | None:
    """If the field is a counter or its maximum, or these are temporary hit points."""
    content, kind = sheet.content, await change.type_of(sheet)
    counter = counters.counters_of(content).get(field)
    if counter is None and field == counters.hit_points_field(content):
        is_temporary = name_key(typed).rpartition(" ")[2] in counters.TEMPORARY
        counter = counters.hit_points(content) if is_temporary else None
    if counter and not _is_dice_for_a_copy(content, counter, typed):
        return await counter_changes.change_by(change, sheet, counter, typed)
    if not counter and (counter := counters.whose_maximum(kind, content, field)):
        return await counter_changes.with_maximum(
            change, sheet, counter.field, typed.removeprefix("=")
        )
    return None


def _is_dice_for_a_copy(content: Content, counter: Counter, typed: str) -> bool:
    """Hit points without a rule can be set to a formula, such as a monster's `2d8+2`."""
    is_ruled = any(rule.field == counter.field for rule in content.counters)
    is_amount = re.match(r"[-+−–=]|[0-9 /]+(?: [^\W\d]+)?$", typed)
    return not (is_ruled or is_amount) and bool(re.search(r"@|[^\W\d][0-9]", typed))


async def set_instead(
    services: Services, caller: Caller, sheet_id: int, mark: str, value: str
) -> Changed:
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        for field, current in (await change.type_of(sheet)).fields(sheet.content).items():
            if fingerprint(field, current) == mark:
                return await _set(change, sheet, field, value)
    raise Refusal("field-changed-since")


async def unset_field(services: Services, caller: Caller, name: str, typed: str) -> Changed:
    async with changing(services, caller) as change:
        sheet = await lookup.find(change.store, caller, name)
        kind = await change.type_of(sheet)
        attacks = sheet.content.attacks
        others = tuple(each for each in attacks if name_key(each.name) != name_key(typed))
        if others != attacks:  # It goes first, and a field of its name the next time.
            sheet = await change.fill(sheet, replace(sheet.content, attacks=others))
            return await finish(change, sheet, Text("attack-removed", sheet=sheet.name, name=typed))
        if (field := kind.find(sheet.content, typed.strip().removeprefix("@"))) is None:
            raise UnknownName("field-unknown", typed, kind.fields(sheet.content))
        label, _ = kind.worded(sheet.content).get(field, (field, ""))
        before = counters.counters_of(sheet.content).get(field)
        sheet = await change.fill(sheet, kind.without_field(sheet.content, field))
        told = Text("field-unset", sheet=sheet.name, name=label)
        if after := counters.counters_of(sheet.content).get(field):  # The game's own starts afresh.
            values = counters.told(before, after)
            told = Text("field-set", sheet=sheet.name, name=label, values=values)
        return await finish(change, sheet, told)


async def rewrite(
    services: Services, caller: Caller, sheet_id: int, mark: str, text: str
) -> Changed:
    """Make the sheet's fields those of a form that was opened when it had this fingerprint."""
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        if fingerprint(sheet.content) != mark:
            raise Refusal("sheet-changed-since", name=sheet.name)
        kind = await change.type_of(sheet)
        content = _rewritten(kind, sheet.content, checked_fields(kind, _parse_form(text)))
        return await _edited(change, kind, sheet, content)


async def fill_in(
    services: Services, caller: Caller, sheet_id: int, mark: str, shown: str, text: str
) -> Changed:
    """From the form of the group `shown`. A value left as it was stays worked out, if it was."""
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        kind, content = await change.type_of(sheet), sheet.content
        if fingerprint(before := form_values(kind, content, shown)) != mark:
            raise Refusal("sheet-changed-since", name=sheet.name)
        entered = checked_fields(kind, _parse_form(text))
        typed = {kind.find(content, name) or name: value for name, value in entered.items()}
        for field in before.keys() - typed.keys():
            content = kind.without_field(content, field)
        for field, value in typed.items():
            if value != before.get(field):
                content = kind.with_field(content, field, value)
        return await _edited(change, kind, sheet, content)


async def choose(
    services: Services, caller: Caller, sheet_id: int, field: str, options: Sequence[str]
) -> Changed:
    """For a field that is picked from a list."""
    async with changing(services, caller) as change:
        sheet = await lookup.by_id(change.store, caller, sheet_id)
        kind = await change.type_of(sheet)
        content = kind.without_field(sheet.content, field)
        content = kind.with_field(content, field, ", ".join(options)) if options else content
        return await _edited(change, kind, sheet, content)


def form_values(kind: SheetType, content: Content, shown: str) -> dict[str, str]:
    """What the form of a group holds, or that of the counters."""
    if shown == COUNTERS:
        return {name: content.fields[name] for name in counters.counters_of(content)}
    if (group := next((each for each in kind.groups(content) if each.id == shown), None)) is None:
        raise Refusal("panel-stale")
    return {k: str(value) for k, (_, value) in group.fields.items() if k not in group.options}


async def _edited(change: Change, kind: SheetType, sheet: Sheet, content: Content) -> Changed:
    fields, sheet = differences(kind, sheet.content, content), await change.fill(sheet, content)
    if fields:
        return await finish(change, sheet, Text("sheet-edited", name=sheet.name, fields=fields))
    unchanged = await finish(change, sheet, Text("sheet-unchanged", name=sheet.name))
    return replace(unchanged, private=True)


def checked_fields(kind: SheetType, pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A field with no value is left out, as a blank on a printed sheet would be."""
    fields: dict[str, str] = {}
    seen: dict[str, str] = {}
    for typed_name, typed in dict.fromkeys(pairs):
        if not typed.strip():
            continue
        name = checked_field(typed_name)
        value = checked_value(name, typed)
        if (key := kind.key(name)) not in seen:
            seen[key], fields[name] = value, value
        elif seen[key] != value:
            raise Refusal("field-twice", name=name)
        if len(fields) > 2 * MAX_FIELDS:  # A game's own fields come on top of the free ones.
            raise Refusal("field-too-many", limit=MAX_FIELDS)
    return fields


def with_fields(
    kind: SheetType, content: Content, fields: dict[str, str], *, exported: bool = False
) -> Content:
    """`content.own` with these fields, and no other free ones.

    The game sees each without the other free fields, or it might search them all every time.
    """
    with_field = kind.with_exported_field if exported else kind.with_field
    own, free = content.own, dict[str, str]()
    current = {kind.key(name): (name, old) for name, old in kind.fields(Content(own=own)).items()}
    for typed, value in fields.items():
        name, old = current.get(kind.key(typed), (typed, None))
        if value != old:
            alone = with_field(Content(own=own), name, value)
            own = alone.own
            free |= alone.fields
        if len(free) > MAX_FIELDS:
            raise Refusal("field-too-many", limit=MAX_FIELDS)
    return replace(content, fields=free, own=own)


def differences(kind: SheetType, old: Content, new: Content) -> Words | None:
    """The names of the fields that differ, if any do."""
    before, after = kind.worded(old), kind.worded(new)
    touched = [
        label
        for name, (label, _) in {**before, **after}.items()
        if before.get(name) != after.get(name)
    ]
    return first_few(touched) or None


def first_few(names: Sequence[Words]) -> Words:
    return join(", ", abridged(names, _NAMED))


def _rewritten(kind: SheetType, content: Content, fields: dict[str, str]) -> Content:
    kept = {kind.key(name) for name in fields}
    content = replace(content, fields={})  # Set afresh, they take the form's order and spelling.
    for name in list(kind.fields(content)):
        if kind.key(name) not in kept:
            content = kind.without_field(content, name)
    return with_fields(kind, content, fields)


def _parse_form(text: str) -> Iterable[tuple[str, str]]:
    for line in filter(str.strip, text.splitlines()):
        name, colon, value = line.replace("：", ":", ":" not in line).partition(":")
        if not colon or not 0 < len(name.strip()) <= MAX_NAME:
            raise Refusal("field-line", line=_shown(line))
        yield name, value


async def _set(
    change: Change, sheet: Sheet, field: str, typed: str, old: str | None = None
) -> Changed:
    kind = await change.type_of(sheet)
    _, before = kind.worded(sheet.content).get(field, (field, old))
    content = kind.with_field(sheet.content, field, checked_value(field, typed))
    sheet = await change.fill(sheet, content)
    field, _ = _stored(kind, sheet.content, field)
    label, new = kind.worded(sheet.content).get(field, (field, ""))
    values = join(" → ", (_shown(before) if before and before != new else None, _shown(new)))
    told = Text("field-set", sheet=sheet.name, name=label, values=values)
    return await finish(change, sheet, told)


def _stored(kind: SheetType, content: Content, field: str) -> tuple[str, str]:
    """The game may have tidied both the name and the value."""
    name = kind.find(content, field) or field
    return name, kind.fields(content).get(name, "")


def _derived(kind: SheetType, content: Content, field: str) -> str | None:
    values = kind.derived(content)
    return next((values[name] for name in values if kind.key(name) == kind.key(field)), None)


def _shown(value: Words) -> Words:
    return code(shorten(value, _SHOWN)) if isinstance(value, str) else value
