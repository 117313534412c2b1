"""The slowest notation, names and files that Alea's limits allow."""

import json
from itertools import product
from string import ascii_uppercase

from benchmarks.steps import Use
from bot.core.fields import MAX_FIELDS
from bot.games.britanniam.rules.grid import MAX_COLUMNS, MAX_ROWS
from bot.rulesets.loader import MAX_LENGTH
from bot.table.sheets.counters import MAX_COUNTERS
from bot.table.sheets.writing import MAX_MONSTERS

WIDE = "ﷺ"
"""It normalises to eighteen characters, which makes it the slowest to compare."""
JUNK = WIDE * 6000  # As long as Discord lets an option be.
SUM = "1+" * 497 + "1"
TERMS = "100#" + "+".join(["d6"] * 100) + "+1" * 340
DICE = "100#100d1000000"
COMPARISONS = "100#100d1000" + "".join(f"r={face}" for face in range(1, 190))


def wide(number, length=100):
    return f"{number:03}".rjust(length, WIDE)


def macro_name(number):
    """Its limit is on the normalised name."""
    return wide(number, 8)


def spreadsheet(value):
    rows = [f"{wide(number)},{value}" for number in range(MAX_FIELDS - 2)]
    return "\n".join(["name,Big", "sum," + SUM, "str,3", *rows]).encode()


def monsters(letter):
    """A bestiary at both of its limits."""
    header = ",".join(["Name", "AC", "HP", *(f"field {number}" for number in range(26))])
    rows = (f"Beast {number},15,7" + f",{letter * 20}" * 26 for number in range(MAX_MONSTERS))
    return "\n".join([header, *rows]).encode()


def export(system, name, **content):
    file = {"format": "alea-sheet", "version": 1, "name": name, "system": system, **content}
    return json.dumps(file, ensure_ascii=False).encode()


def counted_sheet():
    """Every counter is spent and has the longest formula, and every other field holds dice."""
    names = [wide(number) for number in range(MAX_FIELDS - 1)]
    fields = dict.fromkeys(names, "1d6") | dict.fromkeys(names[:MAX_COUNTERS], "1/9")
    rule = {"max": "@level+" + "1+" * 46 + "1", "reset": "short"}
    counters = [{"field": name, **rule} for name in names[:MAX_COUNTERS]]
    return export("generic", "Counted", fields=fields | {"level": "1"}, counters=counters)


def character(name, group, entries):
    """Solar's, filled up with a ledger's entries, which are the most objects for their bytes."""
    skills = {"Endurance": "vigor", "Reaction": "instinct", "Will": "reason"}
    skills |= {"Fighting": "vigor", "Sorcery": "reason"} | {f"S{n}": "vigor" for n in range(8)}
    gifts = [{"name": name} for name in ("Contacts", "Fire", "Eyes")]
    data = {
        "group": group,
        "skills": [{"name": name, "pool": pool, "rank": 3} for name, pool in skills.items()],
        "pools": {pool: {"left": 90, "size": 99} for pool in ("vigor", "instinct", "reason")},
        "gifts": gifts + [{"name": f"G{n}", "pool": "vigor"} for n in range(2)],
        "effects": [{"name": f"E{n}", "value": 10, "pool": "vigor"} for n in range(18)],
        "paths": [{"name": f"P{n}"} for n in range(8)],
        "barred": [{"name": "War"}],
        "harm": ["vigor", *[None] * 5],
        "pending": [{"spell": "Eyes"}],
        "xp": 9999,
        "ledger": [{"xp": 1, "reason": "set"}] * entries,
    }
    return Use("sheet import", file=export("solar", name, own={"version": 1, "data": data}))


def fighter():
    """DBJ's, with every trigger full of choices and every attack able to chain."""
    modifiers = {"Body": 5, "Power": 1, "Dexterity": 5, "Will": 1, "Spirit": 2, "Mind": 1}
    combos = " or ".join(f"combo {cost}" for cost in range(8))
    moves = "push 1 or pull 1 or advance 1 or retreat 1 or approach 1 or push 2 or pull 2 or expose"
    clauses = f"{combos}, {moves}, overload 1 {moves}, push 1-8"
    attack = "range 1-8; damage 1; speed {}; " + "; ".join(
        f"{trigger}: {clauses}" for trigger in ("before", "hit", "after")
    )
    boosts = "; ".join(f"{name} 2" for name in modifiers)
    lines = [
        "Name: Giant",
        *(f"{name}: {value}" for name, value in modifiers.items()),
        *(f"Attack {wide(n, 30)}: {attack.format(n % 5 + 1)}" for n in range(8)),
        *(f"Super {wide(n, 30)}: fury 1; {attack.format(1)}" for n in (8, 9)),
        *(f"Transformation {wide(n, 30)}: fury 1; {boosts}" for n in (0, 1)),
    ]
    return "\n".join(lines).encode()


def battle(rules, army, romans, britons, gap=0, **more):
    """Two armies face each other on the largest map, each as one formation."""
    width = min(army, 20)
    units = [
        {
            "id": f"{kind[0].upper()}{n + 1}",
            "type": kind,
            "cell": f"{ascii_uppercase[n % width]}{front + ahead * (n // width)}",
            "facing": facing,
            "formation": kind[0] * 5 + WIDE * 25,
        }
        for (kind, front, ahead, facing), n in product(
            ((romans, 21 + gap, 1, "N"), (britons, 20, -1, "S")), range(army)
        )
    ]
    file = {"format": "alea-battle", "name": wide(0), "ruleset": rules, "rounds": 99}
    file |= {"at_limit": "draw", "map": ["." * MAX_COLUMNS] * MAX_ROWS, "units": units, **more}
    return json.dumps(file).encode()


def ruleset(name):
    """As long as a file and its formulas may be. A hundred of its first check use up a budget."""
    counts = "".join(f'{{id="s{n}",value="count(dice>{n})"}},' for n in range(8))
    formula = "+".join(["(" + "n+" * 19 + "n)"] * 11)
    sums = "".join(f'{{id="s{n}",value="{formula}"}},' for n in range(19))
    steps = ['{id="dice",roll="(@n)d100"},' + counts, sums]
    checks = (
        f'[[checks]]\nid="c{at}"\naliases={[f"{name}x{at}x{n}x{{n}}" for n in range(20)]}\n'
        f'inputs=[{{id="n",min=1,max=100}}]\nsteps=[{each}{{id="total",value="s1+s7"}}]\n'
        for at, each in enumerate(steps)
    )
    text = f'format="alea-ruleset"\nversion=1\nid="{name}"\n{"".join(checks)}'
    return Use("ruleset upload", file=text.ljust(MAX_LENGTH, "#").encode())
