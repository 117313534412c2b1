"""Finding the characters in a table that has a row or a column for each."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.core.markdown import shorten
from bot.core.refusal import Refusal
from bot.table.sheets.counters import HIT_POINTS
from bot.table.sheets.csv_files import FIELD, GOODS, NAME, SAMPLE_ROWS, VALUE, Row, word

_CHARACTER = (
    *("character name", "char name", "character", "pc", "hero", "charakter", "held"),
    *("rollperson", "karaktär", "personagem", "персонаж"),
)
_MONSTER = (
    *("monster name", "creature name", "npc name", "monster", "creature", "npc", "enemy"),
    *("kreatur", "gegner", "varelse", "monstro", "criatura", "монстр", "существо"),
)
_NAMING = (*_CHARACTER, *sorted(NAME), "название", *_MONSTER)
"""Headings of the names. If a table has several, the earliest counts."""
CHALLENGE = frozenset(("cr", "challenge", "challenge rating", "hg", "nd", "опасность"))
_STATS = CHALLENGE | {
    *HIT_POINTS,
    *("armor class", "armour class", "max hp", "hp max", "rk", "кд", "ca", "tp"),
    *("strength", "dexterity", "wisdom", "charisma", "perception", "passive perception"),
}
_NO_NAMES = VALUE | {
    *("base", "misc", "temp", "prof", "proficiency", "training", "half", "fifth", "notes", "note"),
    *("basis", "notiz", "bas", "anteckning", "notas", "база", "заметки"),
}
_PARTS = frozenset(("mod", "modifier", "save", "bonus"))
"""Headings that may follow each ability's."""
_SUMS = frozenset(("total", "totals", "sum", "average", "summe", "summa", "итого", "média"))
_NUMBER = re.compile(r"'?[-+−]?\d*[dtw]?\d", re.IGNORECASE)
FieldTest = Callable[[str], bool]


@dataclass
class Character:
    """A name, and each of its values with the heading."""

    name: str
    pairs: list[tuple[str, str]]


@dataclass
class Roster:
    """The characters in a table, and the text in it that belongs to none."""

    characters: list[Character] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    of_monsters: bool = False


def find(rows: Sequence[Row], is_field: FieldTest) -> Roster | None:
    """If the headings are fields that games have, so that it is not one character's list."""

    def is_known(word: str) -> bool:
        return word not in _NAMING and (word in _STATS or is_field(word))

    return _by_rows(rows, is_known) or _by_columns(rows, is_known)


def guess(rows: Sequence[Row], is_field: FieldTest) -> Roster | None:
    """For a table that is nothing else: any headings, if one of them is that of names."""
    for at, row in enumerate(rows[:SAMPLE_ROWS]):
        column = _name_column(row)
        is_header = len(row.cells) > 2 and not (_has_numbers(row) or row.columns_with(GOODS))
        if column is not None and is_header and _lists_names(rows[at + 1 :], column, is_field):
            roster = _read(rows, at, column, is_field)
            return roster if len(roster.characters) > 1 else None
    return None


def _has_numbers(row: Row) -> bool:
    return row.has_amount and not row.is_comment


def _name_column(header: Row) -> int | None:
    columns = dict(zip(reversed(header.words), reversed(header.cells), strict=True))
    return next((columns[each] for each in _NAMING if each in columns), None)


def _lists_names(rows: Sequence[Row], column: int, is_known: FieldTest) -> bool:
    """`Name,Will` above `Body,3` and `Mind,2` is one character, called Will."""
    filled = (row for row in rows if column in row.cells and len(row.cells) > 1)
    names = [row.cells[column] for row in filled if not row.is_rule][:SAMPLE_ROWS]
    others = sum(is_known(word(each)) or each.isdecimal() for each in names)
    return bool(names) and 2 * others <= len(names)


def _by_rows(rows: Sequence[Row], is_known: FieldTest) -> Roster | None:
    needed = 1
    for at, row in enumerate(rows[:SAMPLE_ROWS]):
        if len(row.cells) < 2 or row.is_comment:
            continue
        stats, column, below = sum(map(is_known, row.words)), _name_column(row), rows[at + 1 :]
        if column is None and stats >= 3 and below and row.words[0] not in FIELD:
            first = min(min(each.cells) for each in (row, *below[:SAMPLE_ROWS]))
            column = None if is_known(word(row.cells.get(first, ""))) else first
        is_header = stats >= needed and not _has_numbers(row)
        if column is not None and is_header and _lists_names(below, column, is_known):
            return _read(rows, at, column, is_known)
        if row.words[0] in NAME or (is_known(row.words[0]) and len(row.cells) == 2):
            break  # One character's fields have begun, so a later table is of spells or the like.
        needed = 2 if row.has_amount else needed
    return None


