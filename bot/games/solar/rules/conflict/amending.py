"""Changing one part of a declaration, as the panel does."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules.conflict.declaring import fitted, skill_for, spell_named
from bot.games.solar.rules.conflict.moves import Amend, Part
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Declaration, Party
from bot.games.solar.rules.terms import Pool

MOST_BY_MENU = 3


def amend(referee: Referee, move: Amend) -> None:
    referee.require_declaring()
    for party in referee.meant(move.name):
        if party.effect and move.part not in (Part.ACTION, Part.TARGET):
            raise Refusal("solar-effect-only-attacks")
        changed = replace(party, declaration=_amended(referee, party, move), ready=False)
        referee.update(replace(changed, declaration=fitted(referee, changed)))


def _amended(referee: Referee, party: Party, move: Amend) -> Declaration:  # noqa: C901
    old, character, value = party.declaration, referee.character(party), move.value
    attempt = old.attempt
    match move.part:
        case Part.ACTION:
            action = Action(value)
            skill = "" if party.effect else skill_for(character, action, attempt.skill)
            return replace(
                _with_skill(old, skill),
                action=action,
                surprise=old.surprise if action.attacks else None,
            )
        case Part.SKILL:
            return _with_skill(old, character.skill(value).name)
        case Part.TARGET:
            target = referee.named(value)[0].id
            others = tuple(each for each in old.targets if each != target) if old.whirlwind else ()
            return replace(
                old, targets=others if others and target in old.targets else (*others, target)
            )
        case Part.WHIRLWIND:
            return replace(old, whirlwind=not old.whirlwind, targets=old.targets[:1])
        case Part.SURPRISE:
            return replace(old, surprise=None if old.surprise == value else Pool(value))
        case Part.SPELL:
            return replace(old, spell="" if old.spell == value else spell_named(character, value))
        case Part.EFFECT:
            attempt = replace(
                attempt, effect="" if attempt.effect == value else value, effect_dice=None
            )
        case Part.POOL:
            attempt = replace(attempt, pool=None if attempt.pool == value else Pool(value))
        case Part.SPEND:
            attempt = replace(attempt, spend=not attempt.spend)
        case Part.SPECIALTY:
            attempt = replace(attempt, specialty=not attempt.specialty)
        case Part.SYNERGY:
            attempt = replace(attempt, synergy=not attempt.synergy)
        case Part.BONUS:
            attempt = replace(attempt, bonus=(attempt.bonus + 1) % (MOST_BY_MENU + 1))
        case Part.PENALTY:
            attempt = replace(attempt, penalty=(attempt.penalty + 1) % (MOST_BY_MENU + 1))
    return replace(old, attempt=attempt)


def _with_skill(old: Declaration, skill: str) -> Declaration:
    """Gifts are bound to a skill, so they go with it."""
    if skill == old.attempt.skill:
        return old
    attempt = replace(old.attempt, skill=skill, specialty=False, synergy=False, pool=None)
    return replace(old, attempt=attempt, spell="", whirlwind=False, targets=old.targets[:1])
