"""A character as `field: value` lines. One from a file is held to what could be typed so."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace

from bot.core.fields import whole_number
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.solar.rules import advancement, effects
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
from bot.games.solar.rules.gifts import DELAYED
from bot.games.solar.rules.harm import with_box
from bot.games.solar.rules.terms import (
    GIFTS,
    HEADINGS,
    ORIGINS,
    PASSIVE,
    PATHS,
    POOLS,
    TRANSFORMED,
    Pool,
    checked_term,
    is_translation,
    listed_pool,
    listed_skill,
    pool_of,
    skill_words,
    tongue_of,
)

NUMBER_AND_POOL = re.compile(r"([-+]?[0-9]+) \(?([^\W\d]+)\)?")
QUALITY = "+1"
_WITH_DETAILS = re.compile(r"([^(]+?) ?(?:\((.*)\))?")
_ITEM = re.compile(r"(?:[^;,(]|\((?:[^()]|\([^()]*\))*\)|\()+")
_SKILL = re.compile(r"(.+?):? ([0-9]+(?: \S+)?)")


def field_name(typed: str) -> str | None:
    """The English name of one of the game's own fields."""
    pool = POOLS.find(typed)
    return HEADINGS.find(typed) or (pool.title() if pool else listed_skill(typed))


def fields(character: Character) -> dict[str, str]:
    lists = {
        "Harm": (f"{box} {pool.title()}" for box, pool in character.marks.items()),
        "Gifts": map(_gift_text, character.gifts),
        "Paths": map(_path_text, character.paths),
        "Effects": map(_effect_text, character.effects),
    }
    found = {
        "Origin": character.origin,
        **{each.name: _rank_text(each) for each in character.skills},
        **{pool.title(): f"{each.left}/{each.size}" for pool, each in character.pools.items()},
        **{name: "; ".join(items) for name, items in lists.items()},
        "Support": f"{character.support.dice:+}" if character.support else "",
        "XP": str(character.xp),
    }
    return {name: value for name, value in found.items() if value}


def _gift_text(gift: Gift) -> str:
    return _detailed(gift.name, gift.note, *gift.skills, gift.pool and gift.pool.title(), gift.cost)


def _detailed(name: str, *details: object) -> str:
    listed = ", ".join(str(each) for each in details if each)
    return f"{name} ({listed})" if listed else name


def _path_text(path: Path) -> str:
    return _detailed(path.name, path.note, *path.custom_awards)


def _effect_text(effect: Effect) -> str:
    return _detailed(effect.name, effect.value, effect.pool.title(), QUALITY * effect.quality)


def _rank_text(skill: Skill) -> str:
    return str(skill.rank) if listed_pool(skill.name) else f"{skill.rank} {skill.pool.title()}"


def with_field(character: Character, typed: str, value: str) -> Character | None:
    """`None` if it is not the game's business, and so a free field."""
    name = own.name if (own := character.own_skill(typed)) else field_name(typed) or typed
    if setter := _SETTERS.get(name):
        return setter(character, value)
    if name.lower() in POOLS:
        return _with_pool(character, pool_of(name), value)
    ranked = NUMBER_AND_POOL.fullmatch(value)
    given = Pool(found) if ranked and (found := POOLS.find(ranked[2])) else None
    known = character.find_skill(name)
    pool = listed_pool(name) or given or (known.pool if known else None)
    if pool is None or name == TRANSFORMED:
        return None
    number = ranked[1] if ranked and given is pool else value
    rank = whole_number(skill_words(name), number, 0, MAX_RANK)
    name = name if listed_pool(name) else checked_term(name)
    return character.with_skill(Skill(name, pool, rank))


def _with_pool(character: Character, pool: Pool, value: str) -> Character:
    left, _, size = map(str.strip, value.partition("/"))
    most = whole_number(pool.words, size or left, 0, MAX_POOL)
    return character.with_pool(pool, whole_number(pool.words, left, 0, most), most)


def without_field(character: Character, name: str) -> Character:
    if name in HEADINGS:
        return _SETTERS[name](character, "0" if name == "XP" else "")
    if name.lower() in POOLS:
        return character.with_pool(pool_of(name), 0, 0)
    if (skill := character.skill(name)).passive:
        return character.with_skill(replace(skill, rank=0))
    return replace(character, skills=tuple(each for each in character.skills if each != skill))


