"""Experience: earned on paths, and spent on skills, pools, gifts and new paths."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.text import Words, join
from bot.games.solar.rules.character import (
    MAX_GIFTS,
    MAX_PATHS,
    MAX_POOL,
    MAX_RANK,
    Character,
    Gift,
    LedgerEntry,
    Path,
    Skill,
    limited,
)
from bot.games.solar.rules.terms import (
    GIFTS,
    PATHS,
    Pool,
    UnknownTerm,
    name_and_details,
    skill_words,
)

ADVANCE = 5
STARTING_XP = 25
TURNING_XP = 10


@dataclass(frozen=True)
class RaiseSkill:
    """Buys one more rank."""

    skill: str
    kind: Literal["raise"] = "raise"


@dataclass(frozen=True)
class RaisePool:
    """Buys one more point of a pool's size."""

    pool: Pool
    kind: Literal["pool"] = "pool"


@dataclass(frozen=True)
class LearnSkill:
    """Adds a skill at rank 0, which is free."""

    skill: Skill
    kind: Literal["skill"] = "skill"


@dataclass(frozen=True)
class LearnGift:
    """Buys a gift or spell."""

    gift: Gift
    kind: Literal["gift"] = "gift"


@dataclass(frozen=True)
class TakePath:
    """Buys a further way of earning XP."""

    path: Path
    kind: Literal["path"] = "path"


Purchase: TypeAlias = RaiseSkill | RaisePool | LearnSkill | LearnGift | TakePath


def price(character: Character, purchase: Purchase) -> int:
    match purchase:
        case RaiseSkill():
            return ADVANCE * (character.skill(purchase.skill).rank + 1)
        case RaisePool():
            return ADVANCE * (1 + character.pools[purchase.pool].size // 10)
        case LearnSkill():
            return 0
    return ADVANCE


def needs_approval(character: Character, purchase: Purchase) -> bool:
    return not character.fresh and isinstance(purchase, LearnSkill | LearnGift)


def buy(character: Character, purchase: Purchase, *, gms_share: bool = False) -> Character:
    """`gms_share` spends the GM's half of a summoned being's advances."""
    cost = price(character, purchase)
    grown, entry = _apply_purchase(character, purchase)
    if not gms_share:
        return grown.with_xp(replace(entry, xp=-cost))
    paid = replace(grown, xp=grown.gm_xp).with_xp(replace(entry, xp=-cost))
    return replace(paid, xp=grown.xp, gm_xp=paid.xp)


def require_raisable(character: Character, skill: Skill) -> None:
    if skill.rank >= MAX_RANK or skill not in character.skills:
        raise Refusal("solar-rank-highest", skill=skill_words(skill.name))


def with_gift(character: Character, gift: Gift) -> Character:
    if any(replace(each, cost=0) == replace(gift, cost=0) for each in character.gifts):
        raise Refusal("solar-gift-known", gift=GIFTS.words(gift.name))
    return replace(character, gifts=limited((*character.gifts, gift), MAX_GIFTS))


def with_path(character: Character, path: Path) -> Character:
    if character.summoned:
        raise Refusal("solar-summoned-no-paths")
    if path.key in (each.key for each in character.barred):
        raise Refusal("solar-path-barred", path=path_words(path))
    if path.key in (each.key for each in character.paths):
        raise Refusal("solar-path-taken", path=path_words(path))
    return replace(character, paths=limited((*character.paths, path), MAX_PATHS))


def earn(character: Character, path: Path, xp: int) -> Character:
    if xp not in path.awards:
        amounts = join(", ", map(str, path.awards))
        raise Refusal("solar-no-such-award", path=path_words(path), amounts=amounts)
    return replace(character.with_xp(LedgerEntry(xp, "path", path.name)), fresh=False)


def turn_from(character: Character, path: Path) -> Character:
    paths = tuple(each for each in character.paths if each != path)
    turned = replace(character, paths=paths, barred=(*character.barred, path), fresh=False)
    return turned.with_xp(LedgerEntry(TURNING_XP, "turned", path.name))


def unbar(character: Character, path: Path) -> Character:
    return replace(character, barred=tuple(each for each in character.barred if each != path))


def find_path(paths: tuple[Path, ...], typed: str) -> Path:
    """By name, or as `Faith (Orcus)`. One path needs no name."""
    name, note = name_and_details(typed)
    is_own = any(each.key[0] == name_key(name) for each in paths)
    key = name_key(name if is_own else PATHS.find(name) or name)
    found = [
        each for each in paths if key in ("", each.key[0]) and name_key(note) in ("", each.key[1])
    ]
    found = [each for each in found if each.key == (key, name_key(note))] or found
    if len(found) == 1:
        return found[0]
    if found or not key:
        raise Refusal("solar-which-path" if found else "solar-no-path")
    known = (spelling for each in paths for spelling in PATHS.spellings_of(each.name))
    raise UnknownTerm("solar-unknown-path", typed, known)


def path_words(path: Path) -> Words:
    return join(" ", (PATHS.words(path.name), f"({path.note})" if path.note else None))


def _apply_purchase(character: Character, purchase: Purchase) -> tuple[Character, LedgerEntry]:
    match purchase:
        case RaiseSkill():
            skill = character.skill(purchase.skill)
            require_raisable(character, skill)
            raised = replace(skill, rank=skill.rank + 1)
            return character.with_skill(raised), LedgerEntry(0, "skill", skill.name)
        case LearnSkill(skill):
            if character.find_skill(skill.name):
                raise Refusal("solar-skill-known", skill=skill_words(skill.name))
            return character.with_skill(skill), LedgerEntry(0, "skill", skill.name)
        case RaisePool(pool):
            points = character.pools[pool]
            if points.size == MAX_POOL:
                raise Refusal("solar-too-many", limit=MAX_POOL)
            grown = character.with_pool(pool, points.left + 1, points.size + 1)
            return grown, LedgerEntry(0, "pool", pool)
        case LearnGift(gift):
            return with_gift(character, gift), LedgerEntry(0, "gift", gift.name)
        case TakePath(path):
            return with_path(character, path), LedgerEntry(0, "new-path", path.name)
