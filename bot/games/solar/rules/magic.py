"""Spells that are cast on their own, outside a conflict's declarations."""

from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import checks, effects, harm
from bot.games.solar.rules.attempts import Attempt, Fee, Options
from bot.games.solar.rules.character import MAX_EFFECTS, Character, limited
from bot.games.solar.rules.fudge import Check
from bot.games.solar.rules.glossary import checked_term
from bot.games.solar.rules.growth import ADVANCE
from bot.games.solar.rules.purse import Cost, Purse
from bot.games.solar.rules.terms import SORCERY, Pool
from bot.games.solar.rules.traits import Effect, Pending

DELAYED = ("Eyes", "Transformation")
ADVANCES_A_RESULT = 3


@dataclass(frozen=True)
class Use:
    gift: str
    attempt: Attempt
    about: str = ""
    way: str = ""
    count: int | None = None
    quality: bool = False
    target_id: int = 0
    visibility: str = "public"


@dataclass(frozen=True)
class Used:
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
    caster: Character, use: Use, target: Character | None, dice: Dice, options: Options
) -> Used:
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
    return Used(caster, check, being=summoned(check.result) if summons else None)


def waiting(caster: Character, spell: str) -> Pending:
    """The oldest waiting spell, or the oldest of this name or mark."""
    for pending in caster.pending:
        if spell in ("", pending.spell, pending.mark):
            return pending
    raise Refusal("solar-nothing-pending")


def resolve(
    caster: Character, pending: Pending, attempt: Attempt, dice: Dice, options: Options
) -> Used:
    at = caster.pending.index(pending)
    caster, check = checks.make(caster, replace(attempt, skill=SORCERY), dice, options)
    caster = replace(caster, pending=caster.pending[:at] + caster.pending[at + 1 :])
    if pending.spell == "Transformation":
        caster = replace(caster, shape=check.result)
    return Used(caster, check)


def summoned(result: int) -> Character:
    """The GM spends half of its advances, and an odd one."""
    advances = ADVANCES_A_RESULT * result
    players = advances // 2
    return Character(
        xp=players * ADVANCE, gm_xp=(advances - players) * ADVANCE, fresh=True, summoned=True
    )


def require_no_dice(attempt: Attempt) -> None:
    if attempt != Attempt(attempt.skill, pool=attempt.pool):
        raise Refusal("solar-no-roll-now")


def _pay_only(caster: Character, use: Use, fee: Fee, attempt: Attempt) -> Used:
    require_no_dice(attempt)
    if use.gift == "Transformation":
        caster = _own_shape(caster)
    if use.gift in DELAYED:
        pending = (*caster.pending, Pending(use.gift, use.about, use.visibility))
        caster = replace(caster, pending=limited(pending, MAX_EFFECTS))
    purse = Purse(caster)
    purse.pay_for(caster.skill(SORCERY), use.gift, fee.points, attempt.pool)
    return Used(purse.character, costs=tuple(purse.costs))


def _own_shape(caster: Character) -> Character:
    pending = tuple(each for each in caster.pending if each.spell != "Transformation")
    return replace(caster, shape=None, pending=pending)


def _change_back(caster: Character) -> Used:
    if _own_shape(caster) == caster:
        raise Refusal("solar-not-transformed")
    return Used(_own_shape(caster))


def _brew(
    caster: Character, use: Use, fee: Fee, drinker: Character | None, dice: Dice, options: Options
) -> Used:
    if not use.about:
        raise Refusal("solar-name-the-potion")
    potion, fees = Effect(checked_term(use.about), 1, Pool.REASON, use.quality), [fee]
    effects.receive(drinker or caster, potion)  # Refuses now if there would be no room for it.
    if use.quality:
        fees.append(Fee(effects.QUALITY_WORK, effects.quality_cost(caster, SORCERY), Pool.REASON))
    caster, check = checks.make(caster, replace(use.attempt, skill=SORCERY), dice, options, fees)
    if not check.result:
        return Used(caster, check)
    holder = effects.receive(drinker or caster, replace(potion, value=check.result))
    used = Used(caster, check, effects=(holder.effects[-1].name,))
    return replace(used, target=holder) if drinker else replace(used, user=holder)


def _heal(
    healer: Character, use: Use, patient: Character | None, dice: Dice, options: Options
) -> Used:
    if use.target_id in healer.tended:
        raise Refusal("solar-healed-already")
    if not (before := harm.marked(patient or healer)):
        raise Refusal("solar-unharmed")
    healer, check = checks.make(healer, replace(use.attempt, skill=SORCERY), dice, options)
    healer = replace(healer, tended=(*healer.tended, use.target_id))
    healed = harm.heal_up_to(patient or healer, check.result)
    used = Used(healer, check, healed=tuple(box for box in before if box <= check.result))
    return replace(used, target=healed) if patient else replace(used, user=healed)
