"""Resolving a round: surprises, the rolls, bids and Mighty Blows, then the winner or the harm."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules import checks, harm
from bot.games.solar.rules.character import BOXES, Exhausted, Payer, Support
from bot.games.solar.rules.checks import Circumstances
from bot.games.solar.rules.conflict import declarations, participants
from bot.games.solar.rules.conflict.events import (
    Bid,
    ChainFailed,
    Decided,
    Gained,
    Harmed,
    Paid,
    Rolled,
    RoundBegan,
    Shrank,
    Struck,
    Surprised,
)
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Action,
    Clash,
    ClashKind,
    Exit,
    Party,
    PartyRoll,
    Question,
    Side,
    Stage,
)
from bot.games.solar.rules.terms import Pool


def roll_simple(referee: Referee) -> None:
    _apply_surprises(referee)
    sides = {side: referee.conflict.characters(side) for side in Side}
    sun, moon = (
        _best_single_roll(referee, sides[side])
        if sides[side.other][-1].declaration.whirlwind
        else _chain(referee, sides[side])
        for side in Side
    )
    _set_clashes(referee, [Clash(ClashKind.OPPOSED, sun, moon, blow=0)])


def _apply_surprises(referee: Referee) -> None:
    """Whoever is surprised must defend, and so surprises nobody."""
    conflict = referee.conflict
    pairs = [
        (party, victim)
        for party in conflict.characters()
        if (victim := declarations.surprised(conflict, party))
    ]
    sprung = set()
    while pair := _next_surprise(pairs):
        party, victim = pair
        sprung.add(party.id)
        pairs = [each for each in pairs if victim not in each]
        defence = declarations.defence(referee, victim, party.declaration.surprise)
        referee.update(replace(victim, declaration=defence))
        referee.events.append(Surprised(victim, party))
    for party in referee.conflict.characters():
        if party.declaration.surprise and party.id not in sprung:
            referee.update(replace(party, declaration=replace(party.declaration, surprise=None)))


def _next_surprise(pairs: list[tuple[Party, Party]]) -> tuple[Party, Party] | None:
    """By someone whom nobody is left to surprise."""
    threatened = {victim.id for _, victim in pairs}
    return next((pair for pair in pairs if pair[0].id not in threatened), None)


def _best_single_roll(referee: Referee, parties: list[Party]) -> PartyRoll:
    """Against a Whirlwind nobody supports anybody, and the best roll stands for the side."""
    return max([_link(referee, party, None) for party in parties], key=lambda roll: roll.result)


def _link(referee: Referee, party: Party, support: Support | None) -> PartyRoll:
    roll = _roll_for(referee, party, Circumstances(support))
    return roll if roll and not referee.current(party).out else _no_roll(party)


def _roll_for(referee: Referee, party: Party, given: Circumstances) -> PartyRoll | None:
    """`None` if the character cannot pay to roll, and so loses."""
    character, attempt = referee.character(party), party.declaration.attempt
    fees = declarations.fees(referee, party)
    try:
        character, check = checks.make(
            character, attempt, referee.dice, referee.options, fees, given
        )
    except Exhausted:
        referee.put_out(party, Exit.EXHAUSTED)
        return None
    referee.characters[party.sheet_id] = character
    referee.events.append(Rolled(party, check))
    if check.overdrawn:
        referee.put_out(party, Exit.EXHAUSTED)
    return PartyRoll(party.id, check.result, check.skill, character.skill(check.skill).pool)


def _no_roll(party: Party) -> PartyRoll:
    """No roll, and so no skill with which to bid."""
    return PartyRoll(party.id, 0, "", Pool.VIGOR)


def _chain(referee: Referee, parties: list[Party]) -> PartyRoll:
    """A helper who was surprised can only defend, and so is no link."""
    *helpers, last = parties
    parties = [*(each for each in helpers if each.declaration.action is not Action.DEFEND), last]
    support = None
    for place, helper in enumerate(parties[:-1], 1):
        result = _link(referee, helper, support).result
        if (support := checks.support_from(helper.name, result, referee.options)) is None:
            referee.events.append(ChainFailed(helper))
            for party in parties[place:]:
                _pay_unrolled(referee, party)
            return _no_roll(parties[-1])
    return _link(referee, parties[-1], support)


def _pay_unrolled(referee: Referee, party: Party) -> None:
    """Surprise and Whirlwind have hindered the opponents, whether or not their user rolls."""
    payer = Payer(referee.character(party))
    skill = payer.character.skill(party.declaration.attempt.skill)
    for fee in declarations.fees(referee, party):
        if fee.gift in ("Surprise", "Whirlwind"):
            pool = fee.pool or payer.pool_for(skill, fee.points)
            payer.pay(fee.gift, pool, min(fee.points, payer.left(pool)))
    if payer.costs:
        referee.characters[party.sheet_id] = payer.character
        referee.events.append(Paid(party, tuple(payer.costs)))


def _set_clashes(referee: Referee, clashes: list[Clash]) -> None:
    def tenacious(roll: PartyRoll) -> bool:
        character = referee.character(referee.conflict.party(roll.party_id))
        return bool(roll.skill and character.bound("Tenacity", pool=roll.pool))

    def with_bidders(clash: Clash) -> Clash:
        if clash.margin or clash.meeting is ClashKind.PARALLEL:
            return clash
        rolls = clash.attacker, clash.target
        return replace(clash, bidders=tuple(each.party_id for each in rolls if tenacious(each)))

    referee.conflict = replace(referee.conflict, clashes=tuple(map(with_bidders, clashes)))


def roll_round(referee: Referee) -> None:
    _apply_surprises(referee)
    parties = _helpers_first(referee)
    for party in parties:  # What was carried into this round is used up by it.
        referee.update(replace(party, carried=0, light_hits=0, support=None))
    rolls: dict[int, PartyRoll] = {}
    helped: dict[int, Support] = {}
    for party in parties:
        if referee.current(party).out and not party.effect:
            continue
        given = Circumstances(
            helped.get(party.id, party.support), party.carried, party.light_hits, extended=True
        )
        roll = _effect_roll(referee, party) if party.effect else _roll_for(referee, party, given)
        if roll:
            rolls[party.id] = roll
            _apply_unopposed(referee, party, roll, helped)
    _set_clashes(referee, _clashes(referee, rolls))


def _helpers_first(referee: Referee) -> list[Party]:
    conflict = referee.conflict

    def depth(party: Party) -> int:
        helper = declarations.helper_of(conflict, party)
        return depth(helper) + 1 if helper else 0

    return sorted(
        conflict.standing(),
        key=lambda party: (
            (0, depth(party)) if party.declaration.action is Action.SUPPORT else (1, 0)
        ),
    )


def _effect_roll(referee: Referee, party: Party) -> PartyRoll | None:
    effect = None if referee.current(party).out else referee.effect(party)
    return PartyRoll(party.id, effect.value, "", effect.pool) if effect else None


def _apply_unopposed(
    referee: Referee, party: Party, roll: PartyRoll, helped: dict[int, Support]
) -> None:
    """The actions that need no opponent. A failure gives nothing."""
    if not roll.result:
        return
    match party.declaration.action:
        case Action.SUPPORT:
            ally = referee.conflict.party(party.declaration.targets[0])
            support = Support(party.name, roll.result)
            if referee.options.support_at_once:
                helped[ally.id] = support
            else:
                ally = referee.update(replace(ally, support=support))
                referee.events.append(Gained(ally, roll.result))
        case Action.PREPARE:
            party = referee.update(replace(referee.current(party), carried=roll.result))
            referee.events.append(Gained(party, roll.result))
        case Action.CAUTION:
            referee.conflict = replace(referee.conflict, cautious=party.id)


def _clashes(referee: Referee, rolls: dict[int, PartyRoll]) -> list[Clash]:
    clashes = []
    for attacker in (each for each in referee.conflict.parties if each.id in rolls):
        if not attacker.declaration.action.attacks:
            continue
        for target_id in (each for each in attacker.declaration.targets if each in rolls):
            meeting = _clash_kind(attacker, referee.conflict.party(target_id))
            answer = rolls[target_id]
            if meeting is ClashKind.PARALLEL:
                answer = replace(answer, result=0)
            if meeting is not ClashKind.OPPOSED or attacker.id < target_id:
                clashes.append(Clash(meeting, rolls[attacker.id], answer))
    return clashes


def _clash_kind(attacker: Party, target: Party) -> ClashKind:
    ours, theirs = attacker.declaration, target.declaration
    if theirs.action is Action.DEFEND:
        return ClashKind.DEFENDED
    both_chose_it = ours.action is theirs.action is Action.ATTACK and attacker.id in theirs.targets
    return ClashKind.OPPOSED if both_chose_it else ClashKind.PARALLEL


def ask_next(referee: Referee) -> None:
    """Put the next question that has more than one answer, if there is any."""
    earlier = referee.conflict.question
    question = _next_bid(referee) or _next_blow(referee)
    if question and earlier:  # The same player may be asked the same thing twice running.
        question = replace(question, number=earlier.number + bool(referee.events))
    referee.conflict = replace(referee.conflict, question=question)


def _next_bid(referee: Referee) -> Question | None:
    for index in range(len(referee.conflict.clashes)):
        while (clash := referee.conflict.clashes[index]).bidders:
            roll = clash.roll_of(clash.bidders[0])
            if roll.skill and _points_left(referee, roll.party_id, roll.pool):
                return Question(roll.party_id, index)
            _set_clash(referee, index, _passed(clash))
    return None


def _points_left(referee: Referee, party_id: int, pool: Pool) -> int:
    party = referee.conflict.party(party_id)
    return 0 if party.out else referee.character(party).pools[pool].left


def _set_clash(referee: Referee, index: int, clash: Clash) -> None:
    clashes = list(referee.conflict.clashes)
    clashes[index] = clash
    referee.conflict = replace(referee.conflict, clashes=tuple(clashes))


def _passed(clash: Clash) -> Clash:
    return replace(clash, bidders=clash.bidders[1:])


def _next_blow(referee: Referee) -> Question | None:
    for index, clash in enumerate(referee.conflict.clashes):
        hits = clash.margin > 0 or (clash.margin < 0 and clash.meeting is ClashKind.OPPOSED)
        if clash.blow is not None or not hits:
            continue
        winner, loser = clash.ranking
        most = min(BOXES - abs(clash.margin), _points_left(referee, winner.party_id, Pool.VIGOR))
        party = referee.conflict.party(winner.party_id)
        if (
            most > 0
            and winner.skill
            and not referee.conflict.party(loser.party_id).out
            and referee.character(party).bound("Mighty Blow", skill=winner.skill)
        ):
            return Question(party.id, index, most)
    return None


def answer(referee: Referee, points: int) -> None:
    if (question := referee.conflict.question) is None:
        raise Refusal("solar-no-question")
    party = referee.conflict.party(question.party_id)
    referee.require_control(party)
    if points > (1 if question.most is None else question.most):
        raise Refusal("solar-too-many", limit=question.most or 1)
    clash = referee.conflict.clashes[question.clash]
    pool = clash.roll_of(party.id).pool if question.most is None else Pool.VIGOR
    payer = Payer(referee.character(party))
    payer.pay("", pool, points)
    referee.characters[party.sheet_id] = payer.character
    if question.most is not None:
        _set_clash(referee, question.clash, replace(clash, blow=points))
        referee.events.append(Struck(party, points))
        return
    referee.events.append(Bid(party, pool if points else None))
    other = clash.target if party.id == clash.attacker.party_id else clash.attacker
    bid = replace(clash, bidders=(other.party_id,), last_bidder=party.id)
    _set_clash(referee, question.clash, bid if points else _passed(clash))


def decide_winner(referee: Referee) -> None:
    conflict = referee.conflict
    (clash,) = conflict.clashes
    best = conflict.party(clash.ranking[0].party_id)
    winner = best.side if clash.margin else None
    referee.conflict = replace(conflict, stage=Stage.DECIDED, winner=winner, clashes=(), agreed=())
    if participants.end_if_one_sided(referee):
        return
    referee.update(replace(best, carried=abs(clash.margin)))
    results = {Side.SUN: clash.attacker.result, Side.MOON: clash.target.result}
    referee.events.append(Decided(winner, results))


def apply_harm(referee: Referee) -> None:
    clashes, margins = referee.conflict.clashes, dict[int, int]()
    for clash in clashes:
        for dealer, victim, amount in _harm_in(clash):
            _harm(referee, dealer, victim, amount)
        if clash.meeting is ClashKind.DEFENDED and clash.margin < 0:
            defender = clash.target.party_id
            margins[defender] = max(margins.get(defender, 0), -clash.margin)
    for party in referee.conflict.standing():
        if dice := margins.get(party.id):
            referee.events.append(Gained(referee.update(replace(party, carried=dice)), dice))
    referee.conflict = replace(referee.conflict, clashes=())
    if referee.conflict.cautious:
        participants.end(referee, None)
    elif not participants.end_if_one_sided(referee):
        begin_round(referee)


def _harm_in(clash: Clash) -> list[tuple[PartyRoll, PartyRoll, int]]:
    winner, loser = clash.ranking
    if clash.margin == 0:
        is_met = clash.meeting is not ClashKind.PARALLEL
        return [(winner, loser, 1), (loser, winner, 1)] if is_met else []
    if clash.margin < 0 and clash.meeting is ClashKind.DEFENDED:
        return []
    return [(winner, loser, abs(clash.margin) + (clash.blow or 0))]


def _harm(referee: Referee, dealer: PartyRoll, victim: PartyRoll, amount: int) -> None:
    party = referee.conflict.party(victim.party_id)
    if party.out:
        return
    character = referee.character(party)
    if party.effect and (effect := referee.effect(party)):
        left = max(effect.value - amount, 0)
        shrunk = replace(effect, value=left)
        referee.characters[party.sheet_id] = character.with_effect(effect, shrunk)
        referee.events.append(Shrank(party, left))
        if not left:
            referee.update(replace(party, out=Exit.GONE))
        return
    referee.characters[party.sheet_id], box = harm.mark(character, amount, dealer.pool)
    by = referee.conflict.party(dealer.party_id)
    referee.events.append(Harmed(party, by, amount, dealer.pool, box))
    if box is None:
        referee.put_out(party, Exit.BEATEN)
    elif box in harm.LIGHT:
        referee.update(replace(party, light_hits=party.light_hits + 1))


def begin_round(referee: Referee) -> None:
    number = referee.conflict.round + 1
    referee.conflict = replace(
        referee.conflict, stage=Stage.EXTENDED, round=number, winner=None, agreed=()
    )
    referee.events.append(RoundBegan(number))
    for party in referee.conflict.standing():
        party = replace(party, declaration=declarations.next_proposal(party), ready=False)
        referee.update(declarations.with_valid_targets(referee.conflict, party))
