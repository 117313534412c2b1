"""A check: three Fudge dice and a skill, its bonus and penalty dice, and what it costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules import harm
from bot.games.solar.rules.character import (
    BONUS_DIE,
    Character,
    Cost,
    Exhausted,
    Payer,
    Skill,
    Support,
)
from bot.games.solar.rules.terms import GIFTS, SORCERY, Pool

KEPT = 3


@dataclass(frozen=True)
class Options:
    """The table's readings of the rules."""

    failed_support_fails: bool = True
    single_source: bool = False
    support_at_once: bool = True

    @classmethod
    def of(cls, values: Mapping[str, str]) -> Self:
        return cls(
            failed_support_fails=values["failed-support"] == "fails",
            single_source=values["bonus-sources"] == "single",
            support_at_once=values["support"] == "now",
        )


@dataclass(frozen=True)
class Attempt:
    """The skill and the extras that a player chooses for a check."""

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


NO_CIRCUMSTANCES = Circumstances()


class Reason(StrEnum):
    """Where an extra die came from."""

    GM = "gm"
    POOL = "pool"
    SUPPORT = "support"
    EFFECT = "effect"
    SPECIALTY = "specialty"
    SYNERGY = "synergy"
    CARRIED = "carried"
    LIGHT_HARM = "light-harm"
    HEAVY_HARM = "heavy-harm"
    MORTAL_HARM = "mortal-harm"


@dataclass(frozen=True)
class Source:
    """Bonus or penalty dice that have one cause."""

    reason: Reason
    dice: int
    """Penalty dice are negative."""
    name: str = ""


@dataclass(frozen=True)
class Check:
    """A roll with its working. It has no faces until it is `rolled`."""

    skill: str
    """Empty for a bare rank."""
    rank: int
    sources: tuple[Source, ...] = ()
    faces: tuple[int, ...] = ()
    """Each is -1, 0 or 1."""
    costs: tuple[Cost, ...] = ()
    unused: tuple[Source, ...] = ()
    """Dice that were lost to the limit on sources."""
    partner: "Check | None" = None
    """The other roll of a Synergy."""
    overdrawn: bool = False

    @property
    def extra(self) -> int:
        """Bonus and penalty dice cancel one for one."""
        return sum(source.dice for source in self.sources)

    @property
    def kept(self) -> list[int]:
        """The places of the best three faces, or of the worst."""
        places = sorted(range(len(self.faces)), key=self.faces.__getitem__, reverse=self.extra > 0)
        return sorted(places[:KEPT])

    @property
    def result(self) -> int:
        return max(self.rank + sum(self.faces[place] for place in self.kept), 0)

    def without_helpers_names(self) -> Self:
        """For a roller's history, which must not keep the name of another user's character."""

        def unnamed(sources: tuple[Source, ...]) -> tuple[Source, ...]:
            return tuple(
                replace(each, name="") if each.reason is Reason.SUPPORT else each
                for each in sources
            )

        return replace(self, sources=unnamed(self.sources), unused=unnamed(self.unused))

    def rolled(self, dice: Dice) -> Self:
        """With as many faces as its sources call for. Those that it has already stay."""
        missing = KEPT + abs(self.extra) - len(self.faces)
        return replace(self, faces=(*self.faces, *(dice.roll(3) - 2 for _ in range(missing))))

    def helped(self, source: Source, dice: Dice) -> Self:
        """Bonus dice that arrive after the roll: each takes a penalty die away, or is rolled."""
        staying = KEPT + (self.extra if self.extra >= 0 else max(-self.extra - source.dice, 0))
        helped = replace(self, sources=(*self.sources, source), faces=self.faces[:staying])
        return helped.rolled(dice)


@dataclass(frozen=True)
class Outcome:
    """A check and what came of it, as the history stores them."""

    check: Check
    sheet_id: int | None = None
    """Set if the result can be kept as an effect."""
    quality: bool = False
    obstacle: int | None = None
    gift: str = ""
    about: str = ""
    target: str = ""
    supports: bool = False
    support: Support | None = None
    healed: tuple[int, ...] = ()
    effects: tuple[str, ...] = ()
    being_id: int | None = None

    @property
    def succeeds(self) -> bool:
        return self.check.result > (self.obstacle or 0)


@dataclass(frozen=True)
class Plan:
    """A check that is paid for, and not yet rolled."""

    payer: Payer
    skill: Skill
    check: Check
    partner: Check | None


