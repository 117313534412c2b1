"""The worst legal input of decks, clocks and saved encounters."""

from benchmarks.steps import Click, Stage, Type, Use
from benchmarks.worst_inputs import wide
from bot.games.initiative.rules.encounters import MAX_GROUPS
from bot.table.clocks import MAX_CLOCKS, MAX_SEGMENTS
from bot.table.decks import MAX_DECKS, MAX_DRAW

DECK, CLOCK, CARD = wide(0), wide(0), wide(0, 90)
_LONGEST_LIST = ";".join([CARD] * 60)  # An option holds 6,000 characters.
_GROUP = {"count": 4, "roll": "1+" * 40 + "20d6", "hp": "1+" * 40 + "20d6"}

CARDS = [
    Stage(
        [
            Use("gm claim"),
            *(Use("deck create", name=wide(n), cards=_LONGEST_LIST) for n in range(MAX_DECKS - 1)),
            Use("deck draw", name=DECK, count=MAX_DRAW, hand=True),
            Use("deck draw", name=DECK, count=MAX_DRAW),
        ],
        Use("deck create", cards=_LONGEST_LIST),
        Use("deck draw", name=DECK, count=MAX_DRAW),
        *(Use(f"deck {each}", name=DECK, card=CARD) for each in ("play", "reveal", "discard")),
        *(Use(f"deck {each}", name=DECK) for each in ("hand", "show", "shuffle", "delete")),
        Type("deck play", name=DECK, card=wide(999)),
        [Use("deck draw", name=wide(1)), Use("undo"), Click("undo.confirm")],
    ),
    Stage(
        [Use("clock create", name=wide(n), secret=True) for n in range(MAX_CLOCKS)],
        Use("clock create", name=wide(999), segments=MAX_SEGMENTS, filled=MAX_SEGMENTS),
        *(Use(f"clock {each}", name=CLOCK) for each in ("tick", "show", "reveal", "delete")),
        Use("clock list"),
        [Use("clock show", name=CLOCK), Click("clock.reveal")],
    ),
    Stage(
        [
            Use("init start", mode="classic"),
            *(Use("init add", name=wide(n, 20), **_GROUP) for n in range(MAX_GROUPS)),
            *(Use("init save", name=wide(n)) for n in range(10)),
        ],
        Use("init save", name=wide(0)),
        Use("init encounters"),
    ),
    Stage([Use("init end")], Use("init load", name=wide(0))),
]
