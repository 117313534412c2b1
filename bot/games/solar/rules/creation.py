"""Making a character, in the order of the rulebook."""

from dataclasses import replace

from bot.games.solar.rules import choosing, growth
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.dialogue import DONE, OTHER, Among, Dialogue, ask
from bot.games.solar.rules.terms import ORIGINS, PASSIVE, Pool, listed_pool
from bot.games.solar.rules.traits import LedgerEntry, Skill

POOL_POINTS = 10
_SKILLS = (("best-skill", 2), ("good-skill-1", 1), ("good-skill-2", 1), ("good-skill-3", 1))
_ORIGIN_SKILLS = 5


def creation() -> Dialogue[Character]:
    character = Character(fresh=True)
    for topic, rank in _SKILLS:
        skill = yield from choosing.new_skill(character, topic)
        character = character.with_skill(replace(skill, rank=rank))
    character = yield from _pools(character)
    character = yield from _origin(character)
    for rank in (2, 1):
        unranked = (name for name in PASSIVE.values() if not character.skill(name).rank)
        name = yield from ask(character, f"passive-{rank}", Among.SKILLS, unranked)
        character = character.with_skill(replace(character.skill(name), rank=rank))
    character = growth.with_gift(character, (yield from choosing.new_gift(character)))
    character = growth.with_path(character, (yield from choosing.new_path(character)))
    return character.with_xp(LedgerEntry(growth.STARTING_XP, "start"))


def _pools(character: Character) -> Dialogue[Character]:
    """Each pool gets at least one point, and the last gets what is left."""
    left = POOL_POINTS
    for pool, others in ((Pool.VIGOR, 2), (Pool.INSTINCT, 1)):
        size = int(
            (yield from ask(character, f"size-{pool}", Among.NUMBERS, range(1, left - others + 1)))
        )
        character, left = character.with_pool(pool, size, size), left - size
    return character.with_pool(Pool.REASON, left, left)


def _origin(character: Character) -> Dialogue[Character]:
    name = yield from ask(character, "origin", Among.ORIGINS, (*ORIGINS, OTHER))
    if name == OTHER:
        name = ORIGINS.name((yield from ask(character, "origin-name")))
    character = replace(character, origin=name)
    if entry := ORIGINS.get(name):
        for skill in entry.skills:
            if (pool := listed_pool(skill)) and not character.find_skill(skill):
                character = character.with_skill(Skill(skill, pool))
        return character
    for _ in range(_ORIGIN_SKILLS):
        name = yield from ask(
            character, "origin-skill", Among.SKILLS, (DONE, *choosing.unknown_skills(character))
        )
        if name == DONE:
            break
        character = character.with_skill((yield from choosing.named_skill(character, name)))
    return character
