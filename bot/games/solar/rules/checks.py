"""A character's check: what it costs, which extra dice it gets, and the roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import harm
from bot.games.solar.rules.character import Character, Skill, Support
from bot.games.solar.rules.fudge import Check, Reason, Source
from bot.games.solar.rules.purse import BONUS_DIE, Exhausted, Purse
from bot.games.solar.rules.terms import GIFTS, SORCERY, Pool


@dataclass(frozen=True)
class Options:
    """The table's readings of the rules."""

    failed_support_fails: bool = True
    single_source: bool = False
    support_at_once: bool = True


@dataclass(frozen=True)
class Attempt:
    skill: str = ""
    bonus: int = 0
    penalty: int = 0
    spend: bool = False
    pool: Pool | None = None
    effect: str = ""
    effect_dice: int | None = None
    """By default, all that the effect has."""
    specialty: bool = False
    synergy: bool = False


@dataclass(frozen=True)
class Fee:
    """A gift's cost, from the skill's pool unless another is named."""

    gift: str
    points: int
    pool: Pool | None = None
    and_result: bool = False


@dataclass(frozen=True)
class Circumstances:
    """What a conflict adds to a roll."""

    support: Support | None = None
    carried: int = 0
    light_hits: int = 0
    extended: bool = False


ALONE = Circumstances()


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
    bonuses, unused = _bonuses(character, skill, attempt, options, given)
    if attempt.spend:
        purse.pay_for(skill, BONUS_DIE, 1, attempt.pool)
    for source in bonuses:
        if source.reason is Reason.EFFECT:
            _use_up(purse, source)
    penalties = _penalties(character, skill, attempt, given)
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


def _bonuses(
    character: Character, skill: Skill, attempt: Attempt, options: Options, given: Circumstances
) -> tuple[list[Source], list[Source]]:
    """The sources that count, and those that the limit on sources leaves out."""
    chosen = _chosen(character, skill, attempt)
    support = given.support or character.support
    offered = [Source(Reason.CARRIED, given.carried)]
    if support:
        offered.append(Source(Reason.SUPPORT, support.dice, support.helper))
    offered = sorted((each for each in offered if each.dice > 0), key=lambda each: -each.dice)
    if options.single_source:
        if len(chosen) + attempt.synergy > 1:
            raise Refusal("solar-single-source")
        return (chosen, offered) if chosen or attempt.synergy else (offered[:1], offered[1:])
    sources = [*offered, *chosen]
    rivals = [each for each in sources if each.reason in (Reason.SUPPORT, Reason.EFFECT)]
    if len(rivals) < 2:
        return sources, []
    if given.support is None:
        raise Refusal("solar-helper-or-effect")
    # In a conflict the support comes after the declaration. On a tie, the effect is spared.
    weaker = min(reversed(rivals), key=lambda each: each.dice)
    return [each for each in sources if each is not weaker], [weaker]


def _chosen(character: Character, skill: Skill, attempt: Attempt) -> list[Source]:
    sources = [Source(Reason.GM, attempt.bonus), Source(Reason.POOL, attempt.spend)]
    if attempt.specialty:
        sources.append(Source(Reason.SPECIALTY, 1, character.require("Specialty", skill.name).note))
    if attempt.effect:
        effect = character.effect(attempt.effect)
        if (attempt.effect_dice or 0) > effect.dice:
            raise Refusal("solar-effect-short", name=effect.name, dice=effect.dice)
        sources.append(Source(Reason.EFFECT, attempt.effect_dice or effect.dice, effect.name))
    elif attempt.effect_dice:
        raise Refusal("solar-which-effect")
    return [replace(each, dice=int(each.dice)) for each in sources if each.dice]


def _penalties(
    character: Character, skill: Skill, attempt: Attempt, given: Circumstances
) -> list[Source]:
    sources = [
        Source(Reason.GM, -attempt.penalty),
        Source(Reason.LIGHT_HARM, -given.light_hits),
        *harm.penalties(character, skill.pool),
    ]
    if support := given.support or character.support:
        sources.append(Source(Reason.SUPPORT, support.dice, support.helper))
    return [each for each in sources if each.dice < 0]


def _use_up(purse: Purse, source: Source) -> None:
    effect = purse.character.effect(source.name)
    left = replace(effect, value=effect.dice - source.dice, quality=False)
    purse.character = purse.character.with_effect(effect, left)
