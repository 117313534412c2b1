"""The six boxes of harm, each marked with the pool of the skill that dealt it."""

from dataclasses import replace

from bot.core.refusal import Refusal
from bot.games.solar.rules.character import BOXES, HEALING, Character, Payer
from bot.games.solar.rules.terms import Pool

LIGHT = (1, 2, 3)
HEAVY = (4, 5)


def mark(character: Character, amount: int, pool: Pool) -> tuple[Character, int | None]:
    """A filled box passes the harm up. The box is `None` past the sixth, which is defeat."""
    for box in range(amount, BOXES + 1):
        if character.harm[box - 1] is None:
            return with_box(character, box, pool), box
    return character, None


def collapse(character: Character) -> Character:
    """What was paid towards healing a mark falls with it."""
    order = sorted(range(BOXES), key=lambda at: character.harm[at] is None)
    return replace(
        character,
        harm=tuple(character.harm[at] for at in order),
        mended=tuple(character.mended[at] for at in order),
    )


def owed(character: Character, box: int) -> int:
    """What it still costs to heal a box."""
    return max(box - character.mended[box - 1], 0)


def heal_naturally(payer: Payer, box: int) -> None:
    """A pool that is short pays what it holds, and the rest can follow a refresh."""
    character = payer.character
    if (pool := character.harm[box - 1]) is None:
        raise Refusal("solar-box-empty", box=box)
    cost = owed(character, box)
    if cost and not payer.left(pool):
        key = "solar-heal-after-refresh" if character.pools[pool].size else "solar-heal-no-pool"
        raise Refusal(key, box=box, pool=pool.words)
    paid = min(cost, payer.left(pool))
    payer.pay(HEALING, pool, paid)
    if paid == cost:
        payer.character = with_box(payer.character, box, None)
    else:
        payer.character = with_box(payer.character, box, pool, character.mended[box - 1] + paid)


def heal_up_to(character: Character, result: int) -> Character:
    for box in range(1, min(result, BOXES) + 1):
        character = with_box(character, box, None)
    return character


def with_box(character: Character, box: int, pool: Pool | None, paid: int = 0) -> Character:
    return replace(
        character,
        harm=(*character.harm[: box - 1], pool, *character.harm[box:]),
        mended=(*character.mended[: box - 1], paid, *character.mended[box:]),
    )
