"""How well the bot plays DBJ, how the shipped fighters compare, and how long a Burst parts them.

Every duel is seeded.

python -m benchmarks.duels
"""

import random
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, combinations, product
from statistics import fmean

from bot.core.actor import Actor
from bot.games.dbj.rules import opponent, play, turn
from bot.games.dbj.rules.duel import EventKind, Status
from bot.games.dbj.rules.parser import SHIPPED

MIRROR_DUELS = 500
DUELS_A_PAIRING = 100
BURST_DUELS = 10
MOST_TURNS = 200
PLAYER = Actor(1)


class SeededDice:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def roll(self, sides):
        return self.chance.randint(1, sides)


def at_random(duel, dice):
    if duel.prompt:
        return play.Choose(dice.chance.randrange(len(duel.prompt.answers)))
    return play.Declare(dice.chance.choice(turn.legal_actions(duel, 0)))


def like_the_bot(duel, dice):
    if duel.prompt:
        answers = list(duel.prompt.answers)
        return play.Choose(
            answers.index(opponent.choose_answer(duel, 0, answers, opponent.StepBudget()))
        )
    return play.Declare(opponent.choose_action(duel, 0, dice))


def as_suggested(duel, dice):
    """Declares with the blue button."""
    if duel.prompt:
        return like_the_bot(duel, dice)
    return play.Declare(opponent.likely_actions(duel, 0)[0])


def fought(seed, challenger, bots, strategy):
    """The duel as it ended or was cut off, and all its events."""
    dice, events = SeededDice(seed), []
    challenge = play.Challenge(SHIPPED[challenger], None, "", SHIPPED[bots])
    duel = play.challenge(challenge, PLAYER, dice).duel
    while duel.stage is not Status.OVER and duel.turn <= MOST_TURNS:
        report = play.play(duel, strategy(duel, dice), PLAYER, dice)
        duel = report.duel
        events += report.events
    return duel, events


def winner(*duel):
    """0 is the challenger, 1 the bot, and `None` a duel that was cut off."""
    return fought(*duel)[0].winner


def walks(*duel):
    """For each defensive Burst that hits, the whole turns that pass before an attack does."""
    found, now, burst_in = [], 0, None
    for event in fought(*duel)[1]:
        if event.what is EventKind.TURN:
            now = event.amount
        elif event.what is EventKind.BURST_HIT:
            burst_in = now
        elif event.what is EventKind.HIT and burst_in:
            found.append(now - burst_in - 1)
            burst_in = None
    return found


def each_of(pool, measure, *choices):
    return list(pool.map(measure, *zip(*product(*choices), strict=True)))


def winners(pool, seeds, *duel):
    return each_of(pool, winner, seeds, *([each] for each in duel))


def print_walks(pool):
    print(f"Turns with no hit after a Burst, {BURST_DUELS} duels for each of the nine pairings")
    for strategy in (as_suggested, like_the_bot):
        duels = each_of(pool, walks, range(BURST_DUELS), SHIPPED, SHIPPED, [strategy])
        turns = list(chain(*duels))
        print(f"  {strategy.__name__}: {len(turns)} Bursts, {fmean(turns):.1f}, most {max(turns)}")


def main():
    with ProcessPoolExecutor() as pool:
        print_walks(pool)
        print(f"The bot against random legal play, {MIRROR_DUELS} mirror duels in all")
        for place, name in enumerate(SHIPPED):
            seeds = range(place, MIRROR_DUELS, len(SHIPPED))
            won = winners(pool, seeds, name, name, at_random).count(1)
            print(f"  {name}: {won} of {len(seeds)}, {won / len(seeds):.1%}")
        print(f"The bot against itself, {DUELS_A_PAIRING} duels each, half from either side")
        half = DUELS_A_PAIRING // 2
        for first, second in combinations(SHIPPED, 2):
            left = winners(pool, range(half), first, second, like_the_bot)
            right = winners(pool, range(half, 2 * half), second, first, like_the_bot)
            wins = left.count(0) + right.count(1), left.count(1) + right.count(0)
            print(f"  {first} {wins[0]} : {wins[1]} {second}")


if __name__ == "__main__":
    main()
