"""Reads fighters from fields such as `Attack Jab: range 1-2; damage low; speed 1; hit: push 2`."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache

from bot.core.fields import whole_number
from bot.core.markdown import Markup, code, shorten
from bot.core.names import MAX_NAME, Glossary, name_key, nearest
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, join, lines
from bot.games.dbj.rules.fighter import (
    DATA,
    HOUSE,
    MOVEMENTS,
    Attack,
    Clause,
    Effect,
    Fighter,
    Modifier,
    Transformation,
    Trigger,
    Verb,
)

WORDS = Glossary(tomllib.loads((DATA / "words.toml").read_text("utf-8")))
"""What fighters are written in, by the English word."""
MAX_MOVE_NAME = 30
MAX_LINES = 1000
MAX_MOVES = {"attack": 8, "super": 2, "transformation": 2}
MAX_CLAUSES = 4
MAX_OPTIONS = 8
MAX_SPEED = 5
MAX_DAMAGE = 12
MAX_COOLDOWN = 10
MAX_BOOST = 2
_SEARCHED = 200
_LONGEST_WORD = 30
_FARTHEST = HOUSE.spaces - 1
_NUMBERS = ("cooldown", "range", "damage", "speed", "ki", "fury")
_ATTACK_WORDS = (*_NUMBERS, "roots", "dodges", "immovable", *Trigger)


def parse_lines(text: str) -> Iterator[tuple[str, str]]:
    """The fields and values of a text file. A comment is a field with no value."""
    numbered = ((at, line.strip()) for at, line in enumerate(text.splitlines(), 1) if line.strip())
    for count, (number, line) in enumerate(numbered):
        if count == MAX_LINES:
            raise Refusal("dbj-too-many-lines", limit=MAX_LINES)
        field, colon, value = line.partition(":")
        if line.startswith("#") and not (colon and line.startswith("# of ")):
            yield line, ""
        elif colon and 0 < len(field) <= MAX_NAME:
            yield field.strip(), value.strip()
        else:
            raise Refusal("dbj-bad-line", line=number, text=_excerpt(line))


def parse_fighter(name: str, fields: Mapping[str, str]) -> Fighter:
    """Refuses a fighter who is not ready for a duel."""
    kinds = [field_kind(field)[0] for field in fields]
    for kind, limit in MAX_MOVES.items():
        if kinds.count(kind) > limit:
            raise Refusal("dbj-too-many-moves", kind=_quoted(kind), limit=limit)
    parts = list(zip(kinds, map(parse_field, fields, fields.values()), strict=True))
    modifiers = {Modifier(kind): part for kind, part in parts if isinstance(part, int)}
    if missing := [each for each in Modifier if each not in modifiers]:
        raise Refusal("dbj-modifier-missing", field=Text(f"dbj-modifier.{missing[0]}"))
    if (total := sum(modifiers.values())) != HOUSE.modifier_total:
        raise Refusal("dbj-modifier-total", total=total, wanted=HOUSE.modifier_total)
    if "attack" not in kinds:
        raise Refusal("dbj-no-attack")
    attacks = tuple(part for _, part in parts if isinstance(part, Attack))
    forms = tuple(part for _, part in parts if isinstance(part, Transformation))
    return Fighter(name, modifiers, attacks, forms)


def field_kind(field: str) -> tuple[str, str]:
    """`attack` and the move's name, a modifier and nothing, or nothing for a free field."""
    first, _, name = field.strip().partition(" ")
    word = _english(first) or ""
    if word in MAX_MOVES or (word in tuple(Modifier) and not name):
        return word, name.strip()
    return "", ""


def parse_field(field: str, value: str) -> int | Attack | Transformation | None:
    """Refuses a free field that was meant as a move, or the fighter would duel without it."""
    kind, name = field_kind(field)
    if not kind:
        _check_free(field, value)
        return None
    if kind not in MAX_MOVES:
        return whole_number(field, value, *HOUSE.modifier_range)
    try:
        if not 0 < len(name) <= MAX_MOVE_NAME:
            raise Refusal("dbj-move-name", field=field, limit=MAX_MOVE_NAME)
        if kind == "transformation":
            return _parse_transformation(name, value)
        return _parse_attack(name, value, is_super=kind == "super")
    except Refusal:
        if _runs_into_parts(name, value):
            raise Refusal("dbj-colon-missing", text=_excerpt(field)) from None
        raise


def _check_free(field: str, value: str) -> None:
    if _continues_a_move(field, value):
        raise Refusal("dbj-stray-part", field=field, text=_excerpt(f"{field}: {value}"))
    if _looks_like_a_move(value):
        raise Refusal("dbj-not-a-move", field=field)


