"""A character as `field: value` lines, for copying one in and for the edit form."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.values import whole_number
from bot.games.solar.rules import effects, growth
from bot.games.solar.rules.character import (
    BOXES,
    MAX_POOL,
    MAX_RANK,
    MAX_RESULT,
    MAX_XP,
    Character,
    Effect,
    Gift,
    LedgerEntry,
    Path,
    Skill,
)
from bot.games.solar.rules.terms import (
    GIFTS,
    ORIGINS,
    PATHS,
    POOLS,
    TRANSFORMED,
    Pool,
    checked_term,
    listed_pool,
    listed_skill,
    pool_of,
)

HEADINGS = {
    "Origin": "Herkunft",
    "XP": "EP",
    "Harm": "Schaden",
    "Gifts": "Gaben",
    "Paths": "Pfade",
    "Effects": "Effekte",
    "Support": "Unterstützung",
}
_HEADING = {name_key(each): name for name, german in HEADINGS.items() for each in (name, german)}
_HEADING |= {"gift": "Gifts", "gabe": "Gifts", "path": "Paths", "pfad": "Paths"}
_RANK_AND_POOL = re.compile(r"([-+]?[0-9]+) \(?([^\W\d]+)\)?")
_WITH_DETAILS = re.compile(r"([^(]+?) ?(?:\((.*)\))?")
_ITEM = re.compile(r"(?:[^;,(]|\((?:[^()]|\([^()]*\))*\)|\()+")
_QUALITY = "+1"


def field_name(typed: str) -> str | None:
    """The English name of one of the game's own fields."""
    pool = POOLS.find(typed)
    return _HEADING.get(name_key(typed)) or (pool.title() if pool else listed_skill(typed))


def fields(character: Character) -> dict[str, str]:
    lists = {
        "Harm": (f"{box} {pool.title()}" for box, pool in enumerate(character.harm, 1) if pool),
        "Gifts": map(gift_text, character.gifts),
        "Paths": (_detailed(each.name, each.note, *each.custom_awards) for each in character.paths),
        "Effects": (
            _detailed(each.name, each.value, each.pool.title(), _QUALITY * each.quality)
            for each in character.effects
        ),
    }
    found = {
        "Origin": character.origin,
        **{each.name: _rank_text(each) for each in character.skills},
        **{pool.title(): f"{each.left}/{each.size}" for pool, each in character.pools.items()},
        **{name: "; ".join(items) for name, items in lists.items()},
        "Support": character.support.helper if character.support else "",
        "XP": str(character.xp),
    }
    return {name: value for name, value in found.items() if value}


def with_field(character: Character, typed: str, value: str) -> Character | None:
    """`None` if it is not the game's business, and so a free field."""
    name = field_name(typed) or typed
    if setter := _SETTERS.get(name):
        return setter(character, value)
    if POOLS.find(name):
        return _with_pool(character, pool_of(name), value)
    ranked = _RANK_AND_POOL.fullmatch(value)
    given = Pool(found) if ranked and (found := POOLS.find(ranked[2])) else None
    known = character.find_skill(name)
    pool = listed_pool(name) or given or (known.pool if known else None)
    if pool is None or name == TRANSFORMED:
        return None
    rank = whole_number(name, ranked[1] if ranked and given is pool else value, 0, MAX_RANK)
    return character.with_skill(
        Skill(name if listed_pool(name) else checked_term(name), pool, rank)
    )


def without_field(character: Character, name: str) -> Character:
    if name in HEADINGS:
        return _SETTERS[name](character, "0" if name == "XP" else "")
    if POOLS.find(name):
        return character.with_pool(pool_of(name), 0, 0)
    if (skill := character.skill(name)).passive:
        return character.with_skill(replace(skill, rank=0))
    return replace(character, skills=tuple(each for each in character.skills if each != skill))


def adjusted(value: str, amount: int) -> str | None:
    """A pool's points, up to its size, or a custom skill's rank."""
    if reserve := re.fullmatch("([0-9]+)/([0-9]+)", value):
        return f"{min(int(reserve[1]) + amount, int(reserve[2]))}/{reserve[2]}"
    if (ranked := _RANK_AND_POOL.fullmatch(value)) and POOLS.find(ranked[2]):
        return f"{int(ranked[1]) + amount} {ranked[2]}"
    return None


def items(text: str) -> Iterator[str]:
    """Split at commas and semicolons, but not within brackets."""
    return filter(None, map(str.strip, _ITEM.findall(text)))


def _detailed(name: str, *details: object) -> str:
    listed = ", ".join(str(each) for each in details if each)
    return f"{name} ({listed})" if listed else name


def _details(text: str) -> tuple[str, list[str]]:
    if not (found := _WITH_DETAILS.fullmatch(text)):
        raise Refusal("solar-bad-item", item=text[:100])
    return found[1], list(items(found[2] or ""))


