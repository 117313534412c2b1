"""What players decide after the dice: bids with Tenacity, then Mighty Blows."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules.character import BOXES
from bot.games.solar.rules.conflict.events import Bid, Struck
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Clash, Meeting, Question
from bot.games.solar.rules.purse import Purse
from bot.games.solar.rules.terms import Pool


def ask_next(referee: Referee) -> None:
    """Put the next question that has more than one answer, if there is any."""
    earlier = referee.conflict.question
    question = _next_bid(referee) or _next_blow(referee)
    if question and earlier:  # The same player may be asked the same thing twice running.
        question = replace(question, number=earlier.number + bool(referee.events))
    referee.conflict = replace(referee.conflict, question=question)


def answer(referee: Referee, points: int) -> None:
    if (question := referee.conflict.question) is None:
        raise Refusal("solar-no-question")
    party = referee.conflict.party(question.party_id)
    referee.require_control(party)
    if points > (1 if question.most is None else question.most):
        raise Refusal("solar-too-many", limit=question.most or 1)
    clash = referee.conflict.clashes[question.clash]
    pool = clash.throw(party.id).pool if question.most is None else Pool.VIGOR
    purse = Purse(referee.character(party))
    purse.pay("", pool, points)
    referee.characters[party.sheet_id] = purse.character
    if question.most is not None:
        _set(referee, question.clash, replace(clash, blow=points))
        referee.events.append(Struck(party, points))
        return
    referee.events.append(Bid(party, pool if points else None))
    other = clash.target if party.id == clash.attacker.party_id else clash.attacker
    bid = replace(clash, bidders=(other.party_id,), last_bidder=party.id)
    _set(referee, question.clash, bid if points else _passed(clash))


def _next_bid(referee: Referee) -> Question | None:
    for index in range(len(referee.conflict.clashes)):
        while (clash := referee.conflict.clashes[index]).bidders:
            throw = clash.throw(clash.bidders[0])
            if throw.skill and _left(referee, throw.party_id, throw.pool):
                return Question(throw.party_id, index)
            _set(referee, index, _passed(clash))
    return None


def _next_blow(referee: Referee) -> Question | None:
    for index, clash in enumerate(referee.conflict.clashes):
        hits = clash.margin > 0 or (clash.margin < 0 and clash.meeting is Meeting.OPPOSED)
        if clash.blow is not None or not hits:
            continue
        winner, loser = clash.ranking
        most = min(BOXES - abs(clash.margin), _left(referee, winner.party_id, Pool.VIGOR))
        party = referee.conflict.party(winner.party_id)
        if (
            most > 0
            and winner.skill
            and not referee.conflict.party(loser.party_id).out
            and referee.character(party).bound("Mighty Blow", skill=winner.skill)
        ):
            return Question(party.id, index, most)
    return None


def _left(referee: Referee, party_id: int, pool: Pool) -> int:
    party = referee.conflict.party(party_id)
    return 0 if party.out else referee.character(party).pools[pool].left


def _passed(clash: Clash) -> Clash:
    return replace(clash, bidders=clash.bidders[1:])


def _set(referee: Referee, index: int, clash: Clash) -> None:
    clashes = referee.conflict.clashes
    referee.conflict = replace(
        referee.conflict, clashes=(*clashes[:index], clash, *clashes[index + 1 :])
    )
