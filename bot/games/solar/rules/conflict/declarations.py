"""Making, changing and checking declarations, which are open until everyone is ready."""

from contextlib import suppress
from dataclasses import replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.solar.rules import checks
from bot.games.solar.rules.character import Character, Exhausted, Skill
from bot.games.solar.rules.checks import Attempt, Fee
from bot.games.solar.rules.conflict.events import Declared, Reopened
from bot.games.solar.rules.conflict.moves import Aim, Amend, Declare, Part, Ready
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Conflict, Declaration, Party, Stage
from bot.games.solar.rules.gifts import find_spell
from bot.games.solar.rules.terms import GIFTS, PASSIVE, SORCERY, Pool, skill_words

MAX_MENU_DICE = 3


def declare(referee: Referee, move: Declare) -> None:
    referee.require_declaring()
    parties = referee.controlled(move.name)
    for party in parties:
        referee.update(replace(party, ready=False))
    for party in parties:
        declaration = _parse_declaration(referee, party, move)
        make_ready(referee, referee.update(replace(party, declaration=declaration, ready=False)))


def _parse_declaration(referee: Referee, party: Party, move: Declare) -> Declaration:
    old, character = party.declaration, referee.character(party)
    if move.action and referee.conflict.stage is Stage.SIMPLE:
        raise Refusal("solar-actions-are-extended")
    aimed = [each.id for name in _names(referee, move.targets) for each in referee.named(name)]
    targets = tuple(dict.fromkeys(aimed)) or old.targets[:1]
    if aimed and not party.effect and referee.conflict.stage is Stage.EXTENDED:
        old = replace(old, action=_action_towards(party, referee.conflict.party(aimed[0])))
    if party.effect:
        declaration = Declaration(action=move.action or old.action, targets=targets)
    else:
        spell = find_spell(character, move.spell) if move.spell else ""
        typed = move.attempt.skill or (SORCERY if spell else "")
        skill = character.skill(typed) if typed else None
        is_defence = skill and skill.passive and referee.conflict.stage is Stage.EXTENDED
        action = move.action or (Action.DEFEND if is_defence else _action_for(old, typed))
        name = skill.name if skill else _skill_for(character, action, old.attempt.skill)
        surprise = _surprise(character, name) if move.surprise else None
        declaration = Declaration(
            replace(move.attempt, skill=name), action, targets, spell, surprise, move.whirlwind
        )
    if aimed and (declaration.action.attacks or declaration.action is Action.SUPPORT):
        return declaration
    return with_valid_targets(referee.conflict, replace(party, declaration=declaration)).declaration


def _names(referee: Referee, typed: str) -> list[str]:
    """A name may hold a comma itself."""
    whole = any(name_key(each.name) == name_key(typed) for each in referee.conflict.standing())
    return [typed] if whole else [name for name in typed.split(",") if name.strip()]


def _action_towards(party: Party, target: Party) -> Action:
    """What a target means if no action is named."""
    if target.side is party.side:
        return Action.SUPPORT
    return party.declaration.action if party.declaration.action.attacks else Action.ATTACK


def _action_for(old: Declaration, skill: str) -> Action:
    return Action.ATTACK if skill and old.action in (Action.DEFEND, Action.CAUTION) else old.action


def _skill_for(character: Character, action: Action, last: str) -> str:
    """The skill last used, if it suits the action, and else the best that does."""
    skill, passive = character.find_skill(last), action is Action.DEFEND
    if action is Action.CAUTION and not character.bound("Caution", skill=last):
        return character.require("Caution").skills[0]
    if skill and skill.passive == passive:
        return skill.name
    return best_skill(character, passive=passive)


def _surprise(character: Character, skill: str) -> Pool | None:
    """Of several, the one for the skill's own pool."""
    pool = character.skill(skill).pool
    return (character.bound("Surprise", pool=pool) or character.require("Surprise")).pool


def ready(referee: Referee, move: Ready) -> None:
    referee.require_declaring()
    parties = referee.controlled(move.name) if move.name else referee.own()
    if not (waiting := [party for party in parties if not party.ready]):
        raise Refusal("solar-ready-already")
    for party in waiting:
        make_ready(referee, referee.update(with_valid_targets(referee.conflict, party)))


def aim(referee: Referee, move: Aim) -> None:
    amend(referee, Amend(f"#{move.party_id}", Part.TARGET, f"#{move.target_id}"))
    if not any(lacks_target(referee.conflict, each) for each in referee.own()):
        ready(referee, Ready())


def lacks_target(conflict: Conflict, party: Party) -> bool:
    """Whether its player must choose among several before it can be ready."""
    if party.ready or conflict.stage is not Stage.EXTENDED:
        return False
    possible = {each.id for each in targets_for(conflict, party)}
    return len(possible) > 1 and possible.isdisjoint(party.declaration.targets)


