"""Damage and conditions that come from a roll made elsewhere."""

from dataclasses import replace

from bot.core.blows import Blow
from bot.core.refusal import Refusal
from bot.games.initiative.rules import conditions, health
from bot.games.initiative.rules.events import Struck
from bot.games.initiative.rules.fight import Fighter, Hit
from bot.games.initiative.rules.moves import Afflict, Strike
from bot.games.initiative.rules.referee import Referee

_REMEMBERED = 10


def strike(referee: Referee, move: Strike) -> None:
    for blow in move.blows:
        _strike(referee, referee.one(blow.target), replace(blow, target="", label=""), move.mark)
    if not referee.events:
        raise Refusal("init-applied-already")


def _strike(referee: Referee, fighter: Fighter, blow: Blow, mark: str) -> None:
    earlier = next((hit for hit in fighter.hits if hit.mark == mark), Hit(mark, Blow(0), 0))
    if earlier.blow == blow:
        return
    lost = earlier.lost
    if blow.amount != earlier.blow.amount and fighter.health:
        health.change(referee, fighter, earlier.lost - blow.amount)
        lost += (
            fighter.health.left - (referee.fight.fighter(fighter.id).health or fighter.health).left
        )
    elif blow.amount != earlier.blow.amount:
        referee.events.append(Struck(fighter, blow.amount))
    if blow.condition and (blow.condition, blow.rounds) != (
        earlier.blow.condition,
        earlier.blow.rounds,
    ):
        conditions.afflict(referee, Afflict(fighter.name, blow.condition, blow.rounds))
    hits = (*(hit for hit in fighter.hits if hit.mark != mark), Hit(mark, blow, lost))
    referee.fight = referee.fight.with_fighter(
        replace(referee.fight.fighter(fighter.id), hits=hits[-_REMEMBERED:])
    )
