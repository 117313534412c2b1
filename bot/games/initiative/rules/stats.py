"""What a fighter's sheet and game tell the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.damage import SheetAttack
from bot.core.names import Glossary, name_key
from bot.core.text import Words
from bot.dice import Names
from bot.games.initiative.rules.fight import Fighter
from bot.rulesets import Ruleset, schema
from bot.rulesets.formulas import Scope
from bot.rulesets.linking import FIGHT_VALUES


class Count(NamedTuple):
    """One of a fighter's counters, such as spell slots."""

    name: Words
    left: int
    full: int
    is_hit_points: bool = False


@dataclass(frozen=True)
class Stats:
    """Without a sheet, a fighter has what a new sheet of the channel's game would."""

    game: Ruleset | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    """Those that are set, by the game's ids where it has them."""
    names: Names = field(default_factory=Names)
    counters: Mapping[str, Count] = field(default_factory=dict)
    counter_names: Glossary = field(default_factory=lambda: Glossary({}))
    attacks: Sequence[SheetAttack] = ()
    is_of_its_game: bool = False
    """The sheet is the game's own, so what it does not set is known all the same."""
    is_eon: bool = False

    def counter(self, fighter: Fighter, name: str) -> Count:
        """As it stands for this one of the fighters that use the sheet."""
        counter = self.counters[name]
        if counter.is_hit_points and fighter.health:
            return counter._replace(left=fighter.health.left, full=fighter.health.full)
        return counter._replace(left=dict(fighter.counts).get(name, counter.left))

    def values(self, fighter: Fighter, **more: int) -> Scope:
        """For the formulas of its game."""
        assert self.game
        stored, attack = {**self.fields}, self.game.keys.attack
        for name in self.counters:
            stored[name] = "{0.left}/{0.full}".format(self.counter(fighter, name))
        if attack and fighter.defence is not None:
            stored[attack.defence] = str(fighter.defence)
        terms = {each.term for each in fighter.in_effect}
        has = {each.id: each.id in terms for each in self.game.keys.conditions}
        own = self.game.sheet.values(stored) if self.game.sheet else {}
        return Scope(dict.fromkeys(FIGHT_VALUES, 0) | has | own | more, npc=fighter.npc)

    def knows_defence(self, fighter: Fighter) -> bool:
        attack = self.game and self.game.keys.attack
        is_written = attack and self.fields.get(attack.defence, "").lstrip("+").isdecimal()
        return bool(fighter.defence is not None or self.is_of_its_game or is_written)

    def condition(self, typed: str) -> schema.Condition | None:
        known = self.game.keys.conditions if self.game else ()
        return next((each for each in known if name_key(typed) in each.keys), None)


def by_id(game: Ruleset | None, fields: Mapping[str, str]) -> dict[str, str]:
    """A sheet of free fields may spell them in any way that the game knows.

    There `dex: +3` is no score of 3, so it goes to the game's `dex_mod`, if it has one.
    """
    if not (game and (rules := game.sheet)):
        return {**fields}
    found = {}
    for name, text in fields.items():
        key = rules.glossary.find(name) or name
        is_modifier = text.startswith(("+", "-")) and f"{key}_mod" in rules.fields
        found[f"{key}_mod" if is_modifier else key] = text
    return found
