"""A sheet brought up to date from a file, with what has happened at the table kept."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.core.damage import MAX_ATTACKS, SheetAttack
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.text import bold, lines
from bot.table.sheets import attacks, counters
from bot.table.sheets.editing import with_fields
from bot.table.sheets.files import Imported
from bot.table.sheets.sheet import MAX_SHEET_MACROS, Content, Sheet
from bot.table.sheets.types import SheetType, SheetTypes, type_or_generic
from bot.table.sheets.writing import SheetChange


def updated(types: SheetTypes, old: Sheet, new: Imported) -> Sheet:
    """The file decides fields, maxima and its attacks. The sheet keeps the rest.

    A whole character also decides which of the game's fields are worked out again.
    """
    keeps_game = new.is_partial and old.system != SheetType.name
    system = old.system if keeps_game else new.system
    kind, own_kind = type_or_generic(types, system), type_or_generic(types, new.system)
    new = replace(new, content=_with_hit_points_of(kind, old.content, new.content))
    before = _with_fields_renamed(kind, old.content, new.content)
    given = _new_fields(kind, own_kind, before, new)
    held = counters.counters_of(before)
    replaced = set(map(kind.key, given))
    kept = {
        name: value
        for name, value in before.fields.items()
        if kind.key(name) not in replaced
        and (new.is_partial or name in held or not kind.shows(name))
    }
    own = old.content.own if new.is_partial and system == old.system else new.content.own
    base = with_fields(kind, Content(own=own), given, exported=not new.is_partial)
    fields = {**kept, **base.fields}
    rules = {each.field: each for each in (*before.counters, *new.content.counters)}
    macros = {name_key(each.name): each for each in (*new.content.macros, *before.macros)}
    if len(macros) > MAX_SHEET_MACROS:
        raise Refusal("import-too-many-macros", limit=MAX_SHEET_MACROS)
    after = Content(
        {name: fields[name] for name in (*before.fields, *fields) if name in fields},
        base.own,
        tuple(rules.values()),
        tuple(macros.values()),
        attacks.with_attacks(before, _attacks_that_fit(before, new)).attacks,
    )
    if not _is_as_written(old, after):
        after = _with_counts(before, counters.settled(kind, before, after))
    return replace(old, system=system, content=after)


def _attacks_that_fit(before: Content, new: Imported) -> list[SheetAttack]:
    """A caster's file can fill the menu by itself, and that must not stop a level-up."""
    held = {name_key(each.name) for each in before.attacks}
    more = [each for each in new.content.attacks if name_key(each.name) not in held]
    return [each for each in new.content.attacks if each not in more[MAX_ATTACKS - len(held) :]]


def changes(types: SheetTypes, pairs: Sequence[tuple[Sheet, Imported]]) -> list[SheetChange]:
    """For a worker process: what saving each would change. A new sheet has no id, and is blank."""
    made = []
    for old, new in pairs:
        try:
            # Refuses too many, since a batch's answer would not name those left out.
            attacks.with_attacks(old.content, new.content.attacks)
            after = updated(types, old, new) if old.id else _created(types, old, new)
        except Refusal as refusal:
            refusal.text = lines(bold(new.name), refusal.text)
            raise
        if after != old or not old.id:
            made.append(SheetChange(old if old.id else None, after))
    return made


def _created(types: SheetTypes, blank: Sheet, new: Imported) -> Sheet:
    content = new.content
    if not _is_as_written(blank, content):
        content = counters.settled(type_or_generic(types, new.system), Content(), content)
    return replace(blank, content=content)


def _is_as_written(sheet: Sheet, content: Content) -> bool:
    """A monster needs none of its game's counters, and its hit points may be dice."""
    field = counters.hit_points_field(content)
    has_dice = field is not None and not counters.numbers_in(content.fields[field])
    return not content.counters and (sheet.in_bestiary or has_dice)


def _with_hit_points_of(kind: SheetType, old: Content, new: Content) -> Content:
    """Under the game's name for them, also if the file has only their maximum."""
    written, own = counters.hit_points_field(new), counters.games_hit_points(kind)
    if written is None:
        full = [v for name, v in new.fields.items() if counters.is_maximum_of_hit_points(name)]
        field = own or counters.hit_points_field(old)
        return replace(new, fields={**new.fields, field: full[0]}) if field and full else new
    fields = {(own or k) if k == written else k: value for k, value in new.fields.items()}
    return replace(new, fields=fields)


def _with_fields_renamed(kind: SheetType, old: Content, new: Content) -> Content:
    """With each field named as the game or the file names it."""
    in_file = {kind.key(name): name for name in new.fields}
    names = {name: in_file.get(kind.key(name), name) for name in old.fields}
    if was := counters.hit_points_field(old):
        names[was] = counters.hit_points_field(new) or counters.games_hit_points(kind) or was
    renamed = {name: kind.find(Content(), each) or each for name, each in names.items()}
    return replace(
        old,
        fields={renamed[name]: value for name, value in old.fields.items()},
        counters=tuple(replace(e, field=renamed.get(e.field, e.field)) for e in old.counters),
    )


def _new_fields(
    kind: SheetType, own_kind: SheetType, before: Content, new: Imported
) -> dict[str, str]:
    """The file's fields. A bare number is a counter's maximum, unless a formula gives that."""
    blank = own_kind.fields(own_kind.blank()) if new.is_partial else {}
    fields = own_kind.fields(new.content) if new.is_partial else new.content.fields
    held, own, declared = counters.counters_of(before), counters.counters_of(new.content), {}
    with suppress(Refusal):
        declared = {**kind.counters(before)}
    formulas = {each.field for each in before.counters if each.has_formula}
    formulas |= {name for name, each in declared.items() if each.full is not None}
    given = {}
    for name, value in fields.items():
        field = kind.find(Content(), name) or name
        if field in held and value.isdecimal():
            full = own[name].full if name in own else int(value)
            value = before.fields[field] if field in formulas else f"{value}/{full}"
        if blank.get(name) != value:
            given[name] = value
    return given


def _with_counts(before: Content, after: Content) -> Content:
    """Each counter stands where it stood. One that was full is full."""
    now = counters.counters_of(after)
    for field, old in counters.counters_of(before).items():
        if (new := now.get(field)) and old.full:
            left = new.full if old.left == old.full else min(old.left, new.full)
            after = counters.with_counter(after, replace(new, left=left, temp=old.temp))
    return after
