"""Declarations, which are made in the open and may change until everyone is ready."""

from dataclasses import replace

from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.games.solar.rules.attempts import Attempt
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import legality
from bot.games.solar.rules.conflict.events import Declared, Reopened
from bot.games.solar.rules.conflict.moves import Declare, Ready
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Conflict, Declaration, Party, Stage
from bot.games.solar.rules.terms import GIFTS, PASSIVE, SORCERY, Pool, UnknownTerm


def declare(referee: Referee, move: Declare) -> None:
    referee.require_declaring()
    parties = referee.meant(move.name)
    for party in parties:
        referee.update(replace(party, ready=False))
    for party in parties:
        declaration = _stated(referee, party, move)
        make_ready(referee, referee.update(replace(party, declaration=declaration, ready=False)))


def ready(referee: Referee, move: Ready) -> None:
    referee.require_declaring()
    parties = referee.meant(move.name) if move.name else referee.own()
    if not (waiting := [party for party in parties if not party.ready]):
        raise Refusal("solar-ready-already")
    for party in waiting:
        make_ready(referee, referee.update(replace(party, declaration=fitted(referee, party))))


def make_ready(referee: Referee, party: Party) -> None:
    legality.check(referee, party)
    party = referee.update(replace(party, ready=True))
    by = None if referee.actor.id == party.owner_id else referee.actor.name
    referee.events.append(Declared(party, referee.conflict, by))


def reopen_faulty(referee: Referee) -> None:
    """An attack on a helper, a departure or a changed sheet can undo a declaration."""
    for party in referee.conflict.standing():
        if party.ready and (fault := legality.fault(referee, party)):
            referee.update(replace(party, ready=False))
            referee.events.append(Reopened(party, None if party.private else fault.text))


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
    if not (skill := skill_for(referee.character(party), Action.ATTACK, old.skill)):
        raise Refusal("solar-choose-skill", name=party.name)
    return Declaration(Attempt(skill, penalty=old.penalty))


def repeated(party: Party) -> Declaration:
    """Next round's proposal: the same again, spell included, without the extras that cost."""
    old = party.declaration
    attempt = Attempt(
        old.attempt.skill, specialty=old.attempt.specialty, synergy=old.attempt.synergy
    )
    return Declaration(attempt, old.action, old.targets[:1], old.spell)


def backed(character: Character, old: Declaration) -> Declaration:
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


def fitted(referee: Referee, party: Party) -> Declaration:
    """Drops the targets that the action cannot have, and fills in a choice that is no choice."""
    conflict, declaration = referee.conflict, party.declaration
    if conflict.stage is Stage.SIMPLE:
        return declaration
    possible = [each.id for each in targets_for(referee.conflict, party)]
    targets = tuple(each for each in declaration.targets if each in possible)
    return replace(declaration, targets=targets or (tuple(possible) if len(possible) == 1 else ()))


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


def _stated(referee: Referee, party: Party, move: Declare) -> Declaration:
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
        spell = spell_named(character, move.spell) if move.spell else ""
        typed = move.attempt.skill or (SORCERY if spell else "")
        skill = character.skill(typed) if typed else None
        is_defence = skill and skill.passive and referee.conflict.stage is Stage.EXTENDED
        action = move.action or (Action.DEFEND if is_defence else _action_for(old, typed))
        name = skill.name if skill else skill_for(character, action, old.attempt.skill)
        surprise = _surprise(character, name) if move.surprise else None
        declaration = Declaration(
            replace(move.attempt, skill=name), action, targets, spell, surprise, move.whirlwind
        )
    if aimed and (declaration.action.attacks or declaration.action is Action.SUPPORT):
        return declaration
    return fitted(referee, replace(party, declaration=declaration))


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


def skill_for(character: Character, action: Action, last: str) -> str:
    skill, passive = character.find_skill(last), action is Action.DEFEND
    if action is Action.CAUTION and not character.bound("Caution", skill=last):
        return character.require("Caution").skills[0]
    return (
        skill.name if skill and skill.passive == passive else best_skill(character, passive=passive)
    )


def spell_named(character: Character, typed: str) -> str:
    name = GIFTS.find(typed)
    if name is None or not GIFTS[name].is_spell:
        raise UnknownTerm("solar-unknown-spell", typed, character.gift_spellings)
    return name


def _surprise(character: Character, skill: str) -> Pool | None:
    """Of several, the one for the skill's own pool."""
    pool = character.skill(skill).pool
    return (character.bound("Surprise", pool=pool) or character.require("Surprise")).pool
