"""What both kinds of conflict do with the dice: one party's roll, and the clashes to settle."""

from dataclasses import replace

from bot.games.solar.rules import checks
from bot.games.solar.rules.attempts import Circumstances
from bot.games.solar.rules.conflict import legality
from bot.games.solar.rules.conflict.events import Rolled
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Clash,
    Exit,
    Meeting,
    Party,
    Throw,
)
from bot.games.solar.rules.purse import Exhausted


def throw_for(referee: Referee, party: Party, given: Circumstances) -> Throw | None:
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


def set_clashes(referee: Referee, clashes: list[Clash]) -> None:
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
