import pytest
from pydantic import TypeAdapter

from bot.core.markdown import Markup
from bot.dice import Roll
from tests.dice.cases import rolled


@pytest.mark.parametrize(
    ("text", "faces", "notation", "working"),
    [
        ("d20+5", [12], "1d20 + 5", "[12] + 5"),
        ("2d20", [20, 1], "2d20", "[**20**, **1**]"),
        ("d20 dis", [20, 3], "2d20kl1", "[~~20~~, 3]"),
        ("4W6d1", [2, 6, 5, 2], "4d6dl1", "[2, 6, 5, ~~2~~]"),
        ("2d6ir", [1, 4, 1, 3], "2d6rr1", "[~~1~~ ~~1~~ 3, 4]"),
        ("2d6e", [6, 3, 2], "2d6!", "[6!, 3, 2]"),
        ("1d6!!", [6, 6, 2], "1d6!!", "[6!+6!+2→14]"),
        ("1d6!p", [6, 6, 2], "1d6!p", "[6!, 6!→5, 2→1]"),
        ("Ob1T6", [6, 1, 2], "Ob1d6", "[~~6!~~, 1, 2]"),
        ("2d6mi2", [1, 4], "2d6min2", "[1→2, 4]"),
        ("3d6 t5 f1", [6, 3, 1], "3d6cs>=5f1", "[6✓, 3, 1✗]"),
        ("3dF", [1, 2, 3], "3dF", "[−, 0, +]"),
        ("(1d6+1)×2", [3], "(1d6 + 1) * 2", "([3] + 1) × 2"),
        ("(d2)d6", [1, 4], "(1d2)d6", "([1])d6 [4]"),
        ("(2d6,9)k1", [1, 2], "{2d6, 9}kh1", "{~~[1,~~ ~~2]~~, 9}"),
        ("d6[**x**]", [3], "1d6[**x**]", r"[3] \[\*\*x\*\*\]"),
    ],
)
def test_echo_and_working(text, faces, notation, working):
    [result] = rolled(text, *faces)
    assert (result.notation, result.working) == (notation, working)


@pytest.mark.parametrize(
    ("text", "faces", "line"),
    [
        ("1d20+5 to *hit*", [12], r"to \*hit\*: `1d20 + 5` [12] + 5 = **17**"),
        ("1d20 vs 15", [12], "`1d20 >= 15` [12] = **12** (≥ 15: failure)"),
        ("1d6/2", [5], "`1d6 / 2` [5] / 2 = **2** (5/2, rounded down)"),
        ("2d6t4", [4, 1], "`2d6cs>=4` [4✓, 1] = **1 success**"),
        ("2d6t4", [4, 5], "`2d6cs>=4` [4✓, 5✓] = **2 successes**"),
    ],
)
def test_the_english_line(text, faces, line):
    assert str(rolled(text, *faces)[0]) == line


@pytest.mark.parametrize(
    ("text", "faces", "natural"),
    [
        ("1d20+1d4", [20, 1], 20),
        ("1d20min10", [1], 1),
        ("1d20+1", [19], None),
        ("1d20 adv", [1, 20], 20),
        ("1d20 adv", [1, 7], None),
        ("1d20r1", [1, 7], None),
        ("2d20", [20, 20], None),
        ("{1d20, 1d20}kl1", [20, 1], 1),
        ("1d100", [20], None),
    ],
)
def test_natural(text, faces, natural):
    assert rolled(text, *faces)[0].natural == natural


@pytest.mark.parametrize(
    ("text", "counted"), [("2d6>=4", True), ("2d6t4+1", True), ("2d6>=7", False), ("2d6", False)]
)
def test_counted(text, counted):
    assert rolled(text, 3, 4)[0].counted is counted


def test_each_roll_has_its_own_faces():
    rolls = rolled("1d6r1; d66 + dF", 1, 4, 2, 5, 3)
    assert [each.faces for each in rolls] == [((6, 1), (6, 4)), ((6, 2), (6, 5), (3, 3))]


def test_a_roll_survives_json():
    [result] = rolled("1d20/3 vs 5 sneak", 20)
    adapter = TypeAdapter(Roll)
    assert adapter.validate_json(adapter.dump_json(result)) == result


def test_detail_fits_any_limit_and_breaks_no_span():
    [result] = rolled("12d20kh2", *range(9, 21))
    for limit in range(len(result.working)):
        detail = result.detail(limit)
        assert isinstance(detail, Markup)
        assert len(detail) <= limit
        assert detail.count("~~") % 2 == detail.count("**") % 2 == 0
    assert result.detail(len(result.working)) == result.working


def test_a_long_line_keeps_its_total():
    line = str(rolled("10000d6", *[6] * 10_000)[0])
    assert len(line) < 2000
    assert line.endswith("… = **60000**")
