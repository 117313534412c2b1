"""Damage as people write it, `1d8+3 slashing + 2d6 fire`, and what a critical does to its dice."""

import re
from collections import Counter
from dataclasses import replace

from bot.core import budget
from bot.core.damage import Damage
from bot.core.names import Glossary, name_key
from bot.core.refusal import Refusal
from bot.dice.errors import quote
from bot.dice.format import notation
from bot.dice.limits import MAX_LENGTH
from bot.dice.parser import parse
from bot.dice.references import Names
from bot.dice.result import Roll
from bot.dice.rolling import validate
from bot.dice.tree import Burst, Chain, Explode, Node, Pool, Step, with_pools

MAX_PARTS = 10
HEALING, UNTYPED = "healing", "damage"
TYPES = Glossary(
    {
        "acid": ("säure", "кислота", "syra", "ácido"),
        "bludgeoning": ("wucht", "дробящий", "kross", "concussão", "contundente", "impacto"),
        "cold": ("kälte", "холод", "kyla", "frio"),
        "fire": ("feuer", "огонь", "огнём", "огнем", "eld", "fogo"),
        "force": ("energie", "силовой", "kraft", "energia"),
        "lightning": ("electricity", "blitz", "молния", "blixt", "elétrico", "eletricidade"),
        "necrotic": ("nekrotisch", "некротический", "nekrotisk", "necrótico"),
        "piercing": ("stich", "колющий", "stick", "perfurante", "perfuração"),
        "poison": ("gift", "яд", "veneno"),
        "psychic": ("psychisch", "психический", "psykisk", "psíquico"),
        "radiant": ("gleißend", "излучение", "strålande", "radiante"),
        "slashing": ("hieb", "рубящий", "hugg", "cortante", "corte"),
        "thunder": ("schall", "звук", "dunder", "trovejante"),
        HEALING: ("heal", "heilung", "лечение", "läkning", "cura"),
        "": (UNTYPED, "dmg", "schaden", "урон", "урона", "skada", "dano"),
    }
)
_WORDS = re.compile(r"[^\W\d_]+")
_TYPE = re.compile(
    r"(?<=[\w)}!])(?: (?P<words>[^\W\d_]++(?: [^\W\d_]++)*+)| ?\[(?P<tag>[^\W\d][^\[\]]*+)\])"
    r" ?(?:[,;] ?\+?|$|(?=[-+]))"
)
_AND = "and|und|и|och|e"
_PLUS = re.compile(rf",? (?:plus|плюс|mais|{_AND}) (?=[0-9@(])", re.IGNORECASE)
_NO_TYPES = frozenset(("half", "halb", "половина", "halv", "metade", "temp", "crit", "max"))
"""These would change the amount."""
_ENTRY = re.compile(rf"[,;，]| (?:{_AND}) ")
_EXCEPT = re.compile(r"\b(?:except|außer|кроме|utom|exceto)\b[^;)]*", re.IGNORECASE)
_ALL = frozenset(("all", "alle", "alles", "всё", "все", "alla", "allt", "tudo", "todos"))
_PHYSICAL = frozenset(("physical", "physisch", "физический", "fysisk", "físico"))
_OF_WEAPONS = ("bludgeoning", "piercing", "slashing")
_TAG = re.compile(r"\[([^\W\d][^\[\]]*)\]")
_FIELD = re.compile(r"@(?:\{[^{}]*\}|\w+)")
_HAS_DICE = re.compile(r"(?<![\w@])[0-9]*[^\W\d_][0-9(]")
_NO_DAMAGE = (20, 100)


def type_key(words: str) -> str:
    """The same for a type in any language, with or without the word for damage."""
    keys = (TYPES.find(word) for word in _WORDS.findall(words))
    spelt = zip(keys, _WORDS.findall(name_key(words)), strict=False)
    return " ".join(filter(None, (word if key is None else key for key, word in spelt)))


