"""How evenly the shipped scenarios of In Britanniam are matched. Every battle is seeded.

python -m benchmarks.battles [RULESET ...]
"""

import sys
from collections import Counter

from benchmarks.duels import PLAYER, SeededDice
from bot.games.britanniam.rules import orders, scenarios
from bot.games.britanniam.rules.battle import Role, Ruleset, Side, Stage
from bot.games.britanniam.rules.play import play, start
from bot.games.britanniam.rules.referee import Fought, Referee

BATTLES = 200


def fought_out(battle, seed):
    """Alea gives the orders of both sides."""
    war = start(orders.Start(battle, True, Side.ROMANS, PLAYER.id), PLAYER)
    referee = Referee(war, PLAYER, SeededDice(seed))
    if battle.guns:
        play(referee, orders.Assign(Role.SUPPORT))
    play(referee, orders.Begin())
    while referee.war.stage is not Stage.OVER:
        play(referee, orders.Delegate())
    return referee


def report(battle, seeds):
    winners, attacks, losses = Counter(), 0, 0
    for seed in seeds:
        referee = fought_out(battle, seed)
        winners[referee.war.winner] += 1
        attacks += sum(isinstance(each, Fought) for each in referee.events)
        losses += sum(not each.alive for each in referee.battle.units)
    return (
        f"{battle.name}: Romans {winners[Side.ROMANS]}, Britons {winners[Side.BRITONS]}, "
        f"drawn {winners[None]}; {attacks / losses:.1f} attacks for each loss"
    )


def main():
    for ruleset in map(Ruleset, sys.argv[1:] or Ruleset):
        print(report(scenarios.shipped(ruleset), range(BATTLES)))


if __name__ == "__main__":
    main()
