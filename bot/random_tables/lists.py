"""Reads a table from lines of text: plain, with bullets, or with numbers and wrapped."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from bot import dice
from bot.core.markdown import code, one_line, shorten
from bot.core.names import MAX_NAME
from bot.core.refusal import Refusal
from bot.random_tables.rows import DICE, RANGE, Listing, bounds, follows, usual_dice, weighted
from bot.random_tables.table import OPEN, Entry

_BULLET = re.compile(r"[-–—*+] |[•◦▪‣·●○■\uf0b7] ?")
_NUMBERED = re.compile(
    rf"[*(\[]{{0,2}}{RANGE}"
    rf"(?P<mark>\*{{0,2}}(?:-?[.):\]](?!\d)|[-–−] | [-–—=] )\*{{0,2}}|\*\*|$| )",
    re.IGNORECASE,
)
_WITHIN = re.compile(rf"(?<= )(?=\d){_NUMBERED.pattern}(?= ?(?P<next>\S))", re.IGNORECASE)
_OR_LESS = re.compile(r"\W*\d+[-–−](?! ?[-–−]?\d)")
_SHARE = re.compile(r"\A(\d{1,2}) ?%[-–—: ]*|[ (](\d{1,2}) ?%\)?\Z")
_DASHED = re.compile(r"(\d+) [-–—] (?!\d+ [-–—] )")
_HASHES = re.compile(r"#{1,6} ")
_RULER = re.compile(r"[-=_*]{3,}")
_LOOK_AHEAD = 3
_HEADING_LINES = 20
_LONGEST_HEADING = 3 * MAX_NAME


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    """Without any bullet."""
    has_bullet: bool
    after_blank: bool
    range: tuple[int, int] | None
    mark: str
    """What stands between the range and the rest, other than a space."""
    rest: str

    @property
    def low(self) -> int:
        return self.range[0] if self.range else 0

    @property
    def high(self) -> int:
        return self.range[1] if self.range else 0

    @property
    def style(self) -> tuple[bool, ...]:
        """What the first lines of one table's entries have in common."""
        return bool(self.mark), bool(self.rest), self.rest[:1].islower()

    def follows(self, other: "_Line") -> bool:
        return follows(self.low, other.high)


def read(numbered: list[tuple[int, str]], stem: str) -> Listing:
    lines = _lines(numbered)
    if unfolded := _side_by_side(lines):
        lines = _lines(unfolded)
    starts = _starts(lines)
    if _is_numbered(lines, starts):
        heading = lines[: lines.index(starts[0])]
        listing = _numbered(lines[len(heading) :], starts, {each.text for each in heading})
    else:
        heading = lines[: _heading_length(lines)]
        listing = _plain(lines[len(heading) :])
    texts = [each.text for each in heading]
    _read_heading(listing, texts[-_HEADING_LINES:], stem)
    listing.passed_over[:0] = texts[:-_HEADING_LINES]
    return listing


def _lines(numbered: list[tuple[int, str]]) -> list[_Line]:
    texts = [(number, one_line(text)) for number, text in numbered]
    # Beside `1 - A wolf`, the line `2 - 4 bats` holds no range.
    is_dashed = any((dash := _DASHED.match(t)) and not t[dash.end()].isdigit() for _, t in texts)
    lines, after_blank = [], False
    for number, text in texts:
        if not text or _RULER.fullmatch(text):
            after_blank = True
            continue
        bullet = _BULLET.match(text)
        text = text[bullet.end() :] if bullet else text
        marked = _DASHED.sub(r"\1: ", text, count=1) if is_dashed and _DASHED.match(text) else text
        found = _NUMBERED.match(marked)
        rest = marked[found.end() :].strip() if found else text
        mark = found["mark"].strip() if found else ""
        totals = bounds(found) if found else None
        lines.append(_Line(number, text, bool(bullet), after_blank, totals, mark, rest))
        after_blank = False
    return lines


def _starts(lines: list[_Line]) -> list[_Line]:
    """The lines that begin an entry. A title or a line that wraps can begin with a number too."""
    found = [line for line in lines if line.range]
    starts: list[_Line] = []
    for at, line in enumerate(found):
        ahead = found[at + 1 : at + 1 + _LOOK_AHEAD]
        if starts:
            is_start = _begins_entry(line, starts[-1], ahead)
        else:
            is_start = not (ahead and ahead[0].low <= 1 and line.low > ahead[0].high + 1)
        if is_start or line.mark == ":":
            starts.append(line)
    return starts


def _begins_entry(line: _Line, last: _Line, ahead: list[_Line]) -> bool:
    is_alike = line.style == last.style
    if any(each.follows(last) for each in ahead):  # The numbers go on without it.
        return is_alike and (bool(line.mark) or last.low <= line.low <= last.high + 1)
    is_range = line.low < line.high and not line.rest[:1].islower()
    return is_alike or is_range or line.follows(last) or any(e.follows(line) for e in ahead[:1])


