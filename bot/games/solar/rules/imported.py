"""A character from a file is held to what could have been typed."""

from collections.abc import Hashable, Iterable

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.glossary import checked_term
from bot.games.solar.rules.magic import DELAYED
from bot.games.solar.rules.terms import (
    GIFTS,
    ORIGINS,
    PATHS,
    TRANSFORMED,
    is_translation,
    listed_pool,
    listed_skill,
    tongue_of,
)
from bot.games.solar.rules.traits import Effect, Gift, Path, Skill
from bot.games.solar.rules.written import field_name
from bot.games.solar.rules.written_lists import gift_text, is_well_bound


def check_terms(character: Character) -> None:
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
    for effects in (character.effects, character.fading):
        _require_once((each.name, name_key(each.name)) for each in effects)
    _require_once((each.name, each.key) for each in character.paths)
    _require_once((each.name, each) for each in character.gifts)


def _require(item: str, is_sound: bool) -> None:
    if not is_sound:
        raise Refusal("solar-bad-import", item=item)


def _require_once(named_keys: Iterable[tuple[str, Hashable]]) -> None:
    seen = set()
    for name, key in named_keys:
        _require(name, key not in seen)
        seen.add(key)


def _is_term(text: str) -> bool:
    return checked_term(text) == text


def _is_stored_as(name: str, listed: str) -> bool:
    """A custom term, or a custom language's tongue, may happen to translate a listed one."""
    own = tongue_of(name) or name
    return name == listed or (is_translation(own) and _is_term(own))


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
    if not is_well_bound(gift) or len(set(gift.skills)) < len(gift.skills):
        raise Refusal("solar-bad-binding", item=gift_text(gift))


def _is_path(path: Path) -> bool:
    pays = len(set(path.awards) - {0}) == len(path.awards)
    return (
        pays
        and _is_stored_as(path.name, PATHS.name(path.name))
        and (not path.note or _is_term(path.note))
    )


def _is_effect(effect: Effect) -> bool:
    return effect.value > 0 and _is_term(effect.name)
