"""The slowest uses of random tables."""

from benchmarks.steps import Stage, Type, Use
from benchmarks.worst_inputs import JUNK, wide
from bot.random_tables.files import MAX_CHARACTERS
from bot.random_tables.rows import MAX_ENTRIES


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
