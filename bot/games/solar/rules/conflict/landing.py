"""After all the rolls: who has won a simple conflict, or what harm a round has done."""

from dataclasses import replace

from bot.games.solar.rules import harm
from bot.games.solar.rules.conflict import declaring, ending
from bot.games.solar.rules.conflict.events import Decided, Gained, Harmed, RoundBegan, Shrank
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Clash, Exit, Meeting, Side, Stage, Throw


def decide(referee: Referee) -> None:
    conflict = referee.conflict
    (clash,) = conflict.clashes
    best = conflict.party(clash.ranking[0].party_id)
    winner = best.side if clash.margin else None
    referee.conflict = replace(conflict, stage=Stage.DECIDED, winner=winner, clashes=(), agreed=())
    if ending.end_if_one_sided(referee):
        return
    referee.update(replace(best, carried=abs(clash.margin)))
    results = {Side.SUN: clash.attacker.result, Side.MOON: clash.target.result}
    referee.events.append(Decided(winner, results))


def land(referee: Referee) -> None:
    clashes, margins = referee.conflict.clashes, dict[int, int]()
    for clash in clashes:
        for dealer, victim, amount in _harm_in(clash):
            _harm(referee, dealer, victim, amount)
        if clash.meeting is Meeting.DEFENDED and clash.margin < 0:
            defender = clash.target.party_id
            margins[defender] = max(margins.get(defender, 0), -clash.margin)
    for party in referee.conflict.standing():
        if dice := margins.get(party.id):
            referee.events.append(Gained(referee.update(replace(party, carried=dice)), dice))
    referee.conflict = replace(referee.conflict, clashes=())
    if referee.conflict.cautious:
        ending.end(referee, None)
    elif not ending.end_if_one_sided(referee):
        begin_round(referee)


def begin_round(referee: Referee) -> None:
    number = referee.conflict.round + 1
    referee.conflict = replace(
        referee.conflict, stage=Stage.EXTENDED, round=number, winner=None, agreed=()
    )
    referee.events.append(RoundBegan(number))
    for party in referee.conflict.standing():
        party = replace(party, declaration=declaring.repeated(party), ready=False)
        referee.update(replace(party, declaration=declaring.fitted(referee, party)))


def _harm_in(clash: Clash) -> list[tuple[Throw, Throw, int]]:
    winner, loser = clash.ranking
    if clash.margin == 0:
        return [] if clash.meeting is Meeting.PARALLEL else [(winner, loser, 1), (loser, winner, 1)]
    if clash.margin < 0 and clash.meeting is Meeting.DEFENDED:
        return []
    return [(winner, loser, abs(clash.margin) + (clash.blow or 0))]


def _harm(referee: Referee, dealer: Throw, victim: Throw, amount: int) -> None:
    party = referee.conflict.party(victim.party_id)
    if party.out:
        return
    character = referee.character(party)
    if party.effect and (effect := referee.effect(party)):
        left = max(effect.value - amount, 0)
        referee.characters[party.sheet_id] = character.with_effect(
            effect, replace(effect, value=left)
        )
        referee.events.append(Shrank(party, left))
        if not left:
            referee.update(replace(party, out=Exit.GONE))
        return
    referee.characters[party.sheet_id], box = harm.mark(character, amount, dealer.pool)
    referee.events.append(
        Harmed(party, referee.conflict.party(dealer.party_id), amount, dealer.pool, box)
    )
    if box is None:
        referee.put_out(party, Exit.BEATEN)
    elif box in harm.LIGHT:
        referee.update(replace(party, light_hits=party.light_hits + 1))
