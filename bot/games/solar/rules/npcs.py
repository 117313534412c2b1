"""A GM's minor characters, described in one line."""

import re

from bot.core.refusal import Refusal
from bot.games.solar.rules import written
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.terms import PASSIVE, Pool
from bot.games.solar.rules.written_lists import items

_SKILL = re.compile(r"(.+?):? ([0-9]+(?: \S+)?)")


def described(group: str, skills: str, pools: str, passive: str, gifts: str) -> Character:
    """`Fighting 1, Alchemy 2 Reason`; `3/2/1`; `1/0/0`; `Mighty Blow (Fighting)`"""
    character = Character(group=group)
    pairs = [*_triple([*Pool], pools), *_triple([*PASSIVE.values()], passive), ("Gifts", gifts)]
    for item in items(skills):
        found = _SKILL.fullmatch(item)
        pairs.append((found[1], found[2]) if found else (item, "0"))
    for name, value in pairs:
        if (changed := written.with_field(character, name, value)) is None:
            raise Refusal("solar-npc-skill", name=name[:100])
        character = changed
    return character


def _triple(names: list[str], typed: str) -> list[tuple[str, str]]:
    values = re.split("[/, ]+", typed.strip())
    if len(values) != len(names):
        raise Refusal("solar-npc-triple", typed=typed[:100])
    return list(zip(names, values, strict=True))
