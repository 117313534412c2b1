"""Everyone rolls once. What comes of it is a list of clashes, which `landing` settles."""

from dataclasses import replace

from bot.games.solar.rules import checks
from bot.games.solar.rules.character import Support
from bot.games.solar.rules.checks import Circumstances
from bot.games.solar.rules.conflict import declaring, legality
from bot.games.solar.rules.conflict.events import ChainFailed, Gained, Paid, Rolled, Surprised
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Action,
    Clash,
    Exit,
    Meeting,
    Party,
    Side,
    Throw,
)
from bot.games.solar.rules.purse import Exhausted, Purse
from bot.games.solar.rules.terms import Pool


def roll_simple(referee: Referee) -> None:
    _spring_surprises(referee)
    sides = {side: referee.conflict.characters(side) for side in Side}
    sun, moon = (
        _singly(referee, sides[side])
        if sides[side.other][-1].declaration.whirlwind
        else _chain(referee, sides[side])
        for side in Side
    )
    _set_clashes(referee, [Clash(Meeting.OPPOSED, sun, moon, blow=0)])


def roll_round(referee: Referee) -> None:
    _spring_surprises(referee)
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
        if (
            throw := _effect_throw(referee, party)
            if party.effect
            else _throw(referee, party, given)
        ):
            throws[party.id] = throw
            _take_effect(referee, party, throw, helped)
    _set_clashes(referee, _clashes(referee, throws))


def _spring_surprises(referee: Referee) -> None:
    """Whoever is surprised must defend, and so surprises nobody."""
    conflict = referee.conflict
    pairs = [
        (party, victim)
        for party in conflict.characters()
        if (victim := legality.surprised(conflict, party))
    ]
    sprung = set()
    while pair := _next_surprise(pairs):
        party, victim = pair
        sprung.add(party.id)
        pairs = [each for each in pairs if victim not in each]
        defence = declaring.defence(referee, victim, party.declaration.surprise)
        referee.update(replace(victim, declaration=defence))
        referee.events.append(Surprised(victim, party))
    for party in referee.conflict.characters():
        if party.declaration.surprise and party.id not in sprung:
            referee.update(replace(party, declaration=replace(party.declaration, surprise=None)))


def _next_surprise(pairs: list[tuple[Party, Party]]) -> tuple[Party, Party] | None:
    """By someone whom nobody is left to surprise."""
    threatened = {victim.id for _, victim in pairs}
    return next((pair for pair in pairs if pair[0].id not in threatened), None)


def _throw(referee: Referee, party: Party, given: Circumstances) -> Throw | None:
    """`None` if the character cannot pay to roll, and so loses."""
    character = referee.character(party)
    try:
        character, check = checks.make(
            character,
            party.declaration.attempt,
            referee.dice,
            referee.options,
            legality.fees(referee, party),
            given,
        )
    except Exhausted:
        referee.put_out(party, Exit.EXHAUSTED)
        return None
    referee.characters[party.sheet_id] = character
    referee.events.append(Rolled(party, check))
    if check.overdrawn:
        referee.put_out(party, Exit.EXHAUSTED)
    return Throw(party.id, check.result, check.skill, character.skill(check.skill).pool)


def _effect_throw(referee: Referee, party: Party) -> Throw | None:
    effect = None if referee.fresh(party).out else referee.effect(party)
    return Throw(party.id, effect.value, "", effect.pool) if effect else None


def _lost(party: Party) -> Throw:
    """No roll, and so no skill with which to bid."""
    return Throw(party.id, 0, "", Pool.VIGOR)


def _link(referee: Referee, party: Party, support: Support | None) -> Throw:
    throw = _throw(referee, party, Circumstances(support))
    return throw if throw and not referee.fresh(party).out else _lost(party)


def _chain(referee: Referee, parties: list[Party]) -> Throw:
    support = None
    for place, helper in enumerate(parties[:-1], 1):
        result = _link(referee, helper, support).result
        if (support := checks.support_from(helper.name, result, referee.options)) is None:
            referee.events.append(ChainFailed(helper))
            for party in parties[place:]:
                _pay_unrolled(referee, party)
            return _lost(parties[-1])
    return _link(referee, parties[-1], support)


def _pay_unrolled(referee: Referee, party: Party) -> None:
    """Surprise and Whirlwind have hindered the opponents, whether or not their user rolls."""
    purse = Purse(referee.character(party))
    skill = purse.character.skill(party.declaration.attempt.skill)
    for fee in legality.fees(referee, party):
        if fee.gift in ("Surprise", "Whirlwind"):
            pool = fee.pool or purse.pool_for(skill, fee.points)
            purse.pay(fee.gift, pool, min(fee.points, purse.left(pool)))
    if purse.costs:
        referee.characters[party.sheet_id] = purse.character
        referee.events.append(Paid(party, tuple(purse.costs)))


def _singly(referee: Referee, parties: list[Party]) -> Throw:
    """Against a Whirlwind nobody supports anybody, and the best roll stands for the side."""
    return max([_link(referee, party, None) for party in parties], key=lambda throw: throw.result)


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


def _set_clashes(referee: Referee, clashes: list[Clash]) -> None:
    def tenacious(throw: Throw) -> bool:
        character = referee.character(referee.conflict.party(throw.party_id))
        return bool(throw.skill and character.bound("Tenacity", pool=throw.pool))

    def with_bidders(clash: Clash) -> Clash:
        if clash.margin or clash.meeting is Meeting.PARALLEL:
            return clash
        return replace(
            clash,
            bidders=tuple(
                each.party_id for each in (clash.attacker, clash.target) if tenacious(each)
            ),
        )

    referee.conflict = replace(referee.conflict, clashes=tuple(map(with_bidders, clashes)))
