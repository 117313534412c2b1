"""Effects, and the refresh that ends them."""

from dataclasses import replace
from itertools import count

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import checks
from bot.games.solar.rules.character import EFFECT, MAX_EFFECTS, Character, Effect, Payer, limited
from bot.games.solar.rules.checks import Attempt, Check, Options
from bot.games.solar.rules.terms import GIFTS, MAX_TERM, PASSIVE, Pool, checked_term

QUALITY_WORK = "Quality Work"
_REMEMBERED = 50


def record(payer: Payer, check: Check, name: str, token: str, *, quality: bool) -> Effect:
    """A pool point keeps a check's result. `token` tells the check from every other."""
    character = payer.character
    if token in character.recorded:
        raise Refusal("solar-already-recorded")
    skill = character.skill(check.skill)
    pool = payer.pool_for(skill, 1)
    payer.pay(EFFECT, pool, 1)
    if quality:
        payer.pay(QUALITY_WORK, Pool.REASON, quality_cost(character, skill.name))
    recorded = (*character.recorded[-_REMEMBERED:], token)
    effect = Effect(checked_term(name), check.result, pool, quality)
    payer.character = receive(replace(payer.character, recorded=recorded), effect)
    return payer.character.effects[-1]


def quality_cost(character: Character, skill: str) -> int:
    character.require(QUALITY_WORK, skill)
    return GIFTS.entries[QUALITY_WORK].cost


def receive(character: Character, effect: Effect) -> Character:
    """A second effect of one name gets a number."""
    taken = {name_key(each.name) for each in character.effects}
    names = (f"{effect.name[: MAX_TERM - 3].rstrip()} {number}" for number in count(2))
    name = effect.name
    while name_key(name) in taken:
        name = next(names)
    effects = (*character.effects, replace(effect, name=name))
    return replace(character, effects=limited(effects, MAX_EFFECTS))


def refresh(
    character: Character, pool: Pool, dice: Dice, options: Options
) -> tuple[Character, Check | None]:
    """Refill the pool. With Preparation, a passive check says how many effects stay for free."""
    fading = tuple(each for each in character.effects if each.pool is pool)
    staying = tuple(each for each in character.effects if each.pool is not pool)
    character = character.with_pool(pool, character.pools[pool].size)
    names = {name_key(each.name) for each in fading}
    # One restful scene may refill several pools, and the earlier ones' effects can still be kept.
    earlier = (each for each in character.fading if name_key(each.name) not in names)
    offered, free = (*earlier, *fading)[-MAX_EFFECTS:], character.kept_free
    check = None
    mortal = character.harm[-1]
    can_roll = mortal is None or character.pools[mortal].left > 0
    if fading and can_roll and character.bound("Preparation", pool=pool):
        unhelped = replace(character, support=None)
        rolled, check = checks.make(unhelped, Attempt(PASSIVE[pool]), dice, options)
        character = replace(rolled, support=character.support)
        free = (*(each for each in free if each is not pool), *[pool] * check.result)
    return replace(character, effects=staying, fading=offered, kept_free=free), check


def keep(payer: Payer, name: str) -> Effect:
    """Pay to bring back an effect that a refresh has ended."""
    character, key = payer.character, name_key(name)
    effect = next((each for each in character.fading if name_key(each.name) == key), None)
    if effect is None:
        raise Refusal("solar-effect-lapsed")
    free = list(character.kept_free)
    if effect.pool in free:
        free.remove(effect.pool)
    else:
        payer.pay(EFFECT, effect.pool, 1)
    fading = tuple(each for each in character.fading if each is not effect)
    left = replace(payer.character, fading=fading, kept_free=tuple(free))
    payer.character = receive(left, effect)
    return effect