def adjusted(value: str, amount: int) -> str | None:
    """A pool's points, up to its size, or a custom skill's rank."""
    if points := re.fullmatch("([0-9]+)/([0-9]+)", value):
        return f"{min(int(points[1]) + amount, int(points[2]))}/{points[2]}"
    if (ranked := NUMBER_AND_POOL.fullmatch(value)) and POOLS.find(ranked[2]):
        return f"{int(ranked[1]) + amount} {ranked[2]}"
    return None


def items(text: str) -> Iterator[str]:
    """Split at commas and semicolons, but not within brackets."""
    return filter(None, map(str.strip, _ITEM.findall(text)))


def parse_npc(group: str, skills: str, pools: str, passive: str, gifts: str) -> Character:
    """`Fighting 1, Alchemy 2 Reason`; `3/2/1`; `1/0/0`; `Mighty Blow (Fighting)`"""
    character = Character(group=group)
    pairs = [*_triple([*Pool], pools), *_triple([*PASSIVE.values()], passive), ("Gifts", gifts)]
    for item in items(skills):
        found = _SKILL.fullmatch(item)
        pairs.append((found[1], found[2]) if found else (item, "0"))
    for name, value in pairs:
        if (changed := with_field(character, name, value)) is None:
            raise Refusal("solar-npc-skill", name=name[:100])
        character = changed
    return character


def _triple(names: list[str], typed: str) -> list[tuple[str, str]]:
    values = re.split("[/, ]+", typed.strip())
    if len(values) != len(names):
        raise Refusal("solar-npc-triple", typed=typed[:100])
    return list(zip(names, values, strict=True))


def validate_terms(character: Character) -> None:
    if origin := character.origin:
        _require(origin, _is_stored_as(origin, ORIGINS.name(origin)))
    for skill in character.skills:
        _require(skill.name, _is_skill(skill))
    for gift in character.gifts:
        _check_gift(gift)
    for path in (*character.paths, *character.barred):
        _require(path.name, _is_path(path))
    for effect in (*character.effects, *character.fading):
        _require(effect.name, _is_effect(effect))
    for pending in character.pending:
        _require(pending.spell, pending.spell in DELAYED)
    for held in (character.effects, character.fading):
        _require_once((each.name, name_key(each.name)) for each in held)
    _require_once((each.name, each.key) for each in character.paths)
    _require_once((each.name, each) for each in character.gifts)


def _require(item: str, is_sound: bool) -> None:
    if not is_sound:
        raise Refusal("solar-bad-import", item=item)


def _is_stored_as(name: str, listed: str) -> bool:
    """A custom term, or a custom language's tongue, may happen to translate a listed one."""
    own = tongue_of(name) or name
    return name == listed or (is_translation(own) and _is_term(own))


def _is_term(text: str) -> bool:
    return checked_term(text) == text


def _is_skill(skill: Skill) -> bool:
    if listed_pool(skill.name) is None:
        return _is_term(skill.name) and (is_translation(skill.name) or not field_name(skill.name))
    is_spelt_right = _is_stored_as(skill.name, listed_skill(skill.name) or skill.name)
    return is_spelt_right and skill.pool is listed_pool(skill.name) and skill.name != TRANSFORMED


def _check_gift(gift: Gift) -> None:
    _require(gift.name, _is_stored_as(gift.name, GIFTS.name(gift.name)))
    _require(gift.note, not gift.note or _is_term(gift.note))
    for skill in gift.skills:
        _require(skill, _is_stored_as(skill, listed_skill(skill) or checked_term(skill)))
    if not _is_well_bound(gift) or len(set(gift.skills)) < len(gift.skills):
        raise Refusal("solar-bad-binding", item=_gift_text(gift))


def _is_well_bound(gift: Gift) -> bool:
    if (entry := GIFTS.entries.get(gift.name)) is None or gift.name == "Talent":
        return len(gift.skills) <= 1 and (gift.pool is not None or not (gift.cost or entry))
    allowed = all(map(entry.suits, gift.skills))
    shape = (len(gift.skills), gift.pool is not None, bool(gift.note), gift.cost)
    return allowed and shape == (entry.skills, entry.pool, entry.note, 0)