def make_ready(referee: Referee, party: Party) -> None:
    _require_legal(referee, party)
    party = referee.update(replace(party, ready=True))
    by = None if referee.actor.id == party.owner_id else referee.actor.name
    referee.events.append(Declared(party, referee.conflict, by))


def _require_legal(referee: Referee, party: Party) -> None:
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


def _check_attack(conflict: Conflict, party: Party) -> None:
    declaration = party.declaration
    opponents = {each.id for each in conflict.standing(party.side.other)}
    if not declaration.targets or not opponents >= set(declaration.targets):
        raise Refusal("solar-choose-opponent", name=party.name)
    if party.effect and not (declaration.action.attacks and len(declaration.targets) == 1):
        raise Refusal("solar-effect-only-attacks")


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


def _check_support(conflict: Conflict, party: Party) -> None:
    allies = (each for each in conflict.characters(party.side) if each.id != party.id)
    ally = next((each for each in allies if party.declaration.targets == (each.id,)), None)
    if ally is None:
        raise Refusal("solar-choose-ally", name=party.name)
    if threats := _attackers(conflict, party):
        raise Refusal("solar-helper-attacked", name=party.name, attacker=threats[0].name)
    if (other := helper_of(conflict, ally)) and other.id != party.id:
        raise Refusal("solar-one-helper", name=ally.name, helper=other.name)
    link = helper_of(conflict, party)
    while link and link.id != party.id:
        if link.id == ally.id:
            raise Refusal("solar-circular-support")
        link = helper_of(conflict, link)


def _attackers(conflict: Conflict, party: Party) -> list[Party]:
    return [
        each
        for each in conflict.standing(party.side.other)
        if each.ready and each.declaration.action.attacks and party.id in each.declaration.targets
    ]


def reopen_illegal(referee: Referee) -> None:
    """An attack on a helper, a departure or a changed sheet can undo a declaration."""
    for party in referee.conflict.standing():
        if party.ready and (violation := find_violation(referee, party)):
            referee.update(replace(party, ready=False))
            referee.events.append(Reopened(party, None if party.private else violation.text))


def defence(referee: Referee, party: Party, pool: Pool | None = None) -> Declaration:
    """For one who is surprised or has not declared."""
    character = referee.character(party)
    passives = [character.skill(name) for name in PASSIVE.values()]
    skill = character.skill(PASSIVE[pool]) if pool else max(passives, key=lambda each: each.rank)
    old = party.declaration.attempt
    if party.declaration.action is Action.DEFEND and old.skill == skill.name and party.ready:
        return party.declaration
    return Declaration(Attempt(skill.name, penalty=old.penalty), Action.DEFEND)


def fallback(referee: Referee, party: Party) -> Declaration:
    """For one whose proposal cannot stand when the round is locked."""
    if referee.conflict.stage is Stage.EXTENDED:
        return defence(referee, replace(party, ready=False))
    old = party.declaration.attempt
    if not (skill := _skill_for(referee.character(party), Action.ATTACK, old.skill)):
        raise Refusal("solar-choose-skill", name=party.name)
    return Declaration(Attempt(skill, penalty=old.penalty))


def next_proposal(party: Party) -> Declaration:
    """Next round's proposal: the same again, spell included, without the extras that cost."""
    old, tried = party.declaration, party.declaration.attempt
    attempt = Attempt(tried.skill, specialty=tried.specialty, synergy=tried.synergy)
    return Declaration(attempt, old.action, old.targets[:1], old.spell)


def without_lost_extras(character: Character, old: Declaration) -> Declaration:
    """Without what has left the sheet, which no menu would offer to take away."""
    skill, effects = old.attempt.skill, [name_key(each.name) for each in character.effects]
    attempt = replace(
        old.attempt,
        specialty=old.attempt.specialty and bool(character.bound("Specialty", skill=skill)),
        synergy=old.attempt.synergy and bool(character.bound("Synergy", skill=skill)),
    )
    if name_key(attempt.effect) not in effects:
        attempt = replace(attempt, effect="", effect_dice=None)
    if not character.bound("Versatility", skill=skill):
        attempt = replace(attempt, pool=None)
    return replace(
        old,
        attempt=attempt,
        spell=old.spell if character.bound(old.spell) else "",
        surprise=old.surprise if character.bound("Surprise", pool=old.surprise) else None,
        whirlwind=old.whirlwind and bool(character.bound("Whirlwind", skill=skill)),
    )


def with_valid_targets(conflict: Conflict, party: Party) -> Party:
    """Drops the targets that the action cannot have, and fills in a choice that is no choice."""
    if conflict.stage is Stage.SIMPLE:
        return party
    possible = tuple(each.id for each in targets_for(conflict, party))
    targets = tuple(each for each in party.declaration.targets if each in possible)
    if not targets and len(possible) == 1:
        targets = possible
    return replace(party, declaration=replace(party.declaration, targets=targets))


