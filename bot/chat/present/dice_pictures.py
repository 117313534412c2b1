"""Which dice of a result are drawn, with which marks, and the same in words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from bot.core.text import Text, Words, join
from bot.dice import Die
from bot.dice.result import Term
from bot.dice.tree import Special
from bot.drawing import symbols
from bot.drawing.dice import DicePicture
from bot.drawing.die import Badge, Face
from bot.rulesets.rolling import Rolled, SymbolDie
from bot.table.checks import rolled_in
from bot.table.records import Result

MAX_DRAWN = 39
"""With the sign that more follow, they fill five rows."""
_FUDGE = {-1: ("▬",), 0: (), 1: ("✚",)}
_SCORES = {-1: (Badge.FAILURE,), 0: (), 1: (Badge.SUCCESS,), 2: (Badge.DOUBLE,)}
_PLAIN_SIZES = (4, 6, 8, 10, 12, 20)
_FURTHER = ("white", "black", "yellow", "red", "green")
_MORE = Face(0, ("…",))


def picture_of(*results: Result) -> DicePicture | None:
    """Of their first dice. A roll that was stored without terms has none to draw."""
    rolls: list[tuple[Face, ...]] = []
    told: list[Words] = []
    room = MAX_DRAWN + 1
    for rolled in chain.from_iterable(map(rolled_in, results)):
        if dice := [*islice(_dice(rolled), room)]:
            room -= len(dice)
            rolls.append(tuple(face for face, _ in dice))
            told += (words for _, words in dice)
    if not room:
        rolls[-1], told[-1] = (*rolls[-1][:-1], _MORE), Text("dice-picture.more")
    return DicePicture(tuple(rolls), Text("dice-picture", dice=join(", ", told))) if rolls else None


def _dice(rolled: Rolled) -> Iterator[tuple[Face, Words]]:
    """A check's further dice of one shape, such as Hunger or Fear, get a colour and their name."""
    names = {each.id: each.name for each in rolled.verdict.dice} if rolled.verdict else {}
    steps_by_shape: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for term in rolled.roll.terms:
        for face, words in _throws(rolled, term):
            steps = steps_by_shape[face.sides]
            if names and not face.colour and (earlier := steps.setdefault(term.tag, len(steps))):
                colour = _FURTHER[(earlier - 1) % len(_FURTHER)]
                yield face._replace(colour=colour), join(" ", (names.get(term.tag), words))
            else:
                yield face, words


def _throws(rolled: Rolled, term: Term) -> Iterator[tuple[Face, Words]]:
    """Each throw is a die of its own: first those rerolled, and last those compounded."""
    roll, verdict = rolled
    own = {each.sides: each for each in verdict.symbol_dice} if verdict else {}
    for die in term.dice:
        kind = own.get(die.sides) if isinstance(die.sides, tuple) else None
        dropped = term.dropped or not die.kept
        for number in die.rerolled:
            yield _shown(die, number, kind, True, ())
        *earlier, last = die.face, *die.compounded
        for number in earlier:
            yield _shown(die, number, kind, dropped, (Badge.EXPLODED,))
        stands_out = die.marked or (die.sides, die.face) == (20, roll.natural)
        badges = (
            *[Badge.EXPLODED] * (die.exploded and not earlier),
            *[Badge.STAR] * (stands_out and not dropped),
            *_SCORES[0 if dropped else die.score],
        )
        yield _shown(die, last, kind, dropped, badges)


def _shown(
    die: Die, number: int, kind: SymbolDie | None, dropped: bool, badges: tuple[Badge, ...]
) -> tuple[Face, Words]:
    sides, value = die.sides, str(number).replace("-", "−")
    if kind:
        shown = kind.faces[number]
        icons = (icon if symbols.can_draw(icon) else name[:2].title() for name, icon in shown)
        face = Face(len(kind.sides), tuple(icons), colour=kind.id)
        said = join(": ", (kind.id, " ".join(name for name, _ in shown) or "—"))
    elif sides is Special.FUDGE:
        face, said = Face(6, _FUDGE[number], colour="black"), join(": ", (sides.value, value))
    else:
        count = len(sides) if isinstance(sides, tuple) else sides if isinstance(sides, int) else 6
        name = sides.value if isinstance(sides, Special) else f"d{count}"
        is_plain = sides in _PLAIN_SIZES or isinstance(sides, tuple)
        face, said = Face(count, (value,), "" if is_plain else name), join(": ", (name, value))
    marks = [*["dropped"] * dropped, *(each.name.lower() for each in badges)]
    notes = (Text(f"dice-picture.{mark}") for mark in marks)
    return face._replace(dropped=dropped, badges=badges), join(" ", (said, *notes))
