import os
import random
from array import array
from collections import Counter

import pytest

from bot.dice import SystemDice, randomness


@pytest.fixture
def entropy(monkeypatch):
    """Replaces the operating system's bytes, so that a test of fairness has one outcome."""

    def install(source):
        randomness._words.clear()
        monkeypatch.setattr(os, "urandom", source)

    yield install
    randomness._words.clear()


def test_a_run_of_words_gives_every_face_equally(entropy):
    entropy(lambda size: array("I", range(600)).tobytes())
    assert Counter(SystemDice().roll(6) for _ in range(600)) == dict.fromkeys(range(1, 7), 100)


def test_large_dice_have_no_modulo_bias(entropy):
    entropy(random.Random(1).randbytes)
    sides = 3 * 2**30  # A plain modulo would put half of the rolls in the lowest third.
    thirds = Counter((SystemDice().roll(sides) - 1) // 2**30 for _ in range(6000))
    assert all(1850 < thirds[third] < 2150 for third in range(3))


def test_the_first_unfair_word_is_drawn_again(entropy):
    first_unfair = 2**32 - 2**32 % 6
    entropy(lambda size: array("I", [first_unfair - 1, first_unfair]).tobytes())
    assert SystemDice().roll(6) == 6


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_does_not_repeat_its_parent(entropy):
    entropy(os.urandom)
    dice = SystemDice()
    dice.roll(6)
    reader, writer = os.pipe()
    child = os.fork()
    faces = bytes(dice.roll(255) for _ in range(32))
    if not child:
        os.write(writer, faces)
        os._exit(0)
    os.close(writer)
    os.waitpid(child, 0)
    with os.fdopen(reader, "rb") as pipe:
        theirs = pipe.read()
    assert len(theirs) == 32
    assert theirs != faces


def test_a_die_needs_sides():
    with pytest.raises(ValueError, match="0 sides"):
        SystemDice().roll(0)
