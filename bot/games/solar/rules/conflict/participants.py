"""Who takes part, and for what: joining, giving up, leaving, agreeing, and the end."""

from dataclasses import replace

from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.games.solar.rules import harm
from bot.games.solar.rules.checks import Attempt
from bot.games.solar.rules.conflict import declarations
from bot.games.solar.rules.conflict.events import (
    Agreed,
    Answered,
    AskedToLeave,
    Ended,
    GoalSet,
    Joined,
)
from bot.games.solar.rules.conflict.moves import Consent, Join, SetGoal, Unleash
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Action,
    Conflict,
    Declaration,
    Exit,
    Party,
    Side,
    Stage,
)
from bot.games.solar.rules.terms import skill_words

MAX_PARTIES = 200
MAX_GOAL = 200


def join(referee: Referee, move: Join) -> None:
    referee.require_declaring()
    joined = {party.sheet_id for party in referee.conflict.parties}
    newcomers = [each for each in move.sheet_ids if each not in joined]
    for sheet_id in newcomers or move.sheet_ids:
        if sheet_id not in referee.seats:
            raise Refusal("sheet-out-of-reach")
        seat, character = referee.seats[sheet_id], referee.characters[sheet_id]
        if sheet_id in joined:
            raise Refusal("solar-joined-already", name=seat.name)
        skill = character.skill(move.skill) if move.skill else None
        if skill and skill.passive and referee.conflict.stage is Stage.SIMPLE:
            raise Refusal("solar-passive-in-simple", skill=skill_words(skill.name))
        attempt = Attempt(skill.name if skill else declarations.best_skill(character))
        action = Action.DEFEND if skill and skill.passive else Action.ATTACK
        private = referee.actor.is_gm and seat.owner_id == referee.actor.id
        party = Party(0, sheet_id, seat.name, seat.owner_id, move.side, private=private)
        _enter(referee, replace(party, declaration=Declaration(attempt, action)))
    if move.goal:
        _set_goal(referee, move.side, move.goal)


def _enter(referee: Referee, party: Party) -> Party:
    conflict = referee.conflict
    if len(conflict.parties) >= MAX_PARTIES:
        raise Refusal("solar-too-many", limit=MAX_PARTIES)
    party = replace(party, id=conflict.joined + 1)
    referee.conflict = replace(conflict, parties=(*conflict.parties, party), joined=party.id)
    referee.events.append(Joined(party))
    return referee.update(declarations.with_valid_targets(referee.conflict, party))


def _set_goal(referee: Referee, side: Side, typed: str) -> None:
    if not 0 < len(goal := one_line(typed)) <= MAX_GOAL:
        raise Refusal("solar-goal-length", limit=MAX_GOAL)
    referee.conflict = replace(referee.conflict, goals=referee.conflict.goals | {side: goal})
    referee.events.append(GoalSet(side, goal))


def set_goal(referee: Referee, move: SetGoal) -> None:
    side = move.side or referee.own()[0].side
    if not referee.actor.is_gm and referee.actor.id not in referee.conflict.owners(side):
        raise Refusal("solar-not-your-side")
    _set_goal(referee, side, move.goal)


def lead(referee: Referee, name: str) -> None:
    """The last of a side's chain makes the deciding roll."""
    referee.require_declaring()
    if referee.conflict.stage is not Stage.SIMPLE:
        raise Refusal("solar-lead-is-simple")
    party, conflict = referee.controlled(name)[-1], referee.conflict
    others = (each for each in conflict.parties if each != party)
    referee.conflict = replace(conflict, parties=(*others, party))


def unleash(referee: Referee, move: Unleash) -> None:
    referee.require_declaring()
    if referee.conflict.stage is Stage.SIMPLE:
        raise Refusal("solar-actions-are-extended")
    owner = referee.controlled(move.name)[0]
    effect = referee.character(owner).effect(move.effect)
    for each in referee.conflict.standing():
        if each.effect and (each.sheet_id, each.name) == (owner.sheet_id, effect.name):
            referee.put_out(each, Exit.GONE)
            return
    aimed = Declaration(targets=(referee.named(move.target)[0].id,) if move.target else ())
    party = Party(0, owner.sheet_id, effect.name, owner.owner_id, owner.side, effect=True)
    party = _enter(referee, replace(party, declaration=aimed))
    if move.target:
        declarations.make_ready(referee, referee.update(replace(party, declaration=aimed)))


def sync_with_sheets(referee: Referee) -> None:
    """Between moves a sheet may be renamed, given away or deleted, and an effect spent."""
    for party in referee.conflict.standing():
        seat = referee.seats.get(party.sheet_id)
        if seat is None or (party.effect and not referee.effect(party)):
            referee.put_out(party, Exit.GONE)
        else:
            referee.update(_synced(referee, seat.taken_by(party)))