def _read(rows: Sequence[Row], start: int, column: int, is_known: FieldTest) -> Roster:
    roster = Roster(passed_over=[row.text for row in rows[:start]])
    header = rows[start]
    headings = _headings(header.cells)
    for row in (row for row in rows[start + 1 :] if not row.is_rule):
        other = None if row.has_amount else _name_column(row)
        if other is not None and (row.words == header.words or sum(map(is_known, row.words)) > 1):
            header, column, headings = row, other, _headings(row.cells)  # Another table.
            continue
        name = row.cells.get(column, "")
        if not name or len(row.cells) == 1 or word(name) in _SUMS or row.texts[0].startswith("# "):
            roster.passed_over.append(row.text)
            continue
        if row.width > header.width and max(row.cells) >= header.width:
            raise Refusal("roster-too-wide", line=row.line)
        values = {at: text for at, text in row.cells.items() if at != column}
        pairs = [(headings[at], text) for at, text in values.items() if at in headings]
        roster.characters.append(Character(name, pairs))
        strays = (text for at, text in values.items() if at not in headings)
        roster.passed_over += [f"{shorten(name, 20)}: {text}" for text in strays]
    roster.of_monsters = _is_of_monsters(rows[start].words)
    return roster


def _by_columns(rows: Sequence[Row], is_known: FieldTest) -> Roster | None:
    wide = [row for row in rows if len(row.cells) > 1 and not (row.is_rule or row.is_comment)]
    side = min((min(row.cells) for row in wide), default=0)
    labels = {row.line: word(row.cells.get(side, "")) for row in wide}
    if (top := _row_of_names(wide, labels, is_known)) is None:
        return None
    names = {at: name for at, name in top.cells.items() if at != side}
    # Above the names, a row is a title unless it has a value for each of them.
    body = [
        row
        for row in wide
        if labels[row.line] and row is not top
        if row.line > top.line or names.keys() <= row.cells.keys()
    ]
    headings = _headings({row.line: row.cells[side] for row in body})
    columns: dict[int, list[tuple[str, str]]] = {}
    for row in body:
        for at in row.cells.keys() - {side}:
            columns.setdefault(at, []).append((headings[row.line], row.cells[at]))
    found = [Character(name, columns.pop(at)) for at, name in names.items() if at in columns]
    numbered = [each for each in found if any(_NUMBER.match(text) for _, text in each.pairs)]
    stats = sum(is_known(labels[row.line]) for row in body)
    if len(numbered) < 2 or stats < (1 if labels[top.line] in _NAMING else 2):
        return None
    used, taken = {top.line, *headings}, {each.name for each in numbered}
    unused = [row.text for row in rows if row.line not in used and not row.is_rule]
    unused += [name for name in names.values() if name not in taken]
    unused += [f"{heading}: {text}" for pairs in columns.values() for heading, text in pairs]
    return Roster(numbered, unused, _is_of_monsters([*labels.values()]))


def _row_of_names(rows: Sequence[Row], labels: dict[int, str], is_known: FieldTest) -> Row | None:
    """`Ability,Score,Modifier` is not one."""
    sample = rows[:SAMPLE_ROWS]
    labelled = [row for each in _NAMING for row in sample if labels[row.line] == each]
    for row in (*labelled[:1], *sample):
        label = labels[row.line]
        names = row.words[1:] if label else row.words
        if len(names) > 1 and not _has_numbers(row) and (not label or label in (*FIELD, *_NAMING)):
            are_headings = 2 * sum(map(is_known, names)) > len(names)
            starts = {each.partition(" ")[0] for each in names if each != "notes"}
            return None if are_headings or starts & (_NO_NAMES | GOODS) else row
        if is_known(label):
            break
    return None


def _headings(cells: dict[int, str]) -> dict[int, str]:
    """All different: `STR, Mod, DEX, Mod` gives `DEX Mod`, and a second `Notes` is `Notes 2`."""
    counts, seen, found, last = Counter(map(word, cells.values())), Counter[str](), {}, ""
    for at, cell in cells.items():
        key, text = word(cell), cell.removesuffix(":")
        seen[key] += 1
        if key in _PARTS and counts[key] > 1:
            found[at] = f"{last} {text}"
        else:
            found[at] = last = text if seen[key] == 1 else f"{text} {seen[key]}"
    return found


def _is_of_monsters(headings: Sequence[str]) -> bool:
    return not CHALLENGE.union(_MONSTER).isdisjoint(headings)
