"""Counters: fields with a current value and a maximum, such as hit points and spell slots.

A counter's field holds `20/38`, and a `CounterRule` marks it as no fraction. Hit points need no
rule, and may be two fields. Maxima are worked out when a sheet is saved, so reading needs no game.
"""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core.markdown import Markup
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.core.text import Words
from bot.dice import DiceError, Names
from bot.dice.evaluator import constant
from bot.dice.parser import parse
from bot.table.sheets.sheet import BY_THE_GAME, Content, CounterRule
from bot.table.sheets.types import LONG_REST, SheetType

MAX_COUNTERS = 100
MAX_VALUE = 1_000_000
MAX_FORMULA = 100
HIT_POINTS = (
    *("hp", "hit points", "kroppspoäng", "kp", "lebenspunkte", "хиты", "pontos de vida"),
    *("hitpoints", "träffpoäng", "trefferpunkte", "lep", "lp", "хп", "pv"),
)
"""If a sheet has several of these, the earliest counts."""
TEMPORARY = (
    *("temp", "tmp", "temporary", "temporär", "temporäre", "tillfällig", "tillfälliga"),
    *("врем", "временные", "временных", "temporário", "temporários"),
)
_MAXIMUM = ("max", "maximum", "maximale", "макс", "максимум", "máx", "máximo", "máximos")
_OUT_OF = re.compile(r"(-?[0-9]{1,7})(?:\s*[/／]\s*([0-9]{1,7})(?:\s+[^\W\d]+)*)?")
_TEMP_FIELD = "temp hp"


@dataclass(frozen=True)
class Counter:
    """A counter as it stands."""

    field: str
    left: int
    full: int
    reset: str = ""
    is_hit_points: bool = False
    temp: int = 0

    def plus(self, amount: int) -> "Counter":
        """Within 0 and the maximum. Temporary hit points go first."""
        absorbed = min(self.temp, max(-amount, 0))
        left = min(max(self.left + amount + absorbed, 0), self.full)
        return replace(self, left=left, temp=self.temp - absorbed)


def _bare(name: str) -> str:
    return re.sub(r"[\s._-]", "", name_key(name))


def _compounds(names: Iterable[str], words: Iterable[str]) -> list[str]:
    return [each for n in names for w in words for each in (f"{n} {w}", f"{w} {n}")]


_OF_HIT_POINTS = Glossary(
    {
        "hp max": _compounds(HIT_POINTS, _MAXIMUM),
        _TEMP_FIELD: ["thp", *_compounds(HIT_POINTS, TEMPORARY)],
    },
    _bare,
)


def numbers_in(value: str) -> tuple[int, int | None] | None:
    """Of `20/38` or `20`."""
    found = _OUT_OF.fullmatch(value)
    return (int(found[1]), int(found[2]) if found[2] else None) if found else None


def hit_points_field(content: Content) -> str | None:
    names = {name_key(name): name for name in content.fields}
    return next((names[each] for each in HIT_POINTS if each in names), None)


def games_hit_points(kind: SheetType) -> str | None:
    """The counter that its game gives every sheet for them, if there is one."""
    return next((each for each in kind.counters(kind.blank()) if each in HIT_POINTS), None)


def counters_of(content: Content) -> dict[str, Counter]:
    """By field, hit points first."""
    rules, health = {rule.field: rule for rule in content.counters}, hit_points_field(content)
    found = {}
    for field in dict.fromkeys(filter(None, (health, *rules))):
        left, full = numbers_in(content.fields.get(field, "")) or (None, None)
        is_health, temp = field == health, 0
        if is_health:
            full = _number_in(content, "hp max") if full is None else full
            temp = _number_in(content, _TEMP_FIELD) or 0
        if left is not None and full is not None:
            reset = rules[field].reset if field in rules else LONG_REST
            found[field] = Counter(field, max(left, 0), max(left, full), reset, is_health, temp)
    return found


