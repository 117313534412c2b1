"""A character's `field: value` lines in the reader's language, which read back as they are."""

from bot.core.markdown import Markup
from bot.core.text import Joined, Words, join
from bot.games.solar.rules import written
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.terms import (
    GIFTS,
    HEADINGS,
    ORIGINS,
    PATHS,
    Pool,
    listed_pool,
    skill_words,
)
from bot.games.solar.rules.traits import Effect, Gift, Path
from bot.games.solar.rules.written_lists import QUALITY


def worded(character: Character) -> dict[str, tuple[Words, Words]]:
    """By the English name under which `written.fields` has each."""
    names = {
        **{each.name: skill_words(each.name) for each in character.skills},
        **{pool.title(): pool.words for pool in Pool},
        **{each: HEADINGS.words(each) for each in HEADINGS},
    }
    values = _values(character)
    return {
        name: (names[name], values.get(name, value))
        for name, value in written.fields(character).items()
    }


def _values(character: Character) -> dict[str, Words]:
    custom = (each for each in character.skills if not listed_pool(each.name))
    harm = (_in_pool(box, pool) for box, pool in enumerate(character.harm, 1) if pool)
    return {
        **{each.name: _in_pool(each.rank, each.pool) for each in custom},
        "Origin": ORIGINS.words(character.origin),
        "Harm": join("; ", harm),
        "Gifts": join("; ", map(_gift, character.gifts)),
        "Paths": join("; ", map(_path, character.paths)),
        "Effects": join("; ", map(_effect, character.effects)),
    }


def _in_pool(number: int, pool: Pool) -> Words:
    return join(" ", (Markup(number), pool.words))


def _gift(gift: Gift) -> Words:
    skills, pool = map(skill_words, gift.skills), gift.pool.words if gift.pool else None
    return _detailed(GIFTS.words(gift.name), gift.note, *skills, pool, str(gift.cost or ""))


def _path(path: Path) -> Words:
    return _detailed(PATHS.words(path.name), path.note, *map(str, path.custom_awards))


def _effect(effect: Effect) -> Words:
    return _detailed(effect.name, str(effect.value), effect.pool.words, QUALITY * effect.quality)


def _detailed(name: Words, *details: Words | None) -> Words:
    listed = join(", ", details)
    return Joined("", (name, Markup(" ("), listed, Markup(")"))) if listed else name
