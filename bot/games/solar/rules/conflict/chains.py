"""The rolls of a simple conflict, in which each side is a chain of helpers."""

from bot.games.solar.rules import checks
from bot.games.solar.rules.attempts import Circumstances
from bot.games.solar.rules.conflict import legality
from bot.games.solar.rules.conflict.events import ChainFailed, Paid
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Action,
    Clash,
    Meeting,
    Party,
    Side,
    Throw,
)
from bot.games.solar.rules.conflict.surprises import spring_surprises
from bot.games.solar.rules.conflict.throwing import set_clashes, throw_for
from bot.games.solar.rules.purse import Purse
from bot.games.solar.rules.terms import Pool
from bot.games.solar.rules.traits import Support


def roll_simple(referee: Referee) -> None:
    spring_surprises(referee)
    sides = {side: referee.conflict.characters(side) for side in Side}
    sun, moon = (
        _singly(referee, sides[side])
        if sides[side.other][-1].declaration.whirlwind
        else _chain(referee, sides[side])
        for side in Side
    )
    set_clashes(referee, [Clash(Meeting.OPPOSED, sun, moon, blow=0)])


def _lost(party: Party) -> Throw:
    """No roll, and so no skill with which to bid."""
    return Throw(party.id, 0, "", Pool.VIGOR)


def _link(referee: Referee, party: Party, support: Support | None) -> Throw:
    throw = throw_for(referee, party, Circumstances(support))
    return throw if throw and not referee.fresh(party).out else _lost(party)


def _chain(referee: Referee, parties: list[Party]) -> Throw:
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