def _side_by_side(lines: list[_Line]) -> list[tuple[int, str]] | None:
    """A line for each entry, if the numbers go on within the lines, as in `1 Rain 4 Snow`."""
    if not (rows := _starts(lines)) or all(row.mark == ":" for row in rows):
        return None
    styles = {row.style for row in rows}
    places = defaultdict[int, list[tuple[int, int, int]]](list)
    for at, row in enumerate(rows):
        places[row.low].append((at, 0, row.high))
        for found in _WITHIN.finditer(row.text, len(row.text) - len(row.rest) + 1):
            if (bool(found["mark"].strip()), True, found["next"].islower()) in styles:
                low, high = bounds(found)
                places[low].append((at, found.start(), high))
    chain = [(0, 0, rows[0].high)]
    while True:
        last = chain[-1]
        lows = (last[2] + step for step in (1, 5, 45) if follows(last[2] + step, last[2]))
        if not (nexts := [each for low in lows for each in places.pop(low, ())]):
            break
        chain.append(min(nexts, key=lambda each: (each[1] > 0, each < last, each)))
    within = sum(offset > 0 for _, offset, _ in chain)
    if len(chain) - within < len(rows) or within < max(len(rows) - 1, 2):
        return None
    first, end = lines.index(rows[0]), lines.index(rows[-1]) + 1
    if end - first > len(rows):  # Nothing says where one column's words end.
        raise Refusal("tables-wrapped-columns", line=rows[0].number)
    ends = {a: b[1] for a, b in pairwise(sorted(chain)) if a[0] == b[0]}
    entries = [(rows[e[0]].number, rows[e[0]].text[e[1] : ends.get(e)]) for e in chain]
    above, below = ([(e.number, e.text) for e in part] for part in (lines[:first], lines[end:]))
    return [*above, *entries, (0, ""), *below]


def _is_numbered(lines: list[_Line], starts: list[_Line]) -> bool:
    """`2 goblins` above `3 wolves` is a plain list."""
    if not starts:
        return False
    above = lines[: lines.index(starts[0])]
    has_dice = any(_title_and_dice(line.text)[1] for line in above[-_LOOK_AHEAD:])
    if all(line.mark for line in starts) and (starts[1:] or has_dice or not lines[1:]):
        return True
    if len(starts) < 2 or len(above) > len(starts) + 2:
        return False
    low, high = min(line.low for line in starts), max(line.high for line in starts)
    pairs = list(pairwise(starts))
    in_turn = 2 * sum(b.follows(a) or a.follows(b) for a, b in pairs) >= len(pairs)
    has_ranges = any(line.low < line.high for line in starts)
    may_overlap = has_dice or len(above) + len(starts) == len(lines)
    rising = has_ranges and all(b.low >= (a.low if may_overlap else a.high) for a, b in pairs)
    begins = low <= 1 or has_dice or bool(usual_dice(low, high))
    return (in_turn and (begins or has_ranges)) or (rising and begins)


def _numbered(lines: list[_Line], starts: list[_Line], headings: set[str]) -> Listing:
    listing, begun = Listing([]), {id(line) for line in starts}
    parts: list[list[str]] = []
    is_over = False
    for line in lines:
        if id(line) in begun:
            parts.append([line.rest] if line.rest else [])
            continue
        is_over |= len(parts) == len(starts) and line.after_blank and bool(parts[-1])
        is_page = parts[-1] and line.text.isdigit()
        if is_over or is_page or line.text in headings or _HASHES.match(line.text):
            listing.passed_over.append(line.text)
        else:
            parts[-1].append(line.text)
    if not any(parts[:-1]) and len(parts[-1]) == len(parts):  # Copied a column at a time.
        parts = [[text] for text in parts[-1]]
    for before, line in pairwise(starts):
        if line.low == starts[0].low < before.low and line.high < before.high:
            raise Refusal("tables-several", line=line.number)
    is_markdown = all((line.range, line.mark) == ((1, 1), ".") for line in starts)
    # `6- Miss` is 6 or less, unless all ranges end in a dash.
    or_less = starts[1:] and [e for e in starts if _OR_LESS.match(e.text)] == starts[:1]
    for line, texts in zip(starts, parts, strict=True):
        if not texts:
            raise Refusal("tables-no-text", line=line.number)
        if line.low > line.high:
            raise Refusal("tables-bad-range", line=line.number, text=code(shorten(line.text, 40)))
        text = _unwrapped(texts)
        low = -OPEN if or_less and line is starts[0] else line.low
        listing.entries.append(text if is_markdown else Entry(low, line.high, text))
        listing.joined += len(texts) - 1
    return listing


def _unwrapped(texts: list[str]) -> str:
    return re.sub(r"\xad\n|(?<=\w-)\n", "", "\n".join(texts)).replace("\n", " ")


