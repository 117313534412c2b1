import pytest

from bot.core.actor import ONLOOKER
from bot.core.refusal import Refusal
from bot.games.initiative.rules import moves
from bot.games.initiative.rules.fight import Health, Phase
from bot.games.initiative.rules.health import health_level
from tests.games.initiative.fights import GM, Bout


@pytest.fixture
def bout():
    return Bout(A=30, B=20, C=10)


def left(bout, name):
    return [condition.rounds_left for condition in bout.named(name).in_effect]


def test_no_freak_roll_jumps_a_phase():
    bout = Bout(Lucky=20_000)
    bout.add("Slow", -5, phase=Phase.MYSTIC)
    assert bout.order() == ["Slow", "Lucky"]


@pytest.mark.parametrize(("gone", "then"), [("A", "C1 B2"), ("C", "A2 B2")])
def test_removing_another_fighter_does_not_move_the_turn(bout, gone, then):
    bout.turns(2)
    bout(moves.Remove(gone))
    assert bout.up == "B1"
    assert bout.turns(2) == then


def test_removing_the_current_fighter_passes_the_turn_on(bout):
    bout.turns(2)
    bout(moves.Remove("B"))
    assert bout.up == "C1"


def test_removing_the_last_current_fighter_starts_a_new_round(bout):
    bout.turns(3)
    bout(moves.Remove("C"))
    assert bout.up == "A2"


def test_tied_fighters_each_act_in_the_order_of_joining_unless_moved():
    bout = Bout(A=9, B=9, C=9, D=1)
    assert bout.turns(4) == "A1 B1 C1 D1"
    bout(moves.Reorder("C"))
    assert bout.turns(4) == "A2 C2 B2 D2"
    with pytest.raises(Refusal, match="init-no-tie-above"):
        bout(moves.Reorder("D"))


def test_a_phase_change_or_a_late_join_neither_skips_nor_repeats(bout):
    bout.turns(2)
    bout(moves.SetPhase(Phase.RANGED, "C"))
    bout(moves.SetPhase(Phase.MYSTIC, "A"))
    bout.add("D", 99)
    assert bout.up == "B1"
    assert bout.turns(6) == "C1 D1 C2 A2 D2 B2"


def test_a_defeated_fighter_does_not_act_after_a_reroll():
    bout = Bout(rerolls=True)
    bout.dice.load(3, 2, 1)
    for name in "ABC":
        bout.add(name, "1d20")
    bout(moves.Hurt("B", "-99"))
    bout.dice.load(4, 15)
    assert bout.turns(4) == "A1 C1 C2 A2"
    assert not bout.dice.left


def test_going_back_into_a_round_and_on_again_does_not_reroll():
    bout = Bout(rerolls=True)
    bout.dice.load(3, 8)
    bout.add("A", "1d20")
    bout.turns(2)
    bout(moves.Back())
    assert (bout.up, bout.turns(1), bout.named("A").reaction) == ("A1", "A2", 8)


def test_a_fighter_who_falls_and_is_healed_gets_no_second_turn(bout):
    bout.turns(1)
    bout(moves.Hurt("A", "0"))
    bout(moves.Hurt("A", "+5"))
    assert (bout.up, bout.turns(2)) == ("B1", "C1 A2")


def test_next_says_when_nobody_can_act():
    bout = Bout()
    bout.add("A", 1, hp="0/5")
    with pytest.raises(Refusal, match="init-nobody-can-act"):
        bout(moves.Next())


def test_a_condition_ticks_once_a_round_at_the_end_of_its_bearers_turn(bout):
    bout(moves.Afflict("B", "stunned", 2))
    bout(moves.Afflict("B", "cursed"))
    bout.turns(2)
    assert left(bout, "B") == [2, None]
    bout(moves.SetPhase(Phase.RANGED, "C"))
    bout.turns(3)
    assert left(bout, "B") == [1, None]
    assert bout.turns(2) == "B2 C3"
    assert left(bout, "B") == [None]


def test_going_back_restores_a_condition_and_it_ticks_only_once(bout):
    bout(moves.Afflict("A", "stunned", 1))
    bout.turns(2)
    assert left(bout, "A") == []
    bout(moves.Back())
    assert left(bout, "A") == [1]
    bout.turns(1)
    assert left(bout, "A") == []


def test_a_defeated_fighters_condition_still_runs_out(bout):
    bout(moves.Afflict("A", "burning", 3))
    bout.turns(2)
    bout(moves.Hurt("A", "0"))
    assert bout.turns(2) == "C1 B2"
    assert left(bout, "A") == [2]
    bout.turns(2)
    assert left(bout, "A") == [1]


@pytest.mark.parametrize(
    ("amount", "health"),
    [
        ("-4", (6, 10)),
        ("−99", (0, 10)),
        ("+5", (10, 10)),
        ("=7", (7, 10)),
        ("15", (15, 15)),
        ("3/20", (3, 20)),
    ],
)
def test_hit_points(bout, amount, health):
    bout(moves.Hurt("A", amount))
    assert bout.named("A").health == Health(*health)


def test_the_sign_is_for_the_whole_roll_which_a_group_shares():
    bout = Bout()
    bout.add("Orc", 1, count=2)
    bout.dice.load(3)
    bout(moves.Hurt("orc", "-1d6+2"))
    assert [each.health.left for each in bout.fight.fighters] == [5, 5]


def test_the_rough_states():
    shapes = [health_level(Health(left, 8)) for left in (8, 7, 5, 4, 3, 2, 1, 0)]
    assert shapes == [
        "unhurt",
        *["hurt"] * 2,
        *["badly-hurt"] * 2,
        *["nearly-down"] * 2,
        "defeated",
    ]


def test_a_hidden_fighter_does_not_shift_the_players_turn(bout):
    bout.add("H", 25, hidden=True)
    assert bout.turns(2) == "A1 B1"
    assert bout.fight.current(GM).name == "H"
    bout(moves.Next())
    assert (bout.up, bout.fight.current(GM).name) == ("B1", "B")


def test_numbers_give_no_hidden_fighter_away():
    bout = Bout()
    bout.add("Orc", 5, count=3, hidden=True)
    bout.add("Orc", 9, count=2)
    assert bout.order(ONLOOKER) == ["Orc 1", "Orc 2"]
    bout(moves.Reveal("Orc 5"))
    assert bout.order(ONLOOKER) == ["Orc 1", "Orc 2", "Orc 3"]
    assert len(set(bout.order(GM))) == 5


def test_a_fight_has_at_most_two_hundred_fighters(bout):
    bout.add("Rat", 1, count=197)
    with pytest.raises(Refusal, match="init-too-many"):
        bout.add("Straw", 1)
