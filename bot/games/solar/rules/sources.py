"""Where a check's bonus and penalty dice come from, and which of them may be used together."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules import harm
from bot.games.solar.rules.attempts import Attempt, Circumstances, Options
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.fudge import Reason, Source
from bot.games.solar.rules.traits import Skill


def bonus_sources(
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


def penalty_sources(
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