def hit_points(content: Content) -> Counter | None:
    """Also of a bare number, which is then taken to be full."""
    if (field := hit_points_field(content)) is None:
        return None
    if counter := counters_of(content).get(field):
        return counter
    if (numbers := numbers_in(content.fields[field])) is None:
        return None
    left, temp = max(numbers[0], 0), _number_in(content, _TEMP_FIELD) or 0
    return Counter(field, left, max(left, 1), LONG_REST, True, temp)


def with_counter(content: Content, counter: Counter) -> Content:
    """Written as the sheet wrote it."""
    fields, written = {**content.fields}, f"{counter.left}/{counter.full}"
    if counter.is_hit_points:
        maximum, temp = _field_of(content, "hp max"), _field_of(content, _TEMP_FIELD)
        is_ruled = any(rule.field == counter.field for rule in content.counters)
        if maximum and _number_in(content, "hp max") is not None:
            fields[maximum] = str(counter.full)
            written = written if is_ruled or "/" in fields[counter.field] else str(counter.left)
        if counter.temp or (temp and temp != _TEMP_FIELD):
            fields[temp or _TEMP_FIELD] = str(counter.temp)
        else:
            fields.pop(_TEMP_FIELD, None)
    return replace(content, fields=fields | {counter.field: written})


def spent(name: Words, counter: Counter, amount: int) -> Counter:
    """Like `Counter.plus`, but only hit points can lose more than is there."""
    if counter.left + amount < 0 and not counter.is_hit_points:
        raise Refusal("counter-short", name=name, left=counter.left, wanted=-amount)
    return counter.plus(amount)


def told(before: Counter | None, after: Counter) -> Words:
    """Such as `20 → 15 / 38`."""

    def current(counter: Counter) -> str:
        return f"{counter.left} (+{counter.temp})" if counter.temp else str(counter.left)

    earlier = f"{current(before)} → " if before and current(before) != current(after) else ""
    return Markup(f"{earlier}{current(after)} / {after.full}")


def is_part_of_a_counter(field: str, counters: Mapping[str, Counter]) -> bool:
    """Whether a counter's line shows this field already."""
    has_hit_points = any(each.is_hit_points for each in counters.values())
    return field in counters or bool(has_hit_points and _OF_HIT_POINTS.find(field))


def can_count(kind: SheetType, content: Content, field: str) -> bool:
    """Not what the game needs, nor the maximum or the temporary part of hit points."""
    return kind.is_free(content, field) and not _OF_HIT_POINTS.find(field)


def is_maximum_of_hit_points(field: str) -> bool:
    return _OF_HIT_POINTS.find(field) == "hp max"


def whose_maximum(kind: SheetType, content: Content, typed: str) -> Counter | None:
    """The counter of which this name, such as `maxhp` or `arrows max`, means the maximum."""
    bare = _bare(typed)
    stems = {cut(word) for cut in (bare.removeprefix, bare.removesuffix) for word in _MAXIMUM}
    stems.discard(bare)
    for counter in counters_of(content).values() if stems else ():
        is_health = counter.is_hit_points and is_maximum_of_hit_points(typed)
        if is_health or stems.intersection(map(_bare, kind.spellings(counter.field))):
            return counter
    return None


def notation_of(kind: SheetType, content: Content) -> dict[str, str]:
    """What each `@field` stands for. A counter is its current value, and `@{hp max}` the most."""
    values = {**kind.notation(content)}
    for counter in counters_of(content).values():
        left, full = str(counter.left), str(counter.full)
        for key in kind.spellings(counter.field):
            values |= {key: left, f"{key} max": full}
        if counter.is_hit_points:
            others = {"hp": left, _TEMP_FIELD: str(counter.temp)}
            values = others | dict.fromkeys(("maxhp", "max hp", "hp max"), full) | values
    return values


