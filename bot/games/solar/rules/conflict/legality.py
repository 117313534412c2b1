"""Whether a declaration can stand, and what its gifts cost."""

from contextlib import suppress

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.solar.rules import checks
from bot.games.solar.rules.attempts import Fee
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Conflict, Party, Stage
from bot.games.solar.rules.purse import Exhausted
from bot.games.solar.rules.terms import GIFTS, SORCERY, skill_words
from bot.games.solar.rules.traits import Skill


def check(referee: Referee, party: Party) -> None:
    """Raises the rule that the party's declaration breaks."""
    conflict, declaration = referee.conflict, party.declaration
    if party.effect:
        _check_attack(conflict, party)
        return
    character = referee.character(party)
    if not declaration.attempt.skill:
        raise Refusal("solar-choose-skill", name=party.name)
    skill = character.skill(declaration.attempt.skill)
    if conflict.stage is Stage.SIMPLE:
        _check_simple(conflict, party, character, skill)
    else:
        _check_extended(conflict, party, skill)
    acting = (
        name_key(each.name)
        for each in conflict.standing()
        if each.effect and each.sheet_id == party.sheet_id
    )
    if name_key(declaration.attempt.effect) in acting:
        raise Refusal("solar-effect-acting", name=declaration.attempt.effect)
    with suppress(Exhausted):  # That is no reason to refuse: it is how the character loses.
        checks.plan(character, declaration.attempt, referee.options, fees(referee, party))


def fault(referee: Referee, party: Party) -> Refusal | None:
    try:
        check(referee, party)
    except Refusal as refusal:
        return refusal
    return None


def fees(referee: Referee, party: Party) -> list[Fee]:
    character, declaration = referee.character(party), party.declaration
    skill = character.skill(declaration.attempt.skill)
    is_simple = referee.conflict.stage is Stage.SIMPLE
    found = []
    if spell := declaration.spell:
        attacks = not is_simple and declaration.action.attacks
        if skill.name != SORCERY:
            raise Refusal("solar-spell-needs-sorcery")
        if not GIFTS[spell].in_conflict or (spell == "Doors" and attacks):
            raise Refusal("solar-spell-not-here", spell=GIFTS.words(spell))
        found.append(checks.spell_fee(character, spell))
    if pool := declaration.surprise:
        if not character.bound("Surprise", pool=pool):
            raise Refusal("solar-gift-lacking", gift=GIFTS.words("Surprise"))
        found.append(Fee("Surprise", GIFTS["Surprise"].cost, pool))
    extra_targets = 0 if is_simple else max(len(declaration.targets) - 1, 0)
    if extra_targets or declaration.whirlwind:
        character.require("Whirlwind", skill.name)
    if extra_targets or (is_simple and declaration.whirlwind):
        found.append(Fee("Whirlwind", extra_targets or GIFTS["Whirlwind"].cost))
    if not is_simple and declaration.action is Action.CAUTION:
        character.require("Caution", skill.name)
        found.append(Fee("Caution", GIFTS["Caution"].cost))
    return found


def attackers(conflict: Conflict, party: Party) -> list[Party]:
    return [
        each
        for each in conflict.standing(party.side.other)
        if each.ready and each.declaration.action.attacks and party.id in each.declaration.targets
    ]


def helper_of(conflict: Conflict, party: Party) -> Party | None:
    helpers = (
        each
        for each in conflict.standing(party.side)
        if each.ready and each.declaration.action is Action.SUPPORT
    )
    return next((each for each in helpers if each.declaration.targets == (party.id,)), None)


def surprised(conflict: Conflict, party: Party) -> Party | None:
    """Whom the party would surprise: its first target, or else the deciding opponent."""
    opponents = conflict.characters(party.side.other)
    aimed = [each for each in opponents if each.id in party.declaration.targets[:1]]
    if conflict.stage is Stage.SIMPLE:
        aimed = aimed or opponents[-1:]
    return aimed[0] if aimed and party.declaration.surprise else None


def _check_simple(conflict: Conflict, party: Party, character: Character, skill: Skill) -> None:
    partner = checks.partner_of(character, skill) if party.declaration.attempt.synergy else skill
    for each in (skill, partner):
        if each.passive:
            raise Refusal("solar-passive-in-simple", skill=skill_words(each.name))
    if party.declaration.whirlwind:
        if len(conflict.characters(party.side.other)) < 2:
            raise Refusal("solar-whirlwind-needs-several")
        if conflict.characters(party.side)[-1].id != party.id:
            raise Refusal("solar-whirlwind-needs-lead")


def _check_extended(conflict: Conflict, party: Party, skill: Skill) -> None:
    action = party.declaration.action
    if skill.passive != (action is Action.DEFEND):
        raise Refusal(
            "solar-passive-only-defends" if skill.passive else "solar-defence-is-passive",
            skill=skill_words(skill.name),
        )
    if action.attacks:
        _check_attack(conflict, party)
    if party.declaration.surprise and not (action.attacks and surprised(conflict, party)):
        raise Refusal("solar-surprise-needs-attack")
    if action is Action.SUPPORT:
        _check_support(conflict, party)


def _check_attack(conflict: Conflict, party: Party) -> None:
    declaration = party.declaration
    opponents = {each.id for each in conflict.standing(party.side.other)}
    if not declaration.targets or not opponents >= set(declaration.targets):
        raise Refusal("solar-choose-opponent", name=party.name)
    if party.effect and not (declaration.action.attacks and len(declaration.targets) == 1):
        raise Refusal("solar-effect-only-attacks")


def _check_support(conflict: Conflict, party: Party) -> None:
    allies = (each for each in conflict.characters(party.side) if each.id != party.id)
    ally = next((each for each in allies if party.declaration.targets == (each.id,)), None)
    if ally is None:
        raise Refusal("solar-choose-ally", name=party.name)
    if threats := attackers(conflict, party):
        raise Refusal("solar-helper-attacked", name=party.name, attacker=threats[0].name)
    if (other := helper_of(conflict, ally)) and other.id != party.id:
        raise Refusal("solar-one-helper", name=ally.name, helper=other.name)
    link = helper_of(conflict, party)
    while link and link.id != party.id:
        if link.id == ally.id:
            raise Refusal("solar-circular-support")
        link = helper_of(conflict, link)
