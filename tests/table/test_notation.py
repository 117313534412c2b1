"""A roll that names nothing is made without looking up macros or a sheet."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dice import DiceError, Names, is_macro_name, resolve
from bot.table import notation

WORDS = ["d", "k", "kh", "x", "e", "r", "f", "s", "adv", "fire", "bless", "xbless", "k1", "d6"]
NAMES = Names(
    fields=dict.fromkeys(WORDS, "7"), macros=dict.fromkeys(filter(is_macro_name, WORDS), "1d4")
)
PIECES = st.sampled_from([*WORDS, *"+-*/(); 123[]<>=!", "2d6", "d20", "3T6", "[fire]", "[[1]]"])


def reading(text, names):
    try:
        return resolve(text, names=names)
    except DiceError as error:
        return error.key


@settings(max_examples=300)
@given(st.lists(PIECES, max_size=6), PIECES)
def test_no_name_changes_what_is_taken_to_hold_none(pieces, last):
    for text in ("".join(pieces), f"2d6{''.join(pieces)}", f"2d6+{last}"):
        if notation.names_nothing(text):
            assert reading(text, NAMES) == reading(text, Names())


@pytest.mark.parametrize(
    ("dice", "reads"),
    [("4d6kh3+2[fire]", 1), ("3W6; (1d8+4)*2", 1), ("1d20+@str", 2), ("1d20 hit", 2)],
)
async def test_a_roll_reads_only_what_it_can_need(party, monkeypatch, dice, reads):
    await party.ann("sheet create", name="Tova")
    await party.ann("sheet set", field="str", value="3")
    database, queries = party.services.database, []
    fetch = database.fetch
    monkeypatch.setattr(database, "fetch", lambda q, *more: queries.append(q) or fetch(q, *more))
    party.dice.roll = lambda sides: 2
    assert not (await party.ann("roll", dice=dice)).private
    assert len(queries) == reads