def _synced(referee: Referee, party: Party) -> Party:
    """One who is ready keeps even a faulty declaration, so as to be told what is wrong with it."""
    if party.owner_id == referee.actor.id:
        party = replace(party, private=referee.actor.is_gm)
    if party.ready:
        return party
    declaration = declarations.without_lost_extras(referee.character(party), party.declaration)
    return replace(party, declaration=declaration)


def end(referee: Referee, winner: Side | None) -> None:
    """After an extended conflict, everyone's harm falls to the lowest boxes."""
    conflict, collapsed = referee.conflict, []
    for party in conflict.parties if conflict.round else ():
        character = None if party.effect else referee.characters.get(party.sheet_id)
        if character and any(character.harm):
            referee.characters[party.sheet_id] = character = harm.collapse(character)
            collapsed.append((party, character))
    lost = (each for each in conflict.parties if each.out in (Exit.BEATEN, Exit.EXHAUSTED))
    referee.events.append(
        Ended(
            winner,
            conflict.goals.get(winner, "") if winner else "",
            conflict.party(conflict.cautious) if conflict.cautious else None,
            tuple(each for each in lost if winner and each.side is not winner),
            tuple(collapsed),
        )
    )
    referee.conflict = replace(conflict, stage=Stage.OVER, winner=winner, question=None, clashes=())


def is_one_sided(conflict: Conflict) -> bool:
    """A side that nobody has joined yet is not out."""
    return any(not conflict.characters(party.side) for party in conflict.parties)


def end_if_one_sided(referee: Referee) -> bool:
    if ends := is_one_sided(referee.conflict):
        end(referee, next((party.side for party in referee.conflict.characters()), None))
    return ends


def end_if_settled(referee: Referee) -> bool:
    """Nobody waits for the word of someone who has gone."""
    if end_if_one_sided(referee):
        return True
    for party in referee.conflict.characters():
        if party.consents is not None and not _objectors(referee, party):
            referee.put_out(party, Exit.LEFT)
            return end_if_settled(referee)
    if ends := bool(referee.conflict.agreed) and not _undecided(referee.conflict):
        end(referee, referee.conflict.winner)
    return ends


def _objectors(referee: Referee, party: Party) -> tuple[int, ...]:
    opponents = referee.conflict.owners(party.side.other)
    return tuple(each for each in opponents if each not in (party.consents or ()))


def _undecided(conflict: Conflict) -> tuple[int, ...]:
    asked = conflict.may_extend if conflict.stage is Stage.DECIDED else conflict.owners()
    return tuple(each for each in asked if each not in conflict.agreed)


def give_up(referee: Referee, name: str) -> None:
    if referee.conflict.question:
        raise Refusal("solar-not-declaring")
    for party in referee.controlled(name):
        referee.put_out(party, Exit.GONE if party.effect else Exit.GAVE_UP)


def leave(referee: Referee, name: str) -> None:
    """Before the first roll anyone may step back. Later, it takes the opponents' consent."""
    referee.require_declaring()
    for party in referee.controlled(name):
        if referee.conflict.stage is Stage.SIMPLE:
            referee.put_out(party, Exit.LEFT)
            staying = tuple(each for each in referee.conflict.parties if each.id != party.id)
            referee.conflict = replace(referee.conflict, parties=staying)
        elif party.effect:
            referee.put_out(party, Exit.GONE)
        else:
            _ask_to_leave(referee, party)


def _ask_to_leave(referee: Referee, party: Party) -> None:
    asking = referee.update(replace(party, consents=(party.owner_id,)))
    if missing := _objectors(referee, asking):
        referee.events.append(AskedToLeave(party, missing))
    else:
        referee.put_out(party, Exit.LEFT)


def consent(referee: Referee, move: Consent) -> None:
    referee.require_declaring()
    party = next((each for each in referee.conflict.standing() if each.id == move.party_id), None)
    if party is None or party.consents is None:
        raise Refusal("solar-not-leaving")
    actor = referee.actor
    is_asked = actor.id in _objectors(referee, party)
    if not is_asked and not (actor.is_gm and actor.id not in party.consents):
        raise Refusal("solar-opponents-consent")
    # A player who asked for several characters gets one answer for all of them.
    for each in referee.conflict.characters(party.side):
        if each.owner_id == party.owner_id and each.consents is not None:
            referee.events.append(Answered(each, actor.name, move.given))
            consents = (*each.consents, actor.id) if move.given else None
            referee.update(replace(each, consents=consents))
            if move.given and not is_asked:
                referee.put_out(each, Exit.LEFT)


def agree(referee: Referee) -> None:
    conflict, actor = referee.conflict, referee.actor
    if actor.id in conflict.agreed:
        raise Refusal("solar-agreed-already")
    if actor.id not in _undecided(conflict):
        is_decided = conflict.stage is Stage.DECIDED
        raise Refusal("solar-losers-choice" if is_decided else "solar-not-joined")
    referee.conflict = replace(conflict, agreed=(*conflict.agreed, actor.id))
    if missing := _undecided(referee.conflict):
        referee.events.append(Agreed(actor.name, missing))
    else:
        end(referee, conflict.winner)
