"""Spells and gifts that are used on their own, outside a conflict's declarations."""

import re
from dataclasses import dataclass, replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import checks, effects, harm
from bot.games.solar.rules.advancement import ADVANCE
from bot.games.solar.rules.character import (
    MAX_EFFECTS,
    Character,
    Cost,
    Effect,
    Gift,
    Payer,
    Pending,
    limited,
)
from bot.games.solar.rules.checks import Attempt, Check, Fee, Options
from bot.games.solar.rules.terms import GIFTS, SORCERY, Pool, UnknownTerm, checked_term

DELAYED = ("Eyes", "Transformation")
ADVANCES_PER_RESULT = 3


@dataclass(frozen=True)
class GiftUse:
    """What a player asks of a spell or gift."""

    gift: str
    attempt: Attempt
    about: str = ""
    way: str = ""
    count: int | None = None
    quality: bool = False
    target_id: int = 0
    visibility: str = "public"


@dataclass(frozen=True)
class GiftResult:
    """The characters after a spell or gift, and what it did."""

    user: Character
    check: Check | None = None
    costs: tuple[Cost, ...] = ()
    """If there was no check; otherwise the check has them."""
    target: Character | None = None
    healed: tuple[int, ...] = ()
    effects: tuple[str, ...] = ()
    """Those that were brewed or destroyed."""
    being: Character | None = None


def cast(
    caster: Character, use: GiftUse, target: Character | None, dice: Dice, options: Options
) -> GiftResult:
    """`target` is `None` when it is the caster."""
    fee = checks.spell_fee(caster, use.gift, use.way, use.count)
    attempt = replace(use.attempt, skill=SORCERY)
    if use.way == "end":
        return _change_back(caster)
    if use.gift in DELAYED or use.way == "poison":
        return _pay_only(caster, use, fee, attempt)
    if use.gift == "Alchemy":
        return _brew(caster, use, fee, target, dice, options)
    if use.gift == "Healing":
        return _heal(caster, use, target, dice, options)
    caster, check = checks.make(caster, attempt, dice, options, [fee])
    summons = use.gift == "Summoning" and check.result > 0
    return GiftResult(caster, check, being=_summoned_being(check.result) if summons else None)


def _change_back(caster: Character) -> GiftResult:
    if _own_shape(caster) == caster:
        raise Refusal("solar-not-transformed")
    return GiftResult(_own_shape(caster))


def _own_shape(caster: Character) -> Character:
    pending = tuple(each for each in caster.pending if each.spell != "Transformation")
    return replace(caster, shape=None, pending=pending)


def _pay_only(caster: Character, use: GiftUse, fee: Fee, attempt: Attempt) -> GiftResult:
    _require_no_dice(attempt)
    if use.gift == "Transformation":
        caster = _own_shape(caster)
    if use.gift in DELAYED:
        pending = (*caster.pending, Pending(use.gift, use.about, use.visibility))
        caster = replace(caster, pending=limited(pending, MAX_EFFECTS))
    payer = Payer(caster)
    payer.pay_for(caster.skill(SORCERY), use.gift, fee.points, attempt.pool)
    return GiftResult(payer.character, costs=tuple(payer.costs))


def _require_no_dice(attempt: Attempt) -> None:
    if attempt != Attempt(attempt.skill, pool=attempt.pool):
        raise Refusal("solar-no-roll-now")


def _brew(
    caster: Character,
    use: GiftUse,
    fee: Fee,
    drinker: Character | None,
    dice: Dice,
    options: Options,
) -> GiftResult:
    if not use.about:
        raise Refusal("solar-name-the-potion")
    potion, fees = Effect(checked_term(use.about), 1, Pool.REASON, use.quality), [fee]
    effects.receive(drinker or caster, potion)  # Refuses now if there would be no room for it.
    if use.quality:
        fees.append(Fee(effects.QUALITY_WORK, effects.quality_cost(caster, SORCERY), Pool.REASON))
    caster, check = checks.make(caster, replace(use.attempt, skill=SORCERY), dice, options, fees)
    if not check.result:
        return GiftResult(caster, check)
    holder = effects.receive(drinker or caster, replace(potion, value=check.result))
    used = GiftResult(caster, check, effects=(holder.effects[-1].name,))
    return replace(used, target=holder) if drinker else replace(used, user=holder)


