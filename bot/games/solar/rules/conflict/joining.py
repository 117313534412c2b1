"""Who takes part, and for what."""

from dataclasses import replace

from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.games.solar.rules.attempts import Attempt
from bot.games.solar.rules.conflict import declaring
from bot.games.solar.rules.conflict.events import GoalSet, Joined
from bot.games.solar.rules.conflict.moves import Join, SetGoal, Unleash
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Action, Declaration, Exit, Party, Side, Stage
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
        attempt = Attempt(skill.name if skill else declaring.best_skill(character))
        action = Action.DEFEND if skill and skill.passive else Action.ATTACK
        private = referee.actor.is_gm and seat.owner_id == referee.actor.id
        party = Party(0, sheet_id, seat.name, seat.owner_id, move.side, private=private)
        _enter(referee, replace(party, declaration=Declaration(attempt, action)))
    if move.goal:
        _set_goal(referee, move.side, move.goal)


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
    party, conflict = referee.meant(name)[-1], referee.conflict
    referee.conflict = replace(
        conflict, parties=(*(each for each in conflict.parties if each != party), party)
    )


def unleash(referee: Referee, move: Unleash) -> None:
    referee.require_declaring()
    if referee.conflict.stage is Stage.SIMPLE:
        raise Refusal("solar-actions-are-extended")
    owner = referee.meant(move.name)[0]
    effect = referee.character(owner).effect(move.effect)
    for each in referee.conflict.standing():
        if each.effect and (each.sheet_id, each.name) == (owner.sheet_id, effect.name):
            referee.put_out(each, Exit.GONE)
            return
    targets = (referee.named(move.target)[0].id,) if move.target else ()
    party = Party(0, owner.sheet_id, effect.name, owner.owner_id, owner.side, effect=True)
    party = _enter(referee, replace(party, declaration=Declaration(targets=targets)))
    if move.target:
        declaring.make_ready(
            referee, referee.update(replace(party, declaration=Declaration(targets=targets)))
        )


def follow_sheets(referee: Referee) -> None:
    """Between moves a sheet may be renamed, given away or deleted, and an effect spent."""
    for party in referee.conflict.standing():
        seat = referee.seats.get(party.sheet_id)
        if seat is None or (party.effect and not referee.effect(party)):
            referee.put_out(party, Exit.GONE)
        else:
            referee.update(_brought_up_to_date(referee, seat.taken_by(party)))


def _brought_up_to_date(referee: Referee, party: Party) -> Party:
    """One who is ready keeps even a faulty declaration, so as to be told what is wrong with it."""
    if party.owner_id == referee.actor.id:
        party = replace(party, private=referee.actor.is_gm)
    if party.ready:
        return party
    return replace(party, declaration=declaring.backed(referee.character(party), party.declaration))


def _enter(referee: Referee, party: Party) -> Party:
    conflict = referee.conflict
    if len(conflict.parties) >= MAX_PARTIES:
        raise Refusal("solar-too-many", limit=MAX_PARTIES)
    party = replace(party, id=conflict.joined + 1)
    referee.conflict = replace(conflict, parties=(*conflict.parties, party), joined=party.id)
    referee.events.append(Joined(party))
    return referee.update(replace(party, declaration=declaring.fitted(referee, party)))


def _set_goal(referee: Referee, side: Side, typed: str) -> None:
    if not 0 < len(goal := one_line(typed)) <= MAX_GOAL:
        raise Refusal("solar-goal-length", limit=MAX_GOAL)
    referee.conflict = replace(referee.conflict, goals=referee.conflict.goals | {side: goal})
    referee.events.append(GoalSet(side, goal))
