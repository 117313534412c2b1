"""Moving along the arena."""

from bot.games.dbj.rules.house import HOUSE


def walk(start: int, opponent: int, spaces: int, *, passes: bool) -> int:
    """As far as possible. Left is below 0, and a passed opponent's space is not counted."""
    step, space = (1 if spaces > 0 else -1), start
    for _ in range(abs(spaces)):
        ahead = space + step
        if ahead == opponent and passes:
            ahead += step
        if ahead == opponent or not 1 <= ahead <= HOUSE.spaces:
            break
        space = ahead
    return space


def toward(start: int, opponent: int) -> int:
    return 1 if opponent > start else -1
