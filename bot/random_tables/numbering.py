"""Rewrites the rarer ways to number a list, where the numbers leave no doubt that they are one."""

import re

from bot.random_tables.rows import OR, RANGE, bounds, in_turn

_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_USUAL = re.compile(rf"\s*+{RANGE}(?:[.:)\s]|$)", re.IGNORECASE)
_ENUMERATED = re.compile(rf"\d{{1,3}}(?:(?:, ?|/| {OR} )\d{{1,3}})++(?=[.:)]?\s)")
_MARKED = re.compile(
    rf"(?P<hash>#)?(?P<range>(?>{RANGE}))(?!\d)"
    r"(?:%|\\\.|\s*+(?:→|[-=]>|\.\.|…)|[-–—]?(?=[A-ZА-Я]\D)|[–—]|(?(hash)[\s.:]|(?!)))[\s.…:]*+(?=.)"
)
_TRAILING = re.compile(rf"(?<=[\s.])\(?(?P<range>{RANGE})%?\)?$")


def normalised(lines: list[str]) -> list[str]:
    """Each entry as its range and then its text. Any other lines stay as they are."""
    lines = [_INVISIBLE.sub("", line) for line in lines]
    filled = [line for line in lines if line.strip()]
    if filled[1:] and all(line.startswith("> ") or line == ">" for line in filled):
        lines = [line[2:] for line in lines]
    if len(filled) == 1 and filled[0][0].isalpha():  # `Weather: rain, fog`
        return filled[0].replace(": ", ":\n", 1).splitlines()
    for rewrite in (_enumerated, _marked, _trailing):
        rewritten = [rewrite(line.strip()) or line for line in lines]
        ranges = [bounds(found) for line in rewritten if (found := _USUAL.match(line))]
        is_names = rewrite is _trailing and all(low == high for low, high in ranges)  # `Room 1`
        is_numbered = in_turn(ranges) and 2 * len(ranges) > len(filled)
        if is_numbered and not is_names and rewritten != lines:
            return rewritten
    return lines


def _enumerated(line: str) -> str | None:
    """`1, 2 Orcs` or `1/2 Orcs`"""
    if not (found := _ENUMERATED.match(line)):
        return None
    first, *others = map(int, re.findall(r"\d+", found[0]))
    is_run = all(number == first + step for step, number in enumerate(others, 1))
    return f"{first}-{others[-1]}{line[found.end() :]}" if is_run else None


def _marked(line: str) -> str | None:
    """`#1 Orcs`, `1-Orcs`, `1 → Orcs`, `1 ..... Orcs` or `01-50% Orcs`"""
    found = _MARKED.match(line)
    return f"{found['range']}: {line[found.end() :]}" if found else None


def _trailing(line: str) -> str | None:
    """`Orcs 1-2`"""
    found = _TRAILING.search(line) if line[:1].isalpha() else None
    return found["range"] + ": " + line[: found.start()].rstrip(" .:\t") if found else None