def _looks_like_a_move(text: str) -> bool:
    """Whether it begins with a part of one, or holds two, however they are set apart."""
    key = _searched_prefix(text)
    starts = (_english(part.strip().partition(" ")[0].rstrip(":")) for part in key.split(";"))
    parts = [found.start() for found in _part_pattern().finditer(key)]
    if len(re.findall(rf"\d {_pattern(*_NUMBERS, *Modifier)}", key)) > 1:  # `+2 power for 4 fury`
        return True
    return 0 in parts or len(parts) > 1 or sum(word in _ATTACK_WORDS for word in starts) > 1


def _continues_a_move(field: str, value: str) -> bool:
    """Whether `field: value` is the end of a move that was wrapped onto a line of its own."""
    name = _searched_prefix(field)
    last = _english(re.split("[;,]", name)[-1])
    begins = _part_pattern().match(f"{name}: {_searched_prefix(value)}")
    return bool(begins) or last in (*Trigger, "roots", "immovable")


def _runs_into_parts(name: str, value: str) -> bool:
    """Whether a name goes on into the parts of its move, as it does without its colon."""
    part = _part_pattern().search(_searched_prefix(f"{name}: {value}"), pos=1)
    return part is not None and part.start() < len(name)


def _searched_prefix(text: str) -> str:
    """As much as is searched for the parts of a move. A `name_key` could be 18 times as long."""
    return unicodedata.normalize("NFC", text[:_SEARCHED]).casefold()


@cache
def _part_pattern() -> re.Pattern[str]:
    """Such as `range 3-8`, `damage low` or `hit: push`; not `body 3 years` in a biography."""
    numbered = _pattern(*_ATTACK_WORDS, *Modifier, *MOVEMENTS, Verb.COMBO, "overload")
    amount = rf"(?:\+?\d\d?(?: ?[-–] ?\d)?|{_pattern(*HOUSE.damage)})"
    end = rf"(?= ?(?:$|[;:,./|]|{_pattern(*_ATTACK_WORDS, *Modifier, *Verb, 'or')}))"
    effect = rf"{_pattern(*Trigger)}:? {_pattern('overload', *Verb)}"
    return re.compile(rf"(?<!\w)(?:{numbered} ?[:=]? ?{amount}{end}|{effect})")


def _parse_attack(name: str, text: str, *, is_super: bool) -> Attack:
    parts = _parts(name, text, _ATTACK_WORDS)
    for needed in ("range", "damage", "speed", *(["fury"] if is_super else [])):
        if needed not in parts:
            raise Refusal("dbj-part-missing", field=name, part=_quoted(needed))
    for flag in ("roots", "immovable"):
        if parts.get(flag):
            raise Refusal("dbj-no-number", field=name, part=_quoted(flag))
    return Attack(
        name,
        _span(name, "range", parts["range"], _FARTHEST),
        _damage(name, parts["damage"], MAX_DAMAGE if is_super else max(HOUSE.damage.values())),
        _number(name, "speed", parts["speed"], 1, MAX_SPEED),
        _number(name, "cooldown", parts.get("cooldown", "0"), 0, MAX_COOLDOWN),
        _number(name, "ki", parts.get("ki", "0"), 0, HOUSE.most_ki),
        _number(name, "fury", parts.get("fury", "0"), is_super, HOUSE.most_fury),
        is_super,
        {trigger: _clauses(name, parts[trigger]) for trigger in Trigger if trigger in parts},
        "roots" in parts,
        _number(name, "dodges", parts["dodges"], 1, MAX_SPEED) if "dodges" in parts else None,
        "immovable" in parts,
    )


def _parse_transformation(name: str, text: str) -> Transformation:
    parts = _parts(name, text, ("ki", "fury", *Modifier))
    boosts = {
        each: _number(name, each, parts[each], 1, MAX_BOOST) for each in Modifier if each in parts
    }
    if "fury" not in parts or not boosts:
        missing = "power" if "fury" in parts else "fury"
        raise Refusal("dbj-part-missing", field=name, part=_quoted(missing))
    ki = _number(name, "ki", parts.get("ki", "0"), 0, HOUSE.most_ki)
    fury = _number(name, "fury", parts["fury"], 1, HOUSE.most_fury)
    return Transformation(name, boosts, ki, fury)


def _parts(field: str, text: str, allowed: Collection[str]) -> dict[str, str]:
    parts: dict[str, str] = {}
    for part in filter(str.strip, name_key(text).replace("–", "-").split(";")):
        word, rest = first_word(field, part, allowed)
        if word in parts:
            raise Refusal("dbj-part-twice", field=field, part=_quoted(word))
        parts[word] = rest
    return parts


def _number(field: str, part: str, text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"\+?[0-9]{1,3}", text) or not lowest <= int(text) <= highest:
        key = "dbj-bad-damage" if part == "damage" else "dbj-bad-number"
        raise Refusal(
            key,
            field=field,
            part=_quoted(part),
            text=_excerpt(text),
            lowest=int(lowest),
            highest=highest,
        )
    return int(text)