def maximum_of(values: Mapping[str, str], name: Words, text: str) -> int:
    """A whole number, from a formula of fields."""
    if len(text) > MAX_FORMULA:
        raise Refusal("field-too-long", name=name, limit=MAX_FORMULA)
    part, *others = parse(text, Names(values))
    value = None if others or part.label or part.target else constant(part.expression)
    if value is None or not 0 <= value <= MAX_VALUE:
        raise Refusal("counter-maximum", name=name, limit=MAX_VALUE)
    return math.floor(value)


def follows_other_fields(kind: SheetType, content: Content, field: str, formula: str) -> bool:
    """One that names its own counter would give another maximum after each change."""
    own = {field, _field_of(content, "hp max") if field == hit_points_field(content) else None}
    others = replace(content, fields={k: v for k, v in content.fields.items() if k not in own})
    try:
        parse(formula, Names(notation_of(kind, others)))
    except DiceError:
        return False
    return True


def settled(kind: SheetType, before: Content, after: Content) -> Content:
    """With each counter's maximum worked out afresh, after a change to any field."""
    declared = kind.counters(after)
    if not (declared or after.counters):
        return after
    rules = {rule.field: rule for rule in after.counters if rule.field in after.fields}
    for field, each in declared.items():
        rules.setdefault(field, CounterRule(field, BY_THE_GAME, each.reset))
    if len(rules) > MAX_COUNTERS:
        raise Refusal("counter-too-many", limit=MAX_COUNTERS)
    earlier, fields, values = counters_of(before), {**after.fields}, notation_of(kind, after)
    starts = starts_of(kind, before)
    for field, rule in rules.items():
        left, written = _written(after, field)
        own, old = declared.get(field), earlier.get(field)
        full = own.full if own and rule.max == BY_THE_GAME else _worked_out(values, rule)
        is_typed_over = written not in (None, full, old and old.full)
        if full is None or is_typed_over:
            rules[field] = rule if full is None else replace(rule, max="")
            full = written if written is not None else (old and old.full) or left or 0
        start = own.start if own and own.start is not None else full
        if left is None or (old and start == full and left == old.left == old.full == written):
            left = start  # One that was full stays so when its formula gives more.
        elif old and left == old.left == starts.get(field):
            left = start  # As Sanity follows POW, until it has changed.
        elif left > full and not (old and left == old.left):
            raise Refusal("counter-range", name=kind.label(field), full=full)
        fields[field] = f"{min(left, full):d}/{full:d}"  # A formula may give True for 1.
    after = replace(after, fields=fields, counters=tuple(rules.values()))
    health = hit_points(after)
    return with_counter(after, health) if health and health.field in rules else after


def starts_of(kind: SheetType, content: Content) -> dict[str, int | None]:
    """None if the game's formulas fail on this sheet, so that a change can still mend it."""
    with suppress(Refusal):
        return {field: each.start for field, each in kind.counters(content).items()}
    return {}


def _written(content: Content, field: str) -> tuple[int | None, int | None]:
    """The current value and the maximum, as far as the sheet gives them."""
    if field not in content.fields:
        return None, None
    if (numbers := numbers_in(content.fields[field])) is None or numbers[0] < 0:
        raise Refusal("counter-value", name=field)
    left, full = numbers
    if full is None and field == hit_points_field(content):
        full = _number_in(content, "hp max")
    if full is not None and not left <= full <= MAX_VALUE:
        raise Refusal("counter-range", name=field, full=min(full, MAX_VALUE))
    return left, full


def _worked_out(values: Mapping[str, str], rule: CounterRule) -> int | None:
    """A formula whose field is gone leaves the maximum as it is."""
    if rule.has_formula:
        with suppress(DiceError):
            return maximum_of(values, rule.field, rule.max)
    return None


def _field_of(content: Content, term: str) -> str | None:
    return next((name for name in content.fields if _OF_HIT_POINTS.find(name) == term), None)


def _number_in(content: Content, term: str) -> int | None:
    value = content.fields.get(_field_of(content, term) or "", "")
    return int(value) if re.fullmatch(r"\+?[0-9]{1,7}", value) else None
