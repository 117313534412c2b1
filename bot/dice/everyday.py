"""A short cut past the parser for what most commands are: `8d6`, `1d20+5`, `4d6kh3`."""

import re

from bot.dice.tree import UNMODIFIED, Chain, Modifiers, Number, Part, Pool, Selection, Step

# Nothing that this matches can be ambiguous or reach a limit.
_EVERYDAY = re.compile(
    r"([1-9][0-9]{0,2})?d(?!66)([1-9][0-9]{0,2})(?:k([hl]?)([1-9]))?(?: ?([-+]) ?([0-9]{1,4}))?"
)


def everyday_roll(typed: str) -> Part | None:
    if not (found := _EVERYDAY.fullmatch(typed)):
        return None
    count, sides, end, kept, sign, bonus = found.groups()
    modifiers = UNMODIFIED
    if kept:
        modifiers = Modifiers(selections=(Selection(True, end != "l", int(kept)),))
    pool = Pool(int(count or 1), int(sides), modifiers)
    if not sign:
        return Part(pool)
    return Part(Chain(pool, (Step(sign, Number(int(bonus), bonus), found.start(5)),)))
