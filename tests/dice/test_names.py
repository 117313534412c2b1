import pytest

from bot.dice import DiceError, Names, is_macro_name, resolve, roll, validate
from tests.dice.cases import refused, rolled, summary
from tests.scripted import SeededDice

NAMES = Names(
    fields={
        "str": "3",
        "dex": "-1",
        "sleight of hand": "+7",
        "сила": "2",
        "शक्ति": "4",
        "bless": "1d4+1",
        "melee": "@str+2",
        "axe": "1d12 slashing",
        "name": "Brindle",
        "speed": "30 feet",
        "blank": "",
        "hen": "@egg",
        "egg": "@hen+1",
    },
    macros={
        "attack": "1d20+@str",
        "attack twice": "2#attack",
        "smite": "1d20+5 vs 15 holy",
        "combo": "1d20+5 hit; 1d8 damage",
        "fire": "1d6",
        "fire bolt": "2d10",
        "two-handed": "2d6",
        "strasse": "1d4",
        "d": "7",
        "again": "1+again",
        "ping": "pong",
        "pong": "1d6; ping",
        "broken": "1d6+",
        "zero": "1d6/0",
    },
)


@pytest.mark.parametrize(
    ("text", "faces", "result", "notation"),
    [
        ("1d20+@str", [10], "13", "1d20 + 3[str]"),
        ("1d20-@DEX", [10], "11", "1d20 - -1[DEX]"),
        ("@{Sleight of  Hand}", [], "7", "7[Sleight of Hand]"),
        ("@Сила+@शक्ति", [], "6", "2[Сила] + 4[शक्ति]"),
        ("2*@bless", [3], "8", "2 * (1d4 + 1)[bless]"),
        ("@melee", [], "5", "(3[str] + 2)[melee]"),
        ("@axe+1", [9], "10", "1d12[axe] + 1"),
        ("(@str)d6", [1, 2, 3], "6", "(3[str])d6"),
        ("@{str}d6>=3", [1, 2, 3], "1", "(3[str])d6cs>=3"),
        ("1d@str", [(3, 2)], "2", "1d(3[str])"),
        ("1d100<=@melee", [5], "5 success", "1d100 <= 5"),
        ("1d20 vs @str", [2], "2 failure", "1d20 >= 3"),
        ("1d20 sneak +@str", [2], "5", "1d20[sneak] + 3[str]"),
        ("ATTACK", [10], "13", "1d20 + 3[str]"),
        ("attack adv", [4, 17], "20", "2d20kh1 + 3[str]"),
        ("attack + 2", [10], "15", "(1d20 + 3[str]) + 2"),
        ("attack*2", [10], "26", "(1d20 + 3[str]) * 2"),
        ("3#attack", [1, 2, 3], "4;5;6", "1d20 + 3[str]"),
        ("2 attack", [1, 2], "4;5", "1d20 + 3[str]"),
        ("2x attack", [1, 2], "4;5", "1d20 + 3[str]"),
        ("attack at the troll", [10], '13 "at the troll"', "1d20 + 3[str]"),
        ("attack twice +1", [1, 2], "5;6", "(1d20 + 3[str]) + 1"),
        ("attack; fire", [1, 2], "4;2", "1d20 + 3[str]"),
        ("smite", [10], '15 success "holy"', "1d20 + 5 >= 15"),
        ("smite - 1 orc", [10], '14 failure "holy orc"', "(1d20 + 5) - 1 >= 15"),
        ("smite vs 20", [10], '15 failure "holy"', "1d20 + 5 >= 20"),
        ("combo adv", [4, 17, 8], '22 "hit";8 "damage"', "2d20kh1 + 5"),
        ("combo + 2", [4, 8], '11 "hit";8 "damage"', "(1d20 + 5) + 2"),
        ("2#combo", [1, 2, 3, 4], '6 "hit";2 "damage";8 "hit";4 "damage"', "1d20 + 5"),
        ("fire  bolt", [9, 10], "19", "2d10"),
        ("fire bolts", [6], '6 "bolts"', "1d6"),
        ("fire-fire", [6, 2], "4", "1d6 - 1d6[fire]"),
        ("two-handed", [6, 2], "8", "2d6"),
        ("Straße+1", [2], "3", "1d4 + 1"),
        ("2*attack", [10], "26", "2 * (1d20 + 3[str])[attack]"),
        ("1d8 sword + fire", [8, 6], "14", "1d8[sword] + 1d6[fire]"),
        ("1d8 fire", [8], '8 "fire"', "1d8"),
        ("d%", [50], "50", "1d100"),
    ],
)
def test_names(text, faces, result, notation):
    rolls = rolled(text, *faces, names=NAMES)
    assert (summary(rolls), rolls[0].notation) == (result, notation)


