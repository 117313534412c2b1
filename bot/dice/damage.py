"""Damage as people write it, `1d8+3 slashing + 2d6 fire`, and what a critical does to its dice."""

import re
from collections import Counter
from dataclasses import replace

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
HEALING = "healing"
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
        "": ("damage", "dmg", "schaden", "урон", "урона", "skada", "dano"),
    }
)
_WORDS = re.compile(r"[^\W\d_]+")
_TYPE = re.compile(
    r"(?<=[\w)}!])(?: (?P<words>[^\W\d_]++(?: [^\W\d_]++)*+)| ?\[(?P<tag>[^\W\d][^\[\]]*+)\])"
    r" ?(?:[,;] ?\+?|$|(?=[-+]))"
)
_TAG = re.compile(r"\[([^\W\d][^\[\]]*)\]")
_HAS_DICE = re.compile(r"(?<![\w@])[0-9]*[^\W\d_][0-9(]")
_NO_DAMAGE = (20, 100)


def type_key(words: str) -> str:
    """The same for a type in any language, with or without the word for damage."""
    keys = (TYPES.find(word) for word in _WORDS.findall(words))
    spelt = zip(keys, _WORDS.findall(name_key(words)), strict=False)
    return " ".join(filter(None, (word if key is None else key for key, word in spelt)))


def typed_parts(text: str) -> list[tuple[str, str]]:
    """Each part's notation, and its type. A type is for all that stands before it."""
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    parts, at = list[tuple[str, str]](), 0
    for found in _TYPE.finditer(text):
        if " " in type_key(kind := found["words"] or found["tag"]):
            raise Refusal("damage-unclear", text=quote(kind))
        parts.append((text[at : found.start()], kind))
        at = found.end()
    if (rest := text[at:].strip()) and parts and not _HAS_DICE.search(rest):
        parts[-1] = (f"{parts[-1][0]}+({rest.lstrip('+ ')})", parts[-1][1])  # As in `1d8[fire]+3`.
    elif rest or not parts:
        parts.append((rest, ""))
    if len(parts) > MAX_PARTS:
        raise Refusal("damage-too-many-parts", limit=MAX_PARTS)
    return [(each.strip().lstrip("+ "), kind) for each, kind in parts]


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
    known = (word for word in _WORDS.findall(f"{roll.label} {label}") if TYPES.find(word))
    tags = _TAG.findall(roll.notation) or [*known][:1]
    amounts = Counter(dict.fromkeys(tags, 0))
    for term in (each for each in roll.terms if each.tag in amounts and each.in_total):
        amounts[term.tag] += sum(die.value for die in term.dice if die.kept)
    total = max(roll.total, 0)
    blow = Damage(total, label=roll.label or roll.notation, types=tuple(amounts.items()))
    return (blow if amounts.total() <= total else replace(blow, amount=amounts.total())).of_size(
        total
    )