def _damage(field: str, text: str, highest: int) -> int:
    return HOUSE.damage.get(_english(text) or "") or _number(field, "damage", text, 0, highest)


def _span(field: str, part: str, text: str, highest: int) -> tuple[int, int]:
    if "," in text:
        raise Refusal("dbj-not-a-span", field=field, part=_quoted(part))
    first, dash, last = map(str.strip, text.partition("-"))
    least = _number(field, part, first, 1, highest)
    return least, _number(field, part, last, least, highest) if dash else least


def _clauses(field: str, text: str) -> tuple[Clause, ...]:
    """The source sets them apart as sentences: `Empurrar 2. (Sobrecarga 2: Derrubar.)`."""
    written = [each for each in re.split("[,.()]", text) if each.strip()]
    clauses = tuple(_clause(field, each) for each in written or [text])
    if len(clauses) > MAX_CLAUSES or any(len(each.options) > MAX_OPTIONS for each in clauses):
        raise Refusal("dbj-trigger-too-long", field=field, clauses=MAX_CLAUSES, options=MAX_OPTIONS)
    return clauses


def _clause(field: str, text: str) -> Clause:
    word, rest = first_word(field, text, ("overload", *Verb))
    overload = None
    if word == "overload":
        cost, _, text = rest.replace(":", " ").partition(" ")
        overload = _number(field, word, cost, 1, HOUSE.most_ki)
    options = re.split(f" {_pattern('or')} ", text)
    effects = (effect for each in options for effect in _effects(field, each))
    return Clause(tuple(dict.fromkeys(effects)), overload)


def _effects(field: str, text: str) -> Iterator[Effect]:
    word, rest = first_word(field, text, tuple(Verb))
    verb = Verb(word)
    if verb in MOVEMENTS:
        least, most = _span(field, verb, rest, _FARTHEST)
        yield from (Effect(verb, amount) for amount in range(least, most + 1))
    elif verb is Verb.COMBO:
        yield Effect(verb, _number(field, verb, rest, 0, HOUSE.most_ki))
    elif rest:
        raise Refusal("dbj-no-number", field=field, part=_quoted(verb))
    else:
        yield Effect(verb)


def _english(typed: str) -> str | None:
    return WORDS.find(typed) if len(typed) <= _LONGEST_WORD else None


def word_text(word: str) -> Text:
    """As the reader would type it."""
    return Text(f"dbj-word.{word}")


def _quoted(word: str) -> Words:
    return join("", (Markup("`"), word_text(word), Markup("`")))


@cache
def _pattern(*words: str) -> str:
    """Matches any spelling of these words in a `name_key`."""
    # One spelling may begin another: `ignorar` and `ignorar o resto`.
    spellings = sorted(_spellings_of(words), key=len, reverse=True)
    return rf"(?:{'|'.join(map(re.escape, spellings))})(?![^\W\d])"


def first_word(field: str, text: str, allowed: Collection[str]) -> tuple[str, str]:
    """The allowed word that the text begins with, in English, and what follows it."""
    text = text.strip(" .")
    if (found := re.match(_pattern(*allowed), text)) and (word := WORDS.find(found[0])):
        return word, text[found.end() :].strip(" :")
    known = join(", ", map(_quoted, allowed))
    refusal = Refusal("dbj-unknown-word", field=field, text=_excerpt(text), words=known)
    if near := nearest(text.partition(" ")[0], _spellings_of(allowed)):
        refusal.text = lines(refusal.text, Text("name-suggestion", name=near))
    raise refusal


def _spellings_of(words: Collection[str]) -> list[str]:
    return [name_key(spelling) for spelling, word in WORDS.terms.items() if word in words]


def _excerpt(text: str) -> Words:
    return code(shorten(text, 40))


def plain_key(name: str) -> str:
    """Not every keyboard has Faísca's accent."""
    return name_key(name).replace("í", "i")


def shipped_fighter(typed: str) -> Fighter:
    return SHIPPED[SHIPPED_NAMES.require(typed, "dbj-unknown-fighter")]


def _read_shipped() -> Iterator[tuple[str, dict[str, str]]]:
    for file in sorted((DATA / "fighters").iterdir(), key=lambda file: file.name):
        fields = {field: value for field, value in parse_lines(file.read_text("utf-8")) if value}
        yield fields.pop("Name"), fields


SHIPPED_FIELDS = dict(_read_shipped())
SHIPPED = {
    name: replace(parse_fighter(name, fields), shipped=True)
    for name, fields in SHIPPED_FIELDS.items()
}
SHIPPED_NAMES = Glossary(dict.fromkeys(SHIPPED, ()), plain_key)
DEFAULT_FIGHTER = SHIPPED["Nappa"]
SPARRING_PARTNER = SHIPPED["Iara"]
"""For a first duel: of the three, she is the one whom Nappa can beat by simply closing in."""