def targets_for(conflict: Conflict, party: Party) -> list[Party]:
    declaration = party.declaration
    if conflict.stage is Stage.SIMPLE:
        return conflict.characters(party.side.other) if declaration.surprise else []
    if declaration.action is Action.SUPPORT:
        return [each for each in conflict.characters(party.side) if each.id != party.id]
    return conflict.standing(party.side.other) if declaration.action.attacks else []


def best_skill(character: Character, *, passive: bool = False) -> str:
    fitting = [each for each in character.usable_skills if each.passive == passive]
    return max(fitting, key=lambda each: each.rank).name if fitting else ""


def amend(referee: Referee, move: Amend) -> None:
    referee.require_declaring()
    for party in referee.controlled(move.name):
        if party.effect and move.part not in (Part.ACTION, Part.TARGET):
            raise Refusal("solar-effect-only-attacks")
        changed = replace(party, declaration=_amended(referee, party, move), ready=False)
        referee.update(with_valid_targets(referee.conflict, changed))


def _amended(referee: Referee, party: Party, move: Amend) -> Declaration:  # noqa: C901
    old, character, value = party.declaration, referee.character(party), move.value
    attempt = old.attempt
    match move.part:
        case Part.ACTION:
            action = Action(value)
            skill = "" if party.effect else _skill_for(character, action, attempt.skill)
            surprise = old.surprise if action.attacks else None
            return replace(_with_skill(old, skill), action=action, surprise=surprise)
        case Part.SKILL:
            return _with_skill(old, character.skill(value).name)
        case Part.TARGET:
            target = referee.named(value)[0].id
            others = tuple(each for each in old.targets if each != target) if old.whirlwind else ()
            targets = others if others and target in old.targets else (*others, target)
            return replace(old, targets=targets)
        case Part.WHIRLWIND:
            return replace(old, whirlwind=not old.whirlwind, targets=old.targets[:1])
        case Part.SURPRISE:
            return replace(old, surprise=None if old.surprise == value else Pool(value))
        case Part.SPELL:
            return replace(old, spell="" if old.spell == value else find_spell(character, value))
        case Part.EFFECT:
            effect = "" if attempt.effect == value else value
            attempt = replace(attempt, effect=effect, effect_dice=None)
        case Part.POOL:
            attempt = replace(attempt, pool=None if attempt.pool == value else Pool(value))
        case Part.SPEND:
            attempt = replace(attempt, spend=not attempt.spend)
        case Part.SPECIALTY:
            attempt = replace(attempt, specialty=not attempt.specialty)
        case Part.SYNERGY:
            attempt = replace(attempt, synergy=not attempt.synergy)
        case Part.BONUS:
            attempt = replace(attempt, bonus=(attempt.bonus + 1) % (MAX_MENU_DICE + 1))
        case Part.PENALTY:
            attempt = replace(attempt, penalty=(attempt.penalty + 1) % (MAX_MENU_DICE + 1))
    return replace(old, attempt=attempt)


def _with_skill(old: Declaration, skill: str) -> Declaration:
    """Gifts are bound to a skill, so they go with it."""
    if skill == old.attempt.skill:
        return old
    attempt = replace(old.attempt, skill=skill, specialty=False, synergy=False, pool=None)
    return replace(old, attempt=attempt, spell="", whirlwind=False, targets=old.targets[:1])


def find_violation(referee: Referee, party: Party) -> Refusal | None:
    try:
        _require_legal(referee, party)
    except Refusal as refusal:
        return refusal
    return None


def fees(referee: Referee, party: Party) -> list[Fee]:
    """What the gifts in the party's declaration cost. Refuses one that it cannot use."""
    character, declaration = referee.character(party), party.declaration
    skill = character.skill(declaration.attempt.skill)
    is_simple = referee.conflict.stage is Stage.SIMPLE
    found = []
    if spell := declaration.spell:
        attacks = not is_simple and declaration.action.attacks
        if skill.name != SORCERY:
            raise Refusal("solar-spell-needs-sorcery")
        if not GIFTS.entries[spell].in_conflict or (spell == "Doors" and attacks):
            raise Refusal("solar-spell-not-here", spell=GIFTS.words(spell))
        found.append(checks.spell_fee(character, spell))
    if pool := declaration.surprise:
        if not character.bound("Surprise", pool=pool):
            raise Refusal("solar-gift-lacking", gift=GIFTS.words("Surprise"))
        found.append(Fee("Surprise", GIFTS.entries["Surprise"].cost, pool))
    extra_targets = 0 if is_simple else max(len(declaration.targets) - 1, 0)
    if extra_targets or declaration.whirlwind:
        character.require("Whirlwind", skill.name)
    if extra_targets or (is_simple and declaration.whirlwind):
        found.append(Fee("Whirlwind", extra_targets or GIFTS.entries["Whirlwind"].cost))
    if not is_simple and declaration.action is Action.CAUTION:
        character.require("Caution", skill.name)
        found.append(Fee("Caution", GIFTS.entries["Caution"].cost))
    return found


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