def spell_fee(character: Character, spell: str, way: str = "", count: int | None = None) -> Fee:
    """`count` is of persons, where one is the least, or of abilities, where none is."""
    character.require(spell)
    entry = GIFTS.entries[spell]
    if way and way not in entry.prices:
        raise Refusal("solar-wrong-way", spell=GIFTS.words(spell))
    points, each = entry.prices[way or next(iter(entry.prices))]
    if count and not each:
        raise Refusal("solar-no-count", spell=GIFTS.words(spell))
    character.skill(SORCERY)
    points += each * max(count or 0, 0 if points else 1)
    return Fee(spell, points, and_result=entry.costs_result)


def plan(
    character: Character,
    attempt: Attempt,
    options: Options,
    fees: Sequence[Fee] = (),
    given: Circumstances = NO_CIRCUMSTANCES,
) -> Plan:
    """Refuses whatever is illegal, without a die being rolled."""
    skill = character.skill(attempt.skill)
    payer = Payer(replace(character, support=None, fading=(), kept_free=(), fresh=False))
    payer.pay_to_roll()
    for fee in fees:
        payer.pay(fee.gift, fee.pool or payer.pool_for(skill, fee.points, attempt.pool), fee.points)
    bonuses, unused = _bonus_sources(character, skill, attempt, options, given)
    if attempt.spend:
        payer.pay_for(skill, BONUS_DIE, 1, attempt.pool)
    for source in bonuses:
        if source.reason is Reason.EFFECT:
            _use_up(payer, source)
    penalties = _penalty_sources(character, skill, attempt, given)
    check = Check(skill.name, skill.rank, (*bonuses, *penalties), unused=tuple(unused))
    return Plan(payer, skill, check, _partner(payer, skill, attempt) if attempt.synergy else None)


def _bonus_sources(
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


def _use_up(payer: Payer, source: Source) -> None:
    effect = payer.character.effect(source.name)
    left = replace(effect, value=effect.dice - source.dice, quality=False)
    payer.character = payer.character.with_effect(effect, left)


def _penalty_sources(
    character: Character, skill: Skill, attempt: Attempt, given: Circumstances
) -> list[Source]:
    sources = [
        Source(Reason.GM, -attempt.penalty),
        Source(Reason.LIGHT_HARM, -given.light_hits),
        *_harm_penalties(character, skill.pool),
    ]
    if support := given.support or character.support:
        sources.append(Source(Reason.SUPPORT, support.dice, support.helper))
    return [each for each in sources if each.dice < 0]


def _harm_penalties(character: Character, pool: Pool) -> list[Source]:
    """Those that last. Light harm counts only in the round after it, which the conflict tracks."""
    heavy = any(character.harm[box - 1] is pool for box in harm.HEAVY)
    return [
        *([Source(Reason.HEAVY_HARM, -1)] if heavy else []),
        *([Source(Reason.MORTAL_HARM, -1)] if character.harm[-1] else []),
    ]


def _partner(payer: Payer, skill: Skill, attempt: Attempt) -> Check:
    character = payer.character
    other = partner_of(character, skill)
    try:
        payer.pay_to_roll()
    except Exhausted:  # This second roll is optional, so it is refused and loses nothing.
        raise Refusal("solar-synergy-too-dear") from None
    sources = [*_harm_penalties(character, other.pool), Source(Reason.GM, -attempt.penalty)]
    return Check(other.name, other.rank, tuple(each for each in sources if each.dice))


def make(
    character: Character,
    attempt: Attempt,
    dice: Dice,
    options: Options,
    fees: Sequence[Fee] = (),
    given: Circumstances = NO_CIRCUMSTANCES,
) -> tuple[Character, Check]:
    """Pay for a check and roll it. Returns the character as that leaves them."""
    planned = plan(character, attempt, options, fees, given)
    check, payer = _roll(planned, dice, given), planned.payer
    overdrawn = [
        payer.drain(planned.skill, fee.gift, check.result, attempt.pool)
        for fee in fees
        if fee.and_result
    ]
    return payer.character, replace(check, costs=tuple(payer.costs), overdrawn=any(overdrawn))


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


def plan_bare(rank: int, attempt: Attempt) -> Check:
    """A check with a rank in place of a skill, which needs no sheet."""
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