def typed_parts(text: str) -> list[tuple[str, str]]:
    """Each part's notation, and its type.

    A type is for all that stands before it. Dice after the last are of the first type.
    """
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    parts, at, text = list[tuple[str, str]](), 0, _PLUS.sub(" + ", text)
    for found in _TYPE.finditer(text):
        key = type_key(kind := found["words"] or found["tag"])
        if " " in key or key in _NO_TYPES:
            raise Refusal("damage-unclear", text=quote(kind))
        parts.append((text[at : found.start()], kind))
        at = found.end()
    if (rest := text[at:].strip()) and parts and not _HAS_DICE.search(rest):
        parts[-1] = (f"{parts[-1][0]}+({rest.lstrip('+ ')})", parts[-1][1])  # As in `1d8[fire]+3`.
    elif rest or not parts:
        inner = _known_types(_FIELD.sub("", rest))  # As in `1d8[fire]*2`.
        parts.append((rest, next(iter(inner), parts[0][1] if parts else "")))
    if len(parts) > MAX_PARTS:
        raise Refusal("damage-too-many-parts", limit=MAX_PARTS)
    return [(each.strip().lstrip("+ "), kind) for each, kind in parts]


def with_more(text: str, more: str) -> str:
    """Such as `+2d6 fire` on top, whose type is not for the rest."""
    return f"{text} {more}" if typed_parts(text)[-1][1] else f"{text} {UNTYPED} {more}"


def heals(text: str) -> bool:
    kinds = {type_key(kind) for _, kind in typed_parts(text)} - {""}
    if HEALING in kinds and len(kinds) > 1:
        raise Refusal("damage-unclear", text=quote(text))
    return HEALING in kinds


def require_readable(text: str, names: Names) -> None:
    heals(text)
    for part, _ in typed_parts(text):
        scaled(part, names)


def listed(text: str, key: str) -> int | None:
    """The number beside a type in `fire, cold 5` or `all except psychic`, if it is listed.

    A number alone is for all types.
    """
    budget.spend(len(text) // 2)
    is_excepted, numbers = key in type_key(" ".join(_EXCEPT.findall(text))).split(), []
    for entry in _ENTRY.split(_EXCEPT.sub("", text)):
        words, found = set(type_key(entry).split()), re.search("[0-9]{1,6}", entry)
        number = int(found[0]) if found else 0
        is_among = words & _ALL or (words & _PHYSICAL and key in _OF_WEAPONS)
        if key in words or ((is_among or (number and not words)) and not is_excepted):
            numbers.append(number)
    return max(numbers, default=None)


def scaled(
    text: str, names: Names, *, times: int = 1, first: int = 1, explode: bool = False
) -> str:
    """One part, written out, with `times` the dice and `first` times as many in its first term."""
    validate(text, names=names)
    part, *others = parse(text, names)
    if others or part.target or part.label:
        raise Refusal("damage-unclear", text=quote(text))
    factors = iter([times * first])

    def changed(pool: Pool) -> Node:
        factor = next(factors, times)
        if explode and not pool.modifiers.explode:
            pool = replace(pool, modifiers=replace(pool.modifiers, explode=Explode(Burst.CHAIN)))
        if isinstance(pool.count, int) and not pool.modifiers.selections:
            return replace(pool, count=pool.count * factor)
        return Chain(pool, (Step("+", pool),) * (factor - 1)) if factor > 1 else replace(pool)

    return notation(replace(part, expression=with_pools(part.expression, changed)))


def could_be_damage(roll: Roll) -> bool:
    """Dice that are summed, and not those with which checks are made."""
    is_sum = roll.success is None and not roll.counted and bool(roll.faces)
    return is_sum and not any(sides in _NO_DAMAGE for sides, _ in roll.faces)


def of_a_roll(roll: Roll, label: str = "") -> Damage:
    """Typed by its tags, or else by a word of its label. What has no tag goes with the first."""
    of_dice = {term.tag for term in roll.terms}  # The number from a field has its name as a tag.
    tags = [each for each in _TAG.findall(roll.notation) if each in of_dice or TYPES.find(each)]
    if not _known_types(" ".join(tags)):
        tags = _known_types(f"{roll.label} {label}")[:1] or tags
    amounts = Counter(dict.fromkeys(tags, 0))
    for term in (each for each in roll.terms if each.tag in amounts and each.in_total):
        amounts[term.tag] += sum(die.value for die in term.dice if die.kept)
    total = max(roll.total, 0)
    blow = Damage(total, label=roll.label or roll.notation, types=tuple(amounts.items()))
    return (blow if amounts.total() <= total else replace(blow, amount=amounts.total())).of_size(
        total
    )


def _known_types(text: str) -> list[str]:
    return [word for word in _WORDS.findall(text) if TYPES.find(word)]
