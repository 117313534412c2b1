"""Choosing a skill, a gift with what it is bound to, or a path; and what to spend XP on."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules import growth
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.dialogue import DONE, OTHER, OTHER_LANGUAGE, Among, Dialogue, ask
from bot.games.solar.rules.glossary import checked_term
from bot.games.solar.rules.terms import (
    GIFTS,
    LANGUAGE,
    PATHS,
    SKILLS,
    TRANSFORMED,
    Pool,
    language,
    learnable_skills,
    listed_pool,
    listed_skill,
    skill_words,
)
from bot.games.solar.rules.traits import MAX_RANK, Gift, Path, Skill
from bot.games.solar.rules.written import field_name

_YES, _NO = "yes", "no"


def talent_cost(scale: int, *, enviable: bool, needs_check: bool) -> int:
    return scale + enviable - needs_check


def new_skill(character: Character, topic: str) -> Dialogue[Skill]:
    name = yield from ask(character, topic, Among.SKILLS, unknown_skills(character))
    return (yield from named_skill(character, name))


def unknown_skills(character: Character) -> list[str]:
    return [
        *(name for name in learnable_skills() if not character.find_skill(name)),
        OTHER_LANGUAGE,
        OTHER,
    ]


def named_skill(character: Character, name: str) -> Dialogue[Skill]:
    if name == OTHER:
        typed = yield from ask(character, "skill-name")
        is_a_language = SKILLS.find(typed) == LANGUAGE
        name = OTHER_LANGUAGE if is_a_language else listed_skill(typed) or checked_term(typed)
    if name == OTHER_LANGUAGE:
        name = language((yield from ask(character, "tongue")))
    if (
        character.find_skill(name)
        or name == TRANSFORMED
        or (field_name(name) and not listed_pool(name))
    ):
        raise Refusal("solar-skill-known", skill=skill_words(name))
    return Skill(name, listed_pool(name) or (yield from _pool(character, "skill-pool")))


def new_gift(character: Character) -> Dialogue[Gift]:
    # A gift that is bound to something can be learned again for something else.
    unknown = (name for name in GIFTS if Gift(name) not in character.gifts)
    name = yield from ask(character, "gift", Among.GIFTS, (*unknown, OTHER))
    if name == OTHER:
        name = GIFTS.name((yield from ask(character, "gift-name")))
    if (entry := GIFTS.get(name)) is None:
        cost = int((yield from ask(character, "gift-cost", Among.NUMBERS, range(6))))
        return Gift(
            name, pool=(yield from _pool(character, "paying-pool")) if cost else None, cost=cost
        )
    gift = Gift(name)
    for _ in range(entry.skills):
        skill = yield from _own_skill(character, gift)
        gift = replace(gift, skills=tuple(sorted((*gift.skills, skill))))
    if entry.note:
        gift = replace(gift, note=checked_term((yield from ask(character, f"note-{name.lower()}"))))
    if entry.pool:
        taken = [character.skill(skill).pool for skill in gift.skills]
        pools = (pool for pool in Pool if pool not in taken)
        gift = replace(
            gift, pool=Pool((yield from ask(character, "gift-pool", Among.POOLS, pools)))
        )
    return (yield from _talent(character, gift)) if name == "Talent" else gift


def new_path(character: Character) -> Dialogue[Path]:
    closed = (*character.paths, *character.barred)
    open_ = (name for name in PATHS if Path(name) not in closed)
    name = yield from ask(character, "path", Among.PATHS, (*open_, OTHER))
    if name == OTHER:
        name = PATHS.name((yield from ask(character, "path-name")))
    if (entry := PATHS.get(name)) is None:
        awards = yield from ask(character, "path-awards", Among.NUMBERS, ("1, 3", "1, 2, 5"))
        return Path(name, custom_awards=tuple(map(int, awards.split(","))))
    return Path(name, checked_term((yield from ask(character, "path-note"))) if entry.note else "")


def purchase(character: Character) -> Dialogue[growth.Purchase | None]:
    kinds = ["raise", "pool", "skill", "gift", *([] if character.summoned else ["path"]), DONE]
    match (yield from ask(character, "spend", Among.WORDS, kinds)):
        case "raise":
            raisable = (each.name for each in character.skills if each.rank < MAX_RANK)
            return growth.RaiseSkill((yield from ask(character, "raise", Among.RAISES, raisable)))
        case "pool":
            return growth.RaisePool(
                Pool((yield from ask(character, "pool", Among.POOL_RAISES, Pool)))
            )
        case "skill":
            return growth.LearnSkill((yield from new_skill(character, "new-skill")))
        case "gift":
            return growth.LearnGift((yield from new_gift(character)))
        case "path":
            return growth.TakePath((yield from new_path(character)))
    return None


def _pool(character: Character, topic: str) -> Dialogue[Pool]:
    return Pool((yield from ask(character, topic, Among.POOLS, Pool)))


def _own_skill(character: Character, gift: Gift) -> Dialogue[str]:
    names = (each.name for each in character.skills if each.name not in gift.skills)
    fitting = (name for name in names if GIFTS[gift.name].suits(name))
    topic = "second-skill" if gift.skills else "gift-skill"
    return (yield from ask(character, topic, Among.SKILLS, fitting))


def _talent(character: Character, gift: Gift) -> Dialogue[Gift]:
    scales = ("trick", "useful", "sweeping")
    scale = scales.index((yield from ask(character, "talent-scale", Among.WORDS, scales))) + 1
    enviable = (yield from ask(character, "talent-enviable", Among.WORDS, (_NO, _YES))) == _YES
    needs_check = (yield from ask(character, "talent-check", Among.WORDS, (_NO, _YES))) == _YES
    skills = ((yield from _own_skill(character, gift)),) if needs_check else ()
    return replace(
        gift, skills=skills, cost=talent_cost(scale, enviable=enviable, needs_check=needs_check)
    )
