import pytest

from bot.core.names import checked_name, completions, name_key, nearest
from bot.core.refusal import Refusal


@pytest.mark.parametrize(
    ("one", "other"),
    [("STRASSE", "Straße"), ("СИЛА", "сила"), ("Ro\u0308rlighet", "RÖRLIGHET"), ("Ａ  b ", "a b")],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize("typed", ["", " \n", "\u200b", "x" * 101])
def test_a_name_is_visible_and_short(typed):
    with pytest.raises(Refusal, match="name-"):
        checked_name(typed)


def test_only_a_close_name_is_suggested():
    assert nearest("stelth", ["Stealth", "Strength"]) == "Stealth"
    assert nearest("zzz", ["Stealth", "Strength"]) is None


def test_completions_put_prefixes_first():
    assert completions("OR", ["Thorin", "Elf", "Orc"]) == ["Orc", "Thorin"]