def _heal(
    healer: Character, use: GiftUse, patient: Character | None, dice: Dice, options: Options
) -> GiftResult:
    if use.target_id in healer.tended:
        raise Refusal("solar-healed-already")
    if not (before := (patient or healer).marks):
        raise Refusal("solar-unharmed")
    healer, check = checks.make(healer, replace(use.attempt, skill=SORCERY), dice, options)
    healer = replace(healer, tended=(*healer.tended, use.target_id))
    healed = harm.heal_up_to(patient or healer, check.result)
    used = GiftResult(healer, check, healed=tuple(box for box in before if box <= check.result))
    return replace(used, target=healed) if patient else replace(used, user=healed)


def find_pending(caster: Character, spell: str) -> Pending:
    """The oldest waiting spell, or the oldest of this name or digest."""
    for pending in caster.pending:
        if spell in ("", pending.spell, pending.digest):
            return pending
    raise Refusal("solar-nothing-pending")


def resolve(
    caster: Character, pending: Pending, attempt: Attempt, dice: Dice, options: Options
) -> GiftResult:
    """Roll a spell that was paid for earlier."""
    at = caster.pending.index(pending)
    caster, check = checks.make(caster, replace(attempt, skill=SORCERY), dice, options)
    caster = replace(caster, pending=caster.pending[:at] + caster.pending[at + 1 :])
    if pending.spell == "Transformation":
        caster = replace(caster, shape=check.result)
    return GiftResult(caster, check)


def _summoned_being(result: int) -> Character:
    """The GM spends half of its advances, and an odd one."""
    advances = ADVANCES_PER_RESULT * result
    players = advances // 2
    return Character(
        xp=players * ADVANCE, gm_xp=(advances - players) * ADVANCE, fresh=True, summoned=True
    )


def find_spell(character: Character, typed: str) -> str:
    name = GIFTS.find(typed)
    if name is None or not GIFTS.entries[name].is_spell:
        raise UnknownTerm("solar-unknown-spell", typed, character.gift_spellings)
    return name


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


def call_on_contacts(character: Character, split: str) -> GiftResult:
    """`split` is the points from Vigor, Instinct and Reason, such as `2/0/1`."""
    points = [int(each) for each in re.findall("[0-9]{1,3}", split)]
    if len(points) != len(Pool) or sum(points) != GIFTS.entries["Contacts"].cost:
        raise Refusal("solar-contacts-split")
    payer = Payer(character)
    for pool, share in zip(Pool, points, strict=True):
        payer.pay("Contacts", pool, share)
    return GiftResult(payer.character, costs=tuple(payer.costs))


def use_talent(
    character: Character, gift: Gift, attempt: Attempt, dice: Dice, options: Options
) -> GiftResult:
    """A talent or a custom gift: its cost, and its check if it has one."""
    pool = gift.pool or Pool.REASON
    if gift.skills:
        attempt = replace(attempt, skill=gift.skills[0])
        fees = [Fee(gift.name, gift.cost, pool)]
        return GiftResult(*checks.make(character, attempt, dice, options, fees))
    _require_no_dice(attempt)
    payer = Payer(character)
    payer.pay(gift.name, pool, gift.cost)
    return GiftResult(payer.character, costs=tuple(payer.costs))


def effects_named(use: GiftUse) -> list[str]:
    return [name.strip() for name in use.about.split(",") if name.strip()]


def destroy(
    character: Character, use: GiftUse, target: Character, dice: Dice, options: Options
) -> GiftResult:
    """The effects named, in that order, or else the target's strongest first."""
    aimed = list(dict.fromkeys(map(target.effect, effects_named(use))))
    if not (aimed := aimed or sorted(target.effects, key=lambda each: -each.value)):
        raise Refusal("solar-nothing-to-destroy")
    chosen = character.skill(use.attempt.skill).name if use.attempt.skill else None
    attempt = replace(use.attempt, skill=chosen or character.require("Destruction").skills[0])
    character.require("Destruction", attempt.skill)
    cost, skill = GIFTS.entries["Destruction"].cost, character.skill(attempt.skill)
    checks.plan(character, attempt, options, [Fee("Destruction", cost)])
    character, check = checks.make(character, attempt, dice, options)
    payer, destroyed = Payer(character), []
    for effect in aimed[: check.result]:
        if payer.left(payer.pool_for(skill, cost, attempt.pool)) >= cost:
            payer.pay_for(skill, "Destruction", cost, attempt.pool)
            target = target.with_effect(effect, None)
            destroyed.append(effect.name)
    check = replace(check, costs=(*check.costs, *payer.costs))
    return GiftResult(payer.character, check, target=target, effects=tuple(destroyed))
