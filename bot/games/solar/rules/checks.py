"""A character's check: what it costs, and the roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import harm
from bot.games.solar.rules.attempts import ALONE, Attempt, Circumstances, Fee, Options
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.fudge import Check, Reason, Source
from bot.games.solar.rules.purse import BONUS_DIE, Exhausted, Purse
from bot.games.solar.rules.sources import bonus_sources, penalty_sources
from bot.games.solar.rules.terms import GIFTS, SORCERY
from bot.games.solar.rules.traits import Skill, Support


@dataclass(frozen=True)
class Plan:
    """A check that is paid for, and not yet rolled."""

    purse: Purse
    skill: Skill
    check: Check
    partner: Check | None


def spell_fee(character: Character, spell: str, way: str = "", count: int | None = None) -> Fee:
    """`count` is of persons, where one is the least, or of abilities, where none is."""
    character.require(spell)
    entry = GIFTS[spell]
    if way and way not in entry.prices:
        raise Refusal("solar-wrong-way", spell=GIFTS.words(spell))
    points, each = entry.prices[way or next(iter(entry.prices))]
    if count and not each:
        raise Refusal("solar-no-count", spell=GIFTS.words(spell))
    character.skill(SORCERY)
    return Fee(
        spell, points + each * max(count or 0, 0 if points else 1), and_result=entry.costs_result
    )


def plan(
    character: Character,
    attempt: Attempt,
    options: Options,
    fees: Sequence[Fee] = (),
    given: Circumstances = ALONE,
) -> Plan:
    """Refuses whatever is illegal, without a die being rolled."""
    skill = character.skill(attempt.skill)
    purse = Purse(replace(character, support=None, fading=(), kept_free=(), fresh=False))
    purse.pay_to_roll()
    for fee in fees:
        purse.pay(fee.gift, fee.pool or purse.pool_for(skill, fee.points, attempt.pool), fee.points)
    bonuses, unused = bonus_sources(character, skill, attempt, options, given)
    if attempt.spend:
        purse.pay_for(skill, BONUS_DIE, 1, attempt.pool)
    for source in bonuses:
        if source.reason is Reason.EFFECT:
            _use_up(purse, source)
    penalties = penalty_sources(character, skill, attempt, given)
    check = Check(skill.name, skill.rank, (*bonuses, *penalties), unused=tuple(unused))
    return Plan(purse, skill, check, _partner(purse, skill, attempt) if attempt.synergy else None)


def make(
    character: Character,
    attempt: Attempt,
    dice: Dice,
    options: Options,
    fees: Sequence[Fee] = (),
    given: Circumstances = ALONE,
) -> tuple[Character, Check]:
    planned = plan(character, attempt, options, fees, given)
    check, purse = _roll(planned, dice, given), planned.purse
    overdrawn = [
        purse.drain(planned.skill, fee.gift, check.result, attempt.pool)
        for fee in fees
        if fee.and_result
    ]
    return purse.character, replace(check, costs=tuple(purse.costs), overdrawn=any(overdrawn))


def bare(rank: int, attempt: Attempt, dice: Dice) -> Check:
    return planned_bare(rank, attempt).rolled(dice)


def planned_bare(rank: int, attempt: Attempt) -> Check:
    if attempt != Attempt(attempt.skill, attempt.bonus, attempt.penalty):
        raise Refusal("solar-bare-rank")
    sources = (Source(Reason.GM, attempt.bonus), Source(Reason.GM, -attempt.penalty))
    return Check("", rank, tuple(each for each in sources if each.dice))


def support_from(helper: str, result: int, options: Options) -> Support | None:
    """What a link passes on. `None` means that the whole attempt has failed."""
    if result == 0 and options.failed_support_fails:
        return None
    return Support(helper, result or -1)


def partner_of(character: Character, skill: Skill) -> Skill:
    """The other skill of a Synergy."""
    names = [name for name in character.require("Synergy", skill.name).skills if name != skill.name]
    return character.skill(names[0] if names else "")


def _roll(planned: Plan, dice: Dice, given: Circumstances) -> Check:
    if planned.partner is None:
        return planned.check.rolled(dice)
    if given.extended:
        main, other = planned.check, planned.partner.rolled(dice)
        helped = replace(main, sources=(*main.sources, _synergy(other))).rolled(dice)
    else:
        both = [planned.check.rolled(dice), planned.partner.rolled(dice)]
        main, other = sorted(both, key=lambda check: check.result, reverse=True)
        helped = main.helped(_synergy(other), dice)
    return replace(helped, partner=other, unused=planned.check.unused)


def _synergy(other: Check) -> Source:
    return Source(Reason.SYNERGY, other.result, other.skill)


def _partner(purse: Purse, skill: Skill, attempt: Attempt) -> Check:
    character = purse.character
    other = partner_of(character, skill)
    try:
        purse.pay_to_roll()
    except Exhausted:  # This second roll is optional, so it is refused and loses nothing.
        raise Refusal("solar-synergy-too-dear") from None
    sources = [*harm.penalties(character, other.pool), Source(Reason.GM, -attempt.penalty)]
    return Check(other.name, other.rank, tuple(each for each in sources if each.dice))


def _use_up(purse: Purse, source: Source) -> None:
    effect = purse.character.effect(source.name)
    left = replace(effect, value=effect.dice - source.dice, quality=False)
    purse.character = purse.character.with_effect(effect, left)
