"""A round of an extended conflict. Everyone rolls once, and `landing` settles the clashes."""

from dataclasses import replace

from bot.games.solar.rules.attempts import Circumstances
from bot.games.solar.rules.conflict import legality
from bot.games.solar.rules.conflict.events import Gained
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Action,
    Clash,
    Meeting,
    Party,
    Throw,
)
from bot.games.solar.rules.conflict.surprises import spring_surprises
from bot.games.solar.rules.conflict.throwing import set_clashes, throw_for
from bot.games.solar.rules.traits import Support


def roll_round(referee: Referee) -> None:
    spring_surprises(referee)
    parties = _helpers_first(referee)
    for party in parties:  # What was carried into this round is used up by it.
        referee.update(replace(party, carried=0, light_hits=0, support=None))
    throws: dict[int, Throw] = {}
    helped: dict[int, Support] = {}
    for party in parties:
        if referee.fresh(party).out and not party.effect:
            continue
        given = Circumstances(
            helped.get(party.id, party.support), party.carried, party.light_hits, extended=True
        )
        throw = _effect_throw(referee, party) if party.effect else throw_for(referee, party, given)
        if throw:
            throws[party.id] = throw
            _take_effect(referee, party, throw, helped)
    set_clashes(referee, _clashes(referee, throws))


def _effect_throw(referee: Referee, party: Party) -> Throw | None:
    effect = None if referee.fresh(party).out else referee.effect(party)
    return Throw(party.id, effect.value, "", effect.pool) if effect else None


def _helpers_first(referee: Referee) -> list[Party]:
    conflict = referee.conflict

    def depth(party: Party) -> int:
        helper = legality.helper_of(conflict, party)
        return depth(helper) + 1 if helper else 0

    return sorted(
        conflict.standing(),
        key=lambda party: (
            (0, depth(party)) if party.declaration.action is Action.SUPPORT else (1, 0)
        ),
    )


def _take_effect(referee: Referee, party: Party, throw: Throw, helped: dict[int, Support]) -> None:
    """The actions that need no opponent. A failure gives nothing."""
    if not throw.result:
        return
    match party.declaration.action:
        case Action.SUPPORT:
            ally = referee.conflict.party(party.declaration.targets[0])
            support = Support(party.name, throw.result)
            if referee.options.support_at_once:
                helped[ally.id] = support
            else:
                referee.events.append(
                    Gained(referee.update(replace(ally, support=support)), throw.result)
                )
        case Action.PREPARE:
            party = referee.update(replace(referee.fresh(party), carried=throw.result))
            referee.events.append(Gained(party, throw.result))
        case Action.CAUTION:
            referee.conflict = replace(referee.conflict, cautious=party.id)


def _clashes(referee: Referee, throws: dict[int, Throw]) -> list[Clash]:
    clashes = []
    for attacker in (each for each in referee.conflict.parties if each.id in throws):
        if not attacker.declaration.action.attacks:
            continue
        for target in (
            referee.conflict.party(each) for each in attacker.declaration.targets if each in throws
        ):
            meeting = _meeting(attacker, target)
            answer = (
                replace(throws[target.id], result=0)
                if meeting is Meeting.PARALLEL
                else throws[target.id]
            )
            if meeting is not Meeting.OPPOSED or attacker.id < target.id:
                clashes.append(Clash(meeting, throws[attacker.id], answer))
    return clashes


def _meeting(attacker: Party, target: Party) -> Meeting:
    ours, theirs = attacker.declaration, target.declaration
    if theirs.action is Action.DEFEND:
        return Meeting.DEFENDED
    both_chose_it = ours.action is theirs.action is Action.ATTACK and attacker.id in theirs.targets
    return Meeting.OPPOSED if both_chose_it else Meeting.PARALLEL
