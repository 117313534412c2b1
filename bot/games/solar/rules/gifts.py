"""The gifts that are used on their own: Contacts, Destruction, talents and custom gifts."""

import re
from dataclasses import replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import checks
from bot.games.solar.rules.attempts import Attempt, Fee, Options
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.magic import Use, Used, require_no_dice
from bot.games.solar.rules.purse import Purse
from bot.games.solar.rules.terms import GIFTS, Pool, UnknownTerm
from bot.games.solar.rules.traits import Gift


def find_gift(character: Character, typed: str) -> Gift:
    """A talent also answers to its description."""
    key, name = name_key(typed), name_key(GIFTS.find(typed) or typed)
    talents = [each for each in character.gifts if each.name == "Talent"]
    found = [each for each in character.gifts if name_key(each.name) in (key, name)]
    found = [each for each in talents if name_key(each.note) == key] or found
    if len(found) > 1 and found[0] in talents and name == "talent":
        raise Refusal("solar-which-talent")
    if found:
        return found[0]
    if listed := GIFTS.find(typed):
        return character.require(listed)
    raise UnknownTerm("solar-unknown-gift", typed, character.gift_spellings)


def call_on_contacts(character: Character, split: str) -> Used:
    """`split` is the points from Vigor, Instinct and Reason, such as `2/0/1`."""
    points = [int(each) for each in re.findall("[0-9]{1,3}", split)]
    if len(points) != len(Pool) or sum(points) != GIFTS["Contacts"].cost:
        raise Refusal("solar-contacts-split")
    purse = Purse(character)
    for pool, share in zip(Pool, points, strict=True):
        purse.pay("Contacts", pool, share)
    return Used(purse.character, costs=tuple(purse.costs))


def show_talent(
    character: Character, gift: Gift, attempt: Attempt, dice: Dice, options: Options
) -> Used:
    """A talent or a custom gift: its cost, and its check if it has one."""
    pool = gift.pool or Pool.REASON
    if gift.skills:
        attempt = replace(attempt, skill=gift.skills[0])
        return Used(
            *checks.make(character, attempt, dice, options, [Fee(gift.name, gift.cost, pool)])
        )
    require_no_dice(attempt)
    purse = Purse(character)
    purse.pay(gift.name, pool, gift.cost)
    return Used(purse.character, costs=tuple(purse.costs))


def effects_named(use: Use) -> list[str]:
    return [name.strip() for name in use.about.split(",") if name.strip()]


def destroy(
    character: Character, use: Use, target: Character, dice: Dice, options: Options
) -> Used:
    """The effects named, in that order, or else the target's strongest first."""
    aimed = list(dict.fromkeys(map(target.effect, effects_named(use))))
    if not (aimed := aimed or sorted(target.effects, key=lambda each: -each.value)):
        raise Refusal("solar-nothing-to-destroy")
    chosen = character.skill(use.attempt.skill).name if use.attempt.skill else None
    attempt = replace(use.attempt, skill=chosen or character.require("Destruction").skills[0])
    character.require("Destruction", attempt.skill)
    cost, skill = GIFTS["Destruction"].cost, character.skill(attempt.skill)
    checks.plan(character, attempt, options, [Fee("Destruction", cost)])
    character, check = checks.make(character, attempt, dice, options)
    purse, destroyed = Purse(character), []
    for effect in aimed[: check.result]:
        if purse.left(purse.pool_for(skill, cost, attempt.pool)) >= cost:
            purse.pay_for(skill, "Destruction", cost, attempt.pool)
            target = target.with_effect(effect, None)
            destroyed.append(effect.name)
    check = replace(check, costs=(*check.costs, *purse.costs))
    return Used(purse.character, check, target=target, effects=tuple(destroyed))
