"""The gift of Surprise, which turns an opponent's declaration into a defence."""

from dataclasses import replace

from bot.games.solar.rules.conflict import declaring, legality
from bot.games.solar.rules.conflict.events import Surprised
from bot.games.solar.rules.conflict.referee import Referee
from bot.games.solar.rules.conflict.state import (
    Party,
)


def spring_surprises(referee: Referee) -> None:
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
