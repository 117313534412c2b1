"""Characters written as `/sheet set` would, and Fudge dice written as the rulebook does."""

from bot.games.solar.rules import checks, sheet_fields
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.checks import Attempt, Options
from bot.games.solar.rules.terms import Pool
from bot.games.solar.sheet import CHARACTER
from tests.scripted import ScriptedDice

LERIZWAN = {
    "Sorcery": 3, "Etiquette": 1, "Diplomacy": 1, "Streetwise": 1, "Lore": 0, "Fighting": 0,
    "Vigor": 1, "Instinct": 3, "Reason": 6, "Reaction": 1, "Will": 2,
}  # fmt: skip
FIRST_ANSWERS = ["Sorcery", "Etiquette", "Diplomacy", "Streetwise", "1", "3"]
LERIZWAN_ANSWERS = [*FIRST_ANSWERS, "Shadow Elf", "Will", "Reaction", "Enchantment", "Wrath"]
FIRST_FORM = {
    "name": "Lerizwan", "best-skill": ["Sorcery"], "size-vigor": "1", "size-instinct": "3",
    "good-skills": ["Etiquette", "Diplomacy", "Streetwise"],
}  # fmt: skip
SECOND_FORM = {
    "origin": "Shadow Elf", "passive": "Will Reaction", "spell": ["Enchantment"], "path": ["Wrath"],
}  # fmt: skip


def character(**fields):
    """With five points in each pool, unless told otherwise."""
    made = Character()
    for name, value in ({"Vigor": 5, "Instinct": 5, "Reason": 5} | fields).items():
        made = sheet_fields.with_field(made, name, str(value))
    return stored(made)


def fighter(**fields):
    return character(Fighting=1, **fields)


def stored(made):
    return CHARACTER.load(CHARACTER.dump(made))


def faces(written_dice):
    return [(3, "-0+".index(face) + 1) for face in written_dice.replace(" ", "")]


def pools(made):
    return tuple(made.pools[pool].left for pool in Pool)


def boxes(made):
    return {box: pool.value for box, pool in enumerate(made.harm, 1) if pool}


class Thrown(ScriptedDice):
    """Use as `with Thrown("+0-") as dice`, which checks that no face is left."""

    def __init__(self, written_dice=""):
        super().__init__(*faces(written_dice))

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        assert kind or not self.left, "dice were scripted that were never rolled"


def check(who, dice, skill, options=None, given=checks.NO_CIRCUMSTANCES, **attempt):
    with Thrown(dice) as thrown:
        return checks.make(who, Attempt(skill, **attempt), thrown, options or Options(), (), given)


async def sheet(person, name, **fields):
    """A character on a real sheet."""
    fields = {"Vigor": 5, "Instinct": 5, "Reason": 5} | fields
    rows = "".join(f'{field},"{value}"\n' for field, value in fields.items())
    made = await person("sheet import", file=("a.csv", rows.encode()), name=name, system="solar")
    assert not made.text.startswith("⚠️"), made
    return person