def _rank_text(skill: Skill) -> str:
    return str(skill.rank) if listed_pool(skill.name) else f"{skill.rank} {skill.pool.title()}"


def gift_text(gift: Gift) -> str:
    return _detailed(gift.name, gift.note, *gift.skills, gift.pool and gift.pool.title(), gift.cost)


def _with_pool(character: Character, pool: Pool, value: str) -> Character:
    left, _, size = map(str.strip, value.partition("/"))
    most = whole_number(pool.title(), size or left, 0, MAX_POOL)
    return character.with_pool(pool, whole_number(pool.title(), left, 0, most), most)


def _with_xp(character: Character, value: str) -> Character:
    difference = whole_number("XP", value, 0, MAX_XP) - character.xp
    return character.with_xp(LedgerEntry(difference, "set")) if difference else character


def _with_harm(character: Character, value: str) -> Character:
    boxes: dict[int, Pool] = {}
    for item in items(value):
        if not (found := _RANK_AND_POOL.fullmatch(item)):
            raise Refusal("solar-bad-harm", item=item[:100])
        boxes[whole_number("Harm", found[1], 1, BOXES)] = pool_of(found[2])
    return replace(character, harm=tuple(boxes.get(box) for box in range(1, BOXES + 1)))


def _with_gifts(character: Character, value: str) -> Character:
    character = replace(character, gifts=())
    for item in items(value):
        character = growth.with_gift(character, _gift(item))
    return character


def _gift(item: str) -> Gift:
    typed, details = _details(item)
    name = GIFTS.name(typed)
    entry = GIFTS.get(name)
    details = [part for each in details for part in _cost_and_pool(each)]
    numbers = [each for each in details if each.isdecimal()]
    pools = [each for each in details if POOLS.find(each)]
    others = [each for each in details if each not in (*numbers, *pools)]
    if entry and entry.note and others:  # The skill is listed or comes last; the rest is the note.
        others.sort(key=lambda each: listed_skill(each) is not None)
    note = checked_term(others.pop(0)) if entry and entry.note and others else ""
    skills = tuple(sorted({listed_skill(each) or checked_term(each) for each in others}))
    cost = whole_number(name, numbers[0], 0, MAX_POOL) if numbers else 0
    gift = Gift(name, skills, pool_of(pools[0]) if pools else None, note, cost)
    if len(numbers) > 1 or len(pools) > 1 or not is_well_bound(gift):
        raise Refusal("solar-bad-binding", item=item[:100])
    return gift


def _cost_and_pool(detail: str) -> tuple[str, ...]:
    """The sheet shows them as one, in `Talent (halo, 1 Reason)`."""
    found = _RANK_AND_POOL.fullmatch(detail)
    return (found[1], found[2]) if found and POOLS.find(found[2]) else (detail,)


def is_well_bound(gift: Gift) -> bool:
    if (entry := GIFTS.get(gift.name)) is None or gift.name == "Talent":
        return len(gift.skills) <= 1 and (gift.pool is not None or not (gift.cost or entry))
    allowed = all(map(entry.suits, gift.skills))
    shape = (len(gift.skills), gift.pool is not None, bool(gift.note), gift.cost)
    return allowed and shape == (entry.skills, entry.pool, entry.note, 0)


def _with_paths(character: Character, value: str) -> Character:
    character = replace(character, paths=())
    for typed, details in map(_details, items(value)):
        name = PATHS.name(typed)
        numbers = [] if PATHS.get(name) else [each for each in details if each.isdecimal()]
        note = " ".join(each for each in details if each not in numbers)
        awards = tuple(dict.fromkeys(whole_number(name, each, 1, MAX_POOL) for each in numbers[:3]))
        character = growth.with_path(character, Path(name, note and checked_term(note), awards))
    return character


def _with_effects(character: Character, value: str) -> Character:
    character = replace(character, effects=())
    for item in items(value):
        name, details = _details(item)
        if len(details) < 2 or details[2:] not in ([], [_QUALITY]):
            raise Refusal("solar-bad-effect", item=item[:100])
        worth = whole_number(name, details[0], 1, MAX_RESULT)
        effect = Effect(checked_term(name), worth, pool_of(details[1]), _QUALITY in details[2:])
        character = effects.receive(character, effect)
    return character


def _with_support(character: Character, value: str) -> Character:
    if value:
        raise Refusal("solar-support-is-rolled")
    return replace(character, support=None)


_SETTERS: dict[str, Callable[[Character, str], Character]] = {
    "Origin": lambda character, value: replace(character, origin=value and ORIGINS.name(value)),
    "XP": _with_xp,
    "Harm": _with_harm,
    "Gifts": _with_gifts,
    "Paths": _with_paths,
    "Effects": _with_effects,
    "Support": _with_support,
}
