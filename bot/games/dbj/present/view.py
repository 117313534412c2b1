"""A duel as everyone may see it. It is built without the declarations, so it cannot leak one."""

from dataclasses import dataclass

from bot.core.text import Text, Words, join
from bot.games.dbj.present import moves
from bot.games.dbj.rules.duel import BARRIER, BURST, Duel, Duelist, Status


@dataclass(frozen=True)
class Corner:
    name: Words
    player: Words
    space: int
    life: int
    full_life: int
    ki: int
    fury: int
    notes: tuple[Words, ...]
    cooldowns: tuple[Words, ...]


def corner(duel: Duel, side: int) -> Corner:
    own = duel.duelists[side]
    forms = (moves.name(own.fighter, own.fighter.transformations[each]) for each in own.forms)
    states = {
        "vulnerable": own.vulnerable_in >= max(duel.turn, 1),
        "knocked-down": own.knocked_down,
        "shielded": own.shielded,
    }
    notes = (*forms, *(Text(f"dbj-state.{state}") for state, holds in states.items() if holds))
    waits = {move: own.wait(move, duel.turn) for move in own.ready_in}
    cooldowns = tuple(
        join(" ", (_move(own, move), f"({wait})"))
        for move, wait in waits.items()
        if wait and duel.stage is not Status.OVER
    )
    return Corner(
        own.fighter.name,
        player(own),
        own.space,
        own.life,
        own.full_life,
        own.ki,
        own.fury,
        notes,
        cooldowns,
    )


def player(own: Duelist) -> Words:
    return own.player if own.user_id else Text("dbj-the-bot")


def _move(own: Duelist, move: int) -> Words:
    if move in (BARRIER, BURST):
        return Text("dbj-deed.barrier" if move == BARRIER else "dbj-deed.burst")
    return moves.name(own.fighter, own.fighter.attacks[move])
