"""Alea as a commander. It gives the orders that a player could."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.games.britanniam.rules import rounds, tactics, unit_orders
from bot.games.britanniam.rules.battle import Stage, Unit
from bot.games.britanniam.rules.referee import Happened, Referee

ALEA = Actor(0, "Alea", is_gm=True)


def delegate(referee: Referee) -> None:
    referee.require_turn()
    tactics.check_playable(referee.war)
    referee.events.append(Happened("delegated", side=referee.battle.turn, name=referee.actor.name))
    play_turn(referee)


def play_turn(referee: Referee) -> None:
    alea = replace(referee, actor=ALEA)
    for group in tactics.groups(alea.battle):
        if alea.fresh(group[0]).alive:  # Its ship may have been lost in an earlier attack.
            _command(alea, group)
        rounds.end_if_wiped_out(alea)
        if alea.war.stage is Stage.OVER:
            break
    else:
        rounds.end_turn(alea)
    referee.war = alea.war


def _command(referee: Referee, group: list[Unit]) -> None:
    tactics.advance(referee, [*map(referee.fresh, group)])
    if attacks := tactics.best_attacks(referee, group := [*map(referee.fresh, group)], {}):
        referee.activated(group)
        unit_orders.roll_attacks(referee, attacks)