def _heading_length(lines: list[_Line]) -> int:
    """How many lines stand above the first entry of a list without numbers."""
    if _has_bullets(lines):
        return next(at for at, line in enumerate(lines) if line.has_bullet)
    length = int(not lines[1:] and any(_is_heading(line, [], True) for line in lines))
    for at, line in enumerate(lines[:-1][:_LOOK_AHEAD]):
        below = lines[at + 1 :]
        stands_apart = below[0].after_blank and not any(each.after_blank for each in below[1:])
        is_title = at == length and (line.text.endswith(":") or (stands_apart and below[1:]))
        if is_title or _HASHES.match(line.text) or _is_heading(line, below, at == length):
            length = at + 1
    return length


def _has_bullets(lines: list[_Line]) -> bool:
    bullets = sum(line.has_bullet for line in lines)
    first = next((at for at, line in enumerate(lines) if line.has_bullet), 0)
    return bullets > first or (bullets > 1 and bullets == len(lines) - first)


def _is_heading(line: _Line, below: list[_Line], is_first: bool) -> bool:
    """`d6 Weather` is a heading, but `1d6 wolves` and one `Bats (2d4)` among others are entries."""
    title, notation = _title_and_dice(line.text)
    if not notation or not title:
        return bool(notation)
    fits = notation.lstrip("1")[1:] == str(len(below))
    if line.text.rstrip("*:").endswith(")"):
        others = (each for each in below if each.text.endswith(")") and DICE.search(each.text))
        return fits or (is_first and not any(others))
    is_alone = not (notation[0].isdigit() or any(DICE.match(each.text) for each in below))
    return line.text.startswith(notation) and (fits or (is_alone and not title[0].islower()))


def _plain(lines: list[_Line]) -> Listing:
    has_bullets, parts = _has_bullets(lines), list[list[str]]()
    passed_over: list[str] = []
    for line in lines:
        begins_part = parts and line.after_blank and (has_bullets or not lines[1].after_blank)
        is_heading = _HASHES.match(line.text) or (begins_part and _is_heading(line, [], True))
        if is_heading and not line.has_bullet:
            raise Refusal("tables-several", line=line.number)
        if line.has_bullet or not has_bullets:
            parts.append([line.text])
        elif line.after_blank:
            passed_over.append(line.text)
        else:
            parts[-1].append(line.text)
    joined = sum(map(len, parts)) - len(parts)
    return Listing(_entries([*map(_unwrapped, parts)]), passed_over=passed_over, joined=joined)


def _entries(texts: list[str]) -> list[Entry | str]:
    """A lone line is a list in itself, and percentages that make up 100 are chances."""
    if len(texts) == 1 and not re.search(r"[(\[]", line := texts[0]):
        texts = [each.strip() for each in line.split(";" if ";" in line else ", ") if each.strip()]
    shares = [int(found[1] or found[2]) for text in texts if (found := _SHARE.search(text))]
    rests = [_SHARE.sub("", text, count=1).strip() for text in texts]
    if len(shares) == len(texts) and sum(shares) == 100 and all(rests):
        return [*weighted(zip(shares, rests, strict=True))]
    return [*texts]


def _title_and_dice(line: str) -> tuple[str, str]:
    text = line[hashes.end() :] if (hashes := _HASHES.match(line)) else line
    if not (hashes and text.endswith(")")):
        text = text.replace("**", "").removesuffix(":")
    if len(text) > _LONGEST_HEADING:
        return text, ""
    for bracket in reversed([*re.finditer(r" \(", text)] if text.endswith(")") else ()):
        inside = text[bracket.end() : -1]
        if re.search(r"[^\W\d]", inside) and "[" not in inside and dice.is_everyday(inside):
            return text[: bracket.start()], inside
    if "[[" in text or not (found := DICE.search(text)):
        return text, ""
    title = re.sub(r"[(\[][^()]*\0[^()]*[)\]]|\0", "", text.replace(found[0], "\0", 1))
    return one_line(title).strip(" -–—:,"), found[0]


def _read_heading(listing: Listing, heading: list[str], stem: str) -> None:
    """The dice nearest to the entries count. `d8 Result` is a worse title than the file's name."""
    read = {line: _title_and_dice(line) for line in heading}
    with_dice = [line for line in heading if read[line][1]]
    # A sentence above the table can speak of other dice.
    headings = [line for line in with_dice if not line.endswith(".") or line.endswith("..")]
    source = (headings or with_dice or [""])[-1]
    columns, listing.dice = read.get(source, ("", ""))
    is_columns = bool(source) and source.startswith(listing.dice)
    above = heading[: heading.index(source) + (not is_columns)] if source else heading
    titles = [line for line in above if 0 < len(read[line][0]) <= MAX_NAME]
    marked = [line for line in titles if _HASHES.match(line) or line in headings]
    title = (marked[-1:] or titles or [""])[0]
    listing.title = read[title][0] if title else stem or columns
    listing.passed_over[:0] = [line for line in heading if line not in (title, source)]