def _is_path(path: Path) -> bool:
    pays = len(set(path.awards) - {0}) == len(path.awards)
    return (
        pays
        and _is_stored_as(path.name, PATHS.name(path.name))
        and (not path.note or _is_term(path.note))
    )


def _is_effect(effect: Effect) -> bool:
    return effect.value > 0 and _is_term(effect.name)


def _require_once(named_keys: Iterable[tuple[str, Hashable]]) -> None:
    seen = set()
    for name, key in named_keys:
        _require(name, key not in seen)
        seen.add(key)


def _with_xp(character: Character, value: str) -> Character:
    difference = whole_number(HEADINGS.words("XP"), value, 0, MAX_XP) - character.xp
    return character.with_xp(LedgerEntry(difference, "set")) if difference else character


def _with_harm(character: Character, value: str) -> Character:
    boxes: dict[int, Pool] = {}
    for item in items(value):
        if not (found := NUMBER_AND_POOL.fullmatch(item)):
            raise Refusal("solar-bad-harm", item=item[:100])
        boxes[whole_number(HEADINGS.words("Harm"), found[1], 1, BOXES)] = pool_of(found[2])
    for box, pool in enumerate(character.harm, 1):
        if boxes.get(box) is not pool:
            character = with_box(character, box, boxes.get(box))
    return character


def _with_gifts(character: Character, value: str) -> Character:
    held = {_gift_text(each): each for each in character.gifts}
    character = replace(character, gifts=())
    for item in items(value):
        character = advancement.with_gift(character, held.get(item) or _gift(item))
    return character


def _gift(item: str) -> Gift:
    typed, details = _details(item)
    name = GIFTS.name(typed)
    entry = GIFTS.entries.get(name)
    details = [part for each in details for part in _cost_and_pool(each)]
    numbers = [each for each in details if each.isdecimal()]
    pools = [each for each in details if POOLS.find(each)]
    others = [each for each in details if each not in (*numbers, *pools)]
    if entry and entry.note and others:  # The skill is listed or comes last; the rest is the note.
        others.sort(key=lambda each: listed_skill(each) is not None)
    note = checked_term(others.pop(0)) if entry and entry.note and others else ""
    skills = tuple(sorted({listed_skill(each) or checked_term(each) for each in others}))
    cost = whole_number(GIFTS.words(name), numbers[0], 0, MAX_POOL) if numbers else 0
    gift = Gift(name, skills, pool_of(pools[0]) if pools else None, note, cost)
    if len(numbers) > 1 or len(pools) > 1 or not _is_well_bound(gift):
        raise Refusal("solar-bad-binding", item=item[:100])
    return gift


def _details(text: str) -> tuple[str, list[str]]:
    if not (found := _WITH_DETAILS.fullmatch(text)):
        raise Refusal("solar-bad-item", item=text[:100])
    return found[1], list(items(found[2] or ""))


def _cost_and_pool(detail: str) -> tuple[str, ...]:
    """The sheet shows them as one, in `Talent (halo, 1 Reason)`."""
    found = NUMBER_AND_POOL.fullmatch(detail)
    return (found[1], found[2]) if found and POOLS.find(found[2]) else (detail,)


def _with_paths(character: Character, value: str) -> Character:
    held = {_path_text(each): each for each in character.paths}
    character = replace(character, paths=())
    for item in items(value):
        character = advancement.with_path(character, held.get(item) or _path(item))
    return character


def _path(item: str) -> Path:
    typed, details = _details(item)
    name = PATHS.name(typed)
    numbers = [] if name in PATHS else [each for each in details if each.isdecimal()]
    note = " ".join(each for each in details if each not in numbers)
    awards = tuple(dict.fromkeys(whole_number(name, each, 1, MAX_POOL) for each in numbers[:3]))
    return Path(name, note and checked_term(note), awards)


def _with_effects(character: Character, value: str) -> Character:
    character = replace(character, effects=())
    for item in items(value):
        name, details = _details(item)
        if len(details) < 2 or details[2:] not in ([], [QUALITY]):
            raise Refusal("solar-bad-effect", item=item[:100])
        worth = whole_number(name, details[0], 1, MAX_RESULT)
        effect = Effect(checked_term(name), worth, pool_of(details[1]), QUALITY in details[2:])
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
