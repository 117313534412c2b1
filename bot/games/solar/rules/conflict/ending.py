"""Giving up, leaving, agreeing, and the end."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules import harm
from bot.games.solar.rules.conflict.events import Agreed, Answered, AskedToLeave, Ended
from bot.games.solar.rules.conflict.moves import Consent
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import Conflict, Exit, Party, Side, Stage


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


def _undecided(conflict: Conflict) -> tuple[int, ...]:
    asked = conflict.may_extend if conflict.stage is Stage.DECIDED else conflict.owners()
    return tuple(each for each in asked if each not in conflict.agreed)


def _objectors(referee: Referee, party: Party) -> tuple[int, ...]:
    return tuple(
        each
        for each in referee.conflict.owners(party.side.other)
        if each not in (party.consents or ())
    )
