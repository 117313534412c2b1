"""The slowest uses of random tables, and the slowest characters from other tools."""

import json

from benchmarks.steps import Stage, Type, Use
from benchmarks.worst_inputs import JUNK, wide
from bot.random_tables.files import MAX_CHARACTERS
from bot.random_tables.rows import MAX_ENTRIES
from tests.table.importers.files import actor, beyond, build, effect, levels, modifier, weapon


def _table(name, *entries):
    return Use("table import", file="\n".join(entries).encode(), name=name)


def _full(name, leads_to):
    entry = f"[[{leads_to}]]".ljust(MAX_CHARACTERS // MAX_ENTRIES, "*")
    return _table(name, *[entry] * MAX_ENTRIES)


TABLES = [
    Stage(
        [
            *(_full(f"full{number}", f"full{number + 1}") for number in range(15)),
            _table("dice", "[[10000d1000000]]" * 20),
            _table("many", "[[d6]]" * 49),
            _table("text", *["1-2: " + "[[?]]" * 250] * 20),
        ],
        _full("full", "full0"),
        _table("columns", *(f"{n} Aa" + " 9 B" * 90 + f" {n + 500} C" for n in range(1, 501))),
        Use("table roll", name="full0", count=20),
        Use("table roll", name="many", count=20),
        Use("table roll", name="dice", count=20, refusal="work"),
        Use("table roll", name="text", count=20, refusal="work"),
        Use("table roll", name=JUNK, refusal="no table"),
        Type("table roll", name=wide(999)),
        Use("table create", name="many"),
        Use("table list"),
        *(Use(f"table {each}", name="full0") for each in ("show", "export", "delete")),
    ),
]

_FOUNDRY = actor(
    *(levels(f"Class {n}", 1) for n in range(20)),
    *(weapon(wide(n, 20), {"damage.base.bonus": "1+" * 100 + "@prof"}) for n in range(300)),
    effects=[effect("bonuses.abilities.check", "1")] * 60,
)
_BEYOND = beyond(*[modifier("bonus", "ability-checks", 1)] * 10_000)

CHARACTER_FILES = [
    Stage(
        [],
        Use("sheet import", file=json.dumps(_FOUNDRY).encode()),
        Use("sheet import", file=json.dumps(_BEYOND).encode(), refusal="50,000"),
        Use("sheet import", file=json.dumps(build(lores=[[n, 2] for n in range(5000)])).encode()),
    )
]
