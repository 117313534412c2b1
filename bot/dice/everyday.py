"""A short cut past the parser for what most commands are: `8d6`, `1d20+5`, `4d6kh3`.

It also takes such a roll multiplied or divided, as for a critical hit: `(1d8+4)*2`.
"""

import re

from bot.dice.tree import UNMODIFIED, Chain, Modifiers, Node, Number, Part, Pool, Selection, Step

# Nothing that this matches can be ambiguous or reach a limit.
_EVERYDAY = re.compile(
    r"(?P<bracket>\()?"
    r"(?P<count>[1-9][0-9]{0,2})?d(?!66)(?P<sides>[1-9][0-9]{0,2})"
    r"(?:k(?P<end>[hl]?)(?P<kept>[1-9]))?"
    r"(?: ?(?P<sign>[-+]) ?(?P<bonus>[0-9]{1,4}))?"
    r"(?(bracket)\) ?(?P<scaling>[*/]) ?(?P<factor>[1-9]))"
)


def everyday_roll(typed: str) -> Part | None:
    if not (found := _EVERYDAY.fullmatch(typed)):
        return None
    bracket, count, sides, end, kept, sign, bonus, scaling, factor = found.groups()
    modifiers = UNMODIFIED
    if kept:
        modifiers = Modifiers(selections=(Selection(True, end != "l", int(kept)),))
    node: Node = Pool(int(count or 1), int(sides), modifiers, 1 if bracket else 0)
    if sign:
        node = Chain(node, (Step(sign, Number(int(bonus), bonus), found.start("sign")),))
    if scaling:
        node = Chain(node, (Step(scaling, Number(int(factor), factor), found.start("scaling")),))
    return Part(node)