@pytest.mark.parametrize(
    ("text", "key", "position"),
    [
        ("1d20+@wis", "dice-unknown-field", 5),
        ("1d20+@name", "dice-field-text", 5),
        ("1d20+@speed", "dice-field-text", 5),
        ("1d20+@blank", "dice-field-text", 5),
        ("1d20+@hen", "dice-field-loop", 5),
        ("1d20+@{str", "dice-field-name", 5),
        ("1d20 @str", "dice-label-mechanics", 5),
        ("1d20 vs @bless", "dice-target-dice", 8),
        ("again", "dice-macro-loop", 0),
        ("1d6; ping", "dice-macro-loop", 5),
        ("1+smite", "dice-macro-operand", 2),
        ("1+combo", "dice-macro-operand", 2),
        ("1+broken", "dice-incomplete", 2),
        ("fire adv", "dice-advantage", 5),
        ("attack 2", "dice-label-number", 7),
        ("51#attack twice", "dice-too-many-rolls", 0),
    ],
)
def test_refusals_point_at_the_name(text, key, position):
    error = refused(text, names=NAMES)
    assert (error.key, error.position) == (key, position)


def test_a_fault_while_rolling_a_macro_points_at_the_macro():
    assert refused("10 + zero", 3, names=NAMES).position == 5


def test_a_fault_in_a_macro_names_it():
    assert str(refused("broken", names=NAMES)).startswith("In the macro `broken`:")


@pytest.mark.parametrize(
    ("text", "suggestion"), [("@strr", "str"), ("atack", "attack"), ("smitte the orc", "smite")]
)
def test_a_near_miss_gets_a_suggestion(text, suggestion):
    assert str(refused(text, names=NAMES)).endswith(f"Did you mean `{suggestion}`?")


def test_an_empty_sheet_is_still_a_sheet():
    assert refused("@str", names=Names(fields={})).key == "dice-unknown-field"


def test_macros_that_double_are_cut_short():
    macros = {"m" * size: f"{'m' * (size + 1)}+{'m' * (size + 1)}" for size in range(1, 25)}
    error = refused("m", names=Names(macros=macros | {"m" * 25: "1"}))
    assert error.key == "dice-expansion-too-long"


@pytest.mark.parametrize(
    "text", ["1d20+@x", "(@x)d6dl1", "1d(@x-1)", "1d6/(@x-1)", "4d6!@x", "@x adv", "d% <= @x"]
)
def test_any_field_accepts_what_some_sheet_could_roll(text):
    assert validate(text, names=Names(any_field=True)) is None


@pytest.mark.parametrize("text", ["@x +", "@x + 1d0", "@x/0", "@x + 2d6d2"])
def test_any_field_still_checks_the_rest(text):
    with pytest.raises(DiceError):
        validate(text, names=Names(any_field=True))


def test_any_field_never_makes_up_a_result():
    assert refused("@x", names=Names(any_field=True)).key == "dice-no-sheet"


@pytest.mark.parametrize(
    "name", ["attack", "Fire Bolt", "two-handed", "max damage", "атака", "攻撃", "🔥", "bow 2", "d"]
)
def test_a_macro_name_rolls_its_macro(name):
    assert is_macro_name(name)
    assert summary(rolled(f"1+{name}", names=Names(macros={name.lower(): "4"}))) == "5"


@pytest.mark.parametrize(
    "name",
    ["", "d20", "W6", "dF", "2", "3 blows", "adv", "max", "a+b", "a;b", "@a", "hit-2", "big 8d6"],
)
def test_a_name_like_notation_is_not_a_macro_name(name):
    assert not is_macro_name(name)


@pytest.mark.parametrize("text", ["4 fire", "1d20+@str vs 9 to hit; 2d6 cold", "3#hit adv"])
def test_dice_that_are_written_out_roll_the_same_without_their_names(text):
    names = Names({"str": "3"}, {"hit": "1d20+@str"})
    assert roll(resolve(text, names=names), SeededDice(1)) == roll(text, SeededDice(1), names=names)
