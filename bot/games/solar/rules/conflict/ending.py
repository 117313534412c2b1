"""Giving up, leaving, agreeing, and the end."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules import harm
from bot.games.solar.rules.conflict.events import Agreed, Answered, AskedToLeave, Ended
from bot.games.solar.rules.conflict.moves import Consent
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Exit, Party, Side, Stage


def end(referee: Referee, winner: Side | None) -> None:
    """After an extended conflict, everyone's harm falls to the lowest boxes."""
    conflict, collapsed = referee.conflict, False
    for sheet_id in {party.sheet_id for party in conflict.parties} & set(referee.characters):
        if conflict.round:
            collapsed |= any(referee.characters[sheet_id].harm)
            referee.characters[sheet_id] = harm.collapse(referee.characters[sheet_id])
    lost = (each for each in conflict.parties if each.out in (Exit.BEATEN, Exit.EXHAUSTED))
    referee.events.append(
        Ended(
            winner,
            conflict.goals.get(winner, "") if winner else "",
            conflict.party(conflict.cautious) if conflict.cautious else None,
            tuple(each for each in lost if winner and each.side is not winner),
            collapsed,
        )
    )
    referee.conflict = replace(conflict, stage=Stage.OVER, winner=winner, question=None, clashes=())


def end_if_one_sided(referee: Referee) -> bool:
    """A side that nobody has joined yet is not out."""
    conflict = referee.conflict
    joined = {party.side for party in conflict.parties}
    left = [side for side in Side if conflict.characters(side) or side not in joined]
    if len(left) < len(Side):
        end(referee, next((side for side in left if side in joined), None))
    return len(left) < len(Side)


def give_up(referee: Referee, name: str) -> None:
    if referee.conflict.question:
        raise Refusal("solar-not-declaring")
    for party in referee.meant(name):
        referee.put_out(party, Exit.GONE if party.effect else Exit.GAVE_UP)


def leave(referee: Referee, name: str) -> None:
    """Before the first roll anyone may step back. Later, it takes the opponents' consent."""
    referee.require_declaring()
    for party in referee.meant(name):
        if referee.conflict.stage is Stage.SIMPLE:
            referee.put_out(party, Exit.LEFT)
            staying = tuple(each for each in referee.conflict.parties if each.id != party.id)
            referee.conflict = replace(referee.conflict, parties=staying)
        elif party.effect:
            referee.put_out(party, Exit.GONE)
        elif missing := _objectors(
            referee, referee.update(replace(party, consents=(party.owner_id,)))
        ):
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
    referee.events.append(Answered(party, actor.name, move.given))
    party = referee.update(
        replace(party, consents=(*party.consents, actor.id) if move.given else None)
    )
    if move.given and not (is_asked and _objectors(referee, party)):
        referee.put_out(party, Exit.LEFT)


def agree(referee: Referee) -> None:
    conflict, actor = referee.conflict, referee.actor
    is_decided = conflict.stage is Stage.DECIDED
    asked = conflict.may_extend if is_decided else conflict.owners()
    if actor.id not in asked:
        raise Refusal("solar-losers-choice" if is_decided else "solar-not-joined")
    if actor.id in conflict.agreed:
        raise Refusal("solar-agreed-already")
    referee.conflict = replace(conflict, agreed=(*conflict.agreed, actor.id))
    if missing := tuple(each for each in asked if each not in referee.conflict.agreed):
        referee.events.append(Agreed(actor.name, missing))
    else:
        end(referee, conflict.winner)


def _objectors(referee: Referee, party: Party) -> tuple[int, ...]:
    return tuple(
        each
        for each in referee.conflict.owners(party.side.other)
        if each not in (party.consents or ())
    )
